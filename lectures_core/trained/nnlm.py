"""A network that takes a few seconds, on sentences drawn from all over the State of the Union addresses."""

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.nnlm.real_text import SUGGESTED, Contest
from lectures_core.text.corpus import Corpus
from lectures_core.trained import Recipe, finishing
from lectures_core.training import Settings
from lectures_core.training.next_word import NextWord
from lectures_core.training.nnlm import NnlmTrainer

TOKENS = 250_000


def make(tokens: int = TOKENS) -> Recipe[Contest]:
    corpus = sotu_corpus()
    _, drawn = corpus.split(tokens / len(corpus))
    yield 0
    settings = Settings(model="nnlm", recipe="lecture", max_words=1000, hidden=48, epochs=2)
    trainer = NnlmTrainer(Corpus.from_sentences(drawn.sentences()), settings)
    yield from finishing(trainer, end=0.95)
    models = NextWord(trainer)
    return Contest(
        models.tokens,
        models.vocabulary,
        models.vectors,
        models.perplexity,
        models.unseen_perplexity,
        models.best_cases[:SUGGESTED],
        models.after,
    )
