"""How far each shared word moved between two texts, and what that shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.writer import sentences
from lectures_core.spellings import Spellings
from lectures_core.studies.findings import SIDES, Findings, Row, used_settings
from lectures_core.studies.texts.measures import MARGIN
from lectures_core.studies.texts.plan import Plan

BLUNT = 0.9


class Side(NamedTuple):
    """One text, and each compared word in it."""

    tokens: int
    used: int
    counts: Ints
    neighbours: list[tuple[str, ...]]
    cosines: Floats


class Move(NamedTuple):
    """A word's distance from itself: between the texts, between two seeds, and between shuffled texts."""

    distance: float
    seeds: float
    shuffled: float | None  # None if one of them has the word too seldom for a vector.
    limit: float  # A distance past this is more than chance.

    @property
    def changed(self) -> bool:
        return self.distance > self.limit


@dataclass(frozen=True, eq=False, repr=False)
class Moves(Findings):
    """Each array has a value for each of the plan's words."""

    plan: Plan
    sides: Sequence[Side]
    distance: Floats
    seeds: Floats
    shuffled: Floats
    limit: Floats

    @cached_property
    def changed(self) -> np.ndarray:
        return self.distance > self.limit

    @cached_property
    def order(self) -> list[int]:
        """The changed words and then the others, each by falling distance."""
        return np.lexsort((-self.distance, ~self.changed)).tolist()

    @cached_property
    def typical(self) -> Move:
        """The medians. They vary far less than one word does, so their limit is lower."""
        distance, seeds, shuffled = np.nanmedian([self.distance, self.seeds, self.shuffled], axis=1).tolist()
        return Move(distance, seeds, shuffled, MARGIN * shuffled)

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self.plan.words)

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.plan.words)}

    @property
    def furthest(self) -> float:
        return float(np.nanmax([self.distance, self.seeds, self.shuffled]))

    def find(self, typed: str) -> int | None:
        return self.index[typed] if typed in self.index else next(iter(self.spellings.rows(typed)), None)

    def move(self, at: int) -> Move:
        shuffled = None if np.isnan(self.shuffled[at]) else float(self.shuffled[at])
        return Move(float(self.distance[at]), float(self.seeds[at]), shuffled, float(self.limit[at]))

    @property
    def rows(self) -> list[Row]:
        return [self._row(at) for at in self.order]

    def _row(self, at: int) -> Row:
        sides = list(zip(SIDES, self.sides, strict=True))
        return {
            "word": self.plan.words[at],
            **self.move(at)._asdict(),
            "changed": bool(self.changed[at]),
            **{f"{name} count": int(side.counts[at]) for name, side in sides},
            **{f"{name} neighbours": ", ".join(side.neighbours[at]) for name, side in sides},
        }

    @property
    def settings(self) -> Row:
        sizes: dict[str, int] = {}
        for name, side in zip(SIDES, self.sides, strict=True):
            sizes |= {f"{name} tokens": side.tokens, f"{name} tokens used": side.used}
        return {**sizes, "floor": self.plan.floor, **used_settings(self.plan.settings)}

    @property
    def nbytes(self) -> int:
        # Numbers, tuples and the index of spellings for each word; and the neighbours' own letters.
        return 1000 * len(self.plan.words) + 80 * sum(
            len(set().union(*side.neighbours)) for side in self.sides
        )

    def reading(self) -> Content:
        changed, first = int(self.changed.sum()), self.plan.words[self.order[0]]
        overall = Message("overall", self.typical)
        found = Message("reading", overall=overall, count=changed, words=len(self.plan.words), word=first)
        # Unrelated vectors are a distance of 1 apart, so a limit near that hides even a whole new meaning.
        return sentences([found, Message("blunt")]) if np.median(self.limit) > BLUNT else found

    def small_print(self) -> list[Content]:
        """What was used, and what was left out."""
        words, shared = len(self.plan.words), self.plan.shared
        cut = [
            Message(f"cut-{name}", side)
            for name, side in zip(SIDES, self.sides, strict=True)
            if side.used < side.tokens
        ]
        compared = Message("compared", count=words, shared=shared, floor=self.plan.floor, all=words == shared)
        return [compared, *cut]

    def __repr__(self) -> str:
        reading, _, table = super().__repr__().partition("\n")
        return "\n".join([reading, *map(self.writer("en").text, self.small_print()), table])
