"""Small corpora made from sentence patterns, so that what a model ought to find in them is known."""

import random
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus

LANGUAGES = {"en": "English", "ru": "Russian", "zh": "Chinese"}
SENTENCES = 12_000


@dataclass(frozen=True)
class Topic:
    """Two groups of words. If they are `related`, the i-th words of the two belong together."""

    name: str
    groups: dict[str, tuple[str, ...]]
    related: bool
    rows: tuple[dict[str, str], ...]
    patterns: tuple[str, ...]
    glosses: dict[str, str]  # English for the groups' words.

    @property
    def pairs(self) -> tuple[tuple[str, str], ...]:
        return tuple(zip(*self.groups.values(), strict=True)) if self.related else ()

    def sentence(self, rng: random.Random) -> list[str]:
        filled = rng.choice(self.patterns).format_map(rng.choice(self.rows))
        return [rng.choice(slot.split("|")) for slot in filled.split()]


@cache
def topics(language: str) -> tuple[Topic, ...]:
    if language not in LANGUAGES:
        # not shown
        raise InputError(f"There is no generated corpus in {language}. Choose from {', '.join(LANGUAGES)}.")
    source = files(__package__).joinpath(f"{language}.toml").read_text(encoding="utf-8")
    found = []
    for topic in tomllib.loads(source)["topics"]:
        columns, *lines = map(str.split, topic["table"].splitlines())
        rows = tuple(dict(zip(columns, line, strict=True)) for line in lines)
        groups = {name: tuple(row[column] for row in rows) for column, name in topic["groups"].items()}
        glosses = {
            word: gloss
            for words, english in zip(groups.values(), topic.get("glosses", ()), strict=False)
            for word, gloss in zip(words, english.split(", "), strict=True)
        }
        found.append(Topic(topic["name"], groups, topic["related"], rows, tuple(topic["patterns"]), glosses))
    return tuple(found)


@cache
def generated_corpus(language: str = "en") -> Corpus:
    """The same sentences every time, in random order, so that any opening part is a fair sample."""
    rng = random.Random(0)
    choices = topics(language)
    drawn = rng.choices(choices, weights=[len(topic.rows) for topic in choices], k=SENTENCES)
    return Corpus.from_sentences(topic.sentence(rng) for topic in drawn)


def word_groups(language: str = "en") -> dict[str, tuple[str, ...]]:
    """The words that should form clusters.

    >>> word_groups("en")["drinks"]
    ('tea', 'coffee', 'milk', 'juice', 'water')
    """
    return {name: words for topic in topics(language) for name, words in topic.groups.items()}


@cache
def glosses(reader: str) -> dict[str, str]:
    """For the groups' words that are foreign to a reader: their own corpus's word, or else English.

    >>> glosses("en")["чай"], glosses("ru")["国王"], glosses("zh")["king"], "чай" in glosses("ru")
    ('tea', 'король', '国王', False)
    """
    english = {
        code: {word: gloss for topic in topics(code) for word, gloss in topic.glosses.items()}
        for code in LANGUAGES
    }
    own = {gloss.lower(): word for word, gloss in english.pop(reader, {}).items()}
    foreign = {word: gloss for each in english.values() for word, gloss in each.items()}
    return own | {word: own.get(gloss.lower(), gloss) for word, gloss in foreign.items()}


def relations(language: str = "en") -> dict[str, tuple[tuple[str, str], ...]]:
    """Pairs of words that should differ by the same vector.

    >>> relations("ru")["family"][0]
    ('король', 'королева')
    """
    return {topic.name: topic.pairs for topic in topics(language) if topic.related}
