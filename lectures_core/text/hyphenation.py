"""Words that a line break cuts in two, as in text copied from a PDF."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache

_LINE_END_WITHOUT_HYPHEN = re.compile(r"\n(?<![-‐\u00ad]\n)(?<![-‐\u00ad][ \r]\n)(?<![-‐\u00ad] \r\n)")
_BROKEN_WORD = re.compile(r"(?<![\w-])((?:\w+-)*[^\W\d_]{2,})([-‐\u00ad]) ?\r?\n[ \t]*([^\W\d_]+)")
_WORD = re.compile(r"\w+(?:-\w+)*")
# Where the text itself gives no hint, these keep their hyphen.
_COMPOUND = re.compile(
    r"""(?x) (well|self|half|non|cross|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|кое)-.*
    | .*-(known|based|like|term|scale|level|fashioned|либо|нибудь|таки)
    | (кто|кого|кому|кем|что|чего|чему|чем|как\w*|где|куда|откуда|когда|почему|зачем|чей|чь\w+)-то
    | из-(за|под) | во?-(первых|вторых|третьих) | по-\w{2,}(ски|цки|ому|ему)"""
)


def join_broken_words(text: str) -> str:
    """The text with such words whole. They keep their hyphen if it belongs to their spelling.

    >>> join_broken_words("a well-\\nknown experi-\\nment")
    'a well-known experiment'
    """
    # Only a piece that still holds a line break can hold such a word. That is far quicker to look for.
    pieces = _LINE_END_WITHOUT_HYPHEN.split(text)
    if not any("\n" in piece for piece in pieces):
        return text

    def replaced(by: str | Callable[[re.Match[str]], str]) -> str:
        return "\n".join(_BROKEN_WORD.sub(by, piece) if "\n" in piece else piece for piece in pieces)

    @cache
    def elsewhere() -> Counter[str]:
        return Counter(_WORD.findall(replaced(" ").lower()))

    def joined(match: re.Match[str]) -> str:
        head, hyphen, tail = match.groups()
        if hyphen == "\u00ad":  # A soft hyphen is never part of a word.
            return head + tail
        if tail.istitle():  # "Anglo-Saxon", or else a speaker who was cut off.
            return f"{head}-{tail}" if head.istitle() else match[0]
        return f"{head}-{tail}" if _keeps_hyphen(head.lower(), tail.lower(), elsewhere()) else head + tail

    return replaced(joined)


def _keeps_hyphen(head: str, tail: str, elsewhere: Counter[str]) -> bool:
    hyphenated, solid = elsewhere[f"{head}-{tail}"], elsewhere[head + tail]
    if hyphenated != solid:
        return hyphenated > solid
    both_are_words = all(len(half) > 3 and elsewhere[half] for half in (head, tail))
    return both_are_words or "-" in head or bool(_COMPOUND.fullmatch(f"{head}-{tail}"))
