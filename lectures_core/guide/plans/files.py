"""A plan's file and its link. docs/plan-files.md gives the format."""

import base64
import json
import zlib
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

from lectures_core.guide.places import LAB
from lectures_core.languages import ENGLISH
from lectures_core.lessonkit.messages import Refusal, catalogue
from lectures_core.lessonkit.writer import listed
from lectures_core.lessons import COURSE, LESSONS
from lectures_core.limits import MEGABYTE, PLAN_BYTES, PLAN_STOPS

# Both are plain JSON objects, since the browser edits and stores them.
Plan = dict[str, Any]
Stop = dict[str, Any]

VERSION = 1
BUILT_IN = ("slides", "notes")
WORDED = ("title", "question", "answer", "notes")
LONGEST_STOP_MINUTES = 600
# The field that makes a stop of each kind, and the others that it may have besides its notes and minutes.
KINDS = {
    "lesson": ("inputs", "steps", "cover"),
    "prediction": ("inputs",),
    "question": ("answer",),
    "lab": ("inputs",),
}
ROUTES: dict[str, Collection[str]] = {
    "lesson": COURSE,
    "prediction": LESSONS,
    "lab": list(LAB),
}
TYPES: dict[str, Any] = {
    "version": int | float,
    "stops": list,
    "inputs": dict,
    "steps": list,
    "cover": bool,
    "minutes": int | float,
}


class Fields(dict[str, Any]):
    """A JSON object that remembers its names, since of two alike the reader silently keeps the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.names = [name for name, _ in pairs]


def built_in(name: str, language: str = ENGLISH) -> Plan:
    """In its file, the title, questions and notes are names of messages."""
    if name not in BUILT_IN:
        raise Refusal("no-such-plan", name=name)
    folder = Path(__file__).parent
    plan, words = read_plan((folder / f"{name}.json").read_bytes()), catalogue(language, folder)
    for part in (plan, *plan["stops"]):
        part.update({field: words.source(part[field]) for field in WORDED if field in part})
    return plan


def read_plan(file: bytes) -> Plan:
    """Whether a lesson accepts a stop's inputs and has its steps shows when the stop is drawn."""
    if len(file) > PLAN_BYTES:
        raise Refusal("too-large", megabytes=PLAN_BYTES // MEGABYTE)
    if not file.strip():
        raise Refusal("empty-file")
    plan = read_json(file)
    if not (isinstance(plan, Fields) and type(plan.get("version")) in (int, float) and "stops" in plan):
        raise Refusal("not-a-plan")
    if plan["version"] > VERSION:
        raise Refusal("newer-plan")
    if plan["version"] != VERSION or not isinstance(plan["stops"], list):
        raise Refusal("not-a-plan")
    _check_fields(plan, ("version", "title", "stops"))
    if len(plan["stops"]) > PLAN_STOPS:
        raise Refusal("too-many-stops", stops=len(plan["stops"]), most=PLAN_STOPS)
    stops = []
    for number, stop in enumerate(plan["stops"], 1):
        try:
            stops.append(read_stop(stop))
        except Refusal as refusal:
            raise Refusal("at-stop", number=number, fault=refusal.message) from None
    return {"version": VERSION, "title": plan.get("title", ""), "stops": stops}


def read_stop(stop: Any) -> Stop:
    kind = kind_of(stop)
    _check_fields(stop, (kind, *KINDS[kind], "notes", "minutes"))
    if kind in ROUTES and stop[kind] not in ROUTES[kind]:
        raise Refusal(f"no-such.{kind}", name=stop[kind])
    if not 0 <= stop.get("minutes", 0) <= LONGEST_STOP_MINUTES:
        raise Refusal("wrong-type.minutes")
    steps = stop.get("steps", ["all"])
    if not (steps and all(isinstance(step, str) for step in steps)):
        raise Refusal("wrong-type.steps")
    _refuse_repeats(steps)
    if "inputs" in stop:
        _refuse_repeats(stop["inputs"].names)
        return stop | {"inputs": {name: _as_typed(name, value) for name, value in stop["inputs"].items()}}
    return stop


def kind_of(stop: Any) -> str:
    kinds = [kind for kind in KINDS if isinstance(stop, dict) and kind in stop]
    if len(kinds) != 1:
        raise Refusal("no-kind")
    return kinds[0]


def read_json(file: bytes | str) -> Any:
    try:
        return json.loads(file, object_pairs_hook=Fields)
    except json.JSONDecodeError as error:
        raise Refusal("not-json", line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise Refusal("not-unicode") from None
    except (RecursionError, ValueError):  # Too deep, or a number with thousands of digits.
        raise Refusal("not-a-plan") from None


def pack(file: str) -> str:
    """A plan's file as a link carries it."""
    packed = zlib.compress(file.encode(errors="replace"), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        file = unpacker.decompress(base64.urlsafe_b64decode(f"{packed}=="), PLAN_BYTES + 1)
    except (ValueError, zlib.error):
        raise Refusal("broken-link") from None
    if not unpacker.eof and len(file) <= PLAN_BYTES:
        raise Refusal("broken-link")
    return file


def _refuse_repeats(names: list[str]) -> None:
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise Refusal("twice", name=twice[0])


def _check_fields(fields: Fields, allowed: tuple[str, ...]) -> None:
    _refuse_repeats(fields.names)
    for name, value in fields.items():
        if name not in allowed:
            raise Refusal("unknown-field", name=name, allowed=listed(allowed, most=len(allowed)))
        if not isinstance(value, TYPES.get(name, str)):
            raise Refusal(f"wrong-type.{name if name in TYPES else 'text'}", name=name)


def _as_typed(name: str, value: Any) -> str:
    """An input as a link carries it. Someone who edits the file will leave the quotes off a number."""
    if not isinstance(value, str | int | float):
        raise Refusal("wrong-type.text", name=name)
    return str(int(value) if isinstance(value, bool) else value)
