"""The files inside what was given: one file, compressed or not, a zip, a tar or a folder.

Everything is unpacked in memory, so a name inside an archive is only ever a label.
"""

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
from xopen import xopen

from lectures_core import limits
from lectures_core.errors import InputError

# A path, the bytes of an upload, or those of several uploads by their names.
Source = bytes | str | Path | Mapping[str, bytes]
Opener = Callable[[], IO[bytes]]

_HEAD_BYTES = 8192
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)


@contextmanager
def open_files(source: Source) -> Iterator[dict[str, Opener]]:
    """Each file's name, and a way to stream it. A lone file has the name "".

    Damage that shows while the streams are read becomes an InputError too.
    """
    try:
        with ExitStack() as stack:
            yield {name: partial(_decompressed, raw, stack) for name, raw in _listing(source, stack).items()}
    except (OSError, *_DAMAGE) as error:
        if reason := getattr(error, "strerror", None):
            raise InputError(f"Cannot read {getattr(error, 'filename', None) or 'it'}: {reason}.") from None
        raise InputError("The archive is damaged or cut short. Pack or download it again.") from None


def read_files(source: Source, most_bytes: int = limits.UNPACKED_BYTES) -> dict[str, bytes]:
    """Every file, whole. Unpacking may give `most_bytes` in all; one plain file is as large as it is.

    >>> import bz2
    >>> read_files(bz2.compress(b"tea"))
    {'': b'tea'}
    """
    contents = {}
    with open_files(source) as files:
        room = max(most_bytes, _size(source)) if "" in files else most_bytes
        for name, open_file in files.items():
            data = io.BytesIO()
            with open_file() as stream:
                while data.tell() <= room and (piece := stream.read(limits.MEGABYTE)):
                    data.write(piece)
            if (room := room - data.tell()) < 0:
                raise InputError(
                    f"This unpacks to more than {most_bytes // limits.MEGABYTE} MB. Use a part of it, "
                    "or give the command line one plain file."
                )
            contents[name] = data.getvalue()
    return contents


def _opened(path: Path) -> IO[bytes]:
    return path.open("rb")


def _size(source: Any) -> float:
    return len(source) if isinstance(source, bytes) else Path(source).stat().st_size or float("inf")


def _listing(source: Source, stack: ExitStack) -> dict[str, Opener]:
    files: dict[str, Opener]
    if isinstance(source, Mapping):
        files = {}
        for name, data in source.items():
            files |= {str(PurePosixPath(name, inner)): raw for inner, raw in _listing(data, stack).items()}
    elif isinstance(source, bytes):
        return _members(partial(io.BytesIO, source), stack)
    elif Path(source).is_dir():
        paths = (path for path in Path(source).rglob("*") if path.is_file())
        files = {path.relative_to(source).as_posix(): partial(_opened, path) for path in paths}
    elif Path(source).is_file():
        return _members(partial(_opened, Path(source)), stack)
    else:  # A pipe can be read only once.
        return _listing(Path(source).read_bytes(), stack)
    return _visible(files)


def _members(raw: Opener, stack: ExitStack) -> dict[str, Opener]:
    with _decompressed(raw, stack) as stream:
        kind = filetype.guess_extension(stream.read(_HEAD_BYTES) or b" ")
    if kind == "zip":
        packed = stack.enter_context(zipfile.ZipFile(stack.enter_context(raw())))
        if any(each.flag_bits & 1 for each in packed.infolist()):
            raise InputError("The zip file has a password. Pack it again without one.")
        return _visible(
            {each.filename: partial(packed.open, each) for each in packed.infolist() if not each.is_dir()}
        )
    if kind == "tar":
        tar: Any = stack.enter_context(tarfile.open(fileobj=_decompressed(raw, stack), mode="r:"))  # noqa: SIM115
        return _visible({each.name: partial(tar.extractfile, each) for each in tar if each.isfile()})
    return {"": raw}


def _visible(files: Mapping[str, Opener]) -> dict[str, Opener]:
    """In order of name, without what operating systems hide among people's files."""
    hidden = (".", "__MACOSX")
    names = [name for name in files if not any(part.startswith(hidden) for part in PurePosixPath(name).parts)]
    if not names:
        raise InputError("The archive or folder holds no files. Give one that does.")
    return {name: files[name] for name in sorted(names)}


def _decompressed(raw: Opener, stack: ExitStack) -> IO[bytes]:
    return xopen(stack.enter_context(raw()), "rb", threads=0)
