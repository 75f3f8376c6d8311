"""The words as arrows, and the questions that they answer by choosing."""

from collections.abc import Mapping, Sequence

import numpy as np

from lectures_core.formulas.cosine import cosine_matrix
from lectures_core.lessonkit import Content, Message, Role, Tex, listed
from lectures_core.lessonkit.figures import (
    Angle,
    Arrow,
    Axis,
    Bars,
    Chip,
    Column,
    Entries,
    Label,
    Line,
    Marks,
    Matrix,
    Outline,
    Plane,
    Row,
    Table,
    row_of,
)
from lectures_core.lessonkit.numbers import digits_apart
from lectures_core.lessons.evaluation.scene import (
    COMPLAINT,
    EXAMPLES,
    PRAISE,
    WORDS,
    Model,
    Question,
    accuracy,
    named,
)

PLANE = 23, 17
SMALL_PLANE = 18, 13
EXAMPLE_ROLES: dict[str, Role] = {PRAISE: "context", COMPLAINT: "negative"}


def digits_for(values: np.ndarray) -> int:
    """Two scores must look different wherever one beats the other."""
    return digits_apart(values.tolist())


def plane(
    model: Model,
    roles: Mapping[str, Role | None] | None = None,
    *shapes: Line,
    size: tuple[float, float] = PLANE,
    title: Content = None,
) -> Plane:
    """The words without a role fade, unless none has one."""
    arrows = [
        Arrow(
            model[word],
            named(word),
            drag=row_of(model.name, k),
            role=roles.get(word, "muted") if roles else None,
            faded=roles and word not in roles,
            strong=roles and roles.get(word),
            name=f"{model.name}:{k}:",
        )
        for k, word in enumerate(WORDS)
    ]
    return Plane(title or Message(f"plane-{model.name}"), shapes, arrows, size=size)


def beside(picture: Plane, *parts: Content) -> Row:
    """What stands beside the arrows keeps its width, so that they stay put from step to step."""
    return Row(picture, Column(*parts, width=28))


def arrows_of(*words: str) -> list[str]:
    return [f"vectors:{WORDS.index(word)}:" for word in words]


def vectors(model: Model) -> Row:
    table = Matrix(
        model.matrix, Tex("x_i"), rows=Axis([*map(named, WORDS)]), name=model.name, edit=model.name
    )
    return beside(plane(model), table)


def verdict(right: bool, said: Content, *, hidden: bool = False) -> Label:
    message = Message("is-right" if right else "is-wrong", said=said)
    return Label(message, role="context" if right else "negative", strong=True, hidden=hidden)


def _answer(question: Question, finished: bool) -> Label:
    said = Message("the-answer", **question.answers)
    return verdict(question.right, said, hidden=not finished)


def synonym(model: Model, question: Question, *, finished: bool) -> Row:
    word, options, scores = question.prompt, question.options, question.chosen.scores
    at = question.chosen.index if finished else 0
    roles: dict[str, Role | None] = {**dict.fromkeys(options), word: "centre", options[at]: "result"}
    bars = Bars(
        scores,
        Message("cosine-with", word=named(word)),
        shown=finished | (np.arange(len(options)) == at),
        scale=1,
        length="long",
        digits=digits_for(scores),
        marks=lambda k: Marks(sources=arrows_of(word, options[k])),
    )
    table = Table(Axis([*map(named, options)], roles={at: "result"}), bars)
    picture = plane(model, roles, Angle(model[word], model[options[at]]))
    return beside(
        picture, Label(Message("ask-synonym", word=named(word))), table, _answer(question, finished)
    )


