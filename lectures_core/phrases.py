"""The core's own sentences, in plain text: errors, and accounts of what was read.

They are in the catalogues beside the code that says them. In Python and the terminal they are English.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from numbers import Integral
from pathlib import Path
from typing import Any, Self

from lectures_core.languages import ENGLISH, resource

QUOTED_CHARACTERS = 50
LARGEST_COUNT = 10**20  # Babel fails on numbers much longer, and a file's header may hold one.


class Phrase(str):
    """English that can be said again in another language. So it may be a value of another phrase.

    Joining or formatting it gives a plain string, which stays English.
    """

    recipe: tuple[Path, str, Mapping[str, Any]]

    def __new__(cls, folder: Path, name: str, values: Mapping[str, Any]) -> Self:
        phrase = super().__new__(cls, formatted(ENGLISH, folder, name, values))
        phrase.recipe = folder, name, values
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, self.recipe

    def __str__(self) -> str:
        return self


def phrases(file: str) -> Callable[..., Phrase]:
    """`say = phrases(__file__)`, and then `say("name", count=3)` or `say("name.attribute")`."""
    return partial(_say, Path(file).parent)


def _say(folder: Path, name: str, /, **values: Any) -> Phrase:
    return Phrase(folder, name, values)


class Titles(Mapping[str, str]):
    """Options by their keys, which are attributes of one message. Each is said only when it is looked up."""

    def __init__(self, say: Callable[..., Phrase], message: str, *keys: str) -> None:
        self._titles = {key: partial(say, f"{message}.{key}") for key in keys}

    def __getitem__(self, key: str) -> Phrase:
        return self._titles[key]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._titles)

    def __len__(self) -> int:
        return len(self._titles)


def translated(text: str, language: str) -> str:
    """Any other string, such as a reader's own, comes back as it is.

    >>> translated(listed([quoted("tea"), quoted("rum")]), "ru")
    '«tea» и «rum»'
    """
    return formatted(language, *text.recipe) if isinstance(text, Phrase) else text


def formatted(language: str, folder: Path, name: str, values: Mapping[str, Any]) -> str:
    bundle, (message, _, attribute) = _bundle(language, folder), name.partition(".")
    entry = bundle.get_message(message)
    arguments = {key: _argument(value, language) for key, value in values.items()}
    pattern = entry.attributes[attribute] if attribute else entry.value
    sentence, faults = bundle.format_pattern(pattern, arguments)
    if faults:
        raise LookupError(f"{name}: {faults[0]}")
    return sentence


@cache
def _bundle(language: str, folder: Path) -> Any:
    from fluent.runtime import FluentBundle, resolver  # Importing the package does not load it.

    # The limit guards against strangers' catalogues. Here it would refuse a reader's long text as a value.
    resolver.MAX_PART_LENGTH = sys.maxsize
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(resource(language, folder))
    return bundle


def _argument(value: Any, language: str) -> int | str:
    """A whole number chooses a plural form, and is grouped as the language has it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Integral):
        return int(value) if abs(int(value)) < LARGEST_COUNT else f"{value:,}"
    return translated(str(value), language)


say = phrases(__file__)


def quoted(text: str) -> Phrase:
    """A piece of a file, short and printable."""
    return in_quotes(text[:QUOTED_CHARACTERS].encode(errors="replace").decode())


def in_quotes(name: str) -> Phrase:
    """Whole, as two names may differ only at the end."""
    return say("quoted", text=name)


def joined(parts: Sequence[str], separator: str = "sentence") -> str:
    """With one of the catalogue's separators between them. Empty parts are left out."""
    kept = [part for part in parts if part]
    if len(kept) < 2:
        return kept[0] if kept else ""
    half = len(kept) // 2
    first, second = joined(kept[:half], separator), joined(kept[half:], separator)
    return say(f"joined.{separator}", first=first, second=second)


def listed(names: Sequence[str], last: str = "and", most: int = 6) -> str:
    """
    >>> listed(["a", "b", "c"]), listed("abcdefg", "or", most=2)
    ('a, b and c', 'a, b or 5 more')
    """
    shown = names if len(names) <= most + 1 else [*names[:most], say("more", count=len(names) - most)]
    return joined([joined(shown[:-1], "comma"), *shown[-1:]], last)
