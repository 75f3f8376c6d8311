"""What each task wants of a table: the roles that columns play, and how their cells become questions."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

from lectures_core.errors import InputError
from lectures_core.evaluation import columns as clues
from lectures_core.evaluation.columns import Clue, Column, number, plain_name
from lectures_core.evaluation.questions import Analogy, OddOne, Pair, Synonym
from lectures_core.evaluation.rows import TABLE_ROWS
from lectures_core.phrases import phrases

say = phrases(__file__)


@dataclass(frozen=True)
class Role:
    """Its column is the one with a name in `names`, or else the one that `clues` point to.

    Roles that neither settles take the remaining columns in order.
    """

    name: str
    names: tuple[str, ...] = ()  # patterns, the surest first
    clues: tuple[Clue, ...] = ()  # the first is a must
    likeliest: Callable[[Column], Any] | None = None  # the least wins, if no column is to spare
    least: int = 1  # cells in a row
    many: bool = False
    numeric: bool = False

    @property
    def title(self) -> str:
        """A letter stands for itself in every language."""
        return self.name if len(self.name) == 1 else say(f"role-{self.name}")

    @property
    def label(self) -> str:
        """The title as it heads a widget."""
        return self.name if len(self.name) == 1 else say(f"role-{self.name}.label")

    def named(self, columns: list[Column]) -> list[Column]:
        for pattern in self.names:
            if found := [column for column in columns if re.fullmatch(pattern, plain_name(column.name))]:
                return found
        return []


@dataclass(frozen=True)
class Layout:
    name: str
    roles: tuple[Role, ...]  # only the last may be optional or take many columns
    item: Callable[..., Any]  # from a row's cells, in the order of the roles
    questions: Callable[[list[Any]], Iterable[Any]] = tuple  # from all the items
    word_clues: tuple[Clue, ...] = (clues.numbered, clues.not_numeric)
    words: bool = True  # or sentences
    narrower: "Layout | None" = None  # for a table with too few columns for this one

    @cached_property
    def wanted(self) -> str:
        """What a row should hold."""
        return say(f"wanted.{self.name}")

    @property
    def least(self) -> int:
        return sum(role.least for role in self.roles)

    @property
    def has_sections(self) -> bool:
        return SECTION in self.roles


class RepeatedAnswer(ValueError):
    """Without its answer, a row has too few other words."""


ANSWER = r"((correct|right|expected) )?answer|expected|correct|solution|gold|ответ|答案"
MEASURE = (
    r"(score|sim|similarity|sim ?lex( \d+)?|rating|human|gold|mean|average|avg"
    r"|оценка|сходство|близость|相似度|得分|分数)"
)
SECTION = Role(
    "section",
    (r"section|category|relation|раздел|категория|类别", r"(\w+ )?type|group|topic|theme|тип|类型"),
    (clues.not_numbered, clues.section_names, clues.outer_with_fewer_values),
    least=0,
)
RATING = Role(
    "rating",
    (f"{MEASURE}( {MEASURE})*", f"(.* )?{MEASURE}( .*)?|.*(相似|分).*"),
    (clues.numeric, clues.mean_of_the_rest),
    likeliest=lambda column: -column.index,
    numeric=True,
)


def _other_words(answer: str, options: Iterable[str], least: int) -> tuple[str, ...]:
    """A quiz lists the answer among its options too."""
    others = tuple(option for option in options if option.casefold() != answer.casefold())
    if len(others) < least:
        raise RepeatedAnswer
    return others


def _every_two(pairs: list[tuple[str, str, str]]) -> Iterable[Analogy]:
    """As in BATS: each pair of a section is asked after each other one, and “/” separates right answers."""
    sections: dict[str, list[tuple[str, list[str]]]] = {}
    for word, answers, section in pairs:
        accepted = [answer.strip() for answer in answers.split("/") if answer.strip()] or [answers]
        sections.setdefault(section, []).append((word, accepted))
    count = sum(len(members) * (len(members) - 1) for members in sections.values())
    if not 0 < count <= TABLE_ROWS:
        raise InputError(say("analogy-count", count=count, most=TABLE_ROWS))
    for section, members in sections.items():
        rests = [(word, answers[0], tuple(answers[1:])) for word, answers in members]
        for (a, b, _), (c, d, also) in permutations(rests, 2):
            yield Analogy(a, b, c, d, section, also)


RELATED_PAIRS = Layout(
    "related-pairs",
    (Role("word"), Role("answers"), SECTION),
    lambda *cells: cells,
    _every_two,
)
ANALOGIES = Layout(
    "analogies",
    (Role("a"), Role("b"), Role("c"), Role("answer", (ANSWER, "target")), SECTION),
    Analogy,
    narrower=RELATED_PAIRS,
)
PAIRS = Layout(
    "pairs",
    (Role("first-word"), Role("second-word"), RATING),
    lambda first, second, rating: Pair(first, second, number(rating) or 0.0),
    word_clues=(clues.numbered, clues.not_numeric, clues.not_tags, clues.varied),
)
SYNONYMS = Layout(
    "synonyms",
    (
        Role("word", (f"{clues.WORD}|question|prompt|вопрос", r"target( word)?")),
        Role("synonym", (r"(correct )?synonym|синоним|同义词|近义词", ANSWER)),
        Role("wrong-options", many=True),
    ),
    lambda word, synonym, *options: Synonym(word, synonym, _other_words(synonym, options, 1)),
)
ODD_ONES = Layout(
    "odd-ones",
    (
        Role("odd-word", (r"(the )?(odd|outlier|intruder)( one| word)?( out)?|лишнее( слово)?", ANSWER)),
        Role("other-words", least=2, many=True),
    ),
    lambda odd, *others: OddOne(odd, _other_words(odd, others, 2)),
)
