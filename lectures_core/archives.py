"""The files inside what was given: one file, compressed or not, a zip, a tar or a folder.

Everything is unpacked in memory, so a name inside an archive is only ever a label.
"""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

import filetype

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.turns import give_way

say = phrases(__file__)

# A path, the bytes of an upload, or those of several uploads by their names.
Source = bytes | str | Path | Mapping[str, bytes]
Opener = Callable[[], IO[bytes]]
_Listing = Iterator[tuple[str, Opener]]

_HEAD_BYTES = 1024
_BYTES_TO_LIST_A_FILE = 2048  # Even an empty file takes memory, so the size limit bounds their number too.
_DECOMPRESSORS: dict[str, Callable[..., Any]] = {"gz": gzip.open, "bz2": bz2.open, "xz": lzma.open}
_ZIP_OPENINGS = (b"PK\3\4", b"PK\5\6")
_ZIP_ENTRY = b"PK\1\2"
# Python lacks most other methods, and unpacks the rest in one go, however large the result.
_ZIP_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # Word, Excel, OpenDocument and EPUB files are zips.
_DAMAGE = (
    *(OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError),
    *(zipfile.BadZipFile, NotImplementedError, UnicodeDecodeError),  # A zip's version or names may be hit.
)


@contextmanager
def open_files(source: Source, most_bytes: int = limits.UNPACKED_BYTES) -> Iterator[dict[str, Opener]]:
    """Each file's name, in order, and a way to stream it. A lone file has the name "".

    A compressed tar has no index, so it is unpacked first, to `most_bytes` at most.
    Damage that shows while the streams are read becomes an InputError too.
    """
    try:
        with ExitStack() as stack:
            files = {name: raw for name, raw in _Lister(stack, most_bytes).files(source) if _is_visible(name)}
            if not files:
                raise InputError(say("no-files"))
            yield {name: partial(_decompressed, files[name]) for name in sorted(files)}
    except _DAMAGE as error:
        if name := getattr(error, "filename", None):
            reason = getattr(error, "strerror", "")
            raise InputError(say("cannot-read", name=name, reason=reason)) from None
        raise InputError(say("damaged-archive")) from None


def read_files(source: Source, most_bytes: int = limits.UNPACKED_BYTES) -> dict[str, bytes]:
    """Every file, whole. Unpacking may give `most_bytes` in all; one plain file is as large as it is.

    >>> read_files(bz2.compress(b"tea"))
    {'': b'tea'}
    """
    contents, allowance = {}, _Allowance(most_bytes)
    with open_files(source, most_bytes) as files:
        for name, open_file in files.items():
            with open_file() as stream:
                contents[name] = stream.read() if not name and _is_plain(stream) else allowance.read(stream)
    return contents


class _Allowance:
    """How much may still be unpacked. Sizes that an archive declares are not believed."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = self.left = most_bytes

    def read(self, stream: IO[bytes]) -> bytes:
        data = io.BytesIO()
        while piece := stream.read(limits.MEGABYTE):
            # A small archive may hold much. Reading a text takes about four times its size.
            give_way(memory=min(4 * (self.most_bytes - self.left), limits.READING_BYTES))
            self.left -= data.write(piece)
            if self.left < 0:
                raise InputError(say("unpacks-too-large", megabytes=self.most_bytes // limits.MEGABYTE))
        return data.getvalue()


class _Lister:
    """Finds the files of one source, and keeps its archives open on `stack`."""

    def __init__(self, stack: ExitStack, most_bytes: int) -> None:
        self.stack = stack
        self.allowance = _Allowance(most_bytes)
        self.listed = 0

    def files(self, source: Source) -> _Listing:
        if isinstance(source, Mapping):
            for name, data in source.items():
                yield from ((_label(name, inner), raw) for inner, raw in self.files(data))
        elif isinstance(source, bytes):
            yield from self._members(partial(io.BytesIO, source))
        elif Path(source).is_dir():
            for path in filter(Path.is_file, Path(source).rglob("*")):
                yield _label(path.relative_to(source).as_posix()), partial(self._opened, path)
        elif Path(source).is_file():
            yield from self._members(partial(self._opened, Path(source)))
        else:  # A pipe can be read only once.
            yield from self.files(Path(source).read_bytes())

    def _members(self, raw: Opener) -> _Listing:
        stream = _decompressed(raw)
        head = stream.read(_HEAD_BYTES)
        is_zip = head.startswith(_ZIP_OPENINGS)
        # "ustar" marks a tar, but is also in "mustard". Text holds no zero bytes.
        if not is_zip and not (b"\0" in head and filetype.guess_extension(head) == "tar"):
            return iter([("", raw)])
        stream.seek(0)
        whole = stream if _is_plain(stream) else io.BytesIO(self.allowance.read(stream))
        return self._zipped(whole, raw) if is_zip else self._tarred(whole)

    def _zipped(self, stream: IO[bytes], raw: Opener) -> _Listing:
        # Opening a zip lists all of it, so its entries are counted first.
        for piece in iter(partial(stream.read, limits.MEGABYTE), b""):
            self._count(piece.count(_ZIP_ENTRY))
        archive = self.stack.enter_context(zipfile.ZipFile(stream))
        if _DOCUMENT_PARTS.intersection(archive.namelist()):
            yield "", raw
            return
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise InputError(say("zip-password"))
            if member.compress_type not in _ZIP_METHODS:
                raise InputError(say("zip-method"))
            if member.header_offset < 0:
                raise zipfile.BadZipFile
            if not member.filename.endswith("/"):
                yield _label(member.filename), partial(archive.open, member)

    def _tarred(self, stream: IO[bytes]) -> _Listing:
        archive: Any = self.stack.enter_context(tarfile.TarFile(fileobj=stream))
        for member in archive:
            self._count(1)
            if member.isfile():
                yield _label(member.name), partial(archive.extractfile, member)

    def _opened(self, path: Path) -> IO[bytes]:
        return self.stack.enter_context(path.open("rb"))

    def _count(self, files: int) -> None:
        self.listed += files
        if self.listed > (most := limits.UNPACKED_BYTES // _BYTES_TO_LIST_A_FILE):
            raise InputError(say("too-many-files", most=most))


def _label(*parts: str) -> str:
    """A name that can be printed, without "./". Old archives name their files in unknown encodings."""
    return str(PurePosixPath(*parts)).encode(errors="replace").decode()


def _is_visible(name: str) -> bool:
    """Whether it is someone's file, and not one that a program hid among theirs."""
    return not any(part.startswith((".", "__MACOSX")) and part != ".." for part in PurePosixPath(name).parts)


def _is_plain(stream: IO[bytes]) -> bool:
    return isinstance(stream, io.BytesIO | io.BufferedReader)


def _decompressed(raw: Opener) -> IO[bytes]:
    """By its content: browsers unpack downloads and leave ".gz" in their names."""
    with raw() as stream:
        decompress = _DECOMPRESSORS.get(filetype.guess_extension(stream.read(_HEAD_BYTES) or b" "))
    return decompress(raw()) if decompress else raw()
