"""What rank k loses: measured cell by cell, and foretold by the singular values."""

import numpy as np

from lectures_core.formulas.svd import Svd, truncate
from pages.counting.svd.scene import Scene
from pages.ui.draw.svg import Marks, box, group, line, rich, text
from pages.ui.draw.word_matrix import HEIGHT, TITLE, digits_for, word_grid, word_panel
from pages.ui.markup import equals, factor, num, say, tex, tex_num, total
from pages.ui.steps import Panel, Step

ECKART_YOUNG = r"\negative{\|A - \hat{A}\|_F} = \sqrt{\sigma_{k+1}^2 + \cdots + \sigma_n^2}"
GROUND = 240
LEFT, RIGHT = 62, 512
NARROWEST_SLOT = 42


def residual_step(scene: Scene) -> Step:
    best, words = scene.best, scene.words
    parts = (
        ("A", "", "The original $A$", scene.factors.A),
        ("hat", "−", r"Its rank-@k copy $\hat{A}$", best.A_hat),
        ("residual", "=", "[negative:The residual]", best.residual),
    )
    panels = []
    for name, sign, title, values in parts:
        grid = word_grid(name, len(words), width=230)
        sources = (lambda i, j: (f"A:{i}:{j}", f"hat:{i}:{j}")) if name == "residual" else None
        cells = grid.cells(values, digits=digits_for(grid), scale=scene.scale, sources=sources)
        panels.append(
            word_panel(
                grid, words, say(title, k=scene.k), cells, sign=sign, scale=scene.scale if sources else None
            )
        )
    return Step(
        "Rank k",
        panels,
        say(
            r"The [negative:residual] is what $\hat{A}$ gets wrong. Square all its cells, add them up and "
            r"take the root, and the "
            "whole error is one number, the Frobenius norm: [negative:@error].",
            error=num(best.error, 3),
        ),
        r"\negative{\|A - \hat{A}\|_F} = \sqrt{\sum_{i,j} (A_{ij} - \hat{A}_{ij})^2}",
        tex(
            r"\sqrt{@squares} \wrap \approx \negative{@error}",
            squares=tex(
                total((f"{factor(cell)}^2" for cell in best.residual.flat), most=5).replace(r"\wrap", "")
            ),
            error=tex_num(best.error, 3),
        ),
    )


def _square_panels(factors: Svd, k: int) -> list[Panel]:
    """Each σ as the side of a square. The dropped squares together have the area of the error's square."""
    sigma, error = factors.sigma[: factors.rank], truncate(factors, k).eckart_young
    for unit in np.linspace(1, 0.05, 40) * 180 / max(sigma[0], error):
        slots = np.maximum(sigma * unit + 6, NARROWEST_SLOT)
        if slots.sum() <= RIGHT - LEFT:
            break
    edges = LEFT + np.append(0, slots.cumsum())
    squares = [
        group(
            box(x - side / 2, GROUND - side, side, side, radius=0, strong=r < k),
            text(x, GROUND + 18, num(sigma[r]), size=15, width=slots[r] - 2),
            text(x, GROUND + 42, num(sigma[r] ** 2), size=15, width=slots[r] - 2),
            **Marks(role="result", name="kept") if r < k else Marks(role="negative", name="dropped"),
        )
        for r, (x, side) in enumerate(zip(edges[:-1] + slots / 2, sigma * unit, strict=True))
    ]
    cut, side = edges[min(k, len(sigma))], error * unit
    width = max(side + 70, 220)
    return [
        Panel(
            edges[-1] + 66 if cut + 66 > edges[-1] else edges[-1] + 4,
            HEIGHT,
            rich(LEFT, TITLE, say(r"Each $\sigma$ as the side of a square"), anchor="start"),
            squares,
            rich(LEFT - 6, GROUND + 18, say(r"side $\sigma$"), size=15, anchor="end", role="muted"),
            rich(LEFT - 6, GROUND + 42, say("area"), size=15, anchor="end", role="muted"),
            line((cut, 40), (cut, GROUND + 80), dashed=True, role="muted"),
            text(cut - 7, GROUND + 70, "kept", anchor="end", role="result", strong=True),
            k < len(sigma)
            and text(cut + 5, GROUND + 70, "dropped", size=14, anchor="start", role="negative", strong=True),
        ),
        Panel(
            width,
            HEIGHT,
            rich(width / 2 + 10, TITLE, say("The dropped areas as one")),
            text(14, GROUND - 20, "→", size=26, role="muted"),
            group(
                box(width / 2 + 10 - side / 2, GROUND - side, side, side, radius=0),
                text(width / 2 + 10, GROUND + 18, f"side {num(error, 3)}: the error", size=15, strong=True),
                text(width / 2 + 10, GROUND + 42, f"area {num(error**2)}", size=15),
                role="negative",
                sources=["dropped"],
            ),
        ),
    ]


def eckart_young_step(factors: Svd, k: int) -> Step:
    best, dropped = truncate(factors, k), factors.sigma[k : factors.rank]
    caption = (
        "The error can be read off the [negative:dropped singular values] alone: [negative:@error]. The "
        "Eckart–Young theorem adds that no other matrix of rank @k comes closer to $A$."
        if len(dropped)
        else "No singular value above 0 was dropped, so there is no error. At a lower rank, the dropped "
        "ones alone tell how large it is."
    )
    numbers = tex(
        r"\sqrt{@squares} \wrap @equals \negative{@error}",
        squares=tex(total((f"{tex_num(sigma, 3)}^2" for sigma in dropped), most=5).replace(r"\wrap", "")),
        equals=equals(dropped, best.eckart_young, digits=3),
        error=tex_num(best.eckart_young, 3),
    )
    return Step(
        "Error",
        _square_panels(factors, k),
        say(caption, k=k, error=num(best.eckart_young, 3)),
        ECKART_YOUNG,
        numbers,
    )
