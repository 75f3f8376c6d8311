"""A test set's file as one table: a header or none, and rows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from statistics import median_high
from types import MappingProxyType
from typing import NamedTuple

from lectures_core.archives import Source
from lectures_core.errors import InputError
from lectures_core.evaluation.columns import REMARK, Column, plain_name
from lectures_core.evaluation.headers import find_start, usual_width
from lectures_core.evaluation.layouts import SECTION, Layout, Role
from lectures_core.evaluation.rows import TABLE_COLUMNS, TABLE_ROWS, Row, read_texts, split_rows
from lectures_core.phrases import listed, phrases
from lectures_core.text.reading import TextFile

say = phrases(__file__)

# Why a row may be skipped that was never meant as a question.
HARMLESS = ("comment", "title", "header", "empty")


class Skipped(NamedTuple):
    """A row that gave no question. There may be thousands, so its sentence is made only on demand."""

    row: Row
    reason: str
    role: Role | None = None
    values: Mapping[str, object] = MappingProxyType({})

    @property
    def is_fault(self) -> bool:
        return self.reason not in HARMLESS

    def __str__(self) -> str:
        role = self.role.title if self.role else ""
        return say(f"skipped.{self.reason}", line=self.row.subject, role=role, **self.values)


@dataclass(frozen=True)
class Table:
    layout: Layout
    header: Row | None
    rows: list[Row] = field(repr=False)
    skipped: list[Skipped]
    other_files: list[str]
    doubtful_text: TextFile | None  # a file whose encoding someone should check

    @cached_property
    def width(self) -> int:
        return len(self.header.cells) if self.header else usual_width(self.rows, self.layout.least)

    @cached_property
    def columns(self) -> list[Column]:
        widest = min(max(self.width, *(len(row.cells) for row in self.rows)), TABLE_COLUMNS)
        names = self.header or Row(0, ())
        return [Column(n, names.cell(n), tuple(row.cell(n) for row in self.rows)) for n in range(widest)]


def read_table(
    source: Source, layout: Layout, encoding: str | None = None, header: bool | None = None
) -> Table:
    """Whether the table has a `header` is worked out, unless it is given."""
    texts, other_files = read_texts(source, encoding)
    everything = list(_all_rows(texts, layout))
    rows = [row for row in everything if not row.comment]
    if not rows:
        raise InputError(say("no-rows", wanted=layout.wanted))
    if layout.narrower and _cells_that_matter(rows) == layout.narrower.least:
        layout = layout.narrower
    titles, found = find_start(rows, layout)
    skipped = [Skipped(row, "comment") for row in everything if row.comment]
    skipped += [Skipped(row, "title") for row in rows[:titles]]
    rows = rows[titles:]
    names = rows.pop(0) if (found if header is None else header) else None
    if names:
        skipped += [Skipped(row, "header") for row in rows if row.cells == names.cells]
        rows = [row for row in rows if row.cells != names.cells]
        if not rows:
            raise InputError(say("only-header", line=names.subject, wanted=layout.wanted))
    doubtful = next((text for text in texts.values() if text.guessed or text.damaged_line), None)
    return Table(layout, names, rows, skipped, other_files, doubtful)


def _all_rows(texts: dict[str, TextFile], layout: Layout) -> Iterator[Row]:
    """Several files make one table only where each can be a section of it."""
    if len(texts) > 1 and not layout.has_sections:
        raise InputError(say("several-files", count=len(texts), files=listed(list(texts))))
    files, count = {}, 0
    for name, text in texts.items():
        try:
            files[name] = split_rows(text.text, layout.least, words=layout.words)
        except InputError as error:
            if len(texts) == 1:
                raise
            raise InputError(say("about-file", file=name, error=error)) from None
        if (count := count + len(files[name])) > TABLE_ROWS:
            raise InputError(say("too-many-rows", most=TABLE_ROWS))
    for name, rows in (_with_answers(files) or files).items():
        path = PurePosixPath(name if len(files) > 1 else "")
        yield from _in_sections(rows, path) if layout.has_sections else rows


def _with_answers(files: dict[str, list[Row]]) -> dict[str, list[Row]] | None:
    """MSR's set keeps a, b and c in NAME.questions, and each line's section and answer in NAME.answers."""
    names = {PurePosixPath(name).suffix: name for name in files}
    if len(files) != 2 or set(names) != {".questions", ".answers"}:
        return None
    questions, answers = files[names[".questions"]], files[names[".answers"]]
    if len(questions) != len(answers):
        raise InputError(say("unmatched-answers", questions=len(questions), answers=len(answers)))
    joined = [
        row._replace(cells=(*row.cells, answer.cells[-1]), section=" ".join(answer.cells[:-1]))
        for row, answer in zip(questions, answers, strict=True)
    ]
    return {names[".questions"]: joined}


def _in_sections(rows: list[Row], file: PurePosixPath) -> Iterator[Row]:
    """A line such as “: capitals” names the section of those below it. Until then, the file does."""
    section, name = file.stem, file.name
    for row in rows:
        first = row.cells[0]
        if first.startswith(":") and (len(row.cells) == 1 or first.split()[0] == ":"):
            section = " ".join(row.cells)[1:].strip()
        else:
            yield Row(row.line, row.cells, name, row.section or section, row.comment)


def _cells_that_matter(rows: list[Row]) -> int:
    """The usual width, without columns that the first row names as remarks or sections."""
    width = median_high(len(row.cells) for row in rows)
    names = [Column(n, cell, ()) for n, cell in enumerate(rows[0].cells)]
    aside = [each for each in names if REMARK.fullmatch(plain_name(each.name)) or SECTION.named([each])]
    return width - len(aside) if width == 3 else width
