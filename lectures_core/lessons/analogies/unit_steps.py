"""Unit lengths, and what they reveal: the answer is a vote of three cosines."""

import numpy as np

from lectures_core.arrays import steady
from lectures_core.formulas.analogy import highest, three_cosines
from lectures_core.formulas.cosine import cosine as compare
from lectures_core.lessonkit import Case, Equation, Expression, Message, Stage, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Angle, Arrow, Column, Point, Row, Sign
from lectures_core.lessons.analogies import derivations, figures
from lectures_core.lessons.analogies.scene import ROLES, Scene
from lectures_core.lessons.analogies.steps import aimed, cosine_of, inputs_of, outcome, target_of

HAT = r"\hat{x}"


def stretch(scene: Scene) -> Step:
    longer = scene.stretched
    before, after = scene.solved(exclude=True), longer.solved(exclude=True)
    a, b, c = inputs_of(scene, scene.x)
    shapes = [
        Arrow(longer.x[scene.asked[2]], Tex("2 x_c"), role="context", dashed=True),
        Point(before.target, Message("old-target"), role="muted"),
        aimed(longer, after, after.answer),
    ]
    return Stage("lengths", **scene.named, **outcome(scene, after))(
        "stretch",
        figures.board(scene, shapes, figures.ranked(scene, after), after.answer),
        Equation(target_of(after), b - a + 2 * c),
        was=scene.words[before.answer],
        changed=before.answer != after.answer,
    )


def lengths(scene: Scene) -> list[Step]:
    solved = scene.solved(normalise=True, exclude=True)
    step = Stage("lengths", **scene.named, **outcome(scene, solved))
    a, b, c = inputs_of(scene, solved.x, HAT)
    i = scene.asked[1]
    x, norm = Symbol("x_b", scene.x[i], "centre"), Symbol(r"\lVert x_b \rVert", np.linalg.norm(scene.x[i]))

    def beside(side: object, *shapes: object, result: int | None = None) -> Row:
        return Row(
            figures.plane(scene, result=result, size=figures.SMALL),
            Sign(),
            figures.circle(scene, solved, shapes, result=result),
            Column(side, width=figures.SIDE),
            gap="tight",
        )

    corners = solved.x[list(scene.asked)]
    return [
        stretch(scene),
        step(
            "unit",
            beside(figures.lengths(scene)),
            Equation(b, x / norm) if norm.value else b,
            symbols=Tex(r"\hat{x} = \frac{x}{\lVert x \rVert}"),
            zeros=not scene.x.any(axis=1).all(),
        ),
        step(
            "unit-target",
            beside(
                figures.ranked(scene, solved),
                figures.parallelogram(*corners, sides=False),
                figures.ray(solved.target),
                result=solved.answer,
            ),
            Equation(target_of(solved), b - a + c),
            changed=solved.answer != scene.solved(exclude=True).answer,
        ),
    ]


def scores(scene: Scene) -> list[Step]:
    solved, split = scene.solved(normalise=True, exclude=True), three_cosines(scene.x, *scene.asked)
    step, d = Stage("score", **scene.named, **outcome(scene, solved)), solved.answer

    def summed(i: int) -> Expression:
        a, b, c = (
            Symbol(rf"\cos(x_{letter}, x_i)", cosines[i], role)
            for letter, cosines, role in zip(
                "abc", (split.with_a, split.with_b, split.with_c), ROLES, strict=True
            )
        )
        return b - a + c

    def score(i: int) -> Equation:
        here = Tex("s_{@word}", word=scene.words[i])
        return Equation(Symbol("s_i", split.scores[i], "result", here=here), summed(i))

    why = None
    if solved.target.any() and scene.x[d].any():
        why = derivations.three_cosines(
            cosine_of(scene, solved, d),
            target_of(solved),
            Symbol("x_i", scene.x[d]),
            [*inputs_of(scene, solved.x, HAT), Symbol(f"{HAT}_i", solved.x[d])],
            summed(d),
            Symbol(r"\lVert \gradient{y} \rVert", np.linalg.norm(solved.target)),
        )
    rival = max(scene.asked[1:], key=steady(split.scores).item)
    return [
        step("three-cosines", figures.votes(scene, split, d, scene.asked), score(d), why=why),
        step(
            "head-start",
            figures.votes(scene, split, rival),
            score(rival),
            rival=scene.words[rival],
            has_direction=scene.x[rival].any(),
            theirs=split.scores[rival],
            ours=split.scores[d],
        ),
    ]


def doubts(scene: Scene) -> list[Step]:
    solved, split = scene.solved(normalise=True, exclude=True), three_cosines(scene.x, *scene.asked)
    d = solved.answer
    # Whichever of b and c leads to the answer by itself, or else the one that is more like it.
    alone, letter, cosines = max(
        zip(scene.asked[1:], "bc", (split.with_b, split.with_c), strict=True),
        key=lambda each: (d in highest(each[2], scene.asked), each[2][d]),
    )
    nearest = highest(cosines, scene.asked)
    guess = d if d in nearest else nearest[0]
    step = Stage("doubt", **outcome(scene, solved))
    title = Message("cosine-with", x=Tex(f"x_{letter}"))
    table = figures.ranking(scene.words, cosines, scene.roles(guess), scene.asked, title=title)
    match = compare(scene.x[alone], scene.x[guess])
    return [
        step(
            "shortcut",
            figures.board(scene, Angle(match.a, match.b), table, guess),
            Symbol(Tex(rf"\cos(x_{letter}, x_{{@word}})", word=scene.words[guess]), match.value, "result"),
            symbols=Tex(rf"\mathrm{{argmax}}_{{i \neq a, b, c}} \, \cos(x_{letter}, x_i)"),
            alone=scene.words[alone],
            guess=scene.words[guess],
            verdict=Case("other" if guess != d else "tie" if nearest[1:] else "same"),
        ),
        step(
            "recipes",
            figures.recipes(scene),
            symbols=Tex(
                r"\result{d} = \mathrm{argmax}_{i \neq a, b, c} \wrap \,"
                r"\cos(\centre{\hat{x}_b} - \negative{\hat{x}_a} + \context{\hat{x}_c},\ x_i)"
            ),
            literal=scene.words[scene.solved().answer],
            agree=scene.solved().answer == d,
        ),
    ]
