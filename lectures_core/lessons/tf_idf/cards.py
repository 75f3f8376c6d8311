"""The documents as cards of word chips."""

from collections import Counter
from collections.abc import Collection, Sequence

from lectures_core.formulas.tf_idf import Document
from lectures_core.lessonkit import Role
from lectures_core.lessonkit.figures import Box, Chip, Column, Label, Row, Sentences
from lectures_core.lessons.shared.counting import strut
from lectures_core.lessons.tf_idf.scene import Scene, title

# The width of a card's text in em of its own small type, and the lines that all the cards have together.
ROOM, LINES = 16, 9
# By the number of cards: the lines of the chosen document and of each other, if they do not all fit.
SHARES = {2: (4, 4), 3: (4, 1), 4: (3, 1)}


class _Measured(Sentences):
    @property
    def height(self) -> int:
        return len(self._broken(ROOM))


class Cards:
    """A chip keeps its key when the words are shuffled, so it glides to its new place."""

    def __init__(self, scene: Scene, documents: Sequence[Document] | None = None) -> None:
        self.scene, self.documents = scene, documents or scene.documents
        self.column = {word: number for number, word in enumerate(scene.result.words)}
        self.is_cut = sum(_Measured(scene.documents[k]).height for k in scene.columns.shown) > LINES
        self.drawn: dict[tuple[int, tuple[tuple[int, int], ...], Role | None], Sentences] = {}

    def _text(self, k: int, lit: tuple[tuple[int, int], ...], role: Role | None) -> Sentences:
        if (k, lit, role) not in self.drawn:
            met: Counter[str] = Counter()

            def chip(sentence: int, position: int, word: str) -> Chip:
                met[word] += 1
                name, is_lit = f"token:{k}:{self.column[word]}", (sentence, position) in lit
                return Chip(word, role=role if is_lit else None, name=name, key=f"{name}:{met[word]}")

            share = SHARES[len(self.scene.columns.shown)][k != self.scene.chosen]
            lines, focus = share if self.is_cut else LINES, lit[0] if lit else (0, 0)
            text = Sentences(self.documents[k], chip, focus=focus, room=ROOM, lines=lines, small=True)
            self.drawn[k, lit, role] = text
        return self.drawn[k, lit, role]

    def view(
        self,
        words: Collection[int] = (),
        role: Role = "centre",
        *,
        within: Collection[int] | None = None,
        opening: bool = False,
        comparing: bool = False,
    ) -> Column:
        """Colours `words`, or the `opening` sentences, in the chosen document or in those `within`."""
        scene, wanted, cards = self.scene, {self.scene.result.words[word] for word in words}, []
        frames: dict[int, Role] = {scene.other: "context" if comparing else "muted", scene.chosen: "centre"}
        for k in scene.columns.shown:
            lit = tuple(
                (s, position)
                for s, sentence in enumerate(self.documents[k] if k in (within or [scene.chosen]) else ())
                for position, word in enumerate(sentence)
                if word in wanted or (opening and not s)
            )
            can_pick, frame = scene.is_own and k != scene.chosen, frames.get(k, "muted")
            pick = ("other" if comparing else "document", k + 1) if can_pick else None
            text = Column(
                self._text(k, lit, role if lit else None),
                self.is_cut and strut(13),
                align="start",
                gap="none",
            )
            cards.append(
                Box(Row(Label(title(k), role=frame, pick=pick), text, gap="tight"), role=frame, align="start")
            )
        rest = scene.columns.folded > 0 and Column(scene.columns.remainder, role="muted", small=True)
        return Column(*cards, rest, align="stretch", gap="tight")
