"""The text with its dropped tokens, and a row for each word: frequency, chance, draws and survivors."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.subsampling import (
    Subsampling,
    drop_probability,
    printed_probability,
    word2vec_keep_probability,
)
from lectures_core.formulas.thinning import Thinning
from lectures_core.lessonkit import Content, Message, Number, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Chart,
    Chip,
    Column,
    Entries,
    Label,
    Level,
    Line,
    Marks,
    Note,
    Panel,
    Point,
    Row,
    Scale,
    Table,
    Tag,
    Wire,
    Wired,
    curve,
)
from lectures_core.lessonkit.figures.shapes import Project
from lectures_core.lessons.shared.tallies import Blocks, Board, running_text, segment, stepper
from lectures_core.lessons.subsampling.scene import THRESHOLDS, WINDOWS, Scene

STRIP = 13, 1.88
CHANCE_STRIP = 16, 1.88
SQUARES_ACROSS, SQUARES_DOWN = 30, 4
# Later tokens are never in the text's window, so their draws are drawn together.
LINKED_DRAWS = 60


CHANCE_KEY = Board(
    [
        Tag((x, 0.5), label)
        for x, label in ((0.02, 0), (0.28, Message("key-dropped")), (0.75, Message("key-kept")), (0.98, 1))
    ],
    size=(CHANCE_STRIP[0] / 0.875, 1.2),  # A heading has smaller type.
)


class Crosses(Line):
    """Like dots, for those who cannot tell red from green."""

    def __init__(self, points: ArrayLike, *, size: float, **marks: Unpack[Marks]) -> None:
        super().__init__(points, **marks)
        self.size = size

    def path(self, project: Project) -> str:
        arm = 4 * self.size
        return "".join(
            f"M{x - arm:.1f} {y - arm:.1f}l{2 * arm:g} {2 * arm:g}m0 {-2 * arm:g}l{-2 * arm:g} {2 * arm:g}"
            for x, y in np.unique(project(self.points).round(), axis=0).tolist()
        )


def chance(value: float) -> Number:
    """A chance just short of 1 must not pass for certainty."""
    return Number(value, 3 if value > 0.99 else 2)


def text(
    scene: Scene,
    title: Message,
    marks: Callable[[int], Marks] = lambda _token: Marks(),
    *,
    struck: Collection[int] = (),
    after: Thinning | None = None,
    focus: int = 0,
) -> Column:
    """The tokens, and under them the training pairs of the whole text or of what is left `after` a pass."""

    def chip(token: int, word: str) -> Chip:
        dropped = not after.kept[token] if after else token in struck
        links = Marks(name=f"token:{token} word:{scene.first.words[token]}", sources=[f"draw:{token}"])
        return Chip(
            word, struck=dropped, **(links | Marks(role="negative" if dropped else None) | marks(token))
        )

    tokens = running_text(scene.text.sentences, chip, focus=focus, room=30, lines=4)
    return Column(Panel(title, tokens), _pairs(scene, after), gap="wide")


def _pairs(scene: Scene, after: Thinning | None) -> Panel:
    drawn, thinned = after or scene.first, after is not None
    count, spent = len(drawn.pairs(scene.m, thinned)), drawn.pairs_with(scene.top, scene.m, thinned)
    each = math.ceil(len(drawn.pairs(scene.m, thinned=False)) / (SQUARES_ACROSS * SQUARES_DOWN)) or 1
    places = np.column_stack(np.divmod(np.arange(round(count / each)), SQUARES_DOWN))
    coloured, others = np.split(places, [round(spent / each)])
    squares = Board(
        Blocks(coloured, role="centre", strong=True, sources=[f"word:{scene.top}"]),
        Blocks(others, role="muted"),
        size=(0.75 * SQUARES_ACROSS, 0.75 * SQUARES_DOWN),
        corner=(SQUARES_ACROSS, SQUARES_DOWN),
    )
    key = each > 1 and Label(Message("square-is", count=each), role="muted", small=True)
    return Panel(Message("pairs", count=count, spent=spent, word=scene.word), squares, key)


def threshold(t: float, *, hidden: bool = False) -> Row:
    return stepper("t", THRESHOLDS, t, Tex("t = @t", t=Number(t, 6)), hidden=hidden)


def frequencies(scene: Scene, *, with_threshold: bool) -> Column:
    f, counts, N = scene.result.f, scene.result.counts, len(scene.tokens)
    singled_out = np.flatnonzero(scene.thinned).tolist() if with_threshold else [scene.top]

    def bar(word: int) -> Board:
        return Board(
            segment(0, f[word], role="centre" if word in singled_out else "muted", strong=True),
            with_threshold and Level(x=scene.t, role="result", strong=True),
            size=STRIP,
            corner=(1.02 * max(f.max(), scene.t), 1),
            sources=[f"word:{word}"],
        )

    rest = np.delete(counts, scene.rows.shown).sum()
    table = Table(
        scene.rows.marked(dict.fromkeys(singled_out, "centre")),
        Entries(bar),
        Entries(lambda word: counts[word], Message("count"), Label(rest, role="muted")),
        Entries(lambda word: Number(f[word], 3), Tex("f(w)"), Label(Number(rest / N, 3), role="muted")),
        title=Message("frequencies"),
    )
    return Column(table, threshold(scene.t, hidden=not with_threshold), gap="tight")


def chance_curve(
    result: Subsampling, word: int, label: str, highest: float, *, word2vec: bool = False
) -> Chart:
    """P against f, as far as the `highest`. Dashed: the printed formula, which goes on below zero."""
    t, f, bottom = result.t, result.f[word], -0.3
    right = 1.15 * max(highest, t)
    fs = np.unique(np.append(right * np.linspace(0.001, 1, 50) ** 2, t or f))
    below, points = t * np.linspace(0.6, 1, 8), np.column_stack([result.f, result.drop])
    gentler = 1 - word2vec_keep_probability(fs, t)
    # The label keeps off the curve, which is flat at 0 and then rises.
    is_rising = result.drop[word] > 0 and not word2vec
    beside = points[word] + ((0, -0.1) if is_rising else (-0.1 * right, 0.06))
    return Chart(
        None,
        Scale(Message("frequency-axis"), (0, right)),
        Scale(Message("chance-axis"), (bottom, 1), {y: y for y in (0, 0.25, 0.5, 0.75, 1)}),
        t > 0 and Line([(t, bottom), (t, 1)], Tex("t"), role="result", dashed=True),
        t > 0 and curve(below, printed_probability(below, t), role="muted", dashed=True),
        curve(fs, drop_probability(fs, t), role="negative", strong=True),
        word2vec and curve(fs, gentler, role="gradient", strong=True, dashed=True),
        word2vec and Tag((right, -0.12), Message("by-code"), role="gradient"),
        Point(points[result.f < right], size=0.4, role="muted"),
        bottom < result.printed[word] < 0 and Point((f, result.printed[word]), role="muted"),
        Point(points[word], size=0.85, role="centre", key="word"),
        Tag(beside, label, role="centre", strong=True),
        size=(22, 14),
    )


def _draws(drawn: Thinning, tokens: Sequence[int], latest: int | None) -> list[Line]:
    def draw(group: Sequence[int], kept: bool, marks: Marks) -> Line:
        places, size = [(drawn.r[token], 0.5) for token in group], 1.0 if latest in group else 0.65
        marks |= Marks(role="context" if kept else "negative", strong=True)
        return Point(places, size=size, **marks) if kept else Crosses(places, size=size, **marks)

    linked = [
        draw([token], drawn.kept[token], Marks(name=f"draw:{token}", sources=[f"token:{token}"]))
        for token in tokens
        if token < LINKED_DRAWS
    ]
    later = {
        kept: [k for k in tokens if k >= LINKED_DRAWS and drawn.kept[k] == kept] for kept in (True, False)
    }
    return linked + [draw(group, kept, Marks()) for kept, group in later.items() if group]


def chances(scene: Scene, active: int | None, draws: Sequence[int] = (), *, known_from: float = 0) -> Table:
    """Each word's line from 0 to 1, split at P(w) once its count is reached. The draws land on it."""
    P, known, tokens = scene.result.drop, scene.result.counts >= known_from, np.array(draws, int)

    def strip(word: int) -> Board:
        split = [segment(0, P[word], role="negative"), segment(P[word], 1, role="context")]
        landed = tokens[scene.first.words[tokens] == word].tolist()
        return Board(
            split if known[word] else segment(0, 1, role="muted"),
            _draws(scene.first, landed, None if active is None or not draws else draws[-1]),
            size=CHANCE_STRIP,
            faded=active not in (None, word),
            sources=[f"word:{word}"],
        )

    def figure(word: int) -> Label:
        return Label(
            chance(P[word]), role="negative", hidden=not known[word], faded=active not in (None, word)
        )

    return Table(
        scene.rows.marked({} if active is None else {active: "centre"}),
        Entries(strip, CHANCE_KEY),
        Entries(figure, Tex(r"\negative{P(w)}")),
    )


