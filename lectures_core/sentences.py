"""What the public functions take as a corpus: a Corpus, or lists of tokens as gensim has them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike

import numpy as np

from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus

Sentences = Iterable[Iterable[str]]

# not shown
_WANTED = 'Give lists of tokens, such as [["green", "tea"], ["black", "tea"]]'


# not shown
def as_corpus(given: Corpus | Sentences | None, *, whole_sentences: bool = False) -> Corpus:
    """Lists are read once, so a generator will do. A Corpus cuts very long sentences, unless told not to."""
    if isinstance(given, Corpus):
        return given
    if isinstance(given, str | bytes | PathLike) or not isinstance(given, Iterable):
        raise InputError(
            f"A corpus cannot be of type {type(given).__name__}. {_WANTED}, "
            "or Corpus.from_text(text), or Corpus.from_file(path)."
        )
    lengths = [0]

    def checked() -> Iterator[list[str]]:
        for number, sentence in enumerate(given, 1):
            tokens = _tokens(sentence, number)
            lengths.append(len(tokens))
            yield tokens

    corpus = Corpus.from_sentences(checked())
    return replace(corpus, starts=np.unique(np.cumsum(lengths))) if whole_sentences else corpus


# not shown
def _tokens(sentence: Iterable[str], number: int) -> list[str]:
    if isinstance(sentence, str | bytes) or not isinstance(sentence, Iterable):
        raise InputError(
            f"Sentence {number:,} is {sentence!r:.50}, not a list of tokens. {_WANTED}, "
            'or let Corpus.from_text("\\n".join(sentences)) split them.'
        )
    tokens = list(sentence)
    if set(map(type, tokens)) <= {str}:
        return tokens
    for token in tokens:
        if not isinstance(token, str):
            raise InputError(f"Sentence {number:,} holds {token!r:.50}. Every token must be a string.")
    return list(map(str, tokens))  # NumPy's strings become plain ones.
