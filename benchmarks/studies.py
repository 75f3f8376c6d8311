"""Time each sweep, and measure how far the lab's verdicts can be trusted.

python -m benchmarks.studies CORPUS [--only sweeps|winners|neighbours|swaps]
"""

import random
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import combinations

import numpy as np
from gensim.test.utils import datapath

from benchmarks.table import print_header, print_row
from lectures_core import Corpus, Vectors, compare_texts, generated_corpus, sotu_corpus, train
from lectures_core.evaluation import read_analogies, read_pairs
from lectures_core.studies.neighbours import Neighbourhood, count_of
from lectures_core.studies.scores.exam import Sets
from lectures_core.studies.scores.papers import ROUNDS
from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import METHODS, SWEPT, Design, usual_values
from lectures_core.studies.scores.verdicts import Standing
from lectures_core.studies.texts.plan import FLOOR
from lectures_core.training import warm_up
from lectures_core.training.pool import Pool

SWEEP_TOKENS, TARGET_SECONDS = 250_000, 60
TIMED = ("Skip-gram", "CBOW", "fastText", "GloVe with zeros", "SVD of PPMI")
SEEDS = 20
COUNT_BANDS = ((5, 9), (10, 19), (20, 49), (50, 99), (100, 499), (500, 10**9))


def time_sweeps(corpus: Corpus, sets: Sets) -> None:
    """Through the server's pool, scoring included."""
    text, pool = corpus.head(SWEEP_TOKENS), Pool(workers=2, memory=0)
    print_header(f"Seconds (target {TARGET_SECONDS})", *SWEPT)
    for method in TIMED:
        cells = []
        for setting in SWEPT:
            design = Design(setting, usual_values(setting, len(text)), {method: METHODS[method]})
            started = time.perf_counter()
            job = pool.submit(lambda design=design: Sweep(text, design, sets))  # type: ignore[misc]
            job.wait()
            cells.append("–" if job.error else f"{time.perf_counter() - started:.0f}")
        print_row(method, *cells)


def _questions_alone_decide(first: Standing, second: Standing) -> bool:
    """The textbook bootstrap, which draws single analogies."""
    gaps = np.subtract(first.runs[0].solved, second.runs[0].solved, dtype=float)  # type: ignore[arg-type]
    values, counts = np.unique(gaps, return_counts=True)
    rounds = np.random.default_rng(0).multinomial(len(gaps), counts / len(gaps), ROUNDS) @ values
    low, high = np.percentile(rounds, [2.5, 97.5])
    return bool(low > 0 or high < 0)


def count_winners(name: str, corpus: Corpus, sets: Sets) -> None:
    for method in "Skip-gram", "CBOW", "GloVe with zeros":
        design = Design("tokens", [len(corpus)], {method: METHODS[method]}, SEEDS)
        sweep, cells = Sweep(corpus, design, sets).finish(), []
        for task, paper in reversed(sweep.exam.papers.items()):
            matches = list(combinations([Standing(paper, [run.marks[task]]) for run in sweep.runs], 2))
            cells.append(f"{np.mean([a.beats(b) or b.beats(a) for a, b in matches]):.0%}")
        cells.append(f"{np.mean([_questions_alone_decide(*match) for match in matches]):.0%}")
        print_row(name, method, *cells)


def count_shared_neighbours(corpus: Corpus) -> None:
    """Between two seeds on one text, and between models of its two halves."""
    print_header("Shared neighbours, of 12", *(f"Count from {low}" for low, _ in COUNT_BANDS))
    halves = [list(half.sentences()) for half in corpus.split(0.5)]
    for model in "skip-gram", "cbow", "svd":
        seeds = [train(corpus, model=model, seed=seed, quiet=True) for seed in (1, 2)]
        print_row(f"{model}, seeds", *_shared_by_count(*seeds))
        print_row(
            f"{model}, halves", *_shared_by_count(*(train(half, model=model, quiet=True) for half in halves))
        )


def _shared_by_count(first: Vectors, second: Vectors) -> Iterator[str]:
    for low, high in COUNT_BANDS:
        words = [word for word in first if word in second and low <= (count_of(first, word) or 0) <= high]
        sample = random.Random(0).sample(words, min(200, len(words)))
        survivors = [len(Neighbourhood(first, word, twin=second).survivors or ()) for word in sample]
        yield f"{np.mean(survivors):.1f}"


def find_swaps(corpus: Corpus) -> None:
    """The sentences are dealt into two texts, and two random words change places in the second."""
    print_header("Method", "Listed first", "Furthest", "Both past chance", "Others past chance", "Of words")
    sentences, vocabulary = list(corpus.sentences()), corpus.vocabulary
    common = vocabulary.words[: np.count_nonzero(vocabulary.counts >= 4 * FLOOR)]
    for model in "skip-gram", "cbow", "glove", "svd":
        results = []
        for chance in map(random.Random, range(SEEDS)):
            dealt, (one, other) = chance.sample(sentences, len(sentences)), chance.sample(common, 2)
            swap = {one: other, other: one}
            swapped = [[swap.get(word, word) for word in sentence] for sentence in dealt[1::2]]
            moves = compare_texts(dealt[::2], swapped, model=model)
            words, changed = moves.plan.words, {row["word"] for row in moves.rows if row["changed"]}
            tops = [words[at] in swap for at in (moves.order[0], moves.distance.argmax())]
            results.append([*tops, changed >= {one, other}, len(changed - {one, other}), len(words)])
        *shares, others, compared = np.mean(results, axis=0)
        print_row(model, *(f"{share:.0%}" for share in shares), f"{others:.2f}", f"{compared:.0f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--only", choices=("sweeps", "winners", "neighbours", "swaps"))
    arguments = parser.parse_args()
    corpus = Corpus.from_file(arguments.corpus)
    sets = Sets(read_analogies(datapath("questions-words.txt")), read_pairs(datapath("wordsim353.tsv")))
    warm_up()
    if arguments.only in (None, "sweeps"):
        time_sweeps(corpus, sets)
    if arguments.only in (None, "winners"):
        print_header("Text", "Method", "Word pairs", "Analogies", "Analogies, drawn one by one")
        count_winners("Generated English", generated_corpus("en"), Sets())
        for tokens in SWEEP_TOKENS, 1_000_000:
            count_winners(f"{tokens:,} tokens", corpus.head(tokens), sets)
    if arguments.only in (None, "neighbours"):
        count_shared_neighbours(sotu_corpus())
    if arguments.only in (None, "swaps"):
        find_swaps(sotu_corpus(since=1945))


if __name__ == "__main__":
    main()
