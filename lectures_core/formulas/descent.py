"""Gradient descent on two small matrices, keeping every state so that a lesson can rewind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Protocol, TypeVar

import numpy as np

from lectures_core.arrays import Floats

Example = TypeVar("Example")


@dataclass(frozen=True)
class Weights:
    V: Floats
    U: Floats


class Gradients(Protocol):
    @property
    def loss(self) -> float: ...
    @property
    def grad_V(self) -> Floats: ...
    @property
    def grad_U(self) -> Floats: ...


def starting_weights(words: int, seed: int) -> Weights:
    """Random 2-D vectors with one decimal place, fanned out so that no two arrows coincide."""
    rng = np.random.default_rng(seed)
    angles = 2 * np.pi * (rng.permutation(2 * words) + rng.random()) / (2 * words)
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
    model: Callable[[Weights, Example], Gradients],
    examples: Sequence[Example],
    rate: float,
    steps: int,
) -> list[Weights]:
    """The weights after 0, 1, … `steps` updates, going through the examples again and again."""
    history = [start]
    for example in islice(cycle(examples), steps):
        history.append(update(history[-1], model(history[-1], example), rate))
    return history


def mean_loss(
    weights: Weights, model: Callable[[Weights, Example], Gradients], examples: Sequence[Example]
) -> float:
    return float(np.mean([model(weights, example).loss for example in examples]))
