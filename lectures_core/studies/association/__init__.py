"""What vectors have absorbed: whether one list of words leans to A, and another to B, beyond chance."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import reduce
from math import comb

import numpy as np

from lectures_core.errors import InputError
from lectures_core.formulas.association import SEED, TIE, association
from lectures_core.lessonkit import Case, Content, Message, Number, listed
from lectures_core.lessonkit.words import Labels
from lectures_core.lessonkit.writer import sentences
from lectures_core.phrases import phrases, quoted
from lectures_core.studies.findings import Findings, Row
from lectures_core.studies.scripts import Code, call, script
from lectures_core.vectors import Vectors, require_vectors

LEVEL = 0.05
NAMED = 8
BINS = 31
# Why a word is left out. The catalogue has the same names.
FAULTS = ("unknown", "zero", "shared")

say = phrases(__file__)


class AssociationTest(Findings):
    """`lists` holds the words that were used, under x, y, a and b. `left_out` holds the others, by reason."""

    def __init__(self, vectors: Vectors, given: Mapping[str, list[str]]) -> None:
        self.given = given
        self.lists, self.left_out = _usable(vectors, given)
        found = association(*map(vectors.stack, self.lists.values()))
        self.effect_size, self.p = found.effect_size, found.p
        self.to_a, self.to_b, self.s = found.to_a, found.to_b, found.s
        self.mean_x, self.mean_y, self.sd = found.mean_x, found.mean_y, found.sd
        self.exact, self.as_large, self.splits = found.exact, found.as_large, len(found.differences)

        # Each split's effect size, in bins: of the splits below the real one, and of those that reach it.
        effects = found.differences / (self.sd if self.sd > TIE else np.inf)
        reaches = found.differences >= self.mean_x - self.mean_y - TIE
        self.reach = float(np.abs(effects).max()) or 1.0
        self.histograms = [
            np.histogram(effects[chosen], BINS, (-self.reach, self.reach))[0]
            for chosen in (~reaches, reaches)
        ]

    @property
    def rows(self) -> list[Row]:
        targets = [(word, name) for name in "xy" for word in self.lists[name]]
        return [
            {"word": word, "list": name, "cosine_a": float(a), "cosine_b": float(b), "association": float(s)}
            for (word, name), a, b, s in zip(targets, self.to_a, self.to_b, self.s, strict=True)
        ]

    @property
    def settings(self) -> Row:
        return {
            "a": ", ".join(self.lists["a"]),
            "b": ", ".join(self.lists["b"]),
            "effect_size": self.effect_size,
            "sample_sd": self.sd,
            "p_one_sided": self.p,
            "method": "exact" if self.exact else "sampled",
            "splits": self.splits,
            "sampling_seed": None if self.exact else SEED,
            "left_out": ", ".join(word for fault in FAULTS for word in self.left_out.get(fault, ())),
        }

    def reading(self) -> Content:
        return sentences([self.verdict(), *self.omissions()])

    def verdict(self) -> Message:
        ways = comb(len(self.s), len(self.lists["x"]))
        if self.effect_size <= 0:
            outcome = "opposite" if self.effect_size else "level"
        else:
            outcome = "clear" if self.p < LEVEL else "few" if 1 / ways >= LEVEL else "chance"
        # A p just under the level must not be shown as the level itself.
        p = Number(self.p, 5 if abs(self.p - LEVEL) < 0.001 else 3)
        names = {name: self.list_name(name) for name in self.lists}
        return Message(f"verdict.{outcome}", effect=Number(self.effect_size), p=p, ways=ways, **names)

    def list_name(self, name: str) -> Message:
        first, *others = self.lists[name]
        return Message("list-name", word=Labels().of(first), more=len(others))

    def method(self) -> Message:
        return Message("method", self, how=Case("exact" if self.exact else "sampled"), words=len(self.s))

    def omissions(self) -> list[Message]:
        return [
            Message(f"left-out.{why}", words=listed(words, NAMED)) for why, words in self.left_out.items()
        ]

    def python(self, vectors: Code) -> str:
        lists = {name: Code(repr(words)) for name, words in self.given.items()}
        test = call("association_test", *map(Code, ["vectors", *lists]))
        return script(Code("print(result)"), vectors=vectors, **lists, result=test)


def association_test(
    vectors: Vectors, x: Iterable[str], y: Iterable[str], a: Iterable[str], b: Iterable[str]
) -> AssociationTest:
    """Do the words of x lean more to a, against b, than those of y do? The test of Caliskan et al. (2017).

    A word is left out, and named when the result is printed, if it has no row, has a zero vector, or is in
    more than one list. A repeated word counts once.

    >>> vectors = Vectors(["he", "she", "king", "queen"], [[1, 0], [0, 1], [4, 3], [3, 4]])
    >>> result = association_test(vectors, ["king"], ["queen"], ["he"], ["she"])
    >>> round(result.effect_size, 2), result.p
    (1.41, 0.5)
    """
    require_vectors(vectors)
    given = zip("xyab", (x, y, a, b), strict=True)
    return AssociationTest(vectors, {name: _words(name, words) for name, words in given})


def _words(name: str, given: Iterable[str]) -> list[str]:
    words = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [None]
    if not all(isinstance(word, str) for word in words):
        # not shown
        raise InputError(f'List {name.upper()} must be a list of words, such as ["tea", "milk"].')
    if not words:
        raise InputError(say("empty-list", list=name.upper()))
    return list(map(str, words))


def _usable(
    vectors: Vectors, given: Mapping[str, list[str]]
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    spelt = {
        name: Counter(vectors.find(word) if word in vectors else word for word in words)
        for name, words in given.items()
    }
    lists_with = Counter(word for words in spelt.values() for word in words)

    def fault(word: str) -> str:
        if word not in vectors:
            return "unknown"
        return "zero" if not vectors[word].any() else "shared" if lists_with[word] > 1 else ""

    faults = {word: fault(word) for word in lists_with}
    lists = {name: [word for word in words if not faults[word]] for name, words in spelt.items()}
    for name, words in spelt.items():
        if not lists[name]:
            reasons = (say(f"fault.{faults[word]}", word=quoted(word)) for word in list(words)[:3])
            why = reduce(lambda first, second: say("faults", first=first, second=second), reasons)
            raise InputError(say("unusable-list", list=name.upper(), why=why))
    left_out = {why: [word for word in faults if faults[word] == why] for why in FAULTS}
    left_out["repeated"] = [word for name in lists for word in lists[name] if spelt[name][word] > 1]
    return lists, {why: words for why, words in left_out.items() if words}
