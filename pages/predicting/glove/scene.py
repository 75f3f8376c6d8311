"""What every picture of the GloVe lesson is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.glove import Fit, Parameters, Term, descend, glove_fit, glove_term
from pages.ui.markup import Tex, tex


@dataclass(frozen=True)
class Scene:
    """The counts with the words of their rows and columns, the settings, and the cell (i, j) to follow."""

    words: Sequence[str]
    contexts: Sequence[str]
    X: Floats
    x_max: float
    alpha: float
    eta: float
    start: Parameters
    i: int
    j: int

    def term(self, theta: Parameters) -> Term:
        return glove_term(theta, self.X, self.i, self.j, self.x_max, self.alpha)

    def fit(self, theta: Parameters) -> Fit:
        return glove_fit(theta, self.X, self.x_max, self.alpha)

    @cached_property
    def met(self) -> np.ndarray:
        return self.X > 0

    @cached_property
    def cells(self) -> list[tuple[int, int]]:
        """Those that have a term in the loss."""
        return [(i, j) for i, j in np.argwhere(self.met).tolist()]

    @cached_property
    def updated(self) -> Parameters:
        """After one step on the followed cell."""
        return descend(self.start, self.term(self.start), self.eta)

    @cached_property
    def heights(self) -> tuple[float, float]:
        """One vertical scale for predictions and targets, in all epochs."""
        fit = self.fit(self.start)
        values = [0, *fit.predictions[self.met], *fit.targets[self.met]]
        margin = 0.06 * (max(values) - min(values)) + 0.1
        return min(values) - margin, max(values) + margin

    @property
    def names(self) -> dict[str, str]:
        return {"centre": self.words[self.i], "context": self.contexts[self.j]}

    @property
    def subscript(self) -> Tex:
        return tex(r"_{\centre{@centre},\,\context{@context}}", **self.names)


def partial_sums(theta: Parameters, term: Term) -> list[float]:
    """Where the prediction stands after the dot product, and after each bias."""
    return [term.dot, term.prediction - float(theta.b_tilde[term.j]), term.prediction]
