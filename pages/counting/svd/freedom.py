"""The wrong belief: that the signs and axes of the vectors mean something."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.svd import flip, truncate, turn
from pages.counting.svd.scene import Scene
from pages.counting.svd.vectors import PLANE, in_the_plane, plane_panel, table_panel
from pages.ui.draw.plot import Plot
from pages.ui.draw.word_matrix import digits_for, word_grid, word_panel
from pages.ui.markup import Html, Tex, say, tex, tex_num, vector
from pages.ui.steps import Panel, Step


def _panels(scene: Scene, vectors: Floats, A_hat: Floats, title: Html, changed: int) -> list[Panel]:
    original = in_the_plane(scene.best.vectors)
    reach = 0.72 * np.linalg.norm(original, axis=1).max()
    plot = Plot.around(*PLANE, 1.2 * reach * np.array([[-1, -1], [1, 1]]))
    ghosts = [plot.arrow(point, role="muted", faded=True, dashed=True) for point in original if changed]
    grid = word_grid("", len(scene.words), width=230)
    cells = grid.cells(A_hat, digits=digits_for(grid), scale=scene.scale)
    product = say(r"The product $\hat{A}$: **unchanged**" if changed else r"The product $\hat{A}$")
    return [
        table_panel(scene, vectors, title, changed=changed),
        plane_panel(scene, plot, vectors, ghosts),
        word_panel(grid, scene.words, product, cells, scale=scene.scale),
    ]


def flipped_panels(scene: Scene) -> list[Panel]:
    flipped = truncate(flip(scene.factors, 0), scene.k)
    return _panels(scene, flipped.vectors, flipped.A_hat, say("[gradient:Column 1 negated]"), changed=1)


def _numbers(scene: Scene, vectors: Floats) -> Tex:
    return tex(
        r"\centre{@first} \approx @vector, \quad \wrap \cos(\centre{@first}, \context{@second}) \approx "
        r"\result{@cosine}",
        first=scene.words[scene.first],
        second=scene.words[scene.second],
        vector=vector(vectors[scene.first], most=4),
        cosine=tex_num(cosine(vectors[scene.first], vectors[scene.second]).value, 3),
    )


def freedom_steps(scene: Scene, degrees: int) -> list[Step]:
    best = scene.best
    steps = [
        Step(
            "Not unique",
            _panels(scene, best.vectors, best.A_hat, say(r"Short vectors: $\hat{U}\hat{\Sigma}$"), changed=0),
            say(
                "Does it mean anything that a word lies on the left, or that one of its numbers is "
                "negative? Before you go on: could another program put it elsewhere, and be just as right?"
            ),
            r"\hat{A} = (\hat{U}\hat{\Sigma})\,\hat{V}\T",
            _numbers(scene, best.vectors),
        ),
        Step(
            "Not unique",
            flipped_panels(scene),
            say(
                r"Negate column 1 of both $U$ and $V$. The two minuses cancel, so this is an SVD of the "
                r"same matrix. The picture is mirrored, while $\hat{A}$ and every cosine stay the same."
            ),
            r"\sigma_1\,(\gradient{-u_1})(\gradient{-v_1})\T = \sigma_1\,u_1 v_1\T",
            _numbers(scene, truncate(flip(scene.factors, 0), scene.k).vectors),
        ),
    ]
    if scene.k < 2:
        return steps
    vectors, contexts = turn(best.vectors, degrees), turn(scene.factors.V[:, : scene.k], degrees)
    turned = Step(
        "Not unique",
        _panels(
            scene,
            vectors,
            vectors @ contexts.T,
            say("[gradient:Turned by @degrees°]", degrees=degrees),
            changed=2,
        ),
        say(
            r"Or turn words and contexts alike by a rotation $\gradient{R}$. The axes are no longer the "
            r"SVD's, yet $\hat{A}$ and every cosine "
            "stay. Lengths and angles have meaning; a single coordinate has none."
        ),
        r"(\hat{U}\hat{\Sigma}\gradient{R})(\hat{V}\gradient{R})\T = \hat{U}\hat{\Sigma}\hat{V}\T",
        _numbers(scene, vectors),
    )
    return [*steps, turned]
