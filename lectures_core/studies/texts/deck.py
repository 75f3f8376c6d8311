"""The sentences of two texts in one pile, from which corpora are dealt."""

import numpy as np

from lectures_core.arrays import Ints
from lectures_core.phrases import phrases
from lectures_core.studies.running import Slices
from lectures_core.text.corpus import Corpus
from lectures_core.text.vocabulary import Vocabulary

# The longer text is cut to this many times the shorter, so that one set of settings suits both.
MOST_UNEVEN = 2
TOKENS_PER_SLICE = 500_000

say = phrases(__file__)


class Deck:
    """`texts` and `shuffled` are two hands of sentence numbers each.

    The shuffled hands are as long as the texts, but hold the sentences of both at random: whatever differs
    between them is chance. Every hand is in random order, or order alone would set the real texts apart.
    """

    def __init__(self, first: Corpus, second: Corpus, seed: int) -> None:
        index = dict(first.vocabulary.index)
        numbers = np.array([index.setdefault(word, len(index)) for word in second.vocabulary.words], np.int32)
        self._words, self._ids = list(index), np.concatenate([first.ids, numbers[second.ids]])
        self._starts = np.concatenate([first.starts[:-1], second.starts + len(first)])
        self._lengths = np.diff(self._starts)

        random, most = np.random.default_rng(seed), MOST_UNEVEN * min(len(first), len(second))
        whole = np.split(np.arange(len(self._lengths)), [len(first.starts) - 1])
        self.texts = [self._opening(random.permutation(hand), most) for hand in whole]
        pile = random.permutation(np.concatenate(self.texts))
        self.shuffled = np.split(pile, [len(self._opening(pile, self._lengths[self.texts[0]].sum()))])

    def _opening(self, hand: Ints, tokens: int) -> Ints:
        """The whole sentences within so many tokens, and at least one."""
        return hand[: max(1, np.count_nonzero(self._lengths[hand].cumsum() <= tokens))]

    def deal(self, hand: Ints) -> Slices[Corpus]:
        """These sentences as a corpus, counted afresh."""
        starts = np.concatenate([[0], self._lengths[hand].cumsum()])
        pieces, counts = [], np.zeros(len(self._words), np.int64)
        for some in np.array_split(hand, 1 + starts[-1] // TOKENS_PER_SLICE):
            yield say("stage.dealing"), 0
            lengths = self._lengths[some]
            shifts = np.repeat(self._starts[some + 1] - lengths.cumsum(), lengths)
            pieces.append(self._ids[shifts + np.arange(len(shifts))])
            counts += np.bincount(pieces[-1], minlength=len(counts))
        order = np.argsort(-counts, kind="stable")
        numbers, order = np.argsort(order).astype(np.int32), order[: np.count_nonzero(counts)]
        vocabulary = Vocabulary(tuple(self._words[number] for number in order.tolist()), counts[order])
        for piece in pieces:
            yield say("stage.dealing"), 0
            piece[:] = numbers[piece]
        return Corpus(vocabulary, np.concatenate(pieces), starts)
