"""A text as a collection of documents."""

from functools import lru_cache
from itertools import count, islice

from lectures_core.text.hyphenation import join_broken_words
from lectures_core.text.passage import Passage, Sentences
from lectures_core.text.tokens import split_sentences

Documents = tuple[Sentences, ...]


@lru_cache(maxsize=16)
def read_documents(passage: Passage) -> Documents:
    """A document per line, or per sentence if there is one line.

    >>> from lectures_core.text.passage import read_passage
    >>> read_documents(read_passage("Tea. Add milk.\\nCoffee."))
    ((('tea',), ('add', 'milk')), (('coffee',),))
    """
    lines = join_broken_words(passage.text).splitlines()
    sizes = [size for line in lines if (size := len(split_sentences(line)))]
    if len(sizes) == 1:
        return tuple((sentence,) for sentence in passage.sentences)
    sentences = iter(passage.sentences)
    return tuple(document for size in sizes if (document := tuple(islice(sentences, size))))


def equal_openings(documents: Documents, max_tokens: int, max_words: int) -> Documents:
    """The longest openings of one length that have, in all, at most so many tokens and different words.

    >>> equal_openings(((("a", "b", "c"),), (("d", "e", "f"),)), max_tokens=9, max_words=4)
    ((('a', 'b'),), (('d', 'e'),))
    """
    kept: Documents = ()
    for length in count(1):
        longer = tuple(_opening(document, length) for document in documents)
        tokens = [token for document in longer for sentence in document for token in sentence]
        if longer == kept or len(tokens) > max_tokens or len(set(tokens)) > max_words:
            break
        kept = longer
    return kept


def _opening(sentences: Sentences, length: int) -> Sentences:
    kept = []
    for sentence in sentences:
        if length <= 0:
            break
        kept.append(sentence[:length])
        length -= len(sentence)
    return tuple(kept)
