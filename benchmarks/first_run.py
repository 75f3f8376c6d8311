"""The first ever `train` on a small text, which compiles its kernel, and the second, which loads it."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.scaling import TRAIN
from benchmarks.table import print_header, print_row
from lectures_core.corpora import sotu_corpus
from lectures_core.training.settings import MODELS

TOKENS = 10_000


def seconds_for(text: Path, model: str, cache: str) -> float:
    command = [sys.executable, "-c", TRAIN, "train", str(text), f"--out={cache}/vectors.txt", "--quiet"]
    started = time.perf_counter()
    subprocess.run([*command, f"--model={model}"], check=True, env=os.environ | {"NUMBA_CACHE_DIR": cache})
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=["skip-gram", "glove", "svd", "nnlm"])
    parser.add_argument("--runs", type=int, default=3, help="report the median of this many")
    arguments = parser.parse_args()

    print_header("Model", "First run, seconds", "Second run")
    with TemporaryDirectory() as folder:
        text = Path(folder, "text.txt")
        text.write_text("\n".join(map(" ".join, sotu_corpus(since=2000).head(TOKENS).sentences())), "utf-8")
        for model in arguments.models:
            runs = []
            for _ in range(arguments.runs):
                with TemporaryDirectory() as cache:
                    runs.append([seconds_for(text, model, cache) for _ in range(2)])
            print_row(model, *(f"{median(seconds):.1f}" for seconds in zip(*runs, strict=True)))


if __name__ == "__main__":
    main()
