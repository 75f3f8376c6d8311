"""The rows of Û Σ̂ as word vectors, and what they do to the cosines."""

import math
from collections.abc import Sequence

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import Cosine, cosine, cosine_matrix
from pages.counting.svd.scene import Scene
from pages.ui.draw.cosine import cosine_fraction, dial
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, line, rich, text
from pages.ui.draw.word_matrix import FOOT, HEIGHT, TITLE, TOP, digits_for, word_grid, word_panel
from pages.ui.markup import Html, Role, factor, num, say, tex, vector
from pages.ui.steps import Panel, Step

VECTORS = r"\text{vector of word } i = \text{row } i \text{ of } \centre{\hat{U}}\,\result{\hat{\Sigma}}"
COSINE = (
    r"\cos(\centre{a}, \context{b}) = \frac{\centre{a} \cdot \context{b}}{\|\centre{a}\|\,\|\context{b}\|}"
)
PLANE = 8, 34, 364, 282


def _roles(scene: Scene) -> dict[int, Role]:
    return {scene.first: "centre", scene.second: "context"}


def in_the_plane(vectors: Floats) -> Floats:
    """The first two coordinates. A single one lies along the horizontal axis."""
    return np.pad(vectors, ((0, 0), (0, 1)))[:, :2]


def table_panel(scene: Scene, vectors: Floats, title: Html, *, sign: str = "", changed: int = 0) -> Panel:
    """`changed` columns, from the left, are outlined."""
    n, k = vectors.shape
    grid = Grid(88, TOP, (n, k), min(62, 250 / k), min(52, 235 / n), "vector")
    width = max(grid.x + grid.width + 6, 220)
    return Panel(
        width,
        HEIGHT,
        rich(width / 2 + 10, TITLE, title),
        sign and text(10, grid.y + grid.height / 2, sign, size=26, role="muted"),
        grid.cells(
            vectors,
            digits=digits_for(grid),
            scale=peak(scene.best.vectors),
            sources=lambda i, _: [f"arrow:{i}"],
        ),
        grid.row_labels(scene.words, width=60, roles=_roles(scene)),
        grid.column_labels([str(r + 1) for r in range(k)]),
        changed > 0 and grid.outline(0, 0, n, changed, role="gradient"),
        text(grid.x + grid.width / 2, FOOT, f"{n} × {k}", size=14, role="muted"),
    )


def plane_panel(scene: Scene, plot: Plot, vectors: Floats, *behind: Drawing) -> Panel:
    points, roles = in_the_plane(vectors), _roles(scene)
    order = sorted(range(len(points)), key=lambda i: i not in roles)
    marks = [
        Marks(role=roles.get(i), strong=i in roles, name=f"arrow:{i}", sources=[f"vector:{i}:"])
        for i in order
    ]
    arrows = [
        plot.arrow(points[i], **(mark | Marks(key=f"arrow {i}")))
        for i, mark in zip(order, marks, strict=True)
    ]
    shafts = [((0, 0), point) for point in points]
    axes = {1: "column 1 across", 2: "column 1 across, column 2 up"}.get(
        scene.k, "only columns 1 (across) and 2 (up) can be drawn"
    )
    return Panel(
        380,
        HEIGHT,
        rich(190, TITLE, say("Each row as an arrow")),
        plot.cross(),
        behind,
        arrows[::-1],
        plot.labels(points[order], [scene.words[i] for i in order], marks, avoid=shafts),
        text(190, FOOT + 2, axes, size=14, role="muted"),
    )


