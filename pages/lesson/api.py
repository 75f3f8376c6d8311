"""Lesson pages are asked for over plain HTTP, so a change of input costs no rerun of the app."""

import asyncio
import json
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from lectures_core.lessonkit.course import LANGUAGES
from lectures_core.lessons import LESSONS
from lectures_core.limits import REQUEST_BYTES
from pages.lesson.models import trained_model
from pages.server.drawing import packed_answer, packed_by_a_helper


def _is_sound(asked: Any) -> bool:
    return (
        isinstance(asked, dict)
        and all(isinstance(asked.get(name), str) for name in ("route", "language", "part"))
        and asked["route"] in LESSONS
        and asked["language"] in LANGUAGES
        and isinstance(asked.get("parameters"), dict)
        and all(isinstance(value, str) for value in asked["parameters"].values())
    )


async def _answer(request: Request) -> Response:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > REQUEST_BYTES:
            return JSONResponse(
                {"error": "The text is far too long for a lesson. Shorten it, or train on it in the lab."},
                413,
            )
    try:
        asked = json.loads(body)
    except ValueError:
        asked = None
    if not _is_sound(asked):
        return JSONResponse({"error": "The page sent a request that makes no sense. Reload it."}, 400)
    if asked["part"] == "sections":  # The models live in this process.
        packed = await asyncio.to_thread(packed_answer, asked, trained_model)
    else:
        packed = await packed_by_a_helper(asked)
    return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})


ROUTE = Route("/api/lesson", _answer, methods=["POST"])
