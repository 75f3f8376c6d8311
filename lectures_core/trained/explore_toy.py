"""Explore's five words in three dimensions."""

from functools import partial

from lectures_core.trained.built_in import explorable

make = partial(explorable, "toy")
