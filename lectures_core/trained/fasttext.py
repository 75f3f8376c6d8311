"""fastText on the State of the Union addresses."""

import numpy as np

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.fasttext.real_text import SIZES, TrainedPieces
from lectures_core.trained import Recipe, finishing
from lectures_core.training import Settings
from lectures_core.training.fasttext import FastTextTrainer
from lectures_core.vectors import Vectors

# Large steps, so that three passes are enough.
SETTINGS = Settings(
    model="fasttext",
    dim=32,
    epochs=3,
    learning_rate=0.1,
    subsample=1e-4,
    min_count=5,
    min_n=SIZES[0],
    max_n=SIZES[1],
)


def make() -> Recipe[TrainedPieces]:
    trainer = FastTextTrainer(sotu_corpus(), SETTINGS)
    yield from finishing(trainer)
    vectors, subwords = trainer.snapshot(), trainer.subwords()
    # The static site hands this table to every reader, and half precision halves it.
    Z = subwords.Z.astype(np.float16)
    return TrainedPieces(Vectors(vectors.words, vectors.matrix), subwords.index, Z)
