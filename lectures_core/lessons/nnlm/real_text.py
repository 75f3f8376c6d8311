"""A real network, trained on the State of the Union addresses, beside the trigram models."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.lessonkit import Figure, Message, Refusal, Section, listed, spaced
from lectures_core.lessonkit.figures import Axis, Bars, Chip, Column, Panel, Row, Table, peak
from lectures_core.lessonkit.inputs import Inputs, Typed
from lectures_core.lessons.shared.language_models import Gram
from lectures_core.text.tokens import split_sentences
from lectures_core.text.vocabulary import Vocabulary
from lectures_core.vectors import Vectors

SUGGESTED, LIKELIEST, LONGEST_TYPED = 12, 7, 400


@dataclass(frozen=True)
class Contest:
    """The scores are by model. `after` gives a history's counts, and each model's distribution."""

    tokens: int
    vocabulary: Vocabulary
    vectors: Vectors
    perplexity: Mapping[str, float]
    unseen_perplexity: Mapping[str, float]
    best_cases: Sequence[str]
    after: Callable[[Sequence[int]], tuple[Ints, Mapping[str, Floats]]]


class Trigram(Typed[list[str]]):
    def suggestion(self, inputs: Any) -> str:
        return inputs.model.best_cases[0]

    def parse(self, typed: str, inputs: Any) -> list[str]:
        if not typed.strip():
            return self.suggestion(inputs).split()
        if len(typed) > LONGEST_TYPED:
            raise Refusal("too-long", most=LONGEST_TYPED)
        words = [word for sentence in split_sentences(typed) for word in sentence]
        if len(words) != 3:
            raise Refusal("three-words")
        if rare := [word for word in words if word not in inputs.model.vocabulary]:
            raise Refusal("rare-word", word=rare[0], n=len(inputs.model.vocabulary))
        return words


class RealInputs(Inputs):
    real_gram = Trigram("")


def perplexities(title: str, scores: Mapping[str, float]) -> Table:
    rows = Axis([Message(f"model.{name}") for name in scores], roles={list(scores).index("nnlm"): "context"})
    return Table(rows, Bars(list(scores.values()), digits=0, length="long"), title=Message(title))


def likeliest(words: Sequence[str], name: str, p: Floats, asked: int, scale: float) -> Table:
    """The asked word is listed even if the model gives it nothing; other such words are not."""
    room = min(LIKELIEST, int(np.count_nonzero(p)) + (not p[asked])) + 1
    rows = Axis(words, room=room, keep=[asked], by=p, ranked=True)
    rows = rows.marked({asked: "context" if p[asked] else "negative"})
    return Table(rows, Bars(p, sums=True, scale=scale, length="short"), title=Message(f"model.{name}"))


def draw(inputs: RealInputs) -> list[Figure]:
    model: Contest = inputs.model
    words = model.vocabulary.words
    first, last, word = (model.vocabulary.index[each] for each in inputs.real_gram)
    gram, (counts, answers) = Gram(words, (first, last), word), model.after([first, last])
    cases = (
        Chip(spaced(case.split()), pick=("real_gram", case), role="context" if case == gram.name else None)
        for case in model.best_cases
    )
    tables = (likeliest(words, name, p, word, peak(*answers.values())) for name, p in answers.items())
    offer = Panel(Message("real-cases"), Row(*cases, wrap=52, gap="tight"))
    near = listed((other for other, _ in model.vectors.most_similar(words[last], 5)), 5)
    caption = Message("real-next", gram, total=counts.sum(), count=counts[word], last=words[last], near=near)

    scores = perplexities("real-all", model.perplexity), perplexities("real-unseen", model.unseen_perplexity)
    contest = Figure(Row(*scores, gap="wide", align="end"), Message("real", model, n=len(words)))
    return [Figure(Column(offer, Row(*tables, align="start")), caption), contest]


SECTION = Section("real", "nnlm", draw, RealInputs)
