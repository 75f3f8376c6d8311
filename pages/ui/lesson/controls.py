"""A lesson's inputs, each declared once for its widget, its link parameter and its validation.

Every control is stored as text, exactly as a link carries it, and parsed on the way to the lesson.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

import numpy as np
import streamlit as st

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.lessonkit.problems import read_number
from lectures_core.limits import MATRIX_SIDE, TOKEN_CHARACTERS
from pages.ui.widgets import settable

Value = TypeVar("Value")


class Control(ABC, Generic[Value]):
    """`advanced` controls fold away under "More settings"."""

    def __init__(self, label: str, default: str, *, help: str | None = None, advanced: bool = False) -> None:
        self.label, self.default, self.help, self.advanced = label, default, help, advanced

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, inputs: None, owner: type) -> Self: ...
    @overload
    def __get__(self, inputs: "Inputs", owner: type) -> Value: ...
    def __get__(self, inputs: "Inputs | None", owner: type) -> "Self | Value":
        return self if inputs is None else inputs.values[self.name]

    @abstractmethod
    def parse(self, typed: str, inputs: "Inputs") -> Value:
        """The value, or an InputError. `inputs` holds the controls declared before this one."""

    @abstractmethod
    def widget(self, inputs: "Inputs", **common: Any) -> None: ...

    def to_widget(self, typed: str, inputs: "Inputs") -> Any:
        return typed

    def from_widget(self, state: Any) -> str:
        return str(state)

    def refuse(self, remedy: str) -> InputError:
        return InputError(f"{self.label}: {remedy}")


class Inputs:
    """Subclass it with controls as attributes. An attribute's name is its permanent link parameter."""

    controls: ClassVar[dict[str, Control[Any]]]

    def __init_subclass__(cls) -> None:
        cls.controls = {name: each for name, each in vars(cls).items() if isinstance(each, Control)}

    def __init__(self, **typed: str) -> None:
        self.values: dict[str, Any] = {}
        for name, control in self.controls.items():
            self.values[name] = control.parse(typed.get(name, control.default), self)


class Slider(Control[Value]):
    """One of a rising list of numbers, whole or not, evenly spaced or not."""

    def __init__(self, label: str, default: Value, options: Sequence[Value], **common: Any) -> None:
        super().__init__(label, f"{default:g}", **common)
        self.options = {f"{option:g}": option for option in options}

    def parse(self, typed: str, inputs: Inputs) -> Value:
        try:
            return self.options[f"{read_number(typed):g}"]
        except (InputError, KeyError):
            allowed = list(self.options)
            listed = allowed if len(allowed) <= 12 else [*allowed[:3], "…", allowed[-1]]
            raise self.refuse(f"use one of {', '.join(listed)}.") from None

    def to_widget(self, typed: str, inputs: Inputs) -> str:
        return f"{self.parse(typed, inputs):g}"

    def widget(self, inputs: Inputs, **common: Any) -> None:
        settable(st.select_slider, self.label, list(self.options), **common)


class Choice(Control[Value]):
    """`options` maps each permanent value to the label shown for it. The first is the default."""

    def __init__(self, label: str, options: Mapping[Value, str], **common: Any) -> None:
        super().__init__(label, str(next(iter(options))), **common)
        self.options = {str(option): option for option in options}
        self.labels = {str(option): shown for option, shown in options.items()}

    def parse(self, typed: str, inputs: Inputs) -> Value:
        if typed not in self.options:
            raise self.refuse(f"use one of {', '.join(self.options)}.")
        return self.options[typed]

    def widget(self, inputs: Inputs, **common: Any) -> None:
        if sum(len(shown) + 5 for shown in self.labels.values()) <= 36:
            settable(
                st.segmented_control,
                self.label,
                self.labels,
                format_func=self.labels.__getitem__,
                required=True,
                **common,
            )
        else:
            settable(st.selectbox, self.label, self.labels, format_func=self.labels.__getitem__, **common)


