"""A table's columns, and what their names and cells give away."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from lectures_core.phrases import phrases

say = phrases(__file__)

NO_VALUE = re.compile(r"[-+]?(nan|inf(inity)?)|n/?a|null|none|#.+|\W*", re.IGNORECASE)
WORD = r"word|w|term|слово|词语?|单词"
# Names of columns that no task needs, as `plain_name` spells them.
REMARK = re.compile(
    r"|(\w+ )?id|idx|no|nr|number|row|index|unnamed \d+|notes?|remarks?|comments?|source|explanation"
    r"|pos|split|level|difficulty|номер|примечание|序号|备注"
)
COUNTING = ("a one first", "b two second", "c three third", "d four fourth")
PLACES = {word: place for place, words in enumerate(COUNTING, 1) for word in words.split()}


def plain_name(name: str) -> str:
    """
    >>> plain_name("Word_1"), plain_name("wordOne"), plain_name("Human (mean)")
    ('word 1', 'word one', 'human mean')
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name))
    return " ".join(re.findall(r"\d+|[^\W\d_]+", spaced.casefold()))


def stem(name: str) -> str:
    """What the columns of a series share: “option” for “option 1” and “option b”."""
    return re.sub(r" (\d+|[a-d])$", "", plain_name(name))


def number(cell: str) -> float | None:
    try:
        value = float(unicodedata.normalize("NFKC", cell).replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    name: str  # "" without a header
    cells: tuple[str, ...] = field(repr=False)

    def __str__(self) -> str:
        position = str(self.index + 1)
        return say("column", number=position, name=self.name[:40]) if self.name else position

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(cell.casefold() for cell in self.cells if cell)

    @cached_property
    def numeric(self) -> bool:
        values = [cell for cell in self.cells[:1000] if not NO_VALUE.fullmatch(cell)]
        return 2 * sum(number(cell) is not None for cell in values) >= len(values) > 0

    @property
    def repeats(self) -> bool:
        return 0 < 2 * len(self.counts) <= self.counts.total()

    @property
    def numbers_the_rows(self) -> bool:
        different = len(self.counts) == self.counts.total() > 1
        return self.index == 0 and all(map(str.isdigit, self.counts)) and (different or self.cells[0] == "1")

    @property
    def place(self) -> int | None:
        """3 for a column named “c”, “word3”, “word_three” or “Third”."""
        rest = re.sub(f"^({WORD}) | ({WORD})$", "", plain_name(self.name))
        return int(rest) if re.fullmatch(r"\d{1,3}", rest) and rest != self.name else PLACES.get(rest)


# A clue keeps the likelier of some columns.
Clue = Callable[[list[Column]], list[Column]]


def narrowed(columns: list[Column], wanted: int, clues: tuple[Clue, ...]) -> list[Column]:
    """Follow one clue after another while there are too many columns, but none that leaves too few."""
    for clue in clues:
        if len(columns) > wanted and len(kept := clue(columns)) >= wanted:
            columns = kept
    return columns


def numeric(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.numeric]


def not_numeric(columns: list[Column]) -> list[Column]:
    return [column for column in columns if not column.numeric]


def numbered(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.place is not None]


def not_numbered(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.place is None]


def repeating(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.repeats]


def varied(columns: list[Column]) -> list[Column]:
    """Not a handful of classes, each used again and again."""
    return [column for column in columns if len(column.counts) > min(20, len(column.cells) / 5)]


def not_tags(columns: list[Column]) -> list[Column]:
    """Parts of speech and relations are written as N, v or SYNONYMS."""
    tag = re.compile(r"[a-z]?|[A-Z_/-]+")
    return [column for column in columns if not all(map(tag.fullmatch, column.cells))]


def section_names(columns: list[Column]) -> list[Column]:
    """As in the published sets: family, capital-world, gram3-comparative, JJ_JJR."""
    name = re.compile(r"family|(capital|gram|semant|synta|morph).*|\w+[-_].+")
    return [column for column in columns if all(map(name.fullmatch, column.counts))]


def outer_with_fewer_values(columns: list[Column]) -> list[Column]:
    outer = [columns[0], columns[-1]]
    return [column for column in outer if len(column.counts) == min(len(each.counts) for each in outer)]


def mean_of_the_rest(columns: list[Column]) -> list[Column]:
    """A mean has decimals where its raters' marks are whole, and lies between them."""
    fractional = [column for column in columns if any(re.search(r"[.,]\d", cell) for cell in column.counts)]
    if len(fractional) != 1 or len(columns) < 3:
        return []
    raters = [column.cells for column in columns if column is not fractional[0]]
    between = []
    for cell, *others in zip(fractional[0].cells[:1000], *raters, strict=False):
        marks = [mark for mark in map(number, others) if mark is not None]
        if marks and (mean := number(cell)) is not None:
            between.append(min(marks) <= mean <= max(marks))
    return fractional if sum(between) > 0.9 * len(between) else []
