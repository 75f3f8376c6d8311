"""What every study ends in: a table, the settings that made it, and a sentence that reads it."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lectures_core.lessonkit import Content
from lectures_core.lessonkit.writer import Writer
from lectures_core.spreadsheets import csv_text
from lectures_core.training.settings import OPTIONS, Settings

PRINTED_ROWS = 20
# Two words or two texts, in the names of columns and parameters.
SIDES = ("first", "second")

Row = Mapping[str, str | int | float | None]


class Findings(ABC):
    """A subclass has its sentences in the catalogue beside its `reading`."""

    @property
    @abstractmethod
    def rows(self) -> Sequence[Row]:
        """Plain values under the names of their columns, as `pandas.DataFrame` takes them."""

    @property
    @abstractmethod
    def settings(self) -> Row:
        """What all rows have in common."""

    def settings_of(self, row: Row) -> Row:
        """Those that differ between the rows."""
        return {}

    @abstractmethod
    def reading(self) -> Content:
        """A sentence, or a list of them."""

    @classmethod
    def writer(cls, language: str) -> Writer:
        return Writer(language, Path(inspect.getfile(cls.reading)).parent)

    def csv(self, **about: Any) -> str:
        """Each row repeats the settings, so that files can be sorted and joined without losing them."""
        common = {**about, **self.settings}
        rows = [{**row, **self.settings_of(row)} for row in self.rows] or [{}]
        columns = list(dict.fromkeys(name for row in (*rows, common) for name in row))
        return csv_text(columns, ([row.get(name, common.get(name)) for name in columns] for row in rows))

    def __repr__(self) -> str:  # not shown
        rows = self.rows
        shown = rows[:PRINTED_ROWS]
        columns = [
            [name, *(_cell(row.get(name)) for row in shown)]
            for name in dict.fromkeys(name for row in shown for name in row)
        ]
        padded = ([cell.ljust(max(map(len, column))) for cell in column] for column in columns)
        lines = ["  ".join(line).rstrip() for line in zip(*padded, strict=True)]
        more = [f"… {len(rows) - len(shown):,} more in .rows"] * (len(rows) > len(shown))
        reading = self.reading()
        sentences = map(self.writer("en").text, reading if isinstance(reading, list) else [reading])
        return "\n".join([*filter(None, sentences), *lines, *more])


def used_settings(settings: Settings | None, prefix: str = "") -> dict[str, Any]:
    """Those that have an effect on the model. Vectors from a file have none.

    >>> used_settings(Settings(model="svd"), "first ")["first weighting"]
    'ppmi'
    """
    return {prefix + name: getattr(settings, name) for name in OPTIONS if settings and settings.uses(name)}


def _cell(value: object) -> str:
    return "" if value is None else f"{value:z.3g}" if isinstance(value, float) else str(value)
