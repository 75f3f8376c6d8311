"""The worksheets' page. Its form is read in the browser, so a button always uses what is on screen."""

from lectures_core.guide.worksheets import form
from pages.ui.component import component
from pages.ui.wording import language


def show() -> None:
    component("worksheet", {"form": form(language()), "language": language()}, key="worksheet")
