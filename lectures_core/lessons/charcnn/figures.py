"""A word's matrix: where its rows come from, the filters that slide down it, and what they keep."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Chip,
    Grid,
    Label,
    Marks,
    Matrix,
    Outline,
    Panel,
    Row,
    Sign,
    Wire,
    Wired,
    around,
    peak,
)
from lectures_core.lessonkit.figures.matrix import Size
from lectures_core.lessons.charcnn.scene import Reading, written

# The rows of X, and the responses of a filter, for which a picture has room.
ROWS, RESPONSES = 12, 9
# A word of more positions than this shows only its first few and its last.
POSITIONS, FIRST_POSITIONS = 13, 4


def positions_shown(reading: Reading) -> list[int]:
    count = len(reading.result.maps[0])
    return list(range(count)) if count <= POSITIONS else [*range(FIRST_POSITIONS), count - 1]


def places(
    labels: Sequence[str], room: int, keep: Iterable[int], lit: Iterable[int], role: Role = "centre"
) -> Axis:
    """Rows along the word. If some are left out, the others say where they stand."""
    numbered = [
        [Label(t + 1, role="muted", small=True), label]
        for t, label in enumerate(labels)
        if len(labels) > room
    ]
    shown = [Row(*each, gap="tight") for each in numbered] or labels
    return Axis(shown, room=room, keep=keep, roles=dict.fromkeys(lit, role), rest="more")


def weights(reading: Reading, values: Floats, title: Content = None, **more: Content) -> Matrix:
    size: Size = "normal" if max(len(reading.padded), len(reading.result.maps[0]) + 2) <= 8 else "small"
    return Matrix(values, title, **{"size": size, "scale": peak(reading.E, *reading.filters, 4)} | more)


def word_matrix(
    reading: Reading, under: range, frame: Outline | None, title: Content = None, **more: Content
) -> Matrix:
    labels, X = list(map(written, reading.padded)), reading.result.padded
    rows = places(labels, ROWS, around(len(X), ROWS, under.start, under.stop), under if frame else ())
    active = frame is None or Outline(under).mask(X.shape)
    return weights(
        reading, X, title, rows=rows, name="X", active=active, outlines=[frame], shape=True, **more
    )


def spelling(reading: Reading, known: int, lit: Sequence[int], repeats: Sequence[int]) -> Row:
    """The first `known` letters have their rows, and those in `lit` stand out."""
    word, letters, own = reading.word, reading.letters, len(set(reading.word))
    chips = (
        Chip(
            written(letter),
            Tex("c_{@t}", t=t + 1),
            role="centre" if t in lit else None,
            strong=t in lit,
            sources=[f"E:{letters[t]}:", f"X:{t}:"],
        )
        for t, letter in enumerate(word)
    )
    rows = places(list(map(written, word)), ROWS, [0, *repeats], lit)
    alphabet = Axis(
        list(map(written, reading.alphabet[:own])),
        room=ROWS,
        keep=[letters[t] for t in rows.shown],
        roles={letters[t]: "centre" for t in lit},
        rest="more",
    )
    E = weights(
        reading, reading.E[:own], Message("alphabet"), rows=alphabet, name="E", edit="letters", legend=True
    )
    X = weights(
        reading,
        reading.result.X,
        Message("word-matrix"),
        rows=rows,
        name="X",
        shown=np.c_[: len(word)] < known,
        sources=lambda t, _: [f"E:{letters[t]}:"],
        shape=True,
    )
    wires = (
        Wire(
            f"E:{letters[t]}:",
            f"X:{t}:",
            arrow=True,
            role="centre" if t in lit else "muted",
            faded=t not in lit,
        )
        for t in rows.shown
        if t < known
    )
    return Row(
        Panel(Message("the-word", n=len(word)), Row(*chips, gap="tight", wrap=19)),
        Wired(Row(E, Sign(hidden=True), X, align="start"), wires),
        gap="wide",
    )


class Sliding:
    """The word, one filter on it, and all the filters' responses. A worked solution is not `live`."""

    def __init__(self, reading: Reading, *, live: bool = True) -> None:
        self.reading, self.live, self.maps = reading, live, reading.result.maps
        self.size: Size = "normal" if max(map(len, self.maps)) <= 6 else "small"
        self.cells = partial(weights, reading, scale=peak(*self.maps), letters=3)
        # Most columns are those of the step before, and the same part is drawn only once.
        self.responses, self.maximum = cache(self._responses), cache(self._maximum)

    def at(self, i: int, t: int, *, known: int, pooled: int) -> Row:
        """Filter i stands at position t and has given `known` responses; `pooled` filters have their y."""
        reading, filters, working = self.reading, range(len(self.maps)), known > 0 and pooled <= i
        frame = Outline(reading.under(i, t), role="centre", key="filter", aside=not working)
        columns = [
            self.responses(j, t, known, pooled > i)
            if j == i
            else self.responses(
                j, reading.winners[j] * (j < i), len(self.maps[j]) * (j < i), j < i, aside=True
            )
            for j in filters
        ]
        grid = Grid(
            [
                [Label(Message("responds", i=j + 1), faded=j > i) for j in filters],
                columns,
                [Sign("↓", Message("max"), hidden=True) for _ in filters],
                [self.maximum(j, j < pooled) for j in filters],
            ],
            across="end",
            down="start",
        )
        wires = (
            Wire(
                f"r{j}::0",
                f"y{j}:0:0",
                Message("max"),
                route="down",
                arrow=True,
                role="result",
                faded=j >= pooled,
            )
            for j in filters
        )
        word = word_matrix(reading, reading.under(i, t), frame, Message("word-matrix"))
        return Row(word, self._filter(i, t, known > 0, working), Wired(grid, wires), align="start")

    def _filter(self, i: int, t: int, known: bool, working: bool) -> Wired:
        reading, K = self.reading, self.reading.filters[i]
        letters = [written(reading.padded[row]) for row in reading.under(i, t)]
        filter_ = weights(
            reading,
            K,
            rows=Axis(letters, roles=dict.fromkeys(range(len(K)), "centre")),
            name="K",
            edit=f"filter{i + 1}" if self.live else None,
            outlines=[Outline(role="centre", aside=not working)],
        )
        cells = partial(self.cells, shown=known)
        terms = cells(
            np.c_[reading.result.terms[i][t]], name="terms", sources=lambda q, _: (f"K:{q}:", f"X:{t + q}:")
        )
        small = partial(Label, role="muted", small=True)
        grid = Grid(
            [
                [Message("filter", i=i + 1), None, small(Message("row-by-row"), faded=not known)],
                [filter_, Sign("·", hidden=True), terms],
                [small("{} × {}".format(*K.shape)), None, small(Message("sum"), faded=not known)],
                [None, None, cells(self.maps[i][t], sources=lambda *_: ["terms::0"])],
            ]
        )
        wires = (
            Wire(f"K:{q}:", f"terms:{q}:0", arrow=True, role="muted", faded=not known) for q in range(len(K))
        )
        return Wired(grid, wires)

    def _responses(self, i: int, t: int, known: int, pooled: bool, *, aside: bool = False) -> Matrix:
        reading, count = self.reading, len(self.maps[i])
        grams = [reading.gram(i, each) for each in range(count)]
        stepped = positions_shown(reading) if i == 0 else []
        frame = Outline(
            t, role="result" if pooled else "centre", key="" if pooled else "response", aside=aside
        )
        return self.cells(
            np.c_[self.maps[i]],
            rows=places(grams, RESPONSES, around(count, RESPONSES, t), [t] * pooled, "result"),
            name=f"r{i}",
            shown=np.c_[:count] < known,
            outlines=[known > 0 and frame],
            sources=lambda each, _: [f"X:{row}:" for row in reading.under(i, each)],
            steps=self.live
            and (lambda each, _: f"position-{each + 1}" if each in stepped else i and f"filter-{i + 1}"),
            size=self.size,
            marks=Marks(faded=aside and not pooled),
        )

    def _maximum(self, i: int, pooled: bool) -> Matrix:
        return self.cells(
            self.reading.result.y[i],
            rows=Axis([Tex(r"\result{y_{@i}}", i=i + 1)]),
            name=f"y{i}",
            shown=pooled,
            outlines=[pooled and Outline(aside=True)],
            sources=lambda *_: [
                f"r{i}:{self.reading.winners[i]}:",
                *(f"X:{t}:" for t in self.reading.under(i)),
            ],
            steps=self.live and (lambda *_: f"max-{i + 1}"),
            size=self.size,
            marks=Marks(faded=not pooled),
        )
