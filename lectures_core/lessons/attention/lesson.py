"""Attention, which goes beyond the lectures: one word, two sentences, and a vector for each."""

from typing import Any

from lectures_core.formulas.attention import ask, attend, blend, layer, positions, random_scores
from lectures_core.formulas.softmax import softmax
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try
from lectures_core.lessons.attention import exercises, figures, steps, transformer_steps
from lectures_core.lessons.attention.scene import AttentionInputs, Scene, Sentence

IDENTITY = "0.0:1 0.1:0 1.0:0 1.1:1"


def walk(inputs: AttentionInputs) -> list[Step]:
    scene = Scene(inputs)
    return [
        *steps.static(scene),
        *steps.mean(scene.a, scene.V),
        *steps.attention(scene.a, scene.V),
        *steps.senses(scene),
        *steps.closer_look(scene.a, scene.V, inputs.sharpness),
        *transformer_steps.matrices(scene),
        *transformer_steps.scaling(inputs.d, inputs.seed),
        *transformer_steps.order(scene),
        *transformer_steps.depth(scene, inputs.layers),
    ]


def typed(inputs: AttentionInputs) -> dict[str, Any]:
    return inputs.values


def reveal(inputs: AttentionInputs) -> Figure:
    return Figure(figures.two_senses(Scene(inputs)), Message("reveal"))


def question(given: exercises.Given) -> Message:
    return Message(
        "exercise", **dict(zip(exercises.WORDS, given.X, strict=True)), word=exercises.WORDS[given.c]
    )


def solution(given: exercises.Given) -> list[Step]:
    sentence = Sentence("A", list(exercises.WORDS), given.X, given.c, clue=int(given.c == 0))
    return list(steps.attention(sentence, given.X))


LESSON = Lesson(
    inputs=AttentionInputs,
    walk=walk,
    short=("senses", "mean", "scores", "weights", "blend", "moved", "equal", "query", "keys", "values"),
    sources=(attend, blend, softmax, ask, random_scores, positions, layer),
    experiments=(
        Try("branch", "moved", typed, first="Birds sit on a tree branch", second="Our branch lends cash"),
        Try("one-sense", "moved", typed, first="Our bank keeps gold"),
        Try("zero", "blend", typed, v="5.0:0 5.1:0"),
        Try("thief", "moved", typed, v="3.0:3 3.1:1"),
        Try("identity", "keys", wq=IDENTITY, wk=IDENTITY, wv=IDENTITY),
        Try("long", "long-vectors", d="256"),
    ),
    prediction=Prediction("two", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution),
    formulas=("scores", "weights", "blend", "keys", "values", "scaling", "position"),
)
