"""The filter slides over the input, one position per step."""

import numpy as np

from lectures_core.formulas.convolution import Convolution
from pages.inside_words.convolution.layout import HEIGHT, JOINT, MIDDLE, centred_grid, joint, panel_width
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, arrow, box, group, text
from pages.ui.markup import equals, factor, num, say, tex, total
from pages.ui.steps import Panel, Step

CONVOLUTION = r"\result{y_{i,j}} = \sum_{q=1}^{h} \sum_{r=1}^{w} X_{i+q-1,\,j+r-1} \cdot \centre{K_{q,r}}"
SHAPE = r"\result{Y} \in \mathbb{R}^{(m-h+1) \times (n-w+1)}"
FIRST_POSITION_STEP = 2

Position = tuple[int, int]


class Scene:
    """Input, filter, products and output, side by side."""

    def __init__(self, result: Convolution, *, linked: bool = True) -> None:
        self.result, self.linked = result, linked
        self.scale = peak(result.X, result.K, result.products, result.Y)
        self.X = centred_grid("X", result.X.shape, x=14, width=300)
        self.K = centred_grid("K", result.K.shape, width=190, cell=min(48, self.X.cell_width))
        self.products = centred_grid("products", result.K.shape, width=260, cell=self.X.cell_width)
        self.Y = centred_grid("Y", result.Y.shape, width=200, cell=self.K.cell_width)
        self.order = np.arange(result.Y.size).reshape(result.Y.shape)

    def panels(self, at: Position | None, *, computing: bool, on_input: Drawing = None) -> list[Panel]:
        return [
            self._input(at, computing, on_input),
            self._filter(),
            self._products(at if computing else None),
            self._output(at, computing),
        ]

    def _input(self, at: Position | None, computing: bool, extra: Drawing) -> Panel:
        X, (h, w) = self.X, self.result.K.shape
        covered = np.full(X.shape, not computing)
        if at:
            covered[at[0] : at[0] + h, at[1] : at[1] + w] = True
        return Panel(
            max(panel_width(X), 200),
            HEIGHT,
            X.title(say("Input $X$")),
            X.cells(self.result.X, scale=self.scale, active=covered),
            extra,
            at and self._sliding_filter(at),
            X.shape_label(),
            legend(max(panel_width(X), 200) / 2, HEIGHT - 12, self.scale),
        )

    def _sliding_filter(self, at: Position) -> str:
        side, K = self.X.cell_width, self.result.K
        weights = [
            text(
                (r + 1) * side - 3,
                (q + 1) * side - 9,
                f"×{num(weight)}",
                size=13,
                anchor="end",
                width=side - 6,
                strong=True,
            )
            for (q, r), weight in np.ndenumerate(K)
            if side >= 50
        ]
        frame = box(0, 0, K.shape[1] * side, K.shape[0] * side, filled=False, strong=True)
        return group(frame, weights, at=self.X.corner(*at), role="centre", key="filter")

    def _filter(self) -> Panel:
        K = self.K
        return Panel(
            panel_width(K),
            HEIGHT,
            text(JOINT / 2 - 6, MIDDLE, "×", size=26, role="muted"),
            K.title(say(r"[centre:Filter] $\centre{K}$")),
            K.cells(self.result.K, scale=self.scale),
            K.outline(0, 0, *K.shape, role="centre"),
            K.shape_label(),
        )

    def _products(self, at: Position | None) -> Panel:
        grid, (i, j) = self.products, at or (0, 0)
        factors = [
            text(
                x,
                y - grid.cell_height * 0.33,
                f"{num(value)} × {num(self.result.K[q, r])}",
                size=13,
                width=grid.cell_width - 2,
            )
            for (q, r), value in np.ndenumerate(self.result.patches[i, j])
            for x, y in [grid.centre(q, r)]
            if at and grid.cell_width >= 50
        ]
        return Panel(
            panel_width(grid),
            HEIGHT,
            text(JOINT / 2 - 6, MIDDLE, "=", size=26, role="muted", faded=not at),
            grid.title(say("Products")),
            grid.cells(
                self.result.products[i, j],
                scale=self.scale,
                shown=at is not None,
                active=at is not None,
                sources=lambda q, r: (self.X.ref(i + q, j + r), self.K.ref(q, r)) if at else (),
            ),
            factors,
        )

    def _output(self, at: Position | None, computing: bool) -> Panel:
        Y, offsets = self.Y, list(np.ndindex(self.result.K.shape))

        def sources(i: int, j: int) -> list[str]:
            own_products = (
                [self.products.ref(q) for q in range(self.K.shape[0])] if computing and (i, j) == at else []
            )
            return [self.X.ref(i + q, j + r) for q, r in offsets] + own_products

        if at is None:
            unknown = box(Y.x, MIDDLE - 40, 90, 80, filled=False, dashed=True, role="muted")
            content: Drawing = (unknown, text(Y.x + 45, MIDDLE, "? × ?", size=22, role="result"))
        else:
            cells = Y.cells(
                self.result.Y,
                scale=self.scale,
                shown=computing
                and (self.order <= self.order[at] if self.linked else self.order == self.order[at]),
                sources=sources,
                step=lambda i, j: FIRST_POSITION_STEP + self.order[i, j] if self.linked else None,
            )
            content = (cells, Y.outline(*at, role="result", key="output"), Y.shape_label())
        title = (
            Y.title(say(r"[result:Output] $\result{Y}$"))
            if at
            else Grid(Y.x, MIDDLE - 40, (1, 1), 90).title(say(r"[result:Output] $\result{Y}$"))
        )
        return Panel(panel_width(Y), HEIGHT, joint("add", faded=not computing), title, content)


