"""What every picture of the SVD lesson is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lectures_core.formulas.svd import Svd, Truncation, truncate
from pages.ui.draw.grid import peak
from pages.ui.markup import Tex, tex, tex_num


@dataclass(frozen=True)
class Scene:
    """The factors, the rank that the reader chose, and the two words to compare."""

    words: Sequence[str]
    factors: Svd
    k: int
    first: int
    second: int

    @cached_property
    def best(self) -> Truncation:
        return truncate(self.factors, self.k)

    @cached_property
    def scale(self) -> float:
        """One colour scale for A and for everything that is compared with it."""
        return peak(self.factors.A)

    @cached_property
    def followed(self) -> tuple[int, int]:
        """The cell whose arithmetic is written out: the biggest in the first word's row."""
        return self.first, int(self.factors.A[self.first].argmax())

    @property
    def subscript(self) -> Tex:
        i, j = self.followed
        return tex(r"_{\centre{@row},\,\context{@column}}", row=self.words[i], column=self.words[j])

    def sigma(self, r: int) -> Tex:
        """With three decimals, as on the slides."""
        return tex_num(self.factors.sigma[r], 3)
