"""From a text file to a vector file, beside gensim: skip-gram with gensim's default settings.

Each tool runs as a process of its own, and is timed by the clock from its start to its end.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gensim.test.utils import datapath

from benchmarks.scaling import TRAIN
from benchmarks.table import print_header, print_row
from lectures_core import load_vectors
from lectures_core.evaluation import read_analogies, read_pairs, score_analogies, score_pairs

SETTINGS = "--dim 100 --window 5 --negatives 5 --min-count 5 --subsample 0.001 --epochs 5"
# gensim at its quickest: the text is tokenised once, into a file that its threads read without Python.
GENSIM = """
import sys
from gensim import models, utils
corpus, out, threads = sys.argv[1:]
with utils.open(corpus, encoding="utf-8") as lines:
    utils.save_as_line_sentence((utils.tokenize(line, lowercase=True) for line in lines), out + ".tokens")
models.Word2Vec(corpus_file=out + ".tokens", sg=1, workers=int(threads)).wv.save_word2vec_format(out)
"""


def seconds_for(program: str, *arguments: object) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", program, *map(str, arguments)], check=True)
    return time.perf_counter() - started


def report(name: str, seconds: list[float], file: Path) -> None:
    vectors = load_vectors(file)
    print_row(
        name,
        ", ".join(f"{each:.1f}" for each in seconds),
        f"{len(vectors):,}",
        f"{score_pairs(vectors, read_pairs(datapath('wordsim353.tsv'))).spearman:.3f}",
        f"{score_analogies(vectors, read_analogies(datapath('questions-words.txt'))).accuracy:.3f}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a text file, gzipped or not")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--runs", type=int, default=3, help="of ours; gensim runs once")
    arguments = parser.parse_args()
    corpus, threads = arguments.corpus, arguments.threads

    print_header(f"{threads} threads of {os.cpu_count()}", "Seconds", "Words", "WordSim-353 ρ", "Analogies")
    with TemporaryDirectory() as folder:
        out = Path(folder, "vectors.txt")
        command = ["train", corpus, "--out", out, "--quiet", "--threads", threads, *SETTINGS.split()]
        seconds_for(TRAIN, *command, "--epochs", 1)  # Compiles the kernels, if nothing has yet.
        ours = [seconds_for(TRAIN, *command) for _ in range(arguments.runs)]
        report("Word Vectors Lab", ours, out)
        theirs = seconds_for(GENSIM, corpus, out, threads)
        report("gensim", [theirs], out)
    print(f"\n{theirs / median(ours):.1f} times as fast, by the median")


if __name__ == "__main__":
    main()
