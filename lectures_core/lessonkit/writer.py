"""Turns content into HTML in one language. Every string of a reader's is escaped here."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache, partial
from html import escape, unescape
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np

from lectures_core.lessonkit.maths import SLOT, WRAP, Tex, fenced, math, slot, typeset
from lectures_core.lessonkit.messages import Case, Counted, Message, catalogue, markup, punctuated
from lectures_core.lessonkit.numbers import Number, digits_apart, number
from lectures_core.lessonkit.words import Labels, is_mark, width
from lectures_core.phrases import Phrase, translated

# A part, a Message, Tex, a number, an array, a reader's word, a list of these, or None or False for nothing.
Content: TypeAlias = Any
Written = TypeVar("Written")

LONGEST_VECTOR = 10
LONGEST_QUOTE = 40
MARK_NAMES = dict.fromkeys(".。", "mark-stop") | dict.fromkeys(",，", "mark-comma")
_NUMBERS = (int, float, np.number)


class Html(str):
    """Markup that is safe to show as it is."""


def as_text(words: str) -> Content:
    """A sentence or a title, which is not to be shortened as a reader's word is."""
    return words if isinstance(words, Phrase) else Html(escape(words))


class Joined:
    """Several values as one, with a separator from the catalogue. Past `most`, the rest are counted."""

    def __init__(self, items: Iterable[Content], separator: str, most: int) -> None:
        self.items, self.separator, self.most = list(items), separator, most


def listed(items: Iterable[Content], most: int = 4) -> Joined:
    return Joined(items, "separator-list", most)


def spaced(words: Iterable[Content], most: int = 12) -> Joined:
    return Joined(words, "separator-words", most)


def sentences(items: Iterable[Content]) -> Joined:
    """Chinese puts no space between them. Those that are None are left out."""
    kept = list(filter(None, items))
    return Joined(kept, "separator-sentences", len(kept))


class Writer:
    """One for each page, since it remembers the labels that it has given and the words that it has met."""

    def __init__(self, language: str, *folders: Path) -> None:
        self.language, self.catalogue = language, catalogue(language, *folders)
        self.words: dict[str, None] = {}
        self._labels, self._thousands = Labels(), self.catalogue.source("separator-thousands")
        self._written: dict[Hashable, Any] = {}

    def html(self, content: Content, digits: int = 2, *, whole: bool = False) -> str:
        """In a picture a long word is shortened; in prose it stays `whole`."""
        if content is None or content is False:
            return ""
        if isinstance(content, (tuple, list)):
            return "".join([self.html(each, digits, whole=whole) for each in content])
        if hasattr(content, "draw"):
            return self.once(content, content.draw, self)  # Most parts are those of the step before.
        if isinstance(content, Phrase):
            return escape(translated(content, self.language))
        if isinstance(content, str):
            return (
                content
                if isinstance(content, Html)
                else self.once((content, whole), self._word, content, whole)
            )
        if isinstance(content, _NUMBERS):
            return self.number(content, digits)
        if isinstance(content, Message):
            if content.values or content.records:
                return self._message(content, whole)
            return self.once(content.name, self._message, content, whole)
        if isinstance(content, Number):
            return self.number(content.value, content.digits) + content.unit
        if isinstance(content, (Tex, np.ndarray)):
            return math(self.mathml(content))
        if isinstance(content, Joined):
            return self._joined(content, whole)
        return self.html(list(content), digits, whole=whole)

    def number(self, value: Any, digits: int = 2) -> str:
        """Where the comma is a decimal mark, it must not group thousands."""
        return number(value, digits).replace(",", self._thousands)

    def once(self, key: Hashable, write: Callable[..., Written], *arguments: Any) -> Written:
        """What recurs on a page is written the first time only."""
        if key not in self._written:
            self._written[key] = write(*arguments)
        return self._written[key]

    def prose(self, content: Content) -> Html:
        return Html(self.html(content, whole=True))

    def say(self, name: str, /, **values: Any) -> Html:
        return self.prose(Message(name, **values))

    def attribute(self, content: Content) -> str:
        """For tooltips, options and accessible names, which cannot hold markup."""
        return _tagless(self.html(content, whole=True))

    def text(self, content: Content) -> str:
        return unescape(self.attribute(content))

    def _word(self, word: str, whole: bool) -> str:
        self.words[word] = None
        if is_mark(word):
            # A bare full stop would pass for the sentence's own, or for nothing.
            name = self.catalogue.source(MARK_NAMES[word]) if word in MARK_NAMES else word
            return f"<span class='mark' title='{escape(word)}'>{escape(name)}</span>"
        label = word if whole and len(word) <= LONGEST_QUOTE else self._labels.of(word)
        return escape(word) if label == word else f"<span title='{escape(word)}'>{escape(label)}</span>"

    def option(self, word: str) -> str:
        """A word in a drop-down list, where a mark needs its name beside it."""
        return escape(f"{word} ({self.catalogue.source(MARK_NAMES[word])})" if word in MARK_NAMES else word)

    def letters(self, content: Content) -> int:
        """About how many letters wide a label is."""
        return _letters(self.html(content))

    def mathml(self, content: Content, digits: int = 2) -> str:
        """Content as the inside of a <math> element."""
        if isinstance(content, Tex):
            return SLOT.sub(lambda found: self._element(content.values[found[1]]), typeset(content.latex))
        if isinstance(content, np.ndarray) and content.ndim:
            return (_vector if content.ndim == 1 else _matrix)(content, partial(self.number, digits=digits))
        if isinstance(content, (*_NUMBERS, Number, np.ndarray)):
            value = content.item() if isinstance(content, np.ndarray) else content
            return f"<mn>{self.html(value, digits)}</mn>"
        return f"<mtext><span>{self.html(content)}</span></mtext>"

    def _element(self, content: Content, digits: int = 2) -> str:
        return f"<mrow>{self.mathml(content, digits).replace(WRAP, '')}</mrow>"

    def _joined(self, joined: Joined, whole: bool) -> str:
        cut = len(joined.items) > joined.most + 1
        shown = joined.items[: joined.most] if cut else joined.items
        separator = self.catalogue.source(joined.separator)
        written = [self.html(item, whole=whole) for item in shown]
        items = "".join([*(_followed(each, separator) for each in written[:-1]), *written[-1:]])
        return self.say("and-more", items=Html(items), count=len(joined.items) - len(shown)) if cut else items

    def _message(self, message: Message, whole: bool) -> str:
        asked = _Asked(message)
        return self._fill(self.catalogue.source(message.name, asked), asked.values, whole=whole)

    def _fill(self, sentence: str, values: Mapping[str, Content], *, whole: bool) -> str:
        """One of our own sentences as HTML, with a value in each of its slots."""
        shown = [values[name] for name in SLOT.findall(sentence)]
        digits = digits_apart([float(value) for value in shown if isinstance(value, _NUMBERS)])

        def fill(found: re.Match[str]) -> str:
            if found[1] in values:
                return self.html(values[found[1]], digits, whole=whole)
            return self._element(values[found[1].removesuffix("_m")], digits)

        return SLOT.sub(fill, markup(sentence))


