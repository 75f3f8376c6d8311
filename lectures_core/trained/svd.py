"""The SVD of the PPMI matrix of the State of the Union addresses."""

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.svd.real_text import RANKS, WORDS, Neighbourhood, Ranks
from lectures_core.trained import Recipe, finishing
from lectures_core.training import Settings
from lectures_core.training.svd import SvdTrainer


def make() -> Recipe[Ranks]:
    settings = Settings(
        model="svd", recipe="lecture", weighting="ppmi", dim=RANKS[-1], window=2, max_words=6000
    )
    trainer = SvdTrainer(sotu_corpus(), settings)
    yield from finishing(trainer)
    vectors = trainer.snapshot()
    around = {(word, k): Neighbourhood.of(vectors, word, k) for word in WORDS for k in RANKS}
    return Ranks(len(vectors.words), around)
