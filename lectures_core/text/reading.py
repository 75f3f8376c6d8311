"""From the bytes of a file to its text."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field

from lectures_core import limits
from lectures_core.archives import Source, read_files
from lectures_core.errors import InputError
from lectures_core.phrases import Titles, phrases
from lectures_core.text.file_kinds import refuse_documents
from lectures_core.turns import give_way, in_turns

say = phrases(__file__)

# What the app offers. Any other of Python's codecs can be guessed or named.
ENCODINGS = Titles(
    say,
    "encoding",
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1251", "koi8_r", "cp866", "gb18030", "big5", "cp932"),
)
BLOCK_CHARACTERS = 1 << 17
UNREADABLE = "\ufffd"


@dataclass(frozen=True)
class TextFile:
    """Unpacked bytes and their encoding. `guessed` marks one that someone should check.

    `damaged_line` is the first with bytes that the encoding lacks, or 0. They are read as UNREADABLE.
    """

    data: bytes = field(repr=False)
    encoding: str
    guessed: bool
    damaged_line: int = 0

    def blocks(self) -> Iterator[str]:
        """The text a piece at a time, with every kind of line ending as LF and no byte-order mark."""
        try:
            stream = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, errors="replace")
            yield stream.read(BLOCK_CHARACTERS).removeprefix("\ufeff")
            while block := stream.read(BLOCK_CHARACTERS):
                give_way()
                yield block
        except LookupError:
            # not shown
            raise InputError(f"There is no encoding called {self.encoding}. Try utf-8 or cp1251.") from None
        except UnicodeError:
            raise InputError(say("file-not-in-encoding", encoding=self.encoding)) from None

    def lines(self) -> Iterator[str]:
        stream = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, errors="replace")
        return (line.removeprefix("\ufeff") for line in in_turns(stream))

    @property
    def text(self) -> str:
        return "".join(self.blocks())

    @property
    def preview(self) -> str:
        return next(self.blocks()).strip()[:300]


def read_file(source: Source, encoding: str | None = None) -> TextFile:
    """One file, packed or not. The encoding is guessed unless it is given."""
    data, *others = read_files(source, limits.UNPACKED_BYTES).values()
    if others:
        raise InputError(say("several-files", files=len(others) + 1))
    return decode(data, encoding)


def decode(data: bytes, encoding: str | None = None) -> TextFile:
    refuse_documents(data)
    line, fits = _damage(TextFile(data, encoding or "utf_8", guessed=False))
    # chardet rules UTF-8 out for one stray byte, so it is asked only about what is not mostly UTF-8.
    if fits and (encoding or b"\0" not in data[:BLOCK_CHARACTERS]):
        return TextFile(data, encoding or "utf_8", guessed=bool(line and not encoding), damaged_line=line)
    if encoding:
        name = ENCODINGS.get(encoding, encoding)
        raise InputError(say("line-not-in-encoding", line=line, encoding=name))
    import chardet  # Loads models that UTF-8 never needs.

    guess = chardet.detect(data, max_bytes=len(data), prefer_superset=True, compat_names=False)
    if not guess["encoding"]:
        raise InputError(say("not-text"))
    encoding = guess["encoding"].replace("-", "_")
    line, _ = _damage(TextFile(data, encoding, guessed=True))
    return TextFile(data, encoding, guessed=guess["confidence"] < 1, damaged_line=line)


def _damage(file: TextFile) -> tuple[int, bool]:
    """The first damaged line or 0, and whether most of the characters outside ASCII are whole."""
    if not any(UNREADABLE in block for block in file.blocks()):
        return 0, True
    first, lines, foreign, damaged = 0, 1, 0, -file.data.count(UNREADABLE.encode())
    for block in file.blocks():
        if not first and UNREADABLE in block:
            first = lines + block.count("\n", 0, block.index(UNREADABLE))
        lines += block.count("\n")
        foreign += len(block) - len(block.encode("ascii", "ignore"))
        damaged += block.count(UNREADABLE)
    return first if damaged > 0 else 0, 3 * damaged <= foreign
