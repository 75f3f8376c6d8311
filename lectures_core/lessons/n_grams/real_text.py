"""Sparsity and smoothing, measured on the State of the Union addresses."""

from collections.abc import Sequence
from dataclasses import dataclass

from lectures_core.formulas.n_grams import DISCOUNT
from lectures_core.lessonkit import Figure, Message, Section, Tex, percent
from lectures_core.lessonkit.figures import Axis, Bars, Row, Table, peak
from lectures_core.lessonkit.inputs import Inputs


@dataclass(frozen=True)
class Survey:
    """How counting fares on text that it was not counted from. The lists start at N = 1."""

    tokens: int
    words: int
    unseen: Sequence[float]
    add_k: Sequence[float]
    back_off: Sequence[float]


def draw(inputs: Inputs) -> Figure:
    found: Survey = inputs.model
    orders = [Tex("N = @N", N=N) for N in range(1, len(found.unseen) + 1)]
    shares, scale = [100 * share for share in found.unseen], peak(found.add_k, found.back_off)
    bars = Bars(shares, role="negative", scale=100, digits=1, unit="%", length="long")
    unseen = Table(Axis(orders), bars, title=Message("real-unseen"))
    added = Bars(found.add_k, Message("method.add-k"), role="result", scale=scale, digits=0)
    backed = Bars(found.back_off, Message("method.back-off"), role="context", scale=scale, digits=0)
    scores = Table(Axis(orders[: len(found.add_k)]), added, backed, title=Message("real-perplexity"))
    picture = Row(unseen, scores, align="start", gap="wide")
    trigrams = {"added": round(found.add_k[2]), "backed": round(found.back_off[2])}
    return Figure(picture, Message("real", found, D=DISCOUNT, share=percent(found.unseen[2]), **trigrams))


SECTION = Section("real", "n_grams", draw)
