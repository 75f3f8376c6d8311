"""The words by rank, where the min-count cuts them, and what that covers of a new text."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from lectures_core.formulas.coverage import Coverage
from lectures_core.formulas.zipf import Zipf
from lectures_core.lessonkit import Content, Message, Role, percent
from lectures_core.lessonkit.figures import Axis, Bars, Chart, Chip, Entries, Marks, Part, Scale, Table
from lectures_core.lessonkit.figures.layout import Column, Grid, Label, Panel, Row
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.figures.shapes import Area, Level, Line, Point, Tag, block, curve
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.rare_words.scene import MIN_COUNTS, Kind, Scene, kind_of
from lectures_core.lessons.shared.tallies import Blocks, Board, segment, stepper

ROLES: dict[Kind, Role] = {"known": "context", "rare": "result", "unseen": "negative"}
SIGNS: dict[Kind, str] = {"known": "✓", "rare": "↓", "unseen": "✕"}
OOV = Message("oov")
# Past these, towers of blocks give way to a curve on logarithmic axes.
MOST_TOWERS, MOST_BLOCKS = 14, 30
MOST_CHIPS = 12
# Where the logarithmic axis of counts begins.
FLOOR = 0.6


# From the highest down: the least count that earns each colour.
Bands = Sequence[tuple[int, Role]]


def cut_at(min_count: int) -> Bands:
    return [(min_count, "context"), (1, "result")]


def role_of(bands: Bands, count: int) -> Role:
    return next(role for least, role in bands if count >= least)


class Slanted(Part):
    """A word that hangs down to the left from its place."""

    def __init__(self, word: Content, marks: Marks) -> None:
        self.children, self.marks = (word,), marks

    def draw(self, writer: Writer) -> str:
        style = "position:absolute;right:0;top:-0.6em;rotate:-45deg;transform-origin:100% 50%"
        return element(writer, "slanted", writer.html(self.children), self.marks, style)


def _towers(scene: Scene, bands: Bands, *, law: bool, cut: bool, replaced: bool) -> Board:
    """A block for each token. The rare ones glide into the tower of OOV."""
    zipf, size, oov_count = scene.zipf, len(scene.counts), scene.coverage.oov_count
    # The labels hang below the floor, and lean into the margin.
    top = max(zipf.counts[0], zipf.C, oov_count, scene.min_count, 5)
    left, floor, oov_at, piled = 1.5, 0.36 * top, size + 2.5, 0
    shapes: list[Any] = [Line([(left, floor), (oov_at + 1, floor)], role="muted")]
    for rank, (word, count) in enumerate(scene.counts.items()):
        x, role, moved = left + rank, role_of(bands, count), replaced and count < scene.min_count
        places = [(oov_at, floor + piled + k) if moved else (x, floor + k) for k in range(count)]
        piled += count * moved
        shapes += [
            Blocks(places, role=role, strong=True, key=f"tower {rank}", sources=[f"rank:{rank}"]),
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
    zipf: Zipf, landmarks: Mapping[str, int], bands: Bands, *shapes: Line, law: bool = False
) -> Chart:
    """Every word on logarithmic axes, where the law is a straight line. `landmarks` gives a few ranks."""
    size, stairs = len(zipf.ranks), dict[Role, list[tuple[int, int]]]()
    negated, starts, widths = np.unique(-zipf.counts, return_index=True, return_counts=True)
    for count, start, width in zip(-negated, starts + 1, widths, strict=True):
        stairs.setdefault(role_of(bands, count), []).extend([(start, count), (start + width, count)])
    held = np.vstack([(size + 1, max(zipf.counts[0], zipf.C)), *(shape.points for shape in shapes)])
    right, top = held.max(axis=0, where=np.isfinite(held), initial=1)
    return Chart(
        None,
        Scale(Message("rank-axis"), (1, 1.05 * right), log=True),
        Scale(Message("count-axis"), (FLOOR, 2.2 * top), log=True),
        [Area([(run[0][0], FLOOR), *run, (run[-1][0], FLOOR)], role=role) for role, run in stairs.items()],
        [Line(run, role=role, strong=True) for role, run in stairs.items()],
        law and curve([1, size], zipf.fitted([1, size]), role="gradient", dashed=True, strong=True),
        law and Tag((size**0.45, 4 * zipf.fitted(size**0.45)), Message("zipf-curve"), role="gradient"),
        [Point((rank, zipf.counts[rank - 1]), word, size=0.45) for word, rank in landmarks.items()],
        shapes,
        size=(25, 14),
    )


def ranks(
    scene: Scene, bands: Bands, *, law: bool = False, cut: bool = False, replaced: bool = False
) -> Panel:
    words, oov_count, least = list(scene.counts), scene.coverage.oov_count, scene.min_count
    setting = stepper("min_count", MIN_COUNTS, least, Message("cut-at", least=least), hidden=not cut)
    if len(words) <= MOST_TOWERS and len(scene.text.tokens) <= MOST_BLOCKS:
        return Panel(Message("towers"), _towers(scene, bands, law=law, cut=cut, replaced=replaced), setting)
    # A label in the flat tail would lie on the curve.
    spread = np.geomspace(1, max(len(words) - scene.zipf.once, 1), 3).round().astype(int).tolist()
    landmarks = {words[rank - 1]: rank for rank in spread}
    left, height = 1.4 * (len(words) + 1), max(oov_count, FLOOR)
    line = Level(y=least, role="result", dashed=True, hidden=not cut)
    tower = block((left, FLOOR), (1.4 * left, height), role="result", strong=True, hidden=not replaced)
    label = Tag((left, 1.2 * height), Message("oov-has", count=oov_count), role="result", hidden=not replaced)
    if replaced:
        bands = [bands[0], (1, "muted")]
    chart = rank_curve(scene.zipf, landmarks, bands, line, tower, label, law=law)
    return Panel(Message("all-ranks"), chart, setting)


def shares(title: Message, zipf: Zipf, bands: Bands) -> Panel:
    """The bands of words, weighed as entries of the vocabulary and as tokens of the text."""
    highs = [zipf.counts[0], *(least - 1 for least, _ in bands)]
    weights = np.transpose([zipf.shares(low, high) for (low, _), high in zip(bands, highs, strict=False)])
    rows = []
    for name, parts in zip(("of-words", "of-tokens"), weights, strict=True):
        pieces = [
            segment(end - part, end, percent(part) if part > 0.075 else None, role=role)
            for (_, role), part, end in zip(bands, parts, parts.cumsum(), strict=True)
        ]
        rows.append([Label(Message(name), small=True), Board(pieces, size=(17, 1.9))])
    return Panel(title, Grid(rows, across="end"))


def sorted_words(
    title: str, words: Sequence[str], counts: Mapping[str, int], least: int, room: int = 56
) -> Panel:
    """Each word of a new text, and under it how often training saw it."""
    chips = []
    for word in words[:MOST_CHIPS]:
        kind = kind_of(count := counts.get(word, 0), least)
        below = Label(Message("signed", sign=SIGNS[kind], count=count), role=ROLES[kind])
        chips.append(Chip(word, below, role=ROLES[kind], name=kind))
    rest = len(words) > MOST_CHIPS and Label(Message("more", count=len(words) - MOST_CHIPS), role="muted")
    return Panel(Message(title), Row(*chips, rest, wrap=room, gap="tight", align="start"))


def coverages(
    results: Mapping[int, Coverage],
    active: Collection[int],
    *,
    pick: bool = False,
    only_unknown: bool = False,
) -> Column:
    """By min-count, or else by tokens read. With `only_unknown`, a few percent fill the picture."""
    labels, each = list(results), list(results.values())
    idle = [label not in active for label in labels]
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
        return Board(pieces, size=(14, 2.1), corner=(whole, 1), faded=idle[row])

    def share(row: int) -> Label:
        value = 1 - each[row].share if only_unknown else each[row].share
        return Label(percent(value, 1), strong=True, faded=idle[row])

    def setting(row: int) -> Label:
        choice = ("min_count", labels[row]) if pick else None
        return Label(labels[row], strong=not idle[row], faded=idle[row], pick=choice)

    sizes = [result.size for result in each]
    table = Table(
        Axis(len(each)),
        Entries(setting, Message("min-count" if labels[0] == each[0].min_count else "tokens-read")),
        Bars(sizes, Message("size"), role="centre", length="short", marks=lambda row: Marks(faded=idle[row])),
        Entries(strip, Message("become-oov" if only_unknown else "new-tokens")),
        Entries(share, Message("unknown" if only_unknown else "covered")),
    )
    key = Row(*(Label(Message(f"kind-{kind}"), role=ROLES[kind]) for kind in kinds))
    return Column(table, key, gap="tight")


def trade(results: Mapping[int, Coverage], least: int) -> Chart:
    """Coverage against the vocabulary's size, under the ceiling that unseen words set."""
    points = {each: (result.size, 100 * result.share) for each, result in results.items()}
    right, ceiling = 1.1 * points[1][0], points[1][1]
    return Chart(
        None,
        Scale(Message("size-axis"), (0, right), whole=True),
        Scale(Message("covered-share"), (0, 100), {100 * share: percent(share) for share in (0, 0.5, 1)}),
        ceiling < 100 and block((0, ceiling), (right, 100), role="negative", sources=["unseen"]),
        ceiling < 100 and Tag((0, 100), Message("out-of-reach"), role="negative", small=True),
        Line([(0, 0), *points.values()], role="context", strong=True),
        Point(list(points.values()), size=0.45, role="context"),
        Line([points[least], (points[least][0], ceiling)], role="result", strong=True, key="gap"),
        Point(points[least], size=0.9, role="context", key="chosen"),
        size=(20, 10),
    )
