"""Bengio's neural language model (2003), in the notes' form: no direct links from input to output."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.descent import KEPT_DECIMALS


class Weights(NamedTuple):
    """θ, for n words, d numbers a word, N − 1 words of history and H hidden units."""

    C: Floats  # (n + 1) × d: the word vectors; the last row is for the start of a sentence
    W: Floats  # H × (N − 1)d
    b_W: Floats  # H
    U: Floats  # n × H
    b_U: Floats  # n


@dataclass(frozen=True)
class Nnlm:
    x: Floats
    a: Floats
    z: Floats
    s: Floats
    p: Floats
    cross_entropy: float
    squares: float  # ‖W‖² + ‖U‖²
    loss: float
    d_s: Floats
    d_z: Floats
    d_a: Floats
    d_x: Floats
    gradient: Weights


def nnlm(theta: Weights, history: Sequence[int], target: int, lam: float = 0.0) -> Nnlm:
    """One prediction, its loss −ln p(target | history) + R(θ), and the gradient of every weight.

    >>> C, W, U = np.array([[1.0], [0.5], [0.0]]), np.array([[1.0, -1.0]]), np.array([[2.0], [0.0]])
    >>> step = nnlm(Weights(C, W, np.zeros(1), U, np.zeros(2)), history=[0, 1], target=0)
    >>> step.p.round(3).tolist(), round(step.loss, 3), step.gradient.C.ravel().round(3).tolist()
    ([0.716, 0.284], 0.334, [-0.447, 0.447, 0.0])
    """
    C, W, b_W, U, b_U = theta
    x = C[list(history)].ravel()  # look up, and lay end to end
    a = W @ x + b_W
    z = np.tanh(a)
    s = U @ z + b_U
    log_p = s - np.logaddexp.reduce(s)  # softmax, safe from overflow
    p = np.exp(log_p)
    cross_entropy = float(-log_p[target])
    squares = float((W**2).sum() + (U**2).sum())
    loss = cross_entropy + lam / 2 * squares

    # The chain rule, from the loss back to the word vectors.
    d_s = p - (np.arange(len(p)) == target)
    d_z = U.T @ d_s
    d_a = d_z * (1 - z**2)
    d_x = W.T @ d_a
    d_C = np.zeros_like(C)
    np.add.at(d_C, list(history), d_x.reshape(len(history), -1))  # a repeated word gets both parts
    gradient = Weights(d_C, np.outer(d_a, x) + lam * W, d_a, np.outer(d_s, z) + lam * U, d_s)
    return Nnlm(x, a, z, s, p, cross_entropy, squares, loss, d_s, d_z, d_a, d_x, gradient)


def descend(theta: Weights, gradient: Weights, eta: float) -> Weights:
    """θ − η·∂J/∂θ."""
    return Weights(*(weight - eta * slope for weight, slope in zip(theta, gradient, strict=True)))


@dataclass(frozen=True)
class Pass:
    theta: Weights
    cross_entropy: float
    penalty: float
    loss: float


def fit(theta: Weights, grams: Ints, lam: float, eta: float, passes: int) -> list[Pass]:
    """Gradient descent on the mean loss of all `grams` (rows of history, then target), from pass 0 on.

    It is `nnlm` again, with a row for each n-gram.
    """
    T, histories, targets = len(grams), grams[:, :-1].ravel(), (np.arange(len(grams)), grams[:, -1])
    run = []
    for _ in range(passes + 1):
        C, W, b_W, U, b_U = theta
        x = C[histories].reshape(T, -1)
        z = np.tanh(x @ W.T + b_W)
        # The scores have a row for each token and a column for each word, so they are changed in place.
        s = z @ U.T
        s += b_U
        s -= s.max(axis=1, keepdims=True)
        right = s[targets]
        totals = np.exp(s, out=s).sum(axis=1)
        cross_entropy = float(np.mean(np.log(totals) - right))
        R = float(lam / 2 * (np.vdot(W, W) + np.vdot(U, U)))
        run.append(Pass(theta, cross_entropy, R, cross_entropy + R))

        d_s = np.multiply(s, 1 / (T * totals[:, None]), out=s)
        d_s[targets] -= 1 / T
        d_a = (d_s @ U) * (1 - z**2)
        d_C = np.zeros_like(C)
        np.add.at(d_C, histories, (d_a @ W).reshape(len(histories), -1))
        gradient = Weights(d_C, d_a.T @ x + lam * W, d_a.sum(axis=0), d_s.T @ z + lam * U, d_s.sum(axis=0))
        theta = Weights(*(each.round(KEPT_DECIMALS) for each in descend(theta, gradient, eta)))
    return run


def random_weights(rng: np.random.Generator, n: int, d: int, N: int, H: int) -> Weights:
    """Small enough to work with by hand: one decimal place, and no biases yet."""
    C, W, U = (rng.integers(-9, 10, shape) / 10 for shape in [(n + 1, d), (H, (N - 1) * d), (n, H)])
    return Weights(C, W, np.zeros(H), U, np.zeros(n))


class Operations(NamedTuple):
    lookup: int
    hidden: int
    output: int

    @property
    def shares(self) -> Floats:
        return np.array(self) / sum(self)


def operations(n: int, d: int, N: int, H: int) -> Operations:
    """Numbers copied, then multiplications per layer, for one prediction.

    >>> operations(n=10_000, d=50, N=3, H=100)
    Operations(lookup=100, hidden=10000, output=1000000)
    """
    return Operations((N - 1) * d, H * (N - 1) * d, n * H)


def operations_without_hidden(n: int, d: int, words: int, *, averaged: bool) -> Operations:
    """The same when the vectors of so many words go straight to the output, end to end or as their mean.

    >>> operations_without_hidden(n=10_000, d=50, words=4, averaged=True)
    Operations(lookup=200, hidden=0, output=500000)
    """
    return Operations(words * d, 0, n * d * (1 if averaged else words))
