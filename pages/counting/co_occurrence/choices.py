"""What the window's side and reach do to the matrix, each shown as a sum of two parts."""

from collections.abc import Sequence

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.text.windows import Direction
from pages.counting.co_occurrence.sliding import WEIGHTED_COUNT, cell, worth
from pages.ui.draw.grid import peak
from pages.ui.draw.word_matrix import digits_for, word_grid, word_panel
from pages.ui.markup import Html, equals, say, tex, total
from pages.ui.steps import Panel, Step

Sentences = Sequence[Sequence[int]]


def _sum_panels(words: Sequence[str], parts: dict[Html, Floats], i: int, j: int, scale: float) -> list[Panel]:
    """Two matrices and their sum, with one cell followed through all three."""
    panels = []
    for name, sign, (title, X) in zip(("first", "second", "sum"), ("", "+", "="), parts.items(), strict=True):
        grid = word_grid(name, len(words))
        sources = (lambda q, r: (f"first:{q}:{r}", f"second:{q}:{r}")) if name == "sum" else None
        cells = grid.cells(X, digits=digits_for(grid), scale=scale, sources=sources)
        outline = grid.outline(i, j, role="result")
        panels.append(
            word_panel(
                grid,
                words,
                title,
                cells,
                outline,
                row=i,
                columns=[j],
                sign=sign,
                scale=scale if sources else None,
                signed=False,
            )
        )
    return panels


def direction_step(words: Sequence[str], ids: Sentences, m: int, by_distance: bool, i: int) -> Step:
    sides: dict[Direction, Html] = {
        "left": say("Neighbours on the left"),
        "right": say("Neighbours on the right"),
        "both": say("Both sides: symmetric"),
    }
    parts = {title: co_occurrence(ids, len(words), m, side, by_distance).X for side, title in sides.items()}
    left, right, both = parts.values()
    j = int(both[i].argmax())
    return Step(
        "Direction",
        _sum_panels(words, parts, i, j, peak(both)),
        say(
            "A window may look left, right or both ways. If one word is left of another, the other is right "
            "of it: the two halves are mirror images, and their sum forgets word order."
        ),
        r"X = X^{\text{left}} + X^{\text{right}}, \quad \wrap X^{\text{right}} = (X^{\text{left}})\T",
        tex(
            r"@cell @equals @left + @right @equals \result{@both}",
            cell=cell("X", words, i, j),
            left=left[i, j],
            right=right[i, j],
            both=both[i, j],
            equals=equals(left[i, j], right[i, j], both[i, j]),
        ),
    )


def distance_steps(words: Sequence[str], ids: Sentences, m: int, direction: Direction, i: int) -> list[Step]:
    """With a window of 1 there is no distance to weigh, so it shows what a window of 2 would add."""
    m = max(m, 2)
    whole, weighted = (
        co_occurrence(ids, len(words), m, direction, by_distance) for by_distance in (False, True)
    )
    far = range(2, m + 1)
    # The cell to follow has far neighbours, and near ones too if it can.
    j = int(np.argmax(whole.X[i] * (whole.share_of(far)[i] > 0)))
    reach = "2" if m == 2 else f"2 to {m}"
    versions = (
        (
            whole,
            "Distance @reach, counted in full",
            "A window of @m also takes in words that are further away. It tells more about the topic and "
            "less about the grammar, and a far neighbour counts as much as a near one.",
            r"\result{X_{ij}} = \sum_{\text{meetings}} 1",
        ),
        (
            weighted,
            "Distance @reach, weighted",
            "A far neighbour says less, so GloVe counts a meeting as 1/distance: next door adds 1, and two "
            "places away adds only ½.",
            WEIGHTED_COUNT,
        ),
    )
    steps = []
    for counted, far_title, caption, symbols in versions:
        parts = {
            say("Distance 1: next door"): counted.share_of(range(1, 2)),
            say(far_title, reach=reach): counted.share_of(far),
            say("Window $m = @m$", m=m): counted.X,
        }
        panels = _sum_panels(words, parts, i, j, peak(whole.X))
        meetings = sorted(
            (tally for tally in counted.tallies if (tally.i, tally.j) == (i, j)),
            key=lambda tally: tally.distance,
        )
        numbers = tex(
            r"@cell = @meetings @equals \result{@X}",
            cell=cell("X", words, i, j),
            meetings=total(map(worth, meetings)),
            equals=equals(counted.X[i, j]),
            X=counted.X[i, j],
        )
        steps.append(Step("Distance", panels, say(caption, m=m), symbols, numbers))
    return steps
