"""CharCNNs of several sizes, which imitate skip-gram vectors of the State of the Union addresses."""

from collections.abc import Sequence

import numpy as np

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.charcnn.real_text import SIZES, Run, Trained
from lectures_core.trained import Recipe, finishing
from lectures_core.training import Settings, create_trainer
from lectures_core.training.spelling import create_speller
from lectures_core.vectors import Vectors

TEACHER = Settings(dim=32, epochs=5, subsample=1e-3, min_count=5)
TEACHERS_SHARE = 0.3


def make() -> Recipe[Trained]:
    teacher = create_trainer(sotu_corpus(), TEACHER)
    yield from finishing(teacher, end=TEACHERS_SHARE)
    return (yield from imitating(teacher.snapshot(), sorted(SIZES)))


def imitating(vectors: Vectors, sizes: Sequence[int]) -> Recipe[Trained]:
    """A run for each size, and the network of the last."""
    runs, shares = {}, TEACHERS_SHARE + (1 - TEACHERS_SHARE) * np.cumsum([0, *sizes]) / sum(sizes)
    for size, start, end in zip(sizes, shares, shares[1:], strict=False):
        speller = create_speller(vectors, size)
        yield from finishing(speller, start, end)
        trainer = speller.trainer
        training, held_out = np.transpose([(score.training, score.held_out) for score in trainer.scores])
        chance, lookalike = trainer.baselines.values()
        runs[size] = Run(training, held_out, speller.guesses, chance, lookalike)
    return Trained(runs, speller.network())
