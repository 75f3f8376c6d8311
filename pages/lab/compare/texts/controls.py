"""Which two texts to compare, how, and what that will cost."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.studies.findings import SIDES
from lectures_core.studies.texts.plan import FLOOR, cost
from lectures_core.training.cost import PATIENCE_SECONDS, Estimate, duration
from pages.lab.compare.prices import price_of
from pages.lab.compare.texts.pair import MODELS, Pair, model_name
from pages.lab.corpus_choice import PERIODS, choose_text
from pages.lab.links import linked
from pages.lab.widgets import settable
from pages.server.source import Source
from pages.ui.wording import Wording, shown

FLOORS = (5, 10, 20, FLOOR, 50, 100, 300)
# The link's parameters, with the example's values.
USUAL = {**dict(zip(SIDES, PERIODS, strict=True)), "model": "skip-gram", "floor": str(FLOOR)}

say = Wording(__file__)


def choose_pair() -> Pair | None:
    for name, value in USUAL.items():
        st.session_state.setdefault(f"texts {name}", value)
    first, second = _choose_text("first", ""), _choose_text("second", "-2")
    model = _choose("model", {name: shown(model_name(name)) for name in MODELS}, help=say("model-help"))
    floor = _choose("floor", {str(each): str(each) for each in FLOORS}, help=say("floor-help"))
    return Pair(first, second, model, int(floor)) if first and second else None


def choices_in_link() -> dict[str, str]:
    return {name: st.session_state[f"texts {name}"] for name in USUAL}


def price(pair: Pair) -> Estimate | str:
    """Or why the texts cannot be compared."""
    return price_of(pair.key, partial(_needs, pair))


def show_price(needs: Estimate | str | None) -> None:
    if not isinstance(needs, Estimate):
        st.caption(say("no-price"))
    elif needs.seconds > PATIENCE_SECONDS:
        st.warning(say("price-slow", time=duration(needs.seconds)))
    else:
        st.caption(say("price", time=duration(needs.seconds)))


def _needs(pair: Pair) -> Estimate:
    needs = cost(pair.first.corpus, pair.second.corpus, pair.floor, {"model": pair.model})
    if needs.bytes > limits.SERVED_MODEL_BYTES:
        megabytes, most = needs.bytes // limits.MEGABYTE, limits.SERVED_MODEL_BYTES // limits.MEGABYTE
        raise InputError(say("too-large", megabytes=megabytes, most=most))
    return needs


def _choose_text(side: str, suffix: str) -> Source | None:
    with st.container(key=f"{side}-text"):
        return choose_text(say(f"{side}-label"), key=f"texts {side}", parameter=side, suffix=suffix)


def _choose(name: str, options: Mapping[str, str], help: str | None = None) -> str:
    if wanted := linked(name, options):
        st.session_state[f"texts {name}"] = wanted
    return settable(
        st.selectbox,
        say(f"{name}-label"),
        options,
        format_func=options.__getitem__,
        key=f"texts {name}",
        persist_state="session",
        help=help,
    )
