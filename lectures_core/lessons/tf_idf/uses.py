"""What the weights are for, what they cannot see, the notes' remedy, and scikit-learn's version."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.tf_idf import shuffled, smoothed
from lectures_core.lessonkit import Case, Equation, Message, Number, Stage, Step, Symbol, Tex, leaders, listed
from lectures_core.lessonkit.functions import log, slash, word_for
from lectures_core.lessons.shared.counting import cosine_equation
from lectures_core.lessons.tf_idf.figures import beside, cards, comparison, ranking, rankings
from lectures_core.lessons.tf_idf.scene import Scene, title
from lectures_core.lessons.tf_idf.skyline import skyline
from lectures_core.lessons.tf_idf.steps import Symbols


def keywords(scene: Scene) -> Iterator[Step]:
    words, weights = scene.result.words, scene.result.weights[scene.chosen]
    frequent, heaviest = leaders(scene.result.counts[scene.chosen]), leaders(weights)
    found = scene.result.keywords(scene.chosen)
    outcome = "same" if frequent == heaviest else "other" if set(frequent) & set(heaviest) else "overtaken"
    top = [Equation(Symbol(Tex("@word", word=words[w]), weights[w], "result"), digits=3) for w in found[:3]]
    yield Stage("keywords", outcome=Case(outcome if found else "none"))(
        "keywords",
        beside(cards(scene, heaviest if found else (), "result"), *rankings(scene)),
        *top,
        *([] if found else [Message("all-zero")]),
        frequent=listed([words[w] for w in frequent], 2),
        frequent_count=len(frequent),
        heaviest=listed([words[w] for w in heaviest], 2),
        heaviest_count=len(heaviest),
    )


def comparing(scene: Scene) -> Iterator[Step]:
    """The same two documents compared by their counts, then by their weights."""
    both, counts, weights = (scene.chosen, scene.other), scene.result.counts, scene.result.weights
    before, after, (a, b) = cosine(*counts[both, :]), cosine(*weights[both, :]), map(title, both)
    step = Stage("compare", a=a, b=b, before=before.value, after=after.value, defined=after.defined)
    for name, vectors, pair in (("counts", counts, before), ("weights", weights, after)):
        lit = cards(scene, np.flatnonzero(pair.products).tolist(), "result", within=both)
        picture = beside(lit, *comparison(scene, f"vectors-of-{name}", vectors))
        yield step(f"compare-{name}", picture, cosine_equation(pair, "ab", (a, b)))


def shuffling(scene: Scene) -> Iterator[Step]:
    mixed = replace(scene, documents=shuffled(scene.documents, np.random.default_rng(1)))
    moved = cosine(scene.result.weights[scene.chosen], mixed.result.weights[scene.chosen]).distance
    skylines = (
        skyline(scene, scene.result, Message("as-written")),
        skyline(scene, mixed.result, Message("mixed")),
    )
    yield Stage("shuffle")(
        "shuffle", beside(cards(mixed), *skylines), Symbol(word_for("moved"), moved, "result")
    )


def opening(scene: Scene) -> Iterator[Step]:
    word, (first, *later) = scene.opener, scene.documents[scene.chosen]
    before, after = scene.result.weights[scene.chosen], scene.opened.weights[scene.chosen]
    entry = scene.opened.entry(scene.chosen, word)
    early = Symbol(word_for("in-opening"), first.count(entry.word))
    late = Symbol(word_for("in-rest"), sum(sentence.count(entry.word) for sentence in later))
    s, count = Symbols(entry), Symbol(r"\lambda", scene.opening, "gradient") * early + late
    picture = beside(
        cards(scene, role="gradient"),
        skyline(scene, scene.result, Message("as-written"), word),
        skyline(scene, scene.opened, Message("opening-weighted", scene), word),
    )
    step = Stage("opening", scene, entry, later=len(later), before=before[word], after=after[word])
    takes_over = leaders(after) == [word] != leaders(before)
    yield step("opening", picture, Equation(s.weight, count / s.length * s.rarity), top=takes_over)


def scikit_learn(scene: Scene) -> Iterator[Step]:
    result = smoothed(scene.result)
    ours, theirs = scene.result.entry(scene.chosen, 0), result.entry(scene.chosen, 0)
    count, N, df = Symbol(word_for("raw-count"), ours.count), Symbol("N", ours.N), Symbols(ours).df
    scaled = slash(count * (log((1 + N) / (1 + df)) + 1), Symbol(word_for("vector-length"), theirs.length))
    weight = Symbol("", theirs.weight, "negative", here=Tex("@word", word=ours.word))
    picture = beside(
        cards(scene, [0], "negative"),
        ranking(scene, "notes-formula", scene.result.weights, "result", digits=4),
        ranking(scene, "their-formula", result.weights, "muted", digits=4),
    )
    step = Stage("scikit-learn", word=ours.word, ours=Number(ours.weight, 4), theirs=Number(theirs.weight, 4))
    yield step("scikit-learn", picture, Equation(weight, scaled, digits=4))
