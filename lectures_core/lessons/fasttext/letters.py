"""A word's letters with its n-grams under them, and n-grams as a bag of chips."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence

from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.figures import Box, Chip, Column, Label, Marks, Panel, Part, Row, window
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.words import width
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.shared.spelling import Board, Tile, characters

# The most n-grams that start on one line, and the stairs that they descend before they begin again.
LINE, STAIRS = 17, 8
# One thin line through the whole tile leaves its letters legible.
STRUCK = "background:linear-gradient(var(--negative) 0 0) center/90% 0.07em no-repeat"


def gram_name(gram: str) -> str:
    """What `sources` calls an n-gram, whatever characters it has."""
    return f"gram:{gram.encode(errors='replace').hex()}"


def stairs(
    title: Message,
    word: str,
    grams: Sequence[str],
    marks: Callable[[int], Marks],
    *,
    frame: int | None = None,
    struck: Container[str] = (),
) -> Panel:
    """N-grams of one size, each under its letters. A long word goes on in a second line."""
    wrapped, n = f"<{word}>", len(grams[0]) if grams else 1
    skipped = int(n == 1)  # A lone bracket is no n-gram.
    starts = len(wrapped) - n + 1
    line = starts if starts <= LINE else (starts + 1) // 2
    depth = STAIRS if line == starts else max(n, 4)

    def tiles(first: int) -> Iterator[Tile]:
        for at in range(first, min(first + line + n - 1, len(wrapped))):
            look = Marks(role="centre" if 0 < at <= len(word) else "muted", name=f"letter:{at}")
            yield Tile(characters(wrapped[at]), 0, at - first, style="font-weight:700", marks=look)
        for number, gram in enumerate(grams):
            if 0 <= (column := number + skipped - first) < line:
                lit = [gram_name(gram), *(f"letter:{number + skipped + k}" for k in range(n))]
                look = marks(number) | Marks(name=gram_name(gram), sources=lit)
                style = STRUCK * (gram in struck)
                yield Tile(characters(gram), 1 + column % depth, column, columns=n, style=style, marks=look)
                if number == frame:
                    yield Tile([], 0, column, 1, n, "outline", marks=Marks(role="result", key="frame"))

    columns = line + n - 1
    zoom = 1.2 if line == starts and columns <= 14 else 1
    widths, height = [min(2, 26 / zoom / columns - 0.15)] * columns, 1.55 if line == starts else 1.25
    boards = (Board(tiles(first), widths, height, gap=0.15, zoom=zoom) for first in range(0, starts, line))
    return Panel(title, Column(*boards))


class Bag(Part):
    """The chips that fit in so many lines of `room` em. If some do not, those among the `first` stay."""

    def __init__(
        self,
        grams: Sequence[str],
        chip: Callable[[int], Content],
        first: Container[str],
        room: float = 23,
        lines: int = 7,
    ) -> None:
        places = lines * int(room // (0.56 * max(map(width, grams), default=0) + 1.25))
        shown = window(len(grams), places, by=[gram in first for gram in grams])
        folded = len(grams) - len(shown)
        rest = bool(folded) and Label(Message("more", count=folded), role="muted", small=True)
        self.children, self.room = (*map(chip, shown), rest), room
        self.zoom = 1.4 if 2.2 * len(grams) <= places else 1

    def draw(self, writer: Writer) -> str:
        style = f"font-size:{self.zoom}em;--room:{self.room / self.zoom:.1f}em;justify-content:start"
        return element(writer, "row wrapping align-center gap-tight", writer.html(self.children), {}, style)


def gram_chip(gram: str, lit: bool, *, struck: bool = False, faded: bool = False) -> Chip:
    name = gram_name(gram)
    return Chip(gram, struck=struck, role="result" if lit else None, faded=faded, name=name, sources=[name])


def cutting(word: str, grams: Sequence[str], row: range, cut: range) -> Row:
    """`row` numbers the n-grams of one size, and `cut` those of them that are new."""

    def chip(number: int) -> Chip:
        if number < cut.stop:
            return gram_chip(grams[number], number in cut)
        return Chip(Label(grams[number], hidden=True), dashed=True, faded=True)

    def marks(number: int) -> Marks:
        return Marks(role="result" if row[number] in cut else None, faded=row[number] >= cut.stop)

    title = Message("stairs", n=len(grams[row.start]))
    frame = row.index(cut[-1]) if cut else None
    return Row(
        stairs(title, word, grams[row.start : row.stop], marks, frame=frame),
        Panel(Message("bag"), Box(Bag(grams, chip, grams[cut.start : cut.stop]), role="muted")),
        align="start",
        gap="wide",
    )


def dictionary(title: Message, grams: Sequence[str], lit: Container[str], *, fade: bool = False) -> Panel:
    chips = Bag(
        grams, lambda g: gram_chip(grams[g], grams[g] in lit, faded=fade and grams[g] not in lit), lit
    )
    return Panel(title, Box(chips, role="muted"))


def families(
    title: Message, words: Mapping[str, Sequence[str]], lit: Container[str], *, strike: bool
) -> Panel:
    """Each word over its n-grams. Those that are not `lit` may be struck out."""

    def family(word: str, grams: Sequence[str]) -> Column:
        def chip(g: int) -> Chip:
            return gram_chip(grams[g], grams[g] in lit, struck=strike and grams[g] not in lit)

        chips = Bag(grams, chip, lit, room=26, lines=2) if grams else Label(Message("no-grams"), role="muted")
        return Column(Label(word, strong=True), chips, align="start", gap="tight")

    return Panel(title, Column(*map(family, words, words.values()), align="start"))


def looked_up(word: str, grams: Sequence[str], seen: Sequence[str]) -> Panel:
    """The shortest n-grams of a word. A longer one is known only if those inside it are."""
    row = [gram for gram in grams if len(gram) == len(grams[0])]
    return stairs(
        Message("stairs-known", n=len(row[0])) if row else Message("no-grams"),
        word,
        row,
        lambda number: Marks(role="result" if row[number] in seen else "muted"),
        struck=set(row) - set(seen),
    )
