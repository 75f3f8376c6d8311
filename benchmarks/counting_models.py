"""GloVe and PPMI-SVD with their defaults: quality, time, and how counting grows with the corpus."""

import argparse
import time
from typing import Any

from gensim.test.utils import datapath
from threadpoolctl import threadpool_limits

from lectures_core import limits
from lectures_core.corpora import sotu_corpus
from lectures_core.evaluation import read_analogies, read_pairs, score_analogies, score_pairs
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, create_trainer, train
from lectures_core.training.counts import HalfMatrix

RUNS: tuple[dict[str, Any], ...] = (
    {"model": "glove"},
    {"model": "glove", "zeros": 0},
    {"model": "svd"},
    {"model": "svd", "recipe": "lecture"},
    {"model": "svd", "weighting": "log"},
    {"model": "svd", "weighting": "raw"},
)


def quality(corpus: Corpus, seeds: int) -> None:
    pairs, analogies = read_pairs(datapath("wordsim353.tsv")), read_analogies(datapath("questions-words.txt"))
    print(f"{len(corpus):,} tokens, one thread")
    print(f"{'':14}seed  WordSim-353  analogies  CPU seconds")
    for chosen in RUNS:
        train(corpus.head(100), **chosen)  # compiles
        for seed in range(1, seeds + 1):
            started = time.process_time()
            vectors = create_trainer(corpus, Settings.for_corpus(corpus, seed=seed, **chosen)).run()
            seconds = time.process_time() - started
            rho, accuracy = score_pairs(vectors, pairs).spearman, score_analogies(vectors, analogies).accuracy
            name = " ".join(map(str, chosen.values()))
            print(f"{name:14}{seed:4}{rho:13.3f}{accuracy:11.3f}{seconds:13.1f}")


def growth(corpus: Corpus) -> None:
    settings = Settings(model="glove")
    print(f"Counting with a window of {settings.window}")
    print("     tokens    words  stored cells   MB  CPU seconds")
    for share in 0.1, 0.3, 1:
        part = corpus.head(round(share * len(corpus))).restrict(settings.min_count)
        X = HalfMatrix(len(part.vocabulary))
        started = time.process_time()
        list(X.count(part, settings.window, by_distance=True))
        seconds = time.process_time() - started
        megabytes = sum(array.nbytes for array in X.arrays) // limits.MEGABYTE
        print(f"{len(part):11,}{len(part.vocabulary):9,}{len(X.values):14,}{megabytes:5}{seconds:13.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", help="a text file, gzipped or not (default: sotu)")
    parser.add_argument("--tokens", type=int, default=3_000_000, help="how many to train on")
    parser.add_argument("--seeds", type=int, default=1)
    arguments = parser.parse_args()
    corpus = Corpus.from_file(arguments.corpus) if arguments.corpus else sotu_corpus()
    with threadpool_limits(1):
        quality(corpus.head(arguments.tokens), arguments.seeds)
        growth(corpus)


if __name__ == "__main__":
    main()
