"""Small pieces of the sentences in which the core says what it read."""

from collections.abc import Sequence

QUOTED_CHARACTERS = 50


def quoted(text: str) -> str:
    """A piece of a file, short and printable."""
    return f"“{text[:QUOTED_CHARACTERS].encode(errors='replace').decode()}”"


def listed(names: Sequence[str], last: str = "and", most: int = 6) -> str:
    """
    >>> listed(["a", "b", "c"]), listed("abcdefg", "or", most=2)
    ('a, b and c', 'a, b or 5 more')
    """
    shown = names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most:,} more"]
    return f" {last} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
