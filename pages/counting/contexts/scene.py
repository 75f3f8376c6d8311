"""Two words of a text, and their contexts of one kind."""

from dataclasses import dataclass
from functools import cached_property

from lectures_core.formulas.contexts import Contexts, Kind, contexts
from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.text.passage import Passage
from pages.ui.draw.svg import shorten
from pages.ui.glosses import GLOSSES
from pages.ui.markup import Role

HEIGHT = 330
ROLES: tuple[Role, Role] = ("centre", "context")
KINDS: dict[Kind, str] = {"both": "Both sides", "left": "Left", "right": "Right", "document": "Document"}

DRINKS = """пил крепкий кофе у себя
подаётся чёрный кофе без всякого
ведь не кофе пить зашёл
умеренно крепкий чай с лимоном
завариваем чёрный чай кипящим
чтоб мне чай всегда пить"""

# Too many for the player's one line of glosses, so the pictures print each beside its word.
ENGLISH = GLOSSES | {
    "пил": "drank",
    "крепкий": "strong",
    "кофе": "coffee",
    "у": "at",
    "себя": "his place",
    "подаётся": "is served",
    "чёрный": "black",
    "без": "without",
    "всякого": "any",
    "ведь": "after all",
    "не": "not",
    "пить": "to drink",
    "зашёл": "dropped in",
    "умеренно": "fairly",
    "чай": "tea",
    "с": "with",
    "лимоном": "lemon",
    "завариваем": "we brew",
    "кипящим": "boiling",
    "чтоб": "so that",
    "мне": "for me",
    "всегда": "always",
}


@dataclass(frozen=True)
class Scene:
    passage: Passage
    pair: tuple[str, str]
    kind: Kind
    m: int

    @cached_property
    def found(self) -> list[Contexts]:
        index = self.passage.vocabulary.index
        return [contexts(self.passage.ids, index[word], self.kind, self.m) for word in self.pair]

    @cached_property
    def cosine(self) -> Cosine:
        return cosine(*(each.counts for each in self.found))

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """What each coordinate of the count vectors stands for."""
        if self.kind == "document":
            return tuple(f"line {number + 1}" for number in range(len(self.passage.ids)))
        return self.passage.vocabulary.words

    @cached_property
    def seen(self) -> list[int]:
        """The contexts of either word, in the order in which counting meets them."""
        return list(dict.fromkeys(k for each in self.found for around in each.found for k in around))

    @cached_property
    def shared(self) -> list[int]:
        return [k for k in self.seen if self.cosine.products[k]]

    @cached_property
    def names(self) -> dict[str, str]:
        """The two words for `@a` and `@b`, cut to fit a caption or a subscript."""
        return {name: shorten(word, 120) for name, word in zip("ab", self.pair, strict=True)}
