"""Analogies by vector arithmetic: how the answer is found, what the tools add, and why it works at all."""

from lectures_core.arrays import Floats
from lectures_core.formulas.analogy import analogy, highest, three_cosines
from lectures_core.formulas.ratios import ratios
from lectures_core.lessonkit import Figure, Lesson, Message, Number, Practice, Prediction, Step, Tex, Try
from lectures_core.lessonkit.figures import Row
from lectures_core.lessons.analogies import exercises, figures, ratio_steps, steps, unit_steps
from lectures_core.lessons.analogies.real_text import SECTIONS
from lectures_core.lessons.analogies.scene import CONTEXTS, AnalogyInputs, Scene

STAGES = (
    steps.question,
    steps.arithmetic,
    steps.search,
    steps.exclusion,
    unit_steps.lengths,
    unit_steps.scores,
    unit_steps.doubts,
)


def walk(inputs: AnalogyInputs) -> list[Step]:
    scene = Scene.of(inputs)
    return [
        *(step for stage in STAGES for step in stage(scene)),
        *ratio_steps.origin(ratios(inputs.counts), CONTEXTS.index(inputs.context)),
    ]


def answers(scene: Scene) -> dict[str, object]:
    literal, tools = scene.solved(), scene.solved(normalise=True, exclude=True)
    return {
        "literal": scene.words[literal.answer],
        "tools": scene.words[tools.answer],
        "high": Number(literal.cosines[literal.answer], 3),
        "low": Number(literal.cosines[tools.answer], 3),
    }


def reveal(inputs: AnalogyInputs) -> Figure:
    own = Scene.of(inputs)
    scene = Scene(own.words, own.x, own.asked)  # A still picture has no handles.
    solved, d = scene.solved(), scene.solved(normalise=True, exclude=True).answer
    plane = figures.plane(scene, steps.aimed(scene, solved), result=d)
    table = figures.ranking(scene.words, solved.cosines, scene.roles(d))
    return Figure(Row(plane, table, gap="wide"), Message("reveal", **answers(scene)))


def question(x: Floats) -> Message:
    return Message("exercise", **dict(zip(exercises.LETTERS, x, strict=True)))


def solution(x: Floats) -> list[Step]:
    scene = Scene([Tex(letter) for letter in exercises.LETTERS], x, (0, 1, 2))
    return [*steps.arithmetic(scene)[:2], *steps.one_cosine(scene, 3)]


TAUGHT_AT = dict.fromkeys(("crossed", "no-root", "no-squares"), "cosine")

LESSON = Lesson(
    inputs=AnalogyInputs,
    walk=walk,
    short=(
        "question",
        "target",
        "ranking",
        "exclude",
        "miss",
        "unit",
        "three-cosines",
        "counts",
        "same-ratio",
        "logs",
    ),
    sources=(analogy, highest, three_cosines, ratios),
    experiments=(
        Try("exact", "miss", x="3.0:-1 3.1:6"),
        Try("long", "recipes", x="2.0:12 2.1:12"),
        Try("backwards", "exclude", a="woman", b="queen", c="man"),
        Try(
            "capitals",
            "ranking",
            words="Россия Москва Франция Париж Берлин самолет",
            x="0.0:5 0.1:-2 1.0:5 1.1:2 2.0:-1 2.1:1 3.0:-1.5 3.1:5.5 4.0:2.5 4.1:4.5 5.0:-3 5.1:-2",
        ),
        Try("unlike", "logs", counts="8 64 96 32;32 4 48 16;4 32 32 132;2 15 17 66"),
    ),
    prediction=Prediction("input", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution, taught_at=TAUGHT_AT),
    formulas=("target", "ranking", "unit", "recipes", "three-cosines", "trained"),
    errata=lambda inputs: [Message("erratum", **answers(Scene.of(inputs)))],
    sections=SECTIONS,
)
