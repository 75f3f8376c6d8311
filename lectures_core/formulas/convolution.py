"""The three layers of a convolutional network: convolution, activation and pooling."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)

Activation = Literal["none", "relu", "tanh"]
Summary = Literal["max", "mean"]


@dataclass(frozen=True)
class Convolution:
    X: Floats
    K: Floats
    patches: Floats  # patches[i, j] is the part of X under the filter at position (i, j)
    products: Floats
    Y: Floats


@dataclass(frozen=True)
class Pooling:
    blocks: Floats  # blocks[i, j] is the window that P[i, j] summarises
    P: Floats


def convolve(X: Floats, K: Floats) -> Convolution:
    """y[i, j] = Σ_q Σ_r X[i + q, j + r] · K[q, r]. The filter is laid on as it is, not flipped.

    >>> convolve(np.array([[1, 2, 3], [4, 5, 6]]), np.array([[1, 0], [0, -1]])).Y
    array([[-4, -4]])
    """
    _require_fit(K.shape, X.shape, "filter-too-large")
    patches = sliding_window_view(X, K.shape)
    products = patches * K
    return Convolution(X, K, patches, products, Y=products.sum(axis=(2, 3)))


def activate(Y: Floats, activation: Activation) -> Floats:
    """The same function applied to every number."""
    return {"none": Y, "relu": np.maximum(Y, 0), "tanh": np.tanh(Y)}[activation]


def pool(A: Floats, height: int, width: int, summary: Summary = "max") -> Pooling:
    """One number per window. Windows do not overlap, and an edge too small for one is left out.

    >>> pool(np.array([[-3, -2, 6], [1, 11, 0]]), 2, 1).P
    array([[ 1, 11,  6]])
    """
    _require_fit((height, width), A.shape, "pooling-too-large")
    blocks = sliding_window_view(A, (height, width))[::height, ::width]
    return Pooling(blocks, P=blocks.max(axis=(2, 3)) if summary == "max" else blocks.mean(axis=(2, 3)))


def flip(K: Floats) -> Floats:
    """K turned by half a circle, as the convolution of signal processing would use it."""
    return K[::-1, ::-1]


def _require_fit(size: tuple[int, ...], room: tuple[int, ...], refusal: str) -> None:
    if size[0] > room[0] or size[1] > room[1]:
        raise InputError(say(refusal, size=f"{size[0]} × {size[1]}", room=f"{room[0]} × {room[1]}"))
