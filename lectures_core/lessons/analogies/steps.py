"""From the question to the answer, on the vectors as they are."""

from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.analogy import Analogy
from lectures_core.formulas.cosine import cosine as compare
from lectures_core.lessonkit import Case, Equation, Stage, Step, Symbol, Tex, listed
from lectures_core.lessonkit.figures import Angle, Line
from lectures_core.lessonkit.functions import cosine, dot, length
from lectures_core.lessons.analogies import derivations, figures
from lectures_core.lessons.analogies.scene import ROLES, Scene

ARGMAX = r"\result{d} = \mathrm{argmax}_{%s} \, \cos(\gradient{y}, x_i)"
COSINE = (
    r"\cos(\gradient{y}, x_i) = \frac{\gradient{y}\T x_i}{\lVert \gradient{y} \rVert \, \lVert x_i \rVert}"
)
ANY, NO_INPUT = Tex(COSINE + r"\wrap \quad " + ARGMAX % "i"), Tex(ARGMAX % r"i \neq a, b, c")


def inputs_of(scene: Scene, x: Floats, letter: str = "x") -> list[Symbol]:
    return [
        Symbol(f"{letter}_{name}", x[i], role)
        for name, i, role in zip("abc", scene.asked, ROLES, strict=True)
    ]


def target_of(solved: Analogy) -> Symbol:
    return Symbol("y", solved.target, "gradient")


def cosine_of(scene: Scene, solved: Analogy, i: int) -> Symbol:
    here = Tex(r"\cos(y, x_{@word})", word=scene.words[i])
    return Symbol(r"\cos(y, x_i)", solved.cosines[i], "result", here=here)


def scored(scene: Scene, solved: Analogy, i: int) -> Equation:
    return Equation(
        cosine_of(scene, solved, i), cosine(target_of(solved), Symbol("x_i", scene.x[i])), digits=3
    )


def outcome(scene: Scene, solved: Analogy) -> dict[str, Any]:
    """What a caption needs in order to say who wins."""
    kind = "tie" if solved.best[1:] else "input" if solved.answer in scene.asked else "other"
    return {
        "winner": scene.words[solved.answer],
        "winners": listed((scene.words[i] for i in solved.best), len(scene.words)),
        "outcome": Case(kind if solved.target.any() else "no-target"),
    }


def question(scene: Scene) -> list[Step]:
    figure = figures.board(scene, [], figures.question(scene))
    step = Stage("question", **scene.named)
    return [step("question", figure, *inputs_of(scene, scene.x), say="asked")]


def arithmetic(scene: Scene) -> list[Step]:
    step, solved = Stage("offset", **scene.named), scene.solved()
    (a, b, c), y = inputs_of(scene, scene.x), target_of(solved)
    corners = x_a, x_b, x_c = scene.x[list(scene.asked)]
    across = [
        figures.parallelogram(*corners, sides=False),
        figures.offset(x_a, x_c),
        figures.offset(x_b, solved.target, key="offset"),
    ]
    return [
        step(
            "offset",
            figures.board(scene, figures.offset(x_a, x_b, key="offset"), figures.column_sum(scene, "bac", 3)),
            Equation(Symbol("", solved.offset, "gradient"), b - a),
            moved=solved.offset.any(),
        ),
        step(
            "target",
            figures.board(scene, figures.parallelogram(*corners), figures.column_sum(scene, "bac", 5)),
            Equation(y, b - a + c),
            why=derivations.target(y, a, b, c),
        ),
        step(
            "other-way",
            figures.board(scene, across, figures.column_sum(scene, "cab", 5)),
            Equation(y, b + (c - a)),
            from_b=np.linalg.norm(x_c - x_a),
            from_c=np.linalg.norm(solved.offset),
        ),
    ]


def aimed(scene: Scene, solved: Analogy, i: int | None = None) -> list[Any]:
    """The target as a direction, and its angle with word i."""
    outline = figures.parallelogram(*solved.x[list(scene.asked)], sides=False)
    return [outline, figures.ray(solved.target), i is not None and Angle(solved.target, solved.x[i])]


def one_cosine(scene: Scene, i: int) -> list[Step]:
    """The cosine of one word in three steps, of which the lesson needs the last, and an exercise all."""
    solved = scene.solved()
    y, x, match = target_of(solved), Symbol("x_i", scene.x[i]), compare(solved.target, scene.x[i])
    step = Stage("search", match, word=scene.words[i])
    before, after = (
        figures.board(scene, aimed(scene, solved, i), side, i)
        for side in (figures.column_sum(scene, "bac", 5), figures.ranked(scene, solved, only=i))
    )
    return [
        step("dot", before, Equation(Symbol("", match.dot, "result"), dot(y, x))),
        step(
            "lengths",
            before,
            Equation(Symbol("", match.norm_a), length(y)),
            Equation(Symbol("", match.norm_b), length(x)),
        ),
        step("cosine", after, scored(scene, solved, i), angle=round(match.degrees)),
    ]


def search(scene: Scene) -> list[Step]:
    solved = scene.solved()
    top = solved.answer
    figure = figures.board(scene, aimed(scene, solved, top), figures.ranked(scene, solved), top)
    step = Stage("search", **outcome(scene, solved))
    return [
        one_cosine(scene, scene.solved(exclude=True).answer)[-1],
        step("ranking", figure, scored(scene, solved, top), symbols=ANY),
    ]


def exclusion(scene: Scene) -> list[Step]:
    solved = scene.solved(exclude=True)
    d, table = solved.answer, figures.ranked(scene, solved)
    step = Stage("exclude", **scene.named, **outcome(scene, solved))
    gap = solved.target - scene.x[d]
    miss = Symbol("", compare(solved.target, scene.x[d]).distance, "result")
    missed = [
        figures.parallelogram(*scene.x[list(scene.asked)], sides=False),
        Line([solved.target, scene.x[d]], role="result", strong=True),
    ]
    return [
        step(
            "exclude",
            figures.board(scene, aimed(scene, solved, d), table, d),
            scored(scene, solved, d),
            symbols=NO_INPUT,
            needed=d not in scene.solved().best,
        ),
        step(
            "miss",
            figures.board(scene, missed, table, d),
            Equation(Symbol("", gap), target_of(solved) - Symbol("x_d", scene.x[d], "result")),
            Equation(miss, length(Symbol("", gap))),
            miss=float(miss.value),
            exact=miss.value < 1e-12,
        ),
    ]
