"""Writing a file so that the old one stays whole until the new one is, and leaving no draft behind."""

import atexit
import os
import secrets
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lectures_core.errors import InputError

# From `kill`, from a terminal that closes, and from Ctrl-Break. No system has all three.
ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]

_scratch_folders: set[Path] = set()


@contextmanager
def draft_of(path: str | Path) -> Iterator[Path]:
    """Where to write. The draft takes the file's place if the block ends well."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            yield Path(path)  # A pipe or a device must be written to, not replaced.
            return
        target = Path(path).resolve()
        with scratch_folder(target.parent, ".saving-") as folder:
            draft = folder / target.name
            yield draft
            draft.replace(target)
    except OSError as error:
        # Windows does not replace a file that is open, as in a spreadsheet.
        is_held = isinstance(error, PermissionError) and error.filename2
        # not shown
        remedy = "Close any program that has it open, or choose" if is_held else "Choose"
        # not shown
        raise InputError(f"Cannot write {path}: {error.strerror}. {remedy} another place.") from error


@contextmanager
def scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """A new folder that goes with the block, or with the process."""
    # On Windows, a file that is moved out of one of tempfile's folders stays closed to other users.
    folder = parent / f"{prefix}{secrets.token_hex(6)}"
    _scratch_folders.add(folder)
    try:
        folder.mkdir()
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        _scratch_folders.discard(folder)


@contextmanager
def tidy_endings() -> Iterator[None]:
    """For a program's main thread. A signal that would end it at once removes the scratch folders first."""
    fatal = [each for each in ENDINGS if signal.getsignal(each) == signal.SIG_DFL]  # nohup ignores SIGHUP.
    for each in fatal:
        signal.signal(each, _end)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def _end(number: int, _frame: object) -> None:
    """An exception would not do: it misses other threads' folders, and numba's compiler can swallow it."""
    _remove_scratch_folders()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    os._exit(128 + number)  # A container's first process outlives its own signal.


@atexit.register
def _remove_scratch_folders() -> None:
    for folder in list(_scratch_folders):
        shutil.rmtree(folder, ignore_errors=True)
