"""Count, divide and meet a zero; two cures for it; perplexity; and how few N-grams a text can hold."""

from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.n_grams import sparsity
from lectures_core.lessonkit import Case, Each, Equation, Message, Step, Symbol, Tex, phrase
from lectures_core.lessonkit.figures import Outline, Row
from lectures_core.lessonkit.functions import Written, exp, log, product, total, word_for
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.lessons.n_grams import figures
from lectures_core.lessons.n_grams.figures import chance, path, table, texts, towers
from lectures_core.lessons.n_grams.scene import (
    ADD_K,
    BACK_OFF,
    COUNTED_ONE_BY_ONE,
    COUNTING,
    DISCOUNT,
    METHODS,
    Scene,
)
from lectures_core.lessons.shared.language_models import given, spelt

COUNT, GIVEN = r"c(\centre{h}, \context{w})", r"P(\context{w} \mid \centre{h})"
CHAIN = Tex(r"P(w_1 \dots w_T) = \prod_{t=1}^{T} P(\context{w_t} \mid \centre{h_t})")
SHARE = Tex(rf"{GIVEN} = \frac{{{COUNT}}}{{c(\centre{{h}})}}")


def _count(scene: Scene, w: int, value: float) -> Symbol:
    return Symbol(
        COUNT, value, here=Tex(r"c(\centre{@h}, \context{@w})", h=scene.names["h"], w=scene.words[w])
    )


def _fraction(scene: Scene) -> tuple[Symbol, Symbol]:
    """c(h, w) and c(h), for the word in focus."""
    here = Tex(r"c(\centre{@h})", **scene.names)
    return _count(scene, scene.target, scene.row[scene.target]), Symbol(
        r"c(\centre{h})", len(scene.found), here=here
    )


def _probability(scene: Scene, method: str) -> Symbol:
    return Symbol(
        GIVEN, scene.scores[method].p[scene.focus], here=given(scene.words, scene.target, scene.history)
    )


def _row_frame(scene: Scene, *, aside: bool = False) -> Outline:
    return Outline(scene.focus, None, "centre", aside=aside)


def counting(scene: Scene) -> Iterator[Step]:
    def view(counts: np.ndarray, lit: int | None, frame: Outline, shown: np.ndarray | bool) -> Row:
        row = counts[scene.focus]
        text = texts(scene, figures.training(scene, lit))
        return Row(text, table(scene, counts, frame, shown=shown), towers(scene, row, row), align="start")

    counts, shown = np.zeros_like(scene.counts), scene.rows.shown
    factors = {f"p{t}": given(scene.words, scene.sentence[t], scene.histories[t]) for t in shown}
    chain = [
        *[r"\dots"] * (shown[0] > 0),
        *(f"@{name}" for name in factors),
        *[r"\dots"] * (shown[-1] + 1 < len(counts)),
    ]
    picture = view(counts, 0, _row_frame(scene, aside=True), False)
    yield Step(
        "chain",
        "count",
        picture,
        Message("chain", N=scene.N),
        Tex(r" \wrap \cdot ".join(chain), **factors),
        symbols=CHAIN,
    )
    for number, w in enumerate(scene.followers[:COUNTED_ONE_BY_ONE], 1):
        before, counts = _count(scene, w, counts[scene.focus, w]), counts.copy()
        counts[scene.focus, w] += 1
        yield Step(
            f"count-{number}",
            "count",
            view(
                counts,
                number,
                Outline(scene.focus, w, "context", "tally"),
                _row_frame(scene).mask(counts.shape),
            ),
            Message("tally", number=number, h=scene.names["h"], w=scene.words[w], c=counts[scene.focus, w]),
            Equation(before.now(counts[scene.focus, w]), before + 1, update=True),
        )
    yield Step(
        "counts",
        "count",
        view(scene.counts, None, _row_frame(scene), True),
        Message("counted", left=max(0, len(scene.found) - COUNTED_ONE_BY_ONE), **scene.names),
        Equation(_fraction(scene)[1], total(Each(COUNT, scene.row), "w", shown=scene.columns.shown)),
    )


def dividing(scene: Scene) -> Iterator[Step]:
    shares, score, text = scene.tables[COUNTING], scene.scores[COUNTING], figures.training(scene)
    (c, c_h), p = _fraction(scene), _probability(scene, COUNTING)
    blocks = towers(scene, scene.row, shares[scene.focus])
    yield Step(
        "divide",
        "divide",
        Row(
            texts(scene, text),
            table(scene, shares, Outline(scene.focus, scene.target), shares=True),
            blocks,
            align="start",
        ),
        Message("divide", total=len(scene.found), **scene.names),
        Equation(p, c / c_h) if scene.found else p,
        symbols=SHARE,
    )
    factors = Each("p_t", score.p)
    whole = Equation(
        Symbol("P", score.product, "result" if score.product else "negative"),
        product(factors, shown=scene.rows.shown),
    )
    if 0 < score.product < NOISE:
        whole = Equation(
            Symbol(r"\log P", np.log(score.product), "result"), total(log(factors), shown=scene.rows.shown)
        )
    yield Step(
        "product",
        "divide",
        Row(texts(scene, text, 1), path(scene, COUNTING, all_used=True), blocks, align="start"),
        Message("product", zeros=np.count_nonzero(score.p == 0), P=chance(score.product), **scene.names),
        whole,
        symbols=CHAIN,
    )


