"""The scripts, styles and maths font that the app serves beside Streamlit's own."""

import base64
import hashlib
import html
from importlib.metadata import distribution
from pathlib import Path

from starlette.responses import FileResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from lectures_core.lessonkit.page import sharing
from pages.ui.markup import Html

STATIC = Path(__file__).with_name("static")
MATHS_FONT = Path(str(distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")))
PLOTLY = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))

# The address changes with the content, so a browser never pairs an old script with a new server.
_digest = hashlib.sha256(
    b"".join(file.read_bytes() for file in sorted([*STATIC.iterdir(), *sharing.STATIC.iterdir()]))
).hexdigest()
ASSETS = f"assets/{_digest[:10]}"

ROUTES: list[BaseRoute] = [
    Route(f"/{ASSETS}/maths.ttf", lambda request: FileResponse(MATHS_FONT)),
    Route(f"/{ASSETS}/plotly.min.js", lambda request: FileResponse(PLOTLY)),
    Route(f"/{ASSETS}/kit/maths.ttf", lambda request: FileResponse(MATHS_FONT)),
    Mount(f"/{ASSETS}/kit", StaticFiles(directory=sharing.STATIC)),
    Mount(f"/{ASSETS}", StaticFiles(directory=STATIC)),
]


def standalone_page(title: str, body: Html, *stylesheets: str) -> str:
    """A whole HTML document that carries its styles and the maths font, so that it works offline."""
    style = "".join((STATIC / name).read_text(encoding="utf-8") for name in ("lab.css", *stylesheets))
    font = f"data:font/ttf;base64,{base64.b64encode(MATHS_FONT.read_bytes()).decode()}"
    return f"""<!doctype html>
<html lang="en" class="standalone"><meta charset="utf-8"><title>{html.escape(title)}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>{style.replace("maths.ttf", font)}</style>
<body class="lab"><main>{body}</main></body></html>"""
