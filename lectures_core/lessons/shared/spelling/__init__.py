"""What the lessons on the inside of words share: a box for one word, and letters laid out on a board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from lectures_core.lessonkit import Content, Refusal
from lectures_core.lessonkit.figures import Marks, Part
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.inputs import Phrase
from lectures_core.lessonkit.writer import Html, Writer
from lectures_core.text.tokens import normalise

LONGEST_WORD = 34


class Spelling(Phrase):
    """Characters as they were typed, capitals and spaces too."""

    def __init__(self, default: str, *, advanced: bool = False) -> None:
        super().__init__(default, longest=LONGEST_WORD, advanced=advanced)

    def parse(self, typed: str, inputs: Any) -> str:
        return super().parse(normalise(typed), inputs)


class Word(Spelling):
    """One word, in lower case as the trainers read it."""

    def parse(self, typed: str, inputs: Any) -> str:
        if " " in (word := super().parse(typed.lower(), inputs)):
            raise Refusal("spelling-one-word")
        return word


class SuggestedWord(Word):
    """With a button for each of the `words`, which the message `suggest-<word>` labels."""

    def __init__(self, *words: str) -> None:
        super().__init__(words[0])
        self.words = words

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        buttons = "".join(
            f"<button type='button' data-pick='{self.name}' data-value='{word}'>"
            f"{writer.say(f'suggest-{word}')}</button>"
            for word in self.words
        )
        box = super().field(writer, typed, inputs)
        return f"<div style='display:flex;flex-wrap:wrap;gap:0.4em'><span>{box}</span>{buttons}</div>"


def characters(letters: Iterable[str]) -> list[Html]:
    """Inside a word, a full stop is a character like any other and not a token with a name."""
    return [Html(f"<span>{escape(letter)}</span>") for letter in letters]


@dataclass(frozen=True)
class Tile:
    """Some places of a board, shared equally among its `content`."""

    content: Sequence[Content]
    row: int
    column: int
    rows: int = 1
    columns: int = 1
    kind: str = "chip"
    style: str = ""
    marks: Marks = field(default_factory=Marks)

    def draw(self, writer: Writer) -> str:
        area = f"grid-area:{self.row + 1}/{self.column + 1}/span {self.rows}/span {self.columns}"
        inside = f"display:grid;grid-auto-flow:{'row' if self.rows > 1 else 'column'};padding:0;"
        inside += "grid-auto-columns:minmax(0,1fr);grid-auto-rows:minmax(0,1fr);place-items:center"
        style = f"{area};{inside};{self.style}"
        return element(writer, self.kind, "".join(map(writer.html, self.content)), self.marks, style)


class Board(Part):
    """Tiles in columns of these `widths` and rows of one `height`, in em, so that letters line up."""

    def __init__(
        self, tiles: Iterable[Tile], widths: Sequence[float], height: float, gap: float = 0, zoom: float = 1
    ) -> None:
        self.tiles, self.widths, self.height, self.gap = list(tiles), widths, height, gap
        self.zoom = zoom
        self.children = tuple(each for tile in self.tiles for each in tile.content if isinstance(each, Part))

    def draw(self, writer: Writer) -> str:
        columns = " ".join(f"{width:.2f}em" for width in self.widths)
        style = f"grid-template-columns:{columns};grid-auto-rows:{self.height}em;gap:{self.gap}em"
        inside = "".join(tile.draw(writer) for tile in self.tiles)
        return element(
            writer, "grid", inside, {}, f"{style};font-size:{self.zoom}em;position:relative;line-height:1"
        )
