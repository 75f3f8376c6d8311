"""What the weights are for, what they cannot see, the notes' remedy, and scikit-learn's version."""

from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.tf_idf import shuffled, smoothed, tf_idf
from lectures_core.lessonkit import Equation, Message, Number, Step, Symbol, Tex, leaders, listed
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import log, slash, word_for
from lectures_core.lessons.shared.counting import cosine_equation
from lectures_core.lessons.tf_idf import figures
from lectures_core.lessons.tf_idf.cards import Cards
from lectures_core.lessons.tf_idf.scene import Scene, title
from lectures_core.lessons.tf_idf.skyline import Skyline
from lectures_core.lessons.tf_idf.steps import Symbols


def keywords(scene: Scene, cards: Cards) -> Iterator[Step]:
    words, weights = scene.result.words, scene.result.weights[scene.chosen]
    frequent, heaviest = leaders(scene.result.counts[scene.chosen]), leaders(weights)
    found = scene.result.keywords(scene.chosen)
    outcome = "none" if not found else "same" if frequent == heaviest else "other"
    if found and not set(frequent) & set(heaviest):
        outcome = "overtaken"
    caption = [
        Message("keywords"),
        Message("most-frequent", count=len(frequent), words=listed([words[k] for k in frequent], 2)),
        Message(f"heaviest.{outcome}", count=len(heaviest), words=listed([words[k] for k in heaviest], 2)),
    ]
    top = [Equation(Symbol(Tex("@word", word=words[k]), weights[k], "result"), digits=3) for k in found[:3]]
    picture = Row(cards.view(heaviest if found else (), "result"), *figures.rankings(scene))
    yield Step(
        "keywords",
        "keywords",
        picture,
        caption,
        *(top or [Message("all-zero")]),
        symbols=Message("keyword-means"),
    )


def comparing(scene: Scene, cards: Cards) -> Iterator[Step]:
    """The same two documents compared by their counts, then by their weights."""
    both, tables = (
        (scene.chosen, scene.other),
        {"counts": scene.result.counts, "weights": scene.result.weights},
    )
    pairs = {name: cosine(*table[both, :]) for name, table in tables.items()}
    a, b = map(title, both)
    values = {"a": a, "b": b, "before": pairs["counts"].value, "after": pairs["weights"].value}
    for name, pair in pairs.items():
        lit = cards.view(np.flatnonzero(pair.products).tolist(), "result", within=both, comparing=True)
        yield Step(
            f"compare-{name}",
            "compare",
            Row(lit, *figures.comparison(scene, f"vectors-of-{name}", tables[name], pair), gap="wide"),
            Message(f"compare-{name}" if pair.defined else "no-weight-left", **values),
            cosine_equation(pair, "ab", (a, b)),
        )


def shuffling(scene: Scene, _cards: Cards) -> Iterator[Step]:
    documents = shuffled(scene.documents, np.random.default_rng(1))
    result = tf_idf(documents)
    moved = cosine(scene.result.weights[scene.chosen], result.weights[scene.chosen]).distance
    picture = Row(
        Cards(scene, documents).view(),
        Skyline(scene, scene.result).view(Message("as-written")),
        Skyline(scene, result).view(Message("shuffled")),
    )
    distance = Symbol(word_for("distance"), moved, "result")
    yield Step("shuffle", "shuffle", picture, Message("shuffle"), distance, symbols=Message("shuffle-means"))


def opening(scene: Scene, cards: Cards) -> Iterator[Step]:
    word, document = scene.opener, scene.documents[scene.chosen]
    before, after = scene.result.weights[scene.chosen], scene.opened.weights[scene.chosen]
    s, name = Symbols(scene, word, scene.opened), scene.result.words[word]
    early = Symbol(word_for("in-opening"), document[0].count(name))
    late = Symbol(word_for("in-rest"), sum(sentence.count(name) for sentence in document[1:]))
    count = Symbol(r"\lambda", scene.opening, "gradient") * early + late
    takes_over = leaders(after) == [word] != leaders(before)
    outcome = Message(
        "opened" if document[1:] else "one-sentence",
        word=name,
        before=before[word],
        after=after[word],
        top=takes_over,
    )
    picture = Row(
        cards.view(role="gradient", within=scene.columns.shown, opening=True),
        Skyline(scene, scene.result).view(Message("as-written"), word),
        Skyline(scene, scene.opened).view(Message("opening-weighted", factor=scene.opening), word),
    )
    caption = Message("opening", factor=scene.opening), outcome
    yield Step("opening", "opening", picture, caption, Equation(s.weight, count / s.length * s.rarity))


def scikit_learn(scene: Scene, cards: Cards) -> Iterator[Step]:
    result, word = smoothed(scene.result), scene.own[0]
    ours, theirs = scene.result.weights[scene.chosen], result.weights[scene.chosen]
    s, name = Symbols(scene, word, result), result.words[word]
    count, df = Symbol(word_for("raw-count"), s.count.value), Symbol(r"\mathrm{df}", s.df.value)
    unscaled = count * (log((1 + s.N) / (1 + df)) + 1)
    weight = Symbol("", theirs[word], "negative", here=Tex("@word", word=name))
    picture = Row(
        cards.view([word], "negative"),
        figures.ranking(scene, "notes-formula", ours, "result", digits=4),
        figures.ranking(scene, "their-formula", theirs, "muted", digits=4),
    )
    yield Step(
        "scikit-learn",
        "scikit-learn",
        picture,
        Message("scikit-learn", word=name, ours=Number(ours[word], 4), theirs=Number(theirs[word], 4)),
        Equation(weight, slash(unscaled, Symbol(word_for("vector-length"), s.length.value)), digits=4),
    )
