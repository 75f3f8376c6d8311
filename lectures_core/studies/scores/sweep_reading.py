"""What a sweep's curves say, and what they leave open."""

from collections.abc import Mapping
from statistics import fmean
from typing import TYPE_CHECKING

from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.messages import Case
from lectures_core.lessonkit.numbers import Number
from lectures_core.studies.scores.trials import method_name
from lectures_core.studies.scores.verdicts import Standing, unbeaten, written_score

if TYPE_CHECKING:
    from lectures_core.studies.scores.sweeps import Sweep


def read_sweep(sweep: "Sweep", task: str) -> Content:
    """Of the method with the largest clear effect: what it gains, and the least value that will do."""
    paper = sweep.exam.papers[task]
    if not sweep.runs:
        return Message("sweep-no-runs", failed=bool(sweep.failures))
    if not paper.can_be_scored:
        return Message("no-questions", task=Case(task), total=paper.total, shared=len(paper.questions))
    # One seed cannot tell a better value from a lucky start.
    curves = {
        method: {value: each for value, each in sweep.curve(task, method).items() if len(each.runs) > 1}
        for method in sweep.methods
    }
    if not (curves := {method: curve for method, curve in curves.items() if len(curve) > 1}):
        return Message("sweep-too-few-runs")
    if not paper.has_intervals:
        return Message("too-few-questions", task=Case(task), shared=len(paper.questions))
    method = max(curves, key=lambda method: _effect(curves[method]))
    curve = curves[method]

    def point(value: int) -> Message:
        score, seconds = curve[value].score, fmean(sweep.by_seed("seconds", method, value))
        figures = {"score": written_score(task, score), "seconds": Number(seconds)}
        return Message("sweep-point", task=Case(task), at=sweep.at(value), **figures)

    best, *rivals = unbeaten(curve)
    beaten = [value for value in curve if value not in (best, *rivals)]
    worst = min(beaten or rivals, key=lambda value: curve[value].score)
    about = {"task": Case(task), "method": method_name(method), "several": len(curves) > 1}
    about |= {"best": point(best), "worst": point(worst)}
    if beaten and rivals:
        return Message("sweep-plateau", **about, rival=point(min(rivals)))
    return Message("sweep-winner" if beaten else "sweep-flat", **about)


def _effect(curve: Mapping[int, Standing]) -> tuple[bool, float]:
    """Whether some value is clearly worse than the best, and the span of the scores."""
    scores = [each.score for each in curve.values()]
    return len(unbeaten(curve)) < len(curve), max(scores) - min(scores)
