"""The text beside its matrix, and sums of matrices."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.co_occurrence import Tally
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
    Sentences,
    Sign,
    peak,
)
from lectures_core.lessonkit.words import width
from lectures_core.lessons.co_occurrence.scene import Counting, room_for_three
from lectures_core.lessons.shared.counts import Cell, Excerpt, table

LINES = 5
# Of the cells that one window changes, so many are worked out.
WORKED_CELLS = 2


def _text(counting: Counting, lit: Sequence[Tally], *, framed: bool) -> Panel:
    roles: dict[tuple[int, int], Role] = {(tally.window.sentence, tally.position): "context" for tally in lit}
    roles |= {(tally.window.sentence, tally.window.position): "centre" for tally in lit}
    adds = {
        (tally.window.sentence, tally.position): Label(_adds(tally), role="result", strong=True)
        for tally in lit
        if framed
    }

    def chip(sentence: int, position: int, word: str) -> Chip:
        role = roles.get((sentence, position))
        marks = Marks(role=role, faded=lit and not role, name=f"t:{sentence}:{position}")
        marks["pick"] = (counting.pick, word) if counting.pick else None
        return Chip(word, adds.get((sentence, position), []), **marks)

    window = (lit or counting.counts.tallies)[0].window
    reach = window.position, *window.context_positions
    frame = range(min(reach), max(reach) + 1) if framed else range(0)
    focus = window.sentence, window.position
    text = Sentences(
        counting.sentences, chip, focus=focus, framed=frame, room=19, lines=LINES, large=counting.is_brief
    )
    return Panel(Message("the-text"), text)


def _adds(tally: Tally) -> Message:
    return Message("adds", distance=round(1 / tally.weight))


def _pair(centre: Content, context: Content, added: Content, marks: Marks) -> list[Content]:
    return [
        Chip(centre, **marks | Marks(role="centre")),
        Label("→", **marks | Marks(role="muted")),
        Chip(context, **marks | Marks(role="context")),
        Label(added, **marks | Marks(role="result", strong=True)),
    ]


def _pairs(counting: Counting, title: str, rows: Sequence[list[Content]], rest: int = 0) -> Panel:
    more = rest > 0 and Label(Message("more", count=rest), role="muted", small=True)
    # An unseen row keeps the width the same in every step.
    widest = max((counting.words[i] for i in counting.watched.shown), key=width)
    spacer = _pair(widest, widest, Message("adds", distance=4), Marks(hidden=True))
    return Panel(Message(title), Grid([*rows, spacer], across="stretch", small=not counting.is_brief), more)


def _counts(
    counting: Counting, tallies: Sequence[Tally], down: Excerpt, across: Excerpt, outlines: Sequence[Outline]
) -> Matrix:
    """The matrix after these tallies."""
    rows, columns = down.whole.shown, across.whole.shown
    X, tokens = np.zeros((down.size, across.size)), defaultdict[Cell, set[str]](set)
    for tally in tallies:
        if tally.i in down.place and tally.j in across.place:
            at = down.place[tally.i], across.place[tally.j]
            X[at] = tally.after
            tokens[at] |= {f"t:{tally.window.sentence}:{t}" for t in (tally.window.position, tally.position)}
    return table(
        X,
        Message("matrix", n=len(counting.words)),
        down,
        across,
        name="X",
        outlines=outlines,
        active=Outline(next(iter(down.roles), None)).mask(X.shape),
        sources=lambda i, j: sorted(tokens[i, j]),
        steps=lambda i, j: counting.steps_of_cells.get((rows[i], columns[j])),
        scale=peak(counting.counts.X[np.ix_(rows, columns)]),
        letters=4 * counting.by_distance,
        legend=True,
    )


def sliding(counting: Counting, now: Sequence[Tally], so_far: Sequence[Tally]) -> Row:
    """`now` are the tallies of one window that the step adds, and `so_far` ends with them."""
    down = Excerpt(counting.watched.marked({tally.i: "centre" for tally in now}))
    across = Excerpt(counting.watched.marked({tally.j: "context" for tally in now}))
    words, place = counting.words, down.place
    pairs = [
        _pair(
            words[tally.i],
            words[tally.j],
            _adds(tally),
            Marks(faded=tally not in now, sources=[f"X:{place.get(tally.i)}:{place.get(tally.j)}"]),
        )
        for tally in (counting.by_window[now[0].window] if now else ())
    ] or [_pair(Tex("w_i"), Tex("w_j"), Message("adds", distance=1), Marks(dashed=True))]
    outlines = [
        Outline(place[now[0].i], j, key=f"cell {k}", aside=k >= WORKED_CELLS)
        for k, j in enumerate(across.roles)
    ]
    return Row(
        _text(counting, now, framed=bool(now)),
        _pairs(counting, "window-pairs", pairs),
        _counts(counting, so_far, down, across, outlines),
        align="start",
        gap="wide",
    )


def finished_row(counting: Counting, i: int) -> Row:
    words, X, tallies = counting.words, counting.counts.X, counting.counts.tallies
    met, axis = np.flatnonzero(X[i]).tolist(), counting.axis([i], by=X[i])
    down, across = Excerpt(axis.marked({i: "centre"})), Excerpt(axis.marked(dict.fromkeys(met, "context")))
    pairs = [
        _pair(words[i], words[j], X[i, j], Marks(sources=[f"X:{down.place[i]}:{across.place[j]}"]))
        for j in met
        if j in across.place
    ]
    return Row(
        _text(counting, [tally for tally in tallies if tally.i == i], framed=False),
        _pairs(counting, "own-pairs", pairs, len(met) - len(pairs)),
        _counts(counting, tallies, down, across, [Outline(down.place[i], role="centre")]),
        align="start",
        gap="wide",
    )


def addition(words: Sequence[str], parts: Mapping[Message, Floats], at: Cell, whole: Floats) -> Row:
    """Two matrices and their sum, with one cell followed. `whole` chooses the window and the colours."""
    (i, j), by = at, whole[at[0]]
    axis = Axis(words, room=room_for_three(len(words)), keep=at, by=by, pick="word")
    rows, columns = axis.marked({i: "centre"}), axis.marked({j: "context"})
    scale = peak(whole[np.ix_(axis.shown, axis.shown)])
    part = partial(table, columns=columns, outlines=[Outline(i, j)], scale=scale, letters=4, shape=True)
    (left, first), (right, second), (both, added) = parts.items()
    return Row(
        part(first, left, rows, name="first"),
        Sign("+"),
        part(second, right, rows.bare(), name="second"),
        Sign("="),
        part(
            added, both, rows.bare(), sources=lambda q, r: (f"first:{q}:{r}", f"second:{q}:{r}"), legend=True
        ),
        align="end",
    )
