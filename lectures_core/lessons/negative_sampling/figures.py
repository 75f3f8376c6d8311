"""The real pair and its negatives as a table, on the sigmoid and as arrows; and each objective's cost."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.output_cost import multiplications
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Arrow,
    Axis,
    Box,
    Chart,
    Chip,
    Column,
    Entries,
    Label,
    Line,
    Matrix,
    Outline,
    Part,
    Plane,
    Point,
    Row,
    Scale,
    Table,
    Tag,
    Unit,
    Wire,
    Wired,
    block,
    cell_of,
    peak,
)
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.negative_sampling.scene import Pair, Scene
from lectures_core.lessons.shared.sigmoids import WHOLE, State, arrows, centre_vector, sigmoid_chart

FIELD = 100


def fan(rows: Part, scored: Mapping[str, Role]) -> Wired:
    """The centre's vector, with a line to each named row that it is scored against."""
    wires = [Wire("hub", name, role=role) for name, role in scored.items()]
    return Wired(Row(Unit(Tex("v_c"), role="centre", name="hub"), Label(), rows, gap="wide"), wires)


def vocabulary(scene: Scene, *, sampled: bool) -> Wired:
    """The rows of U that each objective has to look at."""
    o, n = scene.pair.o, len(scene.words)
    rows = Axis(
        scene.words,
        room=WHOLE,
        keep=[o],
        roles={o: "context"},
        pick="context",
        choices={scene.words[word] for word in scene.neighbours},
    )
    U = Matrix(
        scene.pair.state.U,
        Message("context-vectors"),
        rows=rows,
        name="u",
        outlines=[Outline(o, role="context", aside=True)],
        active=(np.arange(n) == o)[:, None] | (not sampled),
        edit="u",
        shape=True,
        legend=True,
    )
    return fan(U, {f"u:{w}:": rows.roles.get(w, "result") for w in ([o] if sampled else rows.shown)})


class Examples:
    """Three views of the examples, which keep their scales from before an update to after it."""

    def __init__(self, pair: Pair, after: Pair) -> None:
        self.pair, self.held = pair, (pair.state, after.state)
        self.scores = np.append(pair.record.scores, after.record.scores)
        self.scale = peak(pair.state.U[pair.examples], pair.state.v, pair.record.scores)
        roles = {k: pair.roles[word] for k, word in enumerate(pair.examples)}
        self.rows = Axis([pair.words[word] for word in pair.examples], roles=roles)
        self._matrix = partial(Matrix, rows=self.rows, scale=self.scale, letters=5)

    def _column(self, name: str, values: Floats, source: str, shown: ArrayLike = True) -> Matrix:
        return self._matrix(
            values[:, None],
            Message(name),
            name=name,
            shown=np.reshape(shown, (-1, 1)),
            sources=lambda k, _: [f"{source}:{k}:", f"dot:{k}"],
        )

    def _table(self, state: State, outline: Outline | None, *columns: Matrix | Entries) -> Column:
        words = self.pair.examples
        labels = Entries(
            lambda k: Label(int(k == 0), role=self.rows.roles[k], strong=True), Message("real-z")
        )
        U = self._matrix(
            state.U[words],
            Message("row-u"),
            name="row",
            outlines=[outline],
            sources=lambda k, _: [f"u:{words[k]}:"],
            edit=(lambda k, j: cell_of("u", words[k], j)) if state.is_start else None,
        )
        return Column(centre_vector(state, self.scale), Table(self.rows, labels, U, *columns))

    def forward(self, pair: Pair, *, sigmoids: bool = True, losses: int = 0) -> Column:
        record = pair.record
        return self._table(
            pair.state,
            None if sigmoids else Outline(0, role="context"),
            self._column("sigmoids-score", record.scores, "row"),
            self._column("said", record.sigmoids, "sigmoids-score", sigmoids),
            self._column("loss-part", record.losses, "said", np.arange(len(record.z)) < losses),
        )

    def backward(self, state: State, outline: Outline | None = None) -> Column:
        return self._table(
            state,
            outline,
            self._column("said", self.pair.record.sigmoids, "row"),
            self._column("sigmoids-error", self.pair.record.errors, "said"),
            Entries(
                lambda k: Label(Message("pushes" if k else "pulls"), role=self.rows.roles[k], strong=True)
            ),
        )

    def curve(self, pair: Pair | None, gaps: int = 0) -> Chart:
        """Each example as a dot on the curve. The first `gaps` show how far they are from their label."""
        if pair is None:
            return sigmoid_chart(self.scores, faded=True)
        record, shapes = pair.record, list[Line]()
        for k, word in enumerate(pair.examples):
            dot, role = (record.scores[k], record.sigmoids[k]), pair.roles[word]
            if k < gaps:
                shapes.append(Arrow((dot[0], record.z[k]), start=dot, role=role, dashed=True, key=f"gap {k}"))
            label = None if word in pair.examples[:k] else pair.words[word]
            shapes.append(
                Point(dot, label, role=role, key=f"dot {k}", name=f"dot:{k}", sources=[f"row:{k}:"])
            )
        return sigmoid_chart(self.scores, shapes)

    def plane(self, now: State, before: State) -> Plane:
        words, roles = self.pair.words, self.pair.roles
        shown = range(len(words)) if len(words) <= WHOLE else roles
        return arrows({w: (words[w], roles.get(w)) for w in shown}, now, before, self.held)


class Stage(Part):
    """The middle of a card. It takes up the slack, so that the cards' titles and sums line up."""

    def __init__(self, picture: Part) -> None:
        self.children = (picture,)

    def draw(self, writer: Writer) -> str:
        style = "flex:1;place-items:center;min-width:15.5em;min-height:14em"
        return f"<div class='grid' style='{style}'>{writer.html(self.children)}</div>"


def card(name: str, picture: Part, scores: int, remark: Message, d: int) -> Box:
    work = Message("work", scores=scores, work=multiplications(scores, d))
    lines = Label(work, small=True), Label(remark, small=True, role="muted")
    return Box(Label(Message(name), strong=True), Stage(picture), *lines, gap="tight", role="muted")


def scored_rows(labels: Sequence[Content], used: Mapping[int, Role], rest: str = "more-words") -> Wired:
    """The rows of U, with those that an objective scores and moves in colour."""
    rows = Axis(labels, room=WHOLE, keep=used, rest=rest)
    entries = [(labels[k], used.get(k)) for k in rows.shown]
    if rows.folded:
        entries.append((rows.remainder, next((used[k] for k in used if k not in rows.shown), None)))
    chips = (
        Chip(label, role=role, faded=not role, small=len(entries) > 7, name=f"scored:{k}")
        for k, (label, role) in enumerate(entries)
    )
    scored = {f"scored:{k}": role for k, (_, role) in enumerate(entries) if role}
    return fan(Column(*chips, align="stretch", gap="none"), scored)


def field(scores: int) -> Chart:
    """A square of 100 × 100 rows of U, with as much of it filled as is scored."""
    side, is_all = Scale(None, (0, FIELD), {}), scores == FIELD**2
    middle = FIELD / 2, FIELD / 2
    filled = (
        [block((0, 0), (FIELD, FIELD), role="result"), Tag(middle, Message("every-one"), role="result")]
        if is_all
        else [
            block((0, 0), (FIELD, FIELD), role="muted", faded=True),
            block((0, FIELD - 1), (scores, FIELD), role="result", strong=True),
            Arrow((scores + 1, FIELD - 4), start=(30, 70), role="result"),
            Tag((45, 58), Message("only-these"), role="result"),
        ]
    )
    return Chart(None, side, side, filled, size=(12.5, 12.5))
