"""Every page of the app, as the menu groups them."""

from lectures_core.guide.places import GUIDE, HOME, REVIEW, TEACHING, chapters, primers
from pages.ui.markup import LANGUAGE

MENU = {
    "": (HOME, REVIEW),
    **chapters(LANGUAGE),
    **primers(LANGUAGE),
    "Teaching": TEACHING,
    "Reference": GUIDE,
}
PLACES = {place.route: place for places in MENU.values() for place in places}
