"""`evaluate` as Python calls it, with test sets in files or in lists."""

import math
import warnings
from collections.abc import Callable, Iterable, Sequence
from numbers import Integral
from os import PathLike, fspath
from typing import Any

from lectures_core.errors import InputError
from lectures_core.evaluation import account
from lectures_core.evaluation.layouts import ANALOGIES, PAIRS, Layout
from lectures_core.evaluation.questions import DEFAULT_LIMIT, Analogy, Pair
from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.evaluation.roles import UnclearColumns
from lectures_core.evaluation.summary import Evaluation, summarise
from lectures_core.progress import progress_bar
from lectures_core.vectors import Vectors, require_vectors

Questions = str | PathLike[str] | Iterable[Sequence[Any]]


def evaluate(
    vectors: Vectors,
    pairs: Questions | None = None,
    analogies: Questions | None = None,
    *,
    limit: int = DEFAULT_LIMIT,
) -> Evaluation:
    """Score the first `limit` words on rows of (word, word, rating) and of (a, b, c, answer).

    Each set is a file's path, a list of rows or a data frame. With neither, the built-in sets are used.
    """
    require_vectors(vectors)
    if not isinstance(limit, Integral) or limit < 1:  # not shown
        raise InputError(f"limit must be a number of words, not {limit!r}.")
    questions, rated = given_sets(analogies, pairs)
    with progress_bar("Scoring") as progress:
        return summarise(vectors, questions, rated, limit, lambda share: setattr(progress, "share", share))


def given_sets(
    analogies: Questions | None, pairs: Questions | None
) -> tuple[Sequence[Analogy], Sequence[Pair]]:
    """A set that was not given is empty."""
    rated = _questions("pairs", pairs, PAIRS, _pair)
    return _questions("analogies", analogies, ANALOGIES, _analogy), rated


def _questions(name: str, given: Any, layout: Layout, item: Callable[..., Any]) -> Sequence[Any]:
    if given is None:
        return ()
    if isinstance(given, str | PathLike):
        return _from_file(fspath(given), layout)
    if hasattr(given, "itertuples"):  # A data frame would give the names of its columns.
        given = given.itertuples(index=False, name=None)
    rows = list(given) if isinstance(given, Iterable) else []
    if not rows:  # not shown
        raise InputError(f"{name} has no rows. Give a file's path, or rows of {layout.wanted}.")
    questions = []
    for number, row in enumerate(rows, 1):
        try:
            questions.append(item(row) if isinstance(row, str) else item(*row))
        except (TypeError, ValueError):
            raise InputError(f"Row {number:,} of {name} is {row!r:.80}. Give {layout.wanted}.") from None
    return questions


def _pair(first: str, second: str, rating: float) -> Pair:
    if not (isinstance(first, str) and isinstance(second, str) and math.isfinite(float(rating))):
        raise ValueError
    return Pair(first, second, float(rating))


def _analogy(a: str, b: str, c: str, d: str, section: str = "") -> Analogy:
    if not all(isinstance(word, str) for word in (a, b, c, d, section)):
        raise ValueError
    return Analogy(a, b, c, d, section)


def _from_file(path: str, layout: Layout) -> Sequence[Any]:
    with account.about(path):
        try:
            reading = read_set(path, layout, Choices())
        except UnclearColumns as error:  # not shown
            raise InputError(f"{str(error).removesuffix('.')}, and give their rows as a list.") from None
    # A title or a comment was never meant as a question, so it is no loss.
    doubts = account.rows_skipped(reading) if any(skip.is_fault for skip in reading.skipped) else []
    for doubt in filter(None, [*doubts, account.doubt_about_encoding(reading.table)]):
        warnings.warn(f"{path}: {doubt}", stacklevel=5)
    return reading.questions
