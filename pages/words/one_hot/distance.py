"""The wrong belief: that the dot product is a distance."""

from collections.abc import Sequence

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import Cosine, cosine
from pages.ui.draw.bars import Bars
from pages.ui.draw.svg import Drawing, Marks, line, rich, shorten, text
from pages.ui.markup import Role, equals, say, tex
from pages.ui.steps import Panel, Step
from pages.words.one_hot.plane import WIDTH, arrows, paper, plane_around
from pages.words.one_hot.words import HEIGHT

DISTANCE = r"\text{distance} = \|w_i - w_j\|"
ROLES: tuple[Role, ...] = ("centre", "context", "context", "negative")
CAPTIONS = (
    "Is the dot product a distance? A distance is the gap between two tips, so from [centre:@first] to "
    "itself it is 0. The dot product of that word with itself is [result:@dot].",
    "From [centre:@first] to [context:@word], the gap between the tips (dashed) is @distance. The dot "
    "product is [result:@dot]. Now watch what a longer arrow does to each.",
    "Make the arrow twice as long. The gap becomes @distance and the dot product doubles to [result:@dot], "
    "yet the direction is the same. Only the cosine ignores length: it stays at @value.",
    "Read down the columns. The dot product mixes angle with length, so it cannot tell you how far apart two "
    "words are. To compare words, use the cosine.",
)


class Rivals:
    """The first word against itself, the second word, the second word doubled, and the third."""

    def __init__(self, words: Sequence[str], vectors: Floats) -> None:
        self.points = np.array([vectors[0], vectors[1], 2 * vectors[1], *vectors[2:]])
        self.names = [words[0], words[1], f"2 × {words[1]}", *words[2:]]
        self.results = [cosine(vectors[0], point) for point in self.points]

    def panels(self, at: int, upto: int) -> list[Panel]:
        """The gap to rival `at`, beside the measures of all rivals up to `upto`."""
        return [self._measures(upto), self._plane(at)]

    def _measures(self, at: int) -> Panel:
        count = len(self.names)
        columns = {
            "Distance": [each.distance for each in self.results],
            "Dot product": [each.dot for each in self.results],
            "Cosine": [each.value for each in self.results],
        }
        drawn: list[Drawing] = [
            rich(250, 26, say("[centre:@first] compared with…", first=shorten(self.names[0], 200)))
        ]
        for column, (title, values) in enumerate(columns.items()):
            bars = Bars(122 + 126 * column, 84, 120, max(0, *values), min(0, *values), 54, 0, 50)
            drawn.append(text(bars.x, 68, title, anchor="start", strong=True))
            drawn += bars.draw(
                self.names,
                values,
                shown=np.arange(count) <= at,
                marks=lambda row: Marks(role=ROLES[row], sources=[f"arrow:{row}", "arrow:0"]),
            )
        drawn += [
            text(
                112,
                bars.middle(row),
                name,
                anchor="end",
                width=110,
                role=ROLES[row],
                strong=True,
                faded=row > at,
            )
            for row, name in enumerate(self.names)
        ]
        return Panel(500, HEIGHT, drawn)

    def _plane(self, at: int) -> Panel:
        plot = plane_around(self.points)
        # The doubled arrow covers the plain one, so only one of the two is drawn.
        rows = [row for row in range(len(self.names)) if row != (1 if at == 2 else 2)]
        marks = [Marks(role=ROLES[row], faded=row not in (0, at), name=f"arrow:{row}") for row in rows]
        gap = line(plot.at(self.points[0]), plot.at(self.points[at]), dashed=True, thickness=2.5, key="gap")
        drawn = arrows(plot, list(self.points[rows]), [self.names[row] for row in rows], marks)
        return Panel(WIDTH, HEIGHT, paper(plot), gap, drawn)


def _numbers(result: Cosine) -> str:
    return tex(
        r"\|@a - @b\| @about @distance, \quad \wrap @a \cdot @b @equals \result{@dot}",
        a=result.a,
        b=result.b,
        about=equals(result.a, result.b, result.distance),
        distance=result.distance,
        equals=equals(result.a, result.b, result.dot),
        dot=result.dot,
    )


def distance_steps(words: Sequence[str], vectors: Floats) -> list[Step]:
    rivals = Rivals(words, vectors)
    return [
        Step(
            "Not a distance",
            rivals.panels(at, upto=at),
            say(
                CAPTIONS[at],
                first=words[0],
                word=rivals.names[at],
                dot=result.dot,
                distance=result.distance,
                value=result.value,
            ),
            DISTANCE,
            _numbers(result),
        )
        for at, result in enumerate(rivals.results)
    ]
