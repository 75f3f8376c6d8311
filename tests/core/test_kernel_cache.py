"""Each call of `start` stands for a new process: it knows the kernel only from its source and the cache."""

import errno
import os

import pytest
from numba.core import caching, config

from lectures_core.kernels.compile import kernel

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "garbage": lambda data: bytes(reversed(data)),
    "a few wrong bytes": lambda data: data.replace(b"double", b"doubt!"),
}


def double(number):
    return 2 * number


def start():
    """Whether the kernel came from the cache."""
    double.__qualname__ = "double"
    compiled = kernel(double)
    assert compiled(21) == 42
    return bool(compiled.stats.cache_hits)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def failing_with(code):
    def fail(*_arguments):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_file_is_replaced(folder, caplog, suffix, damage):
    assert not start()
    (file,) = folder.rglob(f"*.{suffix}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert [start(), start()] == [False, True]
    assert not caplog.messages


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize("damaged", [False, True])
def test_a_folder_that_takes_no_more_is_named_once(folder, monkeypatch, caplog, code, damaged):
    if damaged:
        start()
        next(folder.rglob("*.nbi")).write_bytes(b"garbage")
    monkeypatch.setattr(os, "replace", failing_with(code))
    assert [start(), start()] == [False, False]
    (message,) = caplog.messages
    assert str(folder) in message and "NUMBA_CACHE_DIR" in message
    assert not list(folder.rglob("*.tmp.*"))


def test_with_no_folder_to_write_to(folder, monkeypatch, caplog):
    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", failing_with(errno.EACCES))
    assert not start()
    (message,) = caplog.messages
    assert str(folder) in message
    assert not list(folder.iterdir())
