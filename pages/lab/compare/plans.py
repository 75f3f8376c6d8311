"""What the views that train have in common: a plan, its price, its job, and the results as they arrive."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import METHODS, Design, cost
from lectures_core.studies.scripts import Code, call, script
from lectures_core.text.corpus import Corpus
from lectures_core.training.cost import PATIENCE_SECONDS, Estimate, duration
from lectures_core.training.jobs import Job
from pages.lab.compare.questions import ChosenSets
from pages.lab.compare.wording import wording
from pages.lab.takeaway import offer_findings
from pages.lab.widgets import outlive_reload, settable
from pages.server.jobs import start_job
from pages.server.source import Source
from pages.server.waiting import describe, job_buttons, refresh_seconds
from pages.ui.markup import markdown_text

PRICED = "compare priced"


@dataclass(frozen=True)
class Plan:
    source: Source
    design: Design
    sets: ChosenSets = field(default_factory=ChosenSets)
    first_tokens: int | None = None
    bytes: int = field(default=0, compare=False)

    @property
    def corpus(self) -> Corpus:
        return self.source.corpus.head(self.first_tokens or len(self.source.corpus))

    def python(self) -> str:
        design, text = self.design, self.source.code
        sweep = call(
            "sweep",
            Code("corpus"),
            design.setting,
            list(design.values),
            models=Code("models"),
            seeds=design.seeds,
            retune=design.retune or None,
            **self.sets.in_python,
        )
        corpus = text.then("head", self.first_tokens) if self.first_tokens else text
        return script(Code("print(result)"), corpus=corpus, models=Code(repr(design.methods)), result=sweep)


class Planned(Sweep):
    def __init__(self, plan: Plan, *, is_example: bool = False) -> None:
        super().__init__(plan.corpus, plan.design, plan.sets.read())
        self.plan, self.source, self.is_example = plan, plan.source, is_example


P = TypeVar("P", bound=Planned)


def choose_methods(key: str, usual: Sequence[str], *, compact: bool = False) -> list[str]:
    outlive_reload(key)
    widget: Any = st.multiselect if compact else st.pills
    look = {} if compact else {"selection_mode": "multi"}
    chosen = settable(
        widget,
        wording("methods"),
        list(METHODS),
        default=usual,
        wrap=True,
        key=key,
        persist_state="session",
        **look,
    )
    return [method for method in METHODS if method in chosen]


def priced(plan: Plan) -> Plan | None:
    """Says what the plan will cost, or why it cannot run."""
    try:
        runs, needs = _price(plan)
        needs.require_memory(limits.SERVED_MODEL_BYTES)
    except InputError as error:
        st.error(markdown_text(str(error)))
        return None
    is_slow = needs.seconds > PATIENCE_SECONDS
    price = wording("price.slow" if is_slow else "price", runs=runs, duration=duration(needs.seconds))
    (st.warning if is_slow else st.caption)(price)
    return replace(plan, bytes=needs.bytes)


def _price(plan: Plan) -> tuple[int, Estimate]:
    """Counting the words of each share of a text takes too long for every rerun."""
    key = plan.source.name, len(plan.source.corpus), plan.first_tokens, plan.design
    if st.session_state.get(PRICED, (None,))[0] != key:
        trials = plan.design.trials(corpus := plan.corpus)
        st.session_state[PRICED] = key, (len(trials), cost(corpus, trials))
    return st.session_state[PRICED][1]


def offer_start(slot: str, kind: Callable[[Plan], Planned], plan: Plan | None, title: str) -> None:
    if plan and st.session_state.get(f"start {slot}"):
        methods = ", ".join(plan.design.methods)
        start_job(
            slot,
            partial(kind, plan),
            memory=plan.bytes,
            name=f"{title} on {plan.source.name}",
            again=f"To repeat it, choose that corpus on the Compare page, with {methods}.",
        )
    job_buttons(slot, can_start=plan is not None, keeps_part=True)


def show_live(job: Job[P], draw: Callable[[P], object]) -> bool:
    """Draws the results so far, again and again. Says whether they are final."""
    ended = job.ended
    moving = not ended and "paused" not in job.holds
    st.fragment(_show_so_far, run_every=2 * refresh_seconds() if moving else None)(job, ended, draw)
    return ended


def _show_so_far(job: Job[Any], ended: bool, draw: Callable[[Any], object]) -> None:
    if job.ended and not ended:
        st.rerun()
    if job.result:
        draw(job.result)
    if job.error:
        st.error(markdown_text(job.error))
    elif not ended:
        st.progress(min(job.progress, 1.0), markdown_text(describe(job, "Starting")))


def offer_results(sweep: Planned, name: str) -> None:
    plan = sweep.plan
    offer_findings(sweep, plan.python, name=name, corpus=plan.source.name, **plan.sets.titles)
