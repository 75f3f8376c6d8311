"""The frame of every lab page: a stage, its controls, and word of whatever the server has dropped."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.guide.plans.page import add_button
from lectures_core.phrases import joined
from pages.server.visitor import returning_desk
from pages.ui.component import component
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, language

say = Wording(__file__)


def workbench() -> tuple[DeltaGenerator, DeltaGenerator]:
    stage, controls = st.container(key="workbench").columns([4, 1])
    notices = stage.container()
    if (desk := returning_desk()) and desk.losses:
        lines = (joined([say("dropped", name=loss.name, why=loss.why), loss.again]) for loss in desk.losses)
        with notices.container(horizontal=True, vertical_alignment="center"):
            st.warning("\n\n".join(map(markdown_text, lines)))
            st.button(say("dismiss"), on_click=desk.losses.clear)
    settings = controls.container()
    with controls:
        component("add-to-plan", add_button(language(), st.session_state["route"]), key="add-to-plan")
    return stage, settings
