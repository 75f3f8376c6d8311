"""The answers that are worked out at the build, so that a page's first picture never waits for Python."""

import hashlib
import json
import re
import zlib
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from lectures_core.explore.page import QUERY, Chosen
from lectures_core.explore.views import VIEWS
from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.page import STATE
from lectures_core.lessonkit.page.reading import walk
from lectures_core.lessonkit.page.sections import Models, section_controls, section_parameters
from lectures_core.lessons import COURSE, LESSONS, PRIMERS
from lectures_core.site.browser.host import respond

PRIMER_LINK = re.compile("href='(primer-[a-z-]+)")


class ReadyMade:
    """The answers as `files`, and the `index` that `ready-made.js` looks them up in."""

    def __init__(self, language: str, models: Models) -> None:
        self.language, self.models = language, models
        self.index: dict[str, Any] = {}
        self.files: dict[str, bytes] = {}
        linked = {route: self._add_lesson(listing) for route, listing in LESSONS.items()}
        for route, listing in PRIMERS.items():
            ways_in = [{"back": origin} for origin in LESSONS if route in linked[origin]]
            from_the_map = {"examples": language, "path": "short"}
            self._add(route, "lesson", _parameters_of(listing), [{}, from_the_map, *ways_in])
            self._add(route, "prediction", [], [{}])
        self._add("explore", "explore", [*Chosen.controls, *QUERY], [{}, *({"view": view} for view in VIEWS)])

    def _add_lesson(self, listing: Listing[Any]) -> set[str]:
        """Returns the primers that it links to."""
        examples = [{}, {"examples": self.language}]
        paths = [{}, {"path": "short"}, {"path": "full"}]
        variants = [example | path for example in examples for path in paths]
        written = self._add(listing.route, "lesson", _parameters_of(listing), variants)
        written += self._add(listing.route, "prediction", ["examples"], examples)
        if listing.lesson.sections:
            written += self._add(listing.route, "sections", [*section_controls(listing)], [{}])
        return set(PRIMER_LINK.findall(written))

    def _add(self, route: str, part: str, matters: Sequence[str], variants: Sequence[dict[str, str]]) -> str:
        """`matters` names every parameter that could change the answer. Returns all that was written."""
        written = {urlencode(sorted(each.items())): self._answer(route, part, each) for each in variants}
        names = {query: hashlib.sha256(text.encode()).hexdigest()[:10] for query, text in written.items()}
        for query, text in written.items():  # Packed here, since not every host compresses.
            self.files[names[query]] = zlib.compress(text.encode())
        self.index[f"{route} {part}"] = {"matters": matters, "answers": names}
        return "".join(written.values())

    def _answer(self, route: str, part: str, parameters: dict[str, str]) -> str:
        request = {"route": route, "part": part, "language": self.language, "parameters": parameters}
        answer = respond(route, request, self.models)
        if part == "lesson":
            answer["steps"] = [frame["id"] for frame in walk(COURSE[route], parameters, self.language).frames]
        return json.dumps(answer, ensure_ascii=False)


def _parameters_of(listing: Listing[Any]) -> list[str]:
    return [*listing.lesson.inputs.controls, *STATE, *section_parameters(listing)]
