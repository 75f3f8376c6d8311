"""Each view's controls, and the steps that answer them."""

from collections.abc import Callable
from html import escape
from typing import Any

from lectures_core.explore.analogy import analogy_result, analogy_steps
from lectures_core.explore.axes import axes_step, read_axis, words_to_place
from lectures_core.explore.cosine import cosine_steps
from lectures_core.explore.neighbours import neighbours_step
from lectures_core.explore.odd_one import odd_one_among, odd_one_steps
from lectures_core.explore.parameters import CHARACTERS
from lectures_core.lessonkit import Message, Step
from lectures_core.lessonkit.inputs import Inputs, Toggle, Typed
from lectures_core.lessonkit.inputs.declaration import Value
from lectures_core.lessonkit.messages import Refusal
from lectures_core.lessonkit.writer import Writer
from lectures_core.queries import work_out_analogy, work_out_cosine
from lectures_core.vectors import Vectors


class Words(Typed[Value]):
    """A box whose words `read` looks up in the vectors. Their examples stand in for a default."""

    def __init__(self, read: Callable[[Vectors, str], Value], lines: int = 1) -> None:
        super().__init__("")
        self.read, self.lines = read, lines

    def parse(self, typed: str, inputs: Any) -> Value:
        if len(typed) > CHARACTERS:
            raise Refusal("too-long", most=CHARACTERS)
        return self.read(inputs.model, typed)

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        if self.lines == 1:
            return super().field(writer, typed, inputs)
        return f"<textarea {self.identity} rows='{self.lines}'>\n{escape(typed)}</textarea>"


class View(Inputs):
    """Its `model` is the vectors."""

    def answer(self) -> tuple[list[Step], Message | None]:
        """The steps, and the result in one line if they take long to come to it."""
        raise NotImplementedError


class Neighbours(View):
    word = Words(Vectors.find)

    def answer(self) -> tuple[list[Step], None]:
        return [neighbours_step(self.model, self.word)], None


class Cosine(View):
    word = Words(Vectors.find)
    other = Words(Vectors.find)

    def answer(self) -> tuple[list[Step], None]:
        return cosine_steps(work_out_cosine(self.model, self.word, self.other)), None


class Analogy(View):
    a = Words(Vectors.find)
    b = Words(Vectors.find)
    c = Words(Vectors.find)
    normalise = Toggle(True)
    exclude = Toggle(True)

    def answer(self) -> tuple[list[Step], Message]:
        worked = work_out_analogy(
            self.model, self.a, self.b, self.c, normalise=self.normalise, exclude=self.exclude
        )
        return analogy_steps(worked, len(self.model)), analogy_result(worked)


class OddOneOut(View):
    words = Words(odd_one_among, lines=3)

    def answer(self) -> tuple[list[Step], None]:
        return odd_one_steps(self.words), None


class Axes(View):
    across = Words(read_axis, lines=2)
    up = Words(read_axis, lines=2)
    points = Words(words_to_place, lines=8)

    def answer(self) -> tuple[list[Step], None]:
        return [axes_step(self.model, self.across, self.up, self.points)], None


VIEWS: dict[str, type[View]] = {
    "neighbours": Neighbours,
    "cosine": Cosine,
    "analogy": Analogy,
    "odd-one-out": OddOneOut,
    "axes": Axes,
}
