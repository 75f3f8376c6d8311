"""The picture of a cosine: its working, beside the two arrows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import Cosine, cosine
from pages.ui.draw.cosine import angle_mark, cosine_fraction, gauge
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, Marks, arrow, box, group, line, shorten, text
from pages.ui.markup import Html, Tex, equals, factor, num, tex, total
from pages.ui.steps import Panel, Step
from pages.words.one_hot.plane import WIDTH, arrows, paper, plane_around
from pages.words.one_hot.words import HEIGHT, ROLES

DOT = r"\centre{w_i} \cdot \context{w_j} = \sum_{k=1}^{d} \centre{w_{ik}} \, \context{w_{jk}}"
LENGTH = r"\|w_i\| = \sqrt{\textstyle\sum_{k=1}^{d} w_{ik}^2}"
COSINE = (
    r"\result{\text{similarity}} = \cos(\centre{w_i}, \context{w_j}) = "
    r"\frac{\centre{w_i} \cdot \context{w_j}}{\|\centre{w_i}\| \, \|\context{w_j}\|}"
)


@dataclass(frozen=True)
class Comparison:
    """The working beside the arrows. Row 0 of `vectors` is compared with row `other`."""

    stage: str
    words: Sequence[str]
    vectors: Floats
    # The two places that the plane shows.
    places: tuple[int, int] = (0, 1)
    other: int = 1

    @property
    def result(self) -> Cosine:
        return cosine(self.vectors[0], self.vectors[self.other])

    def panels(
        self, terms: int, *, at: int | None = None, lengths: bool = False, done: bool = False
    ) -> list[Panel]:
        """With so many products worked out; `at` is the place in hand."""
        return [self._working(terms, at, lengths or done, done), self._plane(terms > 0, lengths, done)]

    def _working(self, terms: int, at: int | None, lengths: bool, done: bool) -> Panel:
        result, d = self.result, self.vectors.shape[1]
        width, scale = min(76, 272 / d), peak(self.vectors, result.products)
        x = 250 - d * width / 2
        a, b, products = (
            Grid(x, y, (1, d), width, 42, name) for name, y in (("a", 32), ("b", 98), ("ab", 164))
        )
        right, active = x + a.width, np.arange(d) == at if at is not None else True
        drawn: list[Drawing] = [text(x - 8, 16, "place", size=14, anchor="end", role="muted")]
        drawn += [text(a.centre(0, k)[0], 16, str(k + 1), size=14, role="muted") for k in range(d)]
        for grid, row, norm in ((a, 0, result.norm_a), (b, self.other, result.norm_b)):
            y, role = grid.centre(0, 0)[1], ROLES[row]
            drawn += [
                grid.row_labels([self.words[row]], width=x - 12, roles={0: role}),
                grid.cells(self.vectors[row], scale=scale, active=active),
                lengths
                and text(
                    right + 12, y, f"length {num(norm)}", anchor="start", role=role, sources=[grid.ref(0)]
                ),
            ]
        finished = terms == d and at is None
        sum_box = box(0, 0, 64, 42), text(32, 21, num(result.dot) if finished else "?", size=18, width=60)
        return Panel(
            500,
            HEIGHT,
            drawn,
            [
                text(a.centre(0, k)[0], y, sign, size=18, role="muted", faded=k >= terms)
                for k in range(d)
                for y, sign in ((86, "×"), (152, "="))
            ],
            legend(x + a.width / 2 - 20, 222, scale) if (self.vectors < 0).any() else None,
            products.row_labels(["products"]),
            products.cells(
                result.products,
                scale=scale,
                shown=np.arange(d) < terms,
                sources=lambda _, k: (a.ref(0, k), b.ref(0, k)),
            ),
            at is not None
            and group(
                box(0, 0, width, 180, filled=False, strong=True),
                at=a.corner(-0.07, at),
                role="result",
                key="place",
            ),
            arrow((right + 8, 185), (right + 38, 185), role="muted", faded=not finished),
            text(right + 22, 171, "add", size=13, role="muted", faded=not finished),
            group(
                sum_box,
                at=(right + 44, 164),
                role="result",
                strong=True,
                faded=not finished,
                sources=["ab:0:"],
            ),
            text(right + 76, 220, "dot product", size=14, role="result", faded=not finished),
            group(gauge(70, 280, 360, result.value if done else None), faded=terms > 0 and not done),
        )

    def _plane(self, comparing: bool, lengths: bool, done: bool) -> Panel:
        points = self.vectors[:, self.places]
        plot, pair = plane_around(points), points[[0, self.other]]
        marks = [
            Marks(role=role, faded=comparing and row not in (0, self.other), name=f"{name}:0:")
            for row, (role, name) in enumerate(zip(ROLES[: len(points)], "abb", strict=False))
        ]
        legs = [
            line(plot.at((0, 0)), plot.at((x, 0)), plot.at((x, y)), role=role, dashed=True)
            for (x, y), role in zip(pair, (ROLES[0], ROLES[self.other]), strict=True)
        ]
        return Panel(
            WIDTH,
            HEIGHT,
            paper(plot, *(f"place {k + 1}" for k in self.places), rulings=8 if peak(points) > 1 else 4),
            done
            and self.result.defined
            and angle_mark(plot.at((0, 0)), plot.at(pair[0]), plot.at(pair[1]), 80),
            lengths and legs,
            arrows(plot, list(points), self.words, marks),
        )

    def dot_step(self, caption: Html) -> Step:
        result = self.result
        terms = (
            tex(r"\centre{@a} \cdot \context{@b}", a=factor(a), b=factor(b))
            for a, b in zip(result.a, result.b, strict=True)
        )
        numbers = tex(
            r"@terms \wrap @equals \result{@dot}",
            terms=total(terms),
            equals=equals(result.a, result.b, result.dot),
            dot=result.dot,
        )
        return Step(self.stage, self.panels(len(result.a)), caption, DOT, numbers)

    def length_step(self, caption: Html) -> Step:
        result = self.result
        numbers = tex(
            r"\centre{@a} \qquad \wrap \context{@b}",
            a=_length(result.a, result.norm_a),
            b=_length(result.b, result.norm_b),
        )
        return Step(self.stage, self.panels(len(result.a), lengths=True), caption, LENGTH, numbers)

    def cosine_step(self, caption: Html) -> Step:
        numbers = tex(
            r"\cos(\centre{@a}, @b) \wrap @fraction",
            a=shorten(self.words[0], 130),
            b=tex(rf"\{ROLES[self.other]}{{@word}}", word=shorten(self.words[self.other], 130)),
            fraction=cosine_fraction(self.result, ROLES[self.other]),
        )
        return Step(self.stage, self.panels(self.vectors.shape[1], done=True), caption, COSINE, numbers)


def _length(vector: Floats, norm: float) -> Tex:
    squares = Tex(" + ".join(f"{factor(value)}^2" for value in vector))
    return tex(r"\sqrt{@squares} @equals @norm", squares=squares, equals=equals(vector, norm), norm=norm)
