"""The matrix is built up again, one rank-1 layer at a time."""

from dataclasses import replace

from lectures_core.formulas.svd import Truncation, truncate
from pages.counting.svd.scene import Scene
from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import group, rich, text
from pages.ui.draw.word_matrix import FOOT, HEIGHT, TITLE, digits_for, word_grid, word_panel
from pages.ui.markup import factor, num, say, tex
from pages.ui.steps import Panel, Step

LAYERS = r"A = \sum_r \result{\sigma_r}\,\centre{u_r}\,\context{v_r\T}"


def _times_table(scene: Scene, so_far: Truncation) -> Panel:
    """A layer, with the column and the row that it is the product of along its edges."""
    r, n, (i, j) = so_far.k - 1, len(scene.words), scene.followed
    layer = word_grid("layer", n, x=124, width=230)
    u = Grid(70, layer.y, (n, 1), 46, layer.cell_height, "u")
    v = replace(layer, y=34, shape=(1, n), cell_height=30, name="v")
    return Panel(
        max(layer.x + layer.width + 6, 330),
        HEIGHT,
        rich(200, TITLE, say(r"Layer @r: $\result{\sigma_@r}\,\centre{u_@r}\,\context{v_@r\T}$", r=r + 1)),
        group(
            text(u.centre(0, 0)[0], 49, num(scene.factors.sigma[r]), strong=True), role="result", name="sigma"
        ),
        rich(u.x - 7, 49, say(r"$\result{\sigma_@r}$", r=r + 1), anchor="end"),
        u.cells(scene.factors.U[:, r], scale=1),
        u.row_labels(scene.words, width=62, roles={i: "centre"}),
        u.outline(0, 0, n, 1, role="centre"),
        v.cells(scene.factors.V[:, r], digits=digits_for(v), scale=1),
        v.outline(0, 0, 1, n, role="context"),
        layer.cells(
            so_far.layers[r],
            digits=digits_for(layer),
            scale=scene.scale,
            sources=lambda q, c: (u.ref(q, 0), v.ref(0, c), "sigma"),
        ),
        layer.outline(i, j, role="result"),
        text(200, FOOT, "each cell: σ × its row's u × its column's v", size=14, role="muted"),
    )


def _panels(scene: Scene, so_far: Truncation) -> list[Panel]:
    words, (i, j) = scene.words, scene.followed
    built, missing = (word_grid(name, len(words), width=230) for name in ("built", "missing"))
    digits = digits_for(built)
    return [
        _times_table(scene, so_far),
        word_panel(
            built,
            words,
            say(r"Layers so far: $\hat{A}_@k$", k=so_far.k),
            built.cells(
                so_far.A_hat, digits=digits, scale=scene.scale, sources=lambda q, c: [f"layer:{q}:{c}"]
            ),
            built.outline(i, j, role="result"),
            row=i,
            columns=[j],
            sign="→",
            scale=scene.scale,
        ),
        word_panel(
            missing,
            words,
            say(r"Still missing: $A - \hat{A}_@k$", k=so_far.k),
            missing.cells(
                so_far.residual, digits=digits, scale=scene.scale, sources=lambda q, c: [built.ref(q, c)]
            ),
        ),
    ]


def _caption(k: int, rank: int) -> str:
    if k == 1:
        return (
            r"One pattern makes one **layer**: a times table of its column $\centre{u_1}$ and its row "
            r"$\context{v_1\T}$, scaled by $\result{\sigma_1}$. "
            "The first layer alone holds @share% of the sum of $A$'s squared cells."
        )
    if k == rank:
        return (
            "Layer @k is the last with any strength. With it the sum is exactly $A$, and nothing is missing."
        )
    if k == 2:
        return (
            "Layer 2 is the strongest pattern in what was still missing. Added to the first, it brings the "
            "sum to @share%."
        )
    return (
        r"Layer @k has a strength of $\result{@sigma}$, and brings the sum to @share%. No layer mends more "
        r"than the one before it."
    )


def layer_steps(scene: Scene) -> list[Step]:
    factors, (i, j) = scene.factors, scene.followed
    steps, before = [], 0.0
    for r in range(factors.rank):
        so_far = truncate(factors, r + 1)
        numbers = tex(
            r"\hat{A}@cell \approx @before + \result{@sigma} \cdot \centre{@u} \cdot \context{@v} \wrap "
            r"\approx @after",
            cell=scene.subscript,
            before=before,
            sigma=scene.sigma(r),
            u=factor(factors.U[i, r], 3),
            v=factor(factors.V[j, r], 3),
            after=so_far.A_hat[i, j],
        )
        caption = say(
            _caption(r + 1, factors.rank),
            k=r + 1,
            sigma=scene.sigma(r),
            share=num(100 * so_far.share_kept, 1),
        )
        symbols = r"\hat{A}_r = \hat{A}_{r-1} + \result{\sigma_r}\,\centre{u_r}\,\context{v_r\T}"
        steps.append(Step("Layers", _panels(scene, so_far), caption, symbols, numbers))
        before = so_far.A_hat[i, j]
    return steps
