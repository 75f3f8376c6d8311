"""The visitor's own models: a list to rename and delete from, and a warning before any has to go."""

from functools import partial
from typing import Any

import streamlit as st

from pages.lab.vector_files import offer_files
from pages.server.desk import MODELS_EACH, Desk
from pages.server.desks import KEPT_MINUTES
from pages.server.model import Model
from pages.server.visitor import DESKS, returning_desk
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived
from pages.ui.wording import Wording, shown

say = Wording(__file__)

OPEN, DOOMED = "shelf open", "shelf doomed"
NAME_CHARACTERS = 80


def offer_shelf() -> None:
    if just_arrived():
        _set(OPEN, False)
    if not (desk := returning_desk()) or not desk.models:
        return
    label = say("shelf.button", count=len(desk.models))
    st.button(label, key="shelf", width="stretch", icon=":material/folder:", on_click=_set, args=[OPEN, True])
    if DESKS.crowded and len(desk.models) > 1:
        st.warning(say("shelf.crowded"))
    if st.session_state.get(OPEN):
        st.dialog(say("shelf"), width="medium", on_dismiss=partial(_set, OPEN, False))(_show_list)(desk)


def warn_if_full() -> None:
    """Call it beside anything that would add a model."""
    if (desk := returning_desk()) and (oldest := desk.next_to_go):
        st.warning(say("shelf.full", count=MODELS_EACH, oldest=markdown_text(oldest.name)))


def _set(key: str, value: object) -> None:
    st.session_state[key] = value


def _show_list(desk: Desk) -> None:
    st.caption(say("shelf.about", count=MODELS_EACH, minutes=KEPT_MINUTES))
    for model in desk.models:
        with st.container(border=True, gap="xsmall", key=f"shelved-{model.id}"):
            _show_model(desk, model)
    if st.button(say("done"), type="primary", on_click=_set, args=[OPEN, False]) or not desk.models:
        _set(OPEN, False)
        st.rerun()


def _show_model(desk: Desk, model: Model) -> None:
    name = shown(model.name)
    key = f"rename {model.id}: {name}"

    def rename() -> None:
        DESKS.rename(desk, model.id, " ".join(st.session_state[key].split()) or name)

    with st.container(horizontal=True, vertical_alignment="center"):
        st.text_input(
            say("shelf.name"),
            name,
            max_chars=max(NAME_CHARACTERS, len(name)),
            key=key,
            on_change=rename,
            label_visibility="collapsed",
        )
        offer_files(model.vectors, key=model.id)
        if st.session_state.get(DOOMED) == model.id:
            st.button(
                say("shelf.delete-for-good"), type="primary", on_click=DESKS.drop_model, args=[desk, model.id]
            )
        else:
            look: dict[str, Any] = {"type": "tertiary", "icon": ":material/delete:"}
            st.button(
                say("shelf.delete"), key=f"delete {model.id}", on_click=_set, args=[DOOMED, model.id], **look
            )
    st.caption(markdown_text(model.summary))
