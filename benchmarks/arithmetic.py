"""How near skip-gram comes to the core's peak arithmetic rate, and which instructions it was compiled to."""

import argparse
import re
import time
from collections import Counter
from typing import Any

import numba
import numpy as np

from benchmarks.table import print_header, print_row
from lectures_core.arrays import Floats
from lectures_core.corpora import sotu_corpus
from lectures_core.kernels.compile import OPTIONS
from lectures_core.kernels.inlining import inlined
from lectures_core.kernels.lanes import Lanes, load, total
from lectures_core.kernels.layout import LANES
from lectures_core.kernels.word2vec import train_steps
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings
from lectures_core.training.word2vec import Word2VecTrainer

CHAINS = 12  # independent multiply-adds: enough to keep every arithmetic unit busy
ROUNDS = 2_000_000
Four = tuple[Lanes, Lanes, Lanes, Lanes]


@inlined
def _four(numbers: Floats, at: int) -> Four:
    return load(numbers, at), load(numbers, at + 1), load(numbers, at + 2), load(numbers, at + 3)


@inlined
def _multiply_add(s: Four, x: Lanes) -> Four:
    return s[0] * x + x, s[1] * x + x, s[2] * x + x, s[3] * x + x


@numba.njit(**OPTIONS)
def _spin(numbers: Floats, rounds: int) -> float:
    a, b, c, x = _four(numbers, 0), _four(numbers, 4), _four(numbers, 8), load(numbers, CHAINS)
    for _ in range(rounds):
        a, b, c = _multiply_add(a, x), _multiply_add(b, x), _multiply_add(c, x)
    result = 0.0
    for chain in (*a, *b, *c):
        result += total(chain)
    return result


def peak_flops() -> float:
    """The best of many short runs of multiply-adds that never leave the registers."""
    numbers = np.linspace(0.1, 0.9, CHAINS + LANES, dtype=np.float32)
    seconds = []
    for _ in range(50):
        started = time.perf_counter()
        _spin(numbers, ROUNDS)
        seconds.append(time.perf_counter() - started)
    return 2 * LANES * CHAINS * ROUNDS / min(seconds)


class CountingTrainer(Word2VecTrainer):
    pairs = 0.0

    def _train(self, steps: int) -> tuple[float, float]:
        loss, pairs = super()._train(steps)
        self.pairs += pairs
        return loss, pairs


def training_flops(corpus: Corpus, dim: int) -> float:
    """Only what the formula asks for: per pair and output, a dot product and two updates of 2·d each."""
    trainer = CountingTrainer(corpus, Settings(dim=dim, epochs=1))
    while trainer.stage != "Training":
        trainer.advance()
    started = time.process_time()
    trainer.run()
    return trainer.pairs * (1 + trainer.settings.negatives) * 6 * dim / (time.process_time() - started)


def multiply_adds() -> Counter[str]:
    """The kernel's fused multiply-adds by kind. Cached code cannot be inspected, so it is compiled afresh."""
    options: dict[str, Any] = OPTIONS | {"_nrt": False}
    fresh = numba.njit(**options)(train_steps.py_func)  # type: ignore[attr-defined]
    (signature,) = train_steps.signatures  # type: ignore[attr-defined]
    fresh.compile(signature)
    found = re.findall(r"vfn?m(?:add|sub)\d+([ps][sd])\s.*%([xyz]mm)", fresh.inspect_asm(signature))
    return Counter(f"packed on {register}" if kind[0] == "p" else "scalar" for kind, register in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", help="a text file, gzipped or not (default: sotu)")
    parser.add_argument("--tokens", type=int, default=3_000_000, help="how many to train on")
    arguments = parser.parse_args()
    corpus = Corpus.from_file(arguments.corpus) if arguments.corpus else sotu_corpus()
    corpus, peak = corpus.head(arguments.tokens), peak_flops()

    print_header("Skip-gram", "GFLOP/s", f"Share of the peak, {peak / 1e9:.0f} GFLOP/s")
    for dim in 32, 100, 300:
        flops = training_flops(corpus, dim)
        print_row(f"d = {dim}", f"{flops / 1e9:.1f}", f"{flops / peak:.0%}")
    print(f"\nx86 fused multiply-adds in the kernel: {dict(multiply_adds())}")


if __name__ == "__main__":
    main()
