"""The score of one pair, part by part, and the softmax over the vocabulary."""

from collections.abc import Iterator, Sequence
from typing import cast

from lectures_core.arrays import Floats
from lectures_core.formulas.fasttext import FastText
from lectures_core.formulas.softmax import FullSoftmax
from lectures_core.formulas.subword_model import SubwordModel
from pages.inside_words.fasttext.sum_picture import (
    Column,
    Label,
    Plane,
    probabilities_panel,
    table_panel,
)
from pages.ui.markup import Tex, equals, factor, say, tex, total, vector
from pages.ui.steps import Panel, Step

WORD_SCORE = r"s(w_o, w_c) = \context{u_o}\T \centre{v_c}"
SCORE = WORD_SCORE + r" + \sum_{g \in \Gamma(w_c)} \context{u_o}\T \result{z_g}"
SUM = r"h = \centre{v_c} + \sum_{g \in \Gamma(w_c)} \result{z_g}"
PROBABILITY = r"p(o \mid c) = \frac{\exp s(w_o, w_c)}{\sum_i \exp s(w_i, w_c)}"


def _table(word: str, grams: Sequence[str], result: FastText, so_far: int, active: range) -> Panel:
    columns = [
        Column(say("vector"), result.centre.parts, digits=1),
        Column(say(r"times $\context{u_o}$"), result.terms),
    ]
    return table_panel(word, grams, columns, so_far=so_far, active=active)


def score_steps(word: str, context: str, grams: Sequence[str], u: Floats, result: FastText) -> Iterator[Step]:
    parts, running, terms = result.centre.parts, result.centre.running, result.terms
    plane = Plane(running, u)
    values = {"word": word, "context": context, "u": u, "count": len(grams)}

    def panels(so_far: int, active: range, *, summed: bool = False) -> list[Panel]:
        arrows = [
            plane.plot.arrow(u, role="context", strong=True),
            summed and plane.plot.arrow(running[-1], dashed=True),
            plane.chain(True, grams, running[:so_far]),
            plane.names(True, grams, running[:so_far]),
        ]
        labels: list[Label] = [(context, u, "context")]
        if summed:
            labels.insert(1, ("h", running[-1], None))
        title = say(r"The parts head to tail, and $\context{u_o} = @u$", u=vector(u, 1))
        return [_table(word, grams, result, so_far, active), plane.panel(title, arrows, labels)]

    captions = (
        r"How well does the [centre:centre “@word”] fit the [context:context “@context”]? In word2vec the "
        r"score is one dot product, of $\centre{v_c}$ with $\context{u_o}$.",
        r"fastText goes on: the n-gram [result:@gram] has a vector $\result{z_g}$ too, and its dot "
        r"product with the same $\context{u_o}$ is added to the score.",
        "The next n-gram, [result:@gram], adds its term. "
        "In the plane, its arrow starts where the last one ended.",
    )
    for number, caption in enumerate(captions[: len(parts)]):
        products = total(
            tex(r"@a \cdot @b", a=factor(a, 1), b=factor(b, 1)) for a, b in zip(u, parts[number], strict=True)
        )
        yield Step(
            "Score",
            panels(number + 1, range(number, number + 1)),
            say(caption, gram=grams[number - 1], **values),
            SCORE if number else WORD_SCORE,
            tex(
                r"\context{u_o}\T \result{z_g} = @products \wrap = @term"
                if number
                else r"\context{u_o}\T \centre{v_c} = @products \wrap = @term",
                products=products,
                term=terms[number],
            ),
        )
    yield Step(
        "Score",
        panels(len(parts), range(len(parts))),
        say(
            "Each of the @count n-grams adds one term to the word's own, and the score is their sum: **@s**.",
            s=result.score,
            **values,
        ),
        SCORE,
        tex(r"s = @terms \wrap = @s", terms=total(map(factor, terms)), s=result.score),
    )
    yield Step(
        "Score",
        panels(len(parts), range(len(parts)), summed=True),
        say(
            r"Every term has the same $\context{u_o}$, so we may add the vectors first. Their sum $h$ is "
            r"the word's vector in fastText, and one dot product gives the same score."
        ),
        SUM,
        tex(r"h = @h, \quad \wrap s = \context{u_o}\T h = @s", h=vector(result.centre.h, 1), s=result.score),
    )


def softmax_step(model: SubwordModel, word: str, context: str, result: FastText) -> Step:
    output, o = cast(FullSoftmax, result.output).softmax, model.words.index(context)
    grams = model.ngrams(word)
    return Step(
        "Score",
        [
            _table(word, grams, result, len(grams) + 1, range(len(grams) + 1)),
            probabilities_panel(model.words, context, output.scores, output.probabilities),
        ],
        say(
            "From here on it is skip-gram: every word of $V$ is scored in this way, and the softmax "
            "turns the scores into probabilities. [context:“@context”] gets [context:@p].",
            context=context,
            p=output.probabilities[o],
        ),
        PROBABILITY,
        tex(
            r"\frac{e^{@s}}{@sum} @sign \context{@p}",
            s=result.score,
            sum=Tex(" + ".join(tex("e^{@s}", s=score) for score in output.scores)),
            sign=equals(output.probabilities[o]),
            p=output.probabilities[o],
        ),
    )
