"""From the rows of any format to vectors. A row that cannot be used is counted, never dropped in silence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from lectures_core.errors import InputError
from lectures_core.formats.notes import Notes
from lectures_core.formats.streams import TooLarge
from lectures_core.limits import DIMENSIONS, MEGABYTE, VOCABULARY_WORDS
from lectures_core.phrases import phrases, quoted
from lectures_core.turns import in_turns
from lectures_core.vectors import Vectors

say = phrases(__file__)

# Where the row stands in the file, its word, and its values as float32 bytes.
Row = tuple[int, str, bytes]

UNDECODED = re.compile("[\ud800-\udfff]")
REPEATED, EMPTY, UNREADABLE = "repeated", "empty", "unreadable"


@dataclass(frozen=True)
class Rows:
    each: Iterator[Row]
    dim: int
    unit: Literal["line", "row"] = "line"  # What a row's place counts.
    promised: int | None = None  # The number of rows, by a header.
    counts: Mapping[str, int] = field(default_factory=dict)


def is_number(text: str | bytes) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def collect(rows: Rows, limit: int | None, most_bytes: float, notes: Notes) -> Vectors:
    """The first row of each readable word. No memory is set aside on a header's say-so."""
    _check_size(rows, limit)
    places: dict[str, int] = {}
    values = bytearray()
    skipped = _Skipped()
    try:
        for place, word, row in in_turns(_as_promised(rows)):
            if fault := _fault(word, places):
                skipped.add(fault, place, word)
                continue
            if len(values) > most_bytes:
                raise TooLarge
            places[word] = place
            values += row
            if len(places) == limit:
                break
    except TooLarge:
        raise InputError(
            say("too-large", megabytes=round(most_bytes / MEGABYTE), words=len(places))
        ) from None
    if skipped.rows[UNREADABLE] > len(places):
        place = skipped.first[UNREADABLE][0]
        raise InputError(say("not-utf-8", unit=rows.unit, place=str(place)))
    if not places:
        raise InputError(say("no-rows"))
    matrix = np.frombuffer(values, np.float32).reshape(len(places), rows.dim)
    if not (finite := np.isfinite(matrix).all(axis=1)).all():
        place = list(places.values())[finite.argmin()]
        raise InputError(say("not-finite", unit=rows.unit, place=str(place)))
    skipped.report(rows.unit, notes)
    if len(places) == limit and _goes_on(rows, limit + skipped.rows.total()):
        notes.remarks.append(
            say("stopped-of" if rows.promised else "stopped", words=limit, total=rows.promised)
        )
    counts = [rows.counts[word] for word in places] if places.keys() <= rows.counts.keys() else None
    return Vectors(places, matrix, counts=counts)


@dataclass
class _Skipped:
    rows: Counter[str] = field(default_factory=Counter)
    first: dict[str, tuple[int, str]] = field(default_factory=dict)

    def add(self, fault: str, place: int, word: str) -> None:
        self.rows[fault] += 1
        self.first.setdefault(fault, (place, word))

    def report(self, unit: str, notes: Notes) -> None:
        for fault, (place, word) in self.first.items():
            rows, where = self.rows[fault], say("place", unit=unit, place=place)
            example = say("word-in-place", word=quoted(word), place=where) if word else where
            notes.warn(say("skipped-rows", rows=rows, fault=fault, several=rows > 1, example=example))


def _fault(word: str, kept: Mapping[str, int]) -> str | None:
    if word in kept:
        return REPEATED
    if not word:
        return EMPTY
    return None if word.isascii() or not UNDECODED.search(word) else UNREADABLE


def _check_size(rows: Rows, limit: int | None) -> None:
    if not 1 <= rows.dim <= DIMENSIONS:
        raise InputError(say("bad-dimension", dim=rows.dim, most=DIMENSIONS))
    if min(rows.promised or 0, limit or np.inf) > VOCABULARY_WORDS:
        raise InputError(say("promises-too-many", promised=rows.promised, most=VOCABULARY_WORDS))


def _as_promised(rows: Rows) -> Iterator[Row]:
    done = place = 0
    for done, (place, word, values) in enumerate(rows.each, 1):
        # GloVe adds a row for unknown words that its header does not count.
        if rows.promised is not None and done > rows.promised and word != "<unk>":
            raise InputError(say("past-promise", unit=rows.unit, place=str(place), promised=rows.promised))
        if done > VOCABULARY_WORDS:
            raise InputError(say("too-many-words", most=VOCABULARY_WORDS))
        yield place, word, values
    if 0 < done < (rows.promised or 0):
        raise InputError(
            say("ends-early", promised=rows.promised, unit=rows.unit, place=str(place), done=done)
        )


def _goes_on(rows: Rows, done: int) -> bool:
    """What lies past the limit need not be sound."""
    try:
        return done < (rows.promised or 0) or next(rows.each, None) is not None
    except (InputError, TooLarge):
        return True