class _Asked:
    """The values of a message, fetched as its sentence asks for them."""

    def __init__(self, message: Message) -> None:
        self.message, self.values = message, dict[str, Content]()

    def __getitem__(self, name: str) -> Any:
        self.values[name] = self.message.value(name)
        return _chooser(name, self.values[name])


def _followed(item: str, separator: str) -> str:
    """An item of a list. A formula that ends it keeps its comma."""
    before, opening, formula = item.rpartition("<math")
    if not (formula.endswith("</math>") and formula.count("</math>") == 1):
        return item + separator
    comma, space, words = separator.partition(" ")
    return before + punctuated(opening + formula, "", comma) + space + words


@lru_cache(maxsize=4096)
def _tagless(markup: str) -> str:
    return re.sub("<[^>]*>", "", markup).replace("'", "&#x27;")


@lru_cache(maxsize=4096)
def _letters(label: str) -> int:
    return width(unescape(_tagless(label)))


def _chooser(name: str, value: Any) -> Any:
    """What Fluent may know of a value: enough to choose a variant, and never a reader's text."""
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    if isinstance(value, (*_NUMBERS, Number)):
        return Counted.of(name, float(value.value if isinstance(value, Number) else value))
    return value if isinstance(value, Case) else slot(name)


def _vector(values: np.ndarray, write: Callable[[Any], str]) -> str:
    numbers = [write(value) for value in values[:LONGEST_VECTOR]]
    shown = [f"<mn>{number}</mn>" for number in numbers]
    if len(values) > LONGEST_VECTOR:
        are_wide = len("".join(numbers)) > 5 * LONGEST_VECTOR
        shown[4 if are_wide else -3 :] = ["<mi>…</mi>", f"<mn>{write(values[-1])}</mn>"]
    return f"<mrow class='vector'>{fenced('<mo>,</mo>'.join(shown))}</mrow>"


def _matrix(values: np.ndarray, write: Callable[[Any], str]) -> str:
    rows = ("".join(f"<mtd><mn>{write(value)}</mn></mtd>" for value in row) for row in values)
    return f"<mrow><mo>[</mo><mtable><mtr>{'</mtr><mtr>'.join(rows)}</mtr></mtable><mo>]</mo></mrow>"
