"""A document as a row of blocks: tf is a block's width, idf its height, and so the weight is its area."""

from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate, pairwise

from lectures_core.formulas.tf_idf import TfIdf
from lectures_core.lessonkit import Content, Message, Role
from lectures_core.lessonkit.figures import Line, Marks, Panel, Pin, Sketch, block, peak
from lectures_core.lessonkit.words import LABEL_WIDTH, width
from lectures_core.lessons.tf_idf.scene import Scene

# Across, 1 is the whole strip of shares; upwards, it is the highest idf.
SIZE, CORNERS = (19, 18), [(-0.17, -0.72), (1.02, 1.17)]
STRIP_TOP, STRIP, STRIP_FOOT, WORDS, NOTE = -0.04, -0.12, -0.2, -0.28, -0.5
# The share of the strip that a small letter takes, and the least gaps between slanted words and heights.
LETTER, WORD_GAP, HEIGHT_GAP = 0.031, 0.065, 0.14


def _spaced(places: Mapping[int, float], gap: float) -> dict[int, float]:
    """Those that have room for a label, with the earlier ones first in line."""
    kept: dict[int, float] = {}
    for word, place in places.items():
        if all(abs(place - taken) >= gap for taken in kept.values()):
            kept[word] = place
    return kept


def _fits(text: str, left: float, right: float) -> bool:
    return LETTER * min(width(text), LABEL_WIDTH) <= right - left + 0.001


def _share(left: float, right: float, share: str, role: Role, key: str = "") -> Iterator[Line]:
    yield block((left, STRIP_TOP), (right, STRIP_FOOT), role=role, key=key)
    if _fits(share, left, right):
        yield Pin(((left + right) / 2, STRIP), share, role=role, small=True)


def _tower(left: float, right: float, height: float, weight: float | None, marks: Marks) -> Iterator[Line]:
    """It is an outline until its `weight` is known."""
    marks |= Marks(role="context" if weight is None else "result", strong=marks["strong"] or not height)
    yield Line([(left, 0), (left, height), (right, height), (right, 0)], **marks)
    if weight is not None:
        yield block((left, 0), (right, height), **marks | Marks(strong=False, key=f"area {marks['key']}"))
        # A narrow block has no room for its number, but there is some above all the blocks.
        if (inside := _fits("0.00", left, right)) or (marks["strong"] and height):
            y = max(height / 2, 0.09) if inside else 1.09
            yield Pin(((left + right) / 2, y), weight, role="result", small=True)


def skyline(
    scene: Scene,
    result: TfIdf,
    title: Content,
    current: int | None = None,
    known: Collection[tuple[str, int]] | None = None,
) -> Panel:
    """The table's words, as far as they are `known`. The others' block is cut short if it is very long."""
    k, own = scene.chosen, [word for word in scene.rows.shown if word in scene.own]
    wide, tall, filled = (
        sorted((word for word in own if known is None or (name, word) in known), key=lambda w: w != current)
        for name in ("tf", "idf", "weight")
    )
    span = min(1, 1.4 * max(each.tf[k, own].sum() for each in (scene.result, scene.opened)))
    edges = [0, *accumulate(result.tf[k, own] / span)]
    ends, heights = dict(zip(own, pairwise(edges), strict=True)), result.idf / peak(result.idf)
    folded = len(scene.own) - len(own)
    is_level = not folded and all(_fits(result.words[word], *ends[word]) for word in own)

    shapes = [
        Line([(0, 1.05), (0, 0), (1, 0)], role="muted", small=True),
        block((0, STRIP_TOP), (1, STRIP_FOOT), role="muted", faded=True),
        Pin((-0.03, STRIP), Message("quantity.tf"), "before", role="centre"),
        Pin((-0.03, 1.13), Message("quantity.idf"), "before", role="context", faded=not tall),
    ]
    for word in wide:
        share = f"{result.counts[k, word]:g}/{result.lengths[k]:g}"
        shapes += _share(*ends[word], share, "centre", f"share:{word}")
    for word in tall:
        name = f"block:{word}"
        marks = Marks(name=name, key=name, sources=[f"token:{k}:{word}"], strong=word == current)
        shapes += _tower(
            *ends[word], heights[word], result.weights[k, word] if word in filled else None, marks
        )
    for word, x in _spaced({word: sum(ends[word]) / 2 for word in wide}, WORD_GAP * (not is_level)).items():
        pose = "centred" if is_level else "slanted"
        shapes.append(Pin((x, WORDS), result.words[word], pose, small=True, strong=word == current))
    for word, y in _spaced({word: heights[word] for word in tall if heights[word]}, HEIGHT_GAP).items():
        shapes.append(Pin((-0.02, y), result.idf[word], "before", role="context", small=True))
    if folded and len(wide) == len(own):
        others = result.lengths[k] - result.counts[k, own].sum()
        shapes += _share(edges[-1], 1, f"{others:g}/{result.lengths[k]:g}", "muted")
        rest = Message("more" if span == 1 else "cut-short", count=folded)
        shapes.append(Pin((1, 0.09), rest, "before", role="muted", small=True))
    if is_level:
        shapes.append(Pin((0.5, NOTE), Message("widths-add-up"), role="muted", small=True))
    return Panel(title, Sketch(CORNERS, SIZE, shapes))
