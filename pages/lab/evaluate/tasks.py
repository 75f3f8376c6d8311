"""The five tasks: where each one's questions come from, and how they are scored and shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from lectures_core import evaluation
from lectures_core.archives import Source
from lectures_core.downloads import ANALOGIES, LABELLED, PAIRS, Download
from lectures_core.evaluation import built_in_sets, layouts
from lectures_core.evaluation.built_in import generated_task
from lectures_core.evaluation.extrinsic import learning_curves
from lectures_core.evaluation.labelled import EXAMPLES, make_task
from lectures_core.evaluation.layouts import Layout
from lectures_core.evaluation.reading import read_questions
from lectures_core.vectors import Vectors
from pages.lab.evaluate.analogies import show_analogies
from pages.lab.evaluate.choices import show_odd_ones, show_synonyms
from pages.lab.evaluate.classifier import show_classifier
from pages.lab.evaluate.pairs import show_pairs


@dataclass(frozen=True, eq=False)
class Task:
    name: str  # as in links, and in the catalogue
    built_in: Callable[[str], Any]  # a language's questions
    layout: Layout  # of a file's questions
    score: Callable[[Vectors, Any, int], Any]
    show: Callable[[Any], None]
    downloads: Mapping[str, Download] = field(default_factory=dict)
    prepare: Callable[..., Any] = tuple  # from the questions of each file to what is scored


def _classify(vectors: Vectors, questions: Any, limit: int) -> Any:
    return learning_curves(vectors.head(limit), questions)


def read_download(task: Task, paths: Sequence[Source]) -> Any:
    """A download of two files holds sentences to learn from and held-out ones."""
    return task.prepare(*(read_questions(path, task.layout) for path in paths))


_TASKS = (
    Task(
        "analogies",
        lambda language: built_in_sets(language).analogies,
        layouts.ANALOGIES,
        evaluation.score_analogies,
        show_analogies,
        ANALOGIES,
    ),
    Task(
        "pairs",
        lambda language: built_in_sets(language).pairs,
        layouts.PAIRS,
        evaluation.score_pairs,
        show_pairs,
        PAIRS,
    ),
    Task(
        "synonyms",
        lambda language: built_in_sets(language).synonyms,
        layouts.SYNONYMS,
        evaluation.score_synonyms,
        show_synonyms,
    ),
    Task(
        "odd-one-out",
        lambda language: built_in_sets(language).odd_ones,
        layouts.ODD_ONES,
        evaluation.score_odd_ones,
        show_odd_ones,
    ),
    Task(
        "classifier",
        generated_task,
        EXAMPLES,
        _classify,
        show_classifier,
        LABELLED,
        make_task,
    ),
)
TASKS = {task.name: task for task in _TASKS}
