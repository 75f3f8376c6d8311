"""A text short enough to follow by hand."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.text.tokens import is_punctuation, split_sentences
from lectures_core.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class Passage:
    """Hashable, so that what is drawn from it can be cached."""

    text: str
    sentences: tuple[tuple[str, ...], ...]
    ids: tuple[tuple[int, ...], ...]
    vocabulary: Vocabulary = field(compare=False)
    total_tokens: int

    @property
    def tokens(self) -> tuple[str, ...]:
        return tuple(token for sentence in self.sentences for token in sentence)

    @property
    def shortened(self) -> bool:
        return len(self.tokens) < self.total_tokens


def read_passage(
    text: str, *, punctuation: bool = False, max_tokens: int = 40, max_words: int = 10
) -> Passage:
    """The longest opening of the text with at most max_tokens tokens and max_words distinct words.

    Words are numbered in order of first appearance, with punctuation last.

    >>> read_passage("мама мыла раму. мыла мылом раму.", punctuation=True).vocabulary.words
    ('мама', 'мыла', 'раму', 'мылом', '.')
    """
    if len(text) > limits.LESSON_TEXT_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters, and a lesson takes {limits.LESSON_TEXT_CHARACTERS:,}. "
            "Shorten it, or train on it in the lab."
        )
    everything = split_sentences(text, punctuation=punctuation)
    if not everything:
        raise InputError("The text has no words. Type a sentence or two.")
    sentences = _opening(everything, max_tokens, max_words)
    counts = Counter(token for sentence in sentences for token in sentence)
    if (longest := max(map(len, counts))) > limits.TOKEN_CHARACTERS:
        raise InputError(
            f"One word has {longest:,} characters, and the limit is {limits.TOKEN_CHARACTERS}. "
            "Put spaces between the words."
        )
    words = tuple(sorted(counts, key=is_punctuation))
    vocabulary = Vocabulary(words, np.array([counts[word] for word in words]))
    ids = tuple(tuple(vocabulary.index[token] for token in sentence) for sentence in sentences)
    return Passage(text, sentences, ids, vocabulary, sum(map(len, everything)))


def _opening(sentences: list[list[str]], max_tokens: int, max_words: int) -> tuple[tuple[str, ...], ...]:
    kept: list[tuple[str, ...]] = []
    words: set[str] = set()
    tokens = 0
    for sentence in sentences:
        for position, token in enumerate(sentence):
            words.add(token)
            tokens += 1
            if tokens > max_tokens or len(words) > max_words:
                return (*kept, tuple(sentence[:position])) if position else tuple(kept)
        kept.append(tuple(sentence))
    return tuple(kept)
