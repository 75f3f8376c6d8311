"""What one visitor has typed into a lesson, and how it comes from and goes into a link."""

from collections.abc import Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.limits import LINK_CHARACTERS
from pages.ui.lesson.controls import Control, Inputs, Pick
from pages.ui.lesson.text import Text
from pages.ui.widgets import set_widget


class LessonState:
    """Only what differs from the defaults is kept. The text is shared by all lessons."""

    def __init__(self, route: str, inputs: type[Inputs]) -> None:
        self.route, self.inputs = route, inputs

    def _store(self, control: Control[Any]) -> dict[str, str]:
        return st.session_state.setdefault("text" if isinstance(control, Text) else f"typed {self.route}", {})

    def typed(self) -> dict[str, str]:
        return {
            name: self._store(each)[name]
            for name, each in self.inputs.controls.items()
            if name in self._store(each)
        }

    def set(self, control: Control[Any], typed: str) -> None:
        self._store(control).pop(control.name, None)
        if typed != control.default:
            self._store(control)[control.name] = typed

    def replace(self, settings: Mapping[str, str]) -> None:
        for name, control in self.inputs.controls.items():
            self.set(control, settings.get(name, control.default))

    def read_link(self, parameters: Mapping[str, str]) -> list[str]:
        """Take the link's valid parameters, and return a complaint about each of the others."""
        if len(urlencode(parameters)) > LINK_CHARACTERS:
            return [f"It is longer than {LINK_CHARACTERS:,} characters. Ask for one with a shorter text."]
        complaints, defaults = [], self.inputs()
        for name, control in self.inputs.controls.items():
            if name in parameters:
                try:
                    if not isinstance(control, Pick):
                        control.parse(parameters[name], defaults)
                    self.set(control, parameters[name])
                except InputError as error:
                    complaints.append(str(error))
        return complaints

    def link(self, typed: Mapping[str, str]) -> dict[str, str | None] | None:
        """Each parameter's value (None removes it from the address), or None if no link can hold them."""
        room_for_the_rest = 200
        if len(urlencode(typed)) > LINK_CHARACTERS - room_for_the_rest:
            return None
        return {name: typed.get(name) for name in self.inputs.controls}

    def show_controls(self, inputs: Inputs) -> None:
        controls = self.inputs.controls.values()
        for control in controls:
            if not control.advanced:
                self._show(control, inputs)
        if advanced := [control for control in controls if control.advanced]:
            with st.popover("More settings", width="stretch"):
                for control in advanced:
                    self._show(control, inputs)

    def _show(self, control: Control[Any], inputs: Inputs) -> None:
        key = f"{type(control).__name__.lower()}-{self.route}-{control.name}"
        typed = self._store(control).get(control.name, control.default)
        set_widget(key, control.to_widget(typed, inputs))
        control.widget(inputs, key=key, help=control.help, on_change=partial(self._changed, control, key))

    def _changed(self, control: Control[Any], key: str) -> None:
        self.set(control, control.from_widget(st.session_state[key]))
