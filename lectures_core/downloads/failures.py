"""Why a download failed: the disk, the server, or the way between them."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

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
            return (
                f"{title} has the wrong checksum: it arrived damaged, has changed, or was replaced by "
                "a proxy's own page. Try again."
            )
        if isinstance(cause, OSError) and _is_from_the_disk(cause, cache):
            return (
                f"{title} could not be saved in {cache}: {cause.strerror}. Mend that, or set "
                "WORD_VECTORS_LAB_CACHE to a folder that has room and can be written to."
            )
        status = getattr(getattr(cause, "response", None), "status_code", None)
        if status and status != HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return f"The server would not give {title} (status {status}). Try again later."
    return (
        f"{title} could not be downloaded. This computer seems to be offline, or the connection broke. "
        "Behind a proxy, check HTTPS_PROXY and the proxy's certificate. "
        "Try again, or use what is built in: it needs no network."
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _is_from_the_disk(error: OSError, cache: Path) -> bool:
    file = str(error.filename)
    return error.errno in DISK_FAULTS or str(cache) in file or Path(file) in cache.parents
