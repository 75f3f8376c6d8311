"""Score the same vectors here and in gensim: the results must agree, and the times are compared.

python -m benchmarks.analogies [CORPUS | --vectors FILE] [--limit N]
"""

import gc
import time
from argparse import ArgumentParser

from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from threadpoolctl import threadpool_limits

from lectures_core.corpora import sotu_corpus
from lectures_core.evaluation import read_analogies, read_pairs, score_analogies, score_pairs
from lectures_core.evaluation.questions import DEFAULT_LIMIT
from lectures_core.formats import load_vectors
from lectures_core.text.corpus import Corpus
from lectures_core.training import train
from lectures_core.vectors import Vectors


def compare(vectors: Vectors, limit: int) -> None:
    peer = KeyedVectors(vectors.dim)
    peer.add_vectors(list(vectors.words), vectors.matrix)
    questions, pairs = datapath("questions-words.txt"), datapath("wordsim353.tsv")

    # Neither side should pay for sweeping up what training left behind.
    gc.freeze()
    start = time.process_time()
    score = score_analogies(vectors, read_analogies(questions), limit)
    accuracy = score.accuracy
    seconds = time.process_time() - start
    peer_accuracy, _ = peer.evaluate_word_analogies(questions, restrict_vocab=limit)
    peer_seconds = time.process_time() - start - seconds
    spearman = score_pairs(vectors, read_pairs(pairs), limit).spearman
    peer_spearman = peer.evaluate_word_pairs(pairs, restrict_vocab=limit)[1].statistic

    print(
        f"{min(len(vectors), limit):,} words, d = {vectors.dim}, one thread, reading the questions included"
    )
    print(f"{score.answerable:,} of {score.total:,} analogies are answerable")
    print("         accuracy  WordSim-353  CPU seconds")
    print(f"here     {accuracy:8.4f}  {spearman:11.4f}  {seconds:11.2f}")
    print(f"gensim   {peer_accuracy:8.4f}  {peer_spearman:11.4f}  {peer_seconds:11.2f}")
    print(f"{peer_seconds / seconds:.1f} times as fast")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", help="a text file to train on (default: sotu)")
    parser.add_argument("--vectors", help="a vector file to score instead")
    parser.add_argument("--limit", type=int, default=DEFAULT_LIMIT)
    arguments = parser.parse_args()
    if arguments.vectors:
        vectors = load_vectors(arguments.vectors, arguments.limit)
    else:
        corpus = Corpus.from_file(arguments.corpus) if arguments.corpus else sotu_corpus()
        vectors = train(corpus, dim=100, window=5, subsample=1e-3)
    with threadpool_limits(1):
        compare(vectors, arguments.limit)


if __name__ == "__main__":
    main()
