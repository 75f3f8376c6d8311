"""The text that a lesson computes on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.tokens import is_punctuation, split_sentences
from lectures_core.text.vocabulary import Vocabulary

say = phrases(__file__)

Sentences = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Passage:
    """Hashable, so that what is computed from it can be cached."""

    text: str
    sentences: Sentences
    ids: tuple[tuple[int, ...], ...] = field(compare=False)
    vocabulary: Vocabulary = field(compare=False)
    total_tokens: int

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        return tuple(token for sentence in self.sentences for token in sentence)

    @property
    def shortened(self) -> bool:
        return len(self.tokens) < self.total_tokens


def read_passage(text: str, *, punctuation: bool = False) -> Passage:
    """The whole text or, past a lesson's limits, as many whole sentences as come within them.

    Words are numbered in order of first appearance, with punctuation last.

    >>> read_passage("мама мыла раму. мыла мылом раму.", punctuation=True).vocabulary.words
    ('мама', 'мыла', 'раму', 'мылом', '.')
    """
    if len(text) > limits.LESSON_TEXT_CHARACTERS:
        raise InputError(say("passage-too-long", characters=len(text), most=limits.LESSON_TEXT_CHARACTERS))
    everything = split_sentences(text, punctuation=punctuation)
    if not everything:
        raise InputError(say("passage-empty"))
    sentences = _opening(everything, limits.LESSON_TOKENS, limits.LESSON_WORDS)
    # Only a first sentence that is too long by itself is cut short.
    if len(sentences) > 1 and len(sentences[-1]) < len(everything[len(sentences) - 1]):
        sentences = sentences[:-1]
    if (longest := max(len(token) for sentence in sentences for token in sentence)) > limits.TOKEN_CHARACTERS:
        raise InputError(say("passage-word-too-long", characters=longest, most=limits.TOKEN_CHARACTERS))
    return _numbered(text, sentences, sum(map(len, everything)))


def first_words(passage: Passage, max_tokens: int, max_words: int) -> Passage:
    """The longest opening with at most so many tokens and so many different words."""
    return _numbered(passage.text, _opening(passage.sentences, max_tokens, max_words), passage.total_tokens)


def _numbered(text: str, sentences: Sentences, total_tokens: int) -> Passage:
    counts = Counter(token for sentence in sentences for token in sentence)
    words = tuple(sorted(counts, key=is_punctuation))
    vocabulary = Vocabulary(words, np.array([counts[word] for word in words]))
    ids = tuple(tuple(vocabulary.index[token] for token in sentence) for sentence in sentences)
    return Passage(text, sentences, ids, vocabulary, total_tokens)


def _opening(sentences: Sequence[Sequence[str]], max_tokens: int, max_words: int) -> Sentences:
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
