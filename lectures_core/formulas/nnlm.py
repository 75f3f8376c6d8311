"""Bengio's neural language model (2003), in the notes' form: no direct links from input to output."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats


class Weights(NamedTuple):
    """θ, for n words, d numbers a word, N − 1 words of history and h hidden units."""

    C: Floats  # (n + 1) × d: the word vectors; the last row is for the start of a sentence
    H: Floats  # h × (N − 1)d
    b_H: Floats  # h
    U: Floats  # n × h
    b_U: Floats  # n


@dataclass(frozen=True)
class Nnlm:
    x: Floats
    a: Floats
    z: Floats
    s: Floats
    p: Floats
    cross_entropy: float
    R: float
    loss: float
    d_s: Floats
    d_a: Floats
    d_x: Floats
    gradient: Weights


def nnlm(theta: Weights, history: Sequence[int], target: int, lam: float = 0.0) -> Nnlm:
    """One prediction, its loss −ln p(target | history) + R(θ), and the gradient of every weight.

    >>> C, H, U = np.array([[1.0], [0.5], [0.0]]), np.array([[1.0, -1.0]]), np.array([[2.0], [0.0]])
    >>> step = nnlm(Weights(C, H, np.zeros(1), U, np.zeros(2)), history=[0, 1], target=0)
    >>> step.p.round(3).tolist(), round(step.loss, 3), step.gradient.C.ravel().round(3).tolist()
    ([0.716, 0.284], 0.334, [-0.447, 0.447, 0.0])
    """
    C, H, b_H, U, b_U = theta
    x = C[list(history)].ravel()  # look up, and lay end to end
    a = H @ x + b_H
    z = np.tanh(a)
    s = U @ z + b_U
    log_p = s - np.logaddexp.reduce(s)  # softmax, safe from overflow
    p = np.exp(log_p)
    cross_entropy = float(-log_p[target])
    R = lam / 2 * float((H**2).sum() + (U**2).sum())

    # The chain rule, from the loss back to the word vectors.
    d_s = p - (np.arange(len(p)) == target)
    d_a = (U.T @ d_s) * (1 - z**2)
    d_x = H.T @ d_a
    d_C = np.zeros_like(C)
    np.add.at(d_C, list(history), d_x.reshape(len(history), -1))  # a repeated word gets both parts
    gradient = Weights(d_C, np.outer(d_a, x) + lam * H, d_a, np.outer(d_s, z) + lam * U, d_s)
    return Nnlm(x, a, z, s, p, cross_entropy, R, cross_entropy + R, d_s, d_a, d_x, gradient)


def descend(theta: Weights, gradient: Weights, eta: float) -> Weights:
    """θ − η·∂L/∂θ."""
    return Weights(*(weight - eta * slope for weight, slope in zip(theta, gradient, strict=True)))


def random_weights(rng: np.random.Generator, n: int, d: int, N: int, h: int) -> Weights:
    """Small enough to work with by hand: one decimal place, and no biases yet."""
    C, H, U = (rng.integers(-9, 10, shape) / 10 for shape in [(n + 1, d), (h, (N - 1) * d), (n, h)])
    return Weights(C, H, np.zeros(h), U, np.zeros(n))


class Operations(NamedTuple):
    lookup: int
    hidden: int
    output: int


def operations(n: int, d: int, N: int, h: int) -> Operations:
    """Numbers copied, then multiplications per layer, for one prediction.

    >>> operations(n=10_000, d=50, N=3, h=100)
    Operations(lookup=100, hidden=10000, output=1000000)
    """
    return Operations((N - 1) * d, h * (N - 1) * d, n * h)
