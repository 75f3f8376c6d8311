"""The site's side of `ask`: a request from a page's script in, and the same answer as the app's out."""

import json
import pickle
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from lectures_core.lessonkit.page.trouble import unexpected

# The worker writes each model here once it has fetched it.
MODELS = Path("/models")


class NotFetched(Exception):
    """The worker is to fetch this, and ask again."""


@cache
def model(name: str) -> Any:
    if not (file := MODELS / name).exists():
        raise NotFetched(name)
    return pickle.loads(zlib.decompress(file.read_bytes()))  # The site's own build wrote it.


def respond(page: str, request: dict[str, Any], models: Any = model) -> dict[str, Any]:
    if page == "plan":
        return import_module("lectures_core.guide.plans").respond(request)
    module = "lectures_core.explore.page" if page == "explore" else "lectures_core.lessons"
    return import_module(module).respond(request, models)


def answer(page: str, request: str) -> str:
    try:
        answered = respond(page, json.loads(request))
    except NotFetched as missing:
        answered = {"needs": str(missing)}
    except Exception:
        answered = unexpected(json.loads(request))
    return json.dumps(answered, ensure_ascii=False)
