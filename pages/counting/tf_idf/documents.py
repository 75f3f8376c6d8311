"""The documents as cards of word chips."""

from collections import Counter
from collections.abc import Collection, Sequence

from lectures_core.formulas.tf_idf import Document
from pages.counting.tf_idf.scene import HEIGHT, Scene
from pages.ui.draw.svg import Drawing, box, shorten, text
from pages.ui.draw.tokens import Chip, flow
from pages.ui.markup import Role
from pages.ui.steps import Panel

WIDTH, LEFT, PADDING = 270, 34, 7


def _lay_out(documents: Sequence[Document]) -> list[list[Chip]]:
    """The largest type at which every document fits."""
    for size, sentence_per_line in ((15, True), (13, True), (13, False), (11, False), (9, False)):
        cards, y = [], 2.0 + PADDING
        for document in documents:
            words = [[shorten(word, 92) for word in sentence] for sentence in document]
            laid = flow(
                words, LEFT, y, WIDTH - LEFT - 6, size=size, leading=3, sentence_per_line=sentence_per_line
            )
            cards.append([chip for sentence in laid for chip in sentence])
            y = cards[-1][-1].bottom[1] + 3 * PADDING
        if y - 2 * PADDING <= HEIGHT - 2:
            break
    return cards


class Cards:
    """A chip keeps its key when the words are shuffled, so it glides to its new place."""

    def __init__(self, scene: Scene, documents: Sequence[Document] | None = None) -> None:
        self.scene, self.documents = scene, documents or scene.documents
        self.cards = _lay_out(self.documents)
        self.drop = (HEIGHT - self.cards[-1][-1].bottom[1] - PADDING) / 2
        self.drawn: dict[tuple[int, int, Role | None], str] = {}

    def panel(
        self,
        words: Collection[int] = (),
        role: Role = "centre",
        *,
        everywhere: bool = False,
        opening: bool = False,
        other: int | None = None,
    ) -> Panel:
        """Colours `words` in the chosen document or `everywhere`, or else the `opening` sentences."""
        scene = self.scene
        frames: dict[int | None, Role] = {scene.chosen: "centre", other: "context"}
        parts: list[Drawing] = []
        for number, (document, chips) in enumerate(zip(self.documents, self.cards, strict=True)):
            top, bottom = chips[0].y - PADDING + self.drop, chips[-1].bottom[1] + PADDING + self.drop
            frame = frames.get(number, "muted")
            parts.append(
                box(
                    2,
                    top,
                    WIDTH - 4,
                    bottom - top,
                    filled=False,
                    radius=8,
                    role=frame,
                    strong=number in frames,
                )
            )
            parts.append(text(18, (top + bottom) / 2, scene.titles[number], size=17, role=frame, strong=True))
            met: Counter[int] = Counter()
            tokens = [scene.result.words.index(token) for sentence in document for token in sentence]
            for place, (word, chip) in enumerate(zip(tokens, chips, strict=True)):
                met[word] += 1
                lit = (
                    place < len(document[0])
                    if opening
                    else word in words and (everywhere or number == scene.chosen)
                )
                look = number, place, role if lit else None
                if look not in self.drawn:
                    lowered = Chip(chip.word, chip.x, chip.y + self.drop, chip.width, chip.height)
                    name = f"token:{number}:{word}"
                    self.drawn[look] = lowered.draw(role=look[2], name=name, key=f"{name}:{met[word]}")
                parts.append(self.drawn[look])
        return Panel(WIDTH, HEIGHT, parts)
