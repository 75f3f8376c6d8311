"""GloVe on the State of the Union addresses."""

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.glove.real_text import WORDS, FittedRow, TrainedRows
from lectures_core.trained import Recipe, finishing
from lectures_core.training import Settings
from lectures_core.training.glove import GloveTrainer


def make() -> Recipe[TrainedRows]:
    trainer = GloveTrainer(sotu_corpus(), Settings(model="glove", dim=50, window=5, max_words=5000))
    yield from finishing(trainer)
    vectors, vocabulary = trainer.snapshot(), trainer.vocabulary
    fits = {word: trainer.fit_of_row(vocabulary.index[word]) for word in WORDS}
    return TrainedRows(
        vocabulary.words,
        trainer.X.share_of_zeros,
        {word: FittedRow(fit.cells[:, 1], fit.targets, fit.predictions) for word, fit in fits.items()},
        {word: vectors.most_similar(word, 8) for word in WORDS},
    )
