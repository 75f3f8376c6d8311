"""The tokeniser's patterns for `re`, since browsers have no build of `regex`.

Each set of characters is spelt out as the ranges that `regex` itself finds in it, so both cut a text alike.
"""

import re
import sys
from functools import cache

import regex

from lectures_core.text import abbreviations, tokens

_PARTS = regex.compile(
    r"""(?x) (?P<set> \[ (?: \\. | (?&set) | [^\]\\] )+ \] | \\p\{\w+\} | \\[wds] )
    | \\. | \#.*  # An escape or a comment opens no set."""
)


def translations() -> dict[str, str]:
    """Every pattern of the tokeniser, as `regex` takes it and as `re` does."""
    values = [value for module in (tokens, abbreviations) for value in vars(module).values()]
    found = [each for value in values for each in (value if isinstance(value, list) else [value])]
    return {each.pattern: for_re(each.pattern) for each in found if isinstance(each, regex.Pattern)}


def for_re(pattern: str) -> str:
    r"""
    >>> for_re(r"[\p{Sc}&&\p{ASCII}] \p{Zl}")
    '[\\$] [\u2028]'
    """
    spelt = _PARTS.sub(lambda part: _spelt_out(part[0]) if part["set"] else part[0], pattern)
    return spelt.replace("(?V1x)", "(?x)")


@cache
def _spelt_out(characters: str) -> str:
    runs = regex.findall(f"(?V1){characters}+", _every_character())
    ranges = "".join(re.escape(run[0]) + f"-{re.escape(run[-1])}" * (len(run) > 1) for run in runs)
    return f"[{ranges}]" if runs else "(?!)"


@cache
def _every_character() -> str:
    return "".join(map(chr, range(sys.maxunicode + 1)))
