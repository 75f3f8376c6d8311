"""A sweep's curves: a dot for each seed, a band that spans them, and a line through their means."""

import math
from statistics import fmean
from typing import Any

from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import method_name
from pages.lab.charts import PALETTE, SYMBOLS, new_figure, show_chart
from pages.ui.wording import Wording, shown

FORMATS = {"analogies": ".2~%", "pairs": ".3~f", "seconds": ".4~f"}

say = Wording(__file__)


def show_curve(sweep: Sweep, figure: str, *, height: int, legend: bool = True) -> None:
    """`figure` is a task, or "seconds"."""
    title, setting = say(f"score.{figure}"), say(f"axis.{sweep.design.setting}")
    traces = [trace for number in range(len(sweep.methods)) for trace in _traces(sweep, figure, number)]
    # The axis has room for every value from the start, so the curves do not jump as they fill in.
    low, high = math.log10(sweep.values[0]), math.log10(sweep.values[-1])
    margin = 0.07 * (high - low) or 0.1
    chart = new_figure(
        *traces,
        height=height,
        showlegend=legend,
        margin={"t": 30},
        xaxis={
            "type": "log",
            "title": {"text": setting},
            "range": [low - margin, high + margin],
            "tickvals": sweep.values,
            "tickformat": ",",
        },
        yaxis={
            "title": {"text": title},
            "tickformat": FORMATS[figure],
            "rangemode": "tozero",
            "range": None if sweep.runs else [0, 1],
        },
    )
    show_chart(chart, key=f"curve-{figure}", description=say("curve", score=title, setting=setting))


def _traces(sweep: Sweep, figure: str, number: int) -> list[dict[str, Any]]:
    method, colour = sweep.methods[number], PALETTE[number % len(PALETTE)]
    seeds = {value: found for value in sweep.values if (found := sweep.by_seed(figure, method, value))}
    common = {
        "type": "scatter",
        "name": shown(method_name(method)),
        "legendgroup": method,
        "showlegend": False,
    }
    band = {
        "x": [*seeds, *reversed(seeds)],
        "y": [*map(max, seeds.values()), *map(min, reversed(seeds.values()))],
        "mode": "none",
        "fill": "toself",
        "fillcolor": colour,
        "opacity": 0.16,
        "hoverinfo": "skip",
    }
    dots = {
        "x": [value for value, found in seeds.items() for _ in found],
        "y": [each for found in seeds.values() for each in found],
        "mode": "markers",
        "marker": {"color": colour, "size": 4},
    }
    means: dict[str, Any] = {
        # With no point at all, Plotly would leave the method out of the legend.
        "x": list(seeds) or [None],
        "y": list(map(fmean, seeds.values())) or [None],
        "mode": "lines+markers",
        "line": {"color": colour, "dash": "solid" if number < len(PALETTE) else "dash"},
        "marker": {"symbol": SYMBOLS[number % len(SYMBOLS)], "size": 9},
        "showlegend": True,
    }
    return [common | trace for trace in (band, dots, means)]
