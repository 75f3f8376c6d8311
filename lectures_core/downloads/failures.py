"""Why a download failed: the disk, the server, or the way between them."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

from lectures_core.phrases import phrases

say = phrases(__file__)

# A write that fails names no file.
DISK_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS}


class BrokenTransfer(OSError):
    pass


class WrongChecksum(OSError):
    pass


@contextmanager
def transferring() -> Iterator[None]:
    """A proxy's settings alone can raise half a dozen kinds of error, from ImportError to ValueError."""
    try:
        yield
    except Exception as error:
        raise BrokenTransfer from error


def explain(error: BaseException, title: str, cache: Path) -> str:
    """The download libraries wrap one another's errors, so the reason may lie at any depth."""
    for cause in _causes(error):
        if isinstance(cause, WrongChecksum):
            return say("wrong-checksum", title=title)
        if isinstance(cause, OSError) and _is_from_the_disk(cause, cache):
            return say("not-saved", title=title, folder=cache, reason=cause.strerror)
        status = getattr(getattr(cause, "response", None), "status_code", None)
        if status and status != HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return say("refused", title=title, status=str(status))
    return say("offline", title=title)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _is_from_the_disk(error: OSError, cache: Path) -> bool:
    file = str(error.filename)
    return error.errno in DISK_FAULTS or str(cache) in file or Path(file) in cache.parents
