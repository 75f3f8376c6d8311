"""From the bytes of a file to its text."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import charset_normalizer
import filetype

from lectures_core import limits
from lectures_core.errors import InputError

# What is guessed among and offered in the app. Any other of Python's codecs can be named.
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16, little-endian",
    "utf_16_be": "UTF-16, big-endian",
    "utf_32": "UTF-32",
    "cp1252": "Windows-1252 (Western European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "koi8_r": "KOI8-R (Cyrillic)",
    "cp866": "DOS 866 (Cyrillic)",
    "gb18030": "GB18030 (simplified Chinese)",
    "big5": "Big5 (traditional Chinese)",
}
BLOCK_CHARACTERS = 1 << 17

_KINDS = {
    "pdf": "a PDF document",
    "doc": "a Word document",
    "docx": "a Word document",
    "rtf": "a rich text document",
    "xls": "an Excel workbook",
    "xlsx": "an Excel workbook",
    "zip": "a ZIP archive",
}


@dataclass(frozen=True)
class TextFile:
    """Unpacked bytes and their encoding. `guessed` marks a legacy encoding that someone should check."""

    data: bytes = field(repr=False)
    encoding: str
    guessed: bool

    def blocks(self) -> Iterator[str]:
        """The text a piece at a time, with every kind of line ending as LF and no byte-order mark."""
        try:
            stream = io.TextIOWrapper(io.BytesIO(self.data), self.encoding)
            yield stream.read(BLOCK_CHARACTERS).removeprefix("\ufeff")
            while block := stream.read(BLOCK_CHARACTERS):
                yield block
        except LookupError:
            raise InputError(f"There is no encoding called {self.encoding}. Try utf-8 or cp1251.") from None
        except UnicodeError:
            name = ENCODINGS.get(self.encoding, self.encoding)
            raise InputError(f"The file is not {name} text. Choose another encoding.") from None

    @property
    def text(self) -> str:
        return "".join(self.blocks())

    @property
    def preview(self) -> str:
        return next(self.blocks()).strip()[:300]


def read_file(source: bytes | str | Path, encoding: str | None = None) -> TextFile:
    """A path or an upload's bytes, gzipped or not. The encoding is guessed unless it is given.

    >>> read_file(gzip.compress("чай\\r\\n".encode("utf-16"))).text
    'чай\\n'
    """
    data = read_bytes(source)
    refuse_documents(data)
    if encoding:
        return TextFile(data, encoding, guessed=False)
    if _is_utf8(data):
        return TextFile(data, "utf_8", guessed=False)
    guess = charset_normalizer.from_bytes(data, cp_isolation=list(ENCODINGS)).best()
    if guess is None:
        raise InputError("The file does not look like text. Save it as UTF-8 text, or name its encoding.")
    return TextFile(data, guess.encoding, guessed=not guess.bom)


def read_bytes(source: bytes | str | Path) -> bytes:
    """The contents of a path or an upload, unpacked if they are gzipped."""
    try:
        data = source if isinstance(source, bytes) else Path(source).read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {source!s}: {error.strerror}.") from None
    if not data.startswith(b"\x1f\x8b"):
        return data
    unpacked = io.BytesIO()
    try:
        with gzip.open(io.BytesIO(data)) as packed:
            while unpacked.tell() <= limits.UNPACKED_BYTES and (piece := packed.read(limits.MEGABYTE)):
                unpacked.write(piece)
    except (OSError, EOFError, zlib.error):
        raise InputError("The gzip file is damaged or cut short. Pack or download it again.") from None
    if unpacked.tell() > limits.UNPACKED_BYTES:
        raise InputError(
            f"The file unpacks to more than {limits.UNPACKED_BYTES // limits.MEGABYTE} MB. "
            "Use a part of it, or unpack it and use the command line."
        )
    return unpacked.getvalue()


def refuse_documents(data: bytes, wanted: str = "plain text (.txt or .csv, gzipped or not)") -> None:
    """Name a PDF, a Word file, a picture and the like for what it is."""
    head = data[:8192]
    kind = filetype.guess(head) if head else None
    # Short signatures also open ordinary text ("BMW…" is a bitmap's), but text holds no zero bytes.
    if kind and (kind.extension in _KINDS or b"\0" in head):
        other = "a picture" if kind.mime.startswith("image/") else f"a .{kind.extension} file"
        raise InputError(f"This is {_KINDS.get(kind.extension, other)}. What is wanted is {wanted}.")


def _is_utf8(data: bytes) -> bool:
    """Checked piece by piece, since decoding a large corpus whole takes four times its size."""
    pieces = (data[start : start + limits.MEGABYTE] for start in range(0, len(data), limits.MEGABYTE))
    try:
        return not any("\0" in text for text in codecs.iterdecode(pieces, "utf_8"))
    except UnicodeError:
        return False
