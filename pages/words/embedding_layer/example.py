"""Six words, the task of telling animals from foods, and a text without labels to pretrain on."""

from functools import cache

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.contexts import count_table, squeezed
from lectures_core.text.passage import read_passage

HEIGHT = 330
WORDS = ("cat", "dog", "horse", "bread", "rice", "soup")
LABELS = {0: 1, 1: 1, 2: 1, 3: 0, 4: 0, 5: 0}
CLASSES = ("a food", "an animal")
START_U = np.array([-0.5, 1.0])

UNLABELLED = (
    "my cat sleeps",
    "a hungry cat runs",
    "my dog runs",
    "a hungry dog sleeps",
    "the old dog runs",
    "the old horse sleeps",
    "a hungry horse runs",
    "fresh bread tastes good",
    "white bread smells good",
    "white rice tastes good",
    "hot rice smells good",
    "hot soup tastes good",
    "fresh soup boils",
    "hot soup smells good",
)


@cache
def pretrained_rows() -> Floats:
    text = read_passage("\n".join(UNLABELLED))
    counts = count_table(text.ids, m=1)
    return squeezed(counts[[text.vocabulary.index[word] for word in WORDS]], d=2)
