"""Gradient descent on two small matrices, keeping every state so that a lesson can rewind."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

import numpy as np

from lectures_core.arrays import Floats

Example = TypeVar("Example")

# Toy weights start near 1. Past this size they are running away, and would soon overflow.
RUNAWAY = 30.0
# Large steps magnify the last bits, which differ between computers. So a long run drops them as it goes.
KEPT_DECIMALS = 9


@dataclass(frozen=True)
class Weights:
    V: Floats
    U: Floats


class Gradients(Protocol):
    @property
    def grad_V(self) -> Floats: ...
    @property
    def grad_U(self) -> Floats: ...


def starting_weights(words: int, seed: int) -> Weights:
    """Random 2-D vectors with one decimal place, fanned out so that no two arrows coincide."""
    rng = np.random.default_rng(seed)
    places = np.append(rng.permutation(words), rng.permutation(words) + 0.5)
    angles = 2 * np.pi * (places + rng.random()) / words
    lengths = rng.uniform(0.8, 1.4, size=(2 * words, 1))
    vectors = (lengths * np.column_stack([np.cos(angles), np.sin(angles)])).round(1)
    return Weights(vectors[:words], vectors[words:])


def descend(old: Floats, gradient: Floats, rate: float) -> Floats:
    """θ ← θ − η ∂J/∂θ: a step against the gradient.

    >>> descend(np.array([1.0, 1.0]), np.array([2.0, -1.0]), rate=0.5).tolist()
    [0.0, 1.5]
    """
    return old - rate * gradient


def update(weights: Weights, step: Gradients, rate: float) -> Weights:
    """Both gradients were taken at the old weights; only now do the matrices move."""
    return Weights(descend(weights.V, step.grad_V, rate), descend(weights.U, step.grad_U, rate))


def run(
    start: Weights,
    model: Callable[[Floats, Floats, Example], Gradients],
    examples: Iterable[Example],
    rate: float,
) -> list[Weights]:
    """The weights at the start and after each example. It stops short if they run away."""
    history = [start]
    for example in examples:
        old = history[-1]
        new = update(old, model(old.V, old.U, example), rate)
        if max(np.abs(new.V).max(), np.abs(new.U).max()) > RUNAWAY:
            break
        history.append(new)
    return history
