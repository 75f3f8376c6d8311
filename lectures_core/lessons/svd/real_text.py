"""Nearest neighbours in the State of the Union addresses, at three ranks."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.cosine import unit_rows
from lectures_core.lessonkit import Figure, Message, Section
from lectures_core.lessonkit.figures import Axis, Bars, Row, Table
from lectures_core.lessonkit.inputs import Choice, Inputs
from lectures_core.vectors import Vectors

RANKS = (2, 10, 100)
WORDS = ("france", "three", "army", "cotton", "children", "tax", "january")
NEAREST = 6
# From this cosine on, two words point all but the same way.
ALIKE = 0.99


@dataclass(frozen=True)
class Neighbourhood:
    nearest: Mapping[str, float]
    alike: int

    @classmethod
    def of(cls, vectors: Vectors, word: str, k: int) -> "Neighbourhood":
        """The vectors of a lower rank are the first columns of those of a higher one."""
        unit = unit_rows(vectors.matrix[:, :k])
        cosines = unit @ unit_rows(vectors[word][:k])
        others = [i for i in np.argsort(-cosines, kind="stable") if vectors.words[i] != word]
        nearest = {vectors.words[i]: float(cosines[i]) for i in others[:NEAREST]}
        return cls(nearest, int(np.count_nonzero(cosines[others] >= ALIKE)))


@dataclass(frozen=True)
class Ranks:
    n: int
    around: Mapping[tuple[str, int], Neighbourhood]


class RealInputs(Inputs):
    real_word = Choice(*WORDS)


def draw(inputs: RealInputs) -> Figure:
    model: Ranks = inputs.model
    found = [model.around[inputs.real_word, k] for k in RANKS]
    tables = (
        Table(
            Axis([*each.nearest]),
            Bars([*each.nearest.values()], role="context", scale=1),
            title=Message("real-rank", k=k),
        )
        for k, each in zip(RANKS, found, strict=True)
    )
    counts = {"low": found[0].alike, "high": found[-1].alike}
    caption = Message(
        "real", word=inputs.real_word, n=model.n, alike=ALIKE, fewest=RANKS[0], most=RANKS[-1], **counts
    )
    return Figure(Row(*tables, gap="wide"), caption)


SECTION = Section("real", "svd", draw, RealInputs)
