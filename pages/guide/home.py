"""The course map's page."""

from lectures_core.guide.course_map import course_map
from pages.ui.component import component
from pages.ui.markup import LANGUAGE
from pages.ui.navigation import follow_link


def show() -> None:
    component("course-map", course_map(LANGUAGE), key="course-map", on_message=follow_link)
