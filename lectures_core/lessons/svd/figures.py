"""Rows as mixes of patterns, the three factors, the layers, and what is left over."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.svd import Svd, truncate
from lectures_core.lessonkit import Content, Message, Number, Role
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Column,
    Label,
    Marks,
    Matrix,
    Outline,
    Panel,
    Part,
    Row,
    Sign,
    Table,
    peak,
)
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.figures.table import LENGTHS, Length
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.shared.counts import Excerpt, table, times_table
from lectures_core.lessons.svd.scene import MOST_WORDS, Scene

# In em: the largest square, and all the squares' sides together.
LARGEST_SIDE, ALL_SIDES = 12, 30
SQUARES = 4


class Profiles:
    """Rows of X, patterns and their sums as bars, all on one scale, with a bar for each context."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.axis, pair = scene, scene.contexts(MOST_WORDS), list(scene.roles)
        self.patterns = scene.factors.V.T[:2]
        self.parts = {i: scene.two.vectors[i, :, None] * self.patterns for i in pair}
        drawn = scene.factors.X[pair], scene.two.X_hat[pair], self.patterns, *self.parts.values()
        self.scale = peak(np.vstack(drawn)[:, self.axis.shown])

    def bars(
        self, title: Message, note: Message, values: Floats, role: Role, axis: Axis, **options: Any
    ) -> Table:
        usual: dict[str, Any] = {"scale": self.scale, "signed": True, "length": "long"}
        bars = Bars(
            values,
            Label(note, role="muted"),
            role=role,
            marks=lambda j: Marks(name=f"bar:{j}", sources=[f"bar:{j}"]),
            **usual | options,
        )
        return Table(axis, bars, title=title)

    def row(self, i: int, role: Role = "centre", length: Length = "long") -> Table:
        title = Message(f"row-of.{role}", word=self.scene.words[i])
        # No count is negative, so a short track has the unit of a long one that runs both ways.
        scale = self.scale * (1 if length == "long" else 2 * LENGTHS[length] / LENGTHS["long"])
        row = self.scene.factors.X[i]
        return self.bars(
            title, Message("per-context"), row, role, self.axis, scale=scale, signed=False, length=length
        )

    def mix(self, i: int, *, known: bool = True) -> Row:
        """Until the amounts are `known`, the patterns stand as they are."""
        two, bare = self.scene.two, self.axis.bare()
        first, second = (
            self.bars(
                Message("scaled", r=r + 1, a=a), Message("every-bar", a=a), self.parts[i][r], "context", bare
            )
            if known
            else self.bars(Message("unscaled", r=r + 1), Message("shared"), self.patterns[r], "context", bare)
            for r, a in enumerate(two.vectors[i])
        )
        added = self.bars(
            Message("their-sum"),
            Message("true-row"),
            two.X_hat[i],
            "muted",
            bare,
            before=self.scene.factors.X[i],
        )
        ending = Row(Sign("="), added, gap="none", hidden=not known)
        return Row(
            self.row(i, length="normal"),
            Sign("≈"),
            first,
            Sign("+"),
            second,
            ending,
            align="end",
            gap="tight",
        )


def factors(scene: Scene, reached: int, *, cut: bool = False) -> Row:
    """The product and, from the right, `reached` of its factors. With `cut`, the dropped patterns fade."""
    whole, (i, j), n, svd = reached == 3, scene.followed, scene.n, scene.factors
    k, hat = (scene.k, "-hat") if cut else (n, "")
    kept, patterns = np.arange(n) < k, scene.patterns(n, 5 if n <= 5 else 4)
    columns = scene.columns if whole else scene.columns.marked({})
    factor = partial(table, title=None, legend=True, size=None if n > 6 else "normal")

    def panel(name: str, matrix: Matrix, rows: int, columns: int) -> Panel:
        return Panel(
            Message(f"factor.{name}{hat}"), matrix, Label(rows, " × ", columns, role="muted", small=True)
        )

    def sources(row: int, column: int) -> list[str]:
        return [
            name
            for r in patterns.shown
            if r < k
            for name in (f"U:{row}:{r}", f"S:{r}:{r}", f"V:{r}:{column}")
        ]

    X = factor(
        scene.best.X_hat if cut else svd.X,
        rows=scene.rows,
        columns=columns,
        outlines=[whole and Outline(i, j)],
        sources=sources if whole else None,
        scale=scene.scale,
        level_letters=4 if not cut else 5,
    )
    U = factor(
        svd.U,
        rows=scene.rows.bare(),
        columns=patterns,
        name="U",
        shown=whole,
        active=kept,
        outlines=[whole and Outline(i, range(k), "centre")],
        scale=1,
    )
    S = factor(
        np.diag(svd.sigma),
        rows=patterns.bare(),
        columns=patterns,
        name="S",
        shown=np.eye(n, dtype=bool) & (reached > 1),
        active=kept,
        outlines=[whole and Outline(range(k), range(k), aside=True)],
    )
    V = factor(
        svd.V.T,
        rows=patterns,
        columns=columns,
        name="V",
        active=kept[:, None],
        outlines=[Outline(range(k), j, "context") if whole else reached == 1 and Outline(0, None, "context")],
        scale=1,
    )
    panels = panel("x", X, n, n), panel("u", U, n, k), panel("sigma", S, k, k), panel("v", V, k, n)
    return Row(
        panels[0], Sign("="), panels[1], Sign("·"), panels[2], Sign("·"), panels[3], align="end", gap="none"
    )


