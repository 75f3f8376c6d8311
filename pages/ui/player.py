"""The walkthrough player, for any page that has steps to show."""

from collections.abc import Mapping, Sequence

from pages.ui.component import component, prose
from pages.ui.markup import Html
from pages.ui.steps import Panel, Step, pack


def show_steps(
    steps: Sequence[Step], *, key: str, title: str, glosses: Mapping[str, str] | None = None
) -> None:
    """A player that leaves the page's address and the reader's progress alone."""
    component("walkthrough", {"title": title, "steps": pack(steps, glosses)}, key=key)


def figure(*panels: Panel, label: Html) -> Html:
    """A still picture, to stand in prose. `label` describes it to a screen reader."""
    drawn = "".join(
        f"<svg class='drawing' viewBox='0 0 {panel.width} {panel.height}' width='{panel.width}'>"
        f"{''.join(panel.parts)}</svg>"
        for panel in panels
    )
    return Html(f"<figure><div aria-hidden='true'>{drawn}</div><figcaption>{label}</figcaption></figure>")


def show_figure(*panels: Panel, label: Html, key: str) -> None:
    prose(figure(*panels, label=label), key=key)
