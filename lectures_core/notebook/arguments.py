"""From Python's values to a link's parameters, which are all text. A slip raises at once."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from numbers import Real
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.inputs import Changes, Control, Inputs, Numbers, Text
from lectures_core.lessonkit.inputs.matrices import Changed
from lectures_core.lessonkit.page import STATE
from lectures_core.lessonkit.page.reading import example_of, reason
from lectures_core.lessonkit.page.sections import section_controls, section_parameters
from lectures_core.lessons import COURSE

OF_EVERY_LESSON = ("step", "examples", "path", "why", "present", "exercise", "kind", "lang")


def link_parameters(route: str, given: Mapping[str, Any]) -> dict[str, str]:
    """
    >>> link_parameters("convolution", {"k": [[1, 0], [0, -1]], "present": True, "step": None})
    {'k': '1 0;0 -1', 'present': '1'}
    """
    if not isinstance(route, str) or route not in COURSE:
        raise InputError(f"There is no lesson “{route}”. {_advice(str(route), COURSE, 'lessons')}")
    listing = COURSE[route]
    controls = {**listing.lesson.inputs.controls, **section_controls(listing)}
    offered = [*controls, *OF_EVERY_LESSON]
    known = {*offered, *STATE, *section_parameters(listing)}
    for name in given.keys() - known:
        raise InputError(f"{route} has no parameter “{name}”. {_advice(name, offered, 'parameters')}")
    link = {
        name: _text(name, value, controls.get(name)) for name, value in given.items() if value is not None
    }
    _check(listing, link)
    return link


def _advice(typed: str, known: Collection[str], plural: str) -> str:
    close = get_close_matches(typed.lower(), known, 1)
    return f"Did you mean “{close[0]}”?" if close else f"The {plural} are {', '.join(known)}."


def _text(name: str, value: Any, control: Control[Any] | None) -> str:
    if isinstance(value, str):
        return value
    if isinstance(control, Text):
        raise InputError(f"{name} must be one string, not {type(value).__name__}. Join its sentences.")
    if isinstance(control, Numbers | Changes):
        return _matrix_text(name, value, control)
    if isinstance(value, Real | np.bool_):
        return _number(value)
    words = list(value) if isinstance(value, Iterable) else [value]
    if all(isinstance(word, str) for word in words):
        return " ".join(words)
    raise InputError(f"{name} cannot be {value!r:.50}. Give a number, a string or a list of words.")


def _number(value: Any) -> str:
    """As Python prints it, so that a float32 of 0.1 stays 0.1."""
    return str(int(value)) if isinstance(value, bool | np.bool_) else str(value).removesuffix(".0")


def _matrix_text(name: str, value: Any, control: Numbers | Changes) -> str:
    try:
        matrix = np.atleast_1d(value)
    except ValueError:
        matrix = np.array([])
    if matrix.dtype.kind not in "biuf" or matrix.ndim > 2 or not matrix.size:
        raise InputError(f"{name} must be a list of numbers, or rows of numbers that are equally long.")
    if isinstance(control, Numbers):
        return ";".join(" ".join(map(_number, row)) for row in np.atleast_2d(matrix))
    cells = np.ndenumerate(matrix.reshape(len(matrix), -1))
    return " ".join(f"{i}.{j}:{_number(cell)}" for (i, j), cell in cells)


class _Fitting(Changed):
    """The page passes over numbers that lie outside its matrix, as a link's may once the text has changed."""

    name: str

    def applied(self, start: Floats) -> Floats:
        rows, columns = start.reshape(len(start), -1).shape
        if any(i >= rows or j >= columns for i, j in self):
            raise InputError(f"{self.name} is too large. With these inputs it has shape {start.shape}.")
        return super().applied(start)


def _check(listing: Listing, link: Mapping[str, str]) -> None:
    if (language := link.get("lang", ENGLISH)) not in LANGUAGES:
        raise InputError(f"lang cannot be “{language}”. {_advice(language, LANGUAGES, 'languages')}")
    inputs: Inputs = listing.lesson.inputs(link, example_of(listing, link), lenient=True)
    for name, refusal in inputs.refusals.items():
        raise InputError(f"{name} cannot be used: {_in_words(listing, refusal)}")
    for name in link.keys() & inputs.values.keys():
        if isinstance(inputs.values[name], Changed):
            inputs.values[name] = _Fitting(inputs.values[name])
            inputs.values[name].name = name
    try:
        listing.lesson.walk(inputs)
    except InputError as error:
        raise InputError(_in_words(listing, error)) from None


def _in_words(listing: Listing, error: InputError) -> str:
    return listing.writer(ENGLISH).text(reason(error))
