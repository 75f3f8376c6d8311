"""The questions of the four intrinsic tasks, and how answers add up to a score."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from statistics import fmean
from typing import NamedTuple

from lectures_core.turns import in_turns
from lectures_core.vectors import Vectors

# As in gensim: only this many of the most frequent words are asked about or given as answers.
DEFAULT_LIMIT = 300_000


class Analogy(NamedTuple):
    """a is to b as c is to d."""

    a: str
    b: str
    c: str
    d: str
    section: str = ""
    also: tuple[str, ...] = ()  # other right answers


class Pair(NamedTuple):
    first: str
    second: str
    rating: float


class Synonym(NamedTuple):
    word: str
    synonym: str
    decoys: tuple[str, ...]


class OddOne(NamedTuple):
    odd: str
    others: tuple[str, ...]


class Answer(NamedTuple):
    """What the vectors said, in their own spelling. A question with `missing` words cannot be answered."""

    asked: tuple[str, ...]
    expected: str
    given: str = ""
    options: int = 1
    missing: tuple[str, ...] = ()
    section: str = ""
    cosines: tuple[float, ...] = ()  # in a multiple choice, what each option was judged by

    @property
    def right(self) -> bool:
        return not self.missing and self.given == self.expected


@dataclass(frozen=True)
class Score:
    """The lecture divides by all questions (`overall`); most tools by the answerable (`accuracy`)."""

    answers: tuple[Answer, ...]

    @property
    def total(self) -> int:
        return len(self.answers)

    @cached_property
    def answerable(self) -> int:
        return sum(not answer.missing for answer in self.answers)

    @cached_property
    def mistakes(self) -> tuple[Answer, ...]:
        return tuple(answer for answer in self.answers if not answer.missing and not answer.right)

    @property
    def correct(self) -> int:
        return self.answerable - len(self.mistakes)

    @property
    def accuracy(self) -> float:
        return self.correct / (self.answerable or 1)

    @property
    def overall(self) -> float:
        return self.correct / (self.total or 1)

    @cached_property
    def chance(self) -> float:
        """The accuracy of blind guessing among each question's options."""
        return fmean([1 / answer.options for answer in self.answers if not answer.missing] or [0])

    @cached_property
    def missing(self) -> Counter[str]:
        return Counter(word for answer in self.answers for word in answer.missing)

    @cached_property
    def sections(self) -> dict[str, "Score"]:
        return self._grouped(lambda section: section)

    @cached_property
    def kinds(self) -> dict[str, "Score"]:
        return self._grouped(section_kind)

    def _grouped(self, name: Callable[[str], str]) -> dict[str, "Score"]:
        groups: dict[str, list[Answer]] = {}
        for answer in self.answers:
            groups.setdefault(name(answer.section), []).append(answer)
        return {group: Score(tuple(answers)) for group, answers in groups.items()}


def section_kind(section: str) -> str:
    """The standard set calls its syntactic sections gram1, gram2 and so on."""
    return "syntactic" if section.lower().startswith(("gram", "synta", "morph")) else "semantic"


def rows_of(vectors: Vectors, words: Iterable[str], limit: int) -> dict[str, int]:
    """The row of each word that is among the first `limit`. As in gensim, its commonest letter case."""
    found = {word: vectors.spellings.rows(word) for word in in_turns(dict.fromkeys(words))}
    firsts = {word: next((row for row in rows if row < limit), limit) for word, rows in found.items()}
    return {word: row for word, row in firsts.items() if row < limit}


def as_found(vectors: Vectors, rows: dict[str, int], words: Iterable[str]) -> tuple[str, ...]:
    """The words as the vectors spell them. A missing one stays as it is."""
    return tuple(vectors.words[rows[word]] if word in rows else word for word in words)


def missing_from(rows: dict[str, int], words: Iterable[str]) -> tuple[str, ...]:
    return tuple(filterfalse(rows.__contains__, words))
