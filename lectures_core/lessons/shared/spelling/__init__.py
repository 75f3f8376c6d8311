"""What the lessons on the inside of words share: a box for one word, and letters laid out on a board."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, Unpack

from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.figures import Marks, Part
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.inputs import Phrase
from lectures_core.lessonkit.writer import Writer
from lectures_core.text.tokens import normalise

LONGEST_WORD = 34
SPACED = "display:grid;grid-template:subgrid/subgrid;place-items:center;padding:0"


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


class Tile(Part):
    """Characters on a board, a place each. They run to the right, or down if the `kind` is upright."""

    def __init__(
        self, letters: str, row: int, column: int, kind: str = "chip", css: str = "", **marks: Unpack[Marks]
    ) -> None:
        rows, columns = (len(letters), 1) if "upright" in kind else (1, len(letters))
        self.letters, self.kind, self.marks = letters, kind, marks
        self.style = f"grid-area:{row + 1}/{column + 1}/span {rows}/span {columns};{SPACED};{css}"

    def draw(self, writer: Writer) -> str:
        inside = "".join(f"<span>{escape(letter)}</span>" for letter in self.letters)
        return element(writer, self.kind, inside, self.marks, self.style)


class Board(Part):
    """Tiles in columns of these `widths` and rows of one `height`, in em, so that letters line up."""

    def __init__(self, tiles: Iterable[Tile], widths: Sequence[float], height: float, css: str = "") -> None:
        self.children, columns = tuple(tiles), " ".join(f"{width:.2f}em" for width in widths)
        self.style = f"grid:auto-flow {height:.2f}em/{columns};position:relative;line-height:1;{css}"

    def draw(self, writer: Writer) -> str:
        return element(writer, "grid", writer.html(self.children), {}, self.style)


def spelt_out(word: str, start: int = 0, stop: int | None = None) -> list[Tile]:
    """A board's first row: the word in its brackets, or a stretch of it. Character t is named `letter:t`."""
    tiles = []
    for t, letter in enumerate(f"<{word}>"[start:stop], start):
        marks = Marks(role="centre" if 0 < t <= len(word) else "muted", name=f"letter:{t}")
        tiles.append(Tile(letter, 0, t - start, css="font-weight:700", **marks))
    return tiles
