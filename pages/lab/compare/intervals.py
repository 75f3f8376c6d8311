"""A score as a small picture: its bar, its interval and its dots."""

from collections.abc import Sequence

from lectures_core.formulas.bootstrap import Interval


def whisker(
    scale: Interval,
    value: float,
    interval: Interval | None,
    *,
    dots: Sequence[float],
    kind: str = "",
    zero: bool = False,
) -> str:
    """With `zero`, a line marks 0 and there is no bar. It is not read aloud: numbers stand beside it."""

    def stretch(start: float, end: float) -> str:
        left, right = ((each - scale.low) / (scale.high - scale.low or 1) for each in sorted((start, end)))
        return f"style='left:{left:.1%};width:{right - left:.1%}'"

    parts = [f"<s {stretch(0, 0)}></s>" if zero else f"<i {stretch(0, value)}></i>"]
    parts += [f"<u {stretch(*interval)}></u>"] if interval else []
    parts += [f"<b {stretch(dot, dot)}></b>" for dot in dots]
    return f"<span class='seeds {kind}' aria-hidden='true'>{''.join(parts)}</span>"
