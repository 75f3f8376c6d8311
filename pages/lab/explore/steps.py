"""A query's walkthrough on the page, and the other words of Explore's catalogue."""

from collections.abc import Sequence

from lectures_core.corpora.generated import glosses
from lectures_core.explore import explore_writer, walkthrough
from lectures_core.lessonkit import Content, Message, Step
from lectures_core.lessonkit.writer import Html
from pages.ui.component import prose
from pages.ui.wording import language


def written(content: Content) -> Html:
    return explore_writer(language()).prose(content)


def wording(name: str) -> str:
    """A message as plain text, for a widget. It is empty if the catalogue has no such message."""
    writer = explore_writer(language())
    return writer.text(Message(name)) if name in writer.catalogue else ""


def show_steps(steps: Sequence[Step], name: str) -> None:
    prose(
        walkthrough(f"{name}-title", steps, language(), glosses(language())),
        key=f"{name}-steps",
        linked_step=True,
    )
