"""Two long vectors as columns, with their products beside them, and the angle between them."""

from collections.abc import Callable, Iterable, Sequence

from lectures_core.formulas.cosine import Cosine
from pages.ui.draw.bars import Bars
from pages.ui.draw.cosine import dial
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.svg import Drawing, Marks, text
from pages.ui.markup import Tex, equals, tex, total
from pages.ui.steps import Panel

HEIGHT = 330
MOST_ROWS = 12
ANGLE_WIDTH = 210


class Paired:
    """`places` are the coordinates that get a row. The cells are named `pair:row:0` and `pair:row:1`."""

    def __init__(self, places: Sequence[int], x: float) -> None:
        self.places = list(places)
        rows = max(len(places), 1)
        self.grid = Grid(x, 50, (rows, 2), 54, min(36, 262 / rows), "pair")
        self.products = Grid(x + 118, 50, (rows, 1), 54, self.grid.cell_height)

    def columns(
        self,
        names: Sequence[str],
        a: Sequence[float],
        b: Sequence[float],
        *,
        scale: float,
        sources: Callable[[int, int], Iterable[str]] | None = None,
    ) -> Drawing:
        return (
            text(self.grid.centre(0, 0)[0], 38, names[0], size=15, width=52, role="centre", strong=True),
            text(self.grid.centre(0, 1)[0], 38, names[1], size=15, width=52, role="context", strong=True),
            bool(self.places)
            and self.grid.cells([(a[k], b[k]) for k in self.places], scale=scale, sources=sources),
        )

    def multiplied(self, result: Cosine, digits: int = 2) -> Drawing:
        products = result.products[self.places]
        return (
            text(self.products.centre(0, 0)[0], 38, "product", size=14, role="result", strong=True),
            bool(self.places)
            and self.products.cells(
                products,
                digits=digits,
                scale=peak(products),
                active=products[:, None] != 0,
                sources=lambda row, _: [self.grid.ref(row)],
            ),
        )


def dot_product(result: Cosine) -> Tex:
    """What follows "a · b" in a worked line. Terms that are 0 are left out."""
    terms = [(a, b) for a, b in zip(result.a, result.b, strict=True) if a and b]
    if not terms:
        return Tex(r"= \result{0} \quad \wrap \text{every product has a factor of 0}")
    return tex(
        r"@before @terms \wrap @after \result{@dot}",
        before=equals(terms),
        terms=total((tex(r"\centre{@a} \cdot \context{@b}", a=a, b=b) for a, b in terms), most=6),
        after=equals(terms, result.dot),
        dot=result.dot,
    )


def angle_panel(
    result: Cosine,
    heading: str,
    labels: Sequence[str],
    cosines: Sequence[float | None],
    current: int,
) -> Panel:
    """The angle between two vectors with no negative coordinate, above bars of rival cosines."""
    bars = Bars(0, 212, ANGLE_WIDTH, high=1, label_width=86, number_width=42)
    return Panel(
        ANGLE_WIDTH,
        HEIGHT,
        text(110, 14, "The angle between them"),
        dial(56, 144, 110, result),
        result.defined and text(110, 162, f"{result.degrees:.0f}°", size=17, role="result", strong=True),
        text(110, 196, heading, size=15),
        bars.draw(
            labels,
            [value or 0 for value in cosines],
            shown=[value is not None for value in cosines],
            marks=lambda row: Marks(role="result" if row == current else "muted"),
        ),
    )
