"""A word's neighbours in the State of the Union addresses, by count and by PPMI."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Figure, Message, Role, Section
from lectures_core.lessonkit.figures import Row, Table, ranking
from lectures_core.lessonkit.inputs import Choice, Inputs

WORDS = ("war", "tax", "school", "health", "gold", "oil", "river", "peace")
WINDOW = 2
# A pair that met once or twice gets a high PPMI by luck.
FEWEST_MEETINGS = 5
LISTED, COMMONEST = 8, 30


@dataclass(frozen=True)
class CountedRows:
    """`words` run from the commonest down."""

    words: Sequence[str]
    tokens: int
    counts: Mapping[str, Floats]
    ppmi: Mapping[str, Floats]


class RealInputs(Inputs):
    real_word = Choice(*WORDS)


def draw(inputs: RealInputs) -> Figure:
    model: CountedRows = inputs.model
    counts = model.counts[inputs.real_word]
    ppmi = np.where(counts >= FEWEST_MEETINGS, model.ppmi[inputs.real_word], 0)
    by_count, by_ppmi = (np.argsort(-scores, kind="stable")[:LISTED] for scores in (counts, ppmi))

    def listing(title: str, best: np.ndarray, scores: Floats, role: Role) -> Table:
        return ranking(Message(title), [model.words[j] for j in best], scores[best], role)

    lists = listing("real-counts", by_count, counts, "muted"), listing("real-ppmi", by_ppmi, ppmi, "context")
    caption = Message(
        "real",
        word=inputs.real_word,
        tokens=model.tokens,
        window=WINDOW,
        commonest=COMMONEST,
        left=np.count_nonzero(by_count < COMMONEST),
        right=np.count_nonzero(by_ppmi < COMMONEST),
        fewest=FEWEST_MEETINGS,
    )
    return Figure(Row(*lists, gap="wide"), caption)


SECTION = Section("real", "co_occurrence", draw, RealInputs)
