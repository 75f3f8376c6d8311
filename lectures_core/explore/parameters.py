"""What a link to Explore can ask, on any host."""

TEXTS = ("word", "other", "a", "b", "c", "words", "across", "up", "points")
SWITCHES = ("normalise", "exclude")
# The most in one text.
CHARACTERS = 1000
