"""Controls that offer a choice."""

import json
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

from lectures_core.errors import InputError
from lectures_core.lessonkit.answers import read_number
from lectures_core.lessonkit.inputs.declaration import Control, Value
from lectures_core.lessonkit.messages import Message, Refusal
from lectures_core.lessonkit.writer import Html, Writer, listed

# Longer choices go into a drop-down list.
SEGMENTED_LETTERS = 36


def select(identity: str, options: Iterable[tuple[str, str]], chosen: str) -> str:
    items = (
        f"<option value='{escape(value)}'{' selected' * (value == chosen)}>{label}</option>"
        for value, label in options
    )
    return f"<select {identity}>{''.join(items)}</select>"


def segments(name: str, options: Iterable[tuple[str, str]], chosen: str | None) -> str:
    items = "".join(
        f"<label><input type='radio' name='{name}' value='{escape(value)}'{' checked' * (value == chosen)}>"
        f"{label}</label>"
        for value, label in options
    )
    return f"<div class='segments' role='radiogroup' aria-labelledby='label-{name}'>{items}</div>"


class Slider(Control[Value]):
    """One of a rising list of numbers, whole or not, evenly spaced or not."""

    def __init__(self, default: Value, options: Sequence[Value], *, advanced: bool = False) -> None:
        super().__init__(f"{default:g}", advanced=advanced)
        self.options = {f"{option:g}": option for option in options}

    def parse(self, typed: str, inputs: Any) -> Value:
        try:
            return self.options[f"{read_number(typed):g}"]
        except (InputError, KeyError):
            allowed = list(self.options)
            shown = allowed if len(allowed) <= 12 else [*allowed[:3], Html("…"), allowed[-1]]
            raise Refusal("not-an-option", options=listed(shown, 12)) from None

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        value = inputs.values[self.name]
        options = json.dumps([(key, writer.number(option, 6)) for key, option in self.options.items()])
        return (
            f"<output>{writer.number(value, 6)}</output><input type='range' {self.identity} "
            f"max='{len(self.options) - 1}' value='{list(self.options).index(f'{value:g}')}' "
            f"aria-valuetext='{writer.number(value, 6)}' data-options='{options}'>"
        )


class Choice(Control[Value]):
    """The first option is the default. The attribute `.is-<option>` labels one that needs a label."""

    def __init__(self, *options: Value, advanced: bool = False) -> None:
        super().__init__(str(options[0]), advanced=advanced)
        self.options = {str(option): option for option in options}

    def parse(self, typed: str, inputs: Any) -> Value:
        if typed not in self.options:
            raise Refusal("not-an-option", options=listed(self.options, 12))
        return self.options[typed]

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        names = {option: f"input-{self.name}.is-{option.replace('.', '_')}" for option in self.options}
        labels = {
            key: writer.attribute(Message(name) if name in writer.catalogue else key)
            for key, name in names.items()
        }
        if sum(len(label) + 5 for label in labels.values()) <= SEGMENTED_LETTERS or inputs.model is not None:
            return segments(self.name, labels.items(), typed)
        return select(self.identity, labels.items(), typed)


class Toggle(Control[bool]):
    def __init__(self, default: bool = False, *, advanced: bool = False) -> None:
        super().__init__(str(int(default)), advanced=advanced)

    def parse(self, typed: str, inputs: Any) -> bool:
        if typed not in ("0", "1"):
            raise Refusal("not-a-switch")
        return typed == "1"

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        return f"<input type='checkbox' role='switch' {self.identity}{' checked' * (typed == '1')}>"


class Pick(Control[str]):
    """One of a list that depends on earlier inputs, such as the text's words.

    When the list does not hold the reader's pick, the example's stands in. Failing that, `fallback` does: a
    place in the list, or a function that finds a word worth looking at.
    """

    def __init__(
        self,
        default: str,
        options: Callable[[Any], Sequence[str]],
        *,
        fallback: int | Callable[[Any], str] = 0,
        advanced: bool = False,
    ) -> None:
        super().__init__(default, advanced=advanced)
        self.options, self.fallback = options, fallback

    def parse(self, typed: str, inputs: Any) -> str:
        if not (options := self.options(inputs)):
            raise Refusal("nothing-to-pick")
        for word in (typed, inputs.defaults[self.name]):
            if word in options:
                return word
        return self.fallback(inputs) if callable(self.fallback) else options[self.fallback % len(options)]

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        labels = ((word, writer.option(word)) for word in self.options(inputs))
        return select(self.identity, labels, inputs.values[self.name])


class Odometer(Control[int]):
    """A count, with buttons that add to it and one that rewinds it."""

    is_typed = True

    def __init__(self, most: int, strides: Sequence[int] = (1, 10, 100), *, advanced: bool = False) -> None:
        super().__init__("0", advanced=advanced)
        self.most, self.strides = most, strides

    def parse(self, typed: str, inputs: Any) -> int:
        if not (typed.isascii() and typed.isdigit() and len(typed) < 9 and int(typed) <= self.most):
            raise Refusal("not-a-count", most=self.most)
        return int(typed)

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        rewind = (
            f"<button type='button' data-pick='{self.name}' data-value='0'>{writer.say('rewind')}</button>"
        )
        more = "".join(
            f"<button type='button' data-add='{stride}'>+{stride}</button>" for stride in self.strides
        )
        box = f"<input type='number' {self.identity} min='0' max='{self.most}' value='{escape(typed)}'>"
        return f"{box}<div class='strides'>{rewind}{more}</div>"
