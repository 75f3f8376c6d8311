"""The reader's inputs, the counting in the order of its steps, and the pairs worth comparing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from lectures_core.formulas.co_occurrence import CoOccurrence, Tally
from lectures_core.formulas.ppmi import Ppmi
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import MAMA, Choice, Inputs, Pick, Slider, Text, Toggle
from lectures_core.lessonkit.words import width
from lectures_core.lessons.shared.counts import Cell
from lectures_core.lessons.shared.words import telling_word
from lectures_core.text.windows import Direction, Window

# So many pairs get a step each, before the steps take a whole window at a time.
SLOW_PAIRS = 3
# A text up to this size is counted to its end before the reader's eyes.
MOST_TOKENS, MOST_WORDS = 24, 9
# Of a text with more words than that, only these are watched.
WATCHED_WORDS = 7
# A PPMI must be this much higher to look higher.
CLEAR_LEAD = 0.01


def room_for_three(n: int) -> int:
    """For the rows and columns of three matrices side by side."""
    return 7 if n <= 7 else 6


def second_word(inputs: "CoOccurrenceInputs") -> str:
    """The first word has no neighbour on its left, so it comes last."""
    first, *others = inputs.text.vocabulary.words
    return telling_word(inputs.text, [*others, first])


class CoOccurrenceInputs(Inputs):
    text = Text(MAMA, punctuation=True, numbered=(MOST_TOKENS, MOST_WORDS))
    window = Slider(1, range(1, 5))
    direction = Choice[Direction]("both", "left", "right")
    distance = Toggle()
    word = Pick("мыла", lambda inputs: inputs.text.vocabulary.words, fallback=second_word)


@dataclass(frozen=True)
class Counting:
    """A text and its counts. A click on a word sets the input `pick`."""

    words: Sequence[str]
    sentences: Sequence[Sequence[str]]
    counts: CoOccurrence
    by_distance: bool
    pick: str | None = None

    @cached_property
    def is_brief(self) -> bool:
        """Whether there is room for larger type."""
        is_narrow = len(self.words) <= 6 and max(map(width, self.words)) <= 6
        return is_narrow and len(self.sentences) <= 3 and max(map(len, self.sentences)) <= 4

    @cached_property
    def by_window(self) -> dict[Window, list[Tally]]:
        return {
            window: list(same) for window, same in groupby(self.counts.tallies, lambda tally: tally.window)
        }

    @cached_property
    def batches(self) -> dict[str, list[Tally]]:
        """What each step adds, by its id, for as long as the pairs stay within one view of the matrix."""
        tallies = self.counts.tallies
        batches = {f"pair-{k}": [tally] for k, tally in enumerate(tallies[:SLOW_PAIRS], 1)}
        room = MOST_WORDS if len(self.words) <= MOST_WORDS else WATCHED_WORDS
        seen = {word for tally in tallies[:SLOW_PAIRS] for word in (tally.i, tally.j)}
        for window, same in groupby(tallies[SLOW_PAIRS:], lambda tally: tally.window):
            seen |= {window.centre, *window.context}
            if len(seen) > room or len(batches) == SLOW_PAIRS + MOST_TOKENS:
                break
            batches[f"window-{window.sentence + 1}-{window.position + 1}"] = list(same)
        return batches

    @cached_property
    def steps_of_cells(self) -> dict[Cell, str]:
        return {(tally.i, tally.j): step for step, batch in self.batches.items() for tally in batch}

    def axis(self, keep: Sequence[int], by: np.ndarray | None = None) -> Axis:
        room = MOST_WORDS if len(self.words) <= MOST_WORDS else WATCHED_WORDS + 1
        return Axis(self.words, room=room, keep=keep, by=by, pick=self.pick)

    @cached_property
    def watched(self) -> Axis:
        return self.axis([word for cell in self.steps_of_cells for word in cell])


@dataclass(frozen=True)
class Contrast:
    """The pairs that met, and two of them on which the counts and PPMI disagree."""

    words: Sequence[str]
    scores: Ppmi

    @cached_property
    def pairs(self) -> list[Cell]:
        """A symmetric matrix holds each pair twice, and it is listed once."""
        X = self.scores.X
        return [(i, j) for i, j in np.argwhere(np.triu(X) if np.allclose(X, X.T) else X).tolist()]

    def of_pairs(self, table: np.ndarray) -> np.ndarray:
        """Rounded, so that the arithmetic's noise breaks no tie."""
        return table[tuple(np.transpose(self.pairs))].round(9)

    @cached_property
    def by_count(self) -> list[Cell]:
        order = np.lexsort((self.of_pairs(self.scores.pmi), -self.of_pairs(self.scores.X)))
        return [self.pairs[k] for k in order]

    @cached_property
    def by_ppmi(self) -> list[Cell]:
        order = np.lexsort((-self.of_pairs(self.scores.X), -self.of_pairs(self.scores.ppmi)))
        return [self.pairs[k] for k in order]

    @property
    def big(self) -> Cell:
        """The least telling of the biggest counts."""
        return self.by_count[0]

    @cached_property
    def small(self) -> Cell | None:
        """The smaller count that beats it by most, if one does."""
        X, ppmi = self.scores.X, self.scores.ppmi
        rival = next((at for at in self.by_ppmi if X[at] < X[self.big] - 1e-9), None)
        return rival if rival and ppmi[rival] > ppmi[self.big] + CLEAR_LEAD else None

    @property
    def cells(self) -> list[Cell]:
        return [self.big, self.small] if self.small else [self.big]

    def names(self, at: Cell) -> dict[str, str]:
        return {"centre": self.words[at[0]], "context": self.words[at[1]]}
