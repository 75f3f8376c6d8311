"""How much of a new text a vocabulary covers, once words rarer than min-count have become OOV."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class Coverage:
    min_count: int
    known: NDArray[np.bool_]  # per word: is it in the vocabulary?
    size: int  # |V|, not counting OOV itself
    oov_count: int  # training tokens replaced by OOV: all that its vector can learn from
    covered: int  # the new text's tokens that have a vector of their own,
    too_rare: int  # that were seen fewer than min_count times,
    unseen: int  # and that were never seen

    @property
    def unknown(self) -> int:
        return self.too_rare + self.unseen

    @property
    def tokens(self) -> int:
        return self.covered + self.unknown

    @property
    def share(self) -> float:
        return self.covered / self.tokens


def coverage(training_counts: ArrayLike, new_counts: ArrayLike, min_count: int) -> Coverage:
    """Both arguments count the same words in the same order; a count may be 0.

    >>> result = coverage([5, 2, 1, 0], [6, 2, 1, 1], min_count=2)
    >>> result.size, result.covered, result.too_rare, result.unseen, result.share
    (2, 8, 1, 1, 0.8)
    """
    training, new = np.asarray(training_counts), np.asarray(new_counts)
    seen = training > 0
    known = seen & (training >= min_count)
    return Coverage(
        min_count,
        known,
        size=int(known.sum()),
        oov_count=int(training[~known].sum()),
        covered=int(new[known].sum()),
        too_rare=int(new[seen & ~known].sum()),
        unseen=int(new[~seen].sum()),
    )


def coverage_of_tokens(training_counts: Mapping[str, int], tokens: Sequence[str], min_count: int) -> Coverage:
    """The same for a new text, given as its tokens.

    >>> coverage_of_tokens({"tea": 2, "milk": 1}, ["tea", "lemon", "tea", "milk"], min_count=2).share
    0.5
    """
    words, new = dict.fromkeys([*training_counts, *tokens]), Counter(tokens)
    return coverage(
        [training_counts.get(word, 0) for word in words], [new[word] for word in words], min_count
    )
