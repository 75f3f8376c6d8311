"""Which columns of a table hold the words, and which the numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lectures_core.formats.cells import holds_number
from lectures_core.formats.notes import Notes
from lectures_core.phrases import joined, listed, phrases, quoted

say = phrases(__file__)

WORD_NAME = re.compile(r"(word|token|term|lemma|key|vocab|vocabulary)s?|слов[оа]|词语?|单词", re.IGNORECASE)
# Columns that are no dimensions, even if they hold numbers.
OTHER_NAME = re.compile(
    r"|unnamed: \d+|(\w+_)?(id|idx|index|count|freq|frequency)|row|rank|node|name|label|class|cluster|text",
    re.IGNORECASE,
)
NUMBERED_NAME = re.compile(r"(\D*)\d+(\D?)")


@dataclass(frozen=True)
class Column:
    place: int
    name: str | None  # None in a table without a header.
    cells: tuple[str, ...]  # The first few that are not blank.

    def __str__(self) -> str:
        return quoted(self.name) if self.name else say("column", number=str(self.place + 1))

    @property
    def examples(self) -> str:
        return joined([*map(quoted, self.cells[:2])], "comma")

    @property
    def is_text(self) -> bool:
        return 2 * sum(holds_number(cell) or cell == "NA" for cell in self.cells) < len(self.cells)

    def is_named(self, names: re.Pattern[str]) -> bool:
        return self.name is not None and bool(names.fullmatch(self.name))


def columns_of(header: Sequence[str] | None, rows: Sequence[Sequence[str]], width: int) -> list[Column]:
    return [
        Column(
            place,
            None if header is None else header[place].strip(" "),
            tuple(row[place] for row in rows if place < len(row) and row[place].strip(" ")),
        )
        for place in range(width)
    ]


def word_candidates(columns: Sequence[Column]) -> list[Column]:
    """Words may look like numbers: years, or the nodes of a graph."""
    first = columns[0]
    if texts := [column for column in columns if column.is_text or column.is_named(WORD_NAME)]:
        return texts
    return [first] if first.is_named(OTHER_NAME) or not all(map(holds_number, first.cells)) else []


def choose_words(candidates: Sequence[Column], notes: Notes) -> Column:
    named = (place for place, column in enumerate(candidates) if column.is_named(WORD_NAME))
    options = [say("which-column.option", column=str(column), cells=column.examples) for column in candidates]
    question, remedy = say("which-column"), say("which-column.remedy")
    return candidates[notes.choose(question, options, remedy, usual=next(named, None))]


def value_columns(columns: Sequence[Column], words: Column) -> list[Column]:
    """The longest series of names such as V1, V2, V3, or else the numbers that stand beside the words."""
    others = [column for column in columns if column is not words and not column.is_named(OTHER_NAME)]
    series: dict[tuple[str, ...], list[Column]] = {}
    for column in others:
        if found := NUMBERED_NAME.fullmatch(column.name or ""):
            series.setdefault(found.groups(), []).append(column)
    if len(longest := max(series.values(), key=len, default=[])) > 1:
        return _numeric_span(longest)
    after = _numeric_span([column for column in others if column.place > words.place])
    return after or _numeric_span([column for column in others if column.place < words.place])


def _numeric_span(columns: list[Column]) -> list[Column]:
    """Text between the first and the last column of numbers is a fault to report, not a column to skip."""
    numeric = [place for place, column in enumerate(columns) if column.cells and not column.is_text]
    return columns[numeric[0] : numeric[-1] + 1] if numeric else []


def report_columns(columns: Sequence[Column], words: Column, values: Sequence[Column], notes: Notes) -> None:
    first, last = str(values[0]), str(values[-1])
    notes.remarks.append(
        say("columns-used", words=str(words), several=len(values) > 1, first=first, last=last)
    )
    used = {column.place for column in (words, *values)}
    if unused := [str(column) for column in columns if column.place not in used and column.cells]:
        notes.warn(say("columns-unused", columns=listed(unused)))
