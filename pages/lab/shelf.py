"""The visitor's own models: a list to rename and delete from, and a warning before any has to go."""

from functools import partial

import streamlit as st

from pages.lab.vector_files import offer_files
from pages.server.desk import MODELS_EACH, Desk
from pages.server.desks import KEPT_MINUTES
from pages.server.model import Model
from pages.server.visitor import DESKS, returning_desk
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived

OPEN, DOOMED = "shelf open", "shelf doomed"
NAME_CHARACTERS = 80


def offer_shelf() -> None:
    if just_arrived():
        _set(OPEN, False)
    if not (desk := returning_desk()) or not desk.models:
        return
    label = f"My models ({len(desk.models)})"
    st.button(label, key="shelf", width="stretch", icon=":material/folder:", on_click=_set, args=[OPEN, True])
    if DESKS.crowded and len(desk.models) > 1:
        st.warning("The server's memory is nearly full, so your older models may go. Save any that you need.")
    if st.session_state.get(OPEN):
        _show_list(desk)


def warn_if_full() -> None:
    """Call it beside anything that would add a model."""
    if (desk := returning_desk()) and (oldest := desk.next_to_go):
        st.warning(
            f"You have {MODELS_EACH} models, the most that are kept. Another will replace "
            f"“{markdown_text(oldest.name)}”. Save it, or delete one, under **My models**."
        )


def _set(key: str, value: object) -> None:
    st.session_state[key] = value


@st.dialog("My models", width="medium", on_dismiss=partial(_set, OPEN, False))
def _show_list(desk: Desk) -> None:
    st.caption(
        f"Newest first. The server keeps {MODELS_EACH}, until {KEPT_MINUTES} minutes after your last tab "
        "closes. Type in a name to change it."
    )
    for model in desk.models:
        with st.container(border=True, gap="xsmall", key=f"shelved-{model.id}"):
            _show_model(desk, model)
    if st.button("Done", type="primary", on_click=_set, args=[OPEN, False]) or not desk.models:
        _set(OPEN, False)
        st.rerun()


def _show_model(desk: Desk, model: Model) -> None:
    key = f"name of {model.id}: {model.name}"

    def rename() -> None:
        DESKS.rename(desk, model.id, " ".join(st.session_state[key].split()) or model.name)

    with st.container(horizontal=True, vertical_alignment="center"):
        st.text_input(
            "Name",
            model.name,
            max_chars=max(NAME_CHARACTERS, len(model.name)),
            key=key,
            on_change=rename,
            label_visibility="collapsed",
        )
        offer_files(model.vectors, key=model.id)
        if st.session_state.get(DOOMED) == model.id:
            st.button("Delete for good", type="primary", on_click=DESKS.drop_model, args=[desk, model.id])
        else:
            look = {"type": "tertiary", "icon": ":material/delete:"}
            st.button("Delete", key=f"delete {model.id}", on_click=_set, args=[DOOMED, model.id], **look)  # type: ignore[arg-type]
    st.caption(markdown_text(model.summary))
