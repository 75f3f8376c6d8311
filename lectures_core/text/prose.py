"""The prose in a corpus's files, and what its reader should know of how it was found."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Self

from lectures_core import limits
from lectures_core.archives import Source, read_files
from lectures_core.errors import InputError
from lectures_core.phrases import Titles, in_quotes, listed, phrases
from lectures_core.text import markup
from lectures_core.text.delimited import find_table
from lectures_core.text.reading import BLOCK_CHARACTERS, ENCODINGS, UNREADABLE, TextFile, decode
from lectures_core.text.records import Records, is_json, json_lines

say = phrases(__file__)

FORMATS = Titles(say, "format", "plain", "html", "subtitles", "table", "jsonl")

_MOST_LISTED = 5
# Programs also send "erase the line" and "usual character set" along with a colour.
_COLOUR_CODE = re.compile(r"\x1b(?:\[[\d;:]*[mK]|\(B)")
_UNFINISHED_CODE = re.compile(r"\x1b(?:\[[\d;:]{0,50}|\()?\Z")


class ColumnError(InputError):
    """The reader has to say which column holds the text."""


@dataclass(frozen=True)
class Report:
    """Plain sentences: `notes` say what was read, and `doubts` what was guessed or left out.

    `columns` are those that could be chosen.
    """

    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()


class Prose:
    """Iterate to get each file's text in blocks. After that, the `report` is complete.

    `read_as` is one of FORMATS, and `column` a name or number. They are worked out if not given.
    """

    def __init__(
        self, files: Mapping[str, TextFile], read_as: str | None = None, column: str | None = None
    ) -> None:
        if read_as and read_as not in FORMATS:
            # not shown
            raise InputError(f"There is no format called {read_as}. Choose from {', '.join(FORMATS)}.")
        self.files, self.read_as, self.column = files, read_as, column
        self.left_out: list[str] = []
        self.columns: dict[str, None] = {}
        self.readings: Counter[str] = Counter()
        self.rows = self.skipped = self.colour_codes = 0

    @classmethod
    def from_text(cls, text: str, read_as: str | None = None, column: str | None = None) -> Self:
        return cls({"": TextFile(text.encode(errors="replace"), "utf_8", guessed=False)}, read_as, column)

    @classmethod
    def from_files(
        cls,
        source: Source,
        encoding: str | None = None,
        read_as: str | None = None,
        column: str | None = None,
    ) -> Self:
        """Each file has its own encoding and format. Those that are not text are left out."""
        files, refusals = {}, {}
        for name, data in read_files(source, limits.UNPACKED_BYTES).items():
            try:
                files[name] = decode(data, encoding)
            except InputError as error:
                refusals[name] = _in_file(name, str(error))
        if not files:
            raise InputError(next(iter(refusals.values())))
        prose = cls(files, read_as, column)
        prose.left_out = list(refusals)
        return prose

    def __iter__(self) -> Iterator[Iterator[str]]:
        yield from (self._named(name, self._blocks(file)) for name, file in self.files.items())
        if self.column and not self.columns:
            raise InputError(say("column-without-table", column=self.column))

    @property
    def report(self) -> Report:
        several = len(self.files) > 1
        notes = [say("read-files", files=len(self.files))] if several else []
        for reading, files in self.readings.most_common(_MOST_LISTED):
            notes.append(say("read-some-as" if several else "read-as", files=files, reading=reading))
        if self.columns:
            notes.append(say("rows-used", rows=self.rows, skipped=self.skipped))
        if self.colour_codes:
            notes.append(say("colours-left-out"))
        return Report(tuple(notes), tuple(self._doubts()), tuple(self.columns))

    def _blocks(self, file: TextFile) -> Iterator[str]:
        opening = next(file.blocks())
        pieces = file.blocks()
        if self.read_as == "subtitles" or (not self.read_as and markup.is_subtitles(opening)):
            self.readings[say("reading.subtitles")] += 1
            pieces = markup.subtitle_prose(file.lines())
        elif records := self._records(file, opening):
            pieces = self._cells(records, file)
        # Without its stray bytes, a word is whole again.
        blocks = (block.replace(UNREADABLE, "") for block in self._uncoloured(_gathered(pieces)))
        opening = next(blocks)
        # The cells of a table may hold HTML too.
        if self.read_as == "html" or (self.read_as != "plain" and markup.is_html(opening)):
            self.readings[say("reading.html")] += 1
            yield from _gathered(markup.html_prose(chain([opening], blocks), opening))
        else:
            yield from chain([opening], blocks)

    def _uncoloured(self, blocks: Iterable[str]) -> Iterator[str]:
        """Without a terminal's colour codes, which may straddle two blocks."""
        held = ""
        for block in blocks:
            text, codes = _COLOUR_CODE.subn("", held + block)
            self.colour_codes += codes
            held = "".join(_UNFINISHED_CODE.findall(text))
            yield text.removesuffix(held)

    def _records(self, file: TextFile, opening: str) -> Records | None:
        if self.read_as == "jsonl" or (not self.read_as and is_json(opening)):
            return json_lines(file.lines())
        if self.read_as != "table":
            return None if self.read_as else find_table(opening)
        if table := find_table(opening, certain=True):
            return table
        raise InputError(say("no-table"))

    def _cells(self, records: Records, file: TextFile) -> Iterator[str]:
        self.columns |= dict.fromkeys(records.columns)
        column = records.find(self.column) if self.column else records.text_column()
        if not column:
            fault = "no-such-column" if self.column else "unclear-column"
            names = listed([*map(in_quotes, records.columns)], "or", most=20)
            raise ColumnError(say(fault, kind=records.kind, column=self.column, names=names))
        self.readings[say(f"reading.{records.kind}", column=column)] += 1
        for row in records.rows(file.lines()):
            if text := row.get(column, "").strip():
                self.rows += 1
                yield text + markup.PARAGRAPH_END
            else:
                self.skipped += 1

    def _named(self, name: str, blocks: Iterator[str]) -> Iterator[str]:
        try:
            yield from blocks
        except InputError as error:
            error.args = (_in_file(name, str(error)),)
            raise

    def _doubts(self) -> Iterator[str]:
        if self.left_out:
            yield say("files-left-out", names=listed(self.left_out))
        if damaged := [
            say("line-of-file" if name else "line", line=file.damaged_line, name=name)
            for name, file in self.files.items()
            if file.damaged_line
        ]:
            yield say("bytes-left-out", places=listed(damaged))
        guessed = [
            (name, file) for name, file in self.files.items() if file.guessed and file.encoding != "utf_8"
        ]
        for encoding, (name, file) in {
            file.encoding: (name, file) for name, file in reversed(guessed)
        }.items():
            title = ENCODINGS.get(encoding, encoding)
            yield _in_file(name, say("encoding-guessed", encoding=title, words=_telling_words(file)))


def _gathered(pieces: Iterable[str]) -> Iterator[str]:
    """Small pieces, joined into blocks. There is always at least one."""
    block: list[str] = []
    size = 0
    for piece in pieces:
        block.append(piece)
        if (size := size + len(piece)) >= BLOCK_CHARACTERS - 1:
            yield "".join(block)
            block, size = [], 0
    yield "".join(block)


def _telling_words(file: TextFile) -> str:
    """Where a wrong encoding would show: at the first character outside ASCII."""
    block = next((block for block in file.blocks() if not block.isascii()), file.preview)
    first = next((at for at, character in enumerate(block) if not character.isascii()), 0)
    return " ".join(block[max(first - 20, 0) :][:70].split())


def _in_file(name: str, sentence: str) -> str:
    return say("in-file", name=name, sentence=sentence) if name else sentence
