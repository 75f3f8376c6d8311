"""Machine code on disk. Whatever is wrong with the cache costs a compilation, and nothing more."""

import contextlib
import logging
import pickle
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from numba.core import config
from numba.core.caching import CompileResultCacheImpl, FunctionCache, NullCache
from numba.core.serialize import dumps


def cache_for(function: Callable[..., Any]) -> Any:
    try:
        return _ForgivingCache(function)
    except RuntimeError:  # numba found no folder that it can write to.
        return _NoCache()


class _Checksummed(CompileResultCacheImpl):
    """Damaged machine code could still be loaded, and would crash the process."""

    def reduce(self, compiled: Any) -> tuple[int, bytes]:
        data = dumps(super().reduce(compiled))
        return zlib.crc32(data), data

    def rebuild(self, context: Any, payload: tuple[int, bytes]) -> Any:
        checksum, data = payload
        if zlib.crc32(data) != checksum:
            raise pickle.UnpicklingError
        return super().rebuild(context, pickle.loads(data))


class _ForgivingCache(FunctionCache):
    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling garbage can raise anything.
            with contextlib.suppress(OSError):  # Saving will fail too, and say so.
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except Exception as error:  # Saving also reads the index, which is still damaged if it is read-only.
            _warn(self.cache_path, getattr(error, "strerror", None) or "a damaged file cannot be replaced")


class _NoCache(NullCache):
    def save_overload(self, signature: Any, compiled: Any) -> None:
        folder = config.CACHE_DIR or Path(__file__).with_name("__pycache__")  # type: ignore[attr-defined]
        _warn(str(folder), "it cannot be written to")


@cache
def _warn(folder: str, cause: str) -> None:
    """Once, however many kernels meet the same fault."""
    logging.getLogger(__name__).warning(
        f"Cannot keep the compiled kernels in {folder} ({cause}), so each start compiles them again. "
        "Mend that folder, or name another in the environment variable NUMBA_CACHE_DIR."
    )
