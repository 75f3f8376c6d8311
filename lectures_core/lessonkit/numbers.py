"""The one way in which a number is written."""

import math
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import Any

# What is smaller than this is the arithmetic's own noise.
NOISE = 1e-12
PLAIN_POWERS = range(-4, 14)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Number:
    """A number that asks for other than two decimals, or for a unit."""

    value: Any
    digits: int = 2
    unit: str = ""


def percent(share: Any, digits: int = 0) -> Number:
    """Only everything is 100%."""
    while digits < 4 and share < 1 and round(100 * share, digits) == 100:
        digits += 1
    return Number(100 * share, digits, "%")


def same(a: Any, b: Any) -> bool:
    """Equal, but for the arithmetic's noise."""
    return math.isclose(a, b, rel_tol=1e-9, abs_tol=NOISE)


def places(value: float, digits: int) -> int:
    """`digits` decimals, or as many as a small number needs to keep `digits` − 1 significant ones."""
    if abs(value) < NOISE or not math.isfinite(value):
        return digits
    power = math.floor(math.log10(abs(value)) + 1e-13)
    return digits - power if power >= PLAIN_POWERS.stop else max(digits, max(digits - 1, 1) - 1 - power)


@lru_cache(maxsize=16384)
def rounded(value: float, digits: int = 2) -> float:
    """The value that a reader sees. Halves round away from zero, as they do by hand.

    >>> rounded(0.125), rounded(0.00126), rounded(0.0676, 3)
    (0.13, 0.001, 0.068)
    """
    if abs(value) < NOISE or not math.isfinite(value):
        return 0.0 if abs(value) < NOISE else value
    last_place = Decimal(1).scaleb(-places(value, digits))
    return float(Decimal(f"{value:.14g}").quantize(last_place, ROUND_HALF_UP))


def number(value: Any, digits: int = 2) -> str:
    """Exact numbers stand bare, rounded ones keep their zeros, and nothing small passes for 0.

    >>> [number(value) for value in (3.0, -0.5, 0.5001, 0.001, -1e-17, 3e-7, 12345)]
    ['3', '−0.5', '0.50', '0.001', '0', '3×10⁻⁷', '12,345']
    """
    return _number(float(value), digits)


@lru_cache(maxsize=16384)
def _number(value: float, digits: int) -> str:
    if not math.isfinite(value):
        return "?" if math.isnan(value) else "∞" if value > 0 else "−∞"
    shown = rounded(value, digits)
    if shown and (power := math.floor(math.log10(abs(shown)) + 1e-13)) not in PLAIN_POWERS:
        written = f"{shown / 10.0**power:.12g}×10{str(power).translate(_RAISED)}"
    else:
        written = f"{shown:{',' if abs(shown) >= 10_000 else ''}.{places(shown, digits)}f}"
        if "." in written and same(shown, value):
            written = written.rstrip("0").rstrip(".")
    return written.replace("-", "−")


def digits_apart(values: list[float]) -> int:
    """The fewest decimals at which different values look different.

    >>> digits_apart([0.501, 0.502, 3.0])
    3
    """
    if len(values) < 2:
        return 2
    pairs = [(a, b) for index, a in enumerate(values) for b in values[:index] if not same(a, b)]
    return next((d for d in range(2, 10) if all(rounded(a, d) != rounded(b, d) for a, b in pairs)), 10)
