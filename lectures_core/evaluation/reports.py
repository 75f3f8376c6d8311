"""Results as CSV files that a spreadsheet opens as they are."""

import csv
import io
from collections.abc import Iterable, Sequence

from lectures_core.evaluation.extrinsic import LearningCurves
from lectures_core.evaluation.pairs import PairScore
from lectures_core.evaluation.questions import Score


def answers_csv(score: Score) -> bytes:
    rows = (
        (
            each.section,
            " ".join(each.asked),
            each.expected,
            each.given,
            int(each.right),
            " ".join(each.missing),
        )
        for each in score.answers
    )
    return _csv(("section", "question", "expected", "given", "right", "unknown words"), rows)


def pairs_csv(score: PairScore) -> bytes:
    rows = ((*pair, round(float(cosine), 6)) for pair, cosine in zip(score.pairs, score.cosines, strict=True))
    return _csv(("word1", "word2", "rating", "cosine"), rows)


def curves_csv(curves: LearningCurves) -> bytes:
    rows = (
        (kind, seed, size, round(accuracy, 6))
        for kind, table in curves.accuracy.items()
        for seed, row in enumerate(table.tolist())
        for size, accuracy in zip(curves.sizes, row, strict=True)
    )
    return _csv(("input", "seed", "labelled", "accuracy"), rows)


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(_inert, row) for row in rows)])
    # Without a byte-order mark, Excel garbles Cyrillic and Chinese.
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """A spreadsheet would run a word such as =1+1. An apostrophe in front keeps it text."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
