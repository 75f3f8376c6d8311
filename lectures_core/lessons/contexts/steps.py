"""From a concordance to two count vectors and their cosine, and what that cosine does not mean."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lectures_core.formulas.cosine import cosine
from lectures_core.lessonkit import Case, Equation, Message, Stage, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Axis, Bars, Label, Table
from lectures_core.lessonkit.functions import dot, word_for
from lectures_core.lessons.contexts import figures
from lectures_core.lessons.contexts.concordance import concordance, overview
from lectures_core.lessons.contexts.scene import (
    KINDS,
    Scene,
    dense_vectors,
    neighbour_counts,
    say,
    translatable,
)
from lectures_core.lessons.shared.counting import SIDES, angle, cosine_equation
from lectures_core.lessons.shared.counting.derivations import stretched

OPPOSITES = """such a hot day again
in very hot water now
the soup is hot enough
on a cold day like
some very cold water please
the wind is cold outside"""
HOT_AND_COLD = Scene(
    translatable(OPPOSITES, "opposite-words"), say("opposite-words.hot"), say("opposite-words.cold")
)
MOST_SUMS, MOST_PRODUCTS = 3, 5


def _stage(name: str, scene: Scene) -> Stage:
    return Stage(name, scene, scene.cosine, kind=Case(scene.kind))


def _cosine(scene: Scene) -> Equation:
    return cosine_equation(scene.cosine, ("x_a", "x_b"), (scene.a, scene.b))


def _place(scene: Scene, word: str, k: int) -> Tex:
    by_document = scene.kind == "document"
    context = Message("line-number", number=k + 1) if by_document else scene.text.vocabulary.words[k]
    return Tex(r"x_{@word,\,@context}", word=word, context=context)


def hypothesis(scene: Scene) -> Iterator[Step]:
    tallies = Symbol(word_for("different"), scene.seen), Symbol(word_for("shared"), scene.shared, "result")
    yield _stage("guess", scene)("guess", overview(scene, masked=True), *tallies)
    yield _stage("guess", scene)("revealed", overview(scene), *tallies)


def counting(scene: Scene) -> Iterator[Step]:
    """A step for each line shown. A word's last one also takes in the occurrences that have no room."""
    rows, counts = figures.places(scene), [each.after([]) for each in scene.found]
    for side, (found, lines) in enumerate(zip(scene.found, scene.lines, strict=True)):
        word, role, letter = (scene.a, scene.b)[side], SIDES[side], "ab"[side]
        for turn, at in enumerate(lines, 1):
            unseen = len(found.found) - len(lines) if turn == len(lines) else 0
            before, after = counts[side], found.counts if unseen else found.after(lines[:turn])
            counts[side], gains = after, after - before
            adding = sorted(
                np.flatnonzero(gains).tolist(), key=lambda k: (k not in rows.shown, k not in found.found[at])
            )
            worked, others = adding[:MOST_SUMS], len(adding[MOST_SUMS:])
            sums = [
                Equation(Symbol(_place(scene, word, k), after[k], role), Symbol("", before[k]) + gains[k])
                for k in worked
            ]
            remark = [Message("other-places", count=others)] if others or not adding else []
            table = figures.vectors(scene, rows, cosine(*counts), framed=(side, worked))
            picture = concordance(scene, table, current=found.occurrences[at])
            moment = "rest" if unseen else "empty" if not adding else "next" if turn > 1 else letter
            step = Stage("count", moment=Case(moment), word=Message(f"as-{role}", word=word), unseen=unseen)
            yield step(f"count-{letter}-{turn}", picture, *sums, *remark, say="count")


def dot_product(scene: Scene) -> Iterator[Step]:
    pair, rows = scene.cosine, figures.places(scene)
    shown = [k for k in rows.shown if pair.products[k]][:MOST_PRODUCTS] or rows.shown[:3]
    products = dot(Symbol("x_a", pair.a, "centre"), Symbol("x_b", pair.b, "context"), shown=shown)
    picture = concordance(scene, figures.vectors(scene, rows, pair))
    result = Symbol(r"\centre{x_a}\T\context{x_b}", pair.dot, "result")
    yield _stage("cosine", scene)("dot", picture, Equation(result, products))


def cosines(scene: Scene) -> Iterator[Step]:
    """The chosen kind of context first, then each of the others. A click on a kind's name chooses it."""
    scenes = [scene, *(replace(scene, kind=kind) for kind in KINDS if kind != scene.kind)]
    kinds = [Label(Message(f"input-context.is-{each.kind}"), pick=("context", each.kind)) for each in scenes]
    values = [each.cosine.value for each in scenes]
    for turn, each in enumerate(scenes):
        bars = Bars(values, shown=np.arange(len(scenes)) <= turn, scale=1, length="short")
        so_far = Table(Axis(kinds, roles={turn: "result"}), bars, title=Message("by-kind"))
        table = figures.vectors(each, figures.places(each), each.cosine, profiles=False)
        picture = concordance(each, table, angle(each.cosine, so_far))
        id, stage = (f"cosine-{each.kind}", "others") if turn else ("cosine", "cosine")
        lacking = each.b if each.cosine.norm_a else each.a
        why = None if turn else stretched(each.cosine, ("x_a", "x_b"), ("x_{a,k}", "x_{b,k}"))
        yield _stage(stage, each)(id, picture, _cosine(each), say=stage, why=why, lacking=lacking)


def beliefs(scene: Scene) -> Iterator[Step]:
    scene = replace(scene, kind="both")
    met = scene.found[0].counts[scene.ids[1]]
    picture = concordance(scene, figures.together(scene))
    meetings = Symbol(_place(scene, scene.a, scene.ids[1]), met)
    yield _stage("together", scene)("together", picture, meetings, _cosine(scene), met=met)
    yield _stage("opposites", HOT_AND_COLD)("opposites", overview(HOT_AND_COLD), _cosine(HOT_AND_COLD))


def terms(scene: Scene) -> Iterator[Step]:
    counts, dense = (table(scene.text, scene.m)[scene.ids[0]] for table in (neighbour_counts, dense_vectors))
    step = Stage("terms", n=len(counts), filled=np.count_nonzero(counts))
    yield step("distributional", figures.terms(scene, faded=True))
    vector = Symbol(Tex("v_{@a}", a=scene.a), dense, "result")
    yield step("distributed", figures.terms(scene, faded=False), Symbol("d", len(dense)), vector)
