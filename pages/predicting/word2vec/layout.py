"""Tables with a row per word, lined up across the panels of a picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import line, rich, text
from pages.ui.markup import Html, Role

HEIGHT = 346
MIDDLE = 176


@dataclass(frozen=True)
class Rows:
    count: int
    tallest: float = 38

    @property
    def height(self) -> float:
        return min(self.tallest, 248 / self.count)

    @property
    def top(self) -> float:
        return MIDDLE - self.height * self.count / 2

    @property
    def bottom(self) -> float:
        return MIDDLE + self.height * self.count / 2

    def y(self, row: float) -> float:
        return self.top + (row + 0.5) * self.height

    def grid(self, name: str, x: float, columns: int = 1, width: float = 48) -> Grid:
        return Grid(x, self.top, (self.count, columns), width, self.height, name)

    def bars(self, x: float, width: float, high: float, label_width: float = 0) -> Bars:
        return Bars(
            x, self.top, width, high, row_height=self.height, label_width=label_width, number_width=44
        )

    def underline(self, bars: Bars, row: int, value: float, role: Role | None = "result") -> str:
        """A thin bar under a row's own, to compare it with."""
        y = self.y(row) + self.height * 0.31 + 3.5
        return line((bars.position(0) + 1, y), (bars.position(value), y), thickness=3, role=role)

    def words(self, right: float, words: Sequence[str], roles: dict[int, Role]) -> list[str]:
        return self.grid("", right + 7).row_labels(words, width=right - 1, roles=roles)

    def heading(self, x: float, name: str, symbol: Html, *, faded: bool = False) -> list[str]:
        """What a column is called, over its symbol."""
        return [
            text(x, self.top - 40, name, size=13.5, role="muted", faded=faded),
            rich(x, self.top - 17, symbol, faded=faded),
        ]
