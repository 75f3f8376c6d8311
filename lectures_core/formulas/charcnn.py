"""CharCNN: a word's vector from its letters, by convolution and max pooling."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats, Ints

# A loss that has grown this many times over is on its way to infinity.
RUNAWAY = 10


@dataclass(frozen=True)
class CharCnn:
    X: Floats  # n × d: one row per letter, repeats and all
    padded: Floats  # X, with rows of zeros below it if a filter is longer than the word
    terms: tuple[Floats, ...]  # for each filter and position, each of its rows times the letter under it
    maps: tuple[Floats, ...]  # their sums: each filter's response at each position
    winners: Ints  # the position where each filter responds most
    y: Floats


def charcnn(E: Floats, filters: Sequence[Floats], letters: Sequence[int]) -> CharCnn:
    """y_i = the largest response of filter K_i (k_i × d) anywhere along the word.

    >>> E, K = np.array([[1, 0], [0, 2]]), np.array([[0, 1], [3, 0]])
    >>> word = charcnn(E, [K], letters=[0, 1, 0, 1])
    >>> word.maps[0].tolist(), word.y.tolist()
    ([0, 5, 0], [5])
    """
    X = E[list(letters)]
    n = len(X)
    padded = np.pad(X, [(0, max(0, max(map(len, filters)) - n)), (0, 0)])
    windows = {
        k: np.array([padded[t : t + k] for t in range(max(1, n - k + 1))]) for k in set(map(len, filters))
    }
    terms = tuple((windows[len(K)] * K).sum(axis=2) for K in filters)
    maps = tuple(rows.sum(axis=1) for rows in terms)
    winners = np.array([responses.argmax() for responses in maps])
    y = np.array([responses.max() for responses in maps])
    return CharCnn(X, padded, terms, maps, winners, y)


@dataclass(frozen=True)
class Imitation:
    word: CharCnn
    prediction: Floats
    loss: float
    d_y: Floats
    d_E: Floats
    d_filters: tuple[Floats, ...]
    d_W: Floats


def imitate(E: Floats, filters: Sequence[Floats], W: Floats, letters: Sequence[int], v: Floats) -> Imitation:
    """The loss ½‖W·y − v‖² of guessing a word's trained vector v from its spelling, and its gradients.

    >>> E, K = np.array([[1.0, 0], [0, 2]]), np.array([[0.0, 1], [3, 0]])
    >>> step = imitate(E, [K], W=np.array([[1.0]]), letters=[0, 1, 0, 1], v=np.array([3.0]))
    >>> step.loss, step.d_filters[0].tolist()
    (2.0, [[0.0, 4.0], [2.0, 0.0]])
    """
    word = charcnn(E, filters, letters)
    prediction = W @ word.y
    error = prediction - v
    d_y = W.T @ error

    # A maximum depends on its winner alone, so the gradient reaches only the winning n-gram.
    d_padded, d_filters = np.zeros(word.padded.shape), []
    for K, t, slope in zip(filters, word.winners, d_y, strict=True):
        d_filters.append(slope * word.padded[t : t + len(K)])
        d_padded[t : t + len(K)] += slope * K
    d_E = np.zeros(E.shape)
    np.add.at(d_E, list(letters), d_padded[: len(letters)])  # a repeated letter gets every part
    loss = float(error @ error) / 2
    return Imitation(word, prediction, loss, d_y, d_E, tuple(d_filters), np.outer(error, word.y))


@dataclass(frozen=True)
class Attempt:
    filters: Sequence[Floats]
    result: Imitation


def practise(
    E: Floats, filters: Sequence[Floats], letters: Sequence[int], v: Floats, eta: float, steps: int
) -> list[Attempt]:
    """Gradient descent on E and the filters, from step 0 on, so that y itself comes close to v.

    It stops early if the steps run away.
    """
    attempts = []
    for _ in range(steps + 1):
        result = imitate(E, filters, np.eye(len(v)), letters, v)
        attempts.append(Attempt(filters, result))
        if result.loss > RUNAWAY * attempts[0].result.loss:
            break
        E = E - eta * result.d_E
        filters = [K - eta * slope for K, slope in zip(filters, result.d_filters, strict=True)]
    return attempts


def random_letters(alphabet: Sequence[str], d: int, seed: int) -> Floats:
    """Small whole numbers to start from. A letter's vector does not depend on the rest of the alphabet."""
    rows = [np.random.default_rng([seed, ord(letter)]).integers(-2, 3, d) for letter in alphabet]
    return np.array(rows, dtype=float)


def random_filters(widths: Sequence[int], d: int, seed: int) -> list[Floats]:
    return [np.random.default_rng([seed, i, k]).integers(-1, 2, (k, d)) * 1.0 for i, k in enumerate(widths)]


def random_target(m: int, seed: int) -> Floats:
    return np.random.default_rng(seed).integers(1, 6, m) * 1.0
