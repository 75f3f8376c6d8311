"""Skip-gram with an OOV vector, on the earlier State of the Union addresses."""

from lectures_core.corpora import sotu_corpus
from lectures_core.formulas.coverage import coverage
from lectures_core.lessons.rare_words.real_text import Trained
from lectures_core.text.held_out import hold_out_ending
from lectures_core.trained import Recipe, finishing
from lectures_core.trained.word_survey import HELD_OUT
from lectures_core.training import Settings, create_trainer
from lectures_core.vectors import Vectors

SETTINGS = Settings(dim=32, epochs=2, learning_rate=0.05, min_count=5, oov=True)


def make() -> Recipe[Trained]:
    parts = hold_out_ending(sotu_corpus(), HELD_OUT)
    yield 0.02
    trainer = create_trainer(parts.corpus.head(parts.cut), SETTINGS)
    yield from finishing(trainer, 0.02)
    covered = coverage(parts.training_counts, parts.new_counts, SETTINGS.min_count)
    vectors = trainer.snapshot()
    return Trained(parts.times_seen, covered, Vectors(vectors.words, vectors.matrix))
