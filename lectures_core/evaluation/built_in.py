"""Small test sets that work offline. A model wrote them for this app, so they are a demonstration only."""

import random
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import permutations

import regex

from lectures_core.corpora import LANGUAGES, word_groups
from lectures_core.errors import InputError
from lectures_core.evaluation.labelled import Example, Task, make_task
from lectures_core.evaluation.questions import Analogy, OddOne, Pair, Synonym
from lectures_core.vectors import Vectors

# The same frames serve every label, so only the topic word can give a sentence's label away.
FRAMES = {  # not shown
    "en": ("we|they like|know the {} well|too", "this|that {} is|was here|there", "he|she says {} again|now"),
    "ru": ("мы знаем|видим что там|тут {}", "там|тут {} и он|она", "он сказал|знал что это|там {}"),
    "zh": ("我们|他 说 {} 很 好|多", "这个|那个 {} 在 这里|那里", "他|她 会 说 {} 吗|吧"),
}
SENTENCES_PER_LABEL = 60


@dataclass(frozen=True)
class QuestionSets:
    analogies: tuple[Analogy, ...]
    pairs: tuple[Pair, ...]
    synonyms: tuple[Synonym, ...]
    odd_ones: tuple[OddOne, ...]


@cache
def built_in_sets(language: str) -> QuestionSets:
    """
    >>> built_in_sets("ru").analogies[0]
    Analogy(a='россия', b='москва', c='франция', d='париж', section='capitals', also=())
    """
    if language not in LANGUAGES:  # not shown
        raise InputError(f"There are no built-in sets in {language}. Choose from {', '.join(LANGUAGES)}.")
    sets = tomllib.loads(files(__package__).joinpath(f"sets/{language}.toml").read_text(encoding="utf-8"))
    return QuestionSets(
        tuple(
            Analogy(a, b, c, d, section)
            for section, pairs in sets["analogies"].items()
            for (a, b), (c, d) in permutations(_items(pairs), 2)
        ),
        tuple(Pair(first, second, float(rating)) for first, second, rating in _items(sets["pairs"])),
        tuple(Synonym(word, synonym, tuple(decoys)) for word, synonym, *decoys in _items(sets["synonyms"])),
        tuple(OddOne(odd, tuple(others)) for odd, *others in _items(sets["odd_ones"])),
    )


@cache
def generated_task(language: str) -> Task:
    """Sentences that each mention one word of a group, such as the drinks, labelled with the group."""
    rng = random.Random(0)
    examples = []
    for label, words in word_groups(language).items():
        for _ in range(SENTENCES_PER_LABEL):
            slots = rng.choice(FRAMES[language]).format(rng.choice(words)).split()
            examples.append(Example(label, " ".join(rng.choice(slot.split("|")) for slot in slots)))
    return make_task(examples)


def guess_language(vectors: Vectors) -> str:
    """The built-in language in whose script most of the commonest words are written."""
    scripts = {"en": r"\p{Latin}", "ru": r"\p{Cyrillic}", "zh": r"\p{Han}"}
    common = "\n".join(vectors.words[:1000])
    return max(scripts, key=lambda language: len(regex.findall(f"(?m)^{scripts[language]}", common)))


def _items(text: str) -> list[list[str]]:
    return [item.split() for item in re.split(r"[,\n]", text.strip())]
