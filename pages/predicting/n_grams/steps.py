"""The walkthrough: count, divide, meet a zero, cure it in two ways, measure, and look at longer N-grams."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from lectures_core.formulas.n_grams import DISCOUNT, sparsity
from pages.predicting.n_grams.counts_picture import table, texts, towers
from pages.predicting.n_grams.scene import ADD_K, BACK_OFF, COUNTING, METHODS, Scene
from pages.predicting.n_grams.scores_picture import possibilities, surprise
from pages.ui.markup import Tex, equals, say, tex, tex_num, total, vector
from pages.ui.steps import Step

P = r"P(\context{w} \mid \centre{h})"
COUNT = r"c(\centre{h}, \context{w})"
SHARE = P + r" = \frac{" + COUNT + r"}{c(\centre{h})}"
CHAIN = r"P(w_1 \dots w_T) = \prod_{t=1}^{T} P(\context{w_t} \mid \centre{h_t})"
SMOOTHED = P + r" = \frac{" + COUNT + r" + \result{k}}{c(\centre{h}) + \result{k}\,|V|}"
BACKED_OFF = P + r" = \result{\beta} \cdot \frac{P(\context{w} \mid h')}{\sum_{x\text{ unseen}} P(x \mid h')}"
CROSS_ENTROPY = r"H = -\frac{1}{T} \sum_{t=1}^{T} \ln p_t"
PERPLEXITY = r"\text{perplexity} = e^{H}"
# The same, with the two words in place of their symbols.
GIVEN = r"P(\context{@w} \mid \centre{@h})"
COUNTED_ONE_BY_ONE = 5


def _about(scene: Scene) -> dict[str, Any]:
    """What captions and formulas may name."""
    words = {"h": scene.name(scene.history), "w": scene.words[scene.target]}
    return words | {
        "c": scene.counts[scene.focus, scene.target],
        "total": scene.total,
        "n": scene.n,
        "k": scene.k,
    }


def _small(value: float) -> Tex:
    """With two significant digits at least, so that only a true zero is shown as 0."""
    return tex_num(value, max(2, 1 - int(np.floor(np.log10(value or 1)))))


def _product(scene: Scene, method: str) -> Tex:
    score = scene.scores[method]
    factors = Tex(r" \wrap \cdot ".join(_small(p) if p else r"\negative{0}" for p in score.p))
    result = _small(score.product) if score.product else Tex(r"\negative{0}")
    sign = equals(score.p, score.product) if score.product else Tex("=")
    return tex(r"@factors \wrap @sign @result", factors=factors, sign=sign, result=result)


def counting(scene: Scene) -> Iterator[Step]:
    about, sofar = _about(scene), np.zeros_like(scene.counts)
    row, only_focus = sofar[scene.focus], np.arange(len(sofar))[:, None] == scene.focus
    factors = (
        tex(GIVEN, w=scene.words[w], h=scene.name(h))
        for w, h in zip(scene.sentence, scene.histories, strict=True)
    )
    yield Step(
        "Count",
        [texts(scene, 0), table(scene, sofar, towers(scene, row, row), shown=False)],
        say(
            "How likely is the new sentence? An $N$-gram model guesses each [context:word] $w$ from its "
            "[centre:history] $h$, the $N - 1 = @before$ just before it. Take one: “@w” after “@h”.",
            before=scene.N - 1,
            **about,
        ),
        CHAIN,
        Tex(r" \wrap \cdot ".join(factors)),
    )
    found = scene.occurrences(scene.history)
    for number, (s, t) in enumerate(found[:COUNTED_ONE_BY_ONE], 1):
        word = scene.passage.ids[s][t]
        row[word] += 1
        values = about | {"w": scene.words[word], "c": row[word], "number": number}
        yield Step(
            "Count",
            [texts(scene, number, True), table(scene, sofar, towers(scene, row, row), shown=only_focus)],
            say(
                "Find [centre:“@h”] in the training text. Here it is followed by [context:“@w”]: a block for that tower.",
                **values,
            ),
            rf"{COUNT} \leftarrow {COUNT} + 1",
            tex(r"c(\centre{@h}, \context{@w}) = @c", **values),
        )
    row = scene.counts[scene.focus]
    yield Step(
        "Count",
        [texts(scene), table(scene, scene.counts, towers(scene, row, row))],
        say(
            "Count the rest in the same way, a row for each history. That is all the training there is. Point at a count to see where it came from."
        ),
        rf"c(\centre{{h}}) = \sum_w {COUNT}",
        tex(r"c(\centre{@h}) = @terms = @total", terms=total(map(tex_num, row)), **about),
    )


def dividing(scene: Scene) -> Iterator[Step]:
    about, shares = _about(scene), scene.tables[COUNTING]
    stack, p = (
        towers(scene, scene.counts[scene.focus], shares[scene.focus]),
        shares[scene.focus, scene.target],
    )
    yield Step(
        "Divide",
        [texts(scene), table(scene, shares, stack)],
        say(
            "Divide each count by its row's total. The row becomes a probability distribution over the next word."
            if scene.total
            else "Divide each count by its row's total. Nothing ever followed “@h”, so that row has nothing to divide: every word gets 0.",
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
        [texts(scene), table(scene, shares, stack, path=True)],
        say(
            "Multiply the framed cells, one for each word. The text has every one of these $N$-grams, so the product is above 0. Reorder the new sentence and see what happens."
            if p
            else "Multiply the framed cells. The training text never has “@w” after “@h”, and that [negative:one zero] makes the whole sentence **impossible**. But it was only unseen: you have just read it.",
            **about,
        ),
        CHAIN,
        _product(scene, COUNTING),
    )


def adding(scene: Scene) -> Iterator[Step]:
    about, row, added = _about(scene), scene.counts[scene.focus], scene.added[scene.focus]
    yield Step(
        "Add-k",
        [texts(scene), table(scene, scene.counts + scene.k, towers(scene, row, row + scene.k, "add"))],
        say(
            "The first cure is **smoothing**: pretend that each of the $|V| = @n$ words was seen [result:$k = @k$] more times after every history.",
            **about,
        ),
        rf"{COUNT} + \result{{k}}",
        tex(r"@row + \result{@k} = @after", row=row, after=row + scene.k, **about),
    )
    p = added.p[scene.target]
    yield Step(
        "Add-k",
        [texts(scene), table(scene, scene.tables[ADD_K], towers(scene, row, added.p, "add"), path=True)],
        say(
            "Divide by the new totals. No cell is 0, and the sentence gets $@product$. The cure is blind, though: every unseen word in a row gets the same, likely or absurd.",
            product=_small(scene.scores[ADD_K].product),
        ),
        SMOOTHED,
        tex(
            GIVEN + r" = \frac{@c + \result{@k}}{@total + \result{@k} \cdot @n} @sign @p",
            p=_small(p),
            sign=equals(p),
            **about,
        ),
    )


def backing_off(scene: Scene) -> Iterator[Step]:
    backed, row = scene.backed[scene.focus], scene.counts[scene.focus]
    about = _about(scene) | {"D": DISCOUNT, "beta": backed.reserve, "kinds": np.count_nonzero(row)}
    if not scene.total:
        caption, numbers = (
            "The second cure is **back-off**. Nothing was seen after “@h”, so all of the probability goes into a [result:reserve $\\beta$].",
            r"\result{\beta} = 1",
        )
    elif not backed.reserve:
        caption, numbers = (
            "The second cure is **back-off**, which keeps a [result:reserve $\\beta$] for unseen words. After “@h” there are none, so nothing is taken.",
            r"\result{\beta} = 0",
        )
    else:
        caption = "The second cure is **back-off**. Go back to the counts, and cut [result:$D = @D$] off each tower. The cuttings are a [result:reserve $\\beta$] for the unseen words."
        numbers = r"\result{\beta} = \frac{@D \cdot @kinds}{@total} @sign @beta"
    yield Step(
        "Back-off",
        [
            texts(scene),
            table(scene, [each.kept for each in scene.backed], towers(scene, row, backed.kept, "take")),
        ],
        say(caption, **about),
        r"\result{\beta} = \frac{D \cdot (\text{words seen after }\centre{h})}{c(\centre{h})}",
        tex(numbers, sign=equals(backed.reserve), **about),
    )
    p, shorter = backed.p[scene.target], scene.name(scene.history[1:])
    unseen = not row[scene.target]
    fraction = r" \approx \result{@beta} \cdot \frac{@own}{@all} \approx @p" if unseen else r" @sign @p"
    yield Step(
        "Back-off",
        [
            texts(scene),
            table(scene, scene.tables[BACK_OFF], towers(scene, row, backed.p, "share"), path=True),
        ],
        say(
            "The unseen words share the reserve as a **shorter history** $h'$ suggests: by how likely each is after “@shorter” alone. The sentence gets $@product$."
            if shorter
            else "The unseen words share the reserve as a **shorter history** $h'$ suggests. Here that is no history at all, so commoner words get more. The sentence gets $@product$.",
            shorter=shorter,
            product=_small(scene.scores[BACK_OFF].product),
        ),
        BACKED_OFF
        if unseen
        else rf"{P} = \frac{{{COUNT} - D}}{{c(\centre{{h}})}}"
        if backed.reserve
        else SHARE,
        tex(
            GIVEN + fraction,
            own=_small(backed.shorter[scene.target]),
            all=_small(backed.unseen_total),
            p=_small(p),
            sign=equals(p),
            **about,
        ),
    )


def measuring(scene: Scene) -> Iterator[Step]:
    score = scene.scores[ADD_K]
    p, words = score.p[scene.focus], partial(tex, r"\text{add-}k\colon\; @rest")
    scores = {"plain": COUNTING, "added": ADD_K, "backed": BACK_OFF}
    perplexities = {name: tex_num(scene.scores[method].perplexity) for name, method in scores.items()}
    levels = [
        (
            say(
                "Which model is better? Turn each word's probability $p$ over. A model that gives $p$ is as unsure as if it chose among [result:$1/p$] equal words: that word's **perplexity**."
            ),
            r"\text{one word's perplexity} = \result{\frac{1}{p_t}}",
            tex(
                r"\frac{1}{@p} @sign \result{@inverse}",
                p=_small(p),
                sign=equals(p, 1 / p, digits=1),
                inverse=tex_num(score.inverse[scene.focus], 1),
            ),
        ),
        (
            say(
                "The logarithm of $1/p$ is the [context:surprise]: 0 for a certain word, and infinite for one that the model called impossible."
            ),
            r"\ln \frac{1}{p_t} = -\ln p_t",
            tex(r"-\ln p \approx @values", values=vector(score.surprise)),
        ),
        (
            say(
                "The mean surprise is the **cross-entropy** $H$ (dashed). Unlike the product of probabilities, it does not punish a sentence for being long."
            ),
            CROSS_ENTROPY,
            tex(
                r"\frac{@terms}{@T} \approx @H",
                terms=Tex("+".join(map(tex_num, score.surprise))),
                T=len(score.p),
                H=score.cross_entropy,
            ),
        ),
        (
            say(
                "Undo the logarithm to get the sentence's **perplexity**: $@plain$ by counting, $@added$ with add-$k$, $@backed$ with back-off. Lower is better; guessing blindly scores $|V| = @n$.",
                n=scene.n,
                **perplexities,
            ),
            PERPLEXITY,
            tex(r"e^{@H} \approx @value", H=score.cross_entropy, value=score.perplexity),
        ),
    ]
    for level, (caption, symbols, numbers) in enumerate(levels):
        panels = [surprise(scene, method, level) for method in METHODS]
        yield Step("Perplexity", panels, caption, symbols, words(rest=numbers))


def lengthening(scene: Scene) -> Iterator[Step]:
    captions = {
        2: "Why not use a longer history? Each cell is one possible sequence of $N$ words, and the [context:filled ones] occur in the text. For $N = 2$ that is @seen of @possible.",
        3: "One more word of history multiplies the cells by $|V| = @n$. The text cannot fill more cells than it has words.",
        4: "So long $N$-grams go unseen, and a count for one says nothing about a similar one. The next lesson lets similar words share what is known about them.",
    }
    for N, caption in captions.items():
        found = sparsity(scene.passage.ids, N, scene.n)
        values = {"seen": found.seen, "possible": found.possible, "n": scene.n, "N": N}
        yield Step(
            "Sparsity",
            [possibilities(scene, order, order <= N) for order in range(1, 5)],
            say(caption, **values),
            r"\frac{N\text{-grams seen}}{|V|^N}",
            tex(r"\frac{@seen}{@n^@N} = \frac{@seen}{@possible}", **values),
        )


def all_steps(scene: Scene) -> list[Step]:
    stages = (counting, dividing, adding, backing_off, measuring, lengthening)
    return [step for stage in stages for step in stage(scene)]
