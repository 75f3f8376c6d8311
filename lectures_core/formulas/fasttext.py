"""fastText: skip-gram in which the centre word is its own vector plus those of its character n-grams."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.formulas.negative_sampling import NegativeSampling, negative_sampling
from lectures_core.formulas.softmax import FullSoftmax, full_softmax
from lectures_core.phrases import phrases

say = phrases(__file__)


@dataclass(frozen=True)
class Composition:
    parts: Floats  # v_c if the word has one, then z_g for each g in Γ(w), repeats included
    running: Floats  # the sum so far, after each part
    h: Floats


def compose(V: Floats, Z: Floats, c: int | None, grams: Sequence[int], mean: bool = False) -> Composition:
    """h = v_c + Σ z_g. A word outside the vocabulary (c is None) is its n-grams alone.

    The lecture takes the sum. fastText's code takes the mean, which points the same way.

    >>> V, Z = np.array([[1.0, 0.0]]), np.array([[0.0, 1.0], [2.0, 2.0]])
    >>> compose(V, Z, c=0, grams=[0, 1, 0]).h.tolist(), compose(V, Z, c=None, grams=[1]).h.tolist()
    ([3.0, 4.0], [2.0, 2.0])
    """
    if c is None and len(grams) == 0:
        raise InputError(say("no-known-n-grams"))
    parts = np.concatenate([V[[] if c is None else [c]], Z[list(grams)]])
    running = parts.cumsum(axis=0) / (len(parts) if mean else 1)
    return Composition(parts, running, h=running[-1])


@dataclass(frozen=True)
class FastText:
    centre: Composition
    terms: Floats  # u_oᵀv_c, then each u_oᵀz_g
    score: float
    output: FullSoftmax | NegativeSampling
    loss: float
    grad_V: Floats
    grad_Z: Floats
    grad_U: Floats


def fasttext(
    V: Floats,
    Z: Floats,
    U: Floats,
    c: int,
    grams: Sequence[int],
    o: int,
    negatives: Sequence[int] | None = None,
    mean: bool = False,
) -> FastText:
    """The loss of one pair with s(o, c) = u_oᵀv_c + Σ u_oᵀz_g: full softmax, unless negatives are given.

    Every part gets the same gradient, and an n-gram that occurs twice gets it twice:

    >>> V, Z, U = np.array([[1.0, 0.0]]), np.array([[0.0, 1.0], [1.0, 0.0]]), np.eye(2)
    >>> step = fasttext(V, Z, U, c=0, grams=[0, 1, 0], o=0)
    >>> step.terms.tolist(), step.score, step.grad_Z.tolist()
    ([1.0, 0.0, 1.0, 0.0], 2.0, [[-1.0, 1.0], [-0.5, 0.5]])
    """
    centre = compose(V, Z, c, grams, mean)
    share = 1 / len(centre.parts) if mean else 1.0
    terms = share * centre.parts @ U[o]

    # From here on it is word2vec, with h in the place of v_c.
    h = centre.h
    output = full_softmax(h, U, o) if negatives is None else negative_sampling(h, U, o, negatives)

    grad_V, grad_Z = np.zeros_like(V), np.zeros_like(Z)
    grad_V[c] = share * output.grad_v
    np.add.at(grad_Z, list(grams), share * output.grad_v)
    return FastText(centre, terms, float(terms.sum()), output, output.loss, grad_V, grad_Z, output.grad_U)
