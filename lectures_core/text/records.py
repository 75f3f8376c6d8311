"""Rows with named columns, such as JSON lines, and which column holds the text."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

import regex

from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.markup import PARAGRAPH_END

say = phrases(__file__)

Row = dict[str, str]  # Empty if the row could not be read.

SAMPLE_ROWS = 200
MOST_COLUMNS = 200
TEXT_NAME = regex.compile(
    r"(?i)(\w+_)?(text|sentence|review|content|body|comment|tweet|message|question|abstract|description"
    r"|текст|отзыв|предложение|文本|内容|评论|句子)s?\d?"
)
# Where one word of running text follows another.
WORD_GAP = regex.compile(r"\p{L}\W? +\W?(?=\p{L})|[\p{Han}\p{Hiragana}]{2}(?=\p{L})")
_JSON = regex.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')


@dataclass(frozen=True)
class Records:
    """`rows` turns the lines of the file into rows. `sample` holds the first of them."""

    kind: Literal["table", "jsonl"]
    columns: tuple[str, ...]
    sample: list[Row]
    rows: Callable[[Iterable[str]], Iterator[Row]]

    def text_column(self) -> str | None:
        """The column with far more running text than any other, or None if that is in doubt."""
        gaps = Counter({name: word_gaps(row.get(name, "") for row in self.sample) for name in self.columns})
        (wordiest, most), (_, next_most) = [*gaps.most_common(2), ("", 0)][:2]
        named = [name for name in self.columns if TEXT_NAME.fullmatch(name)]
        if len(named) == 1 and gaps[named[0]] == most:
            return named[0]
        rivals = [name for name in named if name != wordiest and gaps[name]]
        return wordiest if most > 3 * next_most and not rivals else None

    def find(self, column: str) -> str | None:
        """A column by its name, in any case, or by its number from 1."""
        spellings = {str(number): name for number, name in enumerate(self.columns, 1)}
        spellings |= {name.casefold(): name for name in self.columns}
        return column if column in self.columns else spellings.get(column.casefold())


def is_json(opening: str) -> bool:
    return bool(_JSON.match(opening))


def json_lines(lines: Iterable[str]) -> Records:
    sample = list(islice(_json_rows(lines), SAMPLE_ROWS))
    if 2 * sum(map(bool, sample)) < max(len(sample), 1):
        raise InputError(say("not-json-lines"))
    columns = tuple(dict.fromkeys(name for row in sample for name in row))
    return Records("jsonl", columns[:MOST_COLUMNS], sample, _json_rows)


def word_gaps(cells: Iterable[str]) -> int:
    """How much running text these hold. Ids, labels and dates have none."""
    return sum(len(WORD_GAP.findall(cell)) for cell in cells)


def _json_rows(lines: Iterable[str]) -> Iterator[Row]:
    for line in filter(str.strip, lines):
        row: Row = {}
        with suppress(ValueError, RecursionError):
            if isinstance(record := json.loads(line), dict):
                for name, text in list(_strings(record)):
                    row[name] = f"{row[name]}{PARAGRAPH_END}{text}" if name in row else text
        yield row


def _strings(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """Every string inside a JSON value, under a name such as "messages.content"."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _strings(inner, f"{name}.{key}" if name else key)
    elif isinstance(value, list) and all(isinstance(each, str) and " " not in each for each in value):
        yield from _strings(" ".join(value), name)  # A list of tokens.
    elif isinstance(value, list):
        for inner in value:
            yield from _strings(inner, name)
    elif isinstance(value, str):
        yield name.encode(errors="replace").decode(), value
