"""Signs that answers are being marked against sheets that the students were not given."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.guide.homework.marks import Script
from lectures_core.guide.homework.words import title
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.answers import tolerance
from lectures_core.lessonkit.exercises import Exercise

# One answer fits some sheet or other by chance. It counts only this near, where a changed roster puts it.
NEARBY_SHEETS = 2
# Fewer answers than this cannot be told from a bad day.
TELLING_ANSWERS = 6
# As logarithms of odds: what it takes to believe in a shift, and the cost of an answer that fits neither.
CONVINCING, MISS = 3.0, 0.4


class Fits:
    """For each answer, the sheets on which it would be right."""

    def __init__(self, scripts: Sequence[Script], problems: Mapping[str, Sequence[Exercise]]) -> None:
        self.scripts, self.routes = scripts, list(problems)
        right = np.array([[drawn.answer for drawn in problems[route]] for route in problems])
        typed = np.array([[each.marks[route].value for route in problems] for each in scripts], dtype=float)
        typed = typed.reshape(len(scripts), len(problems))
        self.given = ~np.isnan(typed)
        self.fits = np.abs(typed[:, :, None] - right) <= np.vectorize(tolerance)(right)
        self.own = np.array([each.sheet - 1 for each in scripts], dtype=int)
        self.hits = self.fits[np.arange(len(scripts)), :, self.own]
        slipped = [[each.marks[route].outcome == "slip" for route in problems] for each in scripts]
        self.explained = self.hits | np.array(slipped, dtype=bool).reshape(typed.shape)

    def other_sheet(self, at: int) -> int | None:
        """The sheet that most of a student's answers fit, if it explains them better than their own."""
        rights = self.fits[at].sum(axis=0)
        distance = np.abs(np.arange(len(rights)) - self.own[at])
        best = int(np.lexsort((distance, -rights))[0])
        is_better = rights[best] > max(self.explained[at].sum(), self.given[at].sum() / 2)
        return best + 1 if is_better and (rights[best] > 1 or distance[best] <= NEARBY_SHEETS) else None

    def is_shifted(self, chosen: np.ndarray) -> bool:
        """Whether a run of students fits the sheets a few places on, as after a name is added or removed.

        A fit is worth more the fewer sheets it has. On one's own sheet, it counts against a shift.
        """
        sheets, everyone = self.fits.shape[2], np.arange(len(self.scripts))
        worth = np.log(sheets / np.maximum(self.fits.sum(axis=2), 1))
        for shift in range(-NEARBY_SHEETS, NEARBY_SHEETS + 1):
            moved = self.fits[everyone, :, np.clip(self.own + shift, 0, sheets - 1)]
            gains = np.select([moved & self.hits, self.hits, moved], [0, -worth, worth], -MISS)
            total = np.cumsum([0, *(gains * chosen).sum(axis=1)])
            if (total - np.minimum.accumulate(total)).max() > CONVINCING + np.log(sheets):
                return True
        return False

    def is_luck(self, chosen: np.ndarray) -> bool:
        """These answers are right no more often than on a stranger's sheet, and few are known slips."""
        chosen = chosen & self.given
        on_others = (self.fits.sum(axis=2) - self.hits) / max(self.fits.shape[2] - 1, 1)
        chance = on_others[chosen].sum()
        is_rare = self.hits[chosen].sum() <= min(chance + 3 * np.sqrt(chance) + 1, chosen.sum() / 3)
        return bool(chosen.any() and is_rare and self.explained[chosen].mean() < 0.5)


@dataclass(frozen=True)
class Doubt:
    """A grave one holds the scores back until the instructor asks for them all the same."""

    message: Message
    is_grave: bool


def doubts(fits: Fits, unnamed_columns: Container[str], language: str) -> Iterator[Doubt]:
    """Under a valid code and a heading that names the lesson, wrong answers may be just that."""
    unsure = np.array([not each.is_sure for each in fits.scripts], dtype=bool)[:, None] & fits.given
    senders = np.flatnonzero(unsure.any(axis=1)).tolist()
    strays = sum(bool(fits.other_sheet(at)) for at in senders)
    if fits.is_luck(unsure) and 2 * strays <= len(senders):
        yield Doubt(Message("doubt.luck"), unsure.sum() >= TELLING_ANSWERS)
    elif (is_shifted := fits.is_shifted(unsure)) or strays > 1 or fits.is_luck(unsure):
        yield Doubt(Message("doubt.order"), is_shifted or (strays > 2 and 4 * strays >= len(senders)))
    if fits.is_luck(unsure):
        return
    for at, route in enumerate(fits.routes):
        column = fits.given & (np.arange(len(fits.routes)) == at)
        if 2 * column.sum() >= TELLING_ANSWERS and fits.is_luck(column):
            is_grave = route in unnamed_columns and column.sum() >= TELLING_ANSWERS
            yield Doubt(Message("doubt.column", title=title(route, language)), is_grave)