def vector_step(scene: Scene) -> Step:
    factors, vectors, i, k, n = scene.factors, scene.best.vectors, scene.first, scene.k, len(scene.words)
    A = word_grid("A", n, x=70, width=230)
    before = word_panel(
        A,
        scene.words,
        say("Long vectors: $A$"),
        A.cells(
            factors.A,
            digits=digits_for(A),
            scale=scene.scale,
            sources=lambda i, _: [f"vector:{i}:", f"arrow:{i}"],
        ),
        A.outline(i, 0, 1, n, role="centre"),
        row=i,
        scale=scene.scale,
    )
    products = [
        tex(r"\centre{@u} \cdot \result{@sigma}", u=factor(factors.U[i, r], 3), sigma=scene.sigma(r))
        for r in range(min(k, 2))
    ]
    return Step(
        "Vectors",
        [
            before,
            table_panel(
                scene, vectors, say(r"Short vectors: $\centre{\hat{U}}\,\result{\hat{\Sigma}}$"), sign="→"
            ),
            plane_panel(scene, Plot.around(*PLANE, in_the_plane(vectors)), vectors),
        ],
        say(
            r"A word's new vector is its row of $\centre{\hat{U}}$, with each pattern scaled by its "
            "strength: its amounts. That is $k = @k$ numbers, however many words the vocabulary has.",
            k=k,
        ),
        VECTORS,
        tex(
            r"\centre{@word}:\ (@products) \wrap \approx @vector",
            word=scene.words[i],
            products=tex(r",\ ".join([*products, r"\ldots"] if k > 2 else products)),
            vector=vector(vectors[i], most=5),
        ),
    )


def _angle_panel(words: Sequence[str], now: Cosine, before: Cosine | None) -> Panel:
    x, y, radius = 150, 230, 135
    ghost: Drawing = None
    if before and before.defined and now.defined:
        angle = math.radians(before.degrees)
        tip = x + radius * math.cos(angle), y - radius * math.sin(angle)
        ghost = [
            line((x, y), tip, role="muted", dashed=True),
            text(x, y + 62, f"dashed: {num(before.degrees, 0)}° before", size=14, role="muted"),
        ]
    return Panel(
        300,
        HEIGHT,
        rich(x, TITLE, say("The angle between")),
        rich(x, TITLE + 24, say("[centre:@first] and [context:@second]", first=words[0], second=words[1])),
        ghost,
        dial(x, y, radius, now),
        now.defined and text(x, y + 32, f"{num(now.degrees, 0)}°", size=24, role="result", strong=True),
    )


def _verdict(before: Cosine, after: Cosine) -> str:
    if not after.defined:
        return (
            "At rank @k one of the two words has no part in the patterns that are kept. Its vector is zero, "
            "and has no direction."
        )
    if num(after.value) == num(before.value):
        return (
            "At rank @k their cosine is still [result:@after]: the patterns that were dropped made no "
            "difference to the angle of these two."
        )
    if after.value > before.value:
        return (
            "At rank @k their cosine rises from @before to [result:@after]. What told the two apart lay in "
            "the weak patterns, and dropping those brings them closer."
        )
    return (
        "At rank @k their cosine falls from @before to [result:@after]. Some of what the two shared lay in "
        "the weak patterns that were dropped."
    )


def cosine_steps(scene: Scene) -> list[Step]:
    i, j, words = scene.first, scene.second, scene.words
    tables = scene.factors.A, scene.best.vectors
    before, after = (cosine(rows[i], rows[j]) for rows in tables)

    def cosines(rows: Floats, title: str, sign: str = "", shown: bool = True) -> Panel:
        grid = word_grid("", len(words))
        cells = grid.cells(cosine_matrix(rows), digits=digits_for(grid), scale=1, shown=shown, active=shown)
        return word_panel(
            grid,
            words,
            say(title),
            cells,
            shown and grid.outline(i, j, role="result"),
            row=i,
            columns=[j],
            sign=sign,
            scale=1 if sign else None,
        )

    left = cosines(tables[0], "Cosines of the rows of $A$")
    opening = (
        "Are [centre:@first] and [context:@second] used alike? The cosine of their long vectors, the rows "
        "of $A$, is [result:@before]. The table has it for every pair."
    )
    values = {
        "first": words[i],
        "second": words[j],
        "k": scene.k,
        "before": num(before.value, 3),
        "after": num(after.value, 3),
    }
    return [
        Step(
            "Cosines",
            [
                left,
                cosines(tables[1], r"Cosines of the rows of $\hat{U}\hat{\Sigma}$", "→", shown=now is after),
                _angle_panel((words[i], words[j]), now, before if now is after else None),
            ],
            say(caption, **values),
            COSINE,
            tex(
                r"\cos(\centre{@first}, \context{@second}) @fraction",
                fraction=cosine_fraction(now, digits=3),
                **values,
            ),
        )
        for now, caption in ((before, opening), (after, _verdict(before, after)))
    ]
