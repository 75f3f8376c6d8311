"""The cosine, term by term: of two one-hot vectors, and then of two dense ones."""

from dataclasses import replace

from lectures_core.arrays import Floats
from lectures_core.formulas.one_hot import one_hot
from pages.ui.markup import Html, say, tex
from pages.ui.steps import Step
from pages.words.one_hot.comparison import Comparison
from pages.words.one_hot.words import Words


def one_hot_steps(words: Words) -> list[Step]:
    n, (i, j, *_) = len(words.vocabulary), words.numbers
    pair = Comparison("Cosine", words.followed[:2], one_hot([i, j], n), places=(i, j))
    result = pair.result
    names = {"first": words.first, "second": words.second, "i": i + 1, "j": j + 1}
    opening = Step(
        pair.stage,
        pair.panels(0),
        say(
            "A vector is also an arrow, with one axis for each place. Two arrows are alike if they point the "
            "same way, and the **cosine** of their angle measures that, on a scale from −1 to 1.",
            **names,
        ),
        r"\result{\text{similarity}} = \cos(\centre{w_i}, \context{w_j})",
        tex(r"\centre{w_{@i}} = @a, \quad \wrap \context{w_{@j}} = @b", a=result.a, b=result.b, **names),
    )
    findings = {
        i: "In place @k, [centre:@first] has its 1, but it meets a 0. The product is 0.",
        j: "In place @k, [context:@second] has its 1, but it meets a 0. The product is 0.",
    }
    terms = [
        Step(
            pair.stage,
            pair.panels(k + 1, at=k),
            say(
                findings.get(k, "In place @k both vectors have a 0, so the product is 0.")
                if k
                else "To find the cosine, multiply the two vectors place by place. A product is large where "
                "both have a large number. In place 1 it is 0.",
                k=k + 1,
                **names,
            ),
            r"\text{product in place } k = \centre{w_{ik}} \, \context{w_{jk}}",
            tex(
                r"k = @k: \quad \centre{@a} \cdot \context{@b} = @ab",
                k=k + 1,
                a=result.a[k],
                b=result.b[k],
                ab=ab,
            ),
        )
        for k, ab in enumerate(result.products)
    ]
    verdict = (
        "These two synonyms score [result:@value], as if they had nothing in common."
        if words.are_synonyms
        else "The two words score [result:@value], whatever they mean."
    )
    return [
        opening,
        *terms,
        pair.dot_step(
            say(
                "Add the products up: that is what the sign $\\Sigma$ says. The total is the **dot "
                "product**. The two 1s never met, so it is [result:@dot].",
                dot=result.dot,
            )
        ),
        pair.length_step(
            say(
                "We also need the **length** $\\|w\\|$ of each arrow. By Pythagoras: square the numbers, add "
                "them and take the root. A one-hot vector always has length 1."
            )
        ),
        pair.cosine_step(
            say(
                "The cosine is the dot product divided by both lengths. The arrows stand at a right angle. "
                "@verdict",
                verdict=say(verdict, value=result.value),
            )
        ),
    ]


def _angle(pair: Comparison, template: str) -> Html:
    if not pair.result.defined:
        return say(
            "A vector of zeros has no direction, so there is no angle to measure. Give it another number."
        )
    return say(
        template,
        first=pair.words[0],
        other=pair.words[pair.other],
        degrees=round(pair.result.degrees),
        value=pair.result.value,
    )


def working_steps(pair: Comparison) -> list[Step]:
    result = pair.result
    return [
        pair.dot_step(
            say(
                "Multiply place by place, and add. The two words now share their places, so the products "
                "need not be 0. The dot product is [result:@dot].",
                dot=result.dot,
            )
        ),
        pair.length_step(
            say(
                "Each arrow is the long side of a right-angled triangle, so Pythagoras gives the lengths: "
                "[centre:@a] and [context:@b].",
                a=result.norm_a,
                b=result.norm_b,
            )
        ),
        pair.cosine_step(
            _angle(
                pair,
                "Divide by both lengths, and only the angle is left. [centre:@first] and [context:@other] "
                "are about @degrees° apart, and their cosine is [result:@value].",
            )
        ),
    ]


def dense_steps(words: Words, vectors: Floats) -> list[Step]:
    pair = Comparison("Dense", words.followed, vectors)
    steps = [
        Step(
            pair.stage,
            pair.panels(0),
            say(
                "The remedy is a **dense** vector, or **embedding**: a few places that all words share, with "
                "any numbers in them. These are made up, and you can edit them. Later lessons learn them "
                "from text."
            ),
            r"w_i \in \mathbb{R}^d, \quad d \text{ is ours to choose}",
            tex(
                r"d = 2, \quad \wrap \centre{w_i} = @a, \quad \wrap \context{w_j} = @b",
                a=vectors[0],
                b=vectors[1],
            ),
        ),
        *working_steps(pair),
    ]
    if len(vectors) > 2:
        contrast = replace(pair, other=2)
        caption = (
            "[negative:@other] is about @degrees° from [centre:@first], and scores [result:@value]. Dense "
            "vectors can make one pair of words more alike than another, which one-hot vectors never can."
        )
        steps.append(contrast.cosine_step(_angle(contrast, caption)))
    return steps
