"""Write the course as a static site: plain files that any web host can serve."""

import argparse
import sys
from pathlib import Path

from lectures_core.limits import MEGABYTE
from lectures_core.site.build import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="a new or empty folder, or an earlier build to replace"
    )


def run(arguments: argparse.Namespace) -> None:
    out = Path(arguments.out).expanduser()
    build(out, lambda doing: print(f"{doing}…", file=sys.stderr))
    size = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
    print(f"Wrote {size / MEGABYTE:.0f} MB to {out}. To try it, run this there and open the address shown:")
    print(f"  {'py' if sys.platform == 'win32' else 'python3'} -m http.server --bind 127.0.0.1")
