"""A word's matrix: where its rows come from, the filters that slide down it, and what they keep."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Axis, Chip, Column, Label, Marks, Panel, Row, Sign, Wire, Wired
from lectures_core.lessonkit.figures.axis import around
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, peak
from lectures_core.lessons.charcnn.scene import Reading, written

# The rows of X, and the responses of a filter, for which a picture has room.
ROWS, RESPONSES = 12, 9


def places(texts: Sequence[str], room: int, keep: Iterable[int], lit: Iterable[int], role: Role) -> Axis:
    """Rows along the word. If some are left out, the others say where they stand."""
    labels: list[Content] = list(map(written, texts))
    if len(labels) > room:
        labels = [Message("numbered", t=t, label=label) for t, label in enumerate(labels, 1)]
    return Axis(labels, room=room, keep=keep, roles=dict.fromkeys(lit, role), rest="more")


def cells(reading: Reading, values: ArrayLike, title: Content = None, **options: Any) -> Matrix:
    """As large as the word allows, and on the colour scale of the weights unless another is given."""
    fits = len(reading.padded) <= 8 and max(map(len, reading.result.maps)) <= 6
    options.setdefault("scale", peak(reading.E, *reading.filters, 4))
    options.setdefault("size", "normal" if fits else "small")
    return Matrix(values, title, **options)


def word_matrix(reading: Reading, under: range, frame: Outline | None, title: str, **options: Any) -> Matrix:
    """X, in view round the rows `under` a filter. A `frame` fades the others."""
    X, keep = reading.result.padded, around(len(reading.padded), ROWS, under.start, under.stop)
    options |= {"name": "X", "shape": True, "outlines": [frame], "active": not frame or frame.mask(X.shape)}
    rows = places(reading.padded, ROWS, keep, under if frame else (), "centre")
    return cells(reading, X, Message(title), rows=rows, **options)


def spelling(reading: Reading, known: int, lit: Sequence[int], repeats: Sequence[int]) -> Row:
    """The first `known` letters have their rows, and those in `lit` stand out."""
    word, own = reading.word, reading.alphabet[: len(set(reading.word))]
    rows, sources = places(word, ROWS, [0, *repeats], lit, "centre"), [f"E:{c}:" for c in reading.letters]
    chips, wires = [], []
    for t, letter in enumerate(word):
        marks = Marks(role="centre" if t in lit else None, strong=t in lit, sources=[sources[t], f"X:{t}:"])
        chips.append(Chip(written(letter), Tex("c_{@t}", t=t + 1), **marks))
        if t < known and t in rows.shown:
            wires.append(Wire(sources[t], f"X:{t}:", arrow=True, role=marks["role"], faded=t not in lit))

    kept, roles = [reading.letters[t] for t in rows.shown], {reading.letters[t]: rows.roles[t] for t in lit}
    alphabet = Axis(list(map(written, own)), room=ROWS, keep=kept, roles=roles, rest="more")
    E = cells(reading, reading.E[: len(own)], Message("alphabet"), rows=alphabet, name="E", edit="letters")
    X = cells(reading, reading.result.X, Message("word-matrix"), rows=rows, name="X", shape=True)
    E.legend, X.shown, X.sources = True, np.c_[: len(word)] < known, lambda t, _: [sources[t]]
    spelt = Panel(Message("the-word", reading), Row(*chips, gap="tight", wrap=22, large=len(word) <= 9))
    return Row(spelt, Wired(Row(E, Sign(hidden=True), X, align="start"), wires), gap="wide")


def sliding(reading: Reading, i: int, t: int | None, *, computing: bool = True) -> Row:
    """Filter i stands at position t. With None it has finished, and stands where it wins."""
    under, pooled = reading.under(i, t), i + (t is None)
    frame = Outline(under, role="centre", key="filter", aside=t is None or not computing)
    responses = [
        *(_responses(reading, j, None, known=True, aside=True) for j in range(i)),
        _responses(reading, i, t, known=computing, aside=False),
        *(_responses(reading, j, 0, known=False, aside=True) for j in range(i + 1, reading.m)),
    ]
    y = cells(
        reading,
        reading.result.y,
        rows=Axis([Tex(r"\result{y} =")]),
        name="y",
        shown=np.arange(reading.m) < pooled,
        outlines=[t is None and Outline(0, i)],
        sources=lambda _, j: [f"r{j}:{reading.under(j).start}:", *(f"X:{row}:" for row in reading.under(j))],
        steps=lambda _, j: f"max-{j + 1}",
        scale=peak(*reading.result.maps),
        letters=12,
    )
    wires = (
        Wire(
            f"r{j}::0", f"y:0:{j}", Message("max"), route="down", arrow=True, role="result", faded=j >= pooled
        )
        for j in range(reading.m)
    )
    pooling = Wired(
        Column(Row(*responses, align="start", gap="tight"), Sign(hidden=True), y, gap="tight"), wires
    )
    word = word_matrix(reading, under, frame, "word-matrix")
    return Row(word, _filter(reading, i, under, computing, frame.aside), pooling, align="start")


def _filter(reading: Reading, i: int, under: range, known: bool, aside: bool) -> Wired:
    """The filter's rows, each one's product with the letter under it, and their sum."""
    t, rows, maps = under.start, range(len(under)), reading.result.maps
    K = cells(
        reading,
        reading.filters[i],
        rows=places(reading.gram(i, t), ROWS, (), rows, "centre"),
        name="K",
        edit=f"filter{i + 1}" if reading.editable else None,
        outlines=[Outline(role="centre", aside=aside)],
        shape=True,
    )
    results = partial(cells, reading, shown=known, scale=peak(*maps), letters=3)
    terms = np.c_[reading.result.terms[i][t]]
    products = Column(
        Label(Message("row-by-row"), role="muted", faded=not known),
        results(terms, name="terms", sources=lambda q, _: (f"K:{q}:", f"X:{t + q}:")),
        Label(Message("sum"), role="muted", faded=not known),
        results(maps[i][t], sources=lambda *_: ["terms::0"]),
        gap="tight",
    )
    wires = (Wire(f"K:{q}:", f"terms:{q}:0", arrow=True, role="muted", faded=not known) for q in rows)
    return Wired(Row(Panel(Message("filter", i=i + 1), K), products, align="start"), wires)


def _responses(reading: Reading, i: int, t: int | None, *, known: bool, aside: bool) -> Matrix:
    """Filter i's responses up to position t. With None, all of them and their winner."""
    count, at, won = len(reading.result.maps[i]), reading.under(i, t).start, t is None
    grams = [reading.gram(i, each) for each in range(count)]
    frame = Outline(at, role="result" if won else "centre", key="" if won else "response", aside=aside)
    return cells(
        reading,
        np.c_[reading.result.maps[i]],
        Message("responds", i=i + 1),
        rows=places(grams, RESPONSES, around(count, RESPONSES, at), [at] * won, "result"),
        name=f"r{i}",
        shown=won or known & (np.c_[:count] <= at),
        outlines=[known and frame],
        sources=lambda each, _: [f"X:{row}:" for row in reading.under(i, each)],
        steps=lambda each, _: f"filter-{i + 1}" if i else f"position-{each + 1}",
        scale=peak(*reading.result.maps),
        letters=3,
        marks=Marks(faded=aside and not known),
    )
