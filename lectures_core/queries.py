"""Queries worked out in full, with every value that a picture of them needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.formulas.cosine import Cosine, cosine, cosine_matrix
from lectures_core.phrases import phrases, quoted
from lectures_core.vectors import Neighbours, Vectors, unit_length

say = phrases(__file__)

CANDIDATES = 7
HISTOGRAM_BINS = 40


def split_words(vectors: Vectors, typed: str) -> list[str]:
    """Words between commas or spaces. One that has a space in it stays whole if the vectors know it.

    >>> split_words(Vectors(["new york"], [[1]]), "new york, rome paris")
    ['new york', 'rome', 'paris']
    """
    return [word for item in _items(typed) for word in ([item] if item in vectors else item.split())]


def split_pairs(typed: str) -> list[tuple[str, str]]:
    """
    >>> split_pairs("man woman, king -> queen")
    [('man', 'woman'), ('king', 'queen')]
    """
    pairs = []
    for item in _items(typed):
        words = [word.strip() for word in re.split(r"->|→", item)]
        words = words if len(words) > 1 else item.split()
        if len(words) != 2:
            raise InputError(say("not-a-pair", typed=quoted(item)))
        pairs.append((words[0], words[1]))
    return pairs


def _items(typed: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;\n，、；]", typed) if item.strip()]


@dataclass(frozen=True, eq=False)
class WorkedCosine:
    words: tuple[str, str]
    cosine: Cosine
    running_sum: Floats  # of the products
    histogram: Ints  # the first word's cosines with all other words, in equal bins from −1 to 1
    median: float  # of those cosines
    closer: int  # how many of them are higher than this one


def work_out_cosine(vectors: Vectors, first: str, second: str) -> WorkedCosine:
    first, second = vectors.find(first), vectors.find(second)
    result = cosine(vectors[first], vectors[second])
    others = np.clip(vectors.unit @ unit_length(vectors[first]), -1, 1)
    if len(own := vectors.spellings.rows(first)) < len(vectors):
        others = np.delete(others, own)
    histogram, _ = np.histogram(others, HISTOGRAM_BINS, (-1, 1))
    closer = int((others > result.value + 1e-6).sum())
    running_sum = result.products.cumsum()
    return WorkedCosine((first, second), result, running_sum, histogram, float(np.median(others)), closer)


@dataclass(frozen=True, eq=False)
class WorkedAnalogy:
    words: tuple[str, str, str]  # a, b, c
    normalised: bool
    excluded: bool
    raw: Floats  # their vectors
    lengths: Floats
    x: Floats  # the vectors that enter the formula
    offset: Floats  # x_b − x_a
    target: Floats  # x_b − x_a + x_c
    ranking: Neighbours  # with a, b and c still in it, but not their other spellings if those are excluded
    answer: str
    x_answer: Floats
    match: Cosine  # of the target and the answer
    plane: Floats  # a, b, c, the target and the answer, on the plane through a, b and c
    raw_plane: Floats  # the same before normalising
    off_plane: float  # how far the answer is from that plane
    shortcut: int  # b (1) or c (2): whichever is nearer to the answer
    shortcut_ranking: Neighbours  # the neighbours of that word alone, without a, b and c


def work_out_analogy(
    vectors: Vectors, a: str, b: str, c: str, *, normalise: bool = True, exclude: bool = True
) -> WorkedAnalogy:
    """d = argmax_i cos(x_b − x_a + x_c, x_i).

    >>> vectors = Vectors(["man", "woman", "king", "queen"], [[1, 0], [1, 1], [3, 0], [3, 1]])
    >>> worked = work_out_analogy(vectors, "man", "king", "woman", normalise=False)
    >>> worked.answer, worked.plane.tolist()
    ('queen', [[0.0, 0.0], [2.0, 0.0], [0.0, 1.0], [2.0, 1.0], [2.0, 1.0]])
    """
    typed = a, b, c
    best = vectors.analogy(*typed, 1, normalise=normalise, exclude=exclude)
    if not best:
        raise InputError(say("no-answer-left"))
    a, b, c = map(vectors.find, typed)
    answer = best[0][0]
    raw = vectors.stack([a, b, c, answer]).astype(np.float64)
    x_a, x_b, x_c, x_answer = x = unit_length(raw) if normalise else raw
    target = x_b - x_a + x_c
    plane, off_plane = _flatten(*x)
    shortcut = 1 if vectors.similarity(b, answer) >= vectors.similarity(c, answer) else 2
    variants = {vectors.words[row] for word in typed if exclude for row in vectors.spellings.rows(word)}
    ranking = vectors.nearest(target, CANDIDATES + len(variants))
    return WorkedAnalogy(
        words=(a, b, c),
        normalised=normalise,
        excluded=exclude,
        raw=raw[:3],
        lengths=np.linalg.norm(raw[:3], axis=1),
        x=x[:3],
        offset=x_b - x_a,
        target=target,
        ranking=[each for each in ranking if each[0] not in variants - {a, b, c}][:CANDIDATES],
        answer=answer,
        x_answer=x_answer,
        match=cosine(target, x_answer),
        plane=plane,
        raw_plane=_flatten(*raw)[0],
        off_plane=off_plane,
        shortcut=shortcut,
        shortcut_ranking=vectors.nearest(x[shortcut], CANDIDATES, without=typed),
    )


def _flatten(a: Floats, b: Floats, c: Floats, answer: Floats) -> tuple[Floats, float]:
    from_a = np.array([a, b, c, b - a + c, answer]) - a
    axes = _plane_of(b - a, c - a)
    plane = from_a @ axes.T
    return plane, float(np.linalg.norm(from_a[-1] - plane[-1] @ axes))


def _plane_of(first: Floats, second: Floats) -> Floats:
    """Two perpendicular unit axes, the first along `first`; an axis that does not exist is zero."""
    across = unit_length(first)
    up = second - (second @ across) * across
    is_flat = np.linalg.norm(up) <= 1e-9 * np.linalg.norm(second)
    return np.array([across, 0 * up if is_flat else unit_length(up)])


@dataclass(frozen=True, eq=False)
class WorkedOddOne:
    words: tuple[str, ...]
    cosines: Floats
    means: Floats  # each word's mean cosine to the others
    odd: int


def work_out_odd_one(vectors: Vectors, typed: Sequence[str]) -> WorkedOddOne:
    words = tuple(dict.fromkeys(map(vectors.find, typed)))
    odd = words.index(vectors.doesnt_match(words))
    return WorkedOddOne(words, cosine_matrix(vectors.stack(words)), vectors.mean_cosines(words), odd)


@dataclass(frozen=True, eq=False)
class Axis:
    pairs: tuple[tuple[str, str], ...]
    direction: Floats  # at length 1
    agreement: float | None  # the mean cosine between the pairs' differences; None for a single pair

    def ends(self, vectors: Vectors, topn: int) -> tuple[Neighbours, Neighbours]:
        """The words that lie furthest back and furthest along, without those that define the axis."""
        own = [word for pair in self.pairs for word in pair]
        back = [(word, -value) for word, value in vectors.nearest(-self.direction, topn, without=own)]
        along = vectors.nearest(self.direction, topn, without=own)
        return [each for each in back if each[1] < 0], [each for each in along if each[1] > 0]


def axis_from_pairs(vectors: Vectors, typed: Sequence[tuple[str, str]]) -> Axis:
    """The mean direction from the first word of each pair to the second."""
    if not typed:
        raise InputError(say("axis-without-pairs"))
    pairs = tuple((vectors.find(start), vectors.find(end)) for start, end in typed)
    starts, ends = (unit_length(vectors.stack(pair[side] for pair in pairs)) for side in (0, 1))
    direction = (ends - starts).sum(axis=0)
    if np.linalg.norm(direction) < 1e-6:
        raise InputError(say("axis-without-direction"))
    between = cosine_matrix(ends - starts)[np.triu_indices(len(pairs), 1)]
    return Axis(pairs, unit_length(direction), float(between.mean()) if len(between) else None)


def along_axes(vectors: Vectors, words: Sequence[str], axes: Sequence[Axis]) -> Floats:
    """Each word's cosine with each axis."""
    directions = np.array([axis.direction for axis in axes])
    return np.clip(unit_length(vectors.stack(words)) @ directions.T, -1, 1)
