"""Where the negatives come from: the text, the noise distribution, and the table that is drawn from."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import groupby
from math import ceil

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Chart,
    Chip,
    Entries,
    Label,
    Marks,
    Panel,
    Part,
    Point,
    Row,
    Scale,
    Sentences,
    Table,
    Tag,
    curve,
    peak,
    window,
)
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.words import is_mark
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.negative_sampling.scene import Scene
from lectures_core.lessons.shared.words import centre_windows, centres

DRAWS = (10, 100, 10_000)


def power(scene: Scene) -> Tex:
    """The exponent as the slides write it: 3/4."""
    return Tex("{}/{}".format(*float(scene.inputs.exponent).as_integer_ratio()).removesuffix("/1"))


def text(scene: Scene, neighbours: Collection[int], room: float) -> Panel:
    """The centre word and these neighbours of it are marked wherever they meet."""
    roles, choices = dict[tuple[int, int], Role](), set(centres(scene.inputs))
    for each in centre_windows(scene.inputs):
        for position, word in zip(each.context_positions, each.context, strict=True):
            if word in neighbours:
                roles.setdefault((each.sentence, position), "context")
                roles[each.sentence, each.position] = "centre"

    def chip(sentence: int, position: int, word: str) -> Chip:
        role, pick = roles.get((sentence, position)), ("centre", word) if word in choices else None
        return Chip(word, role=role, strong=bool(role), faded=not role, pick=pick)

    chips = Sentences(scene.inputs.text.sentences, chip, focus=min(roles), room=room, lines=7)
    return Panel(Message("the-text"), chips)


class Unknown(Part):
    """A question mark that keeps the room of the word to come."""

    def __init__(self, word: str) -> None:
        self.word = word

    def draw(self, writer: Writer) -> str:
        room = f"<div class='hidden' style='height:0'>{writer.html(Chip(self.word))}</div>"
        return room + writer.html(Row(Chip(Message("unknown"), role="negative", dashed=True)))


def examples(scene: Scene, known: int, *, clashes: bool = False, faded: bool = False) -> Table:
    """The slides' table of (o, c, z). Row 0 is the real pair, and `known` rows are filled in."""
    pair, words = scene.pair, scene.pair.examples

    def word(k: int) -> Part:
        label = scene.words[words[k]]
        return (
            Chip(label, role=pair.roles[words[k]], sources=[f"run:{words[k]}"])
            if k < known
            else Unknown(label)
        )

    def tick(k: int) -> Label:
        is_shown = k == 0 or (clashes and words[k] in scene.neighbours)
        return Label(Message("tick"), role="context", strong=True, hidden=not is_shown)

    return Table(
        Axis(len(words)),
        Entries(word, Message("word-o")),
        Entries(lambda _: Label(pair.state.centre, role="centre"), Message("centre-c")),
        Entries(lambda k: Label(int(k == 0), role=pair.roles[words[k]], strong=True), Message("real-z")),
        Entries(tick, Message("in-text")),
        faded=faded,
    )


def noise(scene: Scene, filled: int) -> Row:
    """The first `filled` of: the counts, their powers, and the probabilities."""
    record, shown = scene.noise, scene.rows.shown
    bars, top = partial(Bars, sums=True), peak(record.counts)
    table = Table(
        scene.rows,
        bars(record.counts, Message("sigmoids-count"), name="f"),
        bars(
            record.powers,
            Message("damped", power=power(scene)),
            role="result",
            name="power",
            shown=filled > 1,
            scale=top,
            marks=lambda w: Marks(sources=[f"f:{w}"]),
        ),
        bars(
            record.probabilities,
            Message("noise-p"),
            role="negative",
            shown=filled > 2,
            before=record.frequencies,
            digits=3,
            marks=lambda _: Marks(sources=[f"power:{w}" for w in shown]),
        ),
    )
    key = Label(Message("noise-key", total=record.total), small=True, hidden=filled < 3)
    return Row(Panel(None, table, key), damping(scene, bent=filled > 1))


