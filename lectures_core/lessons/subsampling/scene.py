"""A text, what the threshold does to its words, and a few passes over it."""

from functools import cached_property

import numpy as np

from lectures_core.arrays import steady
from lectures_core.formulas.subsampling import subsample
from lectures_core.formulas.thinning import thin
from lectures_core.lessonkit import Role
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import Inputs, Slider, Text
from lectures_core.lessons.shared.tallies import standing

EXAMPLE = (
    "The cat sat on the mat by the door. The old dog lay on the rug by the fire. The bird sang on the roof."
)
USUAL_T = 1e-5
THRESHOLDS = (0.0, USUAL_T, 0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3)
WINDOWS = (1, 2, 3)
ROWS = 7
PASSES = 3


class SubsamplingInputs(Inputs):
    text = Text(EXAMPLE, numbered=(30, 30))
    t = Slider(0.05, THRESHOLDS)
    window = Slider(2, WINDOWS)
    seed = Slider(8, range(1, 21))


class Scene:
    """The steps follow the word `top`, than which none is more frequent."""

    def __init__(self, inputs: SubsamplingInputs) -> None:
        self.text, self.t, self.m = inputs.text, inputs.t, inputs.window
        self.words, self.tokens = self.text.vocabulary.words, self.text.tokens
        self.result = subsample(self.text.vocabulary.counts, self.t)
        rng = np.random.default_rng(inputs.seed)
        self.passes = [thin(self.text.ids, self.result.drop, rng) for _ in range(PASSES)]
        self.first = self.passes[0]
        self.rows = Axis(self.words, room=ROWS + 1, by=self.result.counts, ranked=True)
        self.top = self.rows.shown[0]
        self.word, self.count = self.words[self.top], self.result.counts[self.top]
        self.thinned, self.standing = self.result.drop > 0, standing(self.result.counts)
        self.N, self.size = len(self.tokens), len(self.words)

    def window_roles(self, centre: int, *, thinned: bool) -> dict[int, Role]:
        """The tokens of a window in their order. Those that it reaches only after dropping stand out."""
        return {
            token: "centre" if token == centre else "result" if abs(token - centre) > self.m else "context"
            for token in sorted([centre, *self.first.window(centre, self.m, thinned)])
        }

    @cached_property
    def examples(self) -> list[int]:
        """A word for each of the two highest counts among the rows, and for the lowest."""
        first_with = {self.result.counts[word]: word for word in reversed(self.rows.shown[:ROWS])}
        falling = [first_with[count] for count in sorted(first_with, reverse=True)]
        return list(dict.fromkeys([*falling[:2], falling[-1]]))

    @cached_property
    def first_draws(self) -> list[int]:
        """Occurrences of the top word, up to one whose fate differs from the first one's, within reason."""
        tokens = np.flatnonzero(self.first.words == self.top)[:4]
        differing = np.flatnonzero(self.first.kept[tokens] != self.first.kept[tokens[0]])
        return tokens[: differing[0] + 1 if len(differing) else 2].tolist()

    @cached_property
    def centre(self) -> int | None:
        """The survivor whose window gains most. A rare new neighbour counts for more than a frequent one."""
        drawn, keep = self.first, self.result.keep[self.first.words]
        had_company = np.unique(drawn.pairs(self.m, thinned=False)[:, 0])
        survivors = had_company[drawn.kept[had_company]]
        centres, contexts = drawn.pairs(self.m).T
        gains = np.bincount(centres, keep[contexts] * (abs(centres - contexts) > self.m), len(keep))
        return int(survivors[steady(keep * gains)[survivors].argmax()]) if len(survivors) else None
