"""Stands in for `regex`, with the patterns that the build has rewritten for `re`."""

import json
import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any


@cache
def _translations() -> dict[str, str]:
    return json.loads(Path(__file__).with_name("patterns.json").read_text(encoding="utf-8"))


class Pattern:
    """Large sets are slow to compile, and most texts need few of the patterns."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(_translations()[self.pattern])

    def __getattr__(self, name: str) -> Any:
        return getattr(self._compiled, name)


compile = Pattern
