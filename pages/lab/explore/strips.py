"""Vectors as strips of coloured cells, one above another."""

from collections.abc import Sequence
from dataclasses import dataclass

from lectures_core.arrays import Floats
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, group, rich, text
from pages.ui.markup import Html, Role, say

HEIGHT = 330
MOST_CELLS = 32


@dataclass(frozen=True)
class Strips:
    """The left edge and width that a panel's strips share. Long vectors show only their first cells."""

    x: float
    width: float
    dim: int

    @property
    def cells(self) -> int:
        return min(self.dim, MOST_CELLS)

    def scale(self, *vectors: Floats) -> float:
        return peak(*(vector[..., : self.cells] for vector in vectors))

    def grid(self, name: str, y: float) -> Grid:
        return Grid(self.x, y, (1, self.cells), self.width / self.cells, 28, name)

    def strip(
        self,
        name: str,
        y: float,
        values: Floats,
        scale: float,
        *,
        shown: bool = True,
        active: bool = True,
        sources: Sequence[str] = (),
    ) -> Drawing:
        """Pointing at a cell lights the same coordinate of the strips named in `sources`."""
        return self.grid(name, y).cells(
            values[: self.cells],
            scale=scale,
            shown=shown,
            active=active and shown,
            sources=(lambda _, j: [f"{source}:0:{j}" for source in sources]) if shown and sources else None,
        )

    def label(
        self, y: float, symbol: str, word: str = "", role: Role | None = None, faded: bool = False
    ) -> str:
        """A formula to the left of the strip at `y`, and the word that it stands for to the left of that."""
        return group(
            rich(self.x - 8, y + 14, _maths(symbol), anchor="end"),
            word and text(self.x - 38, y + 14, word, anchor="end", width=self.x - 42, strong=True),
            role=role,
            faded=faded,
        )

    def footer(self, scale: float) -> Drawing:
        count = f"First {self.cells} of {self.dim}" if self.dim > self.cells else f"All {self.dim}"
        return (
            text(4, HEIGHT - 12, f"{count} coordinates", size=13, anchor="start", role="muted"),
            legend(self.x + self.width - 100, HEIGHT - 12, scale),
        )


def _maths(symbol: str) -> Html:
    return say(f"${symbol}$")
