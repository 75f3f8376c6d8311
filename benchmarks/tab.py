"""A browser tab without the browser: it speaks Streamlit's protocol over a real websocket."""

import asyncio
import gzip
import json
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from lectures_core.phrases import formatted

PAGES = Path(__file__).parents[1] / "pages"
PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Element:
    kind: str
    proto: Any
    fragment: str

    @cached_property
    def data(self) -> Any:
        return json.loads(self.proto.json)["data"]


class Tab:
    def __init__(self, socket: ClientConnection, url: str, browser: requests.Session, language: str) -> None:
        self.socket, self.url, self.browser, self.language = socket, url, browser, language
        self.route = self._query = self._page = self._session = ""
        self.alerts: list[str] = []
        self.elements: dict[str, Element] = {}
        self.errors: list[str] = []
        self._finished = asyncio.Event()
        self._busy = asyncio.Lock()
        self._timers: dict[str, asyncio.Task[None]] = {}

    async def open(self, address: str) -> float:
        self.route, _, self._query = address.partition("?")
        self._page, self.elements = "", {}
        return await self._rerun()

    async def change(self, element: Element, **value: Any) -> float:
        """Set a widget, and return the seconds until the server has sent all of its answer."""
        return await self._rerun(element.fragment, WidgetState(id=element.proto.id, **value))

    async def press(self, key: str) -> float:
        return await self.change(self.elements[key], trigger_value=True)

    async def upload(self, key: str, name: str, data: bytes) -> float:
        """Put one file in an uploader, in place of what it holds."""
        id, token = secrets.token_hex(8), self.browser.cookies.get("_streamlit_xsrf") or ""
        address = f"{self.url}/_stcore/upload_file/{self._session}/{id}"
        put = partial(self.browser.put, address, files={"file": (name, data)}, headers={"X-Xsrftoken": token})
        (await asyncio.to_thread(put)).raise_for_status()
        files = {"uploaded_file_info": [{"name": name, "size": len(data), "file_id": id}]}
        return await self.change(self.elements[key], file_uploader_state_value=files)

    async def until(self, is_so: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not is_so():
                await asyncio.sleep(0.05)

    async def ask(self, parameters: Mapping[str, str], part: str = "lesson") -> float:
        """Ask for this lesson as its script does, and return the seconds until all of the answer is here."""
        body = json.dumps(
            {"route": self.route, "parameters": parameters, "language": self.language, "part": part}
        ).encode()
        address, started = urlsplit(self.url), time.perf_counter()
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        head = f"POST /api/lesson HTTP/1.0\r\nHost: {address.netloc}\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body)
        response = await reader.read()
        seconds = time.perf_counter() - started
        writer.close()
        if error := json.loads(gzip.decompress(response.partition(b"\r\n\r\n")[2])).get("error"):
            self.errors.append(f"{self.route}: {error}")
        return seconds

    def words(self, folder: str, name: str) -> str:
        """A message of the catalogue in `pages/<folder>`, as this tab reads it."""
        return formatted(self.language, PAGES / folder, name, {})

    def data(self, key: str) -> Any:
        """What the page last sent to one of its own components."""
        return self.elements[key].data

    async def _rerun(self, fragment: str = "", *changed: WidgetState, timed: bool = False) -> float:
        started = time.perf_counter()
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.page_script_hash = self.route, self._page
        state.query_string = self._query
        state.fragment_id, state.is_auto_rerun = fragment, timed
        state.widget_states.widgets.extend(changed)
        async with self._busy, asyncio.timeout(PATIENCE_SECONDS):
            if timed and fragment not in self._timers:  # Its page has gone, so no answer would come.
                return 0
            self._finished.clear()
            await self.socket.send(message.SerializeToString())
            await self._finished.wait()
        return time.perf_counter() - started

    async def listen(self) -> None:
        async for packet in self.socket:
            assert isinstance(packet, bytes)
            message = ForwardMsg.FromString(packet)
            match message.WhichOneof("type"):
                case "delta" if message.delta.HasField("new_element"):
                    self._keep(message)
                case "new_session" if not message.metadata.run.fragment_ids:
                    self._session = message.new_session.initialize.session_id
                    self.stop_timers()
                case "navigation":
                    self._page = message.navigation.page_script_hash
                case "auto_rerun" if message.auto_rerun.fragment_id not in self._timers:
                    fragment, interval = message.auto_rerun.fragment_id, message.auto_rerun.interval
                    self._timers[fragment] = asyncio.create_task(self._tick(fragment, interval))
                case "script_finished" if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    self._finished.set()

    def _keep(self, message: ForwardMsg) -> None:
        kind = message.delta.new_element.WhichOneof("type") or ""
        proto = getattr(message.delta.new_element, kind)
        if kind == "exception":
            self.errors.append(f"{self.route}: {proto.message}")
        elif kind == "alert":
            self.alerts.append(proto.body)
        elif identity := getattr(proto, "id", ""):
            # An identity is a prefix, a hash and the widget's key.
            self.elements[identity.split("-", 2)[2]] = Element(kind, proto, message.delta.fragment_id)

    async def _tick(self, fragment: str, interval: float) -> None:
        while True:
            await asyncio.sleep(interval)
            # A run that has been asked for is waited out, even if its timer stops meanwhile.
            await asyncio.shield(self._rerun(fragment, timed=True))

    def stop_timers(self) -> None:
        while self._timers:
            self._timers.popitem()[1].cancel()

    async def settle(self) -> None:
        """Stop asking for runs, and wait out any that has been asked for."""
        self.stop_timers()
        async with self._busy:
            self.stop_timers()


@asynccontextmanager
async def open_tab(url: str, language: str = "en") -> AsyncIterator[Tab]:
    address = f"{url.replace('http', 'ws', 1)}/_stcore/stream"
    browser = requests.Session()
    browser.trust_env = False
    # The page gives the visitor's cookie, and the health check the one that uploads need.
    for path, kind in ("", "text/html"), ("_stcore/health", "*/*"):
        await asyncio.to_thread(browser.get, f"{url}/{path}", headers={"Accept": kind, "Connection": "close"})
    async with (
        connect(
            address,
            additional_headers={
                "Cookie": "; ".join(f"{each.name}={each.value}" for each in browser.cookies),
                "Accept-Language": language,
            },
            subprotocols=[Subprotocol("streamlit")],
            proxy=None,
            max_size=None,
            open_timeout=PATIENCE_SECONDS,
        ) as socket,
        asyncio.TaskGroup() as tasks,
    ):
        tab = Tab(socket, url, browser, language)
        listening = tasks.create_task(tab.listen())
        try:
            yield tab
        finally:
            await tab.settle()
            listening.cancel()
