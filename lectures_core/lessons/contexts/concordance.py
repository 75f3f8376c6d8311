"""The lines in which two words occur, and the contexts that tie the words together."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Chip, Column, Grid, Label, Marks, Part, Row, Span, Wire, Wired
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.figures.tokens import LETTER, PADDING
from lectures_core.lessonkit.words import LABEL_WIDTH, width
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.contexts.scene import DRINKS, Scene
from lectures_core.lessons.shared.counting import SIDES
from lectures_core.text.windows import Window

# In em: a concordance that shows more than the window, one that shows only the window, and a row of contexts.
ROOMY, CRAMPED, BRIDGE = 33, 38, 24


class Word(Part):
    """The lecture's words are too many for a footnote, so each has its gloss under it, or `beside` it."""

    def __init__(self, scene: Scene, word: str, *, beside: bool = False, masked: bool = False) -> None:
        self.word, self.glossed, self.beside = word, scene.text.text == DRINKS, beside
        self.masked = masked and word in scene.pair

    def draw(self, writer: Writer) -> str:
        markup = writer.html(self.word)
        if self.glossed:
            lines = writer.once("glosses", lambda: writer.catalogue.source("drinks-glossary").splitlines())
            gloss = writer.html(dict(line.split(" = ") for line in lines)[self.word], whole=True)
            small = f"<small>{gloss}</small>"
            markup = f"<span class='muted'>{small}</span> {markup}" if self.beside else f"{markup}<br>{small}"
        if not self.masked:
            return markup
        # The word keeps its room under the question mark.
        layers = ((markup, Marks(hidden=True)), (writer.html(Message("unknown")), Marks()))
        inside = "".join(element(writer, "", layer, marks, "grid-area:1/1") for layer, marks in layers)
        return element(writer, "", inside, {}, "display:grid;place-items:center")


def context_label(scene: Scene, k: int, *, beside: bool = False, masked: bool = False) -> Content:
    if scene.kind == "document":
        return Message("line-number", number=k + 1)
    return Word(scene, scene.text.vocabulary.words[k], beside=beside, masked=masked)


def _chip_width(word: str) -> float:
    return LETTER * min(width(word), LABEL_WIDTH) + PADDING


