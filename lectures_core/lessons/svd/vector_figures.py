"""The short vectors as a table and as arrows, and the cosines before and after."""

from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import Cosine, cosine_matrix
from lectures_core.lessonkit import Message, Number
from lectures_core.lessonkit.figures import (
    Angle,
    Arrow,
    Axis,
    Label,
    Matrix,
    Note,
    Outline,
    Panel,
    Plane,
    Point,
    Row,
    Sign,
    peak,
)
from lectures_core.lessons.shared.counts import Excerpt, table
from lectures_core.lessons.svd.scene import Scene


def _in_the_plane(vectors: Floats) -> Floats:
    """The first two coordinates. A single one lies along the horizontal axis."""
    return np.pad(vectors[:, :2], ((0, 0), (0, 1)))[:, :2]


def _reach(scene: Scene) -> float:
    """The length of the longest arrow that is drawn."""
    return float(np.linalg.norm(scene.best.vectors[scene.rows.shown, :2], axis=1).max())


def _short(scene: Scene, vectors: Floats, title: Message, rows: Axis, changed: int = 0) -> Matrix:
    return table(
        vectors,
        title,
        rows,
        scene.patterns(scene.k, scene.room),
        name="short",
        outlines=[changed > 0 and Outline(None, range(changed), "gradient", aside=True)],
        sources=lambda i, _: [f"arrow:{i}"],
        scale=peak(scene.best.vectors[rows.shown]),
        letters=6 if scene.k <= 3 else 5,
        shape=True,
    )


def _arrows(scene: Scene, vectors: Floats, *behind: Any, holding: Any = ()) -> Panel:
    points, roles = _in_the_plane(vectors), scene.roles
    arrows = [
        Arrow(
            points[i],
            scene.words[i],
            role=roles.get(i),
            strong=i in roles,
            name=f"arrow:{i}",
            sources=[f"short:{i}:"],
            key=f"arrow {i}",
            pick=("first", scene.words[i]),
        )
        for i in sorted(scene.rows.shown, key=lambda i: i in roles)
    ]
    is_near = np.linalg.norm(points, axis=1) <= _reach(scene)
    others = Point(points[is_near], size=0.22, role="muted", faded=True)
    plane = Plane(None, behind, bool(scene.rows.folded) and others, arrows, size=(19, 16.5), holding=holding)
    key = Note(Message("plane-key", k=scene.k, dots=scene.rows.folded), role="muted", small=True)
    return Panel(Message("arrows"), plane, key)


def vectors(scene: Scene) -> Row:
    rows = scene.rows.marked(scene.roles)
    long = table(
        scene.factors.X,
        Message("long"),
        rows,
        scene.columns.marked({}),
        outlines=[Outline(scene.first, None, "centre", aside=True)],
        sources=lambda i, _: (f"short:{i}:", f"arrow:{i}"),
        scale=scene.scale,
        shape=True,
        legend=True,
    )
    short = _short(scene, scene.best.vectors, Message("short"), rows.bare())
    return Row(
        Row(long, Sign(), short, align="end", gap="tight"), _arrows(scene, scene.best.vectors), gap="wide"
    )


def moved(scene: Scene, vectors: Floats, X_hat: Floats, title: Message, changed: int = 0) -> Row:
    """Vectors whose first columns were `changed`, over the dashed originals, and their product."""
    original = _in_the_plane(scene.best.vectors)
    reach = _reach(scene)
    ghosts = [Arrow(original[i], role="muted", faded=True, dashed=True) for i in scene.rows.shown if changed]
    product = table(
        X_hat,
        Message("unchanged" if changed else "product"),
        scene.rows.marked({}),
        scene.columns.marked({}),
        scale=scene.scale,
        shape=True,
        legend=True,
    )
    return Row(
        _short(scene, vectors, title, scene.rows.marked(scene.roles), changed),
        _arrows(scene, vectors, ghosts, holding=[(-reach, -reach), (reach, reach)]),
        product,
    )


def _angle(scene: Scene, now: Cosine, before: Cosine) -> Panel:
    def tip(cosine: Cosine) -> tuple[float, float]:
        return cosine.value, np.sqrt(1 - cosine.value**2)

    has_moved = now is not before and before.defined
    shapes = now.defined and [
        has_moved and Arrow(tip(before), role="muted", dashed=True),
        Angle((1, 0), tip(now)),
        Arrow((1, 0), scene.words[scene.first], role="centre", strong=True),
        Arrow(tip(now), scene.words[scene.second], role="context", strong=True, key="second"),
    ]
    reach = min(0, now.value, before.value, scene.cosines[1].value)
    degrees = Number(now.degrees, 0, "°") if now.defined else Message("no-angle")
    return Panel(
        Message("angle"),
        Plane(None, shapes, size=(15, 12), holding=[(reach, 0), (1, 1)], cross=False),
        Label(degrees, role="result", strong=True, large=True),
        Label(
            Message("angle-before", degrees=Number(before.degrees, 0, "°")),
            role="muted",
            small=True,
            hidden=not has_moved,
        ),
    )


def cosines(scene: Scene, *, after: bool) -> Row:
    rows, others = Excerpt(scene.rows), set(scene.words) - {scene.words[scene.first]}
    by = np.isin(np.arange(scene.n), scene.rows.shown)
    whole = Axis(
        scene.words,
        room=scene.room + 2,
        keep=scene.roles,
        by=by,
        roles={scene.second: "context"},
        pick="second",
        choices=others,
    )
    columns, across = Excerpt(whole), [rows.place[j] for j in whole.shown]
    followed = Outline(rows.place[scene.first], columns.place[scene.second])

    def among(vectors: Floats, title: str, rows: Axis, *, shown: bool, aside: bool) -> Matrix:
        values = cosine_matrix(vectors[scene.rows.shown])[:, across]
        outline = shown and Outline(followed.rows, followed.columns, aside=aside)
        return table(
            values,
            Message(title),
            rows,
            columns,
            shown=shown,
            active=shown,
            outlines=[outline],
            scale=1,
            legend=True,
            signed=True,
        )

    return Row(
        Row(
            among(scene.factors.X, "long-cosines", rows, shown=True, aside=after),
            Sign(faded=not after),
            among(scene.best.vectors, "short-cosines", rows.bare(), shown=after, aside=False),
            align="end",
            gap="tight",
        ),
        _angle(scene, scene.cosines[after], scene.cosines[0]),
    )
