"""Ranking pairs: Spearman's ρ rank by rank, and then two reasons to doubt it."""

from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.luck import every_order
from lectures_core.formulas.spearman import BELL_95, Spearman, chance_band, spearman
from lectures_core.lessonkit import Each, Equation, Message, Stage, Step, Symbol, Tex, percent
from lectures_core.lessonkit.functions import sqrt, total, word_for
from lectures_core.lessons.evaluation import derivations, doubt_figures, figures, rank_figures
from lectures_core.lessons.evaluation.derivations import Symbols
from lectures_core.lessons.evaluation.scene import (
    LARGER,
    PAIRS,
    SIMULATED_PAIRS,
    WORDS,
    Ranking,
    Scene,
    named,
    simulated,
)
from lectures_core.lessons.evaluation.steps import cosine_of, remarked


def _by_rating(ranking: Ranking) -> Ranking:
    """In the order of the tables, so that a formula's terms can be read off them."""
    result, order = ranking.result, np.argsort(ranking.result.r, kind="stable").tolist()
    places = [ranking.places[k] for k in order if ranking.places]
    return Ranking(
        [ranking.labels[k] for k in order], spearman(result.ratings[order], result.cosines[order]), places
    )


def _rho(result: Spearman, model: str = "") -> Equation:
    """By the short formula wherever that is exact."""
    s = Symbols(result)
    rho = Symbol(r"\rho", result.rho, "result", here=Tex(rf"\rho_{{\mathrm{{{model}}}}}") if model else None)
    return Equation(rho, s.correlation() if result.tied else 1 - s.shortcut())


def pairs(scene: Scene) -> Iterator[Step]:
    step, ranking = Stage("pairs", scene.ranking.result), scene.ranking
    picture = figures.beside(figures.plane(scene.model), rank_figures.rated(ranking, cosines=False))
    yield step(
        "ratings", picture, Symbol("n", len(PAIRS)), Symbol(word_for("the-ratings"), scene.ratings, "context")
    )
    picture = figures.beside(figures.plane(scene.model), rank_figures.rated(ranking, cosines=True))
    measuring = step("cosines", picture, cosine_of(scene.model, *PAIRS[0]))
    yield remarked(measuring, no_direction=not scene.model.matrix.any(axis=1).all())


def ranks(ranking: Ranking) -> Step:
    ranking = _by_rating(ranking)
    result = ranking.result
    lists = Symbol("r", result.r, "context"), Symbol("q", result.q, "centre")
    return Stage("pairs", result)("ranks", rank_figures.two_orders(ranking), *lists)


def correlation(ranking: Ranking) -> Iterator[Step]:
    ranking = _by_rating(ranking)
    result, s = ranking.result, Symbols(ranking.result)
    step = Stage("spearman", result)
    maths = Equation(s.middle, (s.n + 1) / 2), Equation(s.S, total(s.a_i**2, "i", most=result.n))
    yield step("centred", rank_figures.centred(ranking, products=False), *maths, why=derivations.spread(s))
    product = Equation(
        Symbol(r"a\T b", result.a @ result.b), total(Each("a_i b_i", result.a * result.b), most=result.n)
    )
    rho = Equation(s.rho, s.correlation())
    picture = rank_figures.centred(ranking, products=True)
    yield remarked(
        step("correlation", picture, product, rho, why=derivations.lengths(s)), no_order=not result.defined
    )


def shortcut(ranking: Ranking) -> Iterator[Step]:
    ranking = _by_rating(ranking)
    result, s = ranking.result, Symbols(ranking.result)
    step, worst = Stage("spearman", result), int(np.abs(result.d).argmax())
    squares = Equation(
        Symbol(r"\sum_i d_i^2", result.squares, "gradient"), total(s.d_i**2, "i", most=result.n)
    )
    yield step(
        "differences",
        rank_figures.differences(ranking),
        squares,
        worst=ranking.labels[worst],
        gap=abs(result.d[worst]),
    )
    name = word_for("short-formula") if result.tied else r"\rho"
    equation = Equation(Symbol(name, result.shortcut, "result"), 1 - s.shortcut())
    yield step("spearman", rank_figures.shortcut(ranking), equation, why=derivations.shortcut(s))


def ties(scene: Scene) -> Step:
    ranking = _by_rating(scene.with_a_tie)
    result, s = ranking.result, Symbols(ranking.result)
    short = Symbol(word_for("short-formula"), result.shortcut)
    step = Stage(
        "spearman", result, own=scene.ranking.result.tied, first=ranking.labels[0], second=ranking.labels[1]
    )
    tying = step(
        "ties",
        rank_figures.two_orders(ranking),
        Equation(s.rho, s.correlation(), digits=3),
        Equation(short, 1 - s.shortcut(), digits=3),
        why=derivations.shortcut(s),
    )
    return remarked(tying, no_order=not result.defined)


def coverage(scene: Scene) -> Iterator[Step]:
    whole, part = scene.ranking.result, scene.reduced.result
    step = Stage(
        "coverage",
        word=named(scene.unknown),
        before=whole.rho,
        after=part.rho,
        n=part.n,
        lost=whole.n - part.n,
    )
    share = Equation(
        Symbol(word_for("share-scored"), part.n / whole.n, "result"),
        Symbol(word_for("pairs-scored"), part.n) / Symbol(word_for("pairs-asked"), whole.n),
    )
    known = figures.plane(
        scene.model,
        {word: None for word in WORDS if word != scene.unknown},
        title=Message("plane-reduced", word=named(scene.unknown)),
    )
    table = rank_figures.rated(scene.ranking, cosines=True, unknown=scene.unknown)
    yield step("unknown", figures.beside(known, table), share)
    unordered = not part.defined
    yield remarked(
        step("coverage", doubt_figures.coverage(scene), share, _rho(part, "B")), no_order=unordered
    )
    yield remarked(
        step("shared", doubt_figures.shared(scene), _rho(part, "A"), _rho(part, "B")), no_order=unordered
    )


def luck(scene: Scene) -> Iterator[Step]:
    result, inputs = scene.ranking.result, scene.inputs
    rhos, band = every_order(result), chance_band(result.n)
    lucky = np.count_nonzero(rhos >= result.rho)
    width = Equation(Symbol(word_for("band"), band, "gradient"), BELL_95 / sqrt(Symbol("n", result.n) - 1))
    picture = doubt_figures.orders(rhos, result.rho, band)
    shuffling = Stage("luck", result)(
        "chance", picture, width, count=len(rhos), share=percent(lucky / len(rhos))
    )
    yield remarked(shuffling, no_order=not result.defined)

    for id, size in ("wander", inputs.size), ("more-pairs", LARGER * inputs.size):
        drawn = simulated(size, inputs.seed)
        upsets = np.count_nonzero(drawn.upset)
        share = Equation(
            Symbol(word_for("share-misleading"), upsets / drawn.tests, "negative"),
            Symbol(word_for("won-by-worse"), upsets) / Symbol(word_for("all-tests"), drawn.tests),
        )
        ends = {"low": drawn.scores[:, 0].min(), "high": drawn.scores[:, 0].max()}
        step = Stage("luck", drawn, pool=SIMULATED_PAIRS, upsets=upsets, times=LARGER, **ends)
        yield step(id, doubt_figures.wandering(drawn), share)
