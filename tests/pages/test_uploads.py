import tempfile
from pathlib import Path

import pytest

from lectures_core.errors import InputError
from pages.server.uploads import Uploads


@pytest.fixture
def uploads(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return Uploads(budget=25, share=20)


def held(uploads):
    return "".join(id for id in "abcdxyz" if uploads.size(id) is not None)


def test_a_visitor_who_uploads_on_and_on_loses_only_their_own_oldest_files(uploads, tmp_path):
    uploads.keep("x", "tab", "modest", b"tea")
    for id in "abcd":
        uploads.keep(id, f"tab {id}", "greedy", id.encode() * 9)
    assert held(uploads) == "cdx"
    uploads.keep("y", "tab", "late", b"coffee")
    assert held(uploads) == "dxy"
    assert sorted(file.read_bytes() for file in tmp_path.glob("*/*")) == [b"coffee", b"d" * 9, b"tea"]
    assert uploads.read("x") == b"tea"
    with pytest.raises(InputError, match="upload it again"):
        uploads.read("a")


def test_nothing_stays_of_files_that_are_no_longer_wanted(uploads, tmp_path):
    uploads.keep("a", "open", "one", b"")
    uploads.keep("b", "closed", "one", b"tea")
    uploads.sweep(lambda session, _: session == "open")
    assert held(uploads) == "a"
    uploads.sweep(lambda *_: False)
    assert not list(tmp_path.iterdir())


def test_a_full_disk_leaves_the_file_missing(uploads, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    uploads.keep("a", "tab", "one", b"tea")
    assert held(uploads) == ""
