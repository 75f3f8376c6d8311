"""Labelled sentences for the extrinsic task: read from a table, or generated."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lectures_core.archives import Source
from lectures_core.errors import InputError
from lectures_core.evaluation.columns import repeating
from lectures_core.evaluation.layouts import Layout, Role
from lectures_core.evaluation.reading import read_questions
from lectures_core.phrases import phrases, quoted

say = phrases(__file__)

HELD_OUT_SHARE = 0.25
MAX_LABELS = 50


class Example(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Task:
    """Sentences to learn from, and others that are only ever used for scoring."""

    train: tuple[Example, ...]
    held_out: tuple[Example, ...]

    @property
    def labels(self) -> list[str]:
        return sorted({example.label for example in self.train})


def make_task(examples: Sequence[Example], held_out: Sequence[Example] = ()) -> Task:
    """Unless held-out sentences are given, set a quarter of each label aside. None is on both sides."""
    unique = list({example.text.casefold(): example for example in examples}.values())
    sizes = Counter(example.label for example in unique)
    if not 2 <= len(sizes) <= MAX_LABELS:
        raise InputError(say("label-count", most=MAX_LABELS, count=len(sizes)))
    if not held_out:
        rarest, size = sizes.most_common()[-1]
        if size < 2:
            raise InputError(say("lone-sentence", label=quoted(rarest)))
        quota = Counter({label: max(1, round(HELD_OUT_SHARE * size)) for label, size in sizes.items()})
        held_out = []
        for position in np.random.default_rng(0).permutation(len(unique)):
            quota[unique[position].label] -= 1
            if quota[unique[position].label] >= 0:
                held_out.append(unique[position])
    hidden = {example.text.casefold() for example in held_out}
    task = Task(
        tuple(example for example in unique if example.text.casefold() not in hidden), tuple(held_out)
    )
    if len(task.labels) < 2:
        raise InputError(say("all-held-out"))
    return task


LABEL = Role(
    "label",
    (r"labels?|метка|标签", r"category|class|topic|sentiment|polarity|класс|тема|категория|类别"),
    (list, repeating),
    likeliest=lambda column: (len(column.counts), sum(map(len, column.cells))),
)
SENTENCE = Role(
    "sentence", (r"text|sentence|review|текст|предложение|文本|句子", r"message|content|tweet|отзыв|评论")
)
EXAMPLES = Layout(
    "examples",
    (LABEL, SENTENCE),
    lambda label, text: Example(label.casefold(), text),
    word_clues=(),
    words=False,
)


def read_examples(source: Source, encoding: str | None = None) -> list[Example]:
    """Rows of a label and a sentence, in either order.

    >>> read_examples(b'text,label\\n"Tea, please",Food\\n')
    [Example(label='food', text='Tea, please')]
    """
    return list(read_questions(source, EXAMPLES, encoding))
