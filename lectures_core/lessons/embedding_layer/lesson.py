"""The embedding layer: a product that picks a row, a gradient that touches only that row, and pretraining."""

from dataclasses import replace

from lectures_core.formulas.embedding_layer import Classifier, embedding_layer
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessons.embedding_layer import exercises, figures, steps
from lectures_core.lessons.embedding_layer.scene import WORDS, EmbeddingInputs, Scene, runs


def walk(inputs: EmbeddingInputs) -> list[Step]:
    scene = Scene.of(inputs)
    return [*steps.product(scene), *steps.gradient(scene), *steps.few_labels(*runs(inputs), scene.i)]


def reveal(inputs: EmbeddingInputs) -> Figure:
    scene, E = Scene.of(inputs), inputs.weights.copy()
    E[WORDS.index("dog")] *= 2
    doubled = replace(scene, model=replace(scene.model, E=E), edit=None)
    return Figure(figures.layer(doubled, len(E), added=True), Message("reveal", e=doubled.result.e))


def question(given: exercises.Given) -> Message:
    return Message("exercise", E=given.model.E, x=given.result.x, g=given.result.grad_e, rate=given.rate)


def solution(given: exercises.Given) -> list[Step]:
    words = [Message("numbered-word", k=k + 1) for k in range(len(given.model.E))]
    scene = Scene(Axis(words, roles={given.word: "centre"}), given.model, given.word, given.y, given.rate)
    return [*steps.gradient(scene)][figures.SPREAD :]


LESSON = Lesson(
    inputs=EmbeddingInputs,
    walk=walk,
    sources=(embedding_layer, Classifier),
    experiments=(
        Try("nines", "sum", weights="9 9;9 9;0.6 -1.1;9 9;9 9;9 9"),
        Try("soup", "spread", word="soup"),
        Try("all-labels", "compared", labelled="6"),
        Try("unlucky", "tested", weights="0.9 0.2;-1.2 -0.7;0.3 -1.4;-0.5 -0.3;0.2 1.2;1.4 1.1"),
    ),
    prediction=Prediction("nothing", reveal),
    practice=Practice(exercises.generate, question, solution),
    formulas=("look-up", "columns", "spread", "update"),
)
