"""Running text as word chips."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Unpack

from lectures_core.lessonkit.figures.part import Marks, Part, element
from lectures_core.lessonkit.words import LABEL_WIDTH, width
from lectures_core.lessonkit.writer import Content, Writer

# In em: a letter, and what a chip adds to its word.
LETTER, PADDING = 0.56, 1.3


class Chip(Part):
    """A word in a box, perhaps `struck` out or with something small under it. A `bare` one hides its box."""

    def __init__(
        self,
        word: Content,
        below: Content = None,
        *,
        struck: bool = False,
        bare: bool = False,
        **marks: Unpack[Marks],
    ) -> None:
        self.children, self.marks = (word, below), marks
        self.kind = "chip" + " struck" * struck + " bare" * bare

    def draw(self, writer: Writer) -> str:
        word, below = self.children
        chip = element(writer, self.kind, writer.html(word), self.marks)
        if below is None:
            return chip
        return f"<div class='tagged'>{chip}<small>{writer.html(below) or '&nbsp;'}</small></div>"


class Sentences(Part):
    """A text in `lines` lines of `room` em. A longer one shows the words around `focus`, and counts the rest.

    `chip(sentence, position, word)` makes each chip that is shown. A frame that glides stands round the
    `framed` positions of the sentence in focus.
    """

    def __init__(
        self,
        sentences: Sequence[Sequence[str]],
        chip: Callable[[int, int, str], Content] = lambda _sentence, _position, word: Chip(word),
        *,
        focus: tuple[int, int] = (0, 0),
        framed: range = range(0),
        room: float = 24,
        lines: int = 4,
        **marks: Unpack[Marks],
    ) -> None:
        self.sentences, self.chip, self.focus = sentences, chip, focus
        self.framed, self.room, self.lines, self.marks = framed, room, lines, marks

    @property
    def height(self) -> int:
        """The lines that the whole text would take."""
        return len(self._broken(self.room))

    def _broken(self, room: float) -> list[list[tuple[int, int]]]:
        """Each sentence begins a line, and runs on to more if it is long."""
        lines: list[list[tuple[int, int]]] = []
        for s, sentence in enumerate(self.sentences):
            used = room
            for position, word in enumerate(sentence):
                needed = LETTER * min(max(width(word), 4 * (word in ".,")), LABEL_WIDTH) + PADDING
                if used + needed > room:
                    lines.append([])
                    used = 0
                lines[-1].append((s, position))
                used += needed
        return lines

    def _line(self, writer: Writer, line: list[tuple[int, int]], from_focus: int) -> str:
        inside = ""
        for is_framed, run in groupby(line, lambda at: at[0] == self.focus[0] and at[1] in self.framed):
            chips = writer.html([self.chip(s, position, self.sentences[s][position]) for s, position in run])
            frame = element(writer, "outline", "", Marks(role="centre", key=f"window {from_focus}"))
            inside += f"<div class='sentence framed'>{chips}{frame}</div>" if is_framed else chips
        return f"<div class='sentence'>{inside}</div>"

    def draw(self, writer: Writer) -> str:
        lines = self._broken(self.room)
        at = next((number for number, line in enumerate(lines) if self.focus in line), 0)
        # The window moves only when it must, so that the words keep still from step to step.
        first = max(0, min(at - self.lines + 1 + (self.lines > 2), len(lines) - self.lines))
        before, after = (sum(map(len, part)) for part in (lines[:first], lines[first + self.lines :]))
        inside = "".join(
            self._line(writer, line, number - at)
            for number, line in enumerate(lines[first : first + self.lines], first)
        )
        if before or after:
            inside += f"<div class='rest'>{writer.say('tokens-around', before=before, after=after)}</div>"
        return element(writer, "sentences", inside, self.marks)
