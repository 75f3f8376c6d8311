"""The settings of a run, as widgets made from the trainers' own list of options."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import joined
from lectures_core.text.tokens import split_sentences
from lectures_core.training import Settings, estimate
from lectures_core.training.cost import Estimate, duration
from lectures_core.training.defaults import METHOD
from lectures_core.training.left_out import why_left_out
from lectures_core.training.settings import MODELS, OPTIONS
from pages.lab.links import linked
from pages.lab.widgets import outlive_reload, set_widget, settable
from pages.server.source import Source
from pages.server.visitor import remembered
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived
from pages.ui.wording import Wording, shown

say = Wording(__file__)

IN_FRONT = ("objective", "weighting")
# A shared server gives each run one thread.
FURTHER = tuple(name for name in OPTIONS if name not in ("model", "threads", *IN_FRONT))
STEPS = {"subsample": 1e-4, "learning_rate": 0.005, "x_max": 10.0, "alpha": 0.05, "zeros": 1.0}
WATCHED_WORDS = 30
OPEN = "train more"


@dataclass(frozen=True)
class Plan:
    settings: Settings
    estimate: Estimate
    words: tuple[str, ...]


def choose_model() -> str:
    if wanted := linked("model", MODELS):
        st.session_state["train model"] = wanted
    label = shown(OPTIONS["model"].label)
    return settable(
        st.selectbox, label, MODELS, format_func=_choice_name, key="train model", persist_state="session"
    )


def _choice_name(choice: str) -> str:
    return say(f"choice.{choice}")


def choose_plan(source: Source, model: str) -> Plan | None:
    """Only what the visitor changed is kept, per model. The rest follows the corpus."""
    changes: dict[str, Any] = remembered().setdefault(f"changed {model}", {})
    method = {name: changes[name] for name in METHOD if name in changes}
    defaults = Settings.for_corpus(source.corpus, model=model, **method)
    values = vars(defaults) | changes

    for name in filter(defaults.uses, IN_FRONT):
        _widget(name, values[name], changes)
    st.button(
        say("more-settings"),
        key="more settings",
        width="stretch",
        on_click=_set_open,
        args=[True],
        icon=":material/tune:",
    )
    if just_arrived():
        _set_open(False)
    outlive_reload("train words")
    if st.session_state.get(OPEN):
        dialog = st.dialog(say("more-settings"), width="medium", on_dismiss=partial(_set_open, False))
        dialog(_further_widgets)(defaults, changes)

    try:
        settings = Settings(**values)
        cost = _estimate(source, settings)
        cost.require_memory(limits.SERVED_MODEL_BYTES)
    except InputError as error:
        st.error(markdown_text(str(error)))
        return None
    if cost.cheaper:
        st.warning(shown(cost.advice))
        savings = dict(vars(cost.cheaper).items() - values.items())
        st.button(say("use-cheaper"), on_click=changes.update, args=(savings,), width="stretch")
    else:
        st.caption(say("price", time=duration(cost.seconds)))
    return Plan(settings, cost, _watched_words(source, settings))


def _watched_words(source: Source, settings: Settings) -> tuple[str, ...]:
    typed = split_sentences(st.session_state.get("train words", ""))
    words = tuple(dict.fromkeys(word for sentence in typed for word in sentence))
    reasons = [why_left_out(word, source.corpus.vocabulary, settings) for word in words[:WATCHED_WORDS]]
    if len(words) > WATCHED_WORDS:
        reasons.append(say("watch.too-many", most=WATCHED_WORDS))
    if any(reasons):
        st.info(markdown_text(joined([say("watch.left-out"), *reasons])))
    return words[:WATCHED_WORDS]


def _set_open(is_open: bool) -> None:
    """Kept in the state, or the dialog would close by itself when a run ends."""
    st.session_state[OPEN] = is_open


def _further_widgets(defaults: Settings, changes: dict[str, Any]) -> None:
    values = vars(defaults) | changes
    names = list(filter(Settings(model=defaults.model, objective=values["objective"]).uses, FURTHER))
    for first in range(0, len(names), 3):
        for column, name in zip(st.columns(3, vertical_alignment="bottom"), names[first:], strict=False):
            with column:
                _widget(name, values[name], changes)
    st.text_input(
        say("watch"),
        key="train words",
        persist_state="session",
        max_chars=500,
        placeholder=say("watch.placeholder", most=WATCHED_WORDS),
    )
    with st.container(horizontal=True):
        if st.button(say("done"), type="primary", on_click=_set_open, args=[False]):
            st.rerun()
        st.button(say("back-to-defaults"), on_click=changes.clear, disabled=not changes)


def _widget(name: str, value: Any, changes: dict[str, Any]) -> None:
    option, key = OPTIONS[name], f"setting {name}"
    label = shown(option.label)

    def remember() -> None:
        changes[name] = st.session_state[key]

    set_widget(key, value)
    common: dict[str, Any] = {"key": key, "help": shown(option.help), "on_change": remember}
    if option.choices:
        settable(st.selectbox, label, option.choices, format_func=_choice_name, **common)
    elif option.kind is bool:
        settable(st.checkbox, label, **common)
    elif option.kind is int:
        settable(st.number_input, label, int(option.low), int(option.high), **common)
    else:
        step = STEPS.get(name)
        settable(
            st.number_input,
            label,
            float(option.low),
            float(option.high),
            step=step,
            format="%g",
            **common,
        )


def _estimate(source: Source, settings: Settings) -> Estimate:
    """Remembered, since fastText's takes a sample of n-grams."""
    key = id(source), len(source.corpus), settings
    if st.session_state.get("train estimate", (None,))[0] != key:
        st.session_state["train estimate"] = key, estimate(source.corpus, settings)
    return st.session_state["train estimate"][1]
