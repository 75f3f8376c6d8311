"""The review's page."""

from lectures_core.guide.review import review
from pages.ui.component import component
from pages.ui.navigation import follow_link
from pages.ui.wording import language


def show() -> None:
    component(
        "review", {"markup": review(language()), "language": language()}, key="review", on_message=follow_link
    )
