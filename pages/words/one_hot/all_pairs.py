"""Every word has an axis of its own, so every pair stands at a right angle."""

from itertools import combinations

import numpy as np

from lectures_core.formulas.cosine import cosine_matrix
from lectures_core.formulas.one_hot import one_hot
from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import Drawing, Point, arrow, line, path, rich, text
from pages.ui.markup import say, tex
from pages.ui.steps import Panel, Step
from pages.words.one_hot.words import HEIGHT, ROLES, Words

CORNER = (205, 205)
# Three axes in perspective: to the right, upwards, and out of the page.
AXES = np.array([(150, 0), (0, -150), (-95, 80)])


def _in_space(*coordinates: float) -> Point:
    x, y = CORNER + np.array(coordinates) @ AXES
    return x, y


def _axes(words: Words, pairs: list[tuple[int, int]]) -> Panel:
    count, unit = len(words.followed), np.eye(3)
    drawn: list[Drawing] = [rich(235, 14, say("Each word has an axis to itself"))]
    for p, q in pairs:
        corners = np.array([0 * unit[p], unit[p], unit[p] + unit[q], unit[q]])
        wall = "M" + "L".join("{:.0f} {:.0f}".format(*_in_space(*corner)) for corner in corners) + "Z"
        name = "cos:{0}:{1} cos:{1}:{0}".format(words.numbers[p], words.numbers[q])
        drawn += [
            path(wall, filled=True, role="muted", faded=True, name=name),
            line(*(_in_space(*corner * 0.2) for corner in corners[1:]), role="result"),
            text(*_in_space(*corners[2] * 0.45), "90°", role="result", strong=True),
        ]
    places = ((CORNER[0] + 158, CORNER[1], "start"), (CORNER[0], 40, "middle"), (105, 302, "middle"))
    for word, role, axis, (x, y, anchor) in zip(words.followed, ROLES, unit[:count], places, strict=False):
        drawn.append(arrow(CORNER, _in_space(*axis), role=role, strong=True))
        drawn.append(
            text(
                x,
                y,
                word,
                size=17,
                anchor="start" if anchor == "start" else "middle",
                width=104,
                role=role,
                strong=True,
            )
        )
    if more := len(words.vocabulary) - count:
        drawn.append(
            text(465, 316, f"Axes that cannot be drawn: {more}", size=14, anchor="end", role="muted")
        )
    return Panel(470, HEIGHT, drawn)


def _table(words: Words, *, everything: bool) -> Panel:
    n, i = len(words.vocabulary), words.numbers[0]
    side = min(44, 216 / n)
    grid = Grid(160, 92, (n, n), min(52, 280 / n), side, "cos")
    roles = dict(zip(words.numbers, ROLES, strict=False))
    return Panel(
        500,
        HEIGHT,
        rich(grid.x + grid.width / 2, 14, say("The cosine of each word with each")),
        grid.row_labels(words.vocabulary, width=140, roles=roles),
        grid.column_labels(words.vocabulary, width=72, roles=roles),
        grid.cells(
            cosine_matrix(one_hot(range(n), n)),
            shown=everything or (np.arange(n) == i)[:, None],
            sources=lambda p, q: [grid.ref(p, q)],
        ),
        not everything and grid.outline(i, 0, 1, n, role="centre"),
        grid.shape_label(),
    )


def all_pairs_steps(words: Words) -> list[Step]:
    n, i, count = len(words.vocabulary), words.numbers[0], len(words.followed)
    cosines = cosine_matrix(one_hot(range(n), n))
    pairs = list(combinations(range(count), 2))
    return [
        Step(
            "All pairs",
            [_table(words, everything=False), _axes(words, pairs[: count - 1])],
            say(
                "Was that bad luck? Compare [centre:@first] with every word. It scores 1 with itself, and "
                "exactly 0 with all the rest.",
                first=words.first,
            ),
            r"\cos(\centre{w_i}, w_j) \quad \text{for } j = 1, \ldots, n",
            tex(r"i = @i: \quad @row", i=i + 1, row=cosines[i]),
        ),
        Step(
            "All pairs",
            [_table(words, everything=True), _axes(words, pairs)],
            say(
                "The same goes for every word: **all words are equally unlike**. A one-hot vector says which "
                "word it is, and nothing about what the word means."
            ),
            r"\cos(w_i, w_j) = 0 \quad \text{whenever } i \neq j",
            tex(
                r"\text{cosines equal to 0: } @zeros \text{ of } @cells",
                zeros=np.count_nonzero(cosines == 0),
                cells=cosines.size,
            ),
        ),
    ]