def damping(scene: Scene, *, bent: bool) -> Chart:
    counts, end = scene.noise.counts, 1.2 * scene.noise.counts.max()
    xs, heights = np.linspace(0.01, end**0.5, 30) ** 2, scene.noise.powers if bent else counts
    role: Role = "result" if bent else "muted"
    dots = [
        Point(
            (counts[w], heights[w]),
            role=role,
            key=f"dot {w}",
            name=f"f:{w} power:{w}",
        )
        for w in scene.rows.shown
    ]
    return Chart(
        None,
        Scale(Message("sigmoids-count"), (0, end), whole=True),
        Scale(Message("weight-axis"), (0, end), whole=True),
        curve((0, end), (0, end), role="muted", dashed=True),
        curve(xs, xs**scene.inputs.exponent if bent else xs, role=role, strong=True, key="curve"),
        dots,
        # Under the curve, where nothing is drawn.
        [Tag((counts[w], heights[w] - end / 7), scene.words[w]) for w in {scene.rare, scene.common}],
        size=(16, 16),
    )


def tallies(scene: Scene, shares: Sequence[Floats], filled: int) -> Panel:
    expected = scene.noise.probabilities
    scale = peak(*(each[scene.rows.shown] for each in (expected, *shares)))
    bars = partial(
        Bars,
        role="negative",
        before=expected,
        scale=scale,
        sums=True,
        length="long",
        digits=2 + bool(scene.rows.folded),
    )
    columns = (
        bars(shares[k], Message("shares", draws=draws), shown=k < filled) for k, draws in enumerate(DRAWS)
    )
    return Panel(None, Table(scene.rows, *columns), Label(Message("tally-key"), small=True))


def cells_per_word(scene: Scene) -> Table:
    def marks(word: int) -> Marks:
        return Marks(sources=[f"run:{word}"])

    title = Message("cells-each")
    return Table(
        scene.rows, Bars(scene.cells_per_word, title, name="share", marks=marks, sums=True, length="short")
    )


class UnigramTable(Part):
    """Ten cells to a line, with the first `draws` framed. Of a long table, the lines that are drawn from."""

    SIDE, CELL, LETTERS = 10, 2.9, 5

    def __init__(self, scene: Scene, draws: int, *, clashes: bool = False) -> None:
        self.scene, self.draws, self.clashes = scene, draws, clashes
        self.lines = window(len(scene.table) // self.SIDE, self.SIDE, keep=scene.cells // self.SIDE)

    def _run(self, writer: Writer, word: int, length: int) -> str:
        """Each cell has its word. A long word is written once across its cells, or else left to the tip."""
        scene, label = self.scene, self.scene.words[word]
        spans = ceil((writer.letters(label) + is_mark(label)) / self.LETTERS)
        copies = length if spans == 1 else 1
        written = (
            f"<span style='flex:1;text-align:center'>{writer.html(label) if spans <= length else '…'}</span>"
            * copies
        )
        is_clash = self.clashes and word in scene.neighbours
        marks = Marks(
            faded=self.draws and word == scene.pair.o,
            name=f"run:{word}",
            sources=[f"share:{word}"],
            tip=label,
        )
        # Every second word is shaded, so that the runs stand apart.
        ruling = f"linear-gradient(90deg,var(--rule) 1px,transparent 0) 0 0/{self.CELL}em"
        style = f"grid-column:span {length};height:1.8em;--share:{0.3 * (word % 2 == 0)};--tint:var(--muted)"
        inside = f"<div style='position:absolute;inset:0;background:{ruling}'></div>"
        inside += element(
            writer, "row small", written, Marks(role="context" if is_clash else None), "z-index:0;width:100%"
        )
        return element(writer, "cell", inside, marks, style)

    def _cells(self, writer: Writer) -> str:
        cells = ""
        for line in self.lines:
            start = line * self.SIDE
            cells += f"<small class='side muted'>{writer.html(start + 1)}</small>"
            for word, run in groupby(self.scene.table[start : start + self.SIDE].tolist()):
                cells += self._run(writer, word, len([*run]))
        return cells

    def draw(self, writer: Writer) -> str:
        scene = self.scene
        inside = writer.once((scene, self.draws > 0, self.clashes), lambda: self._cells(writer))
        for k, cell in enumerate(scene.cells[: self.draws].tolist(), 1):
            line, column = divmod(cell, self.SIDE)
            area = f"grid-area:{self.lines.index(line) + 1}/{column + 2}/span 1/span 1"
            marks = Marks(role="negative", key="hit" if k == self.draws else "")
            inside += element(writer, "outline", "", marks, area)
        if others := len(scene.table) - self.SIDE * len(self.lines):
            inside += f"<div class='foot rest'>{writer.say('more-cells', count=others)}</div>"
        return element(
            writer, "matrix", inside, {}, f"grid-template-columns:auto repeat({self.SIDE},{self.CELL}em)"
        )

    def panel(self) -> Panel:
        return Panel(Message("unigram-table", cells=len(self.scene.table)), self)
