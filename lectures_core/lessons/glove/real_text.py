"""GloVe on the State of the Union addresses: one word's row of the fit, and its nearest words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.lessonkit import Figure, Message, Section, percent
from lectures_core.lessonkit.figures import WIDE, Chart, Point, Row, Scale, curve, ranking
from lectures_core.lessonkit.inputs import Choice, Inputs

WORDS = ("war", "tax", "school", "france", "army", "three", "health")
LABELLED_RANKS = [0, 1, 2, 5, 9, 13, 17]


@dataclass(frozen=True)
class FittedRow:
    """The words that one word has met, the log of each count, and what the model makes of it."""

    met: Ints
    targets: Floats
    predictions: Floats


@dataclass(frozen=True)
class TrainedRows:
    words: Sequence[str]
    share_of_zeros: float
    fits: Mapping[str, FittedRow]
    neighbours: Mapping[str, Sequence[tuple[str, float]]]


class RealInputs(Inputs):
    real_word = Choice(*WORDS)


def draw(inputs: RealInputs) -> Figure:
    model: TrainedRows = inputs.model
    word, fit = inputs.real_word, model.fits[inputs.real_word]
    points = np.column_stack([fit.targets, fit.predictions])
    ends = points.min() - 0.3, points.max() + 0.8
    chart = Chart(
        Message("real-row", word=word),
        Scale(Message("target-axis"), ends),
        Scale(Message("prediction-axis"), ends),
        Point(points, size=0.22, role="result", faded=True),
        curve(ends, ends, dashed=True),
        [
            Point(points[k], model.words[fit.met[k]], size=0.45, role="context")
            for k in np.argsort(-fit.targets, kind="stable")[LABELLED_RANKS]
        ],
        size=WIDE,
    )
    near, cosines = zip(*model.neighbours[word], strict=True)
    caption = Message(
        "real", word=word, met=len(points), n=len(model.words), zeros=percent(model.share_of_zeros)
    )
    return Figure(Row(chart, ranking(Message("real-nearest"), near, cosines, "centre"), gap="wide"), caption)


SECTION = Section("real", "glove", draw, RealInputs)
