"""Distributional against distributed: four vectors for one word, in a two-by-two table."""

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.formulas.contexts import count_table, squeezed
from lectures_core.formulas.one_hot import one_hot
from pages.counting.contexts.scene import HEIGHT, Scene
from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import Drawing, box, group, rich, text
from pages.ui.markup import Html, Role, say, tex, vector
from pages.ui.steps import Panel, Step

WIDTH = 490
DENSE = 3


def _card(row: int, title: Html, values: ArrayLike, verdict: str, role: Role, *, faded: bool) -> Drawing:
    size = np.size(values)
    cell = min(64, (WIDTH - 24) / size)
    strip = Grid((WIDTH - size * cell) / 2, 48, (1, size), cell, 36)
    return group(
        box(2, 0, WIDTH - 4, 134, filled=False, radius=10, role=role, strong=role != "muted"),
        rich(WIDTH / 2, 24, title),
        strip.cells(values),
        text(WIDTH / 2, 110, verdict, size=17, role=role, strong=True),
        at=(0, 40 + 146 * row),
        faded=faded,
    )


def terms_steps(scene: Scene) -> list[Step]:
    table = count_table(scene.passage.ids, scene.m)
    n, word = len(table), scene.passage.vocabulary.index[scene.pair[0]]
    dense = squeezed(table, min(DENSE, n - 1))[word]
    untrained = np.random.default_rng(0).uniform(-1, 1, len(dense))
    local = Panel(
        WIDTH,
        HEIGHT,
        rich(WIDTH / 2, 18, say("[centre:@a] with one place per word: $n = @n$", n=n, **scene.names)),
        _card(
            0, say("One-hot: only says which word it is"), one_hot([word], n), "neither", "muted", faded=False
        ),
        _card(
            1,
            say("Counts of its neighbours on both sides"),
            table[word],
            "distributional",
            "context",
            faded=False,
        ),
    )

    def spread(faded: bool) -> Panel:
        return Panel(
            WIDTH,
            HEIGHT,
            rich(
                WIDTH / 2,
                18,
                say("[centre:@a] in a few dense numbers: $d = @d$", d=len(dense), **scene.names),
                faded=faded,
            ),
            _card(
                0,
                say("An untrained embedding: random numbers"),
                untrained,
                "distributed",
                "gradient",
                faded=faded,
            ),
            _card(
                1,
                say("The counts, squeezed by SVD"),
                dense,
                "distributional and distributed",
                "result",
                faded=faded,
            ),
        )

    return [
        Step(
            "Two terms",
            [local, spread(faded=True)],
            say(
                "Two terms sound alike. [context:Distributional] says where a vector **comes "
                "from**: from the "
                "word's contexts. The counts are distributional, and a one-hot vector is not."
            ),
            r"x_w \in \mathbb{R}^{n}, \quad \wrap \text{one place per context}",
            tex(
                r"n = @n, \quad \wrap \text{places that are not 0: } @used",
                n=n,
                used=np.count_nonzero(table[word]),
            ),
        ),
        Step(
            "Two terms",
            [local, spread(faded=False)],
            say(
                "[gradient:Distributed] says how it is **stored**: spread over a few dense numbers, none of "
                "which stands for one word. The vectors of SVD, word2vec and GloVe are [result:both]."
            ),
            r"v_w \in \mathbb{R}^{d}, \quad d < n",
            tex(
                r"d = @d, \quad \wrap v_{@a} \approx @dense", d=len(dense), dense=vector(dense), **scene.names
            ),
        ),
    ]
