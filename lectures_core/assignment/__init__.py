"""The checks of docs/assignment.ipynb. `check` is public, as docs/notebooks.md describes it."""

from collections.abc import Callable
from typing import Any

from lectures_core.assignment import counting, gradients
from lectures_core.assignment.marking import Verdict, mark
from lectures_core.errors import InputError

__all__ = ["check"]

TASKS = {
    "co-occurrence": counting.TASK,
    "skip-gram": gradients.SKIP_GRAM,
    "negative-sampling": gradients.NEGATIVE_SAMPLING,
}


def check(task: str, solution: Callable[..., Any]) -> Verdict:
    """Compare a student's function with the core's formula on several inputs, and name the likely slip.

    >>> check("co-occurrence", lambda sentences, n, window: None)
    co-occurrence: not written yet. The function must return X.
    """
    if not isinstance(task, str) or task not in TASKS:
        raise InputError(f"There is no task {task!r:.50}. The tasks are {', '.join(TASKS)}.")
    if not callable(solution):
        raise InputError(
            f'Give the function itself, with no brackets after it: check("{task}", my_function).'
        )
    return mark(task, TASKS[task], solution)
