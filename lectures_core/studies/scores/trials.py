"""The runs that a sweep needs, and what they will cost."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any, NamedTuple

from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, estimate
from lectures_core.training.cost import Estimate
from lectures_core.training.settings import OPTIONS

METHODS: dict[str, dict[str, Any]] = {
    "Skip-gram": {"model": "skip-gram"},
    "CBOW": {"model": "cbow"},
    "Skip-gram, hierarchical": {"model": "skip-gram", "objective": "hierarchical-softmax"},
    "CBOW, hierarchical": {"model": "cbow", "objective": "hierarchical-softmax"},
    "fastText": {"model": "fasttext"},
    "GloVe": {"model": "glove", "zeros": 0},
    "GloVe with zeros": {"model": "glove"},
    "SVD of PPMI": {"model": "svd", "weighting": "ppmi"},
    "SVD of counts": {"model": "svd", "weighting": "raw"},
    "NNLM": {"model": "nnlm"},
}
SWEPT = ("dim", "window", "negatives", "epochs", "tokens")
# What the page offers first. Sizes depend on the text.
USUAL_VALUES = {
    "dim": (2, 8, 25, 75, 200),
    "window": (1, 2, 5, 10, 20),
    "negatives": (1, 2, 5, 10, 20),
    "epochs": (1, 2, 5, 15, 40),
}
USUAL_SHARES = (1 / 16, 1 / 8, 1 / 4, 1 / 2)
MOST_VALUES = 8

say = phrases(__file__)


def method_name(method: str) -> str:
    """One of `METHODS` as a page calls it. A name that was given in Python stays as it is.

    >>> method_name("CBOW, hierarchical").recipe[1]
    'method.cbow-hierarchical'
    """
    return say("method." + re.sub(r"\W+", "-", method.lower())) if method in METHODS else method


def usual_values(setting: str, tokens: int) -> list[int]:
    """
    >>> usual_values("tokens", 79_564)
    [5000, 9900, 20000, 40000, 79564]
    """
    sizes = (math.ceil(float(f"{share * tokens:.2g}")) for share in USUAL_SHARES)
    return list(USUAL_VALUES.get(setting) or dict.fromkeys([*sizes, tokens]))


def read_values(typed: str) -> list[int]:
    """
    >>> read_values("2, 8 25"), read_values("10,000 50,000")
    ([2, 8, 25], [10000, 50000])
    >>> read_values("2，8、25")
    [2, 8, 25]
    """
    # A comma groups thousands only in a list that spaces separate: “50,100,200” is three values.
    items = [item.strip(",") for item in re.sub("[;；，、]", " ", typed).split()]
    grouped = len(items) > 1 and all(re.fullmatch(r"\d{1,3}(,\d{3})+|\d*", item) for item in items)
    parts = " ".join(items).replace(",", "" if grouped else " ").split()
    for part in parts:
        if not part.isdecimal():
            raise InputError(say("not-whole", typed=part))
    values = sorted(set(map(int, parts)))
    if not 2 <= len(values) <= MOST_VALUES:
        raise InputError(say("how-many-values", most=MOST_VALUES, count=len(values)))
    return values


class Trial(NamedTuple):
    method: str
    value: int  # Of the setting that is swept.
    tokens: int
    settings: Settings


class Design(NamedTuple):
    """Whatever a method leaves out suits the whole corpus, or with `retune` the part of it in use."""

    setting: str
    values: Sequence[int]
    methods: Mapping[str, Mapping[str, Any]]
    seeds: int = 3
    retune: bool = False

    def trials(self, corpus: Corpus) -> list[Trial]:
        """A whole curve comes first, and then its other seeds.

        >>> design = Design("dim", [2, 8], {"CBOW": METHODS["CBOW"]}, seeds=2)
        >>> [(trial.settings.dim, trial.settings.seed) for trial in design.trials(Corpus.from_text("a b."))]
        [(2, 1), (8, 1), (2, 2), (8, 2)]
        """
        self._check(corpus)
        firsts = [
            self._trial(corpus, method, value)
            for value in dict.fromkeys(self.values)
            for method in self.methods
        ]
        return [
            trial._replace(settings=replace(trial.settings, seed=trial.settings.seed + later))
            for later in range(self.seeds)
            for trial in firsts
        ]

    def _trial(self, corpus: Corpus, method: str, value: int) -> Trial:
        chosen = dict(self.methods[method])
        if self.setting == "tokens":
            suited = corpus.head(value) if self.retune else corpus
            return Trial(method, int(value), int(value), Settings.for_corpus(suited, **chosen))
        settings = Settings.for_corpus(corpus, **chosen | {self.setting: value})
        if not settings.uses(self.setting):
            raise InputError(say("no-such-setting", method=method_name(method), setting=self.setting))
        return Trial(method, int(value), len(corpus), settings)

    def _check(self, corpus: Corpus) -> None:
        if self.setting not in SWEPT:
            # not shown
            raise InputError(f"The setting must be one of {', '.join(SWEPT)}, not {self.setting!r}.")
        if not (self.values and self.methods):
            raise InputError(say("empty.models" if self.values else "empty.values"))
        if not isinstance(self.seeds, Integral) or self.seeds < 1:
            raise InputError(f"seeds must be how many to try, such as 3, not {self.seeds!r}.")  # not shown
        for value in self.values:
            if self.setting != "tokens":
                OPTIONS[self.setting].checked(value)
            elif not isinstance(value, Integral) or not 1 <= int(value) <= len(corpus):
                raise InputError(say("no-such-size", tokens=len(corpus), size=repr(value)))


def cost(corpus: Corpus, trials: Sequence[Trial]) -> Estimate:
    """Seconds for all the trials, and bytes for the largest."""
    parts = {tokens: corpus.head(tokens) for tokens in {trial.tokens for trial in trials}}
    kinds = {trial[:2]: trial for trial in trials}
    costs = {kind: estimate(parts[each.tokens], each.settings, math.inf) for kind, each in kinds.items()}
    return Estimate(
        sum(costs[trial[:2]].seconds for trial in trials), max(each.bytes for each in costs.values())
    )
