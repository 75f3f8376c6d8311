"""One add-k probability of a bigram model, counted from a few short sentences."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.n_grams import add_k, count_next
from lectures_core.lessonkit import Sheet, Symbol
from lectures_core.lessonkit.functions import word_for
from lectures_core.lessonkit.problems import Problem
from lectures_core.lessons.n_grams.scene import own_words
from lectures_core.lessons.shared.language_models import COUNT, GIVEN, Gram
from lectures_core.text.passage import Passage, read_passage

SLOTS = (("we", "they"), ("like", "drink", "pour"), ("tea", "milk"))


@dataclass(frozen=True)
class Given:
    passage: Passage
    h: str
    w: str
    k: float


def generate(rng: np.random.Generator) -> Problem[Given]:
    return _ask(rng, 4, [0.5, 1, 2])


def more(rng: np.random.Generator) -> Problem[Given]:
    return _ask(rng, int(rng.integers(4, 11)), [0.25, 0.5, 1, 2, 5])


def _ask(rng: np.random.Generator, sentences: int, ks: list[float]) -> Problem[Given]:
    passage = read_passage("\n".join(" ".join(rng.choice(slot) for slot in SLOTS) for _ in range(sentences)))
    n, k = len(passage.vocabulary), float(rng.choice(ks))
    # Two neighbouring slots of two sentences: a bigram that makes sense, whether it was seen or not.
    slot = rng.integers(2)
    history, word = (passage.ids[rng.integers(sentences)][slot + step] for step in (0, 1))
    counts = count_next(passage.ids, (history,), n)
    slips = {"unsmoothed": add_k(counts, 0).p[word], "k-once": (counts[word] + k) / (counts.sum() + k)}
    words = own_words(passage.vocabulary.words)
    given = Given(passage, words[history], words[word], k)
    return Problem(given, float(add_k(counts, k).p[word]), slips)


def work(given: Given, sheet: Sheet) -> None:
    text, vocabulary = given.passage, given.passage.vocabulary
    gram = Gram(own_words(vocabulary.words), (vocabulary.index[given.h],), vocabulary.index[given.w])
    k, n, words = Symbol("k", given.k, "result"), Symbol("n", len(vocabulary)), {"h": given.h, "w": given.w}
    counts = count_next(text.ids, gram.history, len(vocabulary))
    miscounts = {"anywhere": text.tokens.count(given.w)}
    c = sheet.line("pair", gram.tex(COUNT), counts[gram.word], miscounts, step="counts", **words)
    miscounts = {"every-sentence": len(text.sentences)}
    c_h = sheet.line("history", gram.tex(r"c(\centre{h})"), counts.sum(), miscounts, step="counts", **words)
    top = sheet.line("top", word_for("top"), c + k, {"unsmoothed": c}, step="add-k")
    slips = {"unsmoothed": c_h, "k-once": c_h + k, "tokens": c_h + k * len(text.tokens)}
    bottom = sheet.line("bottom", word_for("bottom"), c_h + k * n, slips, step="smoothed")
    sheet.line("probability", gram.tex(GIVEN), top / bottom, {"upside-down": bottom / top}, step="smoothed")
