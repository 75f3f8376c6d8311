"""The working, word by word; the bag of words; and words and documents ranked."""

from collections.abc import Collection, Mapping
from typing import Literal

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import Cosine, cosine, unit_rows
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Box,
    Chip,
    Column,
    Grid,
    Label,
    Marks,
    Matrix,
    Outline,
    Panel,
    Row,
    Span,
    Table,
    peak,
)
from lectures_core.lessonkit.figures.tokens import LETTER, PADDING
from lectures_core.lessonkit.words import LABEL_WIDTH, width
from lectures_core.lessons.shared.counting import SIDES, angle, paired, strut
from lectures_core.lessons.tf_idf.scene import MOST_DOCUMENTS, MOST_WORDS, Scene, title
from lectures_core.lessons.tf_idf.skyline import SIZE

Quantity = Literal["tf", "df", "idf", "weight"]
ROLES: dict[Quantity, Role] = {"tf": "centre", "df": "muted", "idf": "context", "weight": "result"}
NAMES: dict[Quantity, str] = {
    "tf": r"\mathrm{tf}",
    "df": r"\mathrm{df}",
    "idf": r"\mathrm{idf}",
    "weight": r"\operatorname{tf-idf}",
}
BAG_WORDS, BAG_ROOM = 7, 16


class Working:
    """A row per word, and a column for each count, tf, df, idf and the weight. A cell opens its step."""

    def __init__(self, scene: Scene, steps: Mapping[Quantity, Mapping[int, str]]) -> None:
        self.scene, self.steps, result, order = scene, steps, scene.result, scene.order
        self.size: Literal["normal", "small"] = "normal" if len(order) <= 7 else "small"
        self.values: dict[Quantity, Floats] = {
            "tf": result.tf[scene.chosen],
            "df": result.df.astype(float),
            "idf": result.idf,
            "weight": result.weights[scene.chosen],
        }
        counts = result.counts.T[order]
        self.counts = Matrix(
            counts,
            rows=scene.rows,
            columns=scene.columns.marked({scene.chosen: "centre"}),
            name="count",
            active=counts > 0,
            sources=lambda row, k: [f"token:{k}:{order[row]}"],
            scale=1.5 * peak(counts),
            size=self.size,
        )
        self.drawn: dict[tuple[Quantity, int, int | None], Matrix] = {}

    def _sources(self, name: Quantity, row: int) -> list[str]:
        scene, word = self.scene, self.scene.order[row]
        if name in ("idf", "weight"):
            return [f"df:{row}:"] if name == "idf" else [f"tf:{row}:", f"idf:{row}:", f"block:{word}"]
        held = (
            [scene.chosen]
            if name == "tf"
            else [k for k in scene.columns.shown if scene.result.counts[k, word]]
        )
        return [source for k in held for source in (f"count:{row}:{k}", f"token:{k}:{word}")]

    def _column(self, name: Quantity, known: Collection[int], word: int | None) -> Matrix:
        order, look = self.scene.order, (name, len(known), word)
        if look not in self.drawn:
            self.drawn[look] = Matrix(
                self.values[name][order, None],
                rows=self.scene.rows.bare(),
                columns=Axis([Tex(NAMES[name])], roles={0: ROLES[name]}),
                name=name,
                shown=np.isin(order, list(known))[:, None],
                outlines=[word is not None and Outline(order.index(word), 0, ROLES[name], key="cell")],
                sources=lambda row, _: self._sources(name, row),
                steps=lambda row, _: self.steps.get(name, {}).get(order[row]),
                scale=1.5 * peak(self.values[name]),
                size=self.size,
                digits=3,
            )
        return self.drawn[look]

    def view(
        self, known: Mapping[Quantity, Collection[int]], at: tuple[Quantity, int] | None = None
    ) -> Panel:
        """`known` lists the words filled in for each column, and `at` is the cell being worked out."""
        columns = (
            self._column(name, known.get(name, ()), at[1] if at and at[0] == name else None) for name in NAMES
        )
        heading = Message("working", document=title(self.scene.chosen))
        return Panel(heading, Row(self.counts, *columns, align="end", gap="tight"))


