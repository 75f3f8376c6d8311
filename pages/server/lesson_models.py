"""The trained models that lessons ask for by name. Each is made once per server, in the pool."""

from typing import Any

from lectures_core.trained import Making, model_so_far
from pages.server.jobs import shared_model


def trained_model(name: str) -> Any:
    return model_so_far(shared_model(("lesson", name), lambda: Making(name)))
