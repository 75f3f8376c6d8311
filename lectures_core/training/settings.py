"""The legal settings, declared once. Validation, widgets and the command line all read OPTIONS."""

import numbers
from dataclasses import dataclass, field, fields
from typing import Any

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus
from lectures_core.training.defaults import COMMON, METHOD, defaults_for, plain_defaults

MODELS = ("skip-gram", "cbow", "fasttext", "glove", "svd", "nnlm")
WORD2VEC = ("skip-gram", "cbow", "fasttext")
ITERATIVE = (*WORD2VEC, "glove", "nnlm")


@dataclass(frozen=True)
class Option:
    """One setting: its name for people, its legal values, and the models that use it."""

    label: str
    help: str
    kind: type
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()
    models: tuple[str, ...] = MODELS

    def checked(self, value: Any) -> Any:
        """The value as a plain bool, int, float or str, if it is legal."""
        if self.choices:
            legal, wanted = value in self.choices, "one of " + ", ".join(self.choices)
        elif self.kind is bool:
            legal, wanted = value in (True, False), "true or false"
        else:
            whole = self.kind is int
            legal = isinstance(value, numbers.Integral if whole else numbers.Real)
            legal = legal and self.low <= value <= self.high
            wanted = f"a {'whole ' if whole else ''}number from {self.low:,} to {self.high:,}"
        if not legal:
            raise InputError(f"{self.label} must be {wanted}, not {value!r}.")
        return self.kind(value)


def _option(*args: Any, **keywords: Any) -> Any:
    return field(default=None, metadata={"option": Option(*args, **keywords)})


@dataclass(frozen=True)
class Settings:
    """What to train, and how. Whatever is left out takes a customary value; see also `for_corpus`.

    >>> Settings(model="cbow", dim=32).window
    5
    """

    model: str = _option("Model", "The method that makes the vectors.", str, choices=MODELS)
    objective: str = _option(
        "Objective",
        "How a prediction is scored.",
        str,
        choices=("negative-sampling", "hierarchical-softmax", "softmax"),
        models=WORD2VEC,
    )
    recipe: str = _option(
        "Recipe",
        "The usual tools' refinements plus this app's shortcuts, or the lecture's formulas to the letter.",
        str,
        choices=("practical", "lecture"),
    )
    dim: int = _option("Dimension", "Numbers in each word's vector.", int, 1, limits.DIMENSIONS)
    window: int = _option(
        "Window", "Context words on each side.", int, 1, 50, models=(*WORD2VEC, "glove", "svd")
    )
    negatives: int = _option("Negatives", "Noise words for each true one.", int, 1, 50, models=WORD2VEC)
    min_count: int = _option("Minimum count", "Rarer words get no vector.", int, 1, 1_000_000)
    max_words: int = _option(
        "Vocabulary limit",
        "Only this many of the commonest words get a vector.",
        int,
        2,
        limits.VOCABULARY_WORDS,
    )
    subsample: float = _option(
        "Subsampling threshold", "Words more frequent than this are thinned out; 0 is off.", float, 0, 1,
        models=WORD2VEC,
    )  # fmt: skip
    epochs: int = _option("Epochs", "Passes over the corpus.", int, 1, 10_000, models=ITERATIVE)
    learning_rate: float = _option(
        "Learning rate", "The size of the first steps.", float, 1e-6, 1000, models=ITERATIVE
    )
    seed: int = _option("Seed", "The same seed gives the same vectors.", int, 0, 2**32 - 1)
    oov: bool = _option(
        "OOV vector",
        "Train one shared vector for all the words that are too rare for their own.",
        bool,
        models=("skip-gram", "cbow", "glove", "svd", "nnlm"),
    )
    threads: int = _option(
        "Threads", "More than one is faster, but not reproducible bit for bit.", int, 1, 64, models=WORD2VEC
    )
    min_n: int = _option(
        "Shortest n-gram", "In characters, brackets included.", int, 1, 10, models=("fasttext",)
    )
    max_n: int = _option(
        "Longest n-gram", "In characters, brackets included.", int, 1, 10, models=("fasttext",)
    )
    x_max: float = _option(
        "x_max", "The count at which a pair gets full weight.", float, 1, 10_000, models=("glove",)
    )
    alpha: float = _option("Alpha", "The exponent of the weighting function.", float, 0, 1, models=("glove",))
    zeros: float = _option(
        "Weight of zeros",
        "How hard random pairs, nearly all unseen, are pulled towards v·u = 0. GloVe as published has 0.",
        float, 0, 100, models=("glove",),
    )  # fmt: skip
    weighting: str = _option(
        "Weighting", "What is done to the counts before the SVD.", str, choices=("raw", "log", "ppmi"),
        models=("svd",),
    )  # fmt: skip
    order: int = _option(
        "Order", "The N of the N-gram: N − 1 words predict the next.", int, 2, 10, models=("nnlm",)
    )
    hidden: int = _option("Hidden units", "The width of the tanh layer.", int, 1, 1024, models=("nnlm",))

    def __post_init__(self) -> None:
        chosen = _checked(vars(self))
        for name, value in (plain_defaults(chosen.get("model", COMMON["model"])) | chosen).items():
            object.__setattr__(self, name, value)
        if self.min_n > self.max_n:
            raise InputError(
                f"The shortest n-gram ({self.min_n}) is longer than the longest ({self.max_n}). Swap them."
            )

    @classmethod
    def for_corpus(cls, corpus: Corpus, **chosen: Any) -> "Settings":
        """With defaults that suit the corpus: a small one keeps all its words and gets more epochs."""
        chosen = _checked(chosen)
        return cls(**defaults_for(corpus.vocabulary, chosen) | chosen)

    def uses(self, name: str) -> bool:
        """Whether a setting has any effect on this model and objective."""
        if name == "negatives" and self.objective != "negative-sampling":
            return False
        return self.model in OPTIONS[name].models


OPTIONS: dict[str, Option] = {setting.name: setting.metadata["option"] for setting in fields(Settings)}


def changed_settings(corpus: Corpus, settings: Settings) -> dict[str, Any]:
    """What `for_corpus` must be told, beside the model, to come to settings with this effect."""
    changed: dict[str, Any] = {}
    # Each setting that chooses the method may move the defaults of those after it.
    for name in filter(settings.uses, dict.fromkeys([*METHOD, *OPTIONS])):
        usual = Settings.for_corpus(corpus, model=settings.model, **changed)
        if getattr(settings, name) != getattr(usual, name):
            changed[name] = getattr(settings, name)
    return changed


def _checked(chosen: dict[str, Any]) -> dict[str, Any]:
    for name in chosen.keys() - OPTIONS.keys():
        raise InputError(f"There is no setting called {name}. The settings are {', '.join(OPTIONS)}.")
    return {name: OPTIONS[name].checked(value) for name, value in chosen.items() if value is not None}
