"""Queries worked out in full, with every value that a picture of them needs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.formulas.cosine import Cosine, cosine, cosine_matrix
from lectures_core.vectors import Neighbours, Vectors, unit_length

CANDIDATES = 7


@dataclass(frozen=True, eq=False)
class WorkedAnalogy:
    words: tuple[str, str, str]  # a, b, c
    raw: Floats  # their vectors
    lengths: Floats
    x: Floats  # the vectors that enter the formula
    offset: Floats  # x_b − x_a
    target: Floats  # x_b − x_a + x_c
    ranking: Neighbours  # with a, b and c still in it
    answer: str
    x_answer: Floats
    match: Cosine  # of the target and the answer
    plane: Floats  # a, b, c, the target and the answer, on the plane through a, b and c
    off_plane: float  # how far the answer is from that plane


def work_out_analogy(
    vectors: Vectors, a: str, b: str, c: str, *, normalise: bool = True, exclude: bool = True
) -> WorkedAnalogy:
    """d = argmax_i cos(x_b − x_a + x_c, x_i).

    >>> vectors = Vectors(["man", "woman", "king", "queen"], [[1, 0], [1, 1], [3, 0], [3, 1]])
    >>> worked = work_out_analogy(vectors, "man", "king", "woman", normalise=False)
    >>> worked.answer, worked.plane.tolist()
    ('queen', [[0.0, 0.0], [2.0, 0.0], [0.0, 1.0], [2.0, 1.0], [2.0, 1.0]])
    """
    a, b, c = (vectors.find(word) for word in (a, b, c))
    best = vectors.analogy(a, b, c, 1, normalise=normalise, exclude=exclude)
    if not best:
        raise InputError("No word is left to answer with. Allow the input words, or use more vectors.")
    answer = best[0][0]
    raw = vectors.stack([a, b, c, answer]).astype(np.float64)
    x_a, x_b, x_c, x_answer = x = unit_length(raw) if normalise else raw
    target = x_b - x_a + x_c
    from_a = np.array([x_a, x_b, x_c, target, x_answer]) - x_a
    axes = _plane_of(x_b - x_a, x_c - x_a)
    plane = from_a @ axes.T
    return WorkedAnalogy(
        words=(a, b, c),
        raw=raw[:3],
        lengths=np.linalg.norm(raw[:3], axis=1),
        x=x[:3],
        offset=x_b - x_a,
        target=target,
        ranking=vectors.nearest(target, CANDIDATES),
        answer=answer,
        x_answer=x_answer,
        match=cosine(target, x_answer),
        plane=plane,
        off_plane=float(np.linalg.norm(from_a[-1] - plane[-1] @ axes)),
    )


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
    cosines = cosine_matrix(vectors.stack(words))
    return WorkedOddOne(words, cosines, (cosines.sum(axis=1) - cosines.diagonal()) / (len(words) - 1), odd)


def axis_from_pairs(vectors: Vectors, pairs: Sequence[tuple[str, str]]) -> Floats:
    """The mean direction from the first word of each pair to the second, at length 1."""
    starts, ends = (unit_length(vectors.stack(pair[side] for pair in pairs)) for side in (0, 1))
    direction = (ends - starts).sum(axis=0)
    if np.linalg.norm(direction) < 1e-6:
        raise InputError(
            "These pairs give no direction. Use different words, with every pair the same way round."
        )
    return unit_length(direction)


def along_axes(vectors: Vectors, words: Sequence[str], axes: Sequence[Floats]) -> Floats:
    """Each word's cosine with each axis."""
    return np.clip(unit_length(vectors.stack(words)) @ np.transpose(axes), -1, 1)
