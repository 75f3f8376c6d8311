"""A window that slides along a sentence, and the examples that it cuts out."""

from collections.abc import Sequence

from lectures_core.text.passage import Passage
from lectures_core.text.windows import Window
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.ui.draw.svg import Drawing, Marks, arrow, box, group, rich, text
from pages.ui.draw.tokens import Chip
from pages.ui.draw.word_matrix import short_words
from pages.ui.markup import Html, Role, say
from pages.ui.steps import Panel

MOST_TOKENS = 7
SLOT = 68


class WindowPicture:
    """One row per position of the window, in the part of the sentence around the chosen one."""

    def __init__(
        self, passage: Passage, windows: Sequence[Window], chosen: Window, *, to_centre: bool
    ) -> None:
        self.words, self.to_centre = short_words(passage.vocabulary.words), to_centre
        sentence = [window for window in windows if window.sentence == chosen.sentence]
        self.first = max(0, min(chosen.position - MOST_TOKENS // 2, len(sentence) - MOST_TOKENS))
        self.windows = sentence[self.first : self.first + MOST_TOKENS]
        self.chosen = self.windows.index(chosen)
        self.rows = Rows(len(self.windows), tallest=46)
        self.widest = max(len(window.context) for window in self.windows)
        self.drawn = [(self._sentence(row), self._example(row)) for row in range(len(self.windows))]

    def panels(self, title: Html, *, alone: bool, target: int | None = None) -> list[Panel]:
        """`alone` fades every row but the chosen one; `target` rings one of its context words."""
        rows, left, right = self.rows, max(SLOT * len(self.windows), 250) + 8, SLOT * (self.widest + 1) + 50
        sentences, examples = (
            [group(part, faded=alone and row != self.chosen) for row, part in enumerate(side)]
            for side in zip(*self.drawn, strict=True)
        )
        ring: Drawing = None
        if target is not None:
            x = SLOT * (self.windows[self.chosen].context.index(target) + 1) + 44
            ring = box(
                x - 1, rows.y(self.chosen) - 16, SLOT - 2, 32, filled=False, strong=True, role="result"
            )
        heading = say("The window: a [centre:centre] and its [context:context]")
        return [
            Panel(left, HEIGHT, rich(6, rows.top - 22, heading, anchor="start", size=15), sentences),
            Panel(
                max(right, 250),
                HEIGHT,
                rich(4, rows.top - 22, title, anchor="start", size=15),
                examples,
                ring,
            ),
        ]

    def _chip(self, word: int, x: float, row: int, role: Role, marks: Marks) -> str:
        chip = Chip(self.words[word], x, self.rows.y(row) - 14, SLOT - 4, 28)
        return chip.draw(**marks | Marks(role=role))

    def _sentence(self, row: int) -> list[str]:
        window, y = self.windows[row], self.rows.y(row)
        inside = [at - self.first for at in (window.position, *window.context_positions)]
        low, high = max(min(inside), 0), min(max(inside), len(self.windows) - 1)
        drawn = [
            box(4 + low * SLOT, y - 16, (high - low + 1) * SLOT, 32, filled=False, role="muted", radius=7)
        ]
        for at, other in enumerate(self.windows):
            x, name = 6 + at * SLOT, Marks(name=f"token:{row}:{other.position}")
            if at in inside:
                drawn.append(self._chip(other.centre, x, row, "centre" if at == row else "context", name))
            else:
                drawn.append(
                    text(x + SLOT / 2 - 2, y, self.words[other.centre], size=15, width=SLOT - 6, role="muted")
                )
        return drawn

    def _example(self, row: int) -> list[str]:
        window, y = self.windows[row], self.rows.y(row)
        if self.to_centre:
            joint = 4 + SLOT * self.widest
            centre_x, context_x = joint + 40, joint - SLOT * len(window.context)
        else:
            centre_x, joint, context_x = 4, 4 + SLOT, 44 + SLOT
        return [
            self._chip(
                window.centre, centre_x, row, "centre", Marks(sources=(f"token:{row}:{window.position}",))
            ),
            arrow((joint + 3, y), (joint + 33, y), role="muted"),
            *(
                self._chip(word, context_x + k * SLOT, row, "context", Marks(sources=(f"token:{row}:{at}",)))
                for k, (word, at) in enumerate(zip(window.context, window.context_positions, strict=True))
            ),
        ]
