"""Which setting to sweep, over which values, and for which methods."""

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.studies.scores.trials import METHODS, MOST_VALUES, SWEPT, Design, read_values, usual_values
from pages.lab.compare.plans import Plan, choose_methods, priced
from pages.lab.compare.questions import choose_sets
from pages.lab.corpus_choice import generated_source
from pages.lab.links import complain, linked
from pages.lab.widgets import outlive_reload, set_widget, settable
from pages.server.source import Source
from pages.server.visitor import remembered
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived
from pages.ui.wording import Wording

SETTING, VALUES, TYPED = "sweep setting", "sweep values", "sweep typed"
USUAL_METHODS = ("Skip-gram", "CBOW")
# Fifteen runs on this much text are over within a minute.
QUICK_TOKENS = 250_000
CHARACTERS = 100

say = Wording(__file__)


def setting_now() -> str:
    return st.session_state.get(SETTING, SWEPT[0])


def _typed() -> dict[str, str]:
    """The reader's own values for each setting."""
    return remembered().setdefault(TYPED, {})


def read_link() -> None:
    outlive_reload(SETTING)
    if wanted := linked("setting", SWEPT):
        st.session_state[SETTING] = wanted
        _typed().pop(wanted, None)
    if just_arrived() and (values := st.query_params.get("values")):
        if len(values) > CHARACTERS:
            complain(say("values.too-long", name="values", most=CHARACTERS))
        else:
            _typed()[setting_now()] = values


def in_link() -> dict[str, str | None]:
    return {"setting": setting_now(), "values": _typed().get(setting_now())}


def example_plan(language: str, setting: str) -> Plan:
    source = generated_source(language)
    return Plan(source, _design(setting, usual_values(setting, len(source.corpus)), list(USUAL_METHODS)))


def choose_plan(source: Source) -> Plan | None:
    first_tokens = QUICK_TOKENS if len(source.corpus) > QUICK_TOKENS and _choose_part() else None
    setting = settable(
        st.selectbox,
        say("setting"),
        SWEPT,
        format_func=lambda name: say(f"setting.{name}"),
        key=SETTING,
        persist_state="session",
    )
    usual = " ".join(map(str, usual_values(setting, first_tokens or len(source.corpus))))
    set_widget(VALUES, _typed().get(setting, usual))
    typed = settable(
        st.text_input,
        say("values"),
        key=VALUES,
        help=say("values.help", most=MOST_VALUES),
        max_chars=CHARACTERS,
        on_change=lambda: _typed().update({setting: st.session_state[VALUES]}),
    )
    methods, sets = choose_methods("sweep methods", USUAL_METHODS, compact=True), choose_sets()
    try:
        design = _design(setting, read_values(typed), methods)
    except InputError as error:
        st.error(markdown_text(str(error)))
        return None
    return priced(Plan(source, design, sets, first_tokens)) if sets else None


def _choose_part() -> bool:
    outlive_reload(key := "sweep first tokens")
    label = say("first-tokens", tokens=QUICK_TOKENS)
    return settable(st.toggle, label, value=True, key=key, persist_state="session")


def _design(setting: str, values: list[int], methods: list[str]) -> Design:
    return Design(setting, values, {name: METHODS[name] for name in methods})
