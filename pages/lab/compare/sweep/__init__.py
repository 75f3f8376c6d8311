"""One setting at several values: the score and the cost, over three seeds."""

from functools import partial

import streamlit as st

from lectures_core.lessonkit.messages import Case
from lectures_core.lessonkit.writer import Html
from lectures_core.studies.scores.sweep_reading import read_sweep
from lectures_core.studies.scores.trials import method_name
from lectures_core.training.jobs import Job
from pages.lab.compare.curves import show_curve
from pages.lab.compare.plans import Plan, Planned, offer_results, offer_start, show_live
from pages.lab.compare.questions import choose_task
from pages.lab.compare.readings import show_reading, show_small_print
from pages.lab.compare.sweep.controls import choose_plan, example_plan, in_link, read_link, setting_now
from pages.lab.corpus_choice import choose_corpus, corpus_in_link
from pages.lab.workbench import workbench
from pages.server.jobs import job_in, shared_model
from pages.server.waiting import room_for_buttons
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, language

SLOT = "sweep"
HEIGHT = 360

say = Wording(__file__)


def show() -> dict[str, str | None]:
    read_link()
    stage, controls = workbench()
    with controls:
        buttons = room_for_buttons()
        source = choose_corpus()
        plan = choose_plan(source) if source else None
    with buttons:
        offer_start(SLOT, Planned, plan)
    job = _job_to_show(plan)
    with stage:
        head, body = (
            st.container(horizontal=True, vertical_alignment="center", key="result-head"),
            st.container(),
        )
        with head:
            task = choose_task()
        with body:
            ended = show_live(job, partial(_draw, task=task))
        with head:
            is_other = job.result and job.result.plan != plan
            prose(say.html("other-choices") if is_other else Html(""), key="sweep-other")
            if ended and job.result:
                offer_results(job.result, "sweep")
    return {"corpus": corpus_in_link(), "task": task, **in_link()}


def _job_to_show(chosen: Plan | None) -> Job[Planned]:
    """The visitor's own, unless it is over and they have turned to exactly what an example shows."""
    own, choice, setting = job_in(SLOT), corpus_in_link(), setting_now()
    language = choice.removeprefix("generated-") if choice.startswith("generated-") else "en"
    example = example_plan(language, setting)
    if own and not (own.done and chosen == example and own.result and own.result.plan != example):
        return own
    return shared_model(("sweep example", language, setting), partial(Planned, example, is_example=True))


def _draw(sweep: Planned, *, task: str) -> None:
    is_scored = task in sweep.exam.tasks
    is_final = sweep.done or (sweep.runs and not is_scored)
    show_reading(read_sweep(sweep, task) if is_final else say.html("so-far"))
    scores, cost = st.container(key="wide-narrow").columns([3, 2])
    with scores:
        show_curve(sweep, task if is_scored else "seconds", height=HEIGHT)
    if is_scored:
        with cost:
            show_curve(sweep, "seconds", height=HEIGHT, legend=False)
    state = Case("stopped" if sweep.stopped else "example" if sweep.is_example else "own")
    runs = {"runs": len(sweep.runs), "planned": len(sweep.trials)}
    show_small_print(
        say.html("title", corpus=sweep.source.name, state=state, **runs),
        sweep.plan.sets.asked(sweep.exam, task, sizes=sweep.design.setting == "tokens"),
        say.html("how", tokens=len(sweep.corpus)),
    )
    for (method, value), why in sweep.failures.copy().items():
        at = sweep.writer(language()).text(sweep.at(value))
        st.warning(markdown_text(say("failed", method=method_name(method), at=at, why=why)))
