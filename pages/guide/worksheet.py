"""The worksheets' page. Its form is read in the browser, so a button always uses what is on screen."""

from lectures_core.guide.worksheets import form
from pages.ui.component import component
from pages.ui.markup import LANGUAGE


def show() -> None:
    component("worksheet", {"form": form(LANGUAGE), "language": LANGUAGE}, key="worksheet")
