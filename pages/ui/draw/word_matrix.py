"""A square matrix with a word on each row and column, as a panel. Three of them fill a picture."""

from collections.abc import Collection, Sequence

from lectures_core.text.tokens import is_punctuation
from pages.ui.draw.grid import Grid, legend
from pages.ui.draw.svg import Drawing, rich, shorten, text
from pages.ui.markup import Html, Role
from pages.ui.steps import Panel

HEIGHT = 340
TITLE = 14
TOP = 72
FOOT = HEIGHT - 12


def short_words(words: Sequence[str]) -> list[str]:
    """Cut to a length that captions and subscripts have room for. A bare full stop would be overlooked."""
    return [f"“{shorten(word, 60)}”" if is_punctuation(word) else shorten(word, 112) for word in words]


def word_grid(name: str, n: int, *, x: float = 88, width: float = 240, height: float = 235) -> Grid:
    return Grid(x, TOP, (n, n), min(62, width / n), min(52, height / n), name)


def digits_for(grid: Grid) -> int:
    """How many decimals stay legible in its cells."""
    return 2 if grid.cell_width >= 38 else 1


def word_panel(
    grid: Grid,
    words: Sequence[str],
    title: Html,
    *parts: Drawing,
    row: int | None = None,
    columns: Collection[int] = (),
    sign: str = "",
    scale: float | None = None,
    signed: bool = True,
    margin: float = 14,
) -> Panel:
    """`row` is coloured as the centre and `columns` as contexts. `sign` joins it to the panel before."""
    width = max(grid.x + grid.width + margin, 270)
    contexts: dict[int, Role] = dict.fromkeys(columns, "context")
    return Panel(
        width,
        HEIGHT,
        rich(max(grid.x + grid.width / 2 - 12, 135), TITLE, title),
        sign and text(10, grid.y + grid.height / 2, sign, size=26, role="muted"),
        grid.row_labels(
            words, width=grid.x - (28 if sign else 8), roles=None if row is None else {row: "centre"}
        ),
        grid.column_labels(words, width=min(50, 1.1 * grid.cell_width + 16), roles=contexts),
        parts,
        text(grid.x - 7, FOOT, f"{len(words)} × {len(words)}", size=14, anchor="end", role="muted"),
        scale is not None and legend(grid.x + max(grid.width, 190) / 2, FOOT, scale, signed=signed),
    )
