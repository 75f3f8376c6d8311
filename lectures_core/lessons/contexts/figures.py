"""The two count vectors, neighbours against substitutes, and four kinds of vector for one word."""

from dataclasses import replace

import numpy as np

from lectures_core.formulas.cosine import Cosine, unit_rows
from lectures_core.lessonkit import Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Box,
    Column,
    Entries,
    Label,
    Marks,
    Matrix,
    Note,
    Outline,
    Row,
    Sketch,
    Table,
    block,
    peak,
)
from lectures_core.lessonkit.words import width
from lectures_core.lessons.contexts.concordance import context_label, word_label
from lectures_core.lessons.contexts.scene import Scene, dense_vectors, neighbour_counts
from lectures_core.lessons.shared.counting import SIDES, paired

MOST_PLACES, WHOLE_ROW, HEADING_LETTERS = 10, 14, 6


def places(scene: Scene) -> Axis:
    """The rows of the count vectors. Left and right keep those of both sides, so that nothing moves."""
    if scene.kind in ("left", "right"):
        scene = replace(scene, kind="both")
    labels = [context_label(scene, k, beside=True) for k in range(len(scene.interest))]
    rest = "more-zeros" if scene.seen <= MOST_PLACES else "more"
    return Axis(labels, room=1 + min(max(scene.seen, 2), MOST_PLACES), by=scene.interest, rest=rest)


def vectors(
    scene: Scene,
    rows: Axis,
    pair: Cosine,
    *,
    profiles: bool = True,
    framed: tuple[int, list[int]] | None = None,
) -> Table:
    """While a side is being counted, it and the places that it adds to are `framed`."""
    reach = 1.1 * max(peak(scene.cosine.a[rows.shown], scene.cosine.b[rows.shown]), 1.4)

    def profile(k: int) -> Sketch:
        """Bars back to back: the more the two sides mirror each other, the higher the cosine."""
        a, b, margin = pair.a[k], pair.b[k], reach / 16
        bars = [
            count and block((0, -0.7), (count, 0.7), role=SIDES[side], strong=True)
            for side, count in enumerate((-a, b))
        ]
        match = a and b and block((-a - margin, -1), (b + margin, 1), role="result")
        return Sketch([(-reach, -1), (reach, 1)], (11.2, 1.35), match, bars)

    names = (scene.a, scene.b)
    titles = names if max(map(width, names)) <= HEADING_LETTERS else (Tex("x_a"), Tex("x_b"))
    columns = paired(pair, titles, lambda side, k: f"seen:{side}:{k}")
    if framed:
        side, adding = framed
        columns[side].outlines = [Outline(k, role=SIDES[side]) for k in adding]
        columns[2].shown = columns[2].active = False
    rows = rows.marked(dict.fromkeys(np.flatnonzero(pair.products).tolist(), "result"))
    bars = profiles and Entries(profile, Message("profiles"))
    return Table(rows, *columns, bars, title=Message("count-vectors"))


def together(scene: Scene) -> Table:
    """The second word, and under it the commonest neighbours of the first."""
    counts, (a, b) = neighbour_counts(scene.text, scene.m), scene.ids
    near, alike = counts[a], unit_rows(counts) @ unit_rows(counts[a])
    words, order = scene.text.vocabulary.words, np.where(np.arange(len(near)) == b, np.inf, near)
    labels = [Label(word_label(scene, word, beside=True), pick=("second", word)) for word in words]
    room = min(int((order > 0).sum()) + 1, MOST_PLACES)
    return Table(
        Axis(labels, room=room, by=order, ranked=True, roles={b: "context"}),
        Bars(near, Message("beside", scene), marks=lambda k: Marks(sources=[f"seen:0:{k}"])),
        Bars(alike, Message("alike", scene), scale=1),
    )


def terms(scene: Scene, *, faded: bool) -> Row:
    """Distributional against distributed, as a two-by-two table."""
    words, a = scene.text.vocabulary.words, scene.ids[0]
    counts, dense = neighbour_counts(scene.text, scene.m)[a], dense_vectors(scene.text, scene.m)[a]
    room = len(words) if len(words) <= WHOLE_ROW else MOST_PLACES
    columns = Axis(words, room=room, keep=[a], by=counts, roles={a: "centre"}, pick="first")
    untrained = np.random.default_rng(0).uniform(-1, 1, len(dense))

    def card(name: str, role: Role, vector: np.ndarray) -> Box:
        is_dense = len(vector) < len(words)
        cells = Matrix(vector, size="large") if is_dense else Matrix(vector, columns=columns, size="small")
        verdict = Label(Message(f"{name}.verdict"), role=role, strong=True)
        return Box(Note(Message(name)), cells, verdict, role=role, gap="tight", faded=faded and is_dense)

    sparse_title = Note(Message("sparse", scene, n=len(words)))
    dense_title = Note(Message("dense", scene, d=len(dense)), faded=faded, width=22)
    halves = (
        [
            sparse_title,
            card("one-hot", "muted", np.arange(len(words)) == a),
            card("counted", "context", counts),
        ],
        [dense_title, card("untrained", "gradient", untrained), card("squeezed", "result", dense)],
    )
    return Row(
        *(Column(*half, align="stretch", gap="tight") for half in halves), align="stretch", gap="tight"
    )