def survivors(title: Message, rows: Axis, before: Floats, after: Floats, digits: int = 2) -> Table:
    """Each word's count as an outline, filled as far as it survives."""

    def bar(word: int) -> Board:
        return Board(
            segment(0, before[word], role="muted"),
            segment(0, after[word], role="context", strong=True, key=f"left {word}"),
            size=STRIP,
            corner=(before.max(), 1),
            sources=[f"word:{word}"],
        )

    def column(counts: Floats, name: str, role: Role | None) -> Entries:
        rest = Label(Number(np.delete(counts, rows.shown).sum(), digits), role="muted")
        return Entries(lambda word: Label(Number(counts[word], digits), role=role), Message(name), rest)

    return Table(
        rows, Entries(bar), column(before, "before", None), column(after, "after", "context"), title=title
    )


def window_role(scene: Scene, centre: int, token: int) -> Role:
    return "centre" if token == centre else "result" if abs(token - centre) > scene.m else "context"


def windows(scene: Scene, centre: int, *, after: bool) -> Column:
    """The centre with its context, and under each word its distance in the text."""

    def arcs(title: str, *, thinned: bool) -> Column:
        context = scene.first.window(centre, scene.m, thinned)
        chips: list[Content] = [
            Chip(
                scene.tokens[token],
                token != centre and Message("away", count=abs(token - centre)),
                role=window_role(scene, centre, token),
                name=f"{title}:{token}",
                sources=[f"token:{token}"],
            )
            for token in sorted([centre, *context])
        ]
        wires = [
            Wire(
                f"{title}:{centre}", f"{title}:{token}", route="over", role=window_role(scene, centre, token)
            )
            for token in context
        ]
        wired = Wired(Row(*chips, wrap=34), wires)
        return Column(Note(Message(title)), wired, gap="none", hidden=thinned and not after)

    return Column(
        arcs("whole-window", thinned=False),
        arcs("thinned-window", thinned=True),
        stepper("window", WINDOWS, scene.m, Tex("m = @m", m=scene.m)),
        align="stretch",
    )
