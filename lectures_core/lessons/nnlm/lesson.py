"""Bengio's neural language model, in the notes' notation."""

from lectures_core.formulas.nnlm import descend, fit, nnlm, operations
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try
from lectures_core.lessonkit.figures import Axis, Bars, Matrix, Outline, Row, Table
from lectures_core.lessons.nnlm.costs import costs, word2vec
from lectures_core.lessons.nnlm.exercises import WORDS, Given, generate, work
from lectures_core.lessons.nnlm.passes import passes
from lectures_core.lessons.nnlm.real_text import SECTION
from lectures_core.lessons.nnlm.scene import Example, NnlmInputs, Training, seen_grams
from lectures_core.lessons.nnlm.steps import learning, task, unseen
from lectures_core.lessons.shared.language_models import Gram
from lectures_core.text.tokens import is_punctuation


def walk(inputs: NnlmInputs) -> list[Step]:
    training, gram = Training(inputs), seen_grams(inputs)[inputs.gram]
    example = Example(training.words, training.run[0].theta, gram, inputs.penalty, inputs.rate)
    steps = [task(training, example), *passes(example, edit="c"), *learning(training), *unseen(training)]
    return [*steps, *costs(training.n, training.N), *word2vec()]


def reveal(_inputs: NnlmInputs) -> Figure:
    """A word's vector beside what the network puts out for that word."""
    training = Training(NnlmInputs({"order": "2", "unseen": "cat"}))
    (word,), C = training.asked, training.theta.C[:-1]
    words = [each if is_punctuation(each) else Message(f"pet-word.{each}") for each in training.words]
    rows, row = Axis(words, roles={word: "centre"}), Outline(word, None, "centre")
    kept = Matrix(C, Message("kept"), rows=rows, outlines=[row], active=row.mask(C.shape), size="normal")
    thrown = Table(Axis(words), Bars(training.answer.p), title=Message("thrown"))
    return Figure(Row(kept, thrown, gap="wide", align="end"), Message("reveal"))


def question(given: Given) -> Message:
    (first, second), (u, v) = (WORDS[w] for w in given.history), given.theta.C[list(given.history)]
    return Message("exercise", first=first, second=second, u=u, v=v, w=given.theta.W[0])


def solution(given: Given) -> list[Step]:
    steps = passes(Example(WORDS, given.theta, Gram(WORDS, given.history, given.target), lam=0, eta=0))
    return [step for step in steps if step.id in ("concatenate", "one-unit", "tanh")]


LESSON = Lesson(
    inputs=NnlmInputs,
    walk=walk,
    short=(
        "concatenate",
        "hidden",
        "tanh",
        "softmax",
        "back-to-s",
        "back-to-z",
        "back-to-a",
        "back-to-x",
        "update",
        "borrowed",
    ),
    sources=(nnlm, descend, fit, operations),
    experiments=(
        Try("first-word", "update", gram="<s> <s> the"),
        Try("heavy", "borrowed", penalty="0.5"),
        Try("barks", "borrowed", text="The cat eats. The dog barks. A cat eats. The dog barks."),
        Try("seed", "trained", seed="3"),
    ),
    prediction=Prediction("weights", reveal),
    practice=Practice(generate, question, work, solution),
    formulas=("task", "concatenate", "borrowed", "pass-0", "penalty", "update", "cost"),
    errata=lambda _inputs: [Message("erratum-sign"), Message("erratum-rows")],
    sections=(SECTION,),
)
