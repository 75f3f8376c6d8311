"""Why two words are near: the contexts that both meet more often than chance, and sentences with them."""

from dataclasses import dataclass
from math import exp, floor
from typing import Any

import numpy as np

from lectures_core.arrays import Floats, Ints, steady
from lectures_core.errors import InputError
from lectures_core.formulas.ppmi import ppmi
from lectures_core.lessonkit import Message, Number, leaders
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.phrases import phrases
from lectures_core.sentences import Sentences, as_corpus
from lectures_core.spellings import lower
from lectures_core.studies.contexts.scanning import Quote, Scan
from lectures_core.studies.findings import SIDES, Findings, Row
from lectures_core.studies.running import Slices, Study, part
from lectures_core.studies.scripts import Code, call, script
from lectures_core.text.corpus import Corpus
from lectures_core.training.left_out import why_left_out
from lectures_core.training.settings import Settings

QUOTED_CONTEXTS = 10
# One meeting with a rare word has a high PPMI, and is mostly luck.
LEAST_PAIRS = 2

say = phrases(__file__)


@dataclass(frozen=True, eq=False, repr=False)
class SharedContexts(Findings):
    """The contexts come strongest first. `pairs` and `ppmi` have a row for each, and a column per word."""

    words: tuple[str, str]
    counts: tuple[int, int]
    contexts: list[str]
    pairs: Ints
    ppmi: Floats
    quotes: list[list[list[Quote]]]  # By context, then by word. With no contexts, of the words alone.
    least: int  # So many times, or more, each word met each of the contexts.
    vocabulary: int
    counted_with: dict[str, Any]

    @property
    def rows(self) -> list[Row]:
        return [self._row(rank) for rank in range(len(self.contexts))]

    def _row(self, rank: int) -> Row:
        quoted = [" ".join(each[0].tokens) for each in self.quotes[rank]] if rank < len(self.quotes) else None
        columns = {"pairs": self.pairs[rank].tolist(), "ppmi": self.ppmi[rank].tolist(), "sentence": quoted}
        return {"context": self.contexts[rank]} | {
            f"{side}_{name}": values and values[at]
            for name, values in columns.items()
            for at, side in enumerate(SIDES)
        }

    @property
    def settings(self) -> Row:
        counts = {f"{side}_count": count for side, count in zip(SIDES, self.counts, strict=True)}
        named = dict(zip(SIDES, self.words, strict=True))
        return {**named, **counts, **self.counted_with, "least_pairs": self.least}

    def reading(self) -> Message:
        kind = "own" if self.words[0] == self.words[1] else "shared"
        if not self.contexts:
            return Message(f"{kind}.none")
        weaker = self.ppmi.min(axis=1)
        ratio = exp(weaker[0]) + 1e-9
        digits = 0 if ratio >= 10 else 1 if ratio >= 1.1 else 4
        return Message(
            f"{kind}.{'some' if self.least > 1 else 'once'}",
            count=len(self.contexts),
            top=self.contexts[0],
            tied=len(leaders(weaker)) - 1,
            times=Number(floor(ratio * 10**digits) / 10**digits, digits),  # "At least" rounds down.
        )

    def python(self, corpus: Code) -> str:
        given = {name: value or None for name, value in self.counted_with.items()}
        found = call("shared_contexts", Code("corpus"), *self.words, **given)
        return script(Code("print(result)"), corpus=corpus, result=found)


class ContextSearch(Study):
    """Counts with the window and the vocabulary of these settings."""

    found: SharedContexts

    def __init__(self, corpus: Corpus, first: str, second: str, settings: Settings) -> None:
        self._search = _search(corpus, (first, second), counting_settings(settings))

    def _work(self) -> Slices[None]:
        self.found = yield from self._search


def shared_contexts(
    corpus: Corpus | Sentences,
    first: str,
    second: str,
    *,
    window: int = 5,
    min_count: int = 1,
    max_words: int | None = None,
    oov: bool = False,
) -> SharedContexts:
    """The contexts that two words share, ranked by the smaller of their two PPMIs. Keywords are `train`'s.

    Each word must meet a context twice, unless no context passes that test.

    >>> text = Corpus.from_text("We drink tea. We drink milk. We eat bread. We eat rice.")
    >>> [row["context"] for row in shared_contexts(text, "tea", "milk").rows]
    ['drink', 'we']
    """
    settings = Settings(window=window, min_count=min_count, max_words=max_words, oov=oov)  # type: ignore[arg-type]
    return ContextSearch(as_corpus(corpus), first, second, settings).finish().found


def counting_settings(model: Settings) -> Settings:
    """Only what decides a model's counts. An NNLM's window is the words that it predicts from."""
    window = model.window if model.uses("window") else model.order - 1
    oov = model.oov and model.uses("oov")
    return Settings(window=window, min_count=model.min_count, max_words=model.max_words, oov=oov)


def _search(corpus: Corpus, typed: tuple[str, str], settings: Settings) -> Slices[SharedContexts]:
    scan = Scan(corpus, settings)
    a, b = asked = [_number(word, scan, settings) for word in typed]
    rows, totals = yield from part(scan.count(asked), 0, 0.5)
    # Merging all the other rows into one keeps the totals, which is all that PPMI needs of them.
    weights = np.array([ppmi(np.array([row, totals - row], float)).ppmi[0] for row in rows])
    weaker, fewer = steady(weights.min(axis=0)), rows.min(axis=0)
    shared = np.flatnonzero(weaker > NOISE)
    least = LEAST_PAIRS if (fewer[shared] >= LEAST_PAIRS).any() else 1
    shared = shared[fewer[shared] >= least]
    shared = shared[np.argsort(-weaker[shared], kind="stable")]
    if len(shared):
        quotes = yield from part(scan.quote(asked, shared[:QUOTED_CONTEXTS].tolist()), 0.5, 1)
    else:
        quotes = [[(yield from part(scan.quote_alone(a), 0.5, 0.75))]]
        quotes[0].append((yield from part(scan.quote_alone(b), 0.75, 1)))
    limit = settings.max_words if settings.max_words <= len(scan.words) else None
    return SharedContexts(
        words=(scan.words[a], scan.words[b]),
        counts=(scan.occurrences(a), scan.occurrences(b)),
        contexts=[scan.words[number] for number in shared],
        pairs=rows.T[shared],
        ppmi=weights.T[shared],
        quotes=quotes,
        least=least,
        vocabulary=len(scan.words),
        counted_with={name: getattr(settings, name) for name in ("window", "min_count", "oov")}
        | {"max_words": limit},
    )


def _number(typed: str, scan: Scan, settings: Settings) -> int:
    if not isinstance(typed, str):
        raise InputError(f"{typed!r:.50} is not a word. Give a string.")  # not shown
    vocabulary = scan.corpus.vocabulary
    word = typed if typed in vocabulary or typed in scan.words else lower(typed)
    if word not in scan.words:
        raise InputError(say("too-rare", why=why_left_out(word, vocabulary, settings)))
    return scan.words.index(word)
