"""A = U Σ Vᵀ, and the same product cut down to rank k."""

import numpy as np

from lectures_core.arrays import Floats
from pages.counting.svd.scene import Scene
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, rich, text
from pages.ui.draw.word_matrix import FOOT, HEIGHT, TITLE, digits_for, word_grid, word_panel
from pages.ui.markup import Html, Tex, factor, say, tex, total, vector
from pages.ui.steps import Panel, Step

FACTORS = r"A = \centre{U}\,\result{\Sigma}\,\context{V\T}"
TRUNCATED = r"\hat{A} = \centre{\hat{U}}\,\result{\hat{\Sigma}}\,\context{\hat{V}\T}"
SIDE = 200


def _factor_panel(
    grid: Grid, sign: str, title: Html, shape: tuple[int, int], scale: float, *parts: Drawing
) -> Panel:
    """The shape stands under the cells, and the legend under that."""
    width, middle = grid.x + max(grid.width, 190) + 14, grid.x + max(grid.width, 190) / 2
    return Panel(
        width,
        HEIGHT,
        rich(middle, TITLE, title),
        text(8, grid.y + grid.height / 2, sign, size=24, role="muted"),
        parts,
        text(
            grid.x + grid.width / 2,
            grid.y + grid.height + 14,
            "{} × {}".format(*shape),
            size=14,
            role="muted",
        ),
        legend(middle, FOOT, scale, signed=grid.name != "sigma"),
    )


def _panels(scene: Scene, product: Floats, k: int, factors_shown: int, hat: bool = False) -> list[Panel]:
    """The product and its three factors, of which all but the first k patterns are faded."""
    words, factors, n, (i, j) = scene.words, scene.factors, len(scene.words), scene.followed
    A, U, S, V = (
        word_grid(name, n, x=x, width=SIDE, height=225)
        for name, x in (("A", 66), ("U", 82), ("sigma", 24), ("V", 44))
    )
    kept, digits, patterns = np.arange(n) < k, digits_for(A), [str(r + 1) for r in range(n)]
    names = (r"\hat{A}", r"\hat{U}", r"\hat{\Sigma}", r"\hat{V}") if hat else ("A", "U", r"\Sigma", "V")
    a, u, s, v = map(Tex, names)
    whole = factors_shown == 3

    def sources(row: int, column: int) -> list[str]:
        return [name for r in range(k) for name in (U.ref(row, r), S.ref(r, r), V.ref(r, column))]

    return [
        word_panel(
            A,
            words,
            say("$@name$: word × context", name=a),
            A.cells(product, digits=digits, scale=scene.scale, sources=sources if whole else None),
            whole and A.outline(i, j, role="result"),
            row=i,
            columns=[j] if whole else (),
            scale=scene.scale,
        ),
        _factor_panel(
            U,
            "=",
            say(r"$\centre{@name}$: word × pattern", name=u),
            (n, k),
            1,
            U.cells(factors.U, digits=digits, scale=1, shown=whole, active=kept),
            U.row_labels(words, width=56, roles={i: "centre"}),
            U.column_labels(patterns),
            whole and U.outline(i, 0, 1, k, role="centre"),
        ),
        _factor_panel(
            S,
            "·",
            say(r"$\result{@name}$: strength of each", name=s),
            (k, k),
            peak(factors.sigma),
            S.cells(
                np.diag(factors.sigma),
                digits=digits,
                shown=np.eye(n, dtype=bool) & (factors_shown >= 2),
                active=np.outer(kept, kept),
            ),
            S.column_labels(patterns),
            whole and S.outline(0, 0, k, k, role="result"),
        ),
        _factor_panel(
            V,
            "·",
            say(r"$\context{@name\T}$: pattern × context", name=v),
            (k, n),
            1,
            V.cells(factors.V.T, digits=digits, scale=1, active=kept[:, None]),
            V.row_labels(patterns, width=20),
            V.column_labels(words, width=46, roles={j: "context"} if whole else None),
            V.outline(0, j, k, 1, role="context") if whole else V.outline(0, 0, 1, n, role="context"),
        ),
    ]


def _cell_sum(scene: Scene, name: str, product: Floats, k: int) -> Tex:
    (i, j), factors = scene.followed, scene.factors
    terms = (
        tex(
            r"\centre{@u} \cdot \result{@sigma} \cdot \context{@v}",
            u=factor(factors.U[i, r]),
            sigma=factors.sigma[r],
            v=factor(factors.V[j, r]),
        )
        for r in range(k)
    )
    return tex(
        name + r"@cell \approx @terms \wrap \approx @value",
        cell=scene.subscript,
        terms=total(terms, most=3),
        value=product[i, j],
    )


def factor_steps(scene: Scene) -> list[Step]:
    factors, n = scene.factors, len(scene.words)
    told = (
        (
            r"The SVD writes $A$ as a product of three matrices. The rows $\context{v_r\T}$ of the last one, "
            r"$\context{V\T}$, are the **patterns**. Each has length 1, at right angles to the others.",
            tex(r"\context{v_1\T} \approx @row", row=vector(factors.V[:, 0], 3, most=7)),
        ),
        (
            r"The diagonal of $\result{\Sigma}$ holds the **singular values** $\result{\sigma_r}$: how "
            r"strong each pattern is in $A$, strongest first. The rest of it is 0.",
            tex(r"\result{\sigma} \approx @sigma", sigma=vector(factors.sigma, 3, most=7)),
        ),
        (
            r"Column $\centre{u_r}$ of $\centre{U}$ is each word's part in pattern $r$. Times "
            r"$\result{\sigma_r}$, it is the word's amount. With all @n patterns the mix is exactly $A$: "
            "point at a cell to see its factors.",
            _cell_sum(scene, "A", factors.A, n),
        ),
    )
    cell = r", \quad \wrap A_{ij} = \sum_r \centre{U_{ir}}\,\result{\sigma_r}\,\context{V_{jr}}"
    return [
        Step(
            "Factors",
            _panels(scene, factors.A, n, shown),
            say(caption, n=n),
            FACTORS + (cell if shown == 3 else ""),
            numbers,
        )
        for shown, (caption, numbers) in enumerate(told, 1)
    ]


def truncation_step(scene: Scene) -> Step:
    k, factors = scene.k, scene.factors
    if k >= factors.rank:
        caption = (
            r"With $k = @k$, every pattern that has any strength is kept, so $\hat{A}$ is $A$ itself. Lower "
            r"the rank to make it a summary."
        )
    elif np.isclose(factors.sigma[k - 1], factors.sigma[k]):
        caption = (
            r"Keep the first $k = @k$ of the patterns, and their product is $\hat{A}$. The next one is "
            r"exactly as strong "
            "here, so keeping that one instead would do as well."
        )
    else:
        caption = (
            r"Stop after layer $k = @k$. That keeps the first $k$ columns of $\centre{U}$, the corner of "
            r"$\result{\Sigma}$ and the first $k$ rows of $\context{V\T}$, and their product $\hat{A}$ has "
            r"**rank** $k$."
        )
    A_hat = scene.best.A_hat
    return Step(
        "Rank k",
        _panels(scene, A_hat, k, 3, hat=True),
        say(caption, k=k),
        TRUNCATED,
        _cell_sum(scene, r"\hat{A}", A_hat, k),
    )
