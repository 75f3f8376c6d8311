"""Count what follows each history, divide, and meet a zero."""

from collections.abc import Iterator

import numpy as np

from pages.predicting.language_models import small
from pages.predicting.n_grams.counts_picture import table, texts, towers
from pages.predicting.n_grams.scene import COUNTING, Scene
from pages.ui.markup import Tex, equals, say, tex, tex_num, total
from pages.ui.steps import Step

P = r"P(\context{w} \mid \centre{h})"
COUNT = r"c(\centre{h}, \context{w})"
SHARE = P + r" = \frac{" + COUNT + r"}{c(\centre{h})}"
CHAIN = r"P(w_1 \dots w_T) = \prod_{t=1}^{T} P(\context{w_t} \mid \centre{h_t})"
# The same, with the two words in place of their symbols.
GIVEN = r"P(\context{@w} \mid \centre{@h})"
COUNTED_ONE_BY_ONE = 5


def _product(scene: Scene, method: str) -> Tex:
    score = scene.scores[method]
    factors = Tex(r" \wrap \cdot ".join(small(p) if p else r"\negative{0}" for p in score.p))
    result = small(score.product) if score.product else Tex(r"\negative{0}")
    sign = equals(score.p, score.product, digits=3) if score.product else Tex("=")
    return tex(r"@factors \wrap @sign @result", factors=factors, sign=sign, result=result)


def counting(scene: Scene) -> Iterator[Step]:
    about, sofar = scene.about(), np.zeros_like(scene.counts)
    row, only_focus = sofar[scene.focus], np.arange(len(sofar))[:, None] == scene.focus
    factors = (
        tex(GIVEN, w=scene.words[w], h=scene.name(h))
        for w, h in zip(scene.sentence, scene.histories, strict=True)
    )
    yield Step(
        "Count",
        [texts(scene, 0), table(scene, sofar, shown=False), towers(scene, row, row)],
        say(
            "How likely is the new sentence? An $N$-gram model multiplies ($\\Pi$) the chances of its $T$ "
            "[context:words] $w$, each after its [centre:history] $h$: the $N - 1$ words before. "
            "Here $N = @N$.",
            N=scene.N,
            **about,
        ),
        CHAIN,
        Tex(r" \wrap \cdot ".join(factors)),
    )
    found = scene.occurrences(scene.history)
    for number, (s, t) in enumerate(found[:COUNTED_ONE_BY_ONE], 1):
        word = scene.passage.ids[s][t]
        row[word] += 1
        values = about | {"w": scene.words[word], "c": row[word]}
        yield Step(
            "Count",
            [texts(scene, number, True), table(scene, sofar, shown=only_focus), towers(scene, row, row)],
            say(
                "Next [centre:@h] is followed by [context:@w], so that count goes up to @c."
                if number > 1
                else "Find [centre:@h] in the training text. It is followed by [context:@w]: add 1 to "
                "that count $c$, and a block to its tower.",
                **values,
            ),
            rf"{COUNT} \leftarrow {COUNT} + 1",
            tex(r"c(\centre{@h}, \context{@w}) = @c", **values),
        )
    row = scene.counts[scene.focus]
    yield Step(
        "Count",
        [texts(scene), table(scene, scene.counts), towers(scene, row, row)],
        say(
            "Count the rest in the same way, a row for each history. That is all the training there is. "
            "Point at a count to see where it came from."
        ),
        rf"c(\centre{{h}}) = \sum_w {COUNT}",
        tex(r"c(\centre{@h}) = @terms = @total", terms=total(map(tex_num, row)), **about),
    )


def dividing(scene: Scene) -> Iterator[Step]:
    about, shares = scene.about(), scene.tables[COUNTING]
    stack = towers(scene, scene.counts[scene.focus], shares[scene.focus])
    p = shares[scene.focus, scene.target]
    yield Step(
        "Divide",
        [texts(scene), table(scene, shares, shares=True), stack],
        say(
            "Divide each count by its row's total. The row becomes a probability distribution over the "
            "next word."
            if scene.total
            else "Divide each count by its row's total. Nothing ever followed [centre:@h], so that row has "
            "nothing to divide: every word gets 0.",
            **about,
        ),
        SHARE,
        tex(
            GIVEN + (r" = \frac{@c}{@total} @sign @p" if scene.total else " = 0"),
            p=p,
            sign=equals(p),
            **about,
        ),
    )
    yield Step(
        "Divide",
        [texts(scene, scored=1), table(scene, shares, shares=True, path=True), stack],
        say(
            "Multiply the framed cells, one for each word. The text has every one of these $N$-grams, so "
            "the product is above 0. Reorder the new sentence and see what happens."
            if p
            else "Multiply the framed cells. The training text never has [context:@w] after [centre:@h], "
            "and [negative:a single zero] makes the whole sentence **impossible**. "
            "But it was only unseen: you have just "
            "read it.",
            **about,
        ),
        CHAIN,
        _product(scene, COUNTING),
    )
