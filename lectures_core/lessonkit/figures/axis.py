"""The rows or columns of a picture: their labels, and the window that is shown when there are too many."""

from collections.abc import Container, Iterable, Mapping, Sequence
from copy import copy
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import steady
from lectures_core.lessonkit.figures.part import Marks
from lectures_core.lessonkit.maths import Role
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.writer import Content


def window(size: int, room: int, keep: Iterable[int] = (), by: ArrayLike | None = None) -> list[int]:
    """Everything if it fits. Otherwise what must be kept and then the highest `by`, less one for the rest.

    >>> window(9, room=4, keep=[7], by=[0, 5, 0, 9, 0, 0, 0, 0, 0])
    [1, 3, 7]
    """
    if size <= room:
        return list(range(size))
    best = range(size) if by is None else np.argsort(-steady(by), kind="stable").tolist()
    return sorted(list(dict.fromkeys([*map(int, keep), *best[:room]]))[: room - 1])


def around(size: int, room: int, start: int, stop: int | None = None) -> range:
    """Neighbouring places that hold start … stop − 1, for `keep`.

    >>> around(20, room=6, start=18)
    range(15, 20)
    """
    middle = (start + (stop or start + 1)) // 2
    first = max(0, min(middle - (room - 1) // 2, size - room + 1))
    return range(first, min(size, first + room - 1))


class Axis:
    """`labels`, or a count of unlabelled places, of which a picture has `room` for some.

    What is not shown folds into a remainder, which the message `rest` counts. `ranked` puts the highest `by`
    first. With `pick`, a click on a label gives that input the word, if it is among the `choices`.
    """

    def __init__(
        self,
        labels: Sequence[Content] | int,
        *,
        room: int = 8,
        keep: Iterable[int] = (),
        by: ArrayLike | None = None,
        ranked: bool = False,
        roles: Mapping[int, Role] | None = None,
        pick: str | None = None,
        choices: Container[Content] | None = None,
        rest: str = "more-words",
    ) -> None:
        self.labels = None if isinstance(labels, int) else labels
        self.size = labels if isinstance(labels, int) else len(labels)
        self.shown = window(self.size, room, keep, by)
        if ranked and by is not None:
            self.shown.sort(key=(-steady(by)).item)
        self.roles, self.pick, self.choices, self.rest = roles or {}, pick, choices, rest
        self.labelled = self.labels is not None

    @property
    def folded(self) -> int:
        return self.size - len(self.shown)

    @property
    def remainder(self) -> Message:
        return Message(self.rest, count=self.folded)

    def marked(self, roles: Mapping[int, Role]) -> Self:
        """The same window with other labels in colour."""
        other = copy(self)
        other.roles = roles
        return other

    def bare(self) -> Self:
        """The same window without its labels, to line up with a part that shows them."""
        other = copy(self)
        other.labelled = False
        return other

    def label(self, index: int) -> Content:
        return None if self.labels is None else self.labels[index]

    def marks(self, index: int) -> Marks:
        marks = Marks(role=self.roles.get(index), strong=index in self.roles)
        if self.pick and (self.choices is None or self.label(index) in self.choices):
            marks["pick"] = self.pick, self.label(index)
        return marks