def bag_of_words(scene: Scene) -> Panel:
    counts, stacks = scene.result.counts[scene.chosen], []
    for word in scene.own[:BAG_WORDS]:
        name, count = scene.result.words[word], int(counts[word])
        room = int(BAG_ROOM / (LETTER * min(width(name), LABEL_WIDTH) + PADDING))
        chip = Chip(name, role="centre" if word == scene.own[0] else None)
        stack = [chip] * count if count <= room else [chip, Tex(r"\times @count", count=count)]
        stacks.append(Row(*stack, gap="tight", sources=[f"token:{scene.chosen}:{word}"]))
    more = len(scene.own) - len(stacks)
    rest = more > 0 and Label(Message("more-words", count=more), role="muted", small=True)
    bag = Box(*stacks, rest, align="start", gap="tight", role="muted", dashed=True)
    return Panel(Message("bag", document=title(scene.chosen)), bag, strut(SIZE[0]))


def holders(scene: Scene, known: Collection[int], current: Collection[int]) -> Panel:
    """A slot per document, filled once the word is looked up. Of many documents, only the first holders."""
    N, rows = len(scene.documents), []
    for word in scene.shown:
        held = np.flatnonzero(scene.result.counts[:, word]).tolist()
        slots = range(N) if N <= MOST_DOCUMENTS else [*held, -1, -1][: MOST_DOCUMENTS - 1]
        role: Role = "context" if word in current else "muted"
        chips = [
            Chip(title(k), role=role, sources=[f"token:{k}:{word}"])
            if word in known and k in held
            else Chip(Label(title(max(k, 0)), hidden=True), dashed=True, faded=True)
            for k in slots
        ]
        more = len(set(held) - set(slots))
        rest = more > 0 and Label(Message("more", count=more), role=role, hidden=word not in known)
        label = Label(scene.result.words[word], role=role, faded=word not in known)
        rows.append([Span(label, align="end"), *chips, rest or None])
    return Panel(Message("holders"), Grid(rows, across="stretch", small=True), strut(SIZE[0]))


def ranking(scene: Scene, heading: str, values: Floats, role: Role, digits: int = 2) -> Table:
    """The chosen document's words from the largest value down. Its most frequent word stands out."""
    own = scene.own
    words = [scene.result.words[word] for word in own]
    rows = Axis(words, room=10, keep=[0], by=values[own], ranked=True, roles={0: "negative"})
    bars = Bars(
        values[own],
        role=role,
        marks=lambda row: Marks(
            name=f"rank:{row}", sources=[f"rank:{row}", f"token:{scene.chosen}:{own[row]}"]
        ),
        digits=digits,
        length="long" if max(map(width, words)) < LABEL_WIDTH else "normal",
    )
    return Table(rows, bars, title=Message(heading))


def rankings(scene: Scene) -> list[Table]:
    counts, weights = scene.result.counts[scene.chosen], scene.result.weights[scene.chosen]
    return [ranking(scene, "by-count", counts, "centre"), ranking(scene, "by-weight", weights, "result", 3)]


def comparison(scene: Scene, heading: str, vectors: Floats, pair: Cosine) -> list[Content]:
    """The words of two documents with their products, and the first's cosine with every other."""
    both, counts = (scene.chosen, scene.other), scene.result.counts
    words = [word for word in scene.order if counts[both, word].any()]
    in_both, heavy = counts[both, :].all(axis=0), scene.result.weights[both, :].sum(axis=0)
    by = (in_both * 2 * peak(heavy) + heavy)[words]
    rows = Axis([scene.result.words[word] for word in words], room=MOST_WORDS, by=by)
    columns = paired(
        cosine(pair.a[words], pair.b[words]),
        [Label(title(k), role=role) for k, role in zip(both, SIDES, strict=True)],
        lambda side, row: [f"token:{both[side]}:{words[row]}"],
        digits=3,
    )
    for column in columns:
        column.letters = 6  # Counts take the room that weights will need.
    others = [k for k in range(len(vectors)) if k != scene.chosen]
    directions, at = unit_rows(vectors), others.index(scene.other)
    cosines = directions[others] @ directions[scene.chosen]
    labels = [Label(title(k), pick=("other", k + 1)) for k in others]
    nearest = Axis(labels, room=4, keep=[at], by=cosines, roles={at: "result"}, rest="more")
    bars = Bars(cosines, scale=1)
    return [
        Table(rows, *columns, title=Message(heading)),
        Column(angle(pair, Message("cosine-with", document=title(scene.chosen)), nearest, bars), strut(14)),
    ]
