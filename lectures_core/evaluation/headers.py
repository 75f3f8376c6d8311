"""Where a table's data starts: below any title, and below the header if there is one."""

import re
from collections import Counter
from statistics import median_low

from lectures_core.evaluation.columns import NO_VALUE, REMARK, WORD, Column, number, plain_name, stem
from lectures_core.evaluation.layouts import RATING, SECTION, Layout
from lectures_core.evaluation.rows import Row

TITLE_ROWS = 5
NAME = re.compile(
    f"([a-d]|{WORD}|answer|expected|target|question|synonym|option|choice|decoy|distractor|other"
    r"|odd( one| word)?( out)?|ответ|синоним|лишнее( слово)?|вариант|答案|选项)( \d+| [a-d]| one| two)?"
    f"|(first|second) ({WORD})|{SECTION.names[0]}"
)
# Names that a question might well ask about, so they make a header only if the whole row agrees.
EVERYDAY_NAME = re.compile(
    r"first|second|third|fourth|correct|wrong|incorrect|prompt|query|foil|outlier|intruder|type|group|solution"
)


def find_start(rows: list[Row], layout: Layout) -> tuple[int, bool]:
    """How many rows are titles, and whether the next is a header."""
    for position, row in enumerate(rows[: TITLE_ROWS + 1]):
        if _names_columns(row, layout):
            below = rows[position + 1 : position + 6]
            # Made-up words such as w1 and w2 look like names in every row.
            made_up = sum(_names_columns(each, layout) for each in below) > len(below) / 2
            return position, not made_up
    width = usual_width(rows, layout.least)
    start = next((n for n, row in enumerate(rows[: TITLE_ROWS + 1]) if not _is_title(row, width, layout)), 0)
    if len(rows) > 1 and rows[1].section and not rows[0].section:
        start = 1  # One line above the first section is a title, whatever its width.
    return start, _stands_out(rows[start], rows[start + 1 :], layout)


def usual_width(rows: list[Row], least: int) -> int:
    widths = [len(row.cells) for row in rows]
    return median_low([width for width in widths if width >= least] or widths)


def _is_title(row: Row, width: int, layout: Layout) -> bool:
    if row.section:
        return False
    if len(row.cells) < layout.least:
        # Plain words are a question that lacks a cell.
        return len(row.cells) == 1 or not all(cell.isalpha() and cell.islower() for cell in row.cells)
    ragged = layout.roles[-1].many or not layout.words
    rated = RATING in layout.roles and any(re.fullmatch(r"-?\d{1,3}([.,]\d+)?", cell) for cell in row.cells)
    return len(row.cells) != width and not ragged and not rated


def _has_number(cells: tuple[str, ...]) -> bool:
    return any(re.match(r"[-−+]?[.,]?\d", cell) for cell in cells)


def _without_counting(cells: tuple[str, ...]) -> tuple[str, ...]:
    """Without the 1, 2, 3… that head the raters' columns."""
    last = int(cells[-1]) if re.fullmatch(r"\d\d?", cells[-1]) else 0
    counting = last > 1 and cells[-last:] == tuple(map(str, range(1, last + 1)))
    return cells[:-last] if counting else cells


def _names_columns(row: Row, layout: Layout) -> bool:
    filled = list(filter(None, row.cells))
    if len(filled) >= layout.least and filled == [str(n) for n in range(len(filled))]:
        return True  # pandas' names for columns that have none
    cells = _without_counting(row.cells)
    if len(cells) < layout.least or any(number(cell) is not None for cell in cells):
        return False
    columns = [Column(index, cell, ()) for index, cell in enumerate(cells)]
    if sum(bool(role.least and role.named(columns)) for role in layout.roles) > 1:
        return True
    names = [name for name in map(plain_name, cells) if not REMARK.fullmatch(name)]
    known = [name for name in names if NAME.fullmatch(name)]
    stems = Counter(map(stem, names))
    return layout.words and (
        (len(names) >= min(3, layout.least) and 3 * len(known) > 2 * len(names))
        or any(" " in name and len(name) > 5 for name in known)  # “Word 1”, “Odd word”
        or any(len(name) > 4 and name.endswith(" 2") and stems[stem(name)] > 1 for name in names)
    )


def _stands_out(row: Row, below: list[Row], layout: Layout) -> bool:
    """Whether a row without familiar names is too unlike those below it to be one of them."""
    cells = _without_counting(row.cells)
    if not below or len(cells) < layout.least:
        return False
    if RATING in layout.roles:
        numbers_below = any(_has_number(each.cells) for each in below)
        return numbers_below and not _has_number(cells) and not NO_VALUE.fullmatch(cells[-1])
    if not layout.words:
        # Labels repeat, and their column's name does not.
        columns = (Column(n, name, tuple(each.cell(n) for each in below)) for n, name in enumerate(cells))
        return any(column.repeats and column.name.casefold() not in column.counts for column in columns)
    names = [name for name in map(plain_name, cells) if not REMARK.fullmatch(name)]
    familiar = [bool(NAME.fullmatch(name) or EVERYDAY_NAME.fullmatch(name)) for name in names]
    capitals = all(cell[:1].isupper() for cell in cells) and all(each.cells[-1].islower() for each in below)
    return len(names) > 1 and (all(familiar) or (capitals and any(familiar)))
