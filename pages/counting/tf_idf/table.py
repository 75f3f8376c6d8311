"""The working: a row per word, and a column for each count, tf, df, idf and the weight."""

from collections.abc import Collection, Mapping
from typing import Literal

from pages.counting.tf_idf.scene import HEIGHT, MIDDLE_WIDTH, Scene
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.svg import Drawing, group, text
from pages.ui.markup import Role
from pages.ui.steps import Panel

Column = Literal["tf", "df", "idf", "tf-idf"]
COLUMNS: dict[Column, Role | None] = {"tf": "centre", "df": None, "idf": "context", "tf-idf": "result"}


class Table:
    def __init__(self, scene: Scene) -> None:
        self.scene, result = scene, scene.result
        rows, N = len(scene.order), len(scene.documents)
        height = min(40, 278 / rows)
        self.counts = Grid(74, 48, (rows, N), 102 / N, height, "count")
        left = self.counts.x + self.counts.width + 8
        self.grids = {
            name: Grid(left + 50 * k, 48, (rows, 1), 47, height, name) for k, name in enumerate(COLUMNS)
        }

        self.values = {
            "tf": result.tf[scene.chosen],
            "df": result.df,
            "idf": result.idf,
            "tf-idf": result.weights[scene.chosen],
        }
        self.fixed = group(
            text(74 + self.counts.width / 2, 12, "count in", size=14, role="muted"),
            [
                text(self.counts.centre(0, k)[0], 34, title, role="centre" if k == scene.chosen else None)
                for k, title in enumerate(scene.titles)
            ],
            self.counts.row_labels([result.words[word] for word in scene.order], width=66),
            self.counts.cells(
                result.counts.T[scene.order],
                scale=1.5 * peak(result.counts),
                active=result.counts.T[scene.order] > 0,
                sources=lambda row, document: [f"token:{document}:{scene.order[row]}"],
            ),
            [
                (
                    text(x, 34, name, role=role, strong=True),
                    "tf" in name and text(x, 12, f"in {scene.title}", size=14, role="muted"),
                )
                for name, role in COLUMNS.items()
                for x in [self.grids[name].centre(0, 0)[0]]
            ],
        )
        self.columns: dict[tuple[Column, tuple[int, ...]], list[str]] = {}

    def sources(self, name: Column, row: int) -> list[str]:
        word, chosen = self.scene.order[row], self.scene.chosen
        holders = [k for k, count in enumerate(self.scene.result.counts[:, word]) if count]
        return {
            "tf": [self.counts.ref(row, chosen), f"token:{chosen}:{word}"],
            "df": [ref for k in holders for ref in (self.counts.ref(row, k), f"token:{k}:{word}")],
            "idf": [self.grids["df"].ref(row)],
            "tf-idf": [self.grids["tf"].ref(row), self.grids["idf"].ref(row), f"block:{word}"],
        }[name]

    def _column(self, name: Column, known: tuple[int, ...]) -> list[str]:
        if (name, known) not in self.columns:
            order, values = self.scene.order, self.values[name]
            self.columns[name, known] = self.grids[name].cells(
                values[order],
                digits=3,
                scale=1.5 * peak(values),
                shown=[[word in known] for word in order],
                sources=lambda row, _: self.sources(name, row) if order[row] in known else (),
            )
        return self.columns[name, known]

    def panel(self, known: Mapping[Column, Collection[int]], at: tuple[Column, int] | None = None) -> Panel:
        """`known` lists the words filled in for each column, and `at` is the cell being worked out."""
        frame: Drawing = at and self.grids[at[0]].outline(
            self.scene.order.index(at[1]), 0, role=COLUMNS[at[0]], key="cell"
        )
        columns = [self._column(name, tuple(known.get(name, ()))) for name in COLUMNS]
        return Panel(MIDDLE_WIDTH, HEIGHT, self.fixed, columns, frame)
