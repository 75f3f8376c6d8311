"""The terms of a `most_similar` query, in all the forms that gensim takes."""

import math
from collections.abc import Iterable
from numbers import Real
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.errors import InputError

Term = tuple[str | Floats, float]


def weighted_terms(positive: Any, negative: Any, dim: int) -> list[Term]:
    """Each word or vector with its weight. As in gensim, a given weight keeps its sign in either list.

    >>> weighted_terms(["king", ("woman", 2)], "man", dim=3)
    [('king', 1.0), ('woman', 2.0), ('man', -1.0)]
    """
    sides = (positive, 1.0), (negative, -1.0)
    terms = [_term(item, weight, dim) for side, weight in sides for item in _items(side)]
    if not terms:
        # not shown
        raise InputError('Give at least one word or vector, as in most_similar("king").')
    return terms


def _items(side: Any) -> list[Any]:
    if side is None:
        return []
    if isinstance(side, str) or not isinstance(side, Iterable):
        return [side]
    items = list(side)
    is_one_vector = bool(items) and all(isinstance(item, Real) for item in items)
    return [items] if is_one_vector or _is_weighted(items) else items


def _is_weighted(item: Any) -> bool:
    is_pair = isinstance(item, tuple | list) and len(item) == 2
    return is_pair and isinstance(item[1], Real) and not isinstance(item[0], Real)


# not shown
def _term(item: Any, weight: float, dim: int) -> Term:
    if _is_weighted(item):
        item, weight = item[0], float(item[1])
    if not math.isfinite(weight):
        raise InputError(f"A weight must be a finite number, not {weight}.")
    if isinstance(item, str):
        return item, weight
    try:
        vector = np.asarray(item, dtype=np.float64)
    except (TypeError, ValueError):
        vector = None
    if vector is None or not vector.ndim:
        raise InputError(f"{item!r:.50} is not a word, a vector or a (word, weight) pair. Give one of those.")
    if vector.shape != (dim,):
        raise InputError(f"A vector here has {dim} numbers, but the query has shape {vector.shape}.")
    if not np.isfinite(vector).all():
        raise InputError("The query holds NaN or infinity. Every value must be a finite number.")
    return vector, weight
