"""Lessons, plans and worksheets come over plain HTTP, so a change of input costs no rerun of the app."""

import asyncio
import json
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from lectures_core.guide import plans, worksheets
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.page.trouble import trouble
from lectures_core.lessons import COURSE, respond
from lectures_core.limits import REQUEST_BYTES
from pages.server.drawing import DRAWING, Responder, packed_answer
from pages.server.lesson_models import trained_model
from pages.ui.assets import base_path


def _read(body: bytes, responder: Responder) -> dict[str, Any] | None:
    try:
        asked = json.loads(body)
        texts = [asked["part"], asked.get("link", ""), *asked["parameters"].values()]
        is_known = asked["language"] in LANGUAGES and (responder is not respond or asked["route"] in COURSE)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return asked if is_known and all(isinstance(each, str) for each in texts) else None


async def _answer(responder: Responder, request: Request) -> Response:
    body, language = b"", request.headers.get("Content-Language")
    async for chunk in request.stream():
        if len(body := body + chunk) > REQUEST_BYTES:
            return JSONResponse(trouble("too-long", language), 413)
    if not (asked := _read(body, responder)):
        return JSONResponse(trouble("senseless", language), 400)
    if responder is respond and asked["part"] == "sections":  # The models live in this process.
        packed = await asyncio.to_thread(packed_answer, partial(respond, models=trained_model), asked)
    else:
        packed = await DRAWING.packed(responder, asked)
    return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})


API = [
    Route(f"{base_path()}/api/{name}", partial(_answer, responder), methods=["POST"])
    for name, responder in (("lesson", respond), ("plan", plans.respond), ("worksheet", worksheets.respond))
]
