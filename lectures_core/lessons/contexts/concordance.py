"""The lines in which two words occur, and the contexts that tie the words together."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Chip, Column, Grid, Label, Marks, Row, Span, Wire, Wired
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.contexts.scene import DRINKS, Scene
from lectures_core.lessons.shared.counting import SIDES, chip_width
from lectures_core.text.windows import Window

# In em: the least for a word, the most for a line or a row of contexts, and what stands beside the lines.
WORD_ROOM, LINE_ROOM, BRIDGE_ROOM, ASIDE_ROOM = 4.5, 36, 22, 31


@dataclass(frozen=True)
class Gloss:
    """The lecture's words are too many for a footnote, so each carries its meaning, if it is foreign."""

    word: str

    def draw(self, writer: Writer) -> str:
        glosses = dict(line.split(" = ") for line in writer.catalogue.source("drinks-glossary").splitlines())
        return writer.prose(glosses.get(self.word))


def word_label(scene: Scene, word: str, *, beside: bool = False, masked: bool = False) -> Content:
    masked = masked and word in (scene.a, scene.b)
    shown = Message("unknown") if masked else word
    if scene.text.text != DRINKS:
        return shown
    if beside:
        return Row(Label(Gloss(word), role="muted", small=True), shown, gap="tight")
    return Column(shown, Label(Gloss(word), small=True, hidden=masked), gap="none")


def context_label(scene: Scene, k: int, *, beside: bool = False, masked: bool = False) -> Content:
    if scene.kind == "document":
        return Message("line-number", number=k + 1)
    return word_label(scene, scene.text.vocabulary.words[k], beside=beside, masked=masked)


def _subject(scene: Scene, side: int, masked: bool, marks: Marks) -> Chip:
    """It is as wide masked as it is revealed."""
    label = word_label(scene, (scene.a, scene.b)[side], masked=masked)
    room = max(WORD_ROOM, chip_width(scene.a), chip_width(scene.b))
    return Chip(label, **marks | Marks(role=SIDES[side], strong=True, width=room))


def _offsets(scene: Scene, windows: list[Window]) -> list[int]:
    """The columns, as places from the word. Long words leave room for fewer."""
    widths: dict[int, float] = {}
    for window in windows:
        for offset, word in enumerate(scene.text.sentences[window.sentence], -window.position):
            widths[offset] = max(widths.get(offset, WORD_ROOM), chip_width(word))
    reach = max(scene.m, 2)
    while reach > 1 and sum(room for offset, room in widths.items() if abs(offset) <= reach) > LINE_ROOM:
        reach -= 1
    return sorted(offset for offset in widths if abs(offset) <= reach)


def concordance(scene: Scene, *aside: Content, masked: bool = False, current: Window | None = None) -> Row:
    """The chosen lines, lined up on the two words. While one is `current`, the others fade."""
    sides = [[side.occurrences[at] for at in ats] for side, ats in zip(scene.found, scene.lines, strict=True)]
    offsets, by_document = _offsets(scene, sides[0] + sides[1]), scene.kind == "document"

    def line(side: int, window: Window) -> Iterator[Content]:
        words, faded = scene.text.sentences[window.sentence], current not in (None, window)
        ids = [window.sentence] * len(words) if by_document else scene.text.ids[window.sentence]
        counted = range(len(words)) if by_document else window.context_positions

        def beyond(positions: range) -> Content:
            """The sentence goes on, perhaps with contexts that there is no room for."""
            if not by_document and (unseen := set(counted) & set(positions)):
                return Chip(Message("more", count=len(unseen)), role=SIDES[side], faded=faded, small=True)
            return Label("⋯" if positions else None, role="muted", faded=faded)

        yield Label(window.sentence + 1, role="muted", faded=faded)
        yield beyond(range(window.position + offsets[0]))
        for at in (window.position + offset for offset in offsets):
            marks = Marks(faded=faded, width=WORD_ROOM)
            if at in counted:
                is_shared = scene.cosine.products[ids[at]] and not (masked or current)
                marks |= Marks(role="result" if is_shared else SIDES[side], name=f"seen:{side}:{ids[at]}")
            if at == window.position:
                yield _subject(scene, side, masked, marks)
            elif 0 <= at < len(words):
                if scene.is_own and words[at] not in (scene.a, scene.b):
                    marks["pick"] = ("first", "second")[side], words[at]
                yield Chip(word_label(scene, words[at], masked=masked), bare=at not in counted, **marks)
            else:
                yield None
        yield beyond(range(window.position + offsets[-1] + 1, len(words)))

    places = (Tex(f"{offset:+}") if offset else Message("word") for offset in offsets)
    rows: list[list[Content]] = [
        [Column(heading, role="muted", small=True) for heading in (Message("line"), None, *places, None)]
    ]
    for side, windows in enumerate(sides):
        more = len(scene.found[side].found) - len(windows)
        note = Label(more > 0 and Message("more-occurrences", count=more), role="muted", small=True)
        rows += [*(list(line(side, window)) for window in windows), [Span(note, len(rows[0]))]]
    return Row(Grid(rows, across="stretch"), Row(*aside, width=ASIDE_ROOM))


def overview(scene: Scene, *, masked: bool = False) -> Row:
    """The lines, and beside them each word tied to its contexts. The shared ones bridge the gap."""
    counts, wires = (scene.cosine.a, scene.cosine.b), []

    def band(heading: str, role: Role, belongs: np.ndarray) -> list[Content]:
        members = sorted(np.flatnonzero(belongs).tolist(), key=lambda k: -scene.interest[k])
        words = scene.text.vocabulary.words
        ends = accumulate(WORD_ROOM if scene.kind == "document" else chip_width(words[k]) for k in members)
        chips = []
        for k in members[: sum(end <= BRIDGE_ROOM for end in ends)]:
            label, sources = context_label(scene, k, masked=masked), (f"seen:0:{k}", f"seen:1:{k}")
            chips.append(Chip(label, role=role, name=f"context:{k}", sources=sources))
            for side in (side for side in (0, 1) if counts[side][k]):
                weight = min(counts[side][k], 5) / 12
                wires.append(Wire(f"word:{side}", f"context:{k}", route="down", role=role, weight=weight))
        rest = len(members) - len(chips)
        title = Label(Message(heading, count=len(members)), role=role, strong=True)
        more = rest > 0 and Label(Message("not-drawn", count=rest), role="muted")
        chips = chips or [Chip(Message("none"), role="muted", dashed=True)]
        return [Column(title, more, gap="none", small=True), Row(*chips, gap="tight")]

    of_a, of_b = counts[0] > 0, counts[1] > 0
    bands = [
        band("own-contexts", "centre", of_a & ~of_b),
        [None, _subject(scene, 0, masked, Marks(name="word:0"))],
        band("shared-contexts", "result", of_a & of_b),
        [None, _subject(scene, 1, masked, Marks(name="word:1"))],
        band("own-contexts", "context", of_b & ~of_a),
    ]
    return concordance(scene, Wired(Grid(bands, gap="wide"), wires), masked=masked)
