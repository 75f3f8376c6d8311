"""The tasks that are marked right or wrong: synonyms, the odd one out, and sorting reviews."""

from collections.abc import Iterator, Sequence

import numpy as np

from lectures_core.formulas.cosine import cosine as measure
from lectures_core.lessonkit import Case, Each, Equation, Message, Stage, Step, Symbol, Tex
from lectures_core.lessonkit.functions import cosine, maximum, total, word_for
from lectures_core.lessons.evaluation import figures
from lectures_core.lessons.evaluation.scene import (
    GROUPS,
    SYNONYMS,
    WORDS,
    Model,
    Question,
    Scene,
    accuracy,
    named,
)


def remarked(step: Step, **remarks: bool) -> Step:
    """Adds to the caption the messages whose condition holds."""
    step.caption += [Message(name.replace("_", "-")) for name, holds in remarks.items() if holds]
    return step


def cosine_of(model: Model, first: str, second: str) -> Equation:
    x_i, x_j = Symbol("x_i", model[first], "centre"), Symbol("x_j", model[second])
    here = Tex(r"\cos(\centre{@first}, @second)", first=named(first), second=named(second))
    value = measure(model[first], model[second]).value
    return Equation(Symbol(r"\cos(x_i, x_j)", value, "result", here=here), cosine(x_i, x_j))


def _accuracy(questions: Sequence[Question], here: Tex | None = None) -> Equation:
    correct = Symbol(word_for("correct"), sum(question.right for question in questions))
    share = Symbol(word_for("share-right"), accuracy(questions), "result", here=here)
    return Equation(share, correct / Symbol(word_for("total"), len(questions)))


def synonyms(scene: Scene) -> Iterator[Step]:
    model, question = scene.model, scene.model.synonym(scene.inputs.synonym)
    first = Symbol(Tex("x_{@word}", word=named(WORDS[0])), model.matrix[0])
    yield Stage("vectors")("vectors", figures.vectors(model), first)

    word, option = question.prompt, question.options[0]
    step = Stage("synonyms", question, question.chosen, prompt=named(word), **question.answers)
    picture = figures.synonym(model, question, finished=False)
    opening = step("synonym-cosine", picture, cosine_of(model, word, option), option=named(option))
    yield remarked(opening, no_direction=not model.rows([word, option]).any(axis=1).all())

    best = Symbol(word_for("highest"), question.chosen.best, "result")
    equation = Equation(best, maximum(Symbol(r"\cos(x_i, x_j)", question.chosen.scores)))
    closing = step("synonym", figures.synonym(model, question, finished=True), equation)
    yield remarked(closing, first_of_tie=question.chosen.tied)


def odd_one_out(scene: Scene) -> Iterator[Step]:
    model, question = scene.model, scene.model.odd_one(scene.inputs.group)
    step, words, chosen = Stage("odd", question, **question.answers), question.options, question.chosen

    def mean(i: int) -> Equation:
        others = [measure(model[words[i]], model[word]).value for word in words if word != words[i]]
        summed = total(Each(r"\cos(x_i, x_j)", others), r"j \ne i")
        here = Tex("m_{@word}", word=named(words[i]))
        return Equation(Symbol("m_i", chosen.scores[i], "result", here=here), summed / len(others))

    yield step("odd-mean", figures.odd_one(model, question, finished=False), mean(0), word=named(words[0]))
    picture = figures.odd_one(model, question, finished=True)
    yield remarked(step("odd", picture, mean(chosen.index)), first_of_tie=chosen.tied)

    asked = [model.synonym(word) for word in SYNONYMS], [model.odd_one(group) for group in GROUPS]
    questions = [*asked[0], *asked[1]]
    chance = float(np.mean([1 / len(each.options) for each in questions]))
    picture = figures.marked(*asked, chance)
    yield Stage("odd")("accuracy", picture, _accuracy(questions), chance=chance, options=len(words))


def extrinsic(scene: Scene) -> Iterator[Step]:
    model, rival, step = scene.model, scene.rival, Stage("extrinsic")
    question = model.reviews[0]
    first, second = (Symbol(f"x_{k}", model[word]) for k, word in enumerate(question.prompt.split(), 1))
    review = Symbol("x", model[question.prompt], "centre", here=Tex("x_{@text}", text=named(question.prompt)))
    cosines = Symbol(word_for("both-cosines"), question.chosen.scores)
    sorting = step("reviews", figures.reviews(model), Equation(review, (first + second) / 2), cosines)
    yield remarked(sorting, praise_in_tie=any(each.chosen.tied for each in model.reviews))

    results = scene.ranking.result, rival.ranking(scene.ratings).result
    rhos, shares = [each.rho for each in results], [accuracy(each.reviews) for each in (model, rival)]
    agreement = np.sign(rhos[0] - rhos[1]) * np.sign(shares[0] - shares[1])
    comparing = step(
        "extrinsic",
        figures.rivals([model, rival], rhos),
        _accuracy(model.reviews, word_for("accuracy-of", model="A")),
        _accuracy(rival.reviews, word_for("accuracy-of", model="C")),
        outcome=Case({-1: "opposed", 0: "level", 1: "agreed"}[int(agreement)]),
        leader="A" if rhos[0] > rhos[1] else "C",
    )
    yield remarked(comparing, no_order=not all(each.defined for each in results))
