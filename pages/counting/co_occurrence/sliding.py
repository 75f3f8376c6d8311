"""The window slides along the text, and each pair in it adds to its cell."""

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
from pages.ui.markup import Html, Role, Tex, equals, num, say, tex, total
from pages.ui.steps import Panel, Step

COUNT = r"\result{X_{ij}} = \#\{\text{times } \context{w_j} \text{ is in the window of } \centre{w_i}\}"
WEIGHTED_COUNT = (
    r"\result{X_{ij}} = \sum_{\text{meetings}} \frac{1}{\text{distance}(\centre{w_i}, \context{w_j})}"
)
TEXT_WIDTH = 370
PAIRS_WIDTH = 250
# So many pairs get a step each, before the steps take a whole window at a time.
SLOW_PAIRS = 3


def cell(symbol: str, words: Sequence[str], i: int, j: int) -> Tex:
    return tex(symbol + r"_{\centre{@row},\,\context{@column}}", row=words[i], column=words[j])


def worth(tally: Tally) -> Tex:
    return Tex("1" if tally.weight == 1 else rf"\tfrac{{1}}{{{tally.distance}}}")


def _plain_worth(tally: Tally) -> str:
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
                Chip(centre, 0, y, 88, height).draw(role="centre", **marks),
                arrow(
                    (92, y + height / 2), (110, y + height / 2), role="muted", faded=marks.get("faded", False)
                ),
                Chip(context, 114, y, 88, height).draw(role="context", **marks),
                text(
                    207, y + height / 2, added, anchor="start", width=43, role="result", strong=True, **marks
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
        tokens = defaultdict(list)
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
            text(x, y - 14, f"+{_plain_worth(tally)}", size=14, role="result", strong=True)
            for tally in now
            for x, y in [self.chips[window.sentence][tally.position].top]
        ]
        pairs = [
            (
                self.words[tally.i],
                self.words[tally.j],
                f"+{_plain_worth(tally)}",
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


def counting_step(
    scene: Scene, now: Sequence[Tally], so_far: Sequence[Tally], caption: str, by_distance: bool
) -> Step:
    """`now` are the tallies of one window that this step adds, and `so_far` ends with them."""
    first = now[0]
    sums = [
        tex(
            r"@cell @equals @before + @added @equals \result{@after}",
            cell=cell("X", scene.words, first.i, j),
            before=same[0].before,
            added=total(map(worth, same)),
            equals=equals(same[0].before, same[-1].after),
            after=same[-1].after,
        )
        for j in dict.fromkeys(tally.j for tally in now)
        for same in [[tally for tally in now if tally.j == j]]
    ]
    if len(sums) > 3:
        sums[2:] = [tex(r"\text{and } @count \text{ more cells}", count=len(sums) - 2)]
    return Step(
        "Count",
        scene.counting_panels(now, so_far),
        say(
            caption,
            centre=scene.words[first.i],
            context=scene.words[first.j],
            worth=_plain_worth(first),
            sentence=first.window.sentence + 1,
        ),
        r"\result{X_{ij}} \leftarrow X_{ij} + " + (r"\frac{1}{\text{distance}}" if by_distance else "1"),
        r",\quad \wrap ".join(sums),
    )


def _caption(now: Sequence[Tally], earlier: Sequence[Tally]) -> str:
    window = now[0].window
    if not earlier:
        return (
            "The window is centred on [centre:@centre], and [context:@context] is inside it. That pair adds "
            "[result:@worth] where the centre's row meets the context word's column."
        )
    if window == earlier[-1].window:
        return (
            "[context:@context] is inside the same window, so it adds [result:@worth] to the same row, in "
            "its own column."
        )
    if window.sentence != earlier[-1].window.sentence:
        return (
            "Sentence @sentence begins. A window stops at the ends of its sentence, so [centre:@centre] "
            "meets nothing from the one before."
        )
    if any(tally.before for tally in now):
        return (
            "[centre:@centre] meets a neighbour that it has met before, so that cell grows. The matrix "
            "keeps how often, and forgets where."
        )
    if any(tally.i == window.centre for tally in earlier):
        return (
            "[centre:@centre] is the centre again, in new company. Every occurrence of a word adds to the "
            "same row."
        )
    return (
        "The window slides on. [centre:@centre] is the centre now, so its [context:neighbours] are counted "
        "in its row."
    )


def sliding_steps(scene: Scene, m: int, by_distance: bool) -> list[Step]:
    tallies, n = scene.counted.tallies, len(scene.words)
    opening = Step(
        "Count",
        [
            scene.text_panel({}, fade=False),
            scene.pairs_panel(say("Pairs in the window"), [("centre", "context", "+1", Marks(dashed=True))]),
            scene.matrix_panel(np.zeros((n, n)), []),
        ],
        say(
            "Each of the @n different tokens gets a row and a column. The cell in row $i$ and column $j$ "
            "will count how often word $w_j$ stands near word $w_i$: at most $m$ places away.",
            n=n,
        ),
        WEIGHTED_COUNT if by_distance else COUNT,
        tex(
            r"n = @n \text{ tokens}, \quad \wrap \text{window } m = @m, \quad \wrap X_{ij} = 0 \text{ to "
            r"begin with}",
            n=n,
            m=m,
        ),
    )
    batches = [[tally] for tally in tallies[:SLOW_PAIRS]]
    batches += [list(same) for _, same in groupby(tallies[SLOW_PAIRS:], lambda tally: tally.window)]
    scene.steps_of_cells = {(tally.i, tally.j): k for k, batch in enumerate(batches, 1) for tally in batch}
    steps, done = [opening], 0
    for batch in batches:
        caption = _caption(batch, tallies[:done])
        done += len(batch)
        steps.append(counting_step(scene, batch, tallies[:done], caption, by_distance))
    return steps


def vector_step(scene: Scene, i: int) -> Step:
    X, tallies, words = scene.counted.X, scene.counted.tallies, scene.words
    own = [tally for tally in tallies if tally.i == i]
    roles: dict[tuple[int, int], Role] = {(tally.window.sentence, tally.position): "context" for tally in own}
    roles |= {(tally.window.sentence, tally.window.position): "centre" for tally in own}
    met = np.flatnonzero(X[i]).tolist()
    pairs = [(words[i], words[j], num(X[i, j]), Marks(sources=[scene.grid.ref(i, j)])) for j in met]
    return Step(
        "Vector",
        [
            scene.text_panel(roles),
            scene.pairs_panel(say("All its pairs"), pairs),
            scene.matrix_panel(
                X, tallies, scene.grid.outline(i, 0, 1, len(X), role="centre"), row=i, columns=met
            ),
        ],
        say(
            "The counting is done, and the row of [centre:@word] is its vector: the company that it keeps. "
            "Point at any cell to light up the pairs that it counted.",
            word=words[i],
        ),
        r"\centre{x_i} = (X_{i1},\ X_{i2},\ \ldots,\ X_{in})",
        tex(r"\centre{x_{\,@word}} @equals @row", word=words[i], equals=equals(X[i]), row=X[i]),
    )
