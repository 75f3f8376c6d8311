"""The scripts, styles and maths font that the app serves beside Streamlit's own."""

import hashlib
from importlib.metadata import distribution
from pathlib import Path

from starlette.responses import FileResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from lectures_core.lessonkit.page import sharing

STATIC = Path(__file__).with_name("static")
PLOTLY = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))

# The address changes with the content, so a browser never pairs an old script with a new server.
_digest = hashlib.sha256(
    b"".join(file.read_bytes() for file in sorted([*STATIC.iterdir(), *sharing.STATIC.iterdir()]))
).hexdigest()
ASSETS = f"assets/{_digest[:10]}"

ROUTES: list[BaseRoute] = [
    Route(f"/{ASSETS}/plotly.min.js", lambda request: FileResponse(PLOTLY)),
    Route(f"/{ASSETS}/kit/maths.ttf", lambda request: FileResponse(sharing.maths_font())),
    Mount(f"/{ASSETS}/kit", StaticFiles(directory=sharing.STATIC)),
    Mount(f"/{ASSETS}", StaticFiles(directory=STATIC)),
]
