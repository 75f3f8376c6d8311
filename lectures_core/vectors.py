"""Words with their vectors, and the questions that can be asked of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.formulas.multiple_choice import odd_one
from lectures_core.limits import TOKEN_CHARACTERS
from lectures_core.phrases import in_quotes, joined, phrases
from lectures_core.spellings import Spellings, lower
from lectures_core.terms import weighted_terms

say = phrases(__file__)

Neighbours = list[tuple[str, float]]


def unit_length(rows: Floats) -> Floats:
    """x / ‖x‖ for a vector, or for each row of a matrix. A zero vector has no direction and stays zero.

    >>> unit_length(np.array([[3.0, 4.0], [0.0, 0.0]])).tolist()
    [[0.6, 0.8], [0.0, 0.0]]
    """
    lengths = np.sqrt(np.einsum("...i,...i", rows, rows, dtype=np.float64))[..., None]
    return np.divide(rows, lengths, out=np.zeros_like(rows), where=lengths > 0)


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Vectors:
    """An unchangeable table with one row per word, most frequent words first.

    A word is found under its other spellings too (see spellings.py). `unknown` supplies the vector of a
    word that has no row, as fastText can, or raises InputError.

    >>> words = ["man", "woman", "king", "queen"]
    >>> vectors = Vectors(words, [[1, 0, 0], [1, 0.2, 0], [1, 0, 1], [0.6, 0.6, 1]])
    >>> round(vectors.similarity("King", "queen"), 3)
    0.863
    >>> vectors.analogy("man", "king", "woman")[0][0]
    'queen'
    >>> vectors.analogy("man", "king", "woman", normalise=False, exclude=False)[0][0]
    'king'
    """

    words: tuple[str, ...]
    matrix: Floats
    counts: Ints | None
    unknown: Callable[[str], Floats] | None

    def __init__(
        self,
        words: Iterable[str],
        matrix: ArrayLike,
        *,
        counts: ArrayLike | None = None,
        unknown: Callable[[str], Floats] | None = None,
    ) -> None:
        words = tuple(words)
        rows = _read_only(np.array(matrix, dtype=np.float32, order="C"))
        if rows.ndim != 2 or len(rows) != len(words) or not rows.size:
            # not shown
            raise InputError(f"{len(words)} words need one row each, but the matrix has shape {rows.shape}.")
        if not np.isfinite(rows).all():
            raise InputError(say("not-finite"))
        if len(set(words)) < len(words):
            # not shown
            raise InputError("A word is listed twice. Every word must have exactly one row.")
        if counts is not None:
            counts = _read_only(np.array(counts, dtype=np.int64))
            if counts.shape != (len(words),):
                # not shown
                raise InputError(f"{len(words)} words need one count each.")
        vars(self).update(words=words, matrix=rows, counts=counts, unknown=unknown)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __repr__(self) -> str:
        return f"<Vectors: {len(self):,} words, {self.dim} dimensions>"

    def __contains__(self, word: str) -> bool:
        """Whether the word has a row of its own."""
        return self.row(word) is not None

    def __getitem__(self, word: str | list[str]) -> Floats:
        if isinstance(word, list):
            return self.stack(word)
        if not isinstance(word, str):
            # not shown
            raise InputError(f"{word!r:.50} is not a word. Give a string or a list of them, or index matrix.")
        if (row := self.row(word)) is not None:
            return self.matrix[row]
        if not word.strip():
            raise InputError(say("no-word"))
        if len(word) > TOKEN_CHARACTERS:
            raise InputError(say("word-too-long", most=TOKEN_CHARACTERS))
        if self.unknown is not None:
            return np.asarray(self.unknown(lower(word)), dtype=np.float32)
        close = joined([in_quotes(other) for other in self.spellings.close(word, 3)], "comma")
        raise InputError(say("misspelt-word" if close else "unknown-word", word=word.strip(), close=close))

    @property
    def dim(self) -> int:
        return self.matrix.shape[1]

    @cached_property
    def unit(self) -> Floats:
        """The rows at length 1, so that a dot product is a cosine."""
        return _read_only(unit_length(self.matrix))

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self.words)

    def row(self, typed: str) -> int | None:
        """The row of the exact spelling if there is one, or else of the likeliest other spelling."""
        return self.index[typed] if typed in self.index else next(iter(self.spellings.rows(typed)), None)

    def find(self, typed: str) -> str:
        """The word as these vectors spell it. If it has no vector, InputError offers close spellings."""
        if (row := self.row(typed)) is not None:
            return self.words[row]
        self[typed]
        return lower(typed)

    def head(self, words: int) -> "Vectors":
        """Only the first words."""
        if words >= len(self):
            return self
        counts = None if self.counts is None else self.counts[:words]
        return Vectors(self.words[:words], self.matrix[:words], counts=counts, unknown=self.unknown)

    def stack(self, words: Iterable[str]) -> Floats:
        """The vectors of these words, as the rows of a matrix."""
        return np.array([self[word] for word in words], dtype=np.float32).reshape(-1, self.dim)

    def similarity(self, first: str, second: str) -> float:
        """The cosine of two words; 0 if either vector is zero."""
        return float(np.clip(unit_length(self[first]) @ unit_length(self[second]), -1, 1))

    def _cosines(self, vector: ArrayLike) -> Floats:
        direction = unit_length(np.asarray(vector, dtype=np.float64)).astype(np.float32)
        return np.clip(self.unit @ direction, -1, 1)

    def nearest(self, vector: ArrayLike, topn: int = 10, *, without: Iterable[str] = ()) -> Neighbours:
        """The words with the highest cosine to a vector, best first, but no spelling of those `without`."""
        cosines = self._cosines(vector)
        banned = list({row for word in without for row in self.spellings.rows(word)})
        cosines[banned] = -np.inf
        topn = min(topn, len(self) - len(banned))
        if topn < 1:
            return []
        contenders = np.flatnonzero(cosines >= np.partition(cosines, -topn)[-topn])
        best = contenders[np.argsort(-cosines[contenders], kind="stable")[:topn]]
        return [(self.words[row], float(cosines[row])) for row in best]

    @overload
    def most_similar(
        self,
        positive: Any = ...,
        negative: Any = ...,
        topn: int = ...,
        restrict_vocab: int | None = ...,
        *,
        word: str | None = ...,
    ) -> Neighbours: ...
    @overload
    def most_similar(
        self, positive: Any = ..., negative: Any = ..., *, topn: None, restrict_vocab: int | None = ...
    ) -> Floats: ...
    def most_similar(  # not shown: its errors are for callers in Python.
        self,
        positive: Any = None,
        negative: Any = None,
        topn: int | None = 10,
        restrict_vocab: int | None = None,
        *,
        word: str | None = None,
    ) -> Neighbours | Floats:
        """The words nearest to the sum of `positive` less that of `negative`, as in gensim.

        Each is a word, a vector, or a list of these or of (word, weight) pairs. Words count at length 1 and
        are never among the answers. Only the first `restrict_vocab` words may answer. `topn=None` gives
        every word's cosine. `most_similar("king", 5)` asks for five.
        """
        if isinstance(negative, Integral):
            negative, topn = None, int(negative)
        if word is not None and positive is not None:
            raise InputError("Give either word or positive, not both.")
        if not isinstance(topn, Integral | None):
            raise InputError(f"topn must be a whole number, not {topn!r}.")
        if restrict_vocab is not None and not (isinstance(restrict_vocab, Integral) and restrict_vocab > 0):
            raise InputError(f"restrict_vocab must be a number of words, not {restrict_vocab!r}.")
        terms = weighted_terms(positive if word is None else word, negative, self.dim)
        asked = [term for term, _ in terms if isinstance(term, str)]
        rows = [unit_length(self[term].astype(float)) if isinstance(term, str) else term for term, _ in terms]
        query = np.array([weight for _, weight in terms]) @ np.array(rows)
        among = self.head(restrict_vocab or len(self))
        return among._cosines(query) if topn is None else among.nearest(query, topn, without=asked)

    def analogy(
        self, a: str, b: str, c: str, topn: int = 10, *, normalise: bool = True, exclude: bool = True
    ) -> Neighbours:
        """a is to b as c is to what? The words nearest to x_b − x_a + x_c.

        Like the usual tools, this first scales the three vectors to length 1 and never answers a, b or c.
        Turn both off for the lecture's formula to the letter.
        """
        rows = self.stack([a, b, c]).astype(np.float64)
        x_a, x_b, x_c = unit_length(rows) if normalise else rows
        return self.nearest(x_b - x_a + x_c, topn, without=[a, b, c] if exclude else [])

    def mean_cosines(self, words: Sequence[str]) -> Floats:
        """Each word's mean cosine to the others."""
        return odd_one(self.stack(words)).scores

    def doesnt_match(self, words: Sequence[str]) -> str:
        """The odd one out: the word with the lowest mean cosine to the others."""
        if len(words) < 3:
            raise InputError(say("odd-one-too-few"))
        return words[int(self.mean_cosines(words).argmin())]


# not shown
def require_vectors(given: object) -> None:
    if not isinstance(given, Vectors):
        raise InputError(
            f"This needs Vectors, not {type(given).__name__}. "
            "Get them from train(corpus), fit(corpus).vectors, load_vectors(path) or Vectors(words, matrix)."
        )


def _read_only(array: np.ndarray) -> np.ndarray:
    array.flags.writeable = False
    return array
