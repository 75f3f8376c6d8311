"""What the views that train have in common: a plan, its price, its job, and the results as they arrive."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from lectures_core import limits
from lectures_core.phrases import joined, phrases
from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import METHODS, Design, cost, method_name
from lectures_core.studies.scripts import Code, call, script
from lectures_core.text.corpus import Corpus
from lectures_core.training.cost import PATIENCE_SECONDS, Estimate, duration
from lectures_core.training.jobs import Job
from pages.lab.compare.prices import price_of
from pages.lab.compare.questions import ChosenSets
from pages.lab.takeaway import offer_findings
from pages.lab.widgets import outlive_reload, settable
from pages.server.jobs import start_job
from pages.server.source import Source
from pages.server.waiting import describe, job_buttons, refresh_seconds
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

say, phrase = Wording(__file__), phrases(__file__)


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
    look = {"placeholder": say("methods.placeholder")} if compact else {"selection_mode": "multi"}
    chosen = settable(
        widget,
        say("methods"),
        list(METHODS),
        default=usual,
        format_func=lambda method: shown(method_name(method)),
        wrap=True,
        key=key,
        persist_state="session",
        **look,
    )
    return [method for method in METHODS if method in chosen]


def priced(plan: Plan) -> Plan | None:
    """Says what the plan will cost, or why it cannot run."""
    choices = plan.source.name, len(plan.source.corpus), plan.first_tokens, plan.design
    if isinstance(found := price_of(choices, partial(_needs, plan)), str):
        st.error(markdown_text(found))
        return None
    runs, needs = found
    is_slow = needs.seconds > PATIENCE_SECONDS
    price = say("price.slow" if is_slow else "price", runs=runs, duration=duration(needs.seconds))
    (st.warning if is_slow else st.caption)(price)
    return replace(plan, bytes=needs.bytes)


def _needs(plan: Plan) -> tuple[int, Estimate]:
    trials = plan.design.trials(corpus := plan.corpus)
    needs = cost(corpus, trials)
    needs.require_memory(limits.SERVED_MODEL_BYTES)
    return len(trials), needs


def offer_start(slot: str, kind: Callable[[Plan], Planned], plan: Plan | None) -> None:
    job_buttons(slot, partial(_start, slot, kind, plan) if plan else None, keeps_part=True)


def _start(slot: str, kind: Callable[[Plan], Planned], plan: Plan) -> None:
    methods = joined([method_name(method) for method in plan.design.methods], "comma")
    start_job(
        slot,
        partial(kind, plan),
        memory=plan.bytes,
        name=phrase(f"job.{slot}", corpus=plan.source.name),
        again=phrase("job.again", methods=methods),
    )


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
        st.progress(min(job.progress, 1.0), markdown_text(describe(job, say("starting"))))


def offer_results(sweep: Planned, name: str) -> None:
    plan = sweep.plan
    offer_findings(sweep, plan.python, name=name, corpus=plan.source.name, **plan.sets.titles)
