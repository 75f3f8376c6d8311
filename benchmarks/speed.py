"""Training speed and vector quality beside gensim: the same tokens, the same settings, one thread each."""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from statistics import mean
from typing import Any, NamedTuple

from gensim.models import FastText, Word2Vec
from gensim.test.utils import datapath
from threadpoolctl import threadpool_limits

from benchmarks.table import print_header, print_row
from lectures_core.corpora import sotu_corpus
from lectures_core.evaluation import read_analogies, read_pairs, score_analogies, score_pairs
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, create_trainer, warm_up
from lectures_core.vectors import Vectors

ROWS: dict[str, dict[str, Any]] = {
    "skip-gram": {"model": "skip-gram"},
    "lecture": {"model": "skip-gram", "recipe": "lecture"},
    "cbow": {"model": "cbow"},
    "hierarchical": {"model": "skip-gram", "objective": "hierarchical-softmax"},
    "fasttext": {"model": "fasttext"},
}


class Result(NamedTuple):
    setup_seconds: float
    words_per_second: float
    wordsim: float
    analogies: float


def ours(corpus: Corpus, settings: Settings) -> Result:
    started = time.process_time()
    trainer = create_trainer(corpus, settings)
    while trainer.stage != "Training":
        trainer.advance()
    ready = time.process_time()
    vectors = trainer.run()
    return _scored(vectors, len(corpus) * settings.epochs, started, ready)


def gensim(corpus: Corpus, settings: Settings) -> Result:
    sentences = list(corpus.sentences())
    tree = settings.objective == "hierarchical-softmax"
    started = time.process_time()
    model = (FastText if settings.model == "fasttext" else Word2Vec)(
        sg=int(settings.model != "cbow"),
        hs=int(tree),
        negative=0 if tree else settings.negatives,
        vector_size=settings.dim,
        window=settings.window,
        min_count=settings.min_count,
        sample=settings.subsample,
        alpha=settings.learning_rate,
        seed=settings.seed,
        workers=1,
    )
    model.build_vocab(sentences)
    ready = time.process_time()
    model.train(sentences, total_examples=len(sentences), epochs=settings.epochs)
    vectors = Vectors(model.wv.index_to_key, model.wv.vectors)
    return _scored(vectors, len(corpus) * settings.epochs, started, ready)


def _scored(vectors: Vectors, words: int, started: float, ready: float) -> Result:
    return Result(
        ready - started,
        words / (time.process_time() - ready),
        score_pairs(vectors, read_pairs(datapath("wordsim353.tsv"))).spearman or 0.0,
        score_analogies(vectors, read_analogies(datapath("questions-words.txt"))).accuracy,
    )


@cache
def _mean(tool: Callable[[Corpus, Settings], Result], corpus: Corpus, runs: tuple[Settings, ...]) -> Result:
    with threadpool_limits(1):
        return Result(*map(mean, zip(*(tool(corpus, settings) for settings in runs), strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", help="a text file, gzipped or not (default: sotu)")
    parser.add_argument("--tokens", type=int, default=3_000_000, help="how many to train on")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--dims", nargs="+", type=int, default=[32, 100])
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--seeds", type=int, default=1, help="report the mean of this many runs")
    arguments = parser.parse_args()
    corpus = Corpus.from_file(arguments.corpus) if arguments.corpus else sotu_corpus()
    corpus = corpus.head(arguments.tokens)
    warm_up(["skip-gram"])

    print(f"{len(corpus):,} tokens, {arguments.epochs} epochs, CPU time; gensim's figures in brackets")
    print_header("Model", "d", "Words/s", "gensim's", "Times", "WordSim-353 ρ", "Analogies", "Set-up, s")
    for row in arguments.rows:
        for dim in arguments.dims:
            seeds = range(1, arguments.seeds + 1)
            runs = tuple(Settings(**ROWS[row], dim=dim, epochs=arguments.epochs, seed=seed) for seed in seeds)
            alike = tuple(replace(settings, recipe="practical") for settings in runs)  # gensim has one recipe
            our, peer = _mean(ours, corpus, runs), _mean(gensim, corpus, alike)
            print_row(
                row,
                dim,
                f"{our.words_per_second:,.0f}",
                f"{peer.words_per_second:,.0f}",
                f"{our.words_per_second / peer.words_per_second:.1f}×",
                f"{our.wordsim:.3f} ({peer.wordsim:.3f})",
                f"{our.analogies:.3f} ({peer.analogies:.3f})",
                f"{our.setup_seconds:.1f} ({peer.setup_seconds:.1f})",
            )


if __name__ == "__main__":
    main()