def odd_one(model: Model, question: Question, *, finished: bool) -> Row:
    words, means = question.options, question.chosen.scores
    at, places = question.chosen.index if finished else 0, np.arange(len(words))
    cosines = Matrix(
        np.where(places[:, None] == places, np.nan, cosine_matrix(model.rows(words))),
        columns=Axis([*map(named, words)]),
        rows=Axis([*map(named, words)], roles={at: "result"}),
        name="cos",
        scale=1,
        outlines=[Outline(at, key="row")],
        sources=lambda i, j: arrows_of(words[i], words[j]),
    )
    bars = Bars(
        means,
        Message("mean-cosine"),
        shown=finished | (places == at),
        scale=1,
        signed=True,
        digits=digits_for(means),
        marks=lambda k: Marks(sources=[f"cos:{k}:"]),
    )
    tables = Row(cosines, Table(cosines.down.bare(), bars), align="end", gap="tight")
    picture = plane(model, {**dict.fromkeys(words), words[at]: "result"})
    return beside(picture, Label(Message("ask-odd")), tables, _answer(question, finished))


def marked(synonyms: Sequence[Question], groups: Sequence[Question], chance: float) -> Column:
    """A click on a question makes it the one that the earlier steps work out."""
    questions = [*synonyms, *groups]

    def options(k: int) -> Row:
        question = questions[k]
        pick = "synonym" if question in synonyms else "group", question.prompt
        chips = (Chip(named(each), strong=each == question.expected, width=4) for each in question.options)
        return Row(*chips, gap="tight", pick=pick)

    asked = [Message("synonym-of", word=named(each.prompt)) for each in synonyms]
    table = Table(
        Axis([*asked, *[Message("odd-of")] * len(groups)]),
        Entries(options, Message("options")),
        Entries(lambda k: verdict(questions[k].right, named(questions[k].given)), Message("model-says")),
    )
    shares = Bars([accuracy(questions), chance], scale=1, length="long")
    return Column(table, Table(Axis([Message("model.a"), Message("guessing")], roles={0: "result"}), shares))


def _kind(example: str) -> Message:
    return Message("praise" if example == PRAISE else "complaint")


def _sorted_reviews(model: Model) -> Entries:
    reviews = model.reviews
    return Entries(lambda k: verdict(reviews[k].right, _kind(reviews[k].given)), Message(f"by-{model.name}"))


def reviews(model: Model) -> Row:
    questions = model.reviews
    first, new = questions[0], model[questions[0].prompt]
    words = first.prompt.split()
    picture = Plane(
        Message("plane-reviews"),
        Line(model.rows(words), role="muted", dashed=True, small=True),
        [Arrow(model[w], named(w), role="muted", drag=row_of(model.name, WORDS.index(w))) for w in words],
        Angle(new, model[first.given]),
        [Arrow(model[text], named(text), role=role) for text, role in EXAMPLE_ROLES.items()],
        Arrow(new, named(first.prompt), role="centre", strong=True),
        size=PLANE,
    )
    scores = np.array([each.chosen.scores for each in questions])
    cosines = Matrix(
        scores,
        Message("cosine-with", word=listed(map(named, EXAMPLES))),
        scale=1,
        digits=max(map(digits_for, scores)),
        outlines=[Outline(0)],
        letters=7,
    )
    table = Table(
        Axis([named(each.prompt) for each in questions], roles={0: "centre"}), cosines, _sorted_reviews(model)
    )
    examples = Row(*(Chip(named(text), _kind(text), role=role) for text, role in EXAMPLE_ROLES.items()))
    return beside(picture, examples, table)


def rivals(models: Sequence[Model], rhos: Sequence[float]) -> Row:
    """Each model's arrows, over its two scores and its verdict on each review."""

    def card(model: Model, rho: float) -> Column:
        roles: dict[str, Role | None] = dict.fromkeys(WORDS)
        roles |= {"good": "context", "fine": "context", "bad": "negative", "awful": "negative"}
        scores = Bars([rho, accuracy(model.reviews)], role="result", scale=1, signed=min(rhos) < 0)
        return Column(
            plane(model, roles, size=SMALL_PLANE),
            Table(Axis([Message("intrinsic-score"), Message("extrinsic-score")]), scores),
            gap="tight",
        )

    names = Axis([named(each.prompt) for each in models[0].reviews])
    table = Table(names, *map(_sorted_reviews, models))
    return Row(*map(card, models, rhos), table)
