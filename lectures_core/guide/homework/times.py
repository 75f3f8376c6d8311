"""The order in which a form's rows were sent, since a spreadsheet may have sorted them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache

from babel.dates import get_month_names

from lectures_core.languages import LANGUAGES

# The places of the year, the month and the day.
DATE_ORDERS = ((0, 1, 2), (2, 1, 0), (2, 0, 1))
_STAMP = re.compile(r"(\d+)[-./年](\d+)[-./月](\d+)\D+(\d+):(\d+)(?::(\d+))?")
_SPELT_DATE = re.compile(r"(\d+) ([^\W\d]+)\.? (\d{4})")


def order_sent(stamps: Sequence[str]) -> list[int] | None:
    """None unless all can be read, and 1/2 gives the same order as a day of January and of February.

    >>> order_sent(["3/14/2026 1:05:00 PM", "3/14/2026 9:00:00 AM"])
    [1, 0]
    >>> order_sent(["1/2/26 9:00", "2/1/26 9:00"])
    """
    orders = set()
    for places in DATE_ORDERS:
        with suppress(ValueError, OverflowError):
            times = [_time(stamp, places) for stamp in stamps]
            orders.add(tuple(sorted(range(len(times)), key=times.__getitem__)))
    return list(orders.pop()) if len(orders) == 1 else None


@cache
def _months() -> dict[str, int]:
    return {
        name.lower().rstrip("."): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }


def _time(stamp: str, places: tuple[int, int, int]) -> datetime:
    stamp = _SPELT_DATE.sub(lambda date: f"{date[3]}-{_months().get(date[2], '?')}-{date[1]}", stamp.lower())
    found = _STAMP.search(stamp)
    if not found or (len(found[1]) == 4) != (places[0] == 0):
        raise ValueError(stamp)
    *date, hour, minute, second = (int(part or 0) for part in found.groups())
    if half := re.search(r"\b[ap]m\b|[上下]午", stamp):
        hour = hour % 12 + 12 * (half[0] in ("pm", "下午"))
    year, month, day = (date[place] for place in places)
    return datetime(year, month, day, hour, minute, second)
