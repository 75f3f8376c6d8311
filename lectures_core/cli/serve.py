"""`word-vectors-lab`: serve the app."""

import argparse
import re
import runpy
import socket
import sys
from pathlib import Path

from lectures_core.errors import InputError

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the app inside the package; in a checkout it stands beside it.
APP = (_PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent) / "app.py"
STREAMLITS_PATHS = ("_stcore", "component", "media", "static")
# Partitioned cookies are kept apart for each framing site, so none can show a visitor's work from another.
IN_FRAMES = ("--server.xsrfCookieSameSite=none", "--server.xsrfCookiePartitioned=true")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="address to listen on (default: this machine only)"
    )
    parser.add_argument("--port", type=int, help="port to listen on (default: 8501, or the next free one)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--base-path", type=_base_path, metavar="PATH", help="serve under this path, such as nlp/lab"
    )
    parser.add_argument(
        "--embeddable", action="store_true", help="work inside other sites' iframes; needs HTTPS"
    )


def run(arguments: argparse.Namespace) -> None:
    options = [f"--server.address={arguments.host}"]
    if arguments.port is not None:
        options.append(f"--server.port={arguments.port}")
    if arguments.no_browser:
        options.append("--server.headless=true")
    if arguments.base_path is not None:
        options.append(f"--server.baseUrlPath={arguments.base_path}")
    if arguments.embeddable:
        options += IN_FRAMES
    _check_address(arguments.host, arguments.port or 0)
    sys.argv = ["streamlit", "run", str(APP), *options]
    runpy.run_module("streamlit", run_name="__main__")


def _base_path(typed: str) -> str:
    path = typed.strip("/")
    names = path.split("/") if path else []
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", name, re.ASCII) for name in names):
        raise argparse.ArgumentTypeError(
            f"“{typed}” is not a plain path. Give names of Latin letters, digits and hyphens, such as nlp/lab"
        )
    if names and names[0] in STREAMLITS_PATHS:
        raise argparse.ArgumentTypeError(f"Streamlit keeps /{names[0]} for itself. Begin with another name")
    return path


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from None
