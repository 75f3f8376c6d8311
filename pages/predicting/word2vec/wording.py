"""Pieces of formulas and captions that all four lessons use."""

from typing import Any

import numpy as np

from pages.ui.markup import Html, Tex, factor, num, say, tex, total
from pages.ui.steps import Panel, Step


class Narrator:
    """Writes steps whose caption and two formulas fill their placeholders from the same names."""

    def __init__(self, **names: Any) -> None:
        self.names = names

    def step(
        self, stage: str, panels: list[Panel], caption: str, symbols: str, numbers: str, /, **values: Any
    ) -> Step:
        values = self.names | values
        # `say` would typeset every vector that it is given, wanted or not.
        spoken = {name: value for name, value in values.items() if f"@{name}" in caption}
        return Step(stage, panels, say(caption, **spoken), tex(symbols, **values), tex(numbers, **values))


def precise(probability: float) -> Tex:
    """Three significant digits, so that the logarithm of a small probability can be checked."""
    digits, _, power = f"{probability:#.3g}".partition("e")
    return Tex(rf"({digits} \cdot 10^{{{int(power)}}})" if power else digits)


def dot_product(u: np.ndarray, v: np.ndarray) -> Tex:
    return total(tex(r"@a \cdot @b", a=factor(a), b=factor(b)) for a, b in zip(u, v, strict=True))


def loss_verdict(old: float, new: float) -> Html:
    if num(new) == num(old):
        return say("The loss hardly changes from [result:@new].", new=new)
    if new < old:
        return say("The loss has fallen from @old to [result:@new].", old=old, new=new)
    return say(
        "The loss went from @old to [result:@new]: the step was too long. Lower the rate.", old=old, new=new
    )
