"""Each model's score and gap with their intervals, and the redraws behind the closest gap."""

from collections.abc import Callable, Sequence
from html import escape

import numpy as np

from lectures_core.formulas.bootstrap import Interval
from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.messages import Case
from lectures_core.lessonkit.numbers import Number
from lectures_core.lessonkit.writer import Html
from lectures_core.studies.scores.models import ModelComparison
from lectures_core.studies.scores.papers import ROUNDS
from lectures_core.studies.scores.verdicts import Standing, points, written_score
from pages.lab.charts import PALETTE, new_figure, show_chart
from pages.lab.compare.intervals import whisker
from pages.lab.compare.questions import ChosenSets
from pages.lab.compare.readings import show_reading, show_small_print, written
from pages.ui.component import prose
from pages.ui.wording import Wording, shown

# The picture gives up its height to the table's rows.
ROOM, ROW_HEIGHT = 350, 30

say = Wording(__file__)


def show_comparison(comparison: ModelComparison, task: str, sets: ChosenSets) -> None:
    standings, paper = comparison.standings.get(task), comparison.exam.papers[task]
    notes = [sets.asked(comparison.exam, task)]
    show_reading(comparison.read(task))
    if standings:
        prose(_table(standings, task), key="model-scores")
    if standings and paper.has_intervals:
        _show_redraws(standings, comparison.closest_rival(task), task)
        notes.append(say.html("how", task=Case(task)))
    show_small_print(*notes)


def _table(standings: dict[str, Standing], task: str) -> Html:
    best = next(iter(standings.values()))
    scores = [(each.score, each.interval) for each in standings.values()]
    gaps = [(best.score - each.score, best.gap(each)) for each in standings.values()]
    score_cells = _cells(scores, lambda value: written_score(task, value), whole=True)
    gap_cells = _cells(gaps, lambda value: points(task, value), whole=False)
    gap_cells[0] = f"<p class='muted'>{say('columns.highest')}</p>"
    score, behind = say(f"columns.{task}"), say("columns.behind")
    rows = "".join(
        f"<tr><th scope='row' title='{escape(name)}'>{escape(name)}</th>"
        f"<td data-figure='{escape(score)}'>{first}</td><td data-figure='{escape(behind)}'>{second}</td></tr>"
        for name, first, second in zip(map(shown, standings), score_cells, gap_cells, strict=True)
    )
    paired = say("columns.paired", task=task)
    head = (
        f"<td></td><th scope='col'>{score} <small>{say('columns.score')}</small></th>"
        f"<th scope='col'>{behind} <small>{paired}</small></th>"
    )
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
    return Html(f"<div class='scoreboard models'>{table}</div>")


def _cells(
    figures: Sequence[tuple[float, Interval | None]], show: Callable[[float], Number], *, whole: bool
) -> list[str]:
    """On one scale, which holds 0, and for a `whole` score 1 too."""
    ends = [0.0, float(whole), *(end for value, interval in figures for end in (value, *(interval or ())))]
    scale = Interval(min(ends), max(ends))
    cells = []
    for value, interval in figures:
        between: Content = interval and Message("between", low=show(interval.low), high=show(interval.high))
        bar = whisker(scale, value, interval, dots=[value], zero=not whole)
        cells.append(
            f"<div><strong>{written(show(value))}</strong>{bar}<small>{written(between)}</small></div>"
        )
    return cells


def _show_redraws(standings: dict[str, Standing], rival: str, task: str) -> None:
    leader = next(iter(standings))
    best, other, unit = standings[leader], standings[rival], points(task, 1).value
    bars = best.redraws(other)
    traces = [
        {
            "type": "bar",
            "x": (unit * bars.middles[chosen]).tolist(),
            "y": bars.counts[chosen].tolist(),
            "width": 0.9 * unit * bars.width,
            "name": say(f"picture.{name}"),
            "marker": {"color": colour, "opacity": 0.75},
            "hoverinfo": "y",
        }
        for name, chosen, colour in (
            ("inside", bars.inside, PALETTE[0]),
            ("outside", ~bars.inside, PALETTE[1]),
        )
    ]
    title = say("picture", leader=leader, rival=rival, rounds=str(ROUNDS))
    prose(Html(f"<p class='picture-title'>{escape(title)}</p>"), key="redraws-title")
    chart = new_figure(
        *traces,
        height=ROOM - ROW_HEIGHT * len(standings),
        barmode="overlay",
        showlegend=True,
        margin={"t": 24},
        legend={
            "x": 1,
            "xanchor": "right",
            "y": 1,
            "yanchor": "top",
            "orientation": "v",
            "bgcolor": "rgba(0,0,0,0)",
        },
        xaxis={
            "title": {"text": say("picture.across", task=task)},
            "range": (unit * np.array(bars.frame)).tolist(),
        },
        yaxis={"title": {"text": say("picture.up")}},
        shapes=[
            {
                "type": "line",
                "x0": 0,
                "x1": 0,
                "y0": 0,
                "y1": 1,
                "yref": "paper",
                "line": {"color": "var(--ink)"},
            }
        ],
        annotations=[
            {
                "x": 0,
                "y": 1,
                "yref": "paper",
                "yanchor": "bottom",
                "showarrow": False,
                "text": say("picture.zero"),
            }
        ],
    )
    show_chart(chart, key="redraws", description=title)
