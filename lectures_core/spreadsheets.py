"""CSV files that a spreadsheet opens as they are."""

import csv
import io
from collections.abc import Iterable, Sequence

FORMULA_SIGNS = ("=", "+", "-", "@")


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(_guarded, row) for row in rows)])
    # Without a byte-order mark, Excel garbles Cyrillic and Chinese.
    return "\ufeff" + text.getvalue()


def _guarded(cell: object) -> object:
    """A spreadsheet would run a word such as =1+1. An apostrophe in front keeps it text."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_SIGNS) else cell


def unguarded(cell: str) -> str:
    """
    >>> unguarded("'=1+1"), unguarded("'t Hooft")
    ('=1+1', "'t Hooft")
    """
    return cell.removeprefix("'") if cell[1:].startswith(FORMULA_SIGNS) else cell
