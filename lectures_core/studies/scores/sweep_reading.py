"""What a sweep's curves say, and what they leave open."""

from statistics import fmean
from typing import TYPE_CHECKING

from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.messages import Case
from lectures_core.lessonkit.numbers import Number
from lectures_core.studies.scores.verdicts import highest, shown, unbeaten

if TYPE_CHECKING:
    from lectures_core.studies.scores.sweeps import Sweep


def read_sweep(sweep: "Sweep", task: str) -> Content:
    """Of the method that reaches highest: what the setting gains, and the least value that will do."""
    paper = sweep.exam.papers[task]
    if not sweep.runs:
        return Message("sweep-no-runs", failed=bool(sweep.failures))
    if not paper.can_be_scored:
        return Message("no-questions", task=Case(task), total=paper.total, shared=len(paper.questions))
    curves = {method: curve for method in sweep.methods if (curve := sweep.curve(task, method))}
    method = highest({method: curve[highest(curve)] for method, curve in curves.items()})
    # One seed cannot tell a better value from a lucky start.
    curve = {value: standing for value, standing in curves[method].items() if len(standing.runs) > 1}
    if len(curve) < 2:
        return Message("sweep-too-few-runs")
    if not paper.has_intervals:
        return Message("too-few-questions", task=Case(task), shared=len(paper.questions), items=paper.items)

    def point(value: int) -> Message:
        seconds = Number(fmean(sweep.by_seed("seconds", method, value)))
        return Message(
            "sweep-point", at=sweep.at(value), score=shown(task, curve[value].score), seconds=seconds
        )

    best, *rivals = unbeaten(curve)
    about = {"task": Case(task), "method": method, "several": len(curves) > 1, "best": point(best)}
    if len(rivals) == len(curve) - 1:
        return Message("sweep-flat", **about, worst=point(rivals[-1]))
    if not rivals:
        return Message("sweep-winner", **about, worst=point(min(curve, key=lambda value: curve[value].score)))
    beaten = min(curve.keys() - {best, *rivals}, key=lambda value: curve[value].score)
    return Message("sweep-plateau", **about, worst=point(beaten), rival=point(min(rivals)))