def layers(scene: Scene, done: int, r: int) -> Row:
    """The layers after the first `done`, up to layer r; the sum that they make; and what it still lacks."""
    block, rows, columns = scene.block, Excerpt(scene.rows), Excerpt(scene.columns)
    followed = Outline(rows.place[scene.followed[0]], columns.place[scene.followed[1]])
    cells = partial(table, rows=rows.bare(), columns=columns, scale=scene.scale, letters=5)
    so_far = truncate(block, r)
    added: Part
    if r > done + 1:
        added = cells(
            truncate(block, done).residual,
            Message("other-layers", start=done + 1, r=r),
            rows=rows,
            name="layer",
            legend=True,
            signed=True,
        )
    else:
        edge = partial(table, title=None, scale=1)
        added = times_table(
            Message("layer", r=r),
            Label(Message("strength", r=r, sigma=block.sigma[done]), name="sigma"),
            edge(
                block.V[:, done],
                rows=Axis(1),
                columns=columns,
                name="v",
                outlines=[Outline(0, None, "context", aside=True)],
                size="small",
            ),
            edge(
                block.U[:, done, None],
                rows=rows,
                columns=Axis(1),
                name="u",
                outlines=[Outline(None, 0, "centre", aside=True)],
                letters=5,
            ),
            cells(
                block.layer(done),
                None,
                columns=columns.bare(),
                name="layer",
                outlines=[followed],
                sources=lambda i, j: (f"u:{i}:", f"v::{j}", "sigma"),
            ),
            Message("layer-rule"),
        )
    linked = partial(cells, legend=True, signed=True)
    return Row(
        added,
        Sign(),
        linked(
            so_far.X_hat,
            Message("so-far", r=r),
            name="sum",
            outlines=[followed],
            sources=lambda i, j: [f"layer:{i}:{j}"],
        ),
        linked(so_far.residual, Message("missing", r=r), sources=lambda i, j: [f"sum:{i}:{j}"]),
        align="end",
    )


def residual(scene: Scene) -> Row:
    best, columns = scene.best, scene.columns.marked({})
    cells = partial(table, rows=scene.rows.bare(), columns=columns, scale=scene.scale, shape=True)
    return Row(
        cells(scene.factors.X, Message("original"), rows=scene.rows.marked({}), name="X"),
        Sign("−"),
        cells(best.X_hat, Message("copy", k=scene.k), name="copy"),
        Sign("="),
        cells(
            best.residual,
            Message("residual-title"),
            sources=lambda i, j: (f"X:{i}:{j}", f"copy:{i}:{j}"),
            legend=True,
            signed=True,
        ),
        align="end",
    )


@dataclass(eq=False)
class Square(Part):
    side: float

    def draw(self, writer: Writer) -> str:
        style = f"width:{self.side:.2f}em;aspect-ratio:1;background:currentcolor;opacity:.7"
        return element(writer, "square", "", {}, style)


def squares(svd: Svd, k: int) -> Row:
    """Each σ as the side of a square. The dropped squares together have the area of the error's square."""

    def sides(sigma: Floats) -> list[tuple[float, Content]]:
        """Past the first few, one square has the area of all the rest."""
        axis = Axis(len(sigma), room=SQUARES, rest="more")
        rest = [(float(np.linalg.norm(sigma[len(axis.shown) :])), axis.remainder)] * bool(axis.folded)
        return [(sigma[r], Number(sigma[r], 3)) for r in axis.shown] + rest

    error = float(np.linalg.norm(svd.sigma[k:]))
    kept, dropped = sides(svd.sigma[: min(k, svd.rank)]), sides(svd.sigma[k : svd.rank])
    merged = [(error, Message("error-side", error=Number(error, 3)))]
    lengths = [side for side, _ in kept + dropped + merged]
    unit = min(LARGEST_SIDE / max(lengths), ALL_SIDES / sum(lengths))

    def group(title: str, drawn: list[tuple[float, Content]], marks: Marks) -> Panel:
        columns = (
            Column(
                Square(side * unit),
                Label(label, strong=True),
                Label(Message("area", area=side**2), small=True),
                gap="tight",
            )
            for side, label in drawn
        )
        return Panel(Message(title, k=k), Row(*columns, align="end", **marks))

    return Row(
        group("kept", kept, Marks(role="result")),
        bool(dropped) and group("dropped", dropped, Marks(role="negative", name="dropped")),
        Sign(),
        group("as-one", merged, Marks(role="negative", sources=["dropped"])),
        align="end",
    )
