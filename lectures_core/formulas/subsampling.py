"""Subsampling: each occurrence of a frequent word is dropped at random before windows are formed."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)

Rule = Literal["lecture", "word2vec"]


def printed_probability(f: Floats, t: float) -> Floats:
    """1 − √(t / f(w)), as the slide has it: negative for a word rarer than t."""
    return 1 - np.sqrt(_ratio(f, t))


def drop_probability(f: Floats, t: float) -> Floats:
    """The lecture's rule: P(w) = 1 − √(t / f(w)), clamped at 0 for words rarer than t.

    >>> drop_probability(np.array([0.04, 0.01, 0.001]), t=0.01)
    array([0.5, 0. , 0. ])
    """
    return np.maximum(0.0, printed_probability(f, t))


def word2vec_keep_probability(f: Floats, t: float) -> Floats:
    """The gentler rule in word2vec's and gensim's code: keep with √(t / f) + t / f, at most 1.

    >>> word2vec_keep_probability(np.array([0.04, 0.02]), t=0.01)
    array([0.75, 1.  ])
    """
    ratio = _ratio(f, t)
    return np.minimum(1.0, np.sqrt(ratio) + ratio)


def _ratio(f: Floats, t: float) -> Floats:
    """t / f. It is 1, so that nothing is dropped, when t = 0 turns subsampling off or a word never occurs."""
    if not math.isfinite(t) or t < 0:
        raise InputError(say("bad-threshold", t=str(t)))
    return np.divide(t, f, out=np.ones(f.shape), where=(f > 0) & (t > 0))


@dataclass(frozen=True)
class Subsampling:
    """One entry per word of the vocabulary."""

    t: float
    counts: Floats
    f: Floats
    printed: Floats
    drop: Floats
    keep: Floats
    expected: Floats  # occurrences that survive one pass, on average

    @property
    def surviving_share(self) -> float:
        return float(self.expected.sum() / self.counts.sum())


def subsample(counts: ArrayLike, t: float, rule: Rule = "lecture") -> Subsampling:
    """What a threshold t does to every word of a corpus with these counts.

    The usual t = 10⁻⁵ erases the slides' three sentences: of 12 tokens, 0.08 survive.

    >>> print(subsample([2, 3, 3, 1, 3], t=1e-5).expected.sum().round(2))
    0.08
    """
    counts = np.asarray(counts, dtype=float)
    f = counts / counts.sum()
    printed = printed_probability(f, t)
    keep = 1 - drop_probability(f, t) if rule == "lecture" else word2vec_keep_probability(f, t)
    return Subsampling(t, counts, f, printed, drop=1 - keep, keep=keep, expected=counts * keep)
