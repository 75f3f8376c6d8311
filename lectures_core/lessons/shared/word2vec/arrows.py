"""The same vectors as arrows in a plane."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import Weights
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Arrow, Chart, Line, Marks, Plane, Point, Scale, Tag, curve, row_of
from lectures_core.lessons.shared.word2vec.network import Rows, row_name
from lectures_core.lessons.shared.word2vec.scene import Scene

SMALL, LARGE = (13.5, 17), (19, 19)


def vector(name: str, row: int, end: Floats, label: Content, role: Role | None, **options: Any) -> Arrow:
    """A row of V or U, linked to its cells. One with a role is the step's subject."""
    return Arrow(
        end,
        label,
        role=role or "muted",
        strong=bool(role) and not options.get("faded"),
        name=f"arrow-{name}:{row}",
        sources=[row_name(name, row)],
        key=f"{name} {row}",
        **options,
    )


def _rows(scene: Scene, name: str, values: Floats, rows: Rows, lit: Rows) -> list[Arrow]:
    axis = scene.input_axis if name == "V" else scene.output_axis
    can_drag = scene.editable and values is getattr(scene.old, name)
    return [
        vector(
            name,
            i,
            values[i],
            Tex("v_{@word}", word=scene.words[i]) if name == "V" else scene.words[i],
            axis.roles.get(i),
            faded=i not in lit,
            drag=row_of(name.lower(), i) if can_drag and i in lit else None,
        )
        for i in rows
    ]


def inputs(scene: Scene, V: Floats, *, faded: bool = False) -> list[Arrow]:
    return _rows(scene, "V", V, scene.input_rows, () if faded else scene.input_rows)


def outputs(scene: Scene, U: Floats, lit: Rows) -> list[Line]:
    """The words that the tables fold away are dots."""
    folded = np.delete(U, scene.shown, axis=0)
    dots = [Point(folded, size=0.2, role="muted", faded=True)] if len(folded) else []
    return [*dots, *_rows(scene, "U", U, scene.shown, lit)]


def hidden(scene: Scene, weights: Weights, *, faded: bool = False) -> list[Arrow]:
    """Skip-gram's hidden layer is its input's row. CBOW's h stands for inputs that would crowd the plane."""
    notation = scene.notation
    if notation.hidden_role == notation.input_role and scene.choices:
        return inputs(scene, weights.V, faded=faded)
    h, label = scene.hidden(weights), Tex(notation.hidden)
    return [Arrow(h, label, role=notation.hidden_role, strong=not faded, faded=faded, name="hidden", key="h")]


def moves(old: Floats, new: Floats, rows: Rows) -> list[Arrow]:
    return [Arrow(new[i], start=old[i], role="gradient", strong=True, name=f"move:{i}") for i in rows]


def labelled(start: Floats, end: Floats, label: Content, role: Role, **marks: Any) -> list[Line]:
    """An arrow with its label at its middle, since its tip is the next one's tail."""
    return [
        Arrow(end, start=start, role=role, strong=True, **marks),
        Tag((start + end) / 2, label, role=role, strong=True),
    ]


def expected(scene: Scene) -> list[Line]:
    end, label = scene.output.expected, Message("word2vec-expected-dot")
    return [
        Arrow(end, role="negative", key="expected"),
        Point(end, label, size=0.7, role="negative", strong=True, key="expected dot"),
    ]


def pieces(scene: Scene) -> list[Line]:
    """The expected vector's terms, head to tail. Many small ones, in order of direction, make a curve."""
    axis, terms = scene.output_axis, scene.p[:, None] * scene.old.U
    stops = np.vstack([(0, 0), terms[scene.shown].cumsum(axis=0)])
    chain: list[Line] = []
    for i, (tail, tip) in zip(scene.shown, pairwise(stops), strict=True):
        marks = Marks(role=axis.roles.get(i), name=f"move:{i}", sources=[row_name("product", i)])
        chain.append(Arrow(tip, start=tail, **marks))
        if not axis.folded or i in (scene.target, scene.rivals[0]):
            chain.append(Tag((tail + tip) / 2, scene.words[i], **(marks | Marks(small=True))))
    if axis.folded:
        rest = np.delete(terms, scene.shown, axis=0)
        path = np.vstack([stops[-1], rest[np.argsort(np.arctan2(*rest.T))]]).cumsum(axis=0)
        chain += Line(path, role="muted"), Tag(path[len(path) // 2], axis.remainder, role="muted", small=True)
    return chain


def pull_and_push(scene: Scene) -> list[Line]:
    """A lone input's step in its two parts: along the observed vector, and against the expected one."""
    w = scene.followed
    start = scene.old.V[w]
    pulled = start + scene.eta * scene.old.U[scene.target]
    return [
        *_rows(scene, "U", scene.old.U, [scene.target], [scene.target]),
        *expected(scene),
        Arrow(start, role="muted", dashed=True),
        *labelled(start, pulled, Message("word2vec-pull"), scene.notation.target_role),
        *labelled(pulled, scene.new.V[w], Message("word2vec-push"), "negative"),
    ]


def plane(title: str, holding: Sequence[Floats], *shapes: Any, size: tuple[float, float] = LARGE) -> Plane:
    return Plane(Message(f"word2vec-plane.{title}"), shapes, size=size, holding=np.vstack([(0, 0), *holding]))


def surprise(scene: Scene) -> Chart:
    """The curve of −log p, with this prediction on it."""
    p, loss = scene.p[scene.target], scene.output.loss
    losses = np.linspace(0, max(4, 1.1 * loss), 40)
    return Chart(
        Message("word2vec-surprise", loss=loss),
        Scale(Message("word2vec-true-probability"), (0, 1), {0: 0, 0.5: 0.5, 1: 1}),
        Scale(Tex(r"\result{J} = -\log p"), (0, losses[-1])),
        curve(np.exp(-losses), losses, role="muted", strong=True),
        Line([(p, 0), (p, loss), (0, loss)], role="result", dashed=True),
        Point((p, loss), size=0.8, role="result", sources=[f"p:{scene.target}"]),
        size=(SMALL[0] - 1.7, SMALL[1] - 4),
    )
