"""From the rows of any format to vectors. A row that cannot be used is counted, never dropped in silence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from lectures_core.errors import InputError
from lectures_core.formats.notes import Notes
from lectures_core.formats.streams import TooLarge
from lectures_core.limits import DIMENSIONS, MEGABYTE, VOCABULARY_WORDS
from lectures_core.phrases import counted, quoted
from lectures_core.turns import in_turns
from lectures_core.vectors import Vectors

# Where the row stands in the file, its word, and its values as float32 bytes.
Row = tuple[int, str, bytes]

WANTED = "Give a word2vec, GloVe or fastText .vec file, or a table: each row a word, then its numbers."
UNDECODED = re.compile("[\ud800-\udfff]")
REPEATED, EMPTY, UNREADABLE = "repeats an earlier one", "is empty", "is not UTF-8"


@dataclass(frozen=True)
class Rows:
    each: Iterator[Row]
    dim: int
    unit: str = "line"  # What a row's place counts.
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
            f"The file holds more than {most_bytes / MEGABYTE:.0f} MB unpacked. "
            f"Set a limit below {len(places):,} words."
        ) from None
    if skipped.rows[UNREADABLE] > len(places):
        place = skipped.first[UNREADABLE][0]
        raise InputError(f"Most words are not UTF-8, from {rows.unit} {place} on. Save the file as UTF-8.")
    if not places:
        raise InputError(f"The file has no rows with a word. {WANTED}")
    matrix = np.frombuffer(values, np.float32).reshape(len(places), rows.dim)
    if not (finite := np.isfinite(matrix).all(axis=1)).all():
        where = f"{rows.unit.title()} {list(places.values())[finite.argmin()]}"
        raise InputError(f"{where} has a value that is NaN, infinite or too large. Mend or remove it.")
    skipped.report(rows.unit, notes)
    if len(places) == limit and _goes_on(rows, limit + skipped.rows.total()):
        total = f" of {rows.promised:,}" if rows.promised else ""
        notes.remarks.append(f"Stopped at the limit, after {counted(limit, 'word')}{total}.")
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
            example = ("first " if self.rows[fault] > 1 else "") + (f"{quoted(word)} " if word else "")
            rows = counted(self.rows[fault], "row")
            notes.warn(f"Skipped {rows} whose word {fault} ({example}in {unit} {place:,}).")


def _fault(word: str, kept: Mapping[str, int]) -> str | None:
    if word in kept:
        return REPEATED
    if not word:
        return EMPTY
    return None if word.isascii() or not UNDECODED.search(word) else UNREADABLE


def _check_size(rows: Rows, limit: int | None) -> None:
    if not 1 <= rows.dim <= DIMENSIONS:
        raise InputError(f"The file has {rows.dim:,} dimensions. Vectors may have 1 to {DIMENSIONS:,}.")
    if min(rows.promised or 0, limit or np.inf) > VOCABULARY_WORDS:
        raise InputError(
            f"The file promises {rows.promised:,} words, and at most {VOCABULARY_WORDS:,} "
            "can be read. Set a limit to read only the first words."
        )


def _as_promised(rows: Rows) -> Iterator[Row]:
    done = place = 0
    for done, (place, word, values) in enumerate(rows.each, 1):
        # GloVe adds a row for unknown words that its header does not count.
        if rows.promised is not None and done > rows.promised and word != "<unk>":
            raise InputError(
                f"{rows.unit.title()} {place} is past the {rows.promised:,} words that line 1 promises. "
                "Mend the header."
            )
        if done > VOCABULARY_WORDS:
            raise InputError(f"The file holds more than {VOCABULARY_WORDS:,} words. Set a limit below that.")
        yield place, word, values
    if 0 < done < (rows.promised or 0):
        raise InputError(
            f"Line 1 promises {rows.promised:,} words, but the file ends at {rows.unit} {place}, after "
            f"{done:,}. Copy the whole file, or mend the header."
        )


def _goes_on(rows: Rows, done: int) -> bool:
    """What lies past the limit need not be sound."""
    try:
        return done < (rows.promised or 0) or next(rows.each, None) is not None
    except (InputError, TooLarge):
        return True
