"""One answer's mark, and one student's."""

import re
from copy import copy
from dataclasses import dataclass, field
from typing import Literal, get_args

from lectures_core.errors import InputError
from lectures_core.guide.homework.roster import Student
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.answers import matches, read_number
from lectures_core.lessonkit.exercises import Exercise

Outcome = Literal["right", "slip", "too-rounded", "wrong", "unreadable", "blank"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

# What a spreadsheet makes of 1/2, or of 3.5 where decimals take a comma. The number cannot be had back.
_DATE = re.compile(
    r"\d+[-./]\d+[-./]\d+( .*)?|\d+[-./] ?[^\W\d]{3,}\.?([-./ ]+\d+)?|[^\W\d]{3,}[-./] ?\d+|\d+月\d+日"
    r"|4[4-9]\d{3}"  # Its count of days.
)


@dataclass(frozen=True)
class Mark:
    """`step` is the step of the lesson that teaches the `slip`."""

    outcome: Outcome
    typed: str = ""
    value: float | None = None
    slip: str = ""
    step: str = ""

    @property
    def is_date(self) -> bool:
        return self.outcome == "unreadable" and bool(_DATE.fullmatch(self.typed))


@dataclass(frozen=True)
class Script:
    """What one student handed in. The sheet `is_sure` if its code came with it."""

    student: Student
    name: str
    sheet: int
    is_sure: bool
    marks: dict[str, Mark]
    remarks: list[Message] = field(default_factory=list)

    @property
    def score(self) -> int:
        return sum(mark.outcome == "right" for mark in self.marks.values())

    @property
    def is_blank(self) -> bool:
        return all(mark.outcome == "blank" for mark in self.marks.values())


def mark_answer(drawn: Exercise, typed: str) -> Mark:
    if not typed:
        return Mark("blank")
    try:
        value = read_number(typed)
    except InputError:
        return Mark("unreadable", typed)
    if matches(value, drawn.answer):  # The slips take far longer to work out.
        return Mark("right", typed, value)
    verdict = copy(drawn).judge(typed)  # As in `slip_answers`, their workings are not kept.
    if verdict.kind == "slip":
        step = drawn.practice.taught_at.get(verdict.slip, drawn.lines[verdict.line].step)
        return Mark("slip", typed, value, verdict.slip, step)
    return Mark("unreadable", typed) if _DATE.fullmatch(typed) else Mark(verdict.kind, typed, value)
