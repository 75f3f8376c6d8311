"""The NNLM beside the n-gram models, and the CharCNN beside its baselines, all on held-out data."""

import argparse
import time

from lectures_core.corpora import sotu_corpus
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, train
from lectures_core.training.nnlm import NnlmTrainer
from lectures_core.training.spelling import create_speller
from lectures_core.vectors import Vectors


def language_models(corpus: Corpus) -> None:
    trainer = NnlmTrainer(corpus, Settings.for_corpus(corpus, model="nnlm"))
    while trainer.stage != "Training":
        trainer.advance()
    started = time.process_time()
    trainer.run()
    seconds = time.process_time() - started
    print(
        f"NNLM: {len(trainer.train):,} tokens, {len(trainer.held_out):,} held out, "
        f"{len(trainer.vocabulary):,} words; {seconds:.1f} s, {trainer.words_done / seconds:,.0f} words/s"
    )
    for name, value in trainer.metrics.items():
        print(f"  {name:45}{value:8.1f}")
    print("  k, tuned on the held-out text:", ", ".join(f"{order.k:.2g}" for order in trainer.n_gram_scores))


def spelling(vectors: Vectors, seed: int) -> None:
    trainer = create_speller(vectors, seed=seed).trainer
    started = time.process_time()
    while not trainer.done:
        trainer.advance()
    seconds = time.process_time() - started
    words, held_out = len(trainer.training), len(trainer.held_out)
    print(f"CharCNN, seed {seed}: {words:,} words, {held_out:,} held out; {seconds:.1f} s")
    print("  Mean cosine to a held-out word's centred skip-gram vector")
    for name, value in ({"CharCNN": trainer.scores[-1].held_out} | trainer.baselines).items():
        print(f"  {name:45}{value:8.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", help="a text file; the State of the Union addresses if left out")
    path = parser.parse_args().corpus
    corpus = Corpus.from_file(path) if path else sotu_corpus()
    language_models(corpus)
    vectors = train(corpus, dim=32)
    for seed in (1, 2, 3):
        spelling(vectors, seed)


if __name__ == "__main__":
    main()