def sliding_steps(result: Convolution) -> list[Step]:
    scene = Scene(result)
    (m, n), (h, w), (rows, columns) = result.X.shape, result.K.shape, result.Y.shape
    sizes = {"m": m, "n": n, "h": h, "w": w, "rows": rows, "columns": columns}
    stops = [
        arrow(
            scene.X.corner(0.16, 0.16), scene.X.corner(0.16 + down, 0.16 + across), role="result", strong=True
        )
        for down, across in ((rows - 1, 0), (0, columns - 1))
        if down or across
    ]
    return [
        Step(
            "Guess",
            scene.panels(None, computing=False),
            say(
                "The [centre:filter] $K$ is laid on the input $X$ at every position where it fits, "
                "and each position "
                "gives one number of the [result:output] $Y$. Before you go on: "
                "how many rows and columns will $Y$ have?"
            ),
            r"X \in \mathbb{R}^{m \times n}, \quad \centre{K} \in \mathbb{R}^{h \times w}",
            tex(r"m = @m,\ n = @n, \quad h = @h,\ w = @w", **sizes),
        ),
        Step(
            "Shape",
            scene.panels((rows - 1, columns - 1), computing=False, on_input=stops),
            say(
                "From the top-left corner the filter can move @down down and @across across before it "
                "meets the edge. "
                "Counting the start as well, that makes **@rows × @columns** positions.",
                down=rows - 1,
                across=columns - 1,
                **sizes,
            ),
            SHAPE,
            tex(r"(@m - @h + 1) \times (@n - @w + 1) = \result{@rows \times @columns}", **sizes),
        ),
        *(position_step(result, i, j, scene) for i, j in np.ndindex(rows, columns)),
    ]


def position_step(result: Convolution, i: int, j: int, scene: Scene | None = None) -> Step:
    if scene is None or (i, j) == (0, 0):
        caption = (
            "With its corner on row @i, column @j, each [centre:weight] multiplies the number under it. "
            "The products add "
            "up to [result:@y]. Point at any result to see where it came from."
        )
    elif j == 0:
        caption = (
            "The filter returns to the left edge, one row lower. "
            "The weights are the same, and now give [result:@y]."
        )
    else:
        caption = (
            "The filter moves one column to the right. "
            "The same weights meet new numbers, and give [result:@y]."
        )
    patch, y = result.patches[i, j], result.Y[i, j]
    terms = (
        tex(r"@x \cdot \centre{@k}", x=factor(x), k=factor(k))
        for x, k in zip(patch.flat, result.K.flat, strict=True)
    )
    numbers = tex(
        r"\result{y_{@i,@j}} = @terms \wrap @equals \result{@y}",
        i=i + 1,
        j=j + 1,
        terms=total(terms),
        equals=equals(patch, result.K, y),
        y=y,
    )
    panels = (scene or Scene(result, linked=False)).panels((i, j), computing=True)
    return Step("Slide", panels, say(caption, i=i + 1, j=j + 1, y=y), CONVOLUTION, numbers)
