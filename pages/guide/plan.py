"""The plans' page."""

from lectures_core.guide.plans.page import page
from pages.ui.component import component
from pages.ui.navigation import follow_link
from pages.ui.wording import language


def show() -> None:
    data = {"markup": page(language()), "language": language()}
    component("plan", data, key="plan", on_message=follow_link)
