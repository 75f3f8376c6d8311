"""A text, what the threshold does to its words, and a few passes over it."""

import numpy as np

from lectures_core.formulas.subsampling import subsample
from lectures_core.formulas.thinning import thin
from lectures_core.text.passage import Passage
from pages.ui.draw.tokens import flow_within
from pages.ui.markup import Tex

HEIGHT = 330
WIDTH = 490
ROWS = 7
PASSES = 3


class Scene:
    def __init__(self, passage: Passage, t: float, m: int, seed: int) -> None:
        self.t, self.m = t, m
        self.words, self.tokens = passage.vocabulary.words, passage.tokens
        self.result = subsample(passage.vocabulary.counts, t)
        rng = np.random.default_rng(seed)
        self.passes = [thin(passage.ids, self.result.drop, rng) for _ in range(PASSES)]
        # The words that get a row in the charts, most frequent first.
        self.rows: list[int] = np.argsort(-self.result.counts, kind="stable")[:ROWS].tolist()
        self.top = self.rows[0]
        laid = flow_within(passage.sentences, 6, 44, WIDTH - 12, 180, leading=14)
        self.chips = [chip for sentence in laid for chip in sentence]


def threshold(t: float) -> Tex:
    """t as the lecture writes it: tiny values as a power of ten."""
    if 0 < t < 1e-4:
        return Tex(f"10^{{{np.log10(t):.0f}}}")
    return Tex(f"{t:g}")


def small(value: float) -> Tex:
    """A share with up to four decimals, and no trailing zeros."""
    return Tex(f"{round(value, 4):g}")
