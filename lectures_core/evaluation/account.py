"""How a table was read, in sentences, so that a misreading cannot pass unseen."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce

from lectures_core.errors import InputError
from lectures_core.evaluation.reading import Reading
from lectures_core.evaluation.tables import Skipped, Table
from lectures_core.phrases import joined, listed, phrases
from lectures_core.text.reading import ENCODINGS, UNREADABLE

say = phrases(__file__)

MOST_PLACES = 6


@contextmanager
def about(path: str) -> Iterator[None]:
    """Where several files are read, a message must say which one it is about."""
    try:
        yield
    except InputError as error:
        raise InputError(
            str(error)
            if path in str(error).split(":")[0].split()
            else say("about-file", file=path, error=error)
        ) from None


def summary(reading: Reading) -> str:
    rows = len(reading.table.rows) + len(reading.table.skipped) - len(reading.skipped)
    read = say("rows-read", rows=rows, skipped=len(reading.skipped))
    made = len(reading.questions)
    return read if made == rows else say("rows-read.paired", read=read, count=made)


def columns_used(reading: Reading) -> str:
    table, assignment = reading.table, reading.assignment
    used = []
    for position, role in enumerate(table.layout.roles):
        indices = assignment[position:] if role.many else assignment[position : position + 1]
        if columns := [str(table.columns[index]) for index in indices if index is not None]:
            used.append(say("columns-used.role", role=role.title, columns=listed(columns)))
    roles = reduce(lambda first, second: say("columns-used.next", first=first, second=second), used)
    ignored = [str(column) for column in table.columns if column.index not in assignment]
    return joined(
        [
            say("header", line=table.header.subject) if table.header else say("header.none"),
            say("columns-used", roles=roles),
            say("columns-ignored", columns=listed(ignored)) if ignored else "",
            say("files-left-out", files=listed(table.other_files)) if table.other_files else "",
        ]
    )


def rows_skipped(reading: Reading) -> list[str]:
    """A sentence or two for each kind of skipped row."""
    kinds: dict[str, list[Skipped]] = {}
    for skip in reading.skipped:
        kinds.setdefault(skip.reason, []).append(skip)
    return [joined([str(first), _likewise(others)]) for first, *others in kinds.values()]


def _likewise(others: list[Skipped]) -> str:
    # The later ones are only counted, so they need no words.
    places = [skip.row.place if n <= MOST_PLACES else "" for n, skip in enumerate(others)]
    return say("likewise", count=len(others), places=listed(places, most=MOST_PLACES)) if others else ""


def doubt_about_encoding(table: Table) -> str:
    text = table.doubtful_text
    if text is None:
        return ""
    name = ENCODINGS.get(text.encoding, text.encoding)
    if text.damaged_line:
        return say("encoding.damaged", line=text.damaged_line, encoding=name, mark=UNREADABLE)
    return say("encoding.guessed", encoding=name, text=" ".join(text.preview[:80].split()))
