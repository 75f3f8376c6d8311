"""How a table was read, in sentences, so that a misreading cannot pass unseen."""

from collections.abc import Iterator
from contextlib import contextmanager

from lectures_core.errors import InputError
from lectures_core.evaluation.reading import Reading
from lectures_core.evaluation.tables import Skipped, Table
from lectures_core.phrases import counted, listed
from lectures_core.text.reading import ENCODINGS, UNREADABLE


@contextmanager
def about(path: str) -> Iterator[None]:
    """Where several files are read, a message must say which one it is about."""
    try:
        yield
    except InputError as error:
        raise InputError(
            str(error) if path in str(error).split(":")[0].split() else f"{path}: {error}"
        ) from None


def summary(reading: Reading) -> str:
    rows = len(reading.table.rows) + len(reading.table.skipped) - len(reading.skipped)
    text = f"{counted(rows, 'row')} read, {len(reading.skipped):,} skipped"
    made = len(reading.questions)
    return text if made == rows else f"{text}; every two pairs of a section make {made:,} analogies"


def columns_used(reading: Reading) -> str:
    table, assignment = reading.table, reading.assignment
    used = []
    for position, role in enumerate(table.layout.roles):
        indices = assignment[position:] if role.many else assignment[position : position + 1]
        if columns := [str(table.columns[index]) for index in indices if index is not None]:
            used.append(f"{role.title} = {listed(columns)}")
    ignored = [str(column) for column in table.columns if column.index not in assignment]
    return " ".join(
        [
            f"Line {table.header.place} is the header." if table.header else "There is no header.",
            f"Columns used: {'; '.join(used)}.",
            *([f"Ignored: {listed(ignored)}."] if ignored else []),
            *([f"Files left out: {listed(table.other_files)}."] if table.other_files else []),
        ]
    )


def rows_skipped(reading: Reading) -> list[str]:
    """A sentence or two for each kind of skipped row."""
    kinds: dict[str, list[Skipped]] = {}
    for skip in reading.skipped:
        kinds.setdefault(skip.remedy or skip.reason, []).append(skip)
    sentences = []
    for first, *others in kinds.values():
        places = listed([skip.row.place for skip in others])
        likewise = f" Likewise line{'s' * (len(others) > 1)} {places}." if others else ""
        sentences.append(f"{first}{likewise}")
    return sentences


def doubt_about_encoding(table: Table) -> str:
    text = table.doubtful_text
    if text is None:
        return ""
    name = ENCODINGS.get(text.encoding, text.encoding)
    if text.damaged_line:
        return f"Line {text.damaged_line:,} has bytes that are not {name}, which are read as {UNREADABLE}."
    return f"The encoding was guessed as {name}: “{' '.join(text.preview[:80].split())}”."
