"""Running text as a flow of word chips."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from pages.ui.draw.svg import TEXT_SIZE, Marks, Point, box, group, line, text, text_width

WIDEST_CHIP = 140


@dataclass(frozen=True)
class Chip:
    word: str
    x: float
    y: float
    width: float
    height: float

    @property
    def top(self) -> Point:
        return self.x + self.width / 2, self.y

    @property
    def bottom(self) -> Point:
        return self.x + self.width / 2, self.y + self.height

    def draw(self, *, struck: bool = False, **marks: Unpack[Marks]) -> str:
        middle = self.height / 2
        size = self.height * TEXT_SIZE / 30
        return group(
            box(0, 0, self.width, self.height),
            text(
                self.width / 2,
                middle,
                self.word,
                size=size,
                width=self.width - 6,
                strong=bool(marks.get("role")),
            ),
            struck and line((3, middle), (self.width - 3, middle), role="negative"),
            at=(self.x, self.y),
            **marks,
        )


def flow(
    sentences: Sequence[Sequence[str]],
    x: float,
    y: float,
    width: float,
    *,
    size: float = TEXT_SIZE,
    leading: float = 8,
    sentence_per_line: bool = True,
) -> list[list[Chip]]:
    """Lay words out from the top left corner (x, y), wrapping at `width`. One list of chips per sentence."""
    height = size * 30 / TEXT_SIZE
    left, top = x, y
    laid: list[list[Chip]] = []
    for sentence in sentences:
        laid.append([])
        for word in sentence:
            chip_width = min(text_width(word, size) + 14, WIDEST_CHIP, width)
            if left + chip_width > x + width:
                left, top = x, top + height + leading
            laid[-1].append(Chip(word, left, top, chip_width, height))
            left += chip_width + 5
        left += width if sentence_per_line else 14
    return laid


def flow_within(
    sentences: Sequence[Sequence[str]], x: float, y: float, width: float, height: float, *, leading: float = 8
) -> list[list[Chip]]:
    """The roomiest `flow` that stays inside the box: a line per sentence if possible, else smaller type."""
    for size, sentence_per_line in (
        (18, True),
        (16, True),
        (16, False),
        (14, False),
        (12, False),
        (10, False),
    ):
        laid = flow(
            sentences,
            x,
            y,
            width,
            size=size,
            leading=leading * size / 18,
            sentence_per_line=sentence_per_line,
        )
        if all(chip.y + chip.height <= y + height for sentence in laid for chip in sentence):
            break
    return laid
