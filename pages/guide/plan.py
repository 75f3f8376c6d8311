"""The plans' page."""

from lectures_core.guide.plans.page import page
from pages.ui.component import component
from pages.ui.markup import LANGUAGE
from pages.ui.navigation import follow_link


def show() -> None:
    component("plan", {"markup": page(LANGUAGE), "language": LANGUAGE}, key="plan", on_message=follow_link)
