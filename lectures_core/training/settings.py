"""The legal settings, declared once. Validation, widgets and the command line all read OPTIONS."""

import numbers
from dataclasses import dataclass, field, fields
from typing import Any

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import Phrase, phrases
from lectures_core.text.corpus import Corpus
from lectures_core.training.defaults import COMMON, METHOD, defaults_for, plain_defaults

say = phrases(__file__)

MODELS = ("skip-gram", "cbow", "fasttext", "glove", "svd", "nnlm")
WORD2VEC = ("skip-gram", "cbow", "fasttext")
ITERATIVE = (*WORD2VEC, "glove", "nnlm")


@dataclass(frozen=True)
class Option:
    """One setting: its legal values, and the models that use it. Its words are in the catalogue."""

    name: str
    kind: type
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()
    models: tuple[str, ...] = MODELS

    @property
    def label(self) -> Phrase:
        return say(f"option-{self.name}")

    @property
    def help(self) -> Phrase:
        return say(f"option-{self.name}.help")

    def checked(self, value: Any) -> Any:
        """The value as a plain bool, int, float or str, if it is legal."""
        if self.choices:
            legal, wanted = value in self.choices, "choice"
        elif self.kind is bool:
            legal, wanted = value in (True, False), "switch"
        else:
            whole = self.kind is int
            legal = isinstance(value, numbers.Integral if whole else numbers.Real)
            legal, wanted = legal and self.low <= value <= self.high, "whole" if whole else "number"
        if not legal:
            allowed = {"choices": ", ".join(self.choices), "low": self.low, "high": self.high}
            raise InputError(say(f"illegal.{wanted}", option=self.label, value=repr(value), **allowed))
        return self.kind(value)


def _option(*args: Any, **keywords: Any) -> Any:
    return field(default=None, metadata={"option": lambda name: Option(name, *args, **keywords)})


@dataclass(frozen=True)
class Settings:
    """What to train, and how. Whatever is left out takes a customary value; see also `for_corpus`.

    >>> Settings(model="cbow", dim=32).window
    5
    """

    model: str = _option(str, choices=MODELS)
    objective: str = _option(
        str, choices=("negative-sampling", "hierarchical-softmax", "softmax"), models=WORD2VEC
    )
    recipe: str = _option(str, choices=("practical", "lecture"))
    dim: int = _option(int, 1, limits.DIMENSIONS)
    window: int = _option(int, 1, 50, models=(*WORD2VEC, "glove", "svd"))
    negatives: int = _option(int, 1, 50, models=WORD2VEC)
    min_count: int = _option(int, 1, 1_000_000)
    max_words: int = _option(int, 2, limits.VOCABULARY_WORDS)
    subsample: float = _option(float, 0, 1, models=WORD2VEC)
    epochs: int = _option(int, 1, 10_000, models=ITERATIVE)
    learning_rate: float = _option(float, 1e-6, 1000, models=ITERATIVE)
    seed: int = _option(int, 0, 2**32 - 1)
    oov: bool = _option(bool, models=("skip-gram", "cbow", "glove", "svd", "nnlm"))
    threads: int = _option(int, 1, 64, models=WORD2VEC)
    min_n: int = _option(int, 1, 10, models=("fasttext",))
    max_n: int = _option(int, 1, 10, models=("fasttext",))
    x_max: float = _option(float, 1, 10_000, models=("glove",))
    alpha: float = _option(float, 0, 1, models=("glove",))
    zeros: float = _option(float, 0, 100, models=("glove",))
    weighting: str = _option(str, choices=("raw", "log", "ppmi"), models=("svd",))
    order: int = _option(int, 2, 10, models=("nnlm",))
    hidden: int = _option(int, 1, 1024, models=("nnlm",))

    def __post_init__(self) -> None:
        chosen = _checked(vars(self))
        for name, value in (plain_defaults(chosen.get("model", COMMON["model"])) | chosen).items():
            object.__setattr__(self, name, value)
        if self.min_n > self.max_n:
            raise InputError(say("n-grams-swapped", shortest=self.min_n, longest=self.max_n))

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


OPTIONS: dict[str, Option] = {
    setting.name: setting.metadata["option"](setting.name) for setting in fields(Settings)
}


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
        # not shown: the pages offer only these.
        raise InputError(f"There is no setting called {name}. The settings are {', '.join(OPTIONS)}.")
    return {name: OPTIONS[name].checked(value) for name, value in chosen.items() if value is not None}
