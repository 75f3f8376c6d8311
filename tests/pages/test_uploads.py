import asyncio
import tempfile
from pathlib import Path

import pytest

from lectures_core.errors import InputError
from pages.server.uploads import TakeUploads, Uploads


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


def test_files_pass_through_memory_one_at_a_time_and_a_slow_one_holds_up_none(monkeypatch):
    in_memory, most, taken = set(), [], []

    async def streamlit(scope, receive, send):
        while (await receive())["more_body"]:
            pass
        in_memory.add(scope["path"][-1])
        await asyncio.sleep(0)
        most.append(len(in_memory))
        await send({"type": "http.response.start", "status": 204})

    def take(id, _session, _owner):
        in_memory.remove(id)
        taken.append(id)

    async def put(app, id, after=()):
        async def receive():
            await asyncio.gather(*after)
            return {"type": "http.request", "more_body": False}

        scope = {"type": "http", "method": "PUT", "path": f"/_stcore/upload_file/tab/{id}", "headers": []}
        await app(scope, receive, asyncio.Queue().put)

    async def all_three():
        app = TakeUploads(streamlit)
        await put(app, "s", after=[asyncio.create_task(put(app, id)) for id in "ab"])

    monkeypatch.setattr("pages.server.uploads._take", take)
    asyncio.run(all_three())
    assert (taken, most) == (["a", "b", "s"], [1, 1, 1])
