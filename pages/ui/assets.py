"""The scripts, styles and maths font that the app serves beside Streamlit's own."""

import hashlib
from importlib.metadata import distribution
from pathlib import Path

import streamlit as st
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


def base_path() -> str:
    """Such as "/nlp/lab", or "" at the root. Streamlit puts only its own routes under it."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


_served_at = f"{base_path()}/{ASSETS}"
ROUTES: list[BaseRoute] = [
    Route(f"{_served_at}/plotly.min.js", lambda request: FileResponse(PLOTLY)),
    Route(f"{_served_at}/kit/maths.ttf", lambda request: FileResponse(sharing.maths_font())),
    Mount(f"{_served_at}/kit", StaticFiles(directory=sharing.STATIC)),
    Mount(_served_at, StaticFiles(directory=STATIC)),
]
