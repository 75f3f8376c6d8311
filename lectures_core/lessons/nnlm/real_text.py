"""A real network, trained on the State of the Union addresses, beside the trigram models."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.lessonkit import Content, Figure, Message, Refusal, Section, listed, phrase
from lectures_core.lessonkit.figures import Axis, Bars, Chip, Column, Panel, Row, Table, peak
from lectures_core.lessonkit.inputs import Inputs, Typed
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
        for word in words:
            if word not in inputs.model.vocabulary:
                raise Refusal("rare-word", word=word, n=len(inputs.model.vocabulary))
        return words


class RealInputs(Inputs):
    real_gram = Trigram("")


def perplexities(title: str, scores: Mapping[str, float]) -> Table:
    rows = Axis([Message(f"model.{name}") for name in scores], roles={list(scores).index("nnlm"): "context"})
    return Table(rows, Bars(list(scores.values()), digits=0, length="long"), title=Message(title))


def likeliest(words: Sequence[str], name: str, p: Floats, asked: int, scale: float) -> Table:
    """The asked word is listed even if the model gives it nothing; other such words are not."""
    room = min(LIKELIEST, np.count_nonzero(p) + (not p[asked])) + 1
    rows = Axis(
        words,
        room=room,
        keep=[asked],
        by=p,
        ranked=True,
        roles={asked: "context" if p[asked] else "negative"},
    )
    return Table(rows, Bars(p, sums=True, scale=scale, length="short"), title=Message(f"model.{name}"))


def draw(inputs: RealInputs) -> Content:
    model: Contest = inputs.model
    *history, word = inputs.real_gram
    words, index = model.vocabulary.words, model.vocabulary.index
    counts, answers = model.after([index[each] for each in history])
    cases = (
        Chip(
            phrase(case.split()),
            pick=("real_gram", case),
            role="context" if case.split() == inputs.real_gram else None,
        )
        for case in model.best_cases
    )
    tables = (likeliest(words, name, p, index[word], peak(*answers.values())) for name, p in answers.items())
    near = listed((other for other, _ in model.vectors.most_similar(history[-1], 5)), 5)
    scores = perplexities("real-all", model.perplexity), perplexities("real-unseen", model.unseen_perplexity)
    return [
        Figure(
            Column(
                Panel(Message("real-cases"), Row(*cases, wrap=52, gap="tight")), Row(*tables, align="start")
            ),
            Message(
                "real-next",
                history=phrase(history),
                word=word,
                total=counts.sum(),
                count=counts[index[word]],
                last=history[-1],
                near=near,
            ),
        ),
        Figure(Row(*scores, gap="wide", align="end"), Message("real", tokens=model.tokens, n=len(words))),
    ]


SECTION = Section("real", "nnlm", draw, RealInputs)
