"""From a concordance to two count vectors and their cosine, and what that cosine does not mean."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from lectures_core.formulas.contexts import Kind
from lectures_core.formulas.cosine import cosine
from lectures_core.lessonkit import Case, Equation, Message, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import dot, word_for
from lectures_core.lessons.contexts import figures
from lectures_core.lessons.contexts.concordance import Concordance
from lectures_core.lessons.contexts.figures import Vectors
from lectures_core.lessons.contexts.scene import Scene, dense_vectors, neighbour_counts
from lectures_core.lessons.shared.counting import SIDES, cosine_equation
from lectures_core.text.passage import read_passage

OPPOSITES = """such a hot day again
in very hot water now
the soup is hot enough
on a cold day like
some very cold water please
the wind is cold outside"""
DOT = Tex(r"\centre{x_a}\T\context{x_b} = \sum_k \centre{x_{a,k}} \, \context{x_{b,k}}")
MOST_SUMS, MOST_PRODUCTS = 3, 5


def _cosine(scene: Scene) -> Equation:
    return cosine_equation(scene.cosine, ("x_a", "x_b"), scene.pair)


def _meaning(scene: Scene) -> Message:
    return Message(f"meaning.{scene.kind}", m=scene.m)


def hypothesis(scene: Scene) -> Iterator[Step]:
    seen = Symbol(word_for("different"), len(scene.seen))
    shared = Symbol(word_for("shared"), len(scene.shared), "result")
    hidden, shown = figures.overview(scene, masked=True), figures.overview(scene)
    yield Step("guess", "guess", hidden, Message("guess"), seen, shared, symbols=Message("hypothesis"))
    caption = Message("revealed", **scene.names), _meaning(scene)
    yield Step(
        "revealed", "guess", shown, caption, seen, shared, symbols=Message(f"contexts-of.{scene.kind}")
    )


def counting(scene: Scene) -> Iterator[Step]:
    """A step for each line shown. A word's last one also takes in the occurrences that have no room."""
    concordance, vectors = Concordance(scene), Vectors(scene)
    counts = [each.after([]) for each in scene.found]
    for side, (found, lines) in enumerate(zip(scene.found, scene.lines, strict=True)):
        word, role = scene.pair[side], SIDES[side]
        for turn, at in enumerate(lines, 1):
            unseen = len(found.found) - len(lines) if turn == len(lines) else 0
            before, counts[side] = counts[side], found.counts if unseen else found.after(lines[:turn])
            gains = counts[side] - before
            adding = list(dict.fromkeys([*found.found[at], *(k for k in vectors.order if gains[k])]))
            sums = [
                Equation(
                    Symbol(_place(scene, word, k), counts[side][k], role),
                    Symbol("", before[k]) + Symbol("", gains[k]),
                )
                for k in adding[:MOST_SUMS]
            ]
            others = [Message("other-places", count=len(adding) - len(sums))] * (len(adding) > len(sums))
            table = vectors.table(cosine(*counts), profiles=True, side=side, adding=adding[:MOST_SUMS])
            moment = "rest" if unseen else "empty" if not adding else "next" if turn > 1 else "ab"[side]
            yield Step(
                f"count-{'ab'[side]}-{turn}",
                "count",
                Row(concordance.view(shared=False, current=found.occurrences[at]), table),
                Message("count", moment=Case(moment), word=Message(f"as-{role}", word=word), unseen=unseen),
                *(sums + others or [Message("no-place")]),
                symbols=Message("count-means"),
            )


def _place(scene: Scene, word: str, k: int) -> Tex:
    by_document = scene.kind == "document"
    context = Message("line-number", number=k + 1) if by_document else scene.text.vocabulary.words[k]
    return Tex(r"x_{@word,\,@context}", word=word, context=context)


def dot_product(scene: Scene) -> Step:
    pair, vectors = scene.cosine, Vectors(scene)
    shown = [k for k in vectors.order if pair.products[k]][:MOST_PRODUCTS] or vectors.order[:3]
    products = dot(Symbol("x_a", pair.a, "centre"), Symbol("x_b", pair.b, "context"), shown=shown)
    return Step(
        "dot",
        "cosine",
        Row(Concordance(scene).view(), vectors.table(pair, profiles=True)),
        Message("dot", shared=len(scene.shared)),
        Equation(Symbol(r"\centre{x_a}\T\context{x_b}", pair.dot, "result"), products),
        symbols=DOT,
    )


def _verdict(scene: Scene) -> Message:
    if not scene.cosine.defined:
        return Message("no-contexts", word=scene.pair[scene.cosine.norm_a > 0])
    if not scene.shared:
        return Message("share-none")
    return Message("share-some", shared=len(scene.shared), seen=len(scene.seen), value=scene.cosine.value)


def cosines(scene: Scene) -> Iterator[Step]:
    """The chosen kind of context first, then each of the others."""
    yield dot_product(scene)
    known: list[Kind] = []
    for kind, each in scene.kinds.items():
        known.append(kind)
        table = Vectors(each).table(each.cosine, profiles=False)
        picture = Row(Concordance(each).view(), table, figures.cosines(each, known))
        if each is scene:
            caption = [Message("divide"), _verdict(each), *[Message("zero-means")] * (not each.shared)]
            yield Step("cosine", "cosine", picture, caption, _cosine(each))
        else:
            caption, symbols = [_meaning(each), _verdict(each)], Message(f"contexts-of.{kind}")
            yield Step(
                figures.cosine_id(scene, kind), "others", picture, caption, _cosine(each), symbols=symbols
            )


def together(scene: Scene) -> Iterator[Step]:
    scene = scene.kinds["both"]
    met = scene.found[0].counts[scene.ids[1]]
    yield Step(
        "together",
        "together",
        Row(Concordance(scene).view(), figures.together(scene), gap="wide"),
        Message("together", met=met, alike=bool(scene.shared), value=scene.cosine.value, **scene.names),
        Symbol(_place(scene, scene.pair[0], scene.ids[1]), met),
        _cosine(scene),
        symbols=Message("together-means"),
    )


@cache
def hot_and_cold() -> Scene:
    return Scene(read_passage(OPPOSITES), ("hot", "cold"))


def opposites(_scene: Scene) -> Iterator[Step]:
    scene = hot_and_cold()
    caption = Message("opposites", value=scene.cosine.value, **scene.names)
    yield Step("opposites", "opposites", figures.overview(scene), caption, _cosine(scene))


def terms(scene: Scene) -> Iterator[Step]:
    counts, dense = (table(scene.text, scene.m)[scene.ids[0]] for table in (neighbour_counts, dense_vectors))
    yield Step(
        "distributional",
        "terms",
        figures.terms(scene, faded=True),
        Message("distributional"),
        Symbol("n", len(counts)),
        Symbol(word_for("not-zero"), np.count_nonzero(counts)),
        symbols=Message("sparse-means"),
    )
    yield Step(
        "distributed",
        "terms",
        figures.terms(scene, faded=False),
        Message("distributed"),
        Symbol("d", len(dense)),
        Symbol(Tex("v_{@a}", **scene.names), dense, "result"),
        symbols=Tex(r"v_w \in \mathbb{R}^{d}, \quad d < n"),
    )
