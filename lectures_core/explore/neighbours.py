"""A word's nearest neighbours, as a ranked list and as a flat picture."""

from urllib.parse import urlencode

from lectures_core.lessonkit import Message, Step, leaders
from lectures_core.lessonkit.figures import Axis, Bars, Label, Line, Marks, Plane, Point, Row, Table
from lectures_core.lessonkit.numbers import percent
from lectures_core.projection import pca
from lectures_core.vectors import Neighbours, Vectors, unit_length

LISTED = 12


def neighbours_of(vectors: Vectors, word: str) -> Neighbours:
    return vectors.most_similar(word, LISTED) if vectors[word].any() else []


def advice(vectors: Vectors, word: str) -> Message:
    return Message("neighbours-click" if vectors[word].any() else "neighbours-zero")


def _move_to(word: str) -> tuple[str, str]:
    """A pick's value is the parameters that a click sets."""
    return "move", urlencode({"word": word})


def _ranking(word: str, listed: Neighbours) -> Table:
    words, cosines = zip(*listed, strict=True)
    labels = [Label(each, pick=_move_to(each), sources=[f"near:{k}"]) for k, each in enumerate(words)]

    def marks(k: int) -> Marks:
        worked_out = urlencode({"view": "cosine", "word": word, "other": words[k]})
        return Marks(pick=("cosine", worked_out), sources=[f"near:{k}"])

    bars = Bars(cosines, Message("cosine-title"), role="context", name="near", scale=1, marks=marks)
    return Table(Axis(labels, room=LISTED), bars, title=Message("nearest-to", word=word))


def _neighbourhood(vectors: Vectors, word: str, near: list[str]) -> Plane:
    view = pca(unit_length(vectors.stack([word, *near])))
    centre, *places = view.points
    dots = [
        Point(
            place,
            each,
            role="context",
            name=f"near:{k}",
            sources=[f"near:{k}"],
            pick=_move_to(each),
            tip=each,
        )
        for k, (each, place) in enumerate(zip(near, places, strict=True))
    ]
    return Plane(
        Message("variance-kept", share=percent(sum(view.explained)), words=len(view.points)),
        [Line([centre, place], role="context", faded=True, small=True) for place in places],
        dots,
        Point(centre, word, size=0.9, role="centre", strong=True),
        size=(30, 22),
        cross=False,
    )


def neighbours_step(vectors: Vectors, word: str) -> Step:
    caption = [advice(vectors, word)]
    if not (near := neighbours_of(vectors, word)):
        return Step("neighbours", "neighbours", Label(word, role="centre", strong=True, large=True), caption)
    words, cosines = zip(*near, strict=True)
    figure = Row(_ranking(word, near), _neighbourhood(vectors, word, list(words)), align="start", gap="wide")
    flat = Message("neighbours-flat", dim=vectors.dim, tied=len(leaders(cosines)) - 1)
    return Step("neighbours", "neighbours", figure, [*caption, flat])
