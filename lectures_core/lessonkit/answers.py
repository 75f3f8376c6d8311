"""Reading a number as people type it, and how near to a value it must be."""

import math
import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from lectures_core.errors import InputError
from lectures_core.lessonkit.numbers import places, rounded, same
from lectures_core.limits import NUMBER_CHARACTERS
from lectures_core.phrases import phrases

say = phrases(__file__)

# Where a value does not come out evenly, an answer may be off by this share, for rounding along the way.
SLACK = 0.005
# Within so many tolerances, a wrong answer is put down to rounding.
NEAR = 3

_VULGAR = re.compile("[¼-¾⅐-⅞]")
_POWER_OF_TEN = re.compile(r"\s*[×x*·]\s*10(?:\^\(?|(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]))([-−⁻]?[0-9⁰¹²³⁴⁵⁶⁷⁸⁹]+)\)?")
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
# A decimal, a root, or a multiple of a root.
_TERM = re.compile(
    rf"(?P<sign>[-+]?)(?P<factor>{_DECIMAL})?(?:\s*[*·×]?\s*√\s*\(?(?P<square>{_DECIMAL})\)?)?"
)
_MIXED = re.compile(r"([-+]?)(\d+)\s+(\d+)/(\d+)")


def read_number(typed: str) -> float:
    """A number as people type it.

    >>> [read_number(typed) for typed in ("0,5", "1/2", "−3", "25 %", "1e-3", "3½", "３．５", "√9")]
    [0.5, 0.5, -3.0, 0.25, 0.001, 3.5, 3.5, 3.0]
    """
    try:
        plain = _plain(typed)
        scale = 100 if plain.endswith("%") else 1
        return float(_quotient(plain.removesuffix("%").strip()) / scale)
    except (ValueError, ZeroDivisionError, OverflowError):
        raise InputError(say("not-a-number")) from None


def _plain(typed: str) -> str:
    if len(typed := typed.strip()) > NUMBER_CHARACTERS:
        raise ValueError("The patterns would take long over it")
    spelt = _POWER_OF_TEN.sub(r"e\1", _VULGAR.sub(r" \g<0>", typed))
    if re.search(r"(?<![e⁻⁰¹²³⁴⁵⁶⁷⁸⁹])[⁰¹²³⁴⁵⁶⁷⁸⁹]", spelt):
        raise ValueError("Normalised, 3² would pass for 32")
    plain = unicodedata.normalize("NFKC", spelt).lower().replace("sqrt", "√")
    return re.sub(r"[-−–—]\s*", "-", plain).translate(str.maketrans(",。⁄", "../")).strip().lstrip("=≈~")


def _quotient(plain: str) -> Fraction:
    if mixed := _MIXED.fullmatch(plain):
        sign, whole, top, bottom = mixed.groups()
        return int(f"{sign}1") * (int(whole) + Fraction(int(top), int(bottom)))
    top, slash, bottom = plain.partition("/")
    return _term(top) / (_term(bottom) if slash else 1)


def _term(plain: str) -> Fraction:
    found = _TERM.fullmatch(plain.strip())
    if not (found and (found["factor"] or found["square"])):
        raise ValueError(plain)
    return Fraction(float(found["sign"] + (found["factor"] or "1")) * math.sqrt(float(found["square"] or 1)))


def asked_digits(value: float) -> int:
    """An answer is asked for to two decimals, and a small one to two significant digits."""
    return 3 if 0 < abs(rounded(value, 3)) < 0.1 else 2


@lru_cache(maxsize=4096)
def tolerance(value: float) -> float:
    """Half of the last digit that is asked for.

    >>> [round(tolerance(value), 4) for value in (12, 0.274, 0.0234, 11.358)]
    [0.005, 0.005, 0.0005, 0.0568]
    """
    digits = asked_digits(value)
    half = 0.500001 * 10.0 ** -places(value, digits)
    return half if same(value, rounded(value, digits)) else max(half, SLACK * abs(value))


def matches(typed: float, value: float) -> bool:
    return abs(typed - value) <= tolerance(value)


def are_apart(a: float, b: float) -> bool:
    """No answer matches them both."""
    return math.isfinite(a - b) and abs(a - b) > tolerance(a) + tolerance(b)


def is_near(typed: float, value: float) -> bool:
    """Rounded too far, at the end or along the way."""
    coarse = (round(value, decimals) for decimals in range(places(value, asked_digits(value))))
    return typed != 0 and (typed in coarse or abs(typed - value) <= NEAR * tolerance(value))
