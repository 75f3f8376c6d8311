"""Two vectors of counts or weights, compared: their products, their angle and their cosine."""

from collections.abc import Callable, Sequence

import numpy as np

from lectures_core.formulas.cosine import Cosine
from lectures_core.lessonkit import Content, Equation, Message, Number, Role, Symbol, Tex, functions
from lectures_core.lessonkit.figures import Angle, Arrow, Column, Label, Matrix, Panel, Pin, Sketch, peak
from lectures_core.lessonkit.figures.tokens import LETTER, PADDING
from lectures_core.lessonkit.words import LABEL_WIDTH, width

# The two vectors are side 0 and side 1, and these are their colours.
SIDES: tuple[Role, Role] = "centre", "context"


def chip_width(word: str) -> float:
    return LETTER * min(width(word), LABEL_WIDTH) + PADDING


def paired(pair: Cosine, titles: Sequence[Content], source: Callable[[int, int], str]) -> list[Matrix]:
    """Three columns for a table: the two vectors and their products. `source` takes a side and a row."""

    def column(values: np.ndarray, title: Content, role: Role, *sides: int) -> Matrix:
        return Matrix(
            values[:, None],
            Label(title, role=role, strong=True),
            active=values[:, None] > 0,
            sources=lambda row, _: [source(side, row) for side in sides],
            scale=1.5 * peak(pair.a, pair.b, values),
            digits=3,
            letters=6 if len(sides) == 1 else 9,
        )

    vectors = [
        column(values, titles[side], SIDES[side], side) for side, values in enumerate((pair.a, pair.b))
    ]
    return [*vectors, column(pair.products, Message("counting-product"), "result", 0, 1)]


def angle(pair: Cosine, cosines: Content) -> Column:
    """The angle between two vectors without negative numbers, above the cosines that it is one of."""
    first, second = (1, 0), (pair.value, np.sqrt(1 - pair.value**2))
    shapes = [
        Angle(first, second),
        Arrow(first, role="centre", strong=True),
        Arrow(second, role="context", strong=True, key="angle"),
        Pin((0.5, -0.16), Number(pair.degrees, 0, "°"), role="result", strong=True),
    ]
    if not pair.defined:
        shapes = [Pin((0.5, 0.4), Message("counting-no-angle"), role="muted", small=True)]
    sketch = Sketch([(-0.58, -0.3), (1.58, 1.05)], (11.2, 7), shapes)
    return Column(Panel(Message("counting-angle"), sketch), cosines, gap="tight")


def cosine_equation(pair: Cosine, letters: Sequence[str], names: Sequence[Content]) -> Equation:
    """The two vectors go by `letters` in symbols, and by `names` among the numbers."""
    a, b = Symbol(letters[0], pair.a, "centre"), Symbol(letters[1], pair.b, "context")
    form = r"\cos(\centre{@a}, \context{@b})"
    here = Tex(form, a=names[0], b=names[1])
    result = Symbol(Tex(form, a=a.name, b=b.name), pair.value, "result", here=here)
    return Equation(result, functions.cosine(a, b))
