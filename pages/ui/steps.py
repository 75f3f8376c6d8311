"""The frames of a walkthrough, and the compact form in which they travel to the browser."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pages.ui.draw.svg import Drawing, flatten
from pages.ui.glosses import GLOSSES
from pages.ui.markup import Html, mathml


class Panel:
    """One part of a picture. Panels stand side by side on a laptop and wrap on a narrow screen."""

    def __init__(self, width: float, height: float, *parts: Drawing) -> None:
        self.width, self.height = width, height
        self.parts = tuple(flatten(parts))


@dataclass(frozen=True)
class Step:
    """One change, why it happens, and its formula twice. Steps of one `stage` share a button."""

    stage: str
    panels: Sequence[Panel]
    caption: Html
    symbols: str
    numbers: str


def pack(steps: Sequence[Step], glosses: Mapping[str, str] | None = None) -> str:
    """JSON in which every distinct piece of markup stands once, and the steps list its index."""
    pieces: dict[str, int] = {}

    def index(piece: str) -> int:
        return pieces.setdefault(piece, len(pieces))

    frames = [
        {
            "stage": step.stage,
            "panels": [
                [panel.width, panel.height, [index(part) for part in panel.parts]] for panel in step.panels
            ],
            "caption": index(step.caption),
            "symbols": index(mathml(step.symbols, display=True)),
            "numbers": index(mathml(step.numbers, display=True)),
        }
        for step in steps
    ]
    glossary = {**GLOSSES, **(glosses or {})}
    return json.dumps({"pieces": list(pieces), "frames": frames, "glossary": glossary}, separators=(",", ":"))
