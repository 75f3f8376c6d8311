"""The text with its dropped tokens, and a row for each word: frequency, chance, draws and survivors."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.formulas import subsampling as rule
from lectures_core.formulas.thinning import Thinning
from lectures_core.lessonkit import Message, Number, Role, Tex
from lectures_core.lessonkit.figures import Axis, Chart, Chip, Entries, Marks, Scale, Table, Wire, Wired
from lectures_core.lessonkit.figures.layout import Column, Label, Note, Panel, Row
from lectures_core.lessonkit.figures.shapes import Level, Line, Point, Project, Tag, curve
from lectures_core.lessons.shared.tallies import Blocks, Board, running_text, segment, stepper
from lectures_core.lessons.subsampling.scene import THRESHOLDS, WINDOWS, Scene

STRIP, CHANCE_STRIP = (13, 1.88), (16, 1.88)
SQUARES_ACROSS, SQUARES_DOWN = 30, 4
# Later tokens are never in the text's window, so their draws are drawn together.
LINKED_DRAWS = 60

side_by_side = partial(Row, align="start", gap="wide")


class Crosses(Point):
    """Like dots, for those who cannot tell red from green."""

    def path(self, project: Project) -> str:
        centres = np.unique(project(self.points).round(), axis=0).tolist()
        return "".join(f"M{x - 3:g} {y - 3:g}l6 6m0 -6l-6 6" for x, y in centres)


def chance(value: float) -> Number:
    """A chance just short of 1 must not pass for certainty."""
    return Number(value, 3 if value > 0.99 else 2)


def text(
    scene: Scene, number: int, lit: Mapping[int, Marks] | None = None, focus: int = 0, finished: bool = True
) -> Column:
    """The tokens in the pass with this number (0 is the whole text), and under them the training pairs.

    Given some `lit` tokens, the others fade. Until the pass is `finished`, only those have drawn.
    """
    drawn, thinned = scene.passes[max(number - 1, 0)], number > 0 and finished

    def chip(token: int, word: str) -> Chip:
        own = Marks() if lit is None else lit.get(token, Marks(faded=True))
        dropped = not drawn.kept[token] if thinned else own.get("role") == "negative"
        links = Marks(name=f"token:{token} word:{drawn.words[token]}", sources=[f"draw:{token}"])
        return Chip(word, struck=dropped, **(links | Marks(role="negative" if dropped else None) | own))

    tokens = running_text(scene.text.sentences, chip, focus=focus, room=30, lines=4)
    title = Message("pass" if number else "whole", scene, number=number)
    return Column(Panel(title, tokens), _pairs(scene, drawn, thinned), gap="wide")


def _pairs(scene: Scene, drawn: Thinning, thinned: bool) -> Panel:
    pairs, spent = len(drawn.pairs(scene.m, thinned)), drawn.pairs_with(scene.top, scene.m, thinned)
    each = math.ceil(len(drawn.pairs(scene.m, thinned=False)) / (SQUARES_ACROSS * SQUARES_DOWN)) or 1
    places = np.column_stack(np.divmod(np.arange(round(pairs / each)), SQUARES_DOWN))
    coloured, others = np.split(places, [round(spent / each)])
    squares = Blocks(coloured, role="centre", strong=True, sources=[f"word:{scene.top}"])
    board = Board(
        squares, Blocks(others, role="muted"), size=(22.5, 3), corner=(SQUARES_ACROSS, SQUARES_DOWN)
    )
    key = each > 1 and Label(Message("square-is", count=each), role="muted", small=True)
    return Panel(Message("pairs", scene, pairs=pairs, spent=spent), board, key)


def threshold(t: float, *, hidden: bool = False) -> Row:
    return stepper("t", THRESHOLDS, t, Tex("t = @t", t=Number(t, 6)), hidden=hidden)


def _figures(
    rows: Axis, values: ArrayLike, title: Message | Tex, role: Role | None = None, digits: int = 2
) -> Entries:
    array = np.asarray(values)
    rest = Label(Number(np.delete(array, rows.shown).sum(), digits), role="muted")
    return Entries(lambda word: Label(Number(array[word], digits), role=role), title, rest)


def frequencies(scene: Scene, *, with_threshold: bool) -> Row:
    f, words = scene.result.f, scene.first.words
    singled_out = np.flatnonzero(scene.thinned).tolist() if with_threshold else [scene.top]
    roles: dict[int, Role] = dict.fromkeys(singled_out, "centre")
    line, longest = with_threshold and Level(x=scene.t, role="result", strong=True), max(f.max(), scene.t)

    def bar(word: int) -> Board:
        filled = segment(0, f[word], role=roles.get(word, "muted"), strong=True)
        return Board(filled, line, size=STRIP, corner=(1.02 * longest, 1), sources=[f"word:{word}"])

    counts = _figures(scene.rows, scene.result.counts, Message("count"))
    shares = _figures(scene.rows, f, Tex("f(w)"), digits=3)
    table = Table(scene.rows.marked(roles), Entries(bar), counts, shares, title=Message("frequencies"))
    passage = text(
        scene, 0, {token: Marks(role=roles.get(word)) for token, word in enumerate(words.tolist())}
    )
    return side_by_side(passage, Column(table, threshold(scene.t, hidden=not with_threshold), gap="tight"))


def chance_curve(
    result: rule.Subsampling, word: int, label: str, highest: float, word2vec: bool = False
) -> Chart:
    """P against f, as far as the `highest`. Dashed: the printed formula, which goes on below zero."""
    t, f, bottom = result.t, result.f[word], -0.3
    right = 1.15 * max(highest, t)
    fs = np.unique(np.append(right * np.linspace(0.001, 1, 50) ** 2, t or f))
    below, points = t * np.linspace(0.6, 1, 8), np.column_stack([result.f, result.drop])
    gentler = 1 - rule.word2vec_keep_probability(fs, t)
    # The label keeps off the curve, which is flat at 0 and then rises.
    is_rising = result.drop[word] > 0 and not word2vec
    beside = points[word] + ((0, -0.1) if is_rising else (-0.1 * right, 0.06))
    return Chart(
        None,
        Scale(Message("frequency-axis"), (0, right)),
        Scale(Message("chance-axis"), (bottom, 1), {y: y for y in (0, 0.25, 0.5, 0.75, 1)}),
        t > 0 and Line([(t, bottom), (t, 1)], Tex("t"), role="result", dashed=True),
        t > 0 and curve(below, rule.printed_probability(below, t), role="muted", dashed=True),
        curve(fs, rule.drop_probability(fs, t), role="negative", strong=True),
        word2vec and curve(fs, gentler, role="gradient", strong=True, dashed=True),
        word2vec and Tag((right, -0.12), Message("by-code"), role="gradient"),
        Point(points[result.f < right], size=0.4, role="muted"),
        bottom < result.printed[word] < 0 and Point((f, result.printed[word]), role="muted"),
        Point(points[word], size=0.85, role="centre", key="word"),
        Tag(beside, label, role="centre", strong=True),
        size=(22, 14),
    )


def _draws(drawn: Thinning, tokens: np.ndarray, size: float) -> list[Point]:
    def draw(group: np.ndarray) -> Point:
        places, first = np.column_stack([drawn.r[group], np.full(len(group), 0.5)]), group[0]
        links = Marks(name=f"draw:{first}", sources=[f"token:{first}"])
        if drawn.kept[first]:
            return Point(places, size=size, **(links | Marks(role="context")))
        return Crosses(places, size=0.3 * size, **(links | Marks(role="negative")))

    early, later = np.split(tokens, [np.searchsorted(tokens, LINKED_DRAWS)])
    groups = *early[:, None], later[drawn.kept[later]], later[~drawn.kept[later]]
    return [draw(group) for group in groups if len(group)]


def chances(scene: Scene, active: int | None, draws: Sequence[int] = (), *, known_from: float = 0) -> Table:
    """Each word's line from 0 to 1, split at P(w) once its count is reached. The draws land on it."""
    P, known, tokens = scene.result.drop, scene.result.counts >= known_from, np.array(draws, int)

    def strip(word: int) -> Board:
        split = [segment(0, P[word], role="negative"), segment(P[word], 1, role="context")]
        line = split if known[word] else segment(0, 1, role="muted")
        landed = _draws(
            scene.first, tokens[scene.first.words[tokens] == word], 0.65 if active is None else 0.9
        )
        return Board(
            line, landed, size=CHANCE_STRIP, faded=active not in (None, word), sources=[f"word:{word}"]
        )

    def figure(word: int) -> Label:
        return Label(
            chance(P[word]), role="negative", hidden=not known[word], faded=active not in (None, word)
        )

    labels = {0.02: 0, 0.28: Message("key-dropped"), 0.75: Message("key-kept"), 0.98: 1}
    key = Board([Tag((x, 0.5), label) for x, label in labels.items()], size=(CHANCE_STRIP[0], 1.05))
    rows = scene.rows.marked({} if active is None else {active: "centre"})
    return Table(rows, Entries(strip, key), Entries(figure, Tex(r"\negative{P(w)}")))


