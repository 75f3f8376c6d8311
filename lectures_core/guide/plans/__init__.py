"""Plans: a lecture as an ordered list of stops. As with a lesson, a host only carries requests here."""

import base64
from collections.abc import Mapping
from typing import Any

from lectures_core.guide.plans import files
from lectures_core.guide.plans.page import export
from lectures_core.guide.plans.stops import draw_stop, plan_writer
from lectures_core.lessonkit.messages import Message, Refusal
from lectures_core.lessonkit.page.sharing import share_card


def respond(request: Mapping[str, Any]) -> dict[str, Any]:
    """The answer to `{part, parameters, language, link}`, where `link` is the address of the plans' page."""
    parameters, language, link = request["parameters"], request["language"], request.get("link", "")
    writer = plan_writer(language)
    match request["part"]:
        case "stop":
            drawn = draw_stop(parameters.get("stop", ""), language, link)
            return vars(drawn) | {"size": writer.text(Message("size", steps=len(drawn.frames)))}
        case "pack":
            return {"packed": files.pack(parameters.get("plan", ""))}
        case "share":
            return {"html": share_card(writer, link)}
        case "export":
            return {"html": export(language, parameters.get("title", ""))}
    try:
        return {"plan": _opened(parameters, language)}
    except Refusal as refusal:
        return {"error": writer.text(refusal.message)}


def _opened(parameters: Mapping[str, str], language: str) -> files.Plan:
    if "file" in parameters:
        return files.read_plan(base64.b64decode(parameters["file"]))
    if "plan" in parameters:
        return files.read_plan(files.unpack(parameters["plan"]))
    return files.built_in(parameters.get("name", ""), language)
