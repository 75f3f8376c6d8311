"""Choosing the vectors to look at: trained in this visit, built in, downloaded or uploaded."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.lab.built_in_vectors import BUILT_IN, built_in
from pages.lab.links import linked
from pages.lab.vector_files import upload_vectors
from pages.lab.widgets import settable
from pages.server.desks import Model
from pages.server.jobs import (
    keep_model,
    own_models,
)
from pages.ui.markup import markdown_text

KEY = "vectors"


def choose_vectors(stage: DeltaGenerator) -> Model | None:
    """The chosen vectors. Until there are any, `stage` shows a progress bar, a download or the uploader."""
    own = {f"own {model.name}": model for model in own_models()}
    labels = {key: model.name for key, model in own.items()} | BUILT_IN | {"upload": "Upload a file…"}
    newest = next(iter(own), None)
    wanted = linked(KEY, BUILT_IN) or st.session_state.pop("next vectors", None)
    if newest and newest not in st.session_state.get("vectors seen", ()):
        wanted = wanted or newest
    st.session_state["vectors seen"] = set(own)
    if wanted in labels:
        st.session_state[KEY] = wanted
    choice = settable(
        st.selectbox, "Vectors", labels, format_func=labels.__getitem__, key=KEY, persist_state="session"
    )

    with stage:
        if choice == "upload":
            if uploaded := upload_vectors():
                keep_model(uploaded)
                switch_vectors(f"own {uploaded.name}")
                st.rerun()
            return None
        model = own[choice] if choice in own else built_in(choice)
    if model:
        st.caption(markdown_text(f"{len(model.vectors):,} words × {model.vectors.dim} numbers. {model.note}"))
    return model


def switch_vectors(choice: str) -> None:
    st.session_state["next vectors"] = choice


def vectors_in_link() -> str | None:
    """A visitor's own vectors cannot travel in a link."""
    return st.session_state[KEY] if st.session_state[KEY] in BUILT_IN else None
