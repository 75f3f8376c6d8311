"""The command's start, with every socket and the web server stood in for: nothing listens or is sent."""

import io
import json
import os
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
import segno

from lectures_core.cli import main
from pages.server import address

STUBBED = """
import asyncio, contextlib, json, socket, sys, threading, webbrowser
from types import SimpleNamespace as Record
from unittest.mock import Mock
import psutil, uvicorn
from streamlit.web.server.starlette import starlette_server, starlette_websocket
from lectures_core.cli import main

seen = {"sent": [], "opened": []}

def forbid(event, arguments):
    if event.startswith("socket.") and event != "socket.__new__":
        seen["sent"].append(event)
        raise OSError(event)

def run(server, sockets):
    async def start():
        server.config.load()
        app = sys.modules["app"].app
        async with app.lifespan()(None):
            allowed = starlette_websocket._is_origin_allowed
            seen["origins"] = [allowed(f"http://{name}", "lab.test") for name in ("lab.test", "other.test")]
    loop.run_until_complete(start())
    server.started = True

loop = asyncio.new_event_loop()  # On Windows, a loop begins by connecting to itself.
sys.addaudithook(forbid)
socket.create_server = starlette_server._bind_socket = Mock()
uvicorn.Server.run = run
webbrowser.open = seen["opened"].append
psutil.net_if_addrs = lambda: {"Сеть": [Record(family=socket.AF_INET, address="192.0.2.7")]}
psutil.net_if_stats = lambda: {"Сеть": Record(isup=True)}
with contextlib.suppress(SystemExit):
    main()
for thread in threading.enumerate():
    if thread.name == "browser":
        thread.join()
print(json.dumps(seen))
"""


@pytest.mark.parametrize(("flags", "opened"), [(["--no-browser"], []), ([], ["http://localhost:8600/nlp/"])])
def test_a_classroom_server_prints_its_address_and_asks_nobody(flags, opened):
    words = ["--host", "0.0.0.0", "--port", "8600", "--base-path", "/nlp/", *flags]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252", "STREAMLIT_SERVER_HEADLESS": "false"}
    printed = subprocess.check_output(
        [sys.executable, "-c", STUBBED, *words], env=environment, encoding="cp1252"
    )
    assert json.loads(printed.splitlines()[-1]) == {"sent": [], "opened": opened, "origins": [True, False]}
    assert "open http://192.0.2.7:8600/nlp/\n" in printed
    assert modules_in(printed) == modules_of("http://192.0.2.7:8600/nlp/")


def modules_of(url):
    return [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=2)]


def modules_in(printed):
    """A dark module is 1. Light ones are drawn as blocks, or as two spaces in reverse video."""
    rows = []
    for line in printed.splitlines():
        if runs := re.findall(r"\x1b\[(7|49)m( +)", line):
            rows.append([int(colour != "7") for colour, spaces in runs for _ in spaces[::2]])
        elif "█" in line or "▀" in line:
            rows += [[int(each not in half) for each in line] for half in ("█▀", "█▄")]
    return rows[: len(rows[0])] if rows else []


@pytest.fixture
def announced(monkeypatch):
    def announced(host, **networks):
        options = {"server.address": host, "server.port": 8501, "server.headless": True}
        addresses = {
            name: [SimpleNamespace(family=socket.AF_INET6 if ":" in each else socket.AF_INET, address=each)]
            for name, each in networks.items()
        }
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in networks}
        with monkeypatch.context() as patch:
            patch.setattr("streamlit.get_option", lambda name: options.get(name, ""))
            patch.setattr("psutil.net_if_addrs", lambda: addresses)
            patch.setattr("psutil.net_if_stats", lambda: states)
            patch.setattr(sys, "stdout", io.StringIO())
            address.announce()
            return sys.stdout.getvalue()

    return announced


def test_every_network_that_a_class_could_be_on_is_listed(announced):
    others = {"lo": "127.0.0.1", "unplugged": "192.0.2.1", "six": "2001:db8::1"}
    printed = announced("0.0.0.0", wifi="192.0.2.7", cable="198.51.100.3", **others)
    assert re.findall("“(.*)” open http://(.*):", printed) == [
        ("wifi", "192.0.2.7"),
        ("cable", "198.51.100.3"),
    ]
    assert "on no network" in announced("::", **others)


def test_one_address_has_a_code_unless_only_this_computer_can_reach_it(announced):
    assert modules_in(announced("192.0.2.7")) == modules_of("http://192.0.2.7:8501/")
    for host, shown in {"127.0.0.1": "127.0.0.1", "localhost": "localhost", "::1": "[::1]"}.items():
        assert announced(host) == f"Word Vectors Lab is at http://{shown}:8501/\nCtrl-C stops it.\n"


@pytest.mark.parametrize(
    "path", ["a b", "a;b", "a//b", "../a", "{a}", "курс", "https://a.test/b", "static/a"]
)
def test_a_base_path_that_would_not_work_is_refused(path, capsys, monkeypatch):
    monkeypatch.setattr("lectures_core.cli.serve.run", lambda _: None)
    with pytest.raises(SystemExit):
        main(["--base-path", path])
    (line,) = capsys.readouterr().err.splitlines()
    assert "--base-path" in line
