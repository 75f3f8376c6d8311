"""Counting models of the State of the Union addresses, scored on sentences that were kept back."""

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.n_grams.real_text import Survey
from lectures_core.trained import Recipe
from lectures_core.training.n_grams import NGramModel, all_grams, smoothed, unseen_shares

TOKENS, HELD_OUT_SHARE = 1_000_000, 0.05


def make(tokens: int = TOKENS) -> Recipe[Survey]:
    corpus = sotu_corpus().head(tokens)
    yield 0.1
    unseen = unseen_shares(*corpus.split(HELD_OUT_SHARE), longest=5)
    yield 0.4
    train, held_out = corpus.restrict(3, oov=True).split(HELD_OUT_SHARE)
    grams, model, scores = all_grams(held_out, 3), None, []
    for N in (1, 2, 3):
        model = NGramModel(train, model)
        yield 0.3 + 0.2 * N
        scores.append(smoothed(model, grams))
        yield 0.4 + 0.2 * N
    return Survey(
        len(train),
        len(train.vocabulary),
        unseen,
        [each.add_k for each in scores],
        [each.back_off for each in scores],
    )
