"""Results as CSV files that a spreadsheet opens as they are."""

from lectures_core.evaluation.extrinsic import LearningCurves
from lectures_core.evaluation.pairs import PairScore
from lectures_core.evaluation.questions import Score
from lectures_core.spreadsheets import csv_text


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
    return csv_text(("section", "question", "expected", "given", "right", "unknown words"), rows).encode()


def pairs_csv(score: PairScore) -> bytes:
    rows = ((*pair, round(float(cosine), 6)) for pair, cosine in zip(score.pairs, score.cosines, strict=True))
    return csv_text(("word1", "word2", "rating", "cosine"), rows).encode()


def curves_csv(curves: LearningCurves) -> bytes:
    rows = (
        (kind, seed, size, round(accuracy, 6))
        for kind, table in curves.accuracy.items()
        for seed, row in enumerate(table.tolist())
        for size, accuracy in zip(curves.sizes, row, strict=True)
    )
    return csv_text(("input", "seed", "labelled", "accuracy"), rows).encode()
