"""A window that slides along the text, and the examples that it cuts out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lectures_core.lessonkit import Message, Role
from lectures_core.lessonkit.figures import (
    Chip,
    Column,
    Grid,
    Label,
    Marks,
    Panel,
    Part,
    Row,
    Sentences,
    Span,
    around,
)
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.figures.tokens import LETTER, PADDING
from lectures_core.lessonkit.words import LABEL_WIDTH, width
from lectures_core.lessonkit.writer import Writer
from lectures_core.text.passage import Passage
from lectures_core.text.windows import Window

MOST_ROWS, WRAPPED_ROWS = 7, 4
# In em: the widest sentence that is repeated on every row, and the widest line of context words.
SENTENCE_ROOM, CONTEXT_ROOM = 29, 23


def _room(words: Sequence[str]) -> float:
    return sum(LETTER * min(width(word), LABEL_WIDTH) + PADDING for word in words)


def _role(window: Window, sentence: int, position: int) -> Role | None:
    if sentence != window.sentence:
        return None
    return (
        "centre"
        if position == window.position
        else "context"
        if position in window.context_positions
        else None
    )


def _reach(window: Window) -> range:
    places = window.position, *window.context_positions
    return range(min(places), max(places) + 1)


def _name(window: Window, position: int) -> str:
    return f"token:{window.sentence}:{window.position}:{position}"


class Framed(Part):
    """Chips in a frame that takes no room, so that the rows' words line up."""

    def __init__(self, chips: Sequence[Chip]) -> None:
        self.children = tuple(chips)

    def draw(self, writer: Writer) -> str:
        frame = element(writer, "outline", "", Marks(role="muted"))
        return element(writer, "sentence framed", writer.html(self.children) + frame, {}, "gap:0.3em")


@dataclass(frozen=True)
class Sliding:
    """A row for each window near the chosen one. `to_centre` puts the context first, as CBOW reads it."""

    text: Passage
    windows: Sequence[Window]
    chosen: Window
    to_centre: bool

    @cached_property
    def nearby(self) -> list[Window]:
        at, words = self.windows.index(self.chosen), self.text.vocabulary.words
        most, few = (
            [self.windows[k] for k in around(len(self.windows), rows + 1, at)]
            for rows in (MOST_ROWS, WRAPPED_ROWS)
        )
        return most if all(_room([words[w] for w in each.context]) <= CONTEXT_ROOM for each in most) else few

    def picture(self, *, alone: bool, target: int | None = None) -> Row:
        """`alone` fades every row but the chosen one; `target` marks one of its context words."""
        tokens = self.text.tokens
        is_short = (
            len(self.text.sentences) == 1 and len(tokens) <= MOST_ROWS and _room(tokens) <= SENTENCE_ROOM
        )
        faded = [alone and window != self.chosen for window in self.nearby]
        rows = [self._example(*each, target) for each in zip(self.nearby, faded, strict=True)]
        others, text = len(self.windows) - len(rows), self._running_text
        if is_short:
            text = Column(*(Row(row, faded=fades) for row, fades in zip(self._stairs, faded, strict=True)))
        return Row(
            Panel(Message("word2vec-window"), text),
            Panel(
                Message("examples-cut"),
                Grid(rows, across="stretch", gap="normal"),
                others > 0
                and Label(Message("word2vec-more-windows", count=others), role="muted", small=True),
            ),
            align="start",
            gap="wide",
        )

    def _token(self, window: Window, sentence: int, position: int) -> Chip:
        word, role = self.text.sentences[sentence][position], _role(window, sentence, position)
        return Chip(
            word,
            role=role or "muted",
            strong=role == "centre",
            name=_name(window, position) if role else "",
            pick=("centre", word) if len(self.text.sentences[sentence]) > 1 else None,
        )

    @cached_property
    def _stairs(self) -> list[Row]:
        """The sentence once for each window."""
        rows = []
        for window in self.nearby:
            chips, reach = [self._token(window, 0, at) for at in range(len(self.text.tokens))], _reach(window)
            framed = Framed(chips[reach.start : reach.stop])
            rows.append(Row(*chips[: reach.start], framed, *chips[reach.stop :], gap="tight"))
        return rows

    @cached_property
    def _running_text(self) -> Part:
        return Sentences(
            self.text.sentences,
            lambda sentence, position, _word: self._token(self.chosen, sentence, position),
            focus=(self.chosen.sentence, self.chosen.position),
            framed=_reach(self.chosen),
            room=24,
            lines=MOST_ROWS,
        )

    def _example(self, window: Window, faded: bool, target: int | None) -> list[Part]:
        words, is_chosen = self.text.vocabulary.words, window == self.chosen

        def chip(word: int, position: int, role: Role) -> Chip:
            is_target = is_chosen and role == "context" and word == target
            picked = role if is_chosen and not self.to_centre else "centre"
            marks = Marks(role=role, faded=faded, strong=is_target, pick=(picked, words[word]))
            marks["sources"] = [_name(window, position)]
            return Chip(words[word], **marks)

        context = [
            chip(w, at, "context") for w, at in zip(window.context, window.context_positions, strict=True)
        ]
        row = [
            chip(window.centre, window.position, "centre"),
            Label("→", role="muted", faded=faded),
            Span(Row(*context, gap="tight", wrap=CONTEXT_ROOM), align="end" if self.to_centre else "start"),
        ]
        return row[::-1] if self.to_centre else row
