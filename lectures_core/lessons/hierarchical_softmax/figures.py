"""What stands beside the tree: the queue, the forks' table, the sigmoid, and the growth of the cost."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lectures_core.formulas.output_cost import zipf_cost
from lectures_core.lessonkit import Content, Message, Number, Role, Tex
from lectures_core.lessonkit.figures import (
    Arrow,
    Axis,
    Bars,
    Chart,
    Entries,
    Grid,
    Label,
    Line,
    Marks,
    Matrix,
    Outline,
    Part,
    Plane,
    Point,
    Row,
    Scale,
    Table,
    Tag,
    curve,
)
from lectures_core.lessonkit.writer import Joined, Writer
from lectures_core.lessons.hierarchical_softmax.scene import Scene
from lectures_core.lessons.hierarchical_softmax.trees import fork_name, side
from lectures_core.lessons.shared.sigmoids import WHOLE, State, arrows, sigmoid_chart

SIZES = (10, 100, 1_000, 10_000)
CHART_TOP = 20
SPLIT_SIZE = (13, 12)  # Wide enough for a label between the score and the curve.


class Queued(Part):
    """The words under a node. Every row is as wide as two long words, so that the queue keeps still."""

    def __init__(self, scene: Scene, node: int) -> None:
        self.scene, self.node = scene, node

    def __str__(self) -> str:
        """What a table knows the row by, to glide it to its new place."""
        return str(self.node)

    def draw(self, writer: Writer) -> str:
        words = [self.scene.words[w] for w in self.scene.tree.fringe(self.node)]
        label = (
            Message("all-words") if self.node == self.scene.tree.root else Joined(words, "separator-plus", 1)
        )
        return f"<div style='min-width:12em'>{writer.html(label)}</div>"


def queue(scene: Scene, merges: int) -> Table:
    tree, waiting = scene.tree, scene.tree.waiting(merges)
    newest = [waiting.index(tree.leaves + merges - 1)] if merges else []
    labels = [Queued(scene, node) for node in waiting]
    rows = Axis(labels, room=WHOLE, keep=newest, roles=dict.fromkeys(newest, "result"), rest="more")
    bars = Bars(
        tree.weights[waiting],
        Message("weight"),
        outlines=[len(waiting) > 1 and Outline(range(2), role="muted", aside=True)],
        marks=lambda k: Marks(sources=[f"node:{waiting[k]}"]),
        scale=float(tree.weights[tree.root]) if scene.is_whole else None,
        length="long",
    )
    return Table(rows, bars, title=Message("queue" if waiting[1:] else "queue-empty"), glide=True)


def by_count(scene: Scene) -> Axis:
    counts = scene.tree.weights[: scene.tree.leaves]
    ends = [scene.o, int(counts.argmin())]
    return Axis(scene.words, room=WHOLE, keep=ends, by=counts, ranked=True, pick="context")


def code_lengths(scene: Scene) -> Table:
    tree, n = scene.tree, scene.tree.leaves

    def marks(word: int) -> Marks:
        return Marks(sources=[f"node:{word}"])

    return Table(
        by_count(scene),
        Bars(tree.weights[:n], Message("sigmoids-count"), marks=marks, sums=True),
        Bars(tree.depths[:n], Message("code-length"), role="result", marks=marks),
    )


def fork_rows(scene: Scene) -> Axis:
    """Later forks stand higher in the tree, so the table lists them first and a path runs down it."""
    forks, count = scene.path.forks.tolist(), len(scene.state.U)
    return Axis(
        [fork_name(k) for k in range(count)],
        room=count if scene.is_whole else len(forks) + 1,
        keep=forks,
        by=np.arange(count),
        ranked=True,
        roles=dict.fromkeys(forks, "context"),
        rest="more-forks",
    )


class Forks:
    """The table of U, with what is worked out at each fork of the path."""

    def __init__(self, scene: Scene, scale: float) -> None:
        self.scene, self.scale, self.rows = scene, scale, fork_rows(scene)
        self.forks = scene.path.forks.tolist()

    def _column(self, title: str, values: Sequence[Content], known: int, role: Role | None = None) -> Entries:
        labels = {
            k: Label(value, role=role, hidden=j >= known, sources=[f"u:{k}:", "v:0:"])
            for j, (k, value) in enumerate(zip(self.forks, values, strict=True))
        }
        return Entries(labels.get, Message(title))

    def _table(self, state: State, outline: Outline | None, *columns: Entries, fade: bool = True) -> Table:
        U = Matrix(
            state.U,
            Message("fork-rows", forks=len(state.U), d=len(state.v)),
            rows=self.rows,
            name="u",
            outlines=[outline],
            active=np.isin(np.arange(len(state.U)), self.forks)[:, None] | (not fade),
            sources=lambda k, _: [f"u:{k}:"],
            edit="u" if state.is_start else None,
            scale=self.scale,
            letters=5,
        )
        return Table(self.rows, U, *columns)

    def forward(self, known: int, outline: Outline | None = None) -> Table:
        path = self.scene.path
        chances = [
            Message("side-chance", side=side(s), p=p) for s, p in zip(path.signs, path.turns, strict=True)
        ]
        return self._table(
            self.scene.state,
            outline,
            self._column("sigmoids-score", path.scores.tolist(), known),
            self._column("chance", chances, known, "context"),
            self._column("product", [Number(p, 3) for p in path.products], known, "result"),
            fade=known > 0,
        )

    def backward(self, state: State, outline: Outline | None = None) -> Table:
        path, known = self.scene.path, len(self.forks)
        return self._table(
            state,
            outline,
            self._column("said-left", path.lefts.tolist(), known),
            self._column("was-left", [int(sign > 0) for sign in path.signs], known, "context"),
            self._column("sigmoids-error", path.errors.tolist(), known, "gradient"),
        )

    def plane(self, now: State, before: State, held: Sequence[State]) -> Plane:
        rows = {k: (fork_name(k), self.rows.roles.get(k)) for k in self.rows.shown}
        return arrows(rows, now, before, held, height=14)


def split(scene: Scene, j: int) -> Chart:
    """The height of the curve is the chance of left; what remains above it is the chance of right."""
    path, shapes = scene.path, list[Line]()
    s, left = path.scores[j], path.lefts[j]
    for name, sign, end in ("left", 1, 0), ("right", -1, 1):
        marks = Marks(role="context" if sign == path.signs[j] else "muted", strong=True)
        chance = Message(f"chance-{name}", p=abs(end - left))
        # The label goes into the corner that the curve leaves empty, if there is room on that side.
        y, outwards = end + sign * min(0.04, abs(end - left) / 2), sign if sign * s < 0.3 else -sign
        pointer = Arrow((s + 0.04 * outwards, y), chance, start=(s, y), **marks)
        shapes += Line([(s, left), (s, end)], **(marks | Marks(key=name))), pointer
    return sigmoid_chart(path.scores, shapes, Point((s, left), key="score"), size=SPLIT_SIZE)


@cache
def growth() -> Row:
    costs = [zipf_cost(size) for size in SIZES]
    trees: dict[str, tuple[Role, list[float]]] = {
        "balanced": ("centre", [cost.balanced_tree for cost in costs]),
        "huffman": ("context", [cost.huffman_tree for cost in costs]),
    }
    few = np.linspace(SIZES[0], CHART_TOP, 8)
    chart = Chart(
        None,
        Scale(Message("vocabulary-axis"), (0.7 * SIZES[0], 12 * SIZES[-1]), {n: n for n in SIZES}, log=True),
        Scale(Message("scores-axis"), (0, CHART_TOP)),
        curve(few, few, role="negative", strong=True),
        Tag((2 * SIZES[1], 0.82 * CHART_TOP), Message("off-the-chart"), role="negative", strong=True),
        Point((SIZES[0], SIZES[0]), role="negative"),
        [
            (
                curve(SIZES, ys, Message(name), role=role, strong=True),
                Point(np.column_stack([SIZES, ys]), role=role),
            )
            for name, (role, ys) in trees.items()
        ],
        size=(24, 16),
    )

    def column(name: str, role: Role, values: Sequence[float]) -> list[Label]:
        return [
            Label(Message(name), role=role, strong=True),
            *(Label(Number(y, 1), role=role) for y in values),
        ]

    columns = [
        [Tex("n"), *SIZES],
        column("full", "negative", [cost.softmax for cost in costs]),
        *(column(name, *series) for name, series in trees.items()),
    ]
    return Row(chart, Grid(list(zip(*columns, strict=True)), across="end", gap="wide"), gap="wide")
