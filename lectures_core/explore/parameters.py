"""What a link to Explore can ask, on any host."""

TEXTS = ("word", "other", "a", "b", "c", "words", "across", "up", "points")
SWITCHES = ("normalise", "exclude")
# Only the app answers these. `test` turns the axes into the association test, on the four lists.
APP_VIEWS = ("why",)
TEST = "test"
LISTS = ("targets_x", "targets_y", "attributes_a", "attributes_b")
APP_TEXTS = ("context", *LISTS)
# The most in one text.
CHARACTERS = 1000
