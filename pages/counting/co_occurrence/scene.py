"""The three panels of counting: the text, the pairs in the window, and the matrix."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.co_occurrence import CoOccurrence, Tally
from lectures_core.text.windows import Window
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Drawing, Marks, arrow, box, group, rich, text
from pages.ui.draw.tokens import Chip, flow
from pages.ui.draw.word_matrix import HEIGHT, TITLE, digits_for, word_grid, word_panel
from pages.ui.markup import Html, Role, say
from pages.ui.steps import Panel

TEXT_WIDTH = 370
PAIRS_WIDTH = 250


def plain_worth(tally: Tally) -> str:
    return "1" if tally.weight == 1 else f"1/{tally.distance}"


def _lay_out(sentences: Sequence[Sequence[str]]) -> list[list[Chip]]:
    """As large as fits, with room between the lines for the window's frame and what each word adds."""
    for size, own_lines in (
        (22, True),
        (18, True),
        (16, True),
        (16, False),
        (14, False),
        (13, False),
        (10, False),
    ):
        laid = flow(
            sentences,
            10,
            62,
            TEXT_WIDTH - 20,
            size=size,
            leading=min(46, 3 * size - 18),
            sentence_per_line=own_lines,
        )
        if laid[-1][-1].bottom[1] <= HEIGHT - 8:
            break
    return laid


class Scene:
    """The text, the pairs in the window, and the matrix so far."""

    def __init__(self, words: Sequence[str], ids: Sequence[Sequence[int]], counted: CoOccurrence) -> None:
        self.words, self.counted = words, counted
        self.chips = _lay_out([[words[number] for number in sentence] for sentence in ids])
        self.grid = word_grid("X", len(words), width=290)
        self.scale = peak(counted.X)
        self.steps_of_cells: dict[tuple[int, int], int] = {}

    def text_panel(self, roles: dict[tuple[int, int], Role], *extra: Drawing, fade: bool = True) -> Panel:
        chips = [
            chip.draw(role=roles.get((s, t)), faded=fade and (s, t) not in roles, name=f"token:{s}:{t}")
            for s, sentence in enumerate(self.chips)
            for t, chip in enumerate(sentence)
        ]
        return Panel(TEXT_WIDTH, HEIGHT, rich(10, TITLE, say("The text"), anchor="start"), chips, extra)

    def window_frame(self, window: Window) -> list[str]:
        """One frame for each line that the window touches."""
        inside = [
            self.chips[window.sentence][t] for t in sorted((window.position, *window.context_positions))
        ]
        lines = [list(chips) for _, chips in groupby(inside, lambda chip: chip.y)]
        return [
            group(
                box(
                    0,
                    0,
                    line[-1].x + line[-1].width - line[0].x + 6,
                    line[0].height + 8,
                    filled=False,
                    strong=True,
                ),
                at=(line[0].x - 3, line[0].y - 4),
                role="centre",
                key=f"window {number}",
            )
            for number, line in enumerate(lines)
        ]

    def pairs_panel(self, title: Html, rows: Sequence[tuple[str, str, str, Marks]]) -> Panel:
        pitch = min(62, 280 / max(len(rows), 1))
        height = min(32, pitch - 4)
        drawn = [
            (
                Chip(centre, 0, y, 88, height).draw(**(marks | Marks(role="centre"))),
                arrow(
                    (92, y + height / 2), (110, y + height / 2), role="muted", faded=marks.get("faded", False)
                ),
                Chip(context, 114, y, 88, height).draw(**(marks | Marks(role="context"))),
                text(
                    207,
                    y + height / 2,
                    added,
                    anchor="start",
                    width=43,
                    **(marks | Marks(role="result", strong=True)),
                ),
            )
            for number, (centre, context, added, marks) in enumerate(rows)
            for y in [max(46, 190 - pitch * len(rows) / 2) + number * pitch]
        ]
        return Panel(PAIRS_WIDTH, HEIGHT, rich(PAIRS_WIDTH / 2, TITLE, title), drawn)

    def matrix_panel(
        self,
        X: Floats,
        so_far: Sequence[Tally],
        *extra: Drawing,
        row: int | None = None,
        columns: Sequence[int] = (),
    ) -> Panel:
        tokens: dict[tuple[int, int], list[str]] = defaultdict(list)
        for tally in so_far:
            sentence = tally.window.sentence
            tokens[tally.i, tally.j] += [
                f"token:{sentence}:{t}" for t in (tally.window.position, tally.position)
            ]
        cells = self.grid.cells(
            X,
            digits=digits_for(self.grid),
            scale=self.scale,
            active=row is None or np.arange(len(X))[:, None] == row,
            sources=lambda i, j: tokens[i, j],
            step=lambda i, j: self.steps_of_cells.get((i, j)),
        )
        title = say("$X$: [centre:centre] rows, [context:context] columns")
        return word_panel(
            self.grid,
            self.words,
            title,
            cells,
            extra,
            row=row,
            columns=columns,
            scale=self.scale,
            signed=False,
        )

    def counting_panels(self, now: Sequence[Tally], so_far: Sequence[Tally]) -> list[Panel]:
        window = now[0].window
        X = np.zeros_like(self.counted.X)
        for tally in so_far:
            X[tally.i, tally.j] = tally.after
        roles: dict[tuple[int, int], Role] = {(window.sentence, tally.position): "context" for tally in now}
        roles[window.sentence, window.position] = "centre"
        worths = [
            text(x, y - 14, f"+{plain_worth(tally)}", size=14, role="result", strong=True)
            for tally in now
            for x, y in [self.chips[window.sentence][tally.position].top]
        ]
        pairs = [
            (
                self.words[tally.i],
                self.words[tally.j],
                f"+{plain_worth(tally)}",
                Marks(faded=tally not in now, sources=[self.grid.ref(tally.i, tally.j)]),
            )
            for tally in self.counted.tallies
            if tally.window == window
        ]
        columns = sorted({tally.j for tally in now})
        outlines = [
            self.grid.outline(window.centre, j, role="result", key=f"cell {k}") for k, j in enumerate(columns)
        ]
        return [
            self.text_panel(roles, self.window_frame(window), worths),
            self.pairs_panel(say("Pairs in the window"), pairs),
            self.matrix_panel(X, so_far, outlines, row=window.centre, columns=columns),
        ]
