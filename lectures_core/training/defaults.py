"""The value that a setting takes when nobody chooses one."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from lectures_core import limits
from lectures_core.text.vocabulary import Vocabulary

# The settings that choose a method, and so may change the defaults of the others.
METHOD = ("objective", "recipe", "weighting", "zeros")

COMMON: dict[str, Any] = {
    "model": "skip-gram",
    "objective": "negative-sampling",
    "recipe": "practical",
    "dim": 100,
    "window": 5,
    "negatives": 5,
    "min_count": 5,
    "max_words": limits.VOCABULARY_WORDS,
    "subsample": 1e-3,
    "epochs": 5,
    "learning_rate": 0.025,
    "seed": 1,
    "oov": False,
    "threads": 1,
    "min_n": 3,
    "max_n": 6,
    "x_max": 100.0,
    "alpha": 0.75,
    "zeros": 0.0,
    "weighting": "ppmi",
    "order": 3,
    "hidden": 64,
}

BY_MODEL: dict[str, dict[str, Any]] = {
    "skip-gram": {},
    "cbow": {"learning_rate": 0.05},
    "fasttext": {"learning_rate": 0.05},
    "glove": {"window": 10, "epochs": 10, "learning_rate": 0.15, "x_max": 30.0},
    "svd": {"window": 10},
    "nnlm": {"dim": 32, "epochs": 1, "learning_rate": 0.2, "max_words": 2000, "oov": True},
}


class Tuning(NamedTuple):
    """What suits a model on TYPICAL_WORDS. benchmarks/defaults.py compares it with the settings around it."""

    dim: int
    window: int
    reading: int  # Tokens to read over all epochs, for each word of the vocabulary.
    most_reading: float
    fewest_epochs: int
    adagrad_rate: float = 0


TYPICAL_WORDS = 10_000
TUNINGS = {
    "skip-gram": Tuning(100, 8, 1200, 30e6, 5),
    "cbow": Tuning(100, 10, 1400, 35e6, 5),
    "fasttext": Tuning(100, 5, 600, 12e6, 5),
    "glove": Tuning(64, 8, 500, 6e6, 3, adagrad_rate=0.065),
    "svd": Tuning(70, 16, 0, 0, 1),
    "nnlm": Tuning(24, 5, 0, 4e6, 1, adagrad_rate=0.19),
}
DIMS, WINDOWS, RATE_GROWTH = (32, 100), (5, 10), (0.5, 1.4)
LEAST_READING = 1_000_000
MOST_EPOCHS = 500
# The network learns a text by heart if it reads it more often than this, unless the text is tiny.
NNLM_EPOCHS, NNLM_LEAST_READING = 4, 100_000
TOKENS_PER_COUNT = 20_000
# Subsampling spares a word that occurs about this often or less, and a toy text altogether.
SAFE_COUNT, TOY_TOKENS = 40, 1000
LOWEST_THRESHOLD = 1e-4
ZEROS = 8.0


def plain_defaults(model: str) -> dict[str, Any]:
    """The customary values, which know nothing of the corpus."""
    return COMMON | BY_MODEL[model]


def defaults_for(vocabulary: Vocabulary, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Values that suit a text with these counts. Of `chosen`, only the model and the METHOD matter."""
    model = chosen.get("model", COMMON["model"])
    values, tuning = plain_defaults(model), TUNINGS[model]
    tokens = max(1, int(vocabulary.counts.sum()))
    words = int(np.count_nonzero(vocabulary.counts >= values["min_count"]))
    growth = (words / TYPICAL_WORDS) ** (1 / 3)
    values |= {
        "min_count": min(math.ceil(tokens / TOKENS_PER_COUNT), values["min_count"]),
        "dim": round(_within(tuning.dim * growth, *DIMS)),
        "window": round(_within(tuning.window * growth, *WINDOWS)),
        "epochs": _epochs(model, chosen.get("objective", COMMON["objective"]), tokens, words),
        "subsample": _rounded(max(SAFE_COUNT / tokens, LOWEST_THRESHOLD)) if tokens > TOY_TOKENS else 0.0,
    }
    if tuning.adagrad_rate:
        values["learning_rate"] = _rounded(tuning.adagrad_rate * _within(growth, *RATE_GROWTH))
    if model == "nnlm":
        values["order"] = 5
    if model == "glove" and chosen.get("zeros", chosen.get("recipe") != "lecture"):
        # Against the zeros, a pair that was seen even once deserves full weight.
        values |= {"zeros": ZEROS, "x_max": 1.0}
    return values


def _epochs(model: str, objective: str, tokens: int, words: int) -> int:
    tuning = TUNINGS[model]
    if model == "nnlm":
        reading = _within(NNLM_EPOCHS * tokens, NNLM_LEAST_READING, tuning.most_reading)
    else:
        # Either softmax learns about three times as much from a token as a few negatives do.
        share = 1 if objective == "negative-sampling" or model == "glove" else 1 / 3
        reading = _within(share * tuning.reading * words, LEAST_READING, share * tuning.most_reading)
    return round(_within(reading / tokens, tuning.fewest_epochs, MOST_EPOCHS))


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def _rounded(value: float) -> float:
    return float(f"{value:.2g}")
