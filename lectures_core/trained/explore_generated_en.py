"""Explore's vectors of generated English."""

from functools import partial

from lectures_core.trained.built_in import explorable

make = partial(explorable, "generated-en")
