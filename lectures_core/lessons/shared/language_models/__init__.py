"""What the two lessons on language models draw and say alike."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from lectures_core.formulas.n_grams import START
from lectures_core.lessonkit import Message, Role, Tex, phrase
from lectures_core.lessonkit.figures import Area, Chip, Label, Marks, Panel, Sentences
from lectures_core.lessonkit.figures.plane import Canvas, Size
from lectures_core.lessonkit.figures.shapes import Project
from lectures_core.lessonkit.writer import Writer
from lectures_core.text.passage import Passage

START_MARK = "<s>"
Place = tuple[int, int]


def spelt(words: Sequence[str], ids: Iterable[int]) -> list[str]:
    return [START_MARK if word == START else words[word] for word in ids]


def given(words: Sequence[str], word: int, history: Iterable[int]) -> Tex:
    return Tex(r"P(\context{@w} \mid \centre{@h})", w=words[word], h=phrase(spelt(words, history)))


def gram_roles(place: Place, N: int) -> dict[Place, Role]:
    """The word at this place and its history. A sentence's start mark has the position −1."""
    s, t = place
    return {(s, before): "centre" for before in range(max(-1, t + 1 - N), t)} | {place: "context"}


def marked_sentences(
    sentences: Iterable[Sequence[str]], marks: Callable[[Place], Marks], focus: Place, **room: Any
) -> Sentences:
    return Sentences(
        [(START_MARK, *words) for words in sentences],
        lambda s, t, word: Chip(word, **marks((s, t - 1))),
        focus=(focus[0], focus[1] + 1),
        **room,
    )


def training_text(text: Passage, marks: Callable[[Place], Marks], focus: Place, **room: Any) -> Panel:
    key = Label(Message("language-models-start", mark=START_MARK), role="muted", small=True)
    return Panel(Message("language-models-text"), marked_sentences(text.sentences, marks, focus, **room), key)


class Blocks(Area):
    """Rectangles that look alike, each given by two opposite corners."""

    def path(self, project: Project) -> str:
        corners = project(self.points).reshape(-1, 4).tolist()
        return "".join(f"M{x0:.1f} {y0:.1f}H{x1:.1f}V{y1:.1f}H{x0:.1f}Z" for x0, y0, x1, y1 in corners)


class Sketch(Canvas):
    """Shapes between the origin and the corner `high`, with no axes."""

    def __init__(self, high: tuple[float, float], *shapes: Any, size: Size) -> None:
        super().__init__(None, shapes, size, (), {})
        self.low, self.high = np.zeros(2), np.array(high, float)

    def draw(self, writer: Writer) -> str:
        return self._canvas(writer, "sketch", ())