def adding(scene: Scene) -> Iterator[Step]:
    (c, c_h), k, n = _fraction(scene), Symbol("k", scene.k, "result"), Symbol("n", scene.n)
    text, padded = figures.training(scene), scene.counts + scene.k
    frame = Outline(scene.focus, scene.target)
    yield Step(
        "add-k",
        "add-k",
        Row(
            texts(scene, text, 1),
            table(scene, padded, frame),
            towers(scene, scene.row, padded[scene.focus], "add"),
            align="start",
        ),
        Message("add-k", n=scene.n, k=scene.k),
        Equation(c.now(padded[scene.focus, scene.target]), c + k, update=True),
    )
    blocks = towers(scene, scene.row, scene.tables[ADD_K][scene.focus], "add")
    yield Step(
        "smoothed",
        "add-k",
        Row(texts(scene, text, 2), path(scene, ADD_K), blocks, align="start"),
        Message("smoothed", P=chance(scene.scores[ADD_K].product)),
        Equation(_probability(scene, ADD_K), (c + k) / (c_h + k * n), digits=3),
    )


def backing_off(scene: Scene) -> Iterator[Step]:
    backed, text, (c, c_h) = scene.backed[scene.focus], figures.training(scene), _fraction(scene)
    beta, D = Symbol(r"\beta", backed.reserve, "result"), Symbol("D", DISCOUNT, "result")
    seen = "none" if not scene.found else "some" if backed.reserve else "all"
    kinds = Symbol(word_for("words-seen"), np.count_nonzero(scene.row))
    trimmed = table(scene, [each.trimmed for each in scene.backed], _row_frame(scene, aside=True))
    yield Step(
        "reserve",
        "back-off",
        Row(texts(scene, text, 2), trimmed, towers(scene, scene.row, backed.trimmed, "take"), align="start"),
        Message("reserve", seen=Case(seen), D=DISCOUNT, **scene.names),
        Equation(beta, D * kinds / c_h) if seen == "some" else beta,
        symbols=None if seen == "some" else Message("reserve-means"),
    )
    own = Symbol(r"P(\context{w} \mid h')", backed.shorter[scene.target])
    unseen = Symbol(Tex(r"\sum_{@unseen} P(x \mid h')", unseen=Message("x-unseen")), backed.unseen_total)
    form = beta * (own / unseen) if not c.value else (c - D) / c_h if backed.reserve else c / c_h
    shorter = phrase(spelt(scene.words, scene.history[1:]))
    yield Step(
        "backed-off",
        "back-off",
        Row(
            texts(scene, text, 3),
            path(scene, BACK_OFF),
            towers(scene, scene.row, backed.p, "share"),
            align="start",
        ),
        Message("backed-off", N=scene.N, shorter=shorter, P=chance(scene.scores[BACK_OFF].product)),
        Equation(_probability(scene, BACK_OFF), form, digits=3),
    )


def measuring(scene: Scene) -> Iterator[Step]:
    score, t, T = scene.scores[ADD_K], scene.focus, len(scene.sentence)
    p, J = Symbol("p", score.p[t]), Symbol("J", score.cross_entropy)
    surprises = total(Each(r"(-\log p_t)", score.surprise, "context"), "t", shown=scene.rows.shown)
    levels = {
        "choices": Equation(Symbol(word_for("word-perplexity"), score.inverse[t], "result"), 1 / p),
        "surprise": Equation(Symbol(word_for("surprise-name"), score.surprise[t], "context"), -log(p)),
        "cross-entropy": Equation(J, Written(r"-\frac{1}{T} \sum_{t=1}^{T} \log p_t", surprises / T)),
        "perplexity": Equation(Symbol(word_for("perplexity-name"), score.perplexity, "result"), exp(J)),
    }
    for level, (name, equation) in enumerate(levels.items()):
        picture = Row(*(figures.surprise(scene, method, level) for method in METHODS), align="start")
        whose = Message("for-add-k") if level >= 2 else Message("for-add-k-word", **scene.names)
        yield Step(name, "perplexity", picture, Message(name, n=scene.n), whose, equation)


def lengthening(scene: Scene) -> Iterator[Step]:
    orders = [sparsity(scene.text.ids, N, scene.n) for N in range(1, 5)]
    filled, empty = (
        [figures.possibilities(scene, each, shown=shown) for each in orders] for shown in (True, False)
    )
    for found in orders[1:]:
        seen, possible = (
            Symbol(word_for("grams-seen"), found.seen),
            Symbol("n", scene.n) ** Symbol("N", found.N),
        )
        yield Step(
            f"sparsity-{found.N}",
            "sparsity",
            Row(*filled[: found.N], *empty[found.N :], align="start"),
            Message(
                f"sparsity-{found.N}",
                seen=found.seen,
                possible=found.possible,
                n=scene.n,
                unseen=found.possible - found.seen,
            ),
            Equation(Symbol(word_for("share-seen"), found.share, "context"), seen / possible, digits=3),
        )
