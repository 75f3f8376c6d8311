"""The window slides along the text, and each pair in it adds to its cell."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from lectures_core.formulas.co_occurrence import Tally
from pages.counting.co_occurrence.scene import Scene, plain_worth
from pages.ui.draw.svg import Marks
from pages.ui.markup import Role, Tex, equals, num, say, tex, total
from pages.ui.steps import Step

COUNT = r"\result{X_{ij}} = \#\{\text{times } \context{w_j} \text{ is in the window of } \centre{w_i}\}"
WEIGHTED_COUNT = (
    r"\result{X_{ij}} = \sum_{\text{meetings}} \frac{1}{\text{distance}(\centre{w_i}, \context{w_j})}"
)
# So many pairs get a step each, before the steps take a whole window at a time.
SLOW_PAIRS = 3


def cell(symbol: str, words: Sequence[str], i: int, j: int) -> Tex:
    return tex(symbol + r"_{\centre{@row},\,\context{@column}}", row=words[i], column=words[j])


def worth(tally: Tally) -> Tex:
    return Tex("1" if tally.weight == 1 else rf"\tfrac{{1}}{{{tally.distance}}}")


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
            worth=plain_worth(first),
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
