"""A word is scored as the sum of its parts. One update moves them all, and through them its relatives."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.fasttext import FastText
from lectures_core.formulas.softmax import FullSoftmax
from lectures_core.lessonkit import Case, Each, Equation, Message, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Arrow, Row, Table, Tag
from lectures_core.lessonkit.functions import dot, exp, total
from lectures_core.lessons.fasttext.figures import ROWS, Parts, chain, movement, plane, probabilities
from lectures_core.lessons.fasttext.scene import Scene

WORD_SCORE = Tex(r"s(w_o, w_c) = \context{u_o}\T \centre{v_c}")
SCORE = Tex(WORD_SCORE.latex + r" \wrap + \sum_{g \in \Gamma(w_c)} \context{u_o}\T \result{z_g}")
SUM = Tex(r"h = \centre{v_c} + \sum_{g \in \Gamma(w_c)} \result{z_g}")
PROBABILITY = Tex(r"p(o \mid c) = \frac{\exp s(w_o, w_c)}{\sum_i \exp s(w_i, w_c)}")
SLOPE = r"\frac{\partial J}{\partial h}"


def scoring(parts: Parts, context: Arrow, pair: FastText) -> Iterator[Step]:
    running, grams = pair.centre.running, parts.grams
    u, score = Symbol("u_o", context.points[-1], "context"), Symbol("s", pair.score)
    title = Message("head-to-tail", u=u.value)
    for i in range(min(3, len(running))):
        table = Table(
            parts.rows,
            parts.column(parts.vectors, "vector", so_far=i + 1, active=[i], framed=i),
            parts.column(pair.terms, "term", so_far=i + 1, active=[i]),
        )
        part = Symbol("z_g", parts.vectors[i], "result") if i else Symbol("v_c", parts.vectors[i], "centre")
        term = Symbol(Tex(r"\context{u_o}\T " + (r"\result{z_g}" if i else r"\centre{v_c}")), pair.terms[i])
        yield Step(
            f"term-{i + 1}",
            "score",
            Row(table, plane(title, context, chain(running[: i + 1], grams), holding=[running[:ROWS]])),
            Message(f"term-{i + 1}", word=parts.word, context=context.label, gram=grams[i - 1]),
            Equation(term, dot(u, part)),
            symbols=SCORE if i else WORD_SCORE,
        )
    vectors, terms = parts.column(parts.vectors, "vector"), parts.column(pair.terms, "term", framed=-1)
    arrows = chain(running, grams)
    yield Step(
        "score",
        "score",
        Row(Table(parts.rows, vectors, terms), plane(title, context, arrows)),
        Message("score", count=len(grams), score=pair.score),
        Equation(score, total(Each("", pair.terms), shown=parts.shown)),
        symbols=SCORE,
    )
    h = Symbol("h", pair.centre.h)
    table = Table(parts.rows, parts.column(parts.vectors, "vector", framed=-1), terms)
    figure = Row(table, plane(title, context, Arrow(h.value, Tex("h"), dashed=True, strong=True), arrows))
    yield Step("sum", "score", figure, Message("add-first"), h, Equation(score, dot(u, h)), symbols=SUM)


def predicting(scene: Scene, parts: Parts) -> Step:
    output = cast(FullSoftmax, scene.pair.output).softmax
    p, shift = output.probabilities[scene.o], Symbol("", output.shift, "muted")
    own, each = Symbol("", scene.pair.score, "context"), Each("", output.scores)
    ratio = exp(own - shift) / total(exp(each - shift)) if output.shift else exp(own) / total(exp(each))
    table = Table(parts.rows, parts.column(parts.vectors, "vector"), parts.column(scene.pair.terms, "term"))
    caption = Message("softmax", context=scene.context, p=p, tiny=p < 1e-9, shifted=bool(output.shift))
    figure = Row(table, probabilities(scene.before.words, scene.o, output), gap="wide")
    equation = Equation(Symbol(r"p(o \mid c)", p, "context"), ratio)
    return Step("softmax", "score", figure, caption, equation, symbols=PROBABILITY)


def learning(scene: Scene, parts: Parts, context: Arrow) -> Iterator[Step]:
    output, grams = cast(FullSoftmax, scene.pair.output), parts.grams
    old, new = scene.pair.centre, scene.after.vector(scene.word)
    slope, downhill = Symbol(SLOPE, output.grad_v, "gradient"), old.h - output.grad_v
    expected = total(Each(r"p(i \mid c)", output.softmax.probabilities) * Each("u_i", scene.before.U), "i")
    held: list[Floats] = [old.running, new.running, downhill]
    slopes = parts.column(np.broadcast_to(slope.value, old.parts.shape), "gradient", summed=False)
    arrows = [
        chain(old.running, grams),
        Tag(old.h, Tex("h"), strong=True),
        Arrow(downhill, Message("downhill"), start=old.h, role="gradient", dashed=True, strong=True),
    ]
    yield Step(
        "gradient",
        "update",
        Row(
            Table(parts.rows, parts.column(old.parts, "vector"), slopes),
            plane(Message("parts", word=scene.word), context, arrows, holding=held),
        ),
        Message("same-gradient", loss=scene.pair.loss),
        Equation(slope, -Symbol("u_o", context.points[-1], "context") + expected),
    )
    gram, times = Counter(grams).most_common(1)[0]
    i, eta = 1 + grams.index(gram), Symbol(r"\eta", scene.rate)
    z = Symbol("z_g", old.parts[i], "result", here=Tex("z_{@gram}", gram=gram))
    vectors = parts.column(old.parts, "vector", framed=i)
    yield Step(
        "update",
        "update",
        Row(
            Table(parts.rows, vectors, parts.column(new.parts - old.parts, "change", digits=3)),
            plane(
                Message("moved", word=scene.word),
                context,
                movement(old.running, new.running, grams),
                holding=held,
            ),
        ),
        [
            Message("update", gram=gram, times=times),
            Message(
                "loss", before=scene.pair.loss, after=scene.after.predict(scene.word, scene.context).loss
            ),
        ],
        Equation(z.now(new.parts[i]), z - (times * eta if times > 1 else eta) * slope, update=True),
    )


def inheriting(scene: Scene, relative: str, context: Arrow) -> Step:
    old, new = scene.before.vector(relative), scene.after.vector(relative)
    grams, taught = scene.before.ngrams(relative), Counter(scene.before.ngrams(scene.word))
    steps = [0, *(taught[gram] for gram in grams)]
    parts, shared = Parts.of(scene.before, relative, "v_w", steps), np.flatnonzero(steps).tolist()
    table = Table(
        parts.rows,
        parts.column(old.parts, "vector", active=shared, framed=-1),
        parts.column(new.parts - old.parts, "change", active=shared, digits=3),
    )
    outcome = "unrelated" if not shared else "still" if np.allclose(old.h, new.h, 0, 1e-9) else "moved"
    h = Symbol("h", old.h, here=Tex("h(@word)", word=relative))
    slope = Symbol(SLOPE, scene.pair.output.grad_v, "gradient")
    stride = Symbol("k", sum(steps), "result") * Symbol(r"\eta", scene.rate) * slope
    return Step(
        "relative",
        "relative",
        Row(
            table, plane(Message("moved", word=relative), context, movement(old.running, new.running, grams))
        ),
        Message("relative", outcome=Case(outcome), relative=relative, word=scene.word, k=sum(steps)),
        Equation(h.now(new.h), h - stride, update=True),
    )
