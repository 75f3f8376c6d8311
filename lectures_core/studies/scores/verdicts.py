"""When one score is clearly above another."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple, TypeVar

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.bootstrap import Interval, interval
from lectures_core.lessonkit.numbers import NOISE, Number, percent
from lectures_core.studies.scores.papers import Marks, Paper

# Five coins all fall alike more than one time in twenty, yet the bootstrap would call that clear.
FEWEST_DISAGREEMENTS = 6
BARS = 48

Name = TypeVar("Name", bound=Hashable)


class Redraws(NamedTuple):
    """A histogram of the gaps. `inside` marks the bars within the interval, and the `frame` holds 0."""

    middles: Floats
    counts: Ints
    inside: np.ndarray
    width: float
    frame: Interval


@dataclass(frozen=True, eq=False)
class Standing:
    """A model on one paper, over the runs that it had: one for each seed."""

    paper: Paper
    runs: Sequence[Marks]

    @property
    def scores(self) -> list[float]:
        return [run.score for run in self.runs]

    @property
    def score(self) -> float:
        return fmean(self.scores)

    @cached_property
    def rounds(self) -> Floats:
        return np.mean([run.rounds for run in self.runs], axis=0)

    @cached_property
    def interval(self) -> Interval | None:
        return interval(self.rounds) if self.paper.has_intervals else None

    def gap(self, other: "Standing") -> Interval | None:
        """Both met the same questions in each round, so a lucky draw for both cancels out."""
        return interval(self.rounds - other.rounds) if self.paper.has_intervals else None

    def redraws(self, other: "Standing") -> Redraws:
        gaps = (self.rounds - other.rounds).round(9)
        low, high = min(gaps.min(), 0), max(gaps.max(), 0)
        width = (high - low) / BARS or 0.001
        # One bar is centred on 0, so that a tie is drawn as a tie.
        places, counts = np.unique(np.rint(gaps / width), return_counts=True)
        first, last = np.rint(np.array(interval(gaps)) / width)
        frame = Interval(low - BARS / 6 * width, high + BARS / 6 * width)
        return Redraws(places * width, counts, (first <= places) & (places <= last), width, frame)

    def disagreements(self, other: "Standing") -> int | None:
        """How many analogies only one of the two solves, with some seed."""
        solved = [run.solved for run in (*self.runs, *other.runs) if run.solved is not None]
        return int(np.count_nonzero(np.any(solved, axis=0) & ~np.all(solved, axis=0))) if solved else None

    def beats(self, other: "Standing") -> bool:
        """The gap's interval lies above 0, and each of its runs is above each of the other's."""
        if min(self.scores) <= max(other.scores) + NOISE or not (gap := self.gap(other)):
            return False
        return gap.low > NOISE and (self.disagreements(other) or FEWEST_DISAGREEMENTS) >= FEWEST_DISAGREEMENTS


def unbeaten(standings: Mapping[Name, Standing]) -> list[Name]:
    """The highest, and then those that it does not beat. It is the winner only if it stands alone."""
    ranked = sorted(standings, key=lambda name: -standings[name].score)
    return [name for name in ranked if not standings[ranked[0]].beats(standings[name])]


def written_score(task: str, score: float) -> Number:
    """A share of analogies is a percentage."""
    return percent(score, 1) if task == "analogies" else Number(score)


def points(task: str, gap: float) -> Number:
    """A gap between percentages is in points."""
    return Number(100 * gap, 1) if task == "analogies" else Number(gap)
