"""A document as a row of blocks: tf is a block's width, idf its height, and so the weight is its area."""

from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate, pairwise

from lectures_core.formulas.tf_idf import TfIdf
from lectures_core.lessonkit import Content, Message, Tex
from lectures_core.lessonkit.figures import Line, Marks, block, peak
from lectures_core.lessonkit.words import LABEL_WIDTH, width
from lectures_core.lessons.shared.counting import Pin, Sketch
from lectures_core.lessons.tf_idf.scene import Scene

# Across, 1 is the whole strip of shares; upwards, it is the highest idf.
SIZE, LOW, HIGH = (19, 18), (-0.17, -0.72), (1.02, 1.17)
STRIP, WORDS, NOTE = (-0.04, -0.2), -0.3, -0.55
# The share of the strip that a small letter takes, and the least gaps between slanted words and between heights.
LETTER, WORD_GAP, HEIGHT_GAP = 0.031, 0.065, 0.14


def _spaced(places: Mapping[int, float], gap: float) -> dict[int, float]:
    """Those that have room for a label, with the earlier ones first in line."""
    kept: dict[int, float] = {}
    for word, place in places.items():
        if all(abs(place - taken) >= gap for taken in kept.values()):
            kept[word] = place
    return kept


class Skyline:
    """The words of the table's window, and one block for the others, which is shortened if it would swamp them."""

    def __init__(self, scene: Scene, result: TfIdf) -> None:
        self.scene, self.result = scene, result
        self.words = [word for word in scene.shown if result.counts[scene.chosen, word]]
        self.folded = len(scene.own) - len(self.words)
        shown = max(each.tf[scene.chosen, self.words].sum() for each in (scene.result, scene.opened))
        self.span = min(1, 1.4 * shown)
        edges = [0, *accumulate(result.tf[scene.chosen, self.words] / self.span)]
        self.ends, self.last = dict(zip(self.words, pairwise(edges), strict=True)), edges[-1]
        self.middles = {word: (left + right) / 2 for word, (left, right) in self.ends.items()}
        self.heights = result.idf / peak(result.idf)
        self.is_level = not self.folded and all(self._fits(word, result.words[word]) for word in self.words)

    def _fits(self, word: int, text: str) -> bool:
        left, right = self.ends[word]
        return LETTER * min(width(text), LABEL_WIDTH) <= right - left + 0.001

    def _share(self, left: float, right: float, count: float, marks: Marks) -> Iterator[Line]:
        share = f"{count:g}/{self.result.lengths[self.scene.chosen]:g}"
        yield block((left, STRIP[0]), (right, STRIP[1]), **marks)
        if LETTER * len(share) <= right - left:
            yield Pin(((left + right) / 2, sum(STRIP) / 2), share, role=marks["role"], small=True)

    def _tower(self, word: int, *, filled: bool, strong: bool) -> Iterator[Line]:
        (left, right), height, chosen = self.ends[word], self.heights[word], self.scene.chosen
        links = Marks(name=f"block:{word}", sources=[f"token:{chosen}:{word}"], tip=self.result.words[word])
        links["role"] = "result" if filled else "context"
        outline = [(left, 0), (left, height), (right, height), (right, 0)]
        yield Line(outline, strong=strong or not height, key=f"outline:{word}", **links)
        if filled:
            yield block((left, 0), (right, height), key=f"area:{word}", **links)
        if filled and (strong or self._fits(word, "0.00")):
            # Beside a narrow block there is no room, but there is above all of them.
            y = max(height / 2, 0.09) if self._fits(word, "0.00") else 1.09
            yield Pin((self.middles[word], y), self.result.weights[chosen, word], role="result", small=True)

    def view(
        self,
        title: Content,
        current: int | None = None,
        *,
        wide: Collection[int] | None = None,
        tall: Collection[int] | None = None,
        filled: Collection[int] | None = None,
    ) -> Sketch:
        """The words that have their width, their height and their area so far: all, unless told otherwise."""
        result, counts = self.result, self.result.counts[self.scene.chosen]
        wide, tall, filled = (
            [word for word in self.words if known is None or word in known] for known in (wide, tall, filled)
        )
        shapes = [
            Line([(0, 1.05), (0, 0), (1, 0)], role="muted", small=True),
            Line(
                [(0, STRIP[0]), (1, STRIP[0]), (1, STRIP[1]), (0, STRIP[1]), (0, STRIP[0])],
                role="muted",
                small=True,
            ),
            Pin((-0.03, sum(STRIP) / 2), Tex(r"\mathrm{tf}"), "before", role="centre"),
            Pin((-0.03, 1.13), Tex(r"\mathrm{idf}"), "before", role="context", faded=not tall),
        ]
        for word in wide:
            shapes += self._share(*self.ends[word], counts[word], Marks(role="centre", key=f"share:{word}"))
        for word in tall:
            shapes += self._tower(word, filled=word in filled, strong=word == current)
        pose, gap = ("centred", 0) if self.is_level else ("slanted", WORD_GAP)
        first = sorted(wide, key=lambda word: word != current)
        for word, x in _spaced({word: self.middles[word] for word in first}, gap).items():
            shapes.append(Pin((x, WORDS), result.words[word], pose, small=True, strong=word == current))
        raised = {word: self.heights[word] for word in first if word in tall and result.idf[word]}
        for word, y in _spaced(raised, HEIGHT_GAP).items():
            shapes.append(Pin((-0.02, y), result.idf[word], "before", role="context", small=True))
        if self.folded and wide == self.words:
            shapes += self._share(self.last, 1, counts.sum() - counts[wide].sum(), Marks(role="muted"))
            middle, rest = (self.last + 1) / 2, Message("more", count=self.folded)
            shapes.append(Pin((middle, WORDS), rest, "slanted", role="muted", small=True))
            if self.span < 1:
                shapes.append(Pin((middle, 0.09), Message("shortened"), role="muted", small=True))
        if self.is_level:
            shapes.append(Pin((0.42, NOTE), Message("widths-add-up"), role="muted", small=True))
        return Sketch(title, LOW, HIGH, SIZE, *shapes)
