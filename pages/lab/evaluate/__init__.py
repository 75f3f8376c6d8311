"""Are the vectors any good? Four intrinsic tasks and an extrinsic one, each beside its baseline."""

from collections.abc import Mapping

import streamlit as st

from lectures_core.evaluation import guess_language
from lectures_core.evaluation.questions import DEFAULT_LIMIT
from pages.lab.evaluate.cards import cards
from pages.lab.evaluate.sets import choose_set, outcome, read_link, set_in_link
from pages.lab.evaluate.tasks import TASKS
from pages.lab.head import show_head
from pages.lab.links import linked, write_link
from pages.lab.meters import things_to_try, use_style
from pages.lab.vector_choice import choose_vectors, switch_vectors, vectors_in_link
from pages.lab.widgets import settable
from pages.lab.workbench import workbench
from pages.server.waiting import when_ready
from pages.ui.component import prose
from pages.ui.wording import Wording

TASK = "evaluate task"
LIMITS = (DEFAULT_LIMIT, 30_000, 10_000, 3_000, 1_000)
LIMIT = "evaluate limit"
# The vectors, the task and the vocabulary limit. The message `try-<name>` says what to notice.
EXPERIMENTS = {
    "real-text": ("sotu", "analogies", DEFAULT_LIMIT),
    "few-words": ("sotu", "analogies", 1_000),
    "mistakes": ("minilm", "analogies", DEFAULT_LIMIT),
    "other-text": ("minilm", "classifier", DEFAULT_LIMIT),
}

say = Wording(__file__)


def show() -> None:
    use_style()
    show_head(say("title"), say("idea"))
    name = st.session_state[TASK] = linked("task", TASKS) or st.session_state.get(TASK, "analogies")
    task = TASKS[name]
    read_link(task)
    if wanted := linked("limit", [str(limit) for limit in LIMITS]):
        st.session_state["next limit"] = int(wanted)
    stage, controls = workbench()
    top, detail = stage.container(), stage.container()
    with controls:
        model = choose_vectors(top)
        if model is None:
            return write_link({"vectors": vectors_in_link(), "task": name})
        vectors, language = model.vectors, guess_language(model.vectors)
        choose_set(task, language, detail)
        limit = _choose_limit(len(vectors))

    jobs = {each.name: outcome(each, language, vectors, limit) for each in TASKS.values()}
    with top:
        prose(cards(jobs, name), key="score-cards", on_message=_choose_task)
    with detail:
        if job := jobs.pop(name):
            when_ready(job, task.show, say("scoring"))
        for other, job in jobs.items():
            if job and not job.ended:
                when_ready(job, lambda _: None, say(f"{other}.scoring"))
    things_to_try([say(f"try-{each}") for each in EXPERIMENTS], _set_up, anchor="evaluate")
    link = {"set": set_in_link(task, language), "limit": None if limit == DEFAULT_LIMIT else str(limit)}
    return write_link({"vectors": vectors_in_link(), "task": name, **link})


def _set_up(number: int) -> None:
    vectors, st.session_state[TASK], st.session_state["next limit"] = [*EXPERIMENTS.values()][number]
    st.session_state["linked set"] = "en"
    switch_vectors(vectors)


def _choose_task(message: Mapping[str, str]) -> None:
    if message.get("choice") in TASKS:
        st.session_state[TASK] = message["choice"]


def _choose_limit(words: int) -> int:
    offered = [limit for limit in LIMITS if limit < words or limit == DEFAULT_LIMIT]
    if (wanted := st.session_state.pop("next limit", None)) in offered:
        st.session_state[LIMIT] = wanted
    if len(offered) == 1:
        return DEFAULT_LIMIT
    return settable(
        st.selectbox,
        say("limit"),
        offered,
        format_func=lambda limit: say("limit.first" if limit < words else "limit.all", count=limit),
        help=say("limit.help"),
        key=LIMIT,
        persist_state="session",
    )
