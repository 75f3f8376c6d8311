"""A few documents, short enough to follow by hand."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from lectures_core.errors import InputError
from lectures_core.text.tokens import split_sentences

Sentences = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Collection:
    documents: tuple[Sentences, ...]
    kept_tokens: int
    total_tokens: int


@lru_cache(maxsize=16)
def read_documents(
    text: str, max_documents: int = 4, max_tokens: int = 32, max_words: int = 12
) -> Collection:
    """A document per line, or per sentence if there is one line. Long ones are cut to equal openings.

    >>> read_documents("Tea. Add milk.\\nCoffee.").documents
    ((('tea',), ('add', 'milk')), (('coffee',),))
    >>> read_documents("a b c. d e f.", max_words=4).documents
    ((('a', 'b'),), (('d', 'e'),))
    """
    everything = [sentences for line in text.splitlines() if (sentences := split_sentences(line))]
    if len(everything) == 1:
        everything = [[sentence] for sentence in everything[0]]
    if len(everything) < 2:
        raise InputError(
            "TF-IDF compares documents, so it needs at least two. Put each on a line of its own."
        )

    def openings(length: int) -> tuple[Sentences, ...]:
        return tuple(_opening(document, length) for document in everything[:max_documents])

    kept = openings(1)
    for length in count(2):
        longer = openings(length)
        tokens = _tokens(longer)
        if longer == kept or len(tokens) > max_tokens or len(set(tokens)) > max_words:
            break
        kept = longer
    total = sum(len(sentence) for document in everything for sentence in document)
    return Collection(kept, len(_tokens(kept)), total)


def _tokens(documents: tuple[Sentences, ...]) -> list[str]:
    return [token for document in documents for sentence in document for token in sentence]


def _opening(sentences: list[list[str]], length: int) -> Sentences:
    kept = []
    for sentence in sentences:
        if length <= 0:
            break
        kept.append(tuple(sentence[:length]))
        length -= len(sentence)
    return tuple(kept)
