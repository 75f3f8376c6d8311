"""One setting taken through several values, for several methods and seeds, and scored alike."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from lectures_core.errors import InputError
from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.messages import Case
from lectures_core.phrases import phrases
from lectures_core.studies.findings import Findings, Row, used_settings
from lectures_core.studies.running import Slices, Study, part, training
from lectures_core.studies.scores.exam import Exam, Sets
from lectures_core.studies.scores.papers import ROUNDS, Marks
from lectures_core.studies.scores.sweep_reading import read_sweep
from lectures_core.studies.scores.trials import Design, Trial, method_name
from lectures_core.studies.scores.verdicts import Standing
from lectures_core.text.corpus import Corpus
from lectures_core.training.left_out import kept_words
from lectures_core.vectors import Vectors

TRAINING_SHARE = 0.9

say = phrases(__file__)


class Run(NamedTuple):
    trial: Trial
    seconds: float
    marks: dict[str, Marks]


class Sweep(Study, Findings):
    """Runs the trials one after another. One that cannot train is noted and skipped.

    All are asked the questions within the smallest vocabulary on the most text.
    """

    def __init__(self, corpus: Corpus, design: Design, sets: Sets) -> None:
        self.corpus, self.design, self.trials = corpus, design, design.trials(corpus)
        self.methods, self.values = list(design.methods), sorted({trial.value for trial in self.trials})
        self.tokens = max(trial.tokens for trial in self.trials)
        whole = corpus.head(self.tokens).vocabulary
        self.words = {t.method: kept_words(whole, t.settings) for t in self.trials if t.tokens == self.tokens}
        self.exam = Exam(whole.words[: min(self.words.values())], sets)
        self.runs: list[Run] = []
        self.failures: dict[tuple[str, int], str] = {}

    @property
    def nbytes(self) -> int:
        questions = sum(len(paper.questions) for paper in self.exam.papers.values())
        return 400 * questions + sum(marks.nbytes for run in self.runs for marks in run.marks.values())

    def runs_of(self, method: str, value: int) -> list[Run]:
        return [run for run in self.runs if run.trial[:2] == (method, value)]

    def by_seed(self, figure: str, method: str, value: int) -> list[float]:
        """The scores on a task, or the "seconds"."""
        runs = self.runs_of(method, value)
        if figure == "seconds":
            return [run.seconds for run in runs]
        return [run.marks[figure].score for run in runs if figure in run.marks]

    def at(self, value: int) -> Message:
        return Message("sweep-value", setting=Case(self.design.setting), value=value)

    def standing(self, task: str, method: str, value: int) -> Standing | None:
        marks = [run.marks[task] for run in self.runs_of(method, value) if task in run.marks]
        return Standing(self.exam.papers[task], marks) if marks else None

    def curve(self, task: str, method: str) -> dict[int, Standing]:
        return {value: found for value in self.values if (found := self.standing(task, method, value))}

    @property
    def rows(self) -> Sequence[Row]:
        points = dict.fromkeys((method, value) for method in self.methods for value in self.values)
        return [
            self._row(task, *point)
            for task in self.exam.tasks or [""]
            for point in points
            if self.runs_of(*point) or point in self.failures
        ]

    @property
    def settings(self) -> Row:
        return {"swept": self.design.setting, "bootstrap rounds": ROUNDS, "stopped early": int(self.stopped)}

    def settings_of(self, row: Row) -> Row:
        trial = next(each for each in self.trials if each[:2] == (row["method"], row[self.design.setting]))
        used = {"tokens": trial.tokens} | used_settings(trial.settings)
        return {name: value for name, value in used.items() if name != "seed"}

    def reading(self) -> Content:
        return [read_sweep(self, task) for task in self.exam.tasks or ["analogies"]]

    def _row(self, task: str, method: str, value: int) -> Row:
        row: dict[str, Any] = {"task": task, "method": method, self.design.setting: value}
        runs = self.runs_of(method, value)
        if standing := self.standing(task, method, value):
            low, high = standing.interval or (None, None)
            row |= {
                "questions": len(standing.paper.questions),
                "score": standing.score,
                "low": low,
                "high": high,
            }
            row |= {f"seed {run.trial.settings.seed}": run.marks[task].score for run in runs}
        row["seconds"] = fmean(run.seconds for run in runs) if runs else None
        return row | ({"failure": self.failures[method, value]} if (method, value) in self.failures else {})

    def _work(self) -> Slices[None]:
        total, before = sum(trial.tokens for trial in self.trials), 0
        for number, trial in enumerate(self.trials, 1):
            title = say("stage.run", number=number, runs=len(self.trials), method=method_name(trial.method))
            try:
                yield from part(self._try(trial), before / total, (before + trial.tokens) / total, title)
            except InputError as error:
                self.failures[trial[:2]] = str(error)
            before += trial.tokens

    def _try(self, trial: Trial) -> Slices[None]:
        vectors, seconds = yield from part(
            training(self.corpus.head(trial.tokens), trial.settings), 0, TRAINING_SHARE
        )
        marks = yield from part(self.exam.mark(vectors), TRAINING_SHARE, 1)
        self.runs.append(Run(trial, seconds, marks))
        self._keep(trial, vectors)

    def _keep(self, trial: Trial, vectors: Vectors) -> None:
        """A sweep needs only the scores."""
