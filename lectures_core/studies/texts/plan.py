"""Which words of two texts can be compared, with what settings, and at what cost."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.studies.findings import SIDES
from lectures_core.studies.texts.deck import MOST_UNEVEN
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, estimate
from lectures_core.training.cost import Estimate
from lectures_core.training.left_out import kept_words
from lectures_core.training.settings import WORD2VEC, Option

FLOOR = 30
MOST_WORDS = 5000
# A rotation can match as many words as there are dimensions, whatever they mean.
WORDS_PER_DIMENSION, FEWEST_DIMENSIONS = 3, 10

_FLOORS = Option("floor", int, 1, 1_000_000)  # not shown: the page offers only legal floors

say = phrases(__file__)


class Plan(NamedTuple):
    settings: Settings
    floor: int
    words: list[str]  # The commonest of those that are shared.
    shared: int


def plan(first: Corpus, second: Corpus, floor: int, chosen: Mapping[str, Any]) -> Plan:
    """Settings that are not `chosen` suit the shorter text, and the number of shared words."""
    settings = _settings(min(first, second, key=len), _FLOORS.checked(floor), chosen)
    floor = max(int(floor), settings.min_count)
    one, other = (_common_words(corpus, floor, settings) for corpus in (first, second))
    shared = sorted(filter(other.__contains__, one), key=lambda word: -min(one[word], other[word]))
    words = shared[:MOST_WORDS]
    if chosen.get("dim") is None:
        fitting = max(FEWEST_DIMENSIONS, len(words) // WORDS_PER_DIMENSION)
        settings = replace(settings, dim=min(settings.dim, fitting))
    if len(words) < WORDS_PER_DIMENSION * settings.dim:
        raise InputError(_why_too_few((first, second), (len(one), len(other)), len(words), floor, settings))
    return Plan(settings, floor, words, len(shared))


def cost(first: Corpus, second: Corpus, floor: int, chosen: Mapping[str, Any]) -> Estimate:
    """Of all five runs. Texts that clearly cannot be compared raise InputError."""
    settings = plan(first, second, floor, chosen).settings
    shorter, longer = sorted((first, second), key=len)
    short, long = (estimate(corpus, settings, np.inf) for corpus in (shorter, longer))
    used = min(1, MOST_UNEVEN * len(shorter) / len(longer))
    # The deck, and the corpora that are dealt from it.
    texts = 8 * (len(first) + len(second)) + 200 * (len(first.vocabulary) + len(second.vocabulary))
    training = max(short.bytes, min(long.bytes, 2 * MOST_UNEVEN * short.bytes))
    return Estimate(
        3 * short.seconds + 2 * used * long.seconds, texts + training + 40 * MOST_WORDS * settings.dim
    )


def _settings(corpus: Corpus, floor: int, chosen: Mapping[str, Any]) -> Settings:
    usual = Settings.for_corpus(corpus, **chosen)
    ours: dict[str, Any] = {"min_count": min(usual.min_count, floor)}
    # With these, vectors hang less on which sentences a text happens to hold, so smaller changes stand out.
    if usual.model in WORD2VEC:
        ours |= {"window": 2, "subsample": max(usual.subsample, 1e-3), "epochs": math.ceil(usual.epochs / 2)}
    if usual.model == "svd":
        ours |= {"window": 2, "dim": min(usual.dim, 30)}
    return replace(usual, **{name: value for name, value in ours.items() if chosen.get(name) is None})


def _common_words(corpus: Corpus, floor: int, settings: Settings) -> dict[str, int]:
    vocabulary = corpus.vocabulary
    kept = min(kept_words(vocabulary, settings), int(np.count_nonzero(vocabulary.counts >= floor)))
    return dict(zip(vocabulary.words[:kept], vocabulary.counts[:kept].tolist(), strict=True))


def _why_too_few(
    texts: tuple[Corpus, Corpus], common: tuple[int, int], shared: int, floor: int, settings: Settings
) -> str:
    needed = WORDS_PER_DIMENSION * settings.dim
    why = partial(say, needed=needed, shared=shared, floor=floor)
    if shared >= WORDS_PER_DIMENSION * FEWEST_DIMENSIONS:
        return why("too-few.dimensions", dim=settings.dim, most=shared // WORDS_PER_DIMENSION)
    if settings.max_words <= needed:
        return why("too-few.limit")
    if not any(word in texts[1].vocabulary for word in texts[0].vocabulary.words):
        return why("too-few.none")
    if min(common) < 2 * needed:
        return why("too-few.text", which=SIDES[len(texts[0]) > len(texts[1])], tokens=min(map(len, texts)))
    return why("too-few.shared")