def survivors(title: str, rows: Axis, before: np.ndarray, after: np.ndarray) -> Table:
    """Each word's count as an outline, filled as far as it survives."""

    def bar(word: int) -> Board:
        whole = segment(0, before[word], role="muted")
        left = segment(0, after[word], role="context", strong=True, key=f"left {word}")
        return Board(whole, left, size=STRIP, corner=(before.max(), 1), sources=[f"word:{word}"])

    counts = _figures(rows, before, Message("before")), _figures(rows, after, Message("after"), "context")
    return Table(rows, Entries(bar), *counts, title=Message(title))


def windows(scene: Scene, centre: int, *, after: bool) -> Column:
    """The centre with its context, and under each word its distance in the text."""

    def arcs(title: str, *, thinned: bool) -> Column:
        chips, wires = [], []
        for token, role in scene.window_roles(centre, thinned=thinned).items():
            name, away = f"{title}:{token}", token != centre and Message("away", count=abs(token - centre))
            chips.append(Chip(scene.tokens[token], away, role=role, name=name, sources=[f"token:{token}"]))
            wires.append(token != centre and Wire(f"{title}:{centre}", name, route="over", role=role))
        wired = Wired(Row(*chips, wrap=34), wires)
        return Column(Note(Message(title)), wired, gap="none", hidden=thinned and not after)

    both = arcs("whole-window", thinned=False), arcs("thinned-window", thinned=True)
    return Column(*both, stepper("window", WINDOWS, scene.m, Tex("m = @m", m=scene.m)), align="stretch")
