"""Counts against chance, and the two rankings that they give."""

from functools import partial
from typing import Literal

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Column,
    Label,
    Marks,
    Note,
    Outline,
    Panel,
    Row,
    Sign,
    Table,
    Wire,
    Wired,
    peak,
)
from lectures_core.lessons.co_occurrence.scene import Contrast, room_for_three
from lectures_core.lessons.shared.counts import Cell, table, times_table

Reached = Literal["totals", "expected", "ratio", "pmi", "ppmi"]
RANKED_PAIRS = 8


class Chance:
    """The counts, the times table of their totals, and the comparison of the two."""

    def __init__(self, contrast: Contrast) -> None:
        self.scores, cells = contrast.scores, contrast.cells
        room, X = room_for_three(len(contrast.words)), self.scores.X
        kept_rows, kept_columns = zip(*cells, strict=True)
        self.rows = Axis(contrast.words, room=room, keep=kept_rows, by=X[:, contrast.big[1]])
        self.columns = Axis(
            contrast.words,
            room=min(room, 5) if self.rows.folded else room,
            keep=kept_columns,
            by=X[contrast.big[0]],
        )
        self.block = np.ix_(self.rows.shown, self.columns.shown)
        self.scale = peak(X[self.block], self.scores.expected[self.block])

    def figure(self, at: Cell, reached: Reached) -> Row:
        scores, (i, j) = self.scores, at
        rows, columns = self.rows.marked({i: "centre"}), self.columns.marked({j: "context"})
        lines = [Outline(i, None, "centre"), Outline(None, j, "context")]
        counted = lines if reached == "totals" else [Outline(i, j, key="X", aside=reached == "expected")]
        shown, logged = reached not in ("totals", "expected"), reached in ("pmi", "ppmi")
        values = getattr(scores, reached if logged else "ratio")
        comparison = table(
            values,
            Message(f"comparison.{reached if logged else 'ratio'}"),
            rows.bare(),
            columns,
            shown=shown,
            active=shown,
            outlines=[shown and Outline(i, j, key="P")],
            sources=lambda q, r: (f"X:{q}:{r}", f"E:{q}:{r}"),
            scale=peak((scores.pmi if logged else values)[self.block]),
            letters=5,
            legend=True,
        )
        return Row(
            table(
                scores.X,
                Message("counted"),
                rows,
                columns,
                name="X",
                outlines=counted,
                scale=self.scale,
                shape=True,
                legend=True,
            ),
            Sign("÷"),
            self._expected(rows, columns, at, reached),
            Sign("→" if logged else "="),
            comparison,
            align="end",
            gap="tight",
        )

    def _expected(self, rows: Axis, columns: Axis, at: Cell, reached: Reached) -> Panel:
        scores, (i, j), shown = self.scores, at, reached != "totals"
        is_used = reached in ("totals", "expected")
        products = table(
            scores.expected,
            None,
            rows.bare(),
            columns.bare(),
            name="E",
            shown=shown,
            active=shown,
            outlines=[shown and Outline(i, j, key="E")],
            sources=lambda q, r: (f"row:{q}:", f"column::{r}", "N"),
            scale=self.scale,
        )
        # Totals are not on the colour scale of the cells.
        totals = partial(table, title=None, scale=np.inf)
        top = totals(
            scores.column_sums,
            rows=Axis(1),
            columns=columns,
            name="column",
            outlines=[Outline(0, j, "context", aside=not is_used)],
            sources=lambda _, r: [f"X::{r}"],
            size="small",
        )
        side = totals(
            scores.row_sums[:, None],
            rows=rows.bare(),
            columns=Axis(1),
            name="row",
            outlines=[Outline(i, 0, "centre", aside=not is_used)],
            sources=lambda q, _: [f"X:{q}:"],
        )
        corner = Column(
            Tex("N"), Label(scores.N, strong=True), gap="tight", role="result", name="N", sources=["row::0"]
        )
        return times_table(Message("by-chance"), corner, top, side, products, Message("chance-rule"))


def rankings(contrast: Contrast) -> Panel:
    """The pairs that head either ranking, and where each goes from the one to the other."""
    scores, big, small = contrast.scores, contrast.big, contrast.small
    roles: dict[Cell, Role] = {big: "negative", small: "context"} if small else {}
    heads = zip(contrast.by_count, contrast.by_ppmi[:RANKED_PAIRS], strict=False)
    chosen = list(dict.fromkeys([*roles, *(at for pair in heads for at in pair)]))[:RANKED_PAIRS]

    def ranking(name: str, order: list[Cell], values: Floats, chance: Floats | None = None) -> Table:
        pairs = [at for at in order if at in chosen]
        cells, numbers = tuple(np.transpose(pairs)), [chosen.index(at) for at in pairs]
        labels = [
            Label(Message("pair", **contrast.names(at)), name=f"{name}-label:{chosen.index(at)}")
            for at in pairs
        ]
        bars = Bars(
            values[cells],
            before=None if chance is None else chance[cells],
            marks=lambda k: Marks(
                name=f"{name}:{numbers[k]} pair:{numbers[k]}", sources=[f"pair:{numbers[k]}"]
            ),
            length="long",
        )
        coloured = {pairs.index(at): role for at, role in roles.items()}
        return Table(Axis(labels, room=RANKED_PAIRS, roles=coloured), bars, title=Message(f"ranked.{name}"))

    both = Row(
        ranking("count", contrast.by_count, scores.X, scores.expected),
        Label(),
        ranking("ppmi", contrast.by_ppmi, scores.ppmi),
        align="start",
        gap="wide",
        wrap=70,
    )
    wires = [
        Wire(
            f"count:{k}", f"ppmi-label:{k}", role=roles.get(at, "muted"), strong=at in roles, name=f"pair:{k}"
        )
        for k, at in enumerate(chosen)
    ]
    key = Note(Message("ranking-key", rest=len(contrast.pairs) - len(chosen)), role="muted", small=True)
    return Panel(None, Wired(both, wires), key)
