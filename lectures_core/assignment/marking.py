"""Runs a student's function beside the right one, and traces a wrong result by replaying known slips."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from lectures_core.arrays import Floats

Case = Mapping[str, Any]  # a call's arguments, in their order
Results = Sequence[Any]  # one value for each of the task's parts


@dataclass(frozen=True)
class Slip:
    """`replay` gives what a solution with this slip returns."""

    advice: str
    replay: Callable[..., Results]


@dataclass(frozen=True)
class Task:
    parts: tuple[str, ...]  # the names of what the function returns
    cases: Sequence[Case]  # the first is small enough to work by hand
    formula: Callable[..., Results]
    slips: Sequence[Slip]


@dataclass(frozen=True, repr=False)
class Verdict:
    passed: bool
    message: str

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message


class _FaultError(Exception):
    """The solution gave nothing that can be compared."""


def mark(name: str, task: Task, solution: Callable[..., Any]) -> Verdict:
    right = [task.formula(**case) for case in task.cases]
    try:
        given = [_attempt(task, solution, *each) for each in zip(task.cases, right, strict=True)]
    except _FaultError as fault:
        return Verdict(False, f"{name}: {fault}")
    for part, title in enumerate(task.parts):
        for case, yours, ours in zip(task.cases, given, right, strict=True):
            if not _same(yours[part], ours[part]):
                lines = [
                    f"{name}: {title} is wrong. {_diagnosis(task, part, given, right)}",
                    _described(case),
                    f"yours is {_shown(yours[part])}",
                    f"but it should be {_shown(ours[part])}",
                ]
                return Verdict(False, "\n".join(lines))
    return Verdict(True, f"{name}: right on all {len(task.cases)} inputs.")


def _attempt(task: Task, solution: Callable[..., Any], case: Case, right: Results) -> list[Floats]:
    arguments, wanted = deepcopy(dict(case)), ", ".join(task.parts)
    try:
        with np.errstate(all="ignore"):
            returned = solution(*arguments.values())
    except NotImplementedError:
        returned = None
    except Exception as error:
        raise _FaultError(_crash(error, case)) from None
    values = list(returned) if isinstance(returned, tuple | list) and len(task.parts) > 1 else [returned]
    if any(value is None or value is ... for value in values):
        raise _FaultError(f"not written yet. The function must return {wanted}.")
    for name, before in case.items():
        if _plain(arguments[name]) != _plain(before):
            raise _FaultError(
                f"the function changes its argument {name}. Work on a copy: += and -= change an array in "
                "place, and a row of a matrix is a view of it."
            )
    if len(values) != len(task.parts):
        raise _FaultError(f"the function must return {len(task.parts)} values, {wanted}, not {len(values)}.")
    return [_numbers(*each, case) for each in zip(task.parts, values, right, strict=True)]


def _crash(error: Exception, case: Case) -> str:
    own = traceback.extract_tb(error.__traceback__)[1:]
    if not own and isinstance(error, TypeError):
        return f"the function must take the arguments {', '.join(case)}."
    last = [frame for frame in own if frame.filename == own[0].filename][-1:]
    where = "".join(
        f" in line {frame.lineno}" + (f", “{frame.line}”" if frame.line else "") for frame in last
    )
    return f"the function raised {type(error).__name__}{where}: {error}\n{_described(case)}"


def _numbers(part: str, value: Any, right: Any, case: Case) -> Floats:
    try:
        numbers = np.array(value.toarray() if hasattr(value, "toarray") else value, dtype=float)
    except (TypeError, ValueError):
        raise _FaultError(f"{part} must be a number or an array of numbers, not {value!r:.60}.") from None
    if numbers.shape != np.shape(right):
        wanted = f"have shape {np.shape(right)}" if np.ndim(right) else "be one number"
        hint = " It may be transposed." * (numbers.shape[::-1] == np.shape(right))
        raise _FaultError(f"{part} has shape {numbers.shape}, but must {wanted}.{hint}\n{_described(case)}")
    return numbers


def _diagnosis(task: Task, part: int, given: Sequence[Results], right: Sequence[Results]) -> str:
    """A slip is named only if it gives the student's numbers on every input."""

    def explains(replayed: Sequence[Results], sign: int = 1, at: int = part) -> bool:
        return all(_same(sign * a[at], b[at]) for a, b in zip(given, replayed, strict=True))

    flipped = (
        "The sign is reversed. The loss is minus the log of a probability, and its gradient points uphill."
    )
    if explains(right, -1):
        return flipped
    with np.errstate(all="ignore"):
        replays = [(slip.advice, [slip.replay(**case) for case in task.cases]) for slip in task.slips]
    # Two slips may give the same loss. The gradients then tell them apart.
    replays.sort(key=lambda each: -sum(explains(each[1], at=at) for at in range(len(task.parts))))
    for sign, more in (1, ""), (-1, " The sign is reversed too."):
        for advice, replayed in replays:
            if explains(replayed, sign):
                return f"Likely slip: {advice}{more}"
    if not all(np.isfinite(each[part]).all() for each in given):
        return "It holds NaN or infinity. Look for the log of zero or of a negative number."
    return "No usual slip gives these numbers. Work this input by hand, and compare each line."


def _same(yours: Any, ours: Any) -> bool:
    """Loose enough for float32, and for a small constant added inside a log."""
    return bool(np.allclose(yours, ours, rtol=1e-4, atol=1e-5, equal_nan=True))


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.tolist()
    return [_plain(each) for each in value] if isinstance(value, list) else value


def _shown(value: Any) -> str:
    return str((np.round(value, 4) + 0.0).tolist())


def _described(case: Case) -> str:
    return "For " + ", ".join(f"{name}={_plain(value)}" for name, value in case.items())