class Toggle(Control[bool]):
    def __init__(self, label: str, default: bool = False, **common: Any) -> None:
        super().__init__(label, self.from_widget(default), **common)

    def parse(self, typed: str, inputs: Inputs) -> bool:
        if typed not in ("0", "1"):
            raise self.refuse("use 1 for on or 0 for off.")
        return typed == "1"

    def to_widget(self, typed: str, inputs: Inputs) -> bool:
        return typed == "1"

    def from_widget(self, state: Any) -> str:
        return str(int(state))

    def widget(self, inputs: Inputs, **common: Any) -> None:
        settable(st.toggle, self.label, **common)


class Pick(Control[str]):
    """One of a list that depends on earlier inputs, such as the text's words.

    When the list no longer holds the reader's pick, `default` stands in, or else item number `fallback`.
    """

    def __init__(
        self,
        label: str,
        default: str,
        options: Callable[[Any], Sequence[str]],
        *,
        fallback: int = 0,
        **common: Any,
    ) -> None:
        super().__init__(label, default, **common)
        self.options, self.fallback = options, fallback

    def parse(self, typed: str, inputs: Inputs) -> str:
        options = self.options(inputs)
        if not options:
            raise self.refuse("the text offers nothing to choose from. Add a few more words.")
        return next(
            (each for each in (typed, self.default) if each in options), options[self.fallback % len(options)]
        )

    def to_widget(self, typed: str, inputs: Inputs) -> str:
        return self.parse(typed, inputs)

    def widget(self, inputs: Inputs, **common: Any) -> None:
        settable(st.selectbox, self.label, self.options(inputs), **common)


class Line(Control[str]):
    """A typed word or phrase."""

    def __init__(self, label: str, default: str, *, longest: int = TOKEN_CHARACTERS, **common: Any) -> None:
        super().__init__(label, default, **common)
        self.longest = longest

    def parse(self, typed: str, inputs: Inputs) -> str:
        line = " ".join(typed.split())
        if not 0 < len(line) <= self.longest:
            raise self.refuse(f"type between 1 and {self.longest} characters.")
        return line

    def widget(self, inputs: Inputs, **common: Any) -> None:
        settable(st.text_input, self.label, **common)


class Matrix(Control[Floats]):
    """Numbers separated by spaces, with a line or a semicolon for each row."""

    def __init__(
        self,
        label: str,
        default: str,
        *,
        rows: range = range(1, MATRIX_SIDE + 1),
        columns: range = range(1, MATRIX_SIDE + 1),
        largest: float = 999,
        **common: Any,
    ) -> None:
        super().__init__(label, default, **common)
        self.rows, self.columns, self.largest = rows, columns, largest

    def parse(self, typed: str, inputs: Inputs) -> Floats:
        rows = [
            cells
            for row in re.split("[;\n]", typed)
            if (cells := re.findall(r"[^\s()\[\]]*[^\s()\[\],]", row))
        ]
        for name, size, allowed in (
            ("rows", len(rows), self.rows),
            ("columns", max(map(len, rows), default=0), self.columns),
        ):
            if size not in allowed:
                wanted = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
                raise self.refuse(f"the number of {name} is {size}. Make it {wanted}.")
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise self.refuse(
                    f"row {number} has a length of {len(row)}, and row 1 of {len(rows[0])}. Make them equal."
                )
        return np.array([[self._cell(cell) for cell in row] for row in rows])

    def _cell(self, typed: str) -> float:
        try:
            value = read_number(typed)
        except InputError:
            raise self.refuse(f"“{typed[:20]}” is not a number. Put spaces between the numbers.") from None
        if abs(value) > self.largest:
            raise self.refuse(f"{typed[:20]} is too large to draw. Stay within ±{self.largest:g}.")
        return value

    def to_widget(self, typed: str, inputs: Inputs) -> str:
        return typed.replace(";", "\n")

    def from_widget(self, state: Any) -> str:
        return state.replace("\n", ";")

    def widget(self, inputs: Inputs, **common: Any) -> None:
        if self.rows[-1] == 1:
            settable(st.text_input, self.label, **common)
        else:
            settable(st.text_area, self.label, height="content", **common)
