"""A query's walkthrough on the page."""

from collections.abc import Sequence

from lectures_core.explore import walkthrough
from lectures_core.lessonkit import Step
from pages.lab.explore.examples import glosses
from pages.ui.component import prose
from pages.ui.markup import LANGUAGE


def show_steps(steps: Sequence[Step], name: str) -> None:
    prose(walkthrough(f"{name}-title", steps, LANGUAGE, glosses()), key=f"{name}-steps")
