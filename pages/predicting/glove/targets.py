"""From each count come two numbers: its logarithm, which is the target, and its weight."""

import numpy as np

from lectures_core.formulas.glove import weight
from pages.predicting.glove.scene import Scene
from pages.ui.draw.grid import peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, circle, group, line, rich, text
from pages.ui.draw.word_matrix import HEIGHT, TITLE, digits_for, word_grid, word_panel
from pages.ui.markup import Html, Tex, equals, num, say, tex
from pages.ui.steps import Panel, Step

WEIGHT = r"f(x) = \begin{cases} (x / x_{\max})^\alpha & x < x_{\max} \\ 1 & x \ge x_{\max} \end{cases}"
CURVE_BOX = 66, 62, 236, 228
CURVE_WIDTH = 320


def counts_panel(scene: Scene, *, zeros: bool = False) -> Panel:
    """With `zeros`, the empty cells are in focus and the rest fade."""
    grid = word_grid("X", len(scene.words), x=72)
    cells = grid.cells(scene.X, digits=digits_for(grid), active=~scene.met if zeros else True)
    return word_panel(
        grid,
        scene.words,
        say("Counts $X$"),
        cells,
        not zeros and grid.outline(scene.i, scene.j, role="result"),
        row=None if zeros else scene.i,
        columns=() if zeros else [scene.j],
        scale=peak(scene.X),
        signed=False,
    )


def _dots(scene: Scene, plot: Plot, heights: np.ndarray, name: str) -> Drawing:
    """One dot on the curve for each different count, and guide lines to that of the followed cell."""
    cells: dict[tuple[float, float], list[str]] = {}
    for i, j in scene.cells:
        cells.setdefault((round(scene.X[i, j], 6), round(heights[i, j], 6)), []).append(f"{i}:{j}")
    followed = scene.X[scene.i, scene.j], heights[scene.i, scene.j]
    x, y = plot.at(followed)
    return (
        line((x, plot.y + plot.height), (x, y), (plot.x, y), role="result", dashed=True),
        [
            plot.dot(point, sources=[f"{matrix}:{cell}" for cell in same for matrix in ("X", name)])
            for point, same in cells.items()
        ],
        plot.dot(followed, 6.5, role="result"),
    )


def _curve_panel(title: Html, *parts: Drawing, faded: bool = False) -> Panel:
    return Panel(
        CURVE_WIDTH,
        HEIGHT,
        rich(184, TITLE, title, faded=faded),
        text(10, 190, "→", size=26, role="muted", faded=faded),
        group(parts, faded=faded),
    )


def _log_panels(scene: Scene, *, shown: bool, zeros: bool = False) -> list[Panel]:
    targets, right = scene.fit(scene.start).targets, 1.25 * max(scene.X.max(), 2)
    plot = Plot(*CURVE_BOX, (0, right), (-2.2, np.log(right) + 0.3))
    counts = np.geomspace(np.exp(-2.2), right, 30)
    foot = plot.at((counts[0], -2.2))
    curve = _curve_panel(
        say("The logarithm"),
        plot.axes(say("count $x$"), say(r"$\log x$")),
        plot.curve(counts, np.log(counts), strong=True, role="muted"),
        shown and not zeros and _dots(scene, plot, targets, "target"),
        zeros and text(foot[0] + 14, foot[1] - 14, "↓ −∞ at 0", anchor="start", role="negative", strong=True),
        faded=not shown,
    )
    grid = word_grid("target", len(scene.words))
    cells = grid.cells(
        targets,
        digits=digits_for(grid),
        shown=shown & (scene.met | zeros),
        active=shown & (scene.met != zeros),
        sources=lambda i, j: [f"X:{i}:{j}"],
    )
    followed = shown and not zeros
    matrix = word_panel(
        grid,
        scene.words,
        say(r"Targets $\log X$"),
        cells,
        followed and grid.outline(scene.i, scene.j, role="result"),
        row=scene.i if followed else None,
        columns=[scene.j] if followed else (),
        sign="→",
    )
    return [counts_panel(scene, zeros=zeros), curve, matrix]


def weight_curve(scene: Scene, *, straight: bool = False) -> Panel:
    """With `straight`, the line that α = 1 would give stands behind it."""
    right = 1.25 * max(scene.X.max(), scene.x_max)
    plot = Plot(*CURVE_BOX, (0, right), (0, 1.15))
    counts = np.append(scene.x_max * np.linspace(0, 1, 25) ** 2, right)
    x, y = plot.at((scene.x_max, 1))
    return _curve_panel(
        say(r"The weight, with $\alpha = @alpha$", alpha=scene.alpha),
        plot.axes(say("count $x$"), say("$f(x)$")),
        line((x, y), (x, plot.y + plot.height), role="muted", dashed=True, thickness=1),
        rich(x, y - 18, say(r"$x_{\max}$"), size=15),
        straight and line(plot.at((0, 0)), (x, y), role="negative", dashed=True),
        plot.curve(counts, [weight(count, scene.x_max, scene.alpha) for count in counts], strong=True),
        _dots(scene, plot, scene.fit(scene.start).f, "weight"),
    )


