"""The value that a setting takes when nobody chooses one."""

from collections.abc import Mapping
from typing import Any

from lectures_core import limits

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

# Below this many tokens nearly every word is rare by count and frequent by share,
# so a minimum count or subsampling would erase the text.
TOY_TOKENS = 20_000
# A small corpus is read again and again, until about this many words have been seen.
ENOUGH_WORDS = 1_000_000
MOST_EPOCHS = 500
SMALL_TOKENS = 500_000
SMALL_DIM = 32
SMALL_BY_MODEL: dict[str, dict[str, Any]] = {"glove": {"learning_rate": 0.03}, "svd": {"dim": 40}}


def defaults_for(chosen: Mapping[str, Any], tokens: int | None = None) -> dict[str, Any]:
    """Every default for the chosen model, on a corpus of this many tokens or else on a large one."""
    values = COMMON | BY_MODEL[chosen.get("model", COMMON["model"])]
    if tokens is None or tokens >= SMALL_TOKENS:
        return values
    values["dim"] = min(values["dim"], SMALL_DIM)
    values["epochs"] = max(values["epochs"], min(MOST_EPOCHS, ENOUGH_WORDS // max(tokens, 1)))
    values |= SMALL_BY_MODEL.get(chosen.get("model", ""), {})
    if tokens < TOY_TOKENS:
        values |= {"min_count": 1, "subsample": 0.0}
    return values