class Concordance:
    """The shown lines, lined up on the two words."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.windows = [
            [each.occurrences[at] for at in lines]
            for each, lines in zip(scene.found, scene.lines, strict=True)
        ]
        widths: dict[int, float] = {}
        for window in (*self.windows[0], *self.windows[1]):
            for position, word in enumerate(scene.text.sentences[window.sentence]):
                if abs(offset := position - window.position) <= max(scene.m, 2):
                    widths[offset] = max(widths.get(offset, 0), _chip_width(word))

        def fits(reach: int) -> bool:
            needed = sum(each for offset, each in widths.items() if abs(offset) <= reach)
            return needed <= (ROOMY if reach > scene.m else CRAMPED)

        reach = next(filter(fits, range(max(scene.m, 2), 1, -1)), 1)
        self.offsets = sorted(offset for offset in widths if abs(offset) <= reach)

    def _cells(
        self, side: int, window: Window, *, masked: bool, shared: bool, faded: bool
    ) -> Iterator[Content]:
        scene, by_document = self.scene, self.scene.kind == "document"
        sentence, words = scene.text.ids[window.sentence], scene.text.sentences[window.sentence]
        counted = range(len(sentence)) if by_document else window.context_positions

        def tinted(position: int) -> Marks:
            k = window.sentence if by_document else sentence[position]
            role: Role = "result" if shared and k in scene.shared else SIDES[side]
            return Marks(role=role, name=f"seen:{side}:{k}", faded=faded)

        def beyond(positions: range) -> Content:
            """The sentence goes on. If there are contexts in that part, they are counted here."""
            if not by_document and (unseen := [at for at in counted if at in positions]):
                names = " ".join(tinted(at)["name"] for at in unseen)
                more = Message("more", count=len(unseen))
                return Chip(more, role=SIDES[side], name=names, faded=faded, dashed=True, small=True)
            return Label("⋯" if positions else None, role="muted", faded=faded)

        number = Marks(role="muted", faded=faded) | (
            tinted(0) | Marks(strong=True) if by_document else Marks()
        )
        yield Label(window.sentence + 1, **number)
        yield beyond(range(window.position + self.offsets[0]))
        for position in (window.position + offset for offset in self.offsets):
            if not 0 <= position < len(sentence):
                yield None
                continue
            word, marks = Word(scene, words[position], masked=masked), Marks(faded=faded)
            if scene.is_own and words[position] not in scene.pair:
                marks["pick"] = ("first", "second")[side], words[position]
            if position == window.position:
                yield Chip(word, role=SIDES[side], strong=True, faded=faded)
            elif position in counted:
                yield Chip(word, **marks | tinted(position))
            else:
                yield Plain(word, **marks)
        yield beyond(range(window.position + self.offsets[-1] + 1, len(sentence)))

    def _heading(self, offset: int) -> Column:
        if not offset:
            return Column(Message("word"), role="muted", small=True)
        pick = ("window", abs(offset)) if self.scene.is_own else None
        return Column(Label(Tex(f"{offset:+}"), pick=pick), role="muted", small=True)

    def view(self, *, masked: bool = False, shared: bool = True, current: Window | None = None) -> Grid:
        """Lines other than `current` fade, and `shared` picks out what both words have."""
        line = Label(Message("line"), role="muted", small=True)
        rows: list[list[Content]] = [[line, None, *map(self._heading, self.offsets), None]]
        for side, windows in enumerate(self.windows):
            for window in windows:
                faded = current not in (None, window)
                rows.append([*self._cells(side, window, masked=masked, shared=shared, faded=faded)])
            more = len(self.scene.found[side].found) - len(windows)
            note = Label(more > 0 and Message("more-occurrences", count=more), role="muted", small=True)
            rows.append([Span(note, len(rows[0]))])
        return Grid(rows, across="stretch")


class Plain(Label):
    """A word as large as a chip, without the box."""

    def draw(self, writer: Writer) -> str:
        style = "padding:0.3em 0.45em;border:1px solid transparent;text-align:center"
        return element(writer, self.kind, writer.html(self.children), self.marks, style)


def bridges(scene: Scene, *, masked: bool = False) -> Wired:
    """Each word is tied to its contexts, and the shared ones bridge the gap."""
    counts, words, wires = (scene.cosine.a, scene.cosine.b), scene.text.vocabulary.words, []
    met = list(dict.fromkeys([*scene.in_lines, *scene.seen]))

    def band(heading: str, role: Role, members: Sequence[int]) -> list[Content]:
        widths = (4.5 if scene.kind == "document" else _chip_width(words[k]) for k in members)
        shown = [k for k, used in zip(members, accumulate(widths), strict=True) if used <= BRIDGE]
        wires.extend(
            Wire(f"word:{side}", f"context:{k}", route="down", role=role, weight=min(each[k], 5) / 12)
            for k in shown
            for side, each in enumerate(counts)
            if each[k]
        )
        chips = [
            Chip(
                context_label(scene, k, masked=masked),
                role=role,
                name=f"context:{k}",
                sources=(f"seen:0:{k}", f"seen:1:{k}"),
            )
            for k in shown
        ]
        title = Label(Message(heading, count=len(members)), role=role, strong=True, small=True)
        rest = len(members) - len(shown)
        more = rest > 0 and Label(Message("more", count=rest), role="muted", small=True)
        none = not members and Chip(Message("none"), role="muted", dashed=True)
        return [Column(title, more, gap="none"), Row(*chips, none, gap="tight")]

    a, b = (
        Chip(Word(scene, word, masked=masked), role=SIDES[side], strong=True, name=f"word:{side}")
        for side, word in enumerate(scene.pair)
    )
    rows = [
        band("own-contexts", "centre", [k for k in met if not counts[1][k]]),
        [None, a],
        band("shared-contexts", "result", [k for k in met if k in scene.shared]),
        [None, b],
        band("own-contexts", "context", [k for k in met if not counts[0][k]]),
    ]
    return Wired(Grid(rows, gap="wide"), wires)
