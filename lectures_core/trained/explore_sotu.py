"""Explore's vectors of the State of the Union addresses."""

from functools import partial

from lectures_core.trained.built_in import explorable

make = partial(explorable, "sotu")
