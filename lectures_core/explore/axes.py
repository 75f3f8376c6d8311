"""Two axes that the reader defines from pairs of words, and other words placed along them."""

from lectures_core.errors import InputError
from lectures_core.lessonkit import Content, Message, Step
from lectures_core.lessonkit.figures import Chart, Column, Level, Note, Point, Row, Scale
from lectures_core.lessonkit.writer import listed
from lectures_core.phrases import phrases
from lectures_core.queries import Axis, along_axes, axis_from_pairs, split_pairs, split_words
from lectures_core.vectors import Vectors

END_WORDS = 5
NAMED_PAIRS = 2

say = phrases(__file__)


def read_axis(vectors: Vectors, typed: str) -> Axis:
    return axis_from_pairs(vectors, split_pairs(typed))


def words_to_place(vectors: Vectors, typed: str) -> list[str]:
    if not (words := list(dict.fromkeys(map(vectors.find, split_words(vectors, typed))))):
        raise InputError(say("nothing-to-place"))
    return words


def axis_ends(vectors: Vectors, axis: Axis, name: str) -> Content:
    """The furthest words each way along the axis `across` or `up`, and how well its pairs agree."""
    first, second = (
        listed((word for word, _ in end), END_WORDS) if end else Message("no-words")
        for end in axis.ends(vectors, END_WORDS)
    )
    ends = Message(f"ends.{name}", first=first, second=second)
    return ends if axis.agreement is None else Message("ends.agreeing", ends=ends, value=axis.agreement)


def _scale(axis: Axis, name: str) -> Scale:
    first, second = (listed(side, NAMED_PAIRS) for side in zip(*axis.pairs, strict=True))
    return Scale(Message(f"towards.{name}", first=first, second=second))


def axes_step(vectors: Vectors, across: Axis, up: Axis, words: list[str]) -> Step:
    places = along_axes(vectors, words, [across, up])
    chart = Chart(
        None,
        _scale(across, "across"),
        _scale(up, "up"),
        [Level(x=0, role="muted", small=True), Level(y=0, role="muted", small=True)],
        [
            Point(place, word, role="centre", tip=Message("placed", word=word, x=place[0], y=place[1]))
            for word, place in zip(words, places, strict=True)
        ],
        size=(31, 20),
    )
    ends = Column(
        Note(axis_ends(vectors, across, "across"), width=17),
        Note(axis_ends(vectors, up, "up"), width=17),
        gap="wide",
    )
    return Step("axes", "axes", Row(chart, ends), [Message("axes-how"), Message("axes-point")])