def _weight_panels(scene: Scene, *, straight: bool) -> list[Panel]:
    grid, f = word_grid("weight", len(scene.words)), scene.fit(scene.start).f
    widest = min(grid.cell_width, grid.cell_height) / 2 - 1
    discs = [
        group(
            circle(*grid.centre(i, j), widest * f[i, j] ** 0.5, role="result"),
            text(*grid.centre(i, j), num(f[i, j], digits_for(grid)), size=14),
            name=grid.ref(i, j),
            sources=[f"X:{i}:{j}"],
        )
        for i, j in scene.cells
    ]
    matrix = word_panel(
        grid,
        scene.words,
        say("Weights $f(X)$, as areas"),
        grid.cells(f, shown=False),
        discs,
        grid.outline(scene.i, scene.j, role="result"),
        row=scene.i,
        columns=[scene.j],
        sign="→",
    )
    return [counts_panel(scene), weight_curve(scene, straight=straight), matrix]


def weight_in_numbers(scene: Scene) -> Tex:
    term = scene.term(scene.start)
    return tex(
        r"f(@X) @equals \Big(\frac{@X}{@x_max}\Big)^{@alpha} @equals \result{@f}"
        if term.X_ij < scene.x_max
        else r"@X \ge x_{\max} = @x_max, \text{ so } f(@X) = \result{1}",
        X=term.X_ij,
        x_max=scene.x_max,
        alpha=scene.alpha,
        f=term.f,
        equals=equals(term.X_ij, term.f),
    )


def target_steps(scene: Scene) -> list[Step]:
    term, size, terms = scene.term(scene.start), scene.X.size, len(scene.cells)
    values = {"X": term.X_ij, "pair": scene.subscript, "target": term.target, **scene.names}
    straight = weight(term.X_ij, scene.x_max, 1)
    return [
        Step(
            "Targets",
            _log_panels(scene, shown=False),
            say(
                "GloVe reads the text only once, to count who meets whom. From then on it looks only at this "
                "table. We follow one cell: [centre:@centre] with [context:@context].",
                **values,
            ),
            r"X_{ij} = \text{count of } \context{w_j} \text{ near } \centre{w_i}",
            tex(r"X@pair @equals \result{@X}", equals=equals(term.X_ij), **values),
        ),
        Step(
            "Targets",
            _log_panels(scene, shown=True),
            say(
                "The vectors will have to predict the **logarithm** of each count. Real counts run from 1 to "
                "millions; on this scale, “twice as often” is the same step everywhere."
            ),
            r"\text{target} = \log X_{ij}",
            tex(r"\log @X @equals \result{@target}", equals=equals(term.target), **values),
        ),
        Step(
            "Targets",
            _log_panels(scene, shown=True, zeros=True),
            say(
                r"A pair that never met would have the target $\log 0 = -\infty$, which no prediction can "
                "reach. So GloVe **leaves the zeros out**"
                + (": @zeros of the @size cells here." if terms < size else ", though this text has none."),
                zeros=size - terms,
                size=size,
            ),
            r"\text{only cells with } X_{ij} > 0 \text{ are fitted}",
            tex(
                r"@size - @zeros = \result{@terms} \text{ cells}", size=size, zeros=size - terms, terms=terms
            ),
        ),
        Step(
            "Weights",
            _weight_panels(scene, straight=False),
            say(
                r"A rare pair may be an accident, so each cell gets a **weight** $f$ that grows with its "
                r"count. It stops at 1 from $x_{\max} = @x_max$ on, "
                r"or pairs like “of the” would drown the rest.",
                x_max=scene.x_max,
            ),
            WEIGHT,
            weight_in_numbers(scene),
        ),
        Step(
            "Weights",
            _weight_panels(scene, straight=True),
            say(
                r"The power $\alpha$ bends the curve. With $\alpha = 1$ it is a [negative:straight line]; "
                r"a smaller $\alpha$ lifts every count below $x_{\max}$, so rare pairs still have a say."
            ),
            WEIGHT,
            tex(
                r"f(@X) @equals \result{@f}, \quad \wrap \text{and with } \alpha = 1 \text{: "
                r"} \negative{@straight}",
                X=term.X_ij,
                f=term.f,
                straight=straight,
                equals=equals(term.f, straight),
            ),
        ),
    ]
