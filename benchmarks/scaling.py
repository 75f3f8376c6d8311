"""The whole `train` command, from reading to writing: on a tenth of a corpus and on all of it, or by threads.

Each run is a process of its own, so that its peak memory can be read. Needs Linux or macOS.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.table import print_header, print_row
from lectures_core import limits
from lectures_core.training.settings import MODELS, WORD2VEC

# A child's peak memory starts from its parent's, so this process leaves all heavy work to children.
TRAIN = "import sys; from lectures_core.cli import main; sys.exit(main())"
WARM_UP = "import sys; from lectures_core.training import warm_up; warm_up(sys.argv[1:])"
FIRST_TENTH = (
    "import sys; from lectures_core.text.reading import read_file; data = read_file(sys.argv[1]).data;"
    "sys.stdout.buffer.write(data[: len(data) // 10].rsplit(maxsplit=1)[0])"
)


class Run(NamedTuple):
    tokens: int
    words: int
    cpu_seconds: float
    wall_seconds: float
    training_seconds: float
    megabytes: int


def run(corpus: Path, folder: Path, flags: str) -> Run:
    command = [
        sys.executable,
        "-c",
        TRAIN,
        "train",
        str(corpus),
        f"--out={folder}/vectors.txt",
        *flags.split(),
    ]
    started = time.perf_counter()
    with (folder / "log").open("wb") as log:
        child = subprocess.Popen(command, stderr=log)
        _, child.returncode, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    said = (folder / "log").read_text("utf-8")
    if child.returncode:
        sys.exit(said)
    tokens, words, training = re.findall(r"([\d,]+) tokens, ([\d,]+) words.*Trained in (\S+)", said, re.S)[0]
    return Run(
        int(tokens.replace(",", "")),
        int(words.replace(",", "")),
        usage.ru_utime + usage.ru_stime,
        seconds,
        float(training),
        usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) // limits.MEGABYTE,
    )


def growth(corpus: Path, folder: Path, models: list[str]) -> None:
    tenth = folder / "tenth.txt"
    tenth.write_bytes(subprocess.check_output([sys.executable, "-c", FIRST_TENTH, corpus]))
    print_header("Model", "Tokens kept", "Words", "CPU seconds", "Peak MB", "Growth of time, memory")
    for model in models:
        # The NNLM's default vocabulary would take longer than all the other models together.
        flags = f"--model {model} --epochs 1" + " --max-words 200" * (model == "nnlm")
        small, large = run(tenth, folder, flags), run(corpus, folder, flags)
        print_row(
            model,
            f"{small.tokens / 1e6:.1f}M → {large.tokens / 1e6:.1f}M",
            f"{small.words:,} → {large.words:,}",
            f"{small.cpu_seconds:.1f} → {large.cpu_seconds:.1f}",
            f"{small.megabytes} → {large.megabytes}",
            f"{large.cpu_seconds / small.cpu_seconds:.1f}×, {large.megabytes / small.megabytes:.1f}×",
        )


def speed_up(corpus: Path, folder: Path, models: list[str], threads: int) -> None:
    print_header(
        f"1 → {threads} threads", "Training, seconds", "Speed-up", "Whole command, seconds", "Peak MB"
    )
    for model in models:
        one, many = (run(corpus, folder, f"--model {model} --threads {count}") for count in (1, threads))
        print_row(
            model,
            f"{one.training_seconds:.1f} → {many.training_seconds:.1f}",
            f"{one.training_seconds / many.training_seconds:.2f}×",
            f"{one.wall_seconds:.1f} → {many.wall_seconds:.1f}",
            f"{one.megabytes} → {many.megabytes}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a text file, gzipped or not")
    parser.add_argument("--models", nargs="+", choices=MODELS)
    parser.add_argument("--threads", type=int, help="compare this many with one, instead of two sizes")
    arguments = parser.parse_args()
    models = arguments.models or list(WORD2VEC if arguments.threads else MODELS)
    subprocess.run([sys.executable, "-c", WARM_UP, *models], check=True)
    with TemporaryDirectory() as folder:
        if arguments.threads:
            speed_up(arguments.corpus, Path(folder), models, arguments.threads)
        else:
            growth(arguments.corpus, Path(folder), models)


if __name__ == "__main__":
    main()
