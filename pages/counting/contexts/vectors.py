"""The two count vectors, as columns of numbers and as profiles."""

from collections.abc import Collection

from pages.counting.contexts.concordance import Line
from pages.counting.contexts.scene import ENGLISH, HEIGHT, ROLES, Scene
from pages.ui.draw.grid import peak
from pages.ui.draw.paired import ANGLE_WIDTH, MOST_ROWS, Paired
from pages.ui.draw.svg import Drawing, box, line, rich, text
from pages.ui.markup import Role, say
from pages.ui.steps import Panel


class Vectors:
    """Complete and multiplied, or as they stand once the line `upto` is counted."""

    def __init__(self, scene: Scene, upto: Line | None = None) -> None:
        self.scene, self.upto = scene, upto
        kept = [*scene.shared, *(k for k in scene.seen if k not in scene.shared)][:MOST_ROWS]
        self.paired = Paired([k for k in scene.seen if k in kept], x=150)
        self.a, self.b = (each.counts for each in scene.found)
        if upto:
            side, k = upto
            self.a = self.a if side else scene.found[0].after(k + 1)
            self.b = scene.found[1].after(k + 1 if side else 0)
        self.most = peak(scene.cosine.a, scene.cosine.b)

    def _label(self, row: int, k: int) -> Drawing:
        word, y = self.scene.labels[k], self.paired.grid.centre(row, 0)[1]
        gloss, unmet = ENGLISH.get(word), not (self.a[k] or self.b[k])
        role: Role | None = "result" if self.upto is None and k in self.scene.shared else None
        return (
            text(144, y, word, size=15, anchor="end", width=70 if gloss else 130, role=role, faded=unmet),
            gloss and text(70, y, gloss, size=13, anchor="end", width=66, role="muted", faded=unmet),
        )

    def columns(self, adding: Collection[int] = ()) -> Panel:
        scene, paired, upto = self.scene, self.paired, self.upto
        unlisted, zeros = len(scene.seen) - len(paired.places), len(scene.labels) - len(scene.seen)
        foot = f"Rows not shown: {zeros} of zeros" + (f", {unlisted} with counts" if unlisted else "")
        return Panel(
            326,
            HEIGHT,
            rich(194, 14, say(r"Count vectors $\centre{x_a}$ and $\context{x_b}$")),
            text(144, 38, "context k", size=14, anchor="end", role="muted"),
            paired.columns(
                scene.pair,
                self.a.tolist(),
                self.b.tolist(),
                scale=1.5 * self.most,
                sources=lambda row, side: [f"seen:{side}:{paired.places[row]}"],
            ),
            [self._label(row, k) for row, k in enumerate(paired.places)],
            [
                paired.grid.outline(row, upto[0], role=ROLES[upto[0]])
                for row, k in enumerate(paired.places)
                if upto and k in adding
            ],
            upto is None and paired.multiplied(scene.cosine),
            bool(zeros or unlisted) and text(184, HEIGHT - 7, foot, size=13, role="muted"),
        )

    def profiles(self) -> Panel:
        """Bars back to back, level with the rows: the more they mirror each other, the higher the cosine."""
        grid, middle = self.paired.grid, ANGLE_WIDTH / 2
        unit, thickness = min(56, 92 / self.most), 0.7 * grid.cell_height
        parts: list[Drawing] = [
            text(middle, 14, "Do the profiles match?"),
            text(middle - 8, 38, self.scene.pair[0], anchor="end", width=90, role=ROLES[0], strong=True),
            text(middle + 8, 38, self.scene.pair[1], anchor="start", width=90, role=ROLES[1], strong=True),
            line((middle, grid.y), (middle, grid.y + grid.height), role="muted", thickness=1),
        ]
        for row, k in enumerate(self.paired.places):
            y, left, right = grid.centre(row, 0)[1] - thickness / 2, unit * self.a[k], unit * self.b[k]
            if left and right:
                parts.append(
                    box(
                        middle - left - 5,
                        y - 3,
                        left + right + 10,
                        thickness + 6,
                        filled=False,
                        role="result",
                    )
                )
            parts += [
                box(
                    x,
                    y,
                    width,
                    thickness,
                    radius=2,
                    role=ROLES[side],
                    strong=True,
                    sources=[f"seen:{side}:{k}"],
                )
                for side, (x, width) in enumerate([(middle - 1 - left, left), (middle + 1, right)])
                if width
            ]
        return Panel(ANGLE_WIDTH, HEIGHT, parts)
