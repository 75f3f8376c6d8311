"""The words by rank, where the min-count cuts them, and what that covers of a new text."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np

from lectures_core.formulas.coverage import Coverage
from lectures_core.formulas.zipf import Zipf
from lectures_core.lessonkit import Content, Message, Role, percent
from lectures_core.lessonkit.figures import (
    Area,
    Axis,
    Bars,
    Chart,
    Chip,
    Column,
    Entries,
    Grid,
    Label,
    Level,
    Line,
    Marks,
    Panel,
    Part,
    Point,
    Row,
    Scale,
    Table,
    Tag,
    block,
    curve,
)
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.rare_words.scene import MIN_COUNTS, Kind, Scene, kind_of
from lectures_core.lessons.shared.tallies import Blocks, Board, segment, stepper

ROLES: dict[Kind, Role] = {"known": "context", "rare": "result", "unseen": "negative"}
SIGNS: dict[Kind, str] = {"known": "✓", "rare": "↓", "unseen": "✕"}
OOV = Message("oov")
# Past these, towers of blocks give way to a curve on logarithmic axes.
MOST_TOWERS, MOST_BLOCKS = 14, 30
MOST_CHIPS = 12


class Slanted(Part):
    """A word that hangs down to the left from its place."""

    def __init__(self, word: Content, marks: Marks) -> None:
        self.children, self.marks = (word,), marks

    def draw(self, writer: Writer) -> str:
        style = "position:absolute;right:0;top:-0.6em;rotate:-45deg;transform-origin:100% 50%"
        return element(writer, "slanted", writer.html(self.children), self.marks, style)


def _towers(scene: Scene, role: Callable[[int], Role], *, law: bool, cut: bool, replaced: bool) -> Board:
    """A block for each token. The rare ones glide into the tower of OOV."""
    zipf, size, oov_count = scene.zipf, len(scene.counts), scene.coverage.oov_count
    # The labels hang below the floor, and lean into the margin.
    top = max(zipf.counts[0], zipf.C, oov_count, scene.min_count, 5)
    left, floor, oov_at, piled = 1.5, 0.36 * top, size + 2.5, 0
    shapes: list[Any] = [Line([(left, floor), (oov_at + 1, floor)], role="muted")]
    for rank, (word, count) in enumerate(scene.counts.items()):
        x, moved = left + rank, replaced and count < scene.min_count
        places = [(oov_at, floor + piled + k) if moved else (x, floor + k) for k in range(count)]
        piled += count * moved
        shapes += [
            Blocks(places, role=role(count), strong=True, key=f"tower {rank}", sources=[f"rank:{rank}"]),
            Tag((x + 0.5, floor - 0.04 * top), Slanted(word, Marks(faded=moved)), small=True),
            not (moved or law) and Tag((x + 0.5, floor + count + 0.07 * top), count, small=True),
        ]
    if law:
        ranks = np.linspace(1, size, 40)
        shapes.append(curve(left + ranks - 0.5, floor + zipf.fitted(ranks), role="gradient", strong=True))
        shapes.append(Tag((0.7 * oov_at, floor + 0.8 * top), Message("zipf-curve"), role="gradient"))
    if cut:
        height = floor + scene.min_count
        shapes.append(Line([(left - 0.5, height), (oov_at - 0.5, height)], role="result", dashed=True))
    if replaced:
        shapes.append(Tag((oov_at + 0.5, floor - 0.08 * top), OOV, role="result", strong=True))
        shapes.append(Tag((oov_at + 0.5, floor + piled + 0.07 * top), piled, role="result", strong=True))
    return Board(shapes, size=(min(30, 2.4 * (oov_at + 1.3)), 17), corner=(oov_at + 1.3, floor + 1.14 * top))


def rank_curve(
    zipf: Zipf,
    landmarks: Mapping[str, int],
    role: Callable[[int], Role],
    *shapes: Any,
    law: bool = False,
    faded_below: int = 0,
    room: tuple[float, float] = (1, 1),
) -> Chart:
    """Every word on logarithmic axes, where the law is a straight line. `landmarks` gives a few ranks."""
    bottom, size = 0.6, len(zipf.ranks)
    counts, widths = (each[::-1] for each in np.unique(zipf.counts, return_counts=True))
    ends = np.append(1, widths.cumsum() + 1).tolist()
    stairs: dict[tuple[Role, bool], list[tuple[float, float]]] = {}
    for count, start, end in zip(counts.tolist(), ends, ends[1:], strict=False):
        stairs.setdefault((role(count), count < faded_below), []).extend([(start, count), (end, count)])
    return Chart(
        None,
        Scale(Message("rank-axis"), (1, room[0] * (size + 1)), log=True),
        Scale(Message("count-axis"), (bottom, 2.5 * max(zipf.counts[0], zipf.C, room[1])), log=True),
        [
            (
                Area([(line[0][0], bottom), *line, (line[-1][0], bottom)], role=colour, faded=faded),
                Line(line, role=colour, faded=faded, strong=True),
            )
            for (colour, faded), line in stairs.items()
        ],
        law and curve([1, size], zipf.fitted([1, size]), role="gradient", dashed=True, strong=True),
        law and Tag((size**0.45, 4 * zipf.fitted(size**0.45)), Message("zipf-curve"), role="gradient"),
        [Point((rank, zipf.counts[rank - 1]), word, size=0.45) for word, rank in landmarks.items()],
        shapes,
        size=(25, 14),
    )


def ranks(
    scene: Scene, role: Callable[[int], Role], *, law: bool = False, cut: bool = False, replaced: bool = False
) -> Panel:
    """`role` colours a word by its count."""
    words, oov_count, least = list(scene.counts), scene.coverage.oov_count, scene.min_count
    setting = stepper("min_count", MIN_COUNTS, least, Message("cut-at", least=least), hidden=not cut)
    if len(words) <= MOST_TOWERS and len(scene.text.tokens) <= MOST_BLOCKS:
        return Panel(Message("towers"), _towers(scene, role, law=law, cut=cut, replaced=replaced), setting)
    # A label in the flat tail would lie on the curve.
    spread = np.geomspace(1, max(len(words) - scene.zipf.once, 1), 3).round().astype(int).tolist()
    landmarks = {words[rank - 1]: rank for rank in spread}
    corners = (1.4 * (len(words) + 1), 0.6), (2 * (len(words) + 1), max(oov_count, 0.6))
    chart = rank_curve(
        scene.zipf,
        landmarks,
        role,
        cut and Level(y=least, role="result", dashed=True),
        replaced and block(*corners, role="result", strong=True),
        replaced
        and Tag((corners[0][0], 1.2 * corners[1][1]), Message("oov-has", count=oov_count), role="result"),
        law=law,
        faded_below=least * replaced,
        room=(2.1, max(oov_count, least)),
    )
    return Panel(Message("all-ranks"), chart, setting)


def shares(
    title: Message, zipf: Zipf, groups: Sequence[tuple[Role, int, int]], *, hidden: bool = False
) -> Panel:
    """Words with counts from low to high, weighed as entries of the vocabulary and as tokens of the text."""
    rows = []
    for name, parts in zip(
        ("of-words", "of-tokens"),
        np.transpose([zipf.shares(low, high) for _, low, high in groups]),
        strict=True,
    ):
        pieces = [
            segment(end - part, end, percent(part) if part > 0.075 else None, role=role)
            for (role, _, _), part, end in zip(groups, parts, parts.cumsum(), strict=True)
        ]
        rows.append([Label(Message(name), small=True), Board(pieces, size=(17, 1.9))])
    return Panel(title, Grid(rows, across="end", gap="tight"), hidden=hidden)


def sorted_words(
    title: Message, words: Sequence[str], counts: Sequence[int], least: int, room: float
) -> Panel:
    """Each word of a new text, and under it how often training saw it."""
    chips: list[Content] = []
    for word, count in zip(words[:MOST_CHIPS], counts, strict=False):
        kind = kind_of(count, least)
        below = Label(Message("signed", sign=SIGNS[kind], count=count), role=ROLES[kind])
        chips.append(Chip(word, below, role=ROLES[kind], name=kind))
    if len(words) > MOST_CHIPS:
        chips.append(Label(Message("more", count=len(words) - MOST_CHIPS), role="muted"))
    return Panel(title, Row(*chips, wrap=room, gap="tight", align="start"))


def coverages(
    results: Mapping[int, Coverage],
    active: Collection[int],
    heading: str = "min-count",
    *,
    pick: bool = False,
    only_unknown: bool = False,
) -> Column:
    """With `only_unknown`, the known tokens are left out, so that a few percent fill the picture."""
    labels, each = list(results), list(results.values())
    whole = max(result.unknown if only_unknown else result.tokens for result in each)
    kinds: list[Kind] = ["unseen", "rare"] if only_unknown else ["known", "rare", "unseen"]

    def strip(row: int) -> Board:
        sizes = {"known": each[row].covered, "rare": each[row].too_rare, "unseen": each[row].unseen}
        pieces, start = [], 0
        for kind in kinds:
            size, sign = sizes[kind], SIGNS[kind]
            full = sign if whole > 999 else Message("signed", sign=sign, count=size)
            label = full if size > 0.16 * whole else sign if size > 0.07 * whole else None
            pieces.append(segment(start, start + size, label, role=ROLES[kind], sources=[kind]))
            start += size
        return Board(pieces, size=(14, 2.1), corner=(whole, 1), faded=labels[row] not in active)

    def share(row: int) -> Label:
        value = 1 - each[row].share if only_unknown else each[row].share
        return Label(percent(value, 1), strong=True, faded=labels[row] not in active)

    def setting(row: int) -> Label:
        chosen = labels[row] in active
        return Label(
            labels[row], strong=chosen, faded=not chosen, pick=("min_count", labels[row]) if pick else None
        )

    table = Table(
        Axis(len(each)),
        Entries(setting, Message(heading)),
        Bars(
            [result.size for result in each],
            Message("size"),
            role="centre",
            length="short",
            marks=lambda row: Marks(faded=labels[row] not in active),
        ),
        Entries(strip, Message("become-oov" if only_unknown else "new-tokens")),
        Entries(share, Message("unknown" if only_unknown else "covered")),
    )
    return Column(
        table, Row(*(Label(Message(f"kind-{kind}"), role=ROLES[kind]) for kind in kinds)), gap="tight"
    )


def trade(results: Mapping[int, Coverage], least: int) -> Chart:
    """Coverage against the vocabulary's size, under the ceiling that unseen words set."""
    points = {each: (result.size, 100 * result.share) for each, result in results.items()}
    right, ceiling = 1.1 * points[1][0], points[1][1]
    return Chart(
        None,
        Scale(Message("size-axis"), (0, right), whole=True),
        Scale(Message("coverage"), (0, 100), {100 * share: percent(share) for share in (0, 0.5, 1)}),
        ceiling < 100 and block((0, ceiling), (right, 100), role="negative", sources=["unseen"]),
        ceiling < 100 and Tag((0, 100), Message("out-of-reach"), role="negative", small=True),
        Line([(0, 0), *points.values()], role="context", strong=True),
        Point(list(points.values()), size=0.45, role="context"),
        Line([points[least], (points[least][0], ceiling)], role="result", strong=True, key="gap"),
        Point(points[least], size=0.9, role="context", key="chosen"),
        size=(20, 10),
    )
