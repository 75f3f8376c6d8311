"""One-hot vectors, the cosine, and why dense vectors do better, on the slides' two synonyms."""

import numpy as np

from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.formulas.one_hot import memory, one_hot
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Tex, Try
from lectures_core.lessons.one_hot import exercises, steps
from lectures_core.lessons.one_hot.arrows import distances
from lectures_core.lessons.one_hot.scene import Comparison, OneHotInputs, Rivals, Scene


def walk(inputs: OneHotInputs) -> list[Step]:
    scene = Scene.of(inputs)
    pair = Comparison(scene.names, inputs.vectors[: len(scene.names)], edit="vectors")
    return [
        *steps.encoding(scene),
        *steps.one_hot_cosine(scene),
        *steps.all_pairs(scene),
        *steps.dense(pair),
        *steps.not_a_distance(pair),
        *steps.storage(len(scene.words), inputs.n, inputs.d),
    ]


def reveal(_inputs: OneHotInputs) -> Figure:
    rivals = Rivals(
        Comparison([Tex(name) for name in "abc"], np.array([[2.0, 1.0], [2.0, 2.0], [-1.0, 1.0]]))
    )
    near, far = rivals.results[1:3]
    caption = Message("reveal", near=near.distance, far=far.distance, low=near.dot, high=far.dot)
    return Figure(distances(rivals, rivals.DOUBLED, upto=3), caption)


def errata(_inputs: OneHotInputs) -> list[Message]:
    a, b = one_hot([0, 1], 2)
    same, different = cosine(a, a), cosine(a, b)
    return [
        Message("erratum", same=same.dot, different=different.dot, near=same.distance, far=different.distance)
    ]


def question(given: Cosine) -> Message:
    return Message("exercise", a=given.a, b=given.b)


def solution(given: Cosine) -> list[Step]:
    return steps.dense_cosine(Comparison([Tex("w_i"), Tex("w_j")], np.array([given.a, given.b])))


LESSON = Lesson(
    inputs=OneHotInputs,
    walk=walk,
    sources=(one_hot, cosine, memory),
    experiments=(
        Try("unrelated", "cosine", first="пушкин", second="в"),
        Try("shorter", "dense-cosine", vectors="4 2;2 1;-1 2"),
        Try("opposite", "dense-cosine", vectors="4 3;-4 -3;-3 4"),
        Try("tenfold", "memory-dense", n="500000"),
    ),
    prediction=Prediction("either", reveal),
    practice=Practice(exercises.generate, question, solution),
    formulas=("second", "dot", "lengths", "cosine", "gap-second", "memory"),
    errata=errata,
)
