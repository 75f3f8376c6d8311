"""Sparsity and smoothing, measured on the State of the Union addresses."""

from collections.abc import Sequence
from dataclasses import dataclass

from lectures_core.formulas.n_grams import DISCOUNT
from lectures_core.lessonkit import Figure, Message, Role, Section, Tex, percent
from lectures_core.lessonkit.figures import Axis, Bars, Row, Table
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
    shares = Bars(
        [100 * share for share in found.unseen], role="negative", scale=100, digits=1, unit="%", length="long"
    )
    cures: tuple[tuple[str, Sequence[float], Role], ...] = (
        ("add-k", found.add_k, "result"),
        ("back-off", found.back_off, "context"),
    )
    scale = max(*found.add_k, *found.back_off)
    scores = (
        Bars(values, Message(f"method.{name}"), role=role, scale=scale, digits=0)
        for name, values, role in cures
    )
    picture = Row(
        Table(Axis(orders), shares, title=Message("real-unseen")),
        Table(Axis(orders[: len(found.add_k)]), *scores, title=Message("real-perplexity")),
        align="start",
        gap="wide",
    )
    trigrams = {
        "share": percent(found.unseen[2]),
        "added": round(found.add_k[2]),
        "backed": round(found.back_off[2]),
    }
    return Figure(picture, Message("real", tokens=found.tokens, words=found.words, D=DISCOUNT, **trigrams))


SECTION = Section("real", "n_grams", draw)
