"""The course map's page."""

from lectures_core.guide.course_map import course_map
from pages.ui.component import component
from pages.ui.navigation import follow_link
from pages.ui.wording import language


def show() -> None:
    component("course-map", course_map(language()), key="course-map", on_message=follow_link)
