"""The training text, the vectors, and the one point on which unknown words land."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Axis, Bars, Chip, Entries, Marks, Part, Plane, Table, window
from lectures_core.lessonkit.figures.layout import Column, Label, Panel, Row
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, peak
from lectures_core.lessonkit.figures.shapes import Arrow, Point, row_of
from lectures_core.lessonkit.figures.wires import Wire, Wired
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.rare_words.counts_figures import OOV, ROLES
from lectures_core.lessons.rare_words.scene import KINDS, Kind, Scene
from lectures_core.lessons.shared.tallies import running_text

# A small vocabulary is labelled in full. Of a larger one, only a few frequent words are.
MOST_LABELS, FEW_LABELS = 14, 6


class Replaced(Part):
    """OOV in the room of the word that it replaces, so that the other words keep their places."""

    def __init__(self, word: str) -> None:
        self.word = word

    def draw(self, writer: Writer) -> str:
        room = f"<div class='hidden' style='height:0'>{writer.html(self.word)}</div>"
        return room + writer.html(OOV)


def text(scene: Scene, marks: Callable[[int], Marks], *, replaced: bool = False) -> Panel:
    rank = {word: place for place, word in enumerate(scene.counts)}

    def chip(token: int, word: str) -> Chip:
        links = Marks(name=f"rank:{rank[word]}", key=f"token {token}") | marks(token)
        is_replaced = replaced and scene.kind(word) == "rare"
        return Chip(Replaced(word), **(links | Marks(tip=word))) if is_replaced else Chip(word, **links)

    lines = 6 if len(scene.text.sentences) <= 6 and len(scene.text.tokens) <= 30 else 5
    tokens = running_text(scene.text.sentences, chip, room=23, lines=lines)
    return Panel(Message("training-text", N=len(scene.text.tokens)), tokens)


def _names(words: Sequence[str]) -> list[Content]:
    return [*words[:-1], OOV]


def company(scene: Scene, *, faded: bool) -> Table:
    """What OOV is trained to predict."""
    met = np.flatnonzero(scene.model.neighbours)
    names, counts = _names(scene.model.words), scene.model.neighbours[met]
    rows = Axis([names[row] for row in met], room=8, by=counts, ranked=True)
    bars = Bars(counts, role="context", sums=True, length="short")
    return Table(rows, bars, title=Message("company"), faded=faded)


def _labelled(scene: Scene, keep: Collection[int] = ()) -> list[int]:
    counts = [scene.counts[word] for word in scene.model.words[:-1]]
    return window(len(counts), FEW_LABELS if len(counts) > MOST_LABELS else MOST_LABELS, keep, counts)


def training(scene: Scene, *, trained: bool) -> Plane:
    """Before training a point can be dragged. After it, a trail shows where each came from."""
    model, oov = scene.model, len(scene.model.words) - 1
    points, names = model.V if trained else model.start, _names(model.words)
    shapes: list[Any] = [Point(points, size=0.3, role="muted", faded=True)]
    for row in (*_labelled(scene), oov):
        marks = Marks(role="result" if row == oov else "muted", strong=row == oov, key=f"point {row}")
        if trained:
            trail = Marks(role="gradient", faded=row != oov, dashed=row != oov, small=row != oov)
            shapes.append(Arrow(points[row], start=model.start[row], **trail))
        shapes.append(Point(points[row], names[row], drag=None if trained else row_of("v", row), **marks))
    title = Message("after-training" if trained else "before-training")
    return Plane(title, shapes, size=(19, 18), holding=[model.start, model.V])


def landing(
    title: Message,
    words: Sequence[str],
    points: Floats,
    labelled: Collection[int],
    arrivals: Mapping[str, Kind],
    *,
    shown: Collection[Kind] = KINDS,
    active: Collection[Kind] = KINDS,
) -> Wired:
    """Each new word is wired to its point. `words` and `points` end with OOV's."""
    oov = len(words) - 1
    rows = {word: words.index(word) if kind == "known" else oov for word, kind in arrivals.items()}
    dots = [Point(points, size=0.3, role="muted", faded=True)]
    for row in {*labelled, *rows.values()} - {oov}:
        role: Role = "context" if row in rows.values() else "muted"
        dots.append(Point(points[row], words[row], role=role, name=f"point:{row}", key=f"point {row}"))
    shared = Marks(role="result", strong=True, name=f"point:{oov}", key=f"point {oov}")
    dots.append(Point(points[oov], OOV, size=1, **shared))
    # A wire to a labelled dot would end between the dot and its label.
    dots += [Point(points[row], size=0.1, hidden=True, name=f"end:{row}") for row in set(rows.values())]
    chips, wires = [], []
    # From top to bottom like their points, so that few wires cross.
    for place, word in enumerate(sorted(rows, key=lambda word: -points[rows[word], 1])):
        kind, point = arrivals[word], f"point:{rows[word]}"
        marks = Marks(role=ROLES[kind], hidden=kind not in shown, faded=kind not in active)
        chips.append(Chip(word, **(marks | Marks(name=f"arrival:{place} {point}", sources=[point]))))
        wires.append(kind in shown and Wire(f"arrival:{place}", f"end:{rows[word]}", **marks))
    plane = Plane(title, dots, size=(19, 18))
    return Wired(Row(Column(*chips, align="end", gap="tight"), plane), wires)


def lookup(scene: Scene, shown: Collection[Kind], active: Collection[Kind], used: Sequence[str]) -> Row:
    """The step's maths is about the `used` words."""
    model, new = scene.model, scene.new
    kinds, rows = [scene.kind(word) for word in new], [model.row(word) for word in new]
    keep = [new.index(word) for word in (*scene.last_strangers, *scene.first_of_kind.values())]
    tokens = Axis(new, room=9 - (len(new) > 9), keep=keep, rest="more")

    def verdict(entry: Callable[[int], Content], title: Content, *, coloured: bool = False) -> Entries:
        def marks(k: int) -> Marks:
            role = ROLES[kinds[k]] if coloured else None
            return Marks(
                role=role, hidden=kinds[k] not in shown, faded=kinds[k] not in active, small=coloured
            )

        return Entries(lambda k: Label(entry(k), **marks(k)), title)

    vectors = Matrix(
        model.V[rows],
        Tex("v"),
        rows=tokens,
        shown=[[kind in shown] for kind in kinds],
        active=[[kind in active] for kind in kinds],
        outlines=[Outline(new.index(word), role=ROLES[scene.kind(word)]) for word in used],
        sources=lambda k, _: [f"point:{rows[k]}"],
        scale=peak(model.V),
    )
    table = Table(
        tokens,
        verdict(lambda k: scene.counts.get(new[k], 0), Message("count")),
        verdict(lambda k: Message(f"kind-{kinds[k]}"), None, coloured=True),
        vectors,
        title=Message("made-up-text" if scene.is_made_up else "new-text"),
    )
    arrivals = {new[k]: kinds[k] for k in tokens.shown}
    labelled = _labelled(scene, [rows[k] for k in tokens.shown if kinds[k] == "known"])
    plane = landing(Message("landing"), model.words, model.V, labelled, arrivals, shown=shown, active=active)
    return Row(table, plane, align="start")
