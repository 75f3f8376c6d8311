"""Where uploads wait: in a private temporary folder, and not in memory.

Streamlit would hold every file of a session in memory until the session ends, used or refused. So each is
taken from it on arrival, and an empty one is left in its place.
"""

import asyncio
import re
import secrets
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import runtime

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from pages.server.cookie import secret_in

say = phrases(__file__)

ADDRESS = re.compile(r"/_stcore/upload_file/([^/]+)/([^/]+)$")


class _Held(NamedTuple):
    session: str
    owner: str
    size: int
    path: Path


class Uploads:
    """Past a visitor's share, or the server's budget, the oldest files of whoever holds most go."""

    def __init__(self, budget: int = limits.HELD_UPLOAD_BYTES, share: int = limits.UPLOAD_BYTES_EACH) -> None:
        self.budget, self.share = budget, share
        self._files: dict[str, _Held] = {}  # Oldest first.
        self._bytes: Counter[str] = Counter()
        self._folder: TemporaryDirectory[str] | None = None
        self._lock = threading.Lock()

    def keep(self, id: str, session: str, owner: str, data: bytes) -> None:
        with self._lock:
            self._drop(id)
            self._folder = self._folder or TemporaryDirectory(prefix="word-vectors-lab-uploads-")
            held = _Held(session, owner, len(data), Path(self._folder.name, secrets.token_hex()))
            try:
                held.path.write_bytes(data)
            except OSError:  # The disk is full. The page finds the file missing, and says so.
                held.path.unlink(missing_ok=True)
                return
            self._files[id] = held
            self._bytes[owner] += held.size
            while (most := self._bytes.most_common(1)) and (
                most[0][1] > self.share or self._bytes.total() > self.budget
            ):
                self._drop(next(id for id, each in self._files.items() if each.owner == most[0][0]))

    def size(self, id: str) -> int | None:
        """None if it is not here."""
        return held.size if (held := self._files.get(id)) else None

    def read(self, id: str) -> bytes:
        with self._lock:
            if id not in self._files:
                raise InputError(say("upload-gone"))
            return self._files[id].path.read_bytes()

    def sweep(self, is_wanted: Callable[[str, str], bool]) -> None:
        with self._lock:
            for id in [id for id, held in self._files.items() if not is_wanted(held.session, id)]:
                self._drop(id)
            if self._folder and not self._files:
                self._folder.cleanup()
                self._folder = None

    def _drop(self, id: str) -> None:
        if held := self._files.pop(id, None):
            self._bytes -= Counter({held.owner: held.size})
            held.path.unlink(missing_ok=True)


UPLOADS = Uploads()


def is_wanted(session: str, id: str) -> bool:
    """Streamlit forgets a file when the visitor removes it, and when the session ends."""
    return bool(runtime.get_instance().uploaded_file_mgr.get_files(session, [id]))


class TakeUploads:
    """It acts once Streamlit has checked and stored a file, and before the browser hears of that.

    A file lies on disk as it arrives. With its last piece it passes through memory, so files do that in turn.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._in_memory = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (scope.get("method") == "PUT" and (address := ADDRESS.search(scope["path"]))):
            return await self.app(scope, receive, send)
        session, id = address.groups()
        owner = secret_in(HTTPConnection(scope).cookies) or session
        turn = AsyncExitStack()

        async def arrive() -> Message:
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                await turn.enter_async_context(self._in_memory)
            return message

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 204:
                await asyncio.to_thread(_take, id, session, owner)
            await turn.aclose()
            await send(message)

        async with turn:
            return await self.app(scope, arrive, answer)


def _take(id: str, session: str, owner: str) -> None:
    manager: Any = runtime.get_instance().uploaded_file_mgr
    for file in manager.get_files(session, [id]):
        manager.add_file(session, file._replace(data=b""))
        UPLOADS.keep(id, session, owner, file.data)
