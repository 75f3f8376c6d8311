"""What a run will cost in time and memory, known before it starts, and a cheaper way if it is slow.

The constants were fitted on one modern server core. Another machine may differ by a factor of two or three.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from lectures_core import limits
from lectures_core.arrays import Ints
from lectures_core.errors import InputError
from lectures_core.formulas.subsampling import subsample
from lectures_core.kernels.layout import LANES, round_up
from lectures_core.phrases import Phrase, phrases
from lectures_core.text.corpus import Corpus
from lectures_core.text.subwords import character_ngrams
from lectures_core.training.left_out import kept_words
from lectures_core.training.nnlm_rounds import HELD_OUT_SHARE, HELD_OUT_TOKENS, RIVAL_TOKENS, ROUNDS
from lectures_core.training.settings import WORD2VEC, Settings

say = phrases(__file__)

PATIENCE_SECONDS = 60
NANOSECOND = 1e-9
SAMPLE_WORDS = 2000
SAMPLED_OUTPUTS = RIVAL_TOKENS // 2  # About so many distinct words are in the NNLM's sampled softmax.


@dataclass(frozen=True)
class Estimate:
    """`cheaper` and `advice` are given only for a slow run that other settings would speed up."""

    seconds: float
    bytes: int
    cheaper: Settings | None = None
    advice: str = ""

    def require_memory(self, allowed: int = limits.MODEL_BYTES) -> None:
        if self.bytes > allowed:
            needed, most = self.bytes // limits.MEGABYTE, allowed // limits.MEGABYTE
            raise InputError(say("too-much-memory", needed=needed, allowed=most))


def estimate(corpus: Corpus, settings: Settings, patience: float = PATIENCE_SECONDS) -> Estimate:
    """The cost of these settings, with advice if they would take more than `patience` seconds."""
    seconds = best = _seconds(corpus, settings)
    cheaper, changes = settings, []
    for name, value in _savings(settings, seconds / patience):
        if best <= patience:
            break
        changed = replace(cheaper, **{name: value})
        if (faster := _seconds(corpus, changed)) < 0.8 * best:
            cheaper, best = changed, faster
            changes.append(say(f"saving.{name}", value=value))
    if not changes:
        return Estimate(seconds, _bytes(corpus, settings))
    together = reduce(lambda first, second: say("savings", first=first, second=second), changes)
    advice = say("advice", time=duration(seconds), changes=together, shorter=duration(best))
    return Estimate(seconds, _bytes(corpus, settings), cheaper, advice)


def duration(seconds: float) -> Phrase:
    """A time, no more precisely than it is known.

    >>> duration(0.2), duration(47), duration(200), duration(40_000)
    ('about a second', 'about 47 seconds', 'about 3 minutes', 'about 11 hours')
    """
    for unit, length in ("days", 86_400), ("hours", 3600), ("minutes", 60), ("seconds", 1):
        if seconds >= 1.5 * length:
            return say(f"duration.{unit}", count=round(seconds / length))
    return say("duration.second")


def _savings(settings: Settings, times_too_slow: float) -> Iterator[tuple[str, Any]]:
    """Changes that may save time, those that cost the least quality first."""
    yield "objective", "negative-sampling"
    yield "recipe", "practical"
    if settings.model == "nnlm":
        yield "max_words", 2000
        yield "hidden", 64
    yield "negatives", 5
    yield "window", 5
    yield "dim", 100
    yield "epochs", max(1, min(5, int(settings.epochs / max(times_too_slow, 1))))


def _counts(corpus: Corpus, settings: Settings) -> Ints:
    """Of the words that will get a vector."""
    return corpus.vocabulary.counts[: max(1, kept_words(corpus.vocabulary, settings))]


def _seconds(corpus: Corpus, settings: Settings) -> float:
    counts = _counts(corpus, settings)
    if settings.model in WORD2VEC:
        return _word2vec_nanoseconds(counts, settings) * settings.epochs * NANOSECOND
    if settings.model == "nnlm":
        return _nnlm_nanoseconds(len(corpus), len(counts), settings) * NANOSECOND
    counting = 10 * len(corpus) * settings.window
    if settings.model == "glove":
        terms = _cells(counts, settings) * settings.epochs * (2 if settings.zeros else 1)
        return (counting + terms * (20 + 1.5 * settings.dim)) * NANOSECOND
    width = settings.dim + 28
    return (counting + 8 * width * (0.3 * _cells(counts, settings) + 0.1 * len(counts) * width)) * NANOSECOND


def _nnlm_nanoseconds(tokens: int, words: int, settings: Settings) -> float:
    """Learning may sample the softmax. Scoring the held-out text never does."""

    def one_token(outputs: int) -> float:
        return 1000 + 0.1 * settings.hidden * (outputs + (settings.order - 1) * settings.dim)

    outputs = words if settings.recipe == "lecture" else min(words, SAMPLED_OUTPUTS)
    scored = ROUNDS * min(HELD_OUT_SHARE * tokens, HELD_OUT_TOKENS)
    return tokens * settings.epochs * one_token(outputs) + scored * one_token(words)


def _word2vec_nanoseconds(counts: Ints, settings: Settings) -> float:
    """For one epoch: a price for each example, each row that it moves, and each product of two rows."""
    literal = settings.recipe == "lecture"
    centres = subsample(counts, settings.subsample, "lecture" if literal else "word2vec").expected.sum()
    contexts = 0.85 * (2 * settings.window if literal else settings.window + 1)
    outputs = {
        "negative-sampling": settings.negatives + 1,
        "hierarchical-softmax": math.log2(len(counts) + 1),
        "softmax": len(counts),
    }[settings.objective]
    pieces = 1 + 6 * (settings.max_n - settings.min_n + 1) if settings.model == "fasttext" else 1

    if settings.model == "cbow":
        examples, rows, products = 1.0, contexts + outputs, outputs
    elif literal:
        examples, rows, products = contexts, contexts * (pieces + outputs), contexts * outputs
    elif settings.model == "skip-gram":
        examples, rows, products = 1.0, contexts + outputs, contexts * outputs
    else:
        products = outputs if settings.objective == "softmax" else contexts * outputs
        examples, rows = 1.0, pieces + products
    lines = round_up(settings.dim, LANES) / LANES
    return float(centres * (100 * examples + rows * (2 + 2.4 * lines) + products * (2 + 0.7 * lines)))


def _cells(counts: Ints, settings: Settings) -> float:
    """Distinct pairs of words that share a window. Pairs repeat, so they grow slower than the text."""
    return min(len(counts) ** 2 / 2, 5 * (float(counts.sum()) * settings.window) ** 0.85)


def _bytes(corpus: Corpus, settings: Settings) -> int:
    """At the peak: the weights, the trainer's copy of the corpus, and one snapshot in the making."""
    counts = _counts(corpus, settings)
    words, row = len(counts), 4 * round_up(settings.dim, LANES)
    shared = 5 * len(corpus) + 2 * words * row
    if settings.model == "nnlm":
        return shared + 16 * words * (settings.hidden + settings.dim) + 20 * len(corpus)
    if settings.model in ("glove", "svd"):
        return shared + 4 * len(corpus) + int(8 * _cells(counts, settings)) + 4 * words * row
    scores = 16 * settings.window * words * settings.threads if settings.objective == "softmax" else 0
    ngrams = _ngram_count(corpus.vocabulary.words[:words], settings) if settings.model == "fasttext" else 0
    return shared + 2 * words * row + scores + ngrams * (row + 150)


def _ngram_count(words: tuple[str, ...], settings: Settings) -> int:
    """Distinct n-grams grow as a power of the number of words. Two small samples tell which power."""

    def distinct(sample: tuple[str, ...]) -> int:
        return 1 + len({g for word in sample for g in character_ngrams(word, settings.min_n, settings.max_n)})

    sample = words[:: 1 + len(words) // SAMPLE_WORDS]
    found = distinct(sample)
    return round(found * (len(words) / len(sample)) ** min(1, math.log2(found / distinct(sample[::2]))))
