"""Mounts a script from `static/` in the page, and brings its messages back."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from lectures_core.lessonkit.writer import Html
from pages.ui.assets import ASSETS, STATIC
from pages.ui.wording import language

STYLED = {file.stem for file in STATIC.glob("*.css")}

# Only this line travels with each rerun; the scripts themselves are fetched once.
_mount = st.components.v2.component(
    "lab",
    js=f"""export default (component) => {{
        import(new URL("{ASSETS}/mount.js", location.href)).then((module) => module.mount(component));
    }}""",
    isolate_styles=False,
)


def component(script: str, data: Any, *, key: str, on_message: Callable[[Any], None] | None = None) -> None:
    """Show `static/<script>.js`, styled by the kit and by any `<script>.css`.

    The script's default export is `(element, send) => (data) => {...}`: set up once, then update in place.
    `send(message)` reruns the page, after `on_message(message)`.
    """

    def deliver() -> None:
        message = st.session_state[key].get("message")
        if on_message and message is not None:
            on_message(message)

    mounted = {"script": script, "styled": script in STYLED, "language": language(), "data": data}
    _mount(key=key, data=mounted, on_message_change=deliver)


def prose(markup: Html, *, key: str, on_message: Callable[[Any], None] | None = None, **effects: Any) -> None:
    """HTML with its maths and drawings, which `st.html` would strip. See prose.js for the `effects`."""
    component("prose", {"markup": markup, **effects}, key=key, on_message=on_message)
