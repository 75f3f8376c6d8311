"""The text, its table of one-hot vectors, their axes, and the room that they take."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from lectures_core.formulas.one_hot import Memory
from lectures_core.lessonkit import Case, Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Axis, Chip, Marks, Matrix, Outline, Sentences, Sketch
from lectures_core.lessonkit.figures.layout import Box, Column, Grid, Label, Note, Panel, Row, Sign
from lectures_core.lessonkit.figures.shapes import Area, Arrow, Line, Tag, block
from lectures_core.lessons.one_hot.scene import EXAMPLE, ROLES, Scene

# Three axes in perspective: to the right, upwards, and out of the page.
PERSPECTIVE = np.array([(1, 0), (0, 1), (-0.63, -0.53)])
UNITS = {"GB": 10**9, "MB": 10**6, "kB": 10**3, "bytes": 1}
MOST_RULED = 12
# A table's height in em, and the share of that which even a thin strip takes up across.
TABLE_SIDE, LEAST_SHARE = 14.5, 0.4


def _is_brief(scene: Scene) -> bool:
    """Whether there is room for large type."""
    return Sentences(scene.text.sentences, room=20).height <= 3


def text(scene: Scene, *, numbered: bool = True, chosen: int | None = None) -> Panel:
    focus = scene.followed[0] if chosen is None else chosen
    words = scene.choosing("second" if focus == scene.followed[1] else "first")

    def chip(sentence: int, position: int, word: str) -> Column:
        i = scene.text.ids[sentence][position]
        gloss = Message("gloss", number=i + 1) if scene.text.text == EXAMPLE else None
        above = Label(i + 1, small=True, strong=True, role=scene.roles.get(i), hidden=not numbered)
        marks = words.marks(i) | Marks(name=f"word:{i}", sources=[f"rows:{i}:"])
        return Column(above, Chip(word, gloss, **marks), gap="none", faded=chosen not in (None, i))

    at = next((s, ids.index(focus)) for s, ids in enumerate(scene.text.ids) if focus in ids)
    tokens = Sentences(scene.text.sentences, chip, focus=at, lines=5, large=_is_brief(scene))
    return Panel(Message("the-text"), tokens)


def goal(scene: Scene) -> Panel:
    rows = []
    for i, role in scene.roles.items():
        unknown = Row(*[Box(Label(Tex("?"), role=role), role=role, dashed=True)] * 4, gap="tight")
        rows.append([Label(scene.words[i], role=role, strong=True), Sign(), unknown])
    wanted = Grid(rows, across="end", gap="normal", large=_is_brief(scene))
    return Panel(Message("goal"), Column(wanted, Note(Message("goal-note"), role="muted")))


def table(scene: Scene, filled: Sequence[int], chosen: int | None = None) -> Row:
    """Beside the text. The rows whose numbers are in `filled` are written out."""
    labels = [Message("numbered-word", word=word, i=i + 1) for i, word in enumerate(scene.words)]
    vectors = Matrix(
        scene.rows,
        Message("one-hot-table" if filled else "empty-table"),
        name="rows",
        rows=Axis(labels, keep=scene.roles, roles=scene.roles),
        columns=Axis(range(1, scene.n + 1), keep=scene.roles, rest="more"),
        shown=np.isin(np.arange(scene.n), filled)[:, None],
        sources=lambda i, _: [f"word:{i}"],
        outlines=[chosen is not None and Outline(chosen, role=scene.roles[chosen], key="row")],
        scale=1,
        shape=True,
    )
    return Row(text(scene, chosen=chosen), vectors, gap="wide")


def all_pairs(scene: Scene, *, everything: bool) -> Row:
    i, roles = scene.followed[0], dict(zip(scene.followed, ROLES, strict=False))
    cosines = Matrix(
        scene.cosines,
        Message("cosine-table"),
        name="cos",
        rows=scene.choosing("first").marked(roles),
        columns=scene.choosing("second").marked(roles),
        shown=everything or scene.rows[i, :, None] == 1,
        sources=lambda p, q: [f"wall:{min(p, q)}:{max(p, q)}", f"axis:{p}", f"axis:{q}"],
        outlines=[not everything and Outline(i, role="centre")],
        scale=1,
        shape=True,
    )
    tips, shapes = dict(zip(roles, PERSPECTIVE, strict=False)), list[Line]()
    for p, q in combinations(sorted(tips), 2):
        if everything or i in (p, q):
            corner = np.array([tips[p], tips[p] + tips[q], tips[q]])
            shapes.append(Area([(0, 0), *corner], role="muted", faded=True, name=f"wall:{p}:{q}"))
            shapes += [Line(0.2 * corner, role="result"), Tag(0.28 * corner[1], Tex("90°"), role="result")]
    shapes += [Arrow(tips[k], scene.words[k], role=roles[k], strong=True, name=f"axis:{k}") for k in tips]
    more = scene.n > 3 and Note(Message("more-axes", count=scene.n - 3), small=True, role="muted")
    space = Panel(Message("own-axis"), Sketch([(-1.1, -0.8), (1.9, 1.25)], (24, 16.4), shapes), more)
    return Row(cosines, space, gap="wide", align="start")


def size(count: int) -> Message:
    unit = next(unit for unit, each in UNITS.items() if count >= each)
    return Message("size", amount=count / UNITS[unit], unit=Case(unit))


def memory(cost: Memory, *, dense: bool = True) -> Grid:
    """Both tables to one scale."""
    n, ruled = cost.n, cost.n <= MOST_RULED

    def drawn(title: str, d: int, count: int, role: Role, *inside: Content, faded: bool = False) -> Panel:
        across = [Line([(0, k), (d, k)], role=role, small=True) for k in range(n * ruled)]
        down = [Line([(k, 0), (k, n)], role=role, small=True) for k in range(0, d + 1, 1 if ruled else d)]
        width, whole = max(d, LEAST_SHARE * n), block((0, 0), (d, n), role=role)
        corners = [((d - width) / 2, 0), ((d + width) / 2, n)]
        picture = Sketch(corners, (TABLE_SIDE * width / n, TABLE_SIDE), whole, across, down, inside)
        shape = Label(Message("rows-by-places", n=n, places=d), small=True, role="muted")
        taken = Label(size(count), role=role, strong=True, large=True)
        return Panel(Message(title), shape, picture, taken, faded=faded)

    notes = (("all-zero", 0.15), ("the-ones", 0.53), ("all-zero", 0.72))
    ones: list[Line] = [Line([(0, n), (n, 0)], role="negative", strong=True)]
    ones += [Tag((n * at, n * at), Message(name), role="negative") for name, at in notes]
    if ruled:
        ones = [block((k, n - k), (k + 1, n - k - 1), role="negative", strong=True) for k in range(n)]
    square = drawn("one-hot-size", n, cost.one_hot_bytes, "negative", ones)
    strip = drawn("dense-size", cost.d, cost.dense_bytes, "context", faded=not dense)
    return Grid([[square, strip]], gap="wide")
