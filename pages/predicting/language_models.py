"""What the two lessons on language models say alike."""

import math
from collections.abc import Iterable, Sequence

from lectures_core.formulas.n_grams import START
from pages.ui.markup import Tex, num, tex_num

START_MARK = "<s>"


def phrase(words: Sequence[str], ids: Iterable[int]) -> str:
    return " ".join(START_MARK if word == START else words[word] for word in ids)


def places(p: float) -> int:
    """Three, or enough for two significant digits, so that only a true zero is shown as 0."""
    return 2 if math.isclose(p, round(p, 2)) else max(3, 1 - math.floor(math.log10(p)))


def small(p: float) -> Tex:
    if 0 < p < 1e-5:
        mantissa, exponent = f"{p:.1e}".split("e")
        return Tex(rf"{mantissa} \cdot 10^{{{int(exponent)}}}")
    return tex_num(p, places(p))


def small_text(p: float) -> str:
    return f"{p:.0e}".replace("e-0", "e-").replace("-", "−") if 0 < p < 1e-5 else num(p, places(p))
