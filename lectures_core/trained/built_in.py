"""How the vectors that need no download are made, for the app and for Explore with no server."""

from lectures_core import languages
from lectures_core.corpora import generated_corpus, sotu_corpus
from lectures_core.corpora.generated import glosses
from lectures_core.explore.built_in import REAL, SETS, TOY, Explorable
from lectures_core.explore.examples import examples_for
from lectures_core.trained import Recipe, finishing
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.vectors import Vectors

# The first visitor waits for these, so they are chosen to take a second or two, whatever the defaults are.
ON_SOTU = Settings(model="svd", weighting="ppmi", dim=100, window=3, min_count=8)
ON_GENERATED = Settings(
    model="skip-gram",
    dim=32,
    window=5,
    negatives=5,
    min_count=5,
    subsample=1e-3,
    epochs=12,
    learning_rate=0.025,
)


def trainer_for(choice: str) -> Trainer:
    if choice == REAL:
        return create_trainer(sotu_corpus(), ON_SOTU)
    return create_trainer(generated_corpus(SETS[choice]), ON_GENERATED)


def make(choice: str) -> Recipe[Explorable]:
    vectors = TOY
    if choice != "toy":
        trainer = trainer_for(choice)
        yield from finishing(trainer)
        vectors = trainer.snapshot()
    known = {
        reader: {word: gloss for word, gloss in glosses(reader).items() if word in vectors}
        for reader in languages.LANGUAGES
    }
    # A fresh table, since one that has been searched would be pickled with its indexes.
    return Explorable(Vectors(vectors.words, vectors.matrix), examples_for(vectors, SETS[choice]), known)
