"""Choosing the vectors to look at: the visitor's own, built in, downloaded or uploaded."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.explore.built_in import UNNAMED
from lectures_core.phrases import phrases
from pages.lab.built_in_vectors import BUILT_IN, best_at_hand, built_in
from pages.lab.links import link_names, linked, preselect_own_language
from pages.lab.shelf import offer_shelf, warn_if_full
from pages.lab.vector_files import upload_vectors
from pages.lab.widgets import settable
from pages.server.jobs import keep_model, own_models
from pages.server.model import OWN, Model
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived, page
from pages.ui.wording import Wording, shown

say = Wording(__file__)
phrase = phrases(__file__)

KEY, LABEL = "vectors", "vectors label"
OTHERS = BUILT_IN | {"upload": phrase("upload")}


def choose_vectors(stage: DeltaGenerator) -> Model | None:
    """The chosen vectors. Until there are any, `stage` shows a progress bar, a download or the uploader."""
    own = {model.id: model for model in own_models()}
    # The list tells its entries apart by their labels.
    others = {id: shown(name) for id, name in OTHERS.items()}
    names = {id: shown(model.name) for id, model in own.items()}
    labels = {
        id: say("vectors.yours", name=name) if name in others.values() else name for id, name in names.items()
    }
    labels |= others
    notices = stage.container()
    if (wanted := _wanted(list(own))) not in labels:
        notices.warning(say("vectors.gone"))
        wanted = next(iter(own), None) or best_at_hand()
    # The browser holds the choice by its label, so a renamed model is sent again.
    if (st.session_state.get(KEY), st.session_state.get(LABEL)) != (wanted, labels[wanted]):
        st.session_state.update({KEY: wanted, LABEL: labels[wanted]})
    choice = settable(
        st.selectbox, say("vectors"), labels, format_func=labels.__getitem__, key=KEY, persist_state="session"
    )

    model = None
    with stage:
        if choice != "upload":
            model = own[choice] if choice in own else built_in(choice)
        else:
            warn_if_full()
            if uploaded := upload_vectors():
                keep_model(uploaded)
                switch_vectors(uploaded.id)
                st.rerun()
    if model:
        st.caption(markdown_text(model.summary))
    offer_shelf()
    return model


def _wanted(own: list[str]) -> str:
    """What was asked for; or else, on arrival, a model not seen here yet; or else the last choice."""
    usual = UNNAMED if link_names() - {"view", "task"} else best_at_hand()
    preselect_own_language(KEY, usual)
    asked = st.session_state.pop("next vectors", None)
    if just_arrived():
        in_link = st.query_params.get(KEY, "")
        asked = in_link if in_link.startswith(OWN) else linked(KEY, OTHERS) or asked
        if own and own[0] not in st.session_state.get("vectors seen", ()):
            asked = asked or own[0]
    st.session_state["vectors seen"] = own
    return asked or st.session_state.get(KEY) or usual


def switch_vectors(choice: str) -> None:
    st.session_state["next vectors"] = choice


def vectors_in_link() -> str:
    """A model of the visitor's own is named by an id, which opens it only in their browser."""
    return st.session_state[KEY]


def link_to(model_id: str) -> None:
    """Links that open this very model."""
    for route, icon in ("explore", "search"), ("evaluate", "grading"):
        label = say(f"open-in.{route}")
        st.page_link(page(route), label=label, icon=f":material/{icon}:", query_params={KEY: model_id})
