"""Writing a file so that the old one stays whole until the new one is."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from lectures_core.errors import InputError


@contextmanager
def draft_of(path: str | Path) -> Iterator[Path]:
    """Where to write. The draft takes the file's place if the block ends well."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            yield Path(path)  # A pipe or a device must be written to, not replaced.
            return
        target = Path(path).resolve()
        with TemporaryDirectory(dir=target.parent, prefix=".saving-") as folder:
            draft = Path(folder, target.name)
            yield draft
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
