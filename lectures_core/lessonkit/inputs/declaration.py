"""A lesson's inputs, each declared once for its form element, its link parameter and its validation."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from lectures_core.errors import InputError
from lectures_core.lessonkit.writer import Writer

Value = TypeVar("Value")


class Control(ABC, Generic[Value]):
    """It is held as text, exactly as a link carries it. The message `input-<name>` labels it.

    `advanced` controls fold away under "More settings".
    """

    # What a reader has typed stays in its box when it is refused, to be corrected.
    is_typed: ClassVar[bool] = False

    def __init__(self, default: str, *, advanced: bool = False) -> None:
        self.default, self.advanced = default, advanced

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, inputs: None, owner: type) -> Self: ...
    @overload
    def __get__(self, inputs: "Inputs", owner: type) -> Value: ...
    def __get__(self, inputs: "Inputs | None", owner: type) -> "Self | Value":
        return self if inputs is None else inputs.values[self.name]

    @abstractmethod
    def parse(self, typed: str, inputs: Any) -> Value:
        """The value, or an InputError. `inputs` holds the controls declared before this one."""

    @abstractmethod
    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        """The form element, whose id is `input-<name>`."""

    def with_cells(self, typed: str, cells: Mapping[tuple[int, int], str], inputs: Any) -> str:
        """The text after some of its numbers were changed in the picture."""
        return typed

    @property
    def identity(self) -> str:
        return f"id='input-{self.name}' name='{self.name}'"


class Inputs:
    """Subclass it with controls as attributes. An attribute's name is its permanent link parameter.

    Each control is checked against the values of those before it. A strict reading raises at the first
    fault; a `lenient` one notes it in `refusals`, and goes on with the default.
    """

    controls: ClassVar[dict[str, Control[Any]]] = {}

    def __init_subclass__(cls) -> None:
        declared = {name: each for name, each in vars(cls).items() if isinstance(each, Control)}
        cls.controls = cls.controls | declared

    def __init__(
        self,
        parameters: Mapping[str, str] | None = None,
        example: Mapping[str, str] | None = None,
        *,
        lenient: bool = False,
        numbered: bool = False,
        model: Any = None,
    ) -> None:
        """`example` replaces defaults. `numbered` reads a text as links with a numbered step mean it."""
        parameters = parameters or {}
        self.numbered, self.model = numbered, model
        self.defaults = {
            name: (example or {}).get(name, each.default) for name, each in self.controls.items()
        }
        self.typed: dict[str, str] = {}
        self.values: dict[str, Any] = {}
        self.refusals: dict[str, InputError] = {}
        for name, control in self.controls.items():
            self.typed[name] = parameters.get(name, self.defaults[name])
            try:
                if cells := _cells(name, parameters):
                    self.typed[name] = control.with_cells(self.typed[name], cells, self)
                self.values[name] = control.parse(self.typed[name], self)
            except InputError as refusal:
                if not lenient:
                    raise
                self.refusals[name] = refusal
                self.values[name] = control.parse(self.defaults[name], self)
                if not control.is_typed:
                    self.typed[name] = self.defaults[name]

    @property
    def changed(self) -> dict[str, str]:
        """What a link must carry."""
        return {name: typed for name, typed in self.typed.items() if typed != self.defaults[name]}


def _cells(name: str, parameters: Mapping[str, str]) -> dict[tuple[int, int], str]:
    """A picture sends its edits as `name.row.column`."""
    places = ((key.split("."), typed) for key, typed in parameters.items() if key.startswith(f"{name}."))
    return {
        (int(place[1]), int(place[2])): typed
        for place, typed in places
        if len(place) == 3 and all(each.isdecimal() and len(each) < 6 for each in place[1:])
    }
