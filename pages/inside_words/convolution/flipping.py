"""The common mistake: flipping the filter first."""

import numpy as np

from lectures_core.formulas.convolution import Convolution, convolve, flip
from pages.inside_words.convolution.layout import MIDDLE, centred_grid
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import arrow, box, rich
from pages.ui.markup import Html, Role, equals, say, tex
from pages.ui.steps import Panel, Step


def flip_panels(result: Convolution) -> list[Panel]:
    flipped = convolve(result.X, flip(result.K))
    scale = peak(result.Y, flipped.Y, result.K)
    h, w = result.K.shape
    return [
        _filter_and_output(
            result, scale, (0, 0), "context", say("[context:✓ As written:] what a network computes")
        ),
        _filter_and_output(
            flipped, scale, (h - 1, w - 1), "negative", say("[negative:✗ Flipped:] turned by half a circle")
        ),
    ]


def _filter_and_output(
    result: Convolution, scale: float, corner: tuple[int, int], role: Role, title: Html
) -> Panel:
    K = centred_grid("", result.K.shape, x=25, width=160, cell=min(50, 200 / result.K.shape[0]))
    Y = centred_grid("", result.Y.shape, x=250, width=170, cell=min(50, 200 / result.Y.shape[0]))
    return Panel(
        445,
        290,
        box(2, 2, 441, 286, filled=False, role=role, radius=10),
        rich(222, 22, title),
        K.cells(result.K, scale=scale),
        K.outline(*corner, role="centre"),
        arrow((K.x + K.width + 14, MIDDLE), (Y.x - 14, MIDDLE), role="muted"),
        Y.cells(result.Y, scale=scale),
        rich(K.x + K.width / 2, K.y + K.height + 14, say("filter"), size=14, role="muted"),
        rich(Y.x + Y.width / 2, Y.y + Y.height + 14, say("output"), size=14, role="muted"),
    )


def flip_step(result: Convolution) -> Step:
    flipped = convolve(result.X, flip(result.K))
    differing = np.count_nonzero(~np.isclose(result.Y, flipped.Y))
    caption = (
        "In signal processing, convolution flips the filter first. A network does not, and it matters: "
        "flipping changes @differing of the @count outputs here."
        if differing
        else "In signal processing, convolution flips the filter first. A network does not. "
        "With these numbers the "
        "outputs happen to agree: change one corner of $K$ and look again."
    )
    return Step(
        "No flip",
        flip_panels(result),
        say(caption, differing=differing, count=result.Y.size),
        r"\text{flipped: } \centre{K_{q,r}} \to \centre{K_{h+1-q,\,w+1-r}}",
        tex(
            r"\context{y_{1,1} @sign @right} \text{ as written,} \quad \wrap \negative{y_{1,1} @other "
            r"@wrong} \text{ flipped}",
            sign=equals(result.Y[0, 0]),
            right=result.Y[0, 0],
            other=equals(flipped.Y[0, 0]),
            wrong=flipped.Y[0, 0],
        ),
    )
