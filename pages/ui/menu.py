"""Every page of the app, as the menu groups them."""

from lectures_core.guide.places import menu
from lectures_core.languages import ENGLISH

MENU = menu(ENGLISH)
PLACES = {place.route: place for places in MENU.values() for place in places}
