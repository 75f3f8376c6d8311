"""A word's parts as rows of a table, and as arrows laid head to tail."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from pages.inside_words.fasttext.letters_picture import HEIGHT, WIDTH, gram_name
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, group, line, rich, text
from pages.ui.markup import Html, Role, say
from pages.ui.steps import Panel

ROWS = 9
LABELLED_ARROWS = 10

Label = tuple[str, Floats, Role | None]


@dataclass(frozen=True)
class Column:
    """A block of the table, with one row per part."""

    title: Html
    values: Floats
    digits: int = 2
    summed: bool = True

    def rows(self) -> Floats:
        """Rows that do not fit are added up into the last one. The total comes after it."""
        rows = self.values.reshape(len(self.values), -1)
        if len(rows) > ROWS:
            rows = np.vstack([rows[: ROWS - 1], rows[ROWS - 1 :].sum(axis=0) if self.summed else rows[-1]])
        return np.vstack([rows, rows.sum(axis=0)])


def table_panel(
    word: str | None,
    grams: Sequence[str],
    columns: Sequence[Column],
    *,
    so_far: int | None = None,
    active: Collection[int] | None = None,
    own_symbol: str = "v_c",
) -> Panel:
    """The word's own row, if it has one, then its n-grams'. Only the first `so_far` parts are filled in."""
    labels = [word, *grams] if word else list(grams)
    parts, names = len(labels), ["own"] * bool(word) + [gram_name(gram) for gram in grams]
    if parts > ROWS:
        labels[ROWS - 1 :] = [f"{parts - ROWS + 1} more"]
    count, complete = len(labels), so_far in (None, parts)
    row = min(36, 270 / (count + 1))
    shown = [complete or number < (so_far or 0) for number in range(count)] + [complete]
    lit = [shown[number] and (active is None or number in active) for number in range(count)] + [complete]
    folded = [column.rows() for column in columns]
    scale = peak(*(values[: ROWS - 1][:count] for values in folded))

    drawn: list[Drawing] = []
    x = 170.0
    for column, values in zip(columns, folded, strict=True):
        grid = Grid(x, 34, values.shape, 64, row)
        drawn += [
            rich(x + grid.width / 2, 16, column.title),
            grid.cells(
                values,
                digits=column.digits,
                scale=scale,
                shown=np.c_[[*shown[:-1], complete and column.summed]],
                active=np.c_[lit],
                sources=lambda i, _: (
                    names if i == count else names[i:] if i == ROWS - 1 else names[i : i + 1]
                ),
            ),
            line(grid.corner(count, 0), grid.corner(count, values.shape[1])),
        ]
        x += grid.width + 26
    for number, label in enumerate(labels):
        y, own = 34 + row * (number + 0.5), bool(word) and number == 0
        symbol = say(rf"$\centre{{{own_symbol}}}$" if own else r"$\result{z_g}$")
        drawn.append(
            group(
                text(
                    128,
                    y,
                    label,
                    size=17,
                    anchor="end",
                    width=124,
                    strong=True,
                    role="centre" if own else "result",
                ),
                rich(149, y, symbol),
                faded=not lit[number],
                name=names[number],
                sources=(names[number],),
            )
        )
    exact = all(
        np.allclose(column.values, column.values.round(column.digits)) for column in columns if column.summed
    )
    drawn.append(
        text(
            160,
            34 + row * (count + 0.5),
            "sum" if exact else "sum ≈",
            anchor="end",
            strong=True,
            faded=not complete,
        )
    )
    return Panel(WIDTH - 20, HEIGHT, drawn, legend(280, HEIGHT - 11, scale))


class Plane:
    """One view for all the chains that a stage shows, so that nothing jumps."""

    def __init__(self, *points: Floats) -> None:
        self.plot = Plot.around(4, 36, WIDTH + 12, HEIGHT - 66, *points)

    def chain(self, own: bool, grams: Sequence[str], running: Floats, *, faded: bool = False) -> Drawing:
        """An arrow for each running sum, starting with the word's `own` vector if it has one."""
        names = ["own"] * own + [gram_name(gram) for gram in grams]
        starts = [np.zeros(2), *running]
        return [
            self.plot.arrow(
                end,
                start,
                role="centre" if name == "own" else "result",
                name=name,
                sources=(name,),
                thickness=2.2,
                faded=faded,
            )
            for name, start, end in zip(names, starts, running, strict=False)
        ]

    def names(self, own: bool, grams: Sequence[str], running: Floats) -> Drawing:
        """The arrows' names in a row under the plane, while there are few enough to read."""
        if own + len(grams) > LABELLED_ARROWS:
            return None
        middles = (running + np.vstack([np.zeros(2), running[:-1]])) / 2
        slot, y = min(56, self.plot.width / (own + len(grams))), HEIGHT - 14
        left = min(self.plot.at((0, 0))[0], self.plot.width - slot * (own + len(grams))) + 4
        drawn: list[Drawing] = []
        for number, middle in enumerate(middles):
            x = left + slot * (number + 0.5)
            drawn.append(line(self.plot.at(middle), (x, y - 11), role="muted", faded=True, thickness=0.8))
            if number < own:
                drawn.append(rich(x, y - 2, say("$v$"), role="centre"))
            else:
                gram = grams[number - own]
                drawn.append(
                    text(x, y, gram, width=slot - 2, role="result", strong=True, sources=(gram_name(gram),))
                )
        return drawn

    def panel(self, title: Html, chains: Drawing, labelled: Sequence[Label]) -> Panel:
        words, points, roles = zip(*labelled, strict=True)
        marks = [Marks(role=role, strong=True) for role in roles]
        return Panel(
            WIDTH + 20,
            HEIGHT,
            rich(4, 18, title, anchor="start"),
            self.plot.cross(),
            chains,
            self.plot.labels(np.array(points), words, marks),
        )


def probabilities_panel(words: Sequence[str], context: str, scores: Floats, probabilities: Floats) -> Panel:
    def marks(row: int) -> Marks:
        return Marks(role="context" if words[row] == context else "muted")

    score_bars = Bars(
        0, 38, WIDTH, max(scores.max(), 0), min(scores.min(), 0), row_height=36, label_width=130
    )
    return Panel(
        WIDTH + 20,
        HEIGHT,
        rich(130, 18, say("Score $s(w_i, w_c)$ of each word as context"), anchor="start"),
        score_bars.draw(words, scores, marks=marks),
        rich(130, 184, say(r"Probability $p(i \mid c)$"), anchor="start"),
        Bars(0, 204, WIDTH, 1, row_height=36, label_width=130).draw(words, probabilities, marks=marks),
    )
