"""Time each sweep, and count how often two runs of one setting are given a winner.

python -m benchmarks.studies CORPUS [--sweeps] [--winners]
"""

import time
from argparse import ArgumentParser
from itertools import combinations

import numpy as np
from gensim.test.utils import datapath

from benchmarks.table import print_header, print_row
from lectures_core import Corpus, generated_corpus
from lectures_core.evaluation import read_analogies, read_pairs
from lectures_core.studies.scores.exam import Sets
from lectures_core.studies.scores.papers import ROUNDS
from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import METHODS, SWEPT, Design, usual_values
from lectures_core.studies.scores.verdicts import Standing
from lectures_core.training import warm_up
from lectures_core.training.pool import Pool

SWEEP_TOKENS, TARGET_SECONDS = 250_000, 60
TIMED = ("Skip-gram", "CBOW", "fastText", "GloVe with zeros", "SVD of PPMI")
SEEDS = 12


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


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--sweeps", action="store_true", help="only time the sweeps")
    parser.add_argument("--winners", action="store_true", help="only count the winners")
    arguments = parser.parse_args()
    corpus = Corpus.from_file(arguments.corpus)
    sets = Sets(read_analogies(datapath("questions-words.txt")), read_pairs(datapath("wordsim353.tsv")))
    warm_up()
    if not arguments.winners:
        time_sweeps(corpus, sets)
    if not arguments.sweeps:
        print_header("Text", "Method", "Word pairs", "Analogies", "Analogies, drawn one by one")
        count_winners("Generated English", generated_corpus("en"), Sets())
        for tokens in SWEEP_TOKENS, 1_000_000:
            count_winners(f"{tokens:,} tokens", corpus.head(tokens), sets)


if __name__ == "__main__":
    main()
