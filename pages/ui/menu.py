"""Every page of the app, as the menu groups them."""

from lectures_core.guide.places import menu
from pages.ui.markup import LANGUAGE

MENU = menu(LANGUAGE)
PLACES = {place.route: place for places in MENU.values() for place in places}
