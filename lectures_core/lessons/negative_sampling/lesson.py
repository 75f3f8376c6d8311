"""Negative sampling, on the slides' three sentences."""

from lectures_core.formulas.descent import descend
from lectures_core.formulas.negative_sampling import (
    draw_cells,
    negative_sampling,
    noise_distribution,
    unigram_table,
)
from lectures_core.lessonkit import Content, Figure, Lesson, Message, Practice, Prediction, Step, Try, listed
from lectures_core.lessonkit.claims import change
from lectures_core.lessons.negative_sampling import exercises, steps
from lectures_core.lessons.negative_sampling.figures import Examples
from lectures_core.lessons.negative_sampling.scene import Pair, SamplingInputs, Scene
from lectures_core.lessons.shared.sigmoids import WHOLE, State

SLIDES = "времена правления Грозного. слово из Москвы."
LOPSIDED = "the cat and the dog and the bird saw the cat and the dog by the tree and the the the the"


def walk(inputs: SamplingInputs) -> list[Step]:
    scene = Scene(inputs)
    pair, after = scene.pair, scene.pair.updated(inputs.rate)
    views = Examples(pair, after)
    return [
        *steps.idea(scene),
        *steps.noise(scene),
        *steps.table(scene),
        *steps.draw(scene),
        *steps.score(pair, views),
        *steps.update(pair, after, views, inputs.rate),
        *steps.cost(scene),
    ]


def shifted(inputs: SamplingInputs) -> dict[str, Content]:
    """The words whose share of the draws is above their share of the text, and those whose is below."""
    scene = Scene(inputs)
    changes = dict(
        zip(scene.words, map(change, scene.noise.frequencies, scene.noise.probabilities), strict=True)
    )
    return {
        way: listed([word for word in changes if changes[word] == way], WHOLE) for way in ("rises", "falls")
    }


def reveal(inputs: SamplingInputs) -> Figure:
    scene = Scene(inputs)
    return Figure(steps.clashes(scene), Message("reveal", word=scene.caught[0], **scene.pair.names))


def question(given: exercises.Given) -> Message:
    return Message("exercise", v=given.v, real=given.U[0], first=given.U[1], second=given.U[2])


def solution(given: exercises.Given) -> list[Step]:
    centre, *words = (Message(f"exercise-words.{name}") for name in ("centre", "real", "first", "second"))
    pair = Pair(words, State(centre, given.v, given.U), 0, (1, 2))
    return [*steps.score(pair, Examples(pair, pair))]


LESSON = Lesson(
    inputs=SamplingInputs,
    walk=walk,
    short=(
        "question",
        "noise",
        "unchecked",
        "sigmoid",
        "loss",
        "errors",
        "pull",
        "push",
        "move-centre",
        "real-size",
    ),
    sources=(noise_distribution, unigram_table, draw_cells, negative_sampling, descend),
    experiments=(
        Try(
            "slides",
            "draw-3",
            lambda inputs: Scene(inputs).pair.names,
            text=SLIDES,
            centre="правления",
            context="времена",
        ),
        Try("lopsided", "noise", shifted, text=LOPSIDED, centre="cat", context="and"),
        Try("flat", "table", exponent="0"),
        Try("repeats", "push", negatives="7"),
    ),
    prediction=Prediction("yes", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution),
    formulas=("sigmoid", "noise", "loss", "errors", "move-centre"),
    errata=lambda _inputs: [Message("erratum-sign"), Message("erratum-unchecked")],
)
