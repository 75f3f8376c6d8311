"""The app as a host of the lesson page, which the kit renders."""

from pages.ui.component import component
from pages.ui.navigation import came_from_another_page, follow_link
from pages.ui.wording import language


def show_lesson(route: str) -> None:
    data = {"route": route, "language": language(), "fromMenu": came_from_another_page()}
    component("lesson", data, key=f"lesson-{route}", on_message=follow_link)
