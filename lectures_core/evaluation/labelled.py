"""Labelled sentences for the extrinsic task: read from a table, or generated."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lectures_core.errors import InputError
from lectures_core.evaluation.tables import TITLE_ROWS, Row, Source, read_table, without_title

HELD_OUT_SHARE = 0.25
MAX_LABELS = 50
LABEL_NAME = re.compile(r"label|category|class|topic|sentiment|метка|класс|тема|标签|类别", re.IGNORECASE)
TEXT_NAME = re.compile(r"text|sentence|review|текст|предложение|文本|句子", re.IGNORECASE)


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
        raise InputError(
            f"A classifier needs 2 to {MAX_LABELS} different labels, but the table has {len(sizes):,}. "
            "Name the columns label and text in a header."
        )
    if not held_out:
        rarest, size = sizes.most_common()[-1]
        if size < 2:
            raise InputError(
                f"The label “{rarest[:50]}” has only one sentence. Each label needs at least two."
            )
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
        raise InputError("Too few sentences are left to learn from once the held-out ones are removed.")
    return task


def read_examples(source: Source, encoding: str | None = None) -> list[Example]:
    """Rows of a label and a sentence, in either order. With more columns, a header must name these two.

    >>> read_examples(b'text,label\\n"Tea, please",Food\\n')
    [Example(label='food', text='Tea, please')]
    """
    rows = without_title(read_table(source, 2, encoding, words=False), 2)
    for start, header in enumerate(rows[:TITLE_ROWS], 1):
        label = next((n for n, name in enumerate(header.cells) if LABEL_NAME.fullmatch(name)), None)
        text = next((n for n, name in enumerate(header.cells) if TEXT_NAME.fullmatch(name)), None)
        if label is not None and text is not None:
            return [_example(row, label, text, len(header.cells)) for row in rows[start:]]
    # Labels repeat and sentences do not, which also gives away a header with names of its own.
    first, last = (Counter(row.cells[column].casefold() for row in rows) for column in (0, -1))
    label, text, sizes = (0, 1, first) if len(first) <= len(last) else (1, 0, last)
    has_header = sizes[rows[0].cells[-label].casefold()] == 1 and len(rows) > 1
    return [_example(row, label, text, 2) for row in rows[has_header:]]


def _example(row: Row, label: int, text: int, width: int) -> Example:
    if len(row.cells) > width:
        raise row.error(
            f"has {len(row.cells)} cells, not {width}. Put quotation marks round a sentence that holds the "
            "separator, and name the columns label and text in a header."
        )
    if len(row.cells) <= max(label, text) or not row.cells[label] or not row.cells[text]:
        raise row.error("should have a label and a sentence, separated by a comma, a semicolon or a tab.")
    return Example(row.cells[label].casefold(), row.cells[text])
