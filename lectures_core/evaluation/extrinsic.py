"""The lecture's claim, tested: with few labelled examples, do pretrained vectors help a classifier?"""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.evaluation.labelled import Example, Task
from lectures_core.phrases import phrases
from lectures_core.text.tokens import split_sentences
from lectures_core.turns import give_way, in_turns
from lectures_core.vectors import Vectors, unit_length

say = phrases(__file__)

MAX_TRAIN = 1024
MAX_HELD_OUT = 1000
MAX_CHARACTERS = 2000
# One penalty for all three kinds of input, whose rows all have length 1. It is not tuned to any of them.
RIDGE = 1.0


@dataclass(frozen=True, eq=False)
class LearningCurves:
    """Held-out accuracy of each kind of input, as an array of seeds × numbers of labelled examples."""

    sizes: tuple[int, ...]
    accuracy: dict[str, Floats]
    majority: float  # the accuracy of always naming the commonest held-out label
    coverage: float  # the share of tokens that have a pretrained vector
    held_out: int
    example: Example  # one of the held-out sentences

    def mean(self, kind: str) -> Floats:
        return self.accuracy[kind].mean(axis=0)

    @property
    def lead(self) -> Floats:
        """At each size, how far pretrained vectors are ahead of the better of the other two inputs."""
        return self._leads.mean(axis=0)

    @property
    def lead_is_clear(self) -> np.ndarray:
        """Whether every seed agrees on the sign of that lead."""
        return np.logical_or((self._leads > 0).all(axis=0), (self._leads < 0).all(axis=0))

    @property
    def _leads(self) -> Floats:
        one_hot_wins = self.mean("one-hot") >= self.mean("random")
        rival = np.where(one_hot_wins, self.accuracy["one-hot"], self.accuracy["random"])
        return self.accuracy["pretrained"] - rival


def learning_curves(vectors: Vectors, task: Task, seeds: int = 5) -> LearningCurves:
    """Train one linear classifier on sentences given as sums of one-hot, random or pretrained word vectors.

    Each seed draws its own examples and random vectors. All three kinds see the same examples.
    """
    rng = np.random.default_rng(0)
    train = _sample(task.train, 4 * MAX_TRAIN, rng)
    examples = [*train, *_sample(task.held_out, MAX_HELD_OUT, rng)]
    held_out = np.arange(len(train), len(examples))
    labels = np.unique([example.label for example in examples], return_inverse=True)[1]
    words, counts = _count_words(examples)
    table, known = _pretrained_table(vectors, words)
    lengths = np.sqrt(counts.multiply(counts).sum(axis=1))
    one_hot = sparse.csr_array(counts.multiply(1 / np.maximum(lengths, 1)[:, None]))
    pretrained = unit_length(counts @ table)

    most = min(len(train), MAX_TRAIN)
    doubling = (len(task.labels) * 2**power for power in range(10))
    sizes = (*(size for size in doubling if 1.3 * size <= most), most)
    accuracy: dict[str, Floats] = {
        kind: np.zeros((seeds, len(sizes))) for kind in ("one-hot", "random", "pretrained")
    }
    for seed in range(seeds):
        rng = np.random.default_rng(seed)
        chosen = _balanced_order(labels[: len(train)], rng)[:most]
        random = unit_length(counts @ rng.standard_normal(table.shape, dtype=np.float32))
        for kind, rows in (("one-hot", one_hot), ("random", random), ("pretrained", pretrained)):
            dots = rows[np.concatenate([chosen, held_out])] @ rows[chosen].T
            dots = dots.toarray() if kind == "one-hot" else dots
            for column, size in enumerate(sizes):
                give_way(seed / seeds)
                predicted = _ridge(dots[:size, :size], labels[chosen[:size]], dots[most:, :size])
                accuracy[kind][seed, column] = np.mean(predicted == labels[held_out])
    majority = np.bincount(labels[held_out]).max() / len(held_out)
    coverage = counts.sum(axis=0)[known].sum() / counts.sum()
    return LearningCurves(sizes, accuracy, float(majority), float(coverage), len(held_out), examples[-1])


def _ridge(train_dots: Floats, labels: Ints, held_out_dots: Floats) -> Ints:
    """Ridge regression onto one-hot labels. It needs only the dot products between sentences."""
    targets = np.eye(labels.max() + 1)[labels]
    weights = np.linalg.solve(train_dots + RIDGE * np.eye(len(labels)), targets - targets.mean(axis=0))
    return (held_out_dots @ weights + targets.mean(axis=0)).argmax(axis=1)


def _sample(examples: tuple[Example, ...], most: int, rng: np.random.Generator) -> list[Example]:
    return [examples[position] for position in rng.permutation(len(examples))[:most]]


def _balanced_order(labels: Ints, rng: np.random.Generator) -> Ints:
    """A shuffle that deals the labels out in turn, so that even its first few examples cover them all."""
    shuffled = rng.permutation(len(labels))
    turn = np.zeros(len(labels), dtype=int)
    for label in np.unique(labels):
        places = labels[shuffled] == label
        turn[places] = np.arange(places.sum())
    return shuffled[np.argsort(turn, kind="stable")]


def _count_words(examples: list[Example]) -> tuple[list[str], sparse.csr_array]:
    """Sentences × words: each row is the sum of its words' one-hot vectors."""
    columns: dict[str, int] = {}
    cells = Counter(
        (row, columns.setdefault(word, len(columns)))
        for row, example in enumerate(in_turns(examples))
        for sentence in split_sentences(example.text[:MAX_CHARACTERS])
        for word in sentence
    )
    if not cells:
        raise InputError(say("no-words"))
    values = np.array(list(cells.values()), dtype=np.float32)
    return list(columns), sparse.csr_array((values, np.array(list(cells)).T), (len(examples), len(columns)))


def _pretrained_table(vectors: Vectors, words: list[str]) -> tuple[Floats, np.ndarray]:
    """Unit vectors less their mean, which says nothing about any one word; zero for a word without one."""
    known = np.array([word in vectors for word in words])
    if not known.any():
        raise InputError(say("no-known-words"))
    rows = unit_length(vectors.stack(word for word in words if word in vectors))
    table = np.zeros((len(words), vectors.dim), dtype=np.float32)
    table[known] = rows - rows.mean(axis=0)
    return table, known
