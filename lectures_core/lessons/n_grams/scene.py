"""A training text, a new sentence, and what each of three models makes of that sentence."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from lectures_core.formulas.n_grams import (
    add_k,
    back_off,
    likeliest_unseen,
    n_grams,
    perplexity,
    places_after,
)
from lectures_core.lessonkit import Refusal, phrase
from lectures_core.lessonkit.figures import Axis, around
from lectures_core.lessonkit.inputs import MAMA, SAMPLES, Choice, Inputs, Slider, Text, Typed
from lectures_core.lessons.shared.language_models import spelt
from lectures_core.lessons.shared.words import vocabulary
from lectures_core.text.passage import Passage
from lectures_core.text.tokens import is_punctuation, split_sentences

COUNTING, ADD_K, BACK_OFF = METHODS = "counting", "add-k", "back-off"
# The usual 0.75 would rank words seen once below unseen ones in so small a text.
DISCOUNT = 0.5
COUNTED_ONE_BY_ONE = 5
LONGEST_SENTENCE, LONGEST_TYPED = 20, 2000
ROWS, COLUMNS = 6, 8
OPENING = 4
# Good sentences that the ready-made texts happen to lack.
NEW_SENTENCES = {
    MAMA: "мама мыла раму мылом.",
    "We drink tea. We drink milk. They drink tea. They like water.": "We drink water.",
    SAMPLES["en"]: "Dogs drink.",
    SAMPLES["ru"]: "Кот видит молоко.",
    SAMPLES["zh"]: "我喜欢你。",
}


def tokens_of(typed: str) -> list[str]:
    return [word for sentence in split_sentences(typed, punctuation=True) for word in sentence]


def suggested(text: Passage) -> Sequence[str]:
    """In a paragraph: an opening that ends in a common word, then a word that might follow it and never does."""
    if text.text in NEW_SENTENCES:
        return tokens_of(NEW_SENTENCES[text.text])
    words, counts = text.vocabulary.words, text.vocabulary.counts
    if len(words) > COLUMNS:
        openings = (ids[:length] for ids in text.ids for length in range(1, OPENING))
        start = max(openings, key=lambda ids: (not is_punctuation(words[ids[-1]]), counts[ids[-1]], len(ids)))
        for w in likeliest_unseen(text.ids, start[-1], len(words)):
            if w not in start and not is_punctuation(words[w]):
                return spelt(words, (*start, w))
    opening = text.sentences[0][:OPENING]
    return [*opening[:-2], *reversed(opening[-2:])]


class NewSentence(Typed[tuple[int, ...]]):
    """A sentence in the text's own words. Left empty, it follows the text."""

    def suggestion(self, inputs: Any) -> str:
        return " ".join(suggested(inputs.text))

    def parse(self, typed: str, inputs: Any) -> tuple[int, ...]:
        if len(typed) > LONGEST_TYPED or len(tokens := tokens_of(typed)) > LONGEST_SENTENCE:
            raise Refusal("long-sentence", most=LONGEST_SENTENCE)
        known = set(vocabulary(inputs))
        for word in tokens:
            if word not in known:
                raise Refusal("not-in-text", word=word, shortened=inputs.text.shortened)
        return tuple(inputs.text.vocabulary.index[word] for word in tokens or suggested(inputs.text))


class NGramInputs(Inputs):
    text = Text(MAMA, punctuation=True, numbered=(30, 8))
    sentence = NewSentence("")
    order = Choice(2, 3)
    k = Slider(1.0, (0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0))


class Scene:
    """Row t of each table is about word t of the new sentence. `focus` is the row drawn in detail."""

    def __init__(
        self, text: Passage, sentence: tuple[int, ...], N: int, k: float, focus: int | None = None
    ) -> None:
        self.text, self.sentence, self.N, self.k = text, sentence, N, k
        self.words, self.n = text.vocabulary.words, len(text.vocabulary)
        self.histories = [history for history, _ in n_grams([sentence], N)]
        self.places = [places_after(text.ids, history) for history in self.histories]
        self.backed = [back_off(text.ids, history, self.n, DISCOUNT) for history in self.histories]
        self.counts = np.array([row.counts for row in self.backed])
        self.tables = {
            COUNTING: np.array([add_k(row, 0).p for row in self.counts]),
            ADD_K: np.array([add_k(row, k).p for row in self.counts]),
            BACK_OFF: np.array([row.p for row in self.backed]),
        }
        path = range(len(sentence)), sentence
        self.scores = {method: perplexity(table[path]) for method, table in self.tables.items()}
        self.focus = int(self.scores[COUNTING].p.argmin()) if focus is None else focus
        self.history, self.target = self.histories[self.focus], sentence[self.focus]
        self.row, self.found = self.counts[self.focus], self.places[self.focus]
        self.followers = [text.ids[s][t] for s, t in self.found]
        self.names = {"h": phrase(spelt(self.words, self.history)), "w": self.words[self.target]}

    @classmethod
    def of(cls, inputs: NGramInputs) -> "Scene":
        return cls(inputs.text, inputs.sentence, inputs.order, inputs.k)

    @cached_property
    def rows(self) -> Axis:
        labels = [phrase(spelt(self.words, history)) for history in self.histories]
        keep = around(len(labels), ROWS, self.focus)
        return Axis(labels, room=ROWS, keep=keep, roles={self.focus: "centre"}, rest="more")

    @cached_property
    def columns(self) -> Axis:
        """The new sentence's words, then those that follow the history in focus."""
        keep = [*(self.sentence[t] for t in self.rows.shown), *self.followers[:COUNTED_ONE_BY_ONE]]
        by = self.backed[self.focus].p
        return Axis(self.words, room=COLUMNS, keep=keep, by=by, roles={self.target: "context"})
