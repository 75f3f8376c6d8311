"""Fresh servers on loopback and a browser to visit them, for benchmarks, screenshots and browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import IO, Any

from playwright.sync_api import Browser, ViewportSize, sync_playwright

COMMAND = (sys.executable, "-c", "from lectures_core.cli import main; main()")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LAPTOP = ViewportSize(width=1366, height=768)
PHONE = ViewportSize(width=390, height=844)


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serve(
    command: Sequence[str] = COMMAND,
    *,
    log: IO[bytes] | None = None,
    environment: Mapping[str, str] | None = None,
    base_path: str = "",
) -> Iterator[Server]:
    """`base_path` is like "/nlp/lab"."""
    port = free_port()
    url = f"http://127.0.0.1:{port}{base_path}"
    process = subprocess.Popen(
        [*command, "--host", "127.0.0.1", "--port", str(port), "--no-browser", f"--base-path={base_path}"],
        stdout=log or subprocess.DEVNULL,
        stderr=log,
        env={**os.environ, **(environment or {})},
    )
    try:
        while not _answers(url):
            if process.poll() is not None:
                raise RuntimeError("The server stopped before it answered")
            time.sleep(0.05)
        yield Server(url, process)
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        process.kill()


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *said: Any) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # The browser has left the page.
            super().handle()


@contextmanager
def serve_files(folder: Path) -> Iterator[str]:
    """The plainest of static hosts: no compression, and no headers of its own."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=str(folder))) as server:
        server.socket.listen(128)
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def _answers(url: str) -> bool:
    try:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return direct.open(f"{url}/_stcore/health", timeout=30).status == 200
    except OSError:
        return False


@contextmanager
def chromium(program: str | None = CHROMIUM) -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=QUIET) as browser,
    ):
        yield browser
