"""Bengio's neural language model, in the notes' notation."""

from lectures_core.formulas.nnlm import descend, fit, nnlm, operations
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try
from lectures_core.lessonkit.figures import Axis, Bars, Matrix, Outline, Row, Table
from lectures_core.lessons.nnlm import exercises, steps
from lectures_core.lessons.nnlm.passes import passes
from lectures_core.lessons.nnlm.real_text import SECTION
from lectures_core.lessons.nnlm.scene import Example, NnlmInputs, Training


def walk(inputs: NnlmInputs) -> list[Step]:
    example, training = Example.of(inputs), Training(inputs)
    return [
        steps.task(inputs.text, example),
        *passes(example),
        *steps.learning(training),
        *steps.unseen(training),
        *steps.costs(len(example.words), inputs.order),
        *steps.word2vec(),
    ]


def reveal(_inputs: NnlmInputs) -> Figure:
    """A word's vector beside what the network puts out for that word."""
    training = Training(NnlmInputs({"order": "2", "unseen": "cat"}))
    (word,), words = training.asked, training.words
    row = Outline(word, None, "centre")
    C = training.theta.C[: len(words)]
    kept = Matrix(
        C,
        Message("kept"),
        rows=Axis(words, roles={word: "centre"}),
        outlines=[row],
        active=row.mask(C.shape),
        size="normal",
    )
    thrown = Table(Axis(words), Bars(training.answer.p), title=Message("thrown"))
    return Figure(Row(kept, thrown, gap="wide", align="end"), Message("reveal"))


def question(given: exercises.Given) -> Message:
    (first, second), (u, v) = (exercises.WORDS[w] for w in given.history), given.theta.C[list(given.history)]
    return Message("exercise", first=first, second=second, u=u, v=v, w=given.theta.W[0])


def solution(given: exercises.Given) -> list[Step]:
    example = Example(exercises.WORDS, given.theta, given.history, given.target, 0, 0)
    return list(passes(example, ("concatenate", "one-unit", "tanh"), editable=False))


LESSON = Lesson(
    inputs=NnlmInputs,
    walk=walk,
    sources=(nnlm, descend, fit, operations),
    experiments=(
        Try("first-word", "update", gram="<s> <s> the"),
        Try("heavy", "borrowed", penalty="0.5"),
        Try("barks", "borrowed", text="The cat eats. The dog barks. A cat eats. The dog barks."),
        Try("seed", "trained", seed="3"),
    ),
    prediction=Prediction("weights", reveal),
    practice=Practice(exercises.generate, question, solution),
    formulas=("task", "concatenate", "borrowed", "pass-0", "penalty", "update", "cost"),
    errata=lambda _inputs: [Message("erratum-sign"), Message("erratum-rows")],
    sections=(SECTION,),
)
