"""The one way a function becomes machine code here."""

import inspect
import re
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from lectures_core.kernels.caching import cache_for

Function = TypeVar("Function", bound=Callable[..., Any])

# The flags that let loops vectorise. Full fastmath would also assume that NaN never occurs, and hide it.
OPTIONS: dict[str, Any] = {
    "nogil": True,
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
    "error_model": "numpy",
}


def kernel(function: Function, **options: Any) -> Function:
    """An entry point called from Python: compiled on first use, and cached on disk where that is possible."""
    # numba names cache files after the function and watches only its own file. A checksum in the name
    # makes an edit to an imported helper count too.
    function.__qualname__ += f"_{_checksum(Path(inspect.getfile(function))):08x}"
    compiled = numba.njit(**OPTIONS, **options)(function)
    compiled._cache = cache_for(function)
    return cast(Function, compiled)


def borrowing_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, so it need not count references each time it hands an array on."""
    return kernel(function, _nrt=False)


def _checksum(file: Path) -> int:
    """Of a file and of the kernel modules that it imports from, however indirectly."""
    source = file.read_bytes()
    imported = re.findall(rb"^from lectures_core\.kernels\.(\w+) import", source, re.MULTILINE)
    parts = [_checksum(Path(__file__).with_name(f"{name.decode()}.py")) for name in imported]
    return zlib.crc32(source + repr(parts).encode())
