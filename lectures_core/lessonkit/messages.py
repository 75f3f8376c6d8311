"""Prose as data: a message's name and values, and the Fluent catalogues that hold its sentences."""

import html
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment
from fluent.runtime.types import FluentType

from lectures_core.errors import InputError
from lectures_core.languages import catalogue_file, resource
from lectures_core.lessonkit.claims import COMPARISONS
from lectures_core.lessonkit.maths import ROLES, SLOT, math, slot, typeset

KIT = Path(__file__).parent
_ROLE_SPAN = re.compile(rf"\[({'|'.join(ROLES)}):(.+?)\]")
_TERM = re.compile(r"\[\?([a-z/-]+):(.+?)\]")
_FORMULA_IN_PROSE = "([(（«“]?)\ue004([,.;:?)，。；：？）、»”]*(?:\xa0—)?)"
# Braces are Fluent's, so the maths in a catalogue groups with these.
_GROUPS = str.maketrans("‹›", "{}")


class Message:
    """The sentence called `name`, or `name.attribute`, in whichever language the page is written.

    What the sentence asks for and `values` lacks is read from the attributes of the first record that has it.
    """

    def __init__(self, name: str, /, *records: object, **values: Any) -> None:
        self.name, self.records, self.values = name, records, values

    def value(self, name: str) -> Any:
        if name not in self.values:
            for record in self.records:
                if hasattr(record, name):
                    return getattr(record, name)
        return self.values[name]


class Case(str):
    """A value that chooses a variant of a message. Any other string is a reader's word."""


class Refusal(InputError):
    """Bad input, with its cause and remedy in the catalogue."""

    def __init__(self, name: str, /, **values: Any) -> None:
        super().__init__(name)
        self.message = Message(name, **values)


class CatalogueError(LookupError):
    """A message is missing, or lacks a value."""


class Counted(FluentType, float):
    """To Fluent a number, which chooses plural forms and claims. It leaves a slot for our own format."""

    name: str

    def format(self, locale: object) -> str:
        return slot(self.name)

    @classmethod
    def of(cls, name: str, value: float) -> "Counted":
        counted = float.__new__(cls, value)
        counted.name = name
        return counted


class Catalogue:
    """The messages of these folders, and of the kit. An earlier folder's message wins."""

    def __init__(self, language: str, folders: Sequence[Path]) -> None:
        self._bundle = FluentBundle([language], COMPARISONS, use_isolating=False)  # type: ignore[arg-type]
        for folder in (*folders, KIT):
            self._bundle.add_resource(resource(language, folder))

    def _pattern(self, name: str) -> Any:
        message, _, attribute = name.partition(".")
        if not self._bundle.has_message(message):
            return None
        entry = self._bundle.get_message(message)
        return entry.attributes.get(attribute) if attribute else entry.value

    def __contains__(self, name: str) -> bool:
        return self._pattern(name) is not None

    def source(self, name: str, values: Any = MappingProxyType({})) -> str:
        """The sentence as it is written, with its variants chosen."""
        if (pattern := self._pattern(name)) is None:
            raise CatalogueError(f"No message is called {name}")
        # The bundle's own `format_pattern` would turn each Counted back into a plain number.
        resolving = ResolverEnvironment(self._bundle, [], current=CurrentEnvironment(values))
        sentence = pattern(resolving)
        if resolving.errors:
            raise CatalogueError(f"{name}: {resolving.errors[0]}")
        return str(sentence)

    def attributes(self, name: str) -> dict[str, str]:
        """The attributes of a message that holds data, such as an example's inputs."""
        found = self._bundle.get_message(name).attributes if self._bundle.has_message(name) else ()
        return {attribute: self.source(f"{name}.{attribute}") for attribute in found}


@cache
def catalogue(language: str, *folders: Path) -> Catalogue:
    return Catalogue(language, folders)


@cache
def heading(language: str, folder: Path) -> dict[str, str]:
    """The messages before a catalogue's first blank line. Menus need no more, and parsing is slow."""
    opening = catalogue_file(language, folder).read_text(encoding="utf-8").partition("\n\n")[0]
    entries: list[Any] = FluentResource(opening).body
    return {entry.id.name: entry.value.elements[0].value for entry in entries}


@lru_cache(maxsize=4096)
def markup(sentence: str) -> str:
    """`$maths$`, `**bold**`, `` `code` ``, `[centre:a role's colour]` and `[?primer/step:a term]`.

    The HTML has its slots open. A slot inside maths has a name that ends in `_m`.
    """
    pieces = sentence.replace("\n", " ").replace(" —", "\xa0—").split("$")  # No line begins with a dash.
    prose = html.escape("\ue004".join(pieces[::2]), quote=False)
    prose = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", prose)
    prose = re.sub(r"`(.+?)`", r"<code>\1</code>", prose)
    prose = _TERM.sub(_term, prose)
    prose = _ROLE_SPAN.sub(r"<b class='\1'>\2</b>", prose)
    formulas = (math(typeset(SLOT.sub(r"{@\1_m}", latex.translate(_GROUPS)))) for latex in pieces[1::2])
    return re.sub(_FORMULA_IN_PROSE, lambda found: punctuated(next(formulas), *found.groups()), prose)


def _term(found: re.Match[str]) -> str:
    return f"<a class='term' href='primer-{found[1].replace('/', '?step=')}'>{found[2]}</a>"


def punctuated(formula: str, before: str, after: str) -> str:
    """A browser would part a formula from the bracket before it, or begin a line with the comma after it."""
    if not before + after:
        return formula
    pieces = (before + formula + after).split("<wbr>")
    return "<wbr>".join(f"<span class='unbroken'>{piece}</span>" for piece in pieces)
