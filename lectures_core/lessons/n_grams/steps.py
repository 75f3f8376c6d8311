"""Count, divide and meet a zero; then two cures for it."""

from collections.abc import Iterator

import numpy as np

from lectures_core.lessonkit import Case, Each, Equation, Message, Stage, Step, Symbol, Tex, spaced
from lectures_core.lessonkit.figures import Outline
from lectures_core.lessonkit.functions import log, product, total, word_for
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.lessons.n_grams import derivations
from lectures_core.lessons.n_grams.figures import chance, overview, scored
from lectures_core.lessons.n_grams.scene import ADD_K, BACK_OFF, COUNTING, DISCOUNT, Scene
from lectures_core.lessons.shared.language_models import COUNT, GIVEN, Gram

TOTAL = r"c(\centre{h})"
CHAIN = Tex(r"P(w_1 \dots w_T) = \prod_{t=1}^{T} P(\context{w_t} \mid \centre{h_t})")
SHARE = Tex(rf"{GIVEN} = \frac{{{COUNT}}}{{{TOTAL}}}")


def symbols(scene: Scene, method: str) -> tuple[Symbol, Symbol, Symbol]:
    """P(w | h), c(h, w) and c(h), for the word in focus."""
    gram, p = scene.gram, scene.scores[method].p[scene.focus]
    return (
        gram.symbol(GIVEN, p),
        gram.symbol(COUNT, scene.row[gram.word]),
        gram.symbol(TOTAL, len(scene.found)),
    )


def counting(scene: Scene) -> Iterator[Step]:
    step, t, counts = Stage("count", scene, scene.gram), scene.focus, np.zeros_like(scene.counts)
    factors = {f"p{row}": scene.grams[row].tex(GIVEN) for row in scene.rows.shown}
    chain = r" \wrap \cdot ".join(f"@{name}" for name in factors) + r" \cdots" * bool(scene.rows.folded)
    figure = overview(scene, counts, Outline(t, None, "centre", aside=True), lit=0)
    yield step("chain", figure, Tex(chain, **factors), symbols=CHAIN)

    for number, w in enumerate(scene.tallied, 1):
        gram, counts = Gram(scene.words, scene.gram.history, w), counts.copy()
        before = gram.symbol(COUNT, counts[t, w])
        counts[t, w] += 1
        figure = overview(scene, counts, Outline(t, w, "context", "tally"), lit=number)
        equation = Equation(before.now(counts[t, w]), before + 1, update=True)
        yield step(f"count-{number}", figure, equation, say="tally", number=number, w=gram.w, c=counts[t, w])

    figure = overview(scene, scene.counts.astype(float), Outline(t, None, "centre"))
    summed = total(Each(COUNT, scene.row), "w", shown=scene.columns.shown)
    equation = Equation(scene.gram.symbol(TOTAL, len(scene.found)), summed)
    yield step("counts", figure, equation, left=len(scene.found) - len(scene.tallied))


def dividing(scene: Scene) -> Iterator[Step]:
    step, score, (p, c, c_h) = Stage("divide", scene.gram), scene.scores[COUNTING], symbols(scene, COUNTING)
    figure = overview(scene, scene.tables[COUNTING], Outline(scene.focus, scene.gram.word))
    share = Equation(p, c / c_h) if scene.found else p
    yield step("divide", figure, share, symbols=SHARE, total=len(scene.found))

    P, factors = Symbol("P", score.product, "result" if score.product else "negative"), Each("p_t", score.p)
    whole = Equation(P, product(factors, shown=scene.rows.shown))
    if 0 < score.product < NOISE:
        log_P = Symbol(r"\log P", np.log(score.product), "result")
        whole = Equation(log_P, total(log(factors), shown=scene.rows.shown))
    zeros, figure, why = np.count_nonzero(score.p == 0), scored(scene, COUNTING), derivations.chain(scene)
    yield step("product", figure, whole, symbols=CHAIN, why=why, zeros=zeros, P=chance(score.product))


def adding(scene: Scene) -> Iterator[Step]:
    step, (p, c, c_h) = Stage("add-k", scene, P=chance(scene.scores[ADD_K].product)), symbols(scene, ADD_K)
    k, padded, cell = Symbol("k", scene.k, "result"), scene.counts + scene.k, (scene.focus, scene.gram.word)
    figure = overview(scene, padded, Outline(*cell), scored=1, cure="add")
    yield step("add-k", figure, Equation(c.now(padded[cell]), c + k, update=True))

    equation = Equation(p, (c + k) / (c_h + k * Symbol("n", scene.n)), digits=3)
    yield step("smoothed", scored(scene, ADD_K, "add"), equation, why=derivations.sums_to_one(scene, c_h, k))


def backing_off(scene: Scene) -> Iterator[Step]:
    step = Stage("back-off", scene, scene.gram, D=DISCOUNT, P=chance(scene.scores[BACK_OFF].product))
    backed, (p, c, c_h) = scene.backed[scene.focus], symbols(scene, BACK_OFF)
    beta, D = Symbol(r"\beta", backed.reserve, "result"), Symbol("D", DISCOUNT, "result")
    trimmed = np.array([row.trimmed for row in scene.backed])
    figure = overview(scene, trimmed, Outline(scene.focus, None, "centre", aside=True), scored=2, cure="take")
    if scene.found and backed.reserve:
        kinds = Symbol(word_for("words-seen"), np.count_nonzero(scene.row))
        yield step("reserve", figure, Equation(beta, D * kinds / c_h), seen=Case("some"))
    else:
        seen = Case("all" if scene.found else "none")
        yield step("reserve", figure, beta, symbols=Message("reserve-means"), seen=seen)

    own = Symbol(r"P(\context{w} \mid h')", backed.shorter[scene.gram.word])
    unseen = Symbol(Tex(r"\sum_{@unseen} P(x \mid h')", unseen=Message("x-unseen")), backed.unseen_total)
    form = beta * (own / unseen) if not c.value else (c - D) / c_h if backed.reserve else c / c_h
    figure, shorter = scored(scene, BACK_OFF, "share"), spaced(scene.gram.h.items[1:])
    yield step("backed-off", figure, Equation(p, form, digits=3), shorter=shorter)
