"""A training text, a new sentence, and what each of three models makes of that sentence."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lectures_core.formulas import n_grams as formulas
from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.figures import Axis, around
from lectures_core.lessonkit.inputs import MAMA, SAMPLES, Choice, Inputs, Slider, Text, Typed
from lectures_core.lessons.shared.language_models import Gram, spelt
from lectures_core.lessons.shared.words import sequels, vocabulary
from lectures_core.phrases import phrases
from lectures_core.text.passage import Passage
from lectures_core.text.tokens import is_punctuation, split_sentences

say = phrases(__file__)

COUNTING, ADD_K, BACK_OFF = METHODS = "counting", "add-k", "back-off"
# The usual 0.75 would rank words seen once below unseen ones in so small a text.
DISCOUNT = 0.5
LONGEST_SENTENCE, LONGEST_TYPED = 20, 2000
ROWS, COLUMNS, OPENING, COUNTED_ONE_BY_ONE = 6, 8, 4, 5
# Good sentences that the ready-made texts happen to lack.
NEW_SENTENCES = {
    MAMA: "мама мыла раму мылом .",
    SAMPLES["en"]: "dogs drink .",
    SAMPLES["ru"]: "кот видит молоко .",
    SAMPLES["zh"]: "我 喜欢 你 。",
}


def suggested(text: Passage) -> Sequence[str]:
    """In a paragraph: an opening that ends in a common word, then one that could follow it but never does."""
    if ready := NEW_SENTENCES.get(text.text) or sequels(__file__).get(text.text):
        return ready.split()
    words, counts = text.vocabulary.words, text.vocabulary.counts
    if len(words) > COLUMNS:
        openings = (ids[:length] for ids in text.ids for length in range(1, OPENING))
        start = max(openings, key=lambda ids: (not is_punctuation(words[ids[-1]]), counts[ids[-1]], len(ids)))
        for w in formulas.likeliest_unseen(text.ids, start[-1], len(words)):
            if w not in start and not is_punctuation(words[w]):
                return spelt(words, (*start, w))
    opening = text.sentences[0][:OPENING]
    return [*opening[:-2], *reversed(opening[-2:])]


class NewSentence(Typed[Sequence[str]]):
    """A sentence in the text's own words. Left empty, it follows the text."""

    def suggestion(self, inputs: Any) -> str:
        return " ".join(suggested(inputs.text))

    def parse(self, typed: str, inputs: Any) -> Sequence[str]:
        words = [word for each in split_sentences(typed[:LONGEST_TYPED], punctuation=True) for word in each]
        if len(typed) > LONGEST_TYPED or len(words) > LONGEST_SENTENCE:
            raise Refusal("long-sentence", most=LONGEST_SENTENCE)
        known = vocabulary(inputs)
        if unknown := [word for word in words if word not in known]:
            raise Refusal("not-in-text", word=unknown[0], shortened=inputs.text.shortened)
        return words or suggested(inputs.text)


class NGramInputs(Inputs):
    text = Text(MAMA, punctuation=True, numbered=(30, 8))
    sentence = NewSentence("")
    order = Choice(2, 3)
    k = Slider(1.0, (0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0))


def own_words(words: Sequence[str]) -> tuple[str, ...]:
    """Words of the prediction and the exercises, which a page writes in its own language."""
    return tuple(say(f"word.{word}") for word in words)


def in_own_words(inputs: NGramInputs) -> NGramInputs:
    text = inputs.text
    known = replace(text.vocabulary, words=own_words(text.vocabulary.words))
    inputs.values["text"] = replace(text, sentences=tuple(map(own_words, text.sentences)), vocabulary=known)
    inputs.values["sentence"] = own_words(inputs.sentence)
    return inputs


class Scene:
    """Row t of each table is about word t of the new sentence. `focus` is the row drawn in detail."""

    def __init__(self, inputs: NGramInputs, focus: int | None = None) -> None:
        self.text, self.sentence, self.N, self.k = inputs.text, inputs.sentence, inputs.order, inputs.k
        self.words, self.n, text = self.text.vocabulary.words, len(self.text.vocabulary), self.text.ids
        ids = [self.text.vocabulary.index[word] for word in self.sentence]
        self.grams = [Gram(self.words, *gram) for gram in formulas.n_grams([ids], self.N)]
        self.places = [formulas.places_after(text, gram.history) for gram in self.grams]
        self.backed = [formulas.back_off(text, gram.history, self.n, DISCOUNT) for gram in self.grams]
        self.counts = np.array([row.counts for row in self.backed])
        self.tables = {
            COUNTING: np.array([formulas.add_k(row, 0).p for row in self.counts]),
            ADD_K: np.array([formulas.add_k(row, self.k).p for row in self.counts]),
            BACK_OFF: np.array([row.p for row in self.backed]),
        }
        self.scores = {name: formulas.perplexity(p[range(len(ids)), ids]) for name, p in self.tables.items()}

        self.focus = t = int(self.scores[COUNTING].p.argmin()) if focus is None else focus
        self.gram, self.row, self.found = self.grams[t], self.counts[t], self.places[t]
        self.tallied = [text[s][position] for s, position in self.found[:COUNTED_ONE_BY_ONE]]
        histories, near = [gram.h for gram in self.grams], around(len(ids), ROWS, t)
        self.rows = Axis(histories, room=ROWS, keep=near, roles={t: "centre"}, rest="more")
        self.columns = self.columns_holding(self.gram.word)

    def columns_holding(self, w: int) -> Axis:
        """The window on the vocabulary. If word w is not in it, the least needed word makes way."""
        keep = [self.gram.word, w, *(self.grams[row].word for row in self.rows.shown), *self.tallied]
        room = COLUMNS - (len(self.words) > COLUMNS)  # A reader's words are longer than the examples'.
        by = self.backed[self.focus].p
        return Axis(self.words, room=room, keep=keep, by=by, roles={self.gram.word: "context"})
