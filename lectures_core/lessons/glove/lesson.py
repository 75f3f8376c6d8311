"""GloVe: vectors fitted to the logarithms of the co-occurrence counts."""

import numpy as np

from lectures_core.formulas.glove import descend, epoch, glove_term, weight
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try
from lectures_core.lessons.glove import exercises, figures, steps
from lectures_core.lessons.glove.real_text import SECTION
from lectures_core.lessons.glove.scene import GloveInputs, Scene, counts
from lectures_core.lessons.glove.symbols import Symbols
from lectures_core.phrases import phrases

say = phrases(__file__)

LOPSIDED = "Hot tea. " * 8 + "Hot soup. " * 3 + "Iced tea. Iced soup. Iced tea."


def walk(inputs: GloveInputs) -> list[Step]:
    scene, stages = (
        Scene.of(inputs),
        (steps.targets, steps.prediction, steps.update, steps.training, steps.upshot),
    )
    return [step for stage in stages for step in stage(scene)]


def reveal(inputs: GloveInputs) -> Figure:
    scene = Scene.of(inputs)
    i, j = scene.boldest_zero
    count = np.exp(scene.history[-1].theta.predictions[i, j])
    return Figure(
        figures.upshot(scene, (i, j)),
        Message("reveal", centre=scene.words[i], context=scene.words[j], count=count),
    )


def errata(inputs: GloveInputs) -> list[Message]:
    return [Message("erratum", zeros=np.count_nonzero(counts(inputs) == 0), size=counts(inputs).size)]


def question(given: exercises.Given) -> Message:
    v, u, b, b_tilde = (array[0] for array in given.theta.arrays)
    return Message(
        "exercise", X=given.X, v=v, u=u, b=b, b_tilde=b_tilde, x_max=exercises.X_MAX, alpha=exercises.ALPHA
    )


def solution(given: exercises.Given) -> list[Step]:
    ice, cold = say("word.ice"), say("word.cold")
    scene = Scene([ice], [cold], np.array([[given.X]]), exercises.X_MAX, exercises.ALPHA, 0, given.theta)
    weighing = Symbols(scene, given.theta).weighing
    return [
        Step("weights", "weights", figures.weight_curve(scene), Message("under-weight"), weighing),
        *[*steps.prediction(scene)][1:],
    ]


LESSON = Lesson(
    inputs=GloveInputs,
    walk=walk,
    short=(
        "logs",
        "weights",
        "biases",
        "loss",
        "slope",
        "move-v",
        "move-u",
        "move-biases",
        "epoch-16",
        "unfitted",
    ),
    sources=(weight, glove_term, descend, epoch),
    experiments=(
        Try("lopsided", "weights", text=LOPSIDED, x_max="5"),
        Try("paper", "epoch-16", x_max="100"),
        Try("distance", "logs", distance="1", window="3", centre="мылом", context="."),
        Try("overshoot", "stepped", rate="0.5"),
    ),
    prediction=Prediction("nothing", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution),
    formulas=("epoch-0", "weights", "slope", "move-v", "move-u", "move-biases"),
    errata=errata,
    sections=(SECTION,),
)
