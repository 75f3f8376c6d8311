"""A corpus cut in two, so that a vocabulary made from its beginning can be tried on its ending."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Ints
from lectures_core.text.corpus import Corpus


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Both sets of counts follow the order of the whole corpus's vocabulary."""

    corpus: Corpus
    cut: int  # the number of training tokens
    training_counts: Ints
    new_counts: Ints

    def counts_before_cut(self, tokens: int) -> Ints:
        """The training counts, had only the last so many training tokens been read."""
        recent = self.corpus.ids[max(0, self.cut - tokens) : self.cut]
        return np.bincount(recent, minlength=len(self.new_counts))

    @property
    def times_seen(self) -> dict[str, int]:
        """The training counts by word."""
        return dict(zip(self.corpus.vocabulary.words, self.training_counts.tolist(), strict=True))


def hold_out_ending(corpus: Corpus, share: float) -> HeldOut:
    """Keep back the last tokens, as text that is written after training would be.

    >>> parts = hold_out_ending(Corpus.from_text("tea tea milk tea lemon"), share=0.4)
    >>> parts.corpus.vocabulary.words, parts.training_counts.tolist(), parts.new_counts.tolist()
    (('tea', 'milk', 'lemon'), [2, 1, 0], [1, 0, 1])
    """
    cut = round((1 - share) * len(corpus))
    training = np.bincount(corpus.ids[:cut], minlength=len(corpus.vocabulary))
    return HeldOut(corpus, cut, training, corpus.vocabulary.counts - training)
