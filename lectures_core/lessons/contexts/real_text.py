"""Neighbours against substitutes in the State of the Union addresses, where opposites rank high."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Figure, Message, Section
from lectures_core.lessonkit.figures import Axis, Bars, Row, Table
from lectures_core.lessonkit.inputs import Choice, Inputs

WINDOW, FREQUENT, LISTED = 2, 1500, 8
OPPOSITES = {"north": "south", "imports": "exports", "more": "less", "large": "small", "before": "after"}


@dataclass(frozen=True)
class Company:
    """For each word in OPPOSITES, its count and its cosine with each of `words`."""

    words: Sequence[str]
    tokens: int
    counts: Mapping[str, Floats]
    cosines: Mapping[str, Floats]


class RealInputs(Inputs):
    real_word = Choice(*OPPOSITES)


def draw(inputs: RealInputs) -> Figure:
    model: Company = inputs.model
    word, opposite = inputs.real_word, OPPOSITES[inputs.real_word]
    others = [each for each in model.words if each != word]
    at = others.index(opposite)
    counts, cosines = (
        np.delete(rows[word], model.words.index(word)) for rows in (model.counts, model.cosines)
    )

    def leading(title: str, scores: Floats) -> Table:
        rows = Axis(others, room=LISTED + 1, by=scores, ranked=True, roles={at: "negative"})
        return Table(rows, Bars(scores, length="long"), title=Message(title))

    caption = Message(
        "real",
        word=word,
        opposite=opposite,
        tokens=model.tokens,
        m=WINDOW,
        n=len(model.words),
        rank=1 + np.count_nonzero(cosines > cosines[at]),
    )
    return Figure(Row(leading("real-beside", counts), leading("real-alike", cosines), gap="wide"), caption)


SECTION = Section("real", "contexts", draw, RealInputs)
