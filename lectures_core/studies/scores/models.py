"""Finished models on the questions that they share: is the gap between their scores real?"""

from collections.abc import Mapping, Sequence

from lectures_core.errors import InputError
from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.messages import Case
from lectures_core.lessonkit.writer import listed
from lectures_core.phrases import joined, phrases
from lectures_core.studies.findings import Findings, Row
from lectures_core.studies.running import Slices, Study, part
from lectures_core.studies.scores.exam import Exam, Sets, rows_in
from lectures_core.studies.scores.papers import ROUNDS
from lectures_core.studies.scores.verdicts import Standing, points, unbeaten, written_score
from lectures_core.vectors import Vectors

MATCHING_SHARE = 0.2

say = phrases(__file__)


class ModelComparison(Study, Findings):
    exam: Exam

    def __init__(self, models: Mapping[str, Vectors], sets: Sets) -> None:
        if len(models) < 2:
            raise InputError(
                f"A comparison needs at least two models, not {len(models)}."
            )  # not written_score
        self.sizes = {name: len(vectors) for name, vectors in models.items()}
        self.standings: dict[str, dict[str, Standing]] = {}  # By task, and then from the highest score down.
        self._models, self._sets = dict(models), sets

    @property
    def nbytes(self) -> int:
        return sum(
            400 * len(each.paper.questions) for task in self.standings.values() for each in task.values()
        )

    def closest_rival(self, task: str) -> str:
        """The model over which the highest has the least certain lead."""
        (_, best), *others = self.standings[task].items()
        return min(others, key=lambda other: (best.beats(other[1]), best.gap(other[1]) or (0, 0)))[0]

    def winner(self, task: str) -> str | None:
        best, *rivals = unbeaten(self.standings[task])
        return None if rivals else best

    @property
    def rows(self) -> Sequence[Row]:
        return [self._row(task, name) for task, standings in self.standings.items() for name in standings]

    @property
    def settings(self) -> Row:
        return {"shared words": len(self.exam.words), "bootstrap rounds": ROUNDS}

    def reading(self) -> Content:
        return [self.read(task) for task, paper in self.exam.papers.items() if paper.total]

    def read(self, task: str) -> Message:
        paper = self.exam.papers[task]
        about = {"task": Case(task), "shared": len(paper.questions), "total": paper.total}
        if not paper.has_intervals or not paper.can_be_scored:
            return Message("too-few-questions" if paper.can_be_scored else "no-questions", **about)
        standings, rival = self.standings[task], self.closest_rival(task)
        leader, *rivals = unbeaten(standings)
        best, other = standings[leader], standings[rival]
        low, high = best.gap(other) or (0, 0)
        gap = {"gap": best.score - other.score, "low": low, "high": high}
        about |= {name: points(task, value) for name, value in gap.items()}
        about |= {"leader": leader, "rival": rival, "models": len(standings)}
        if not rivals:
            return Message("models-winner", **about)
        beaten = [name for name in standings if name not in (leader, *rivals)]
        if gap["gap"] == 0:
            why = Message("models-why.tie", **about, score=written_score(task, best.score))
        else:
            why = Message(
                f"models-why.{'few' if low > 0 else 'zero'}", **about, count=best.disagreements(other)
            )
        return Message(
            "models-no-winner",
            **about,
            why=why,
            count=len(beaten),
            beaten=listed(Message("quoted", name=name) for name in beaten),
        )

    def _row(self, task: str, name: str) -> Row:
        standing, best = self.standings[task][name], next(iter(self.standings[task].values()))
        low, high = standing.interval or (None, None)
        gap_low, gap_high = best.gap(standing) or (None, None)
        return {
            "task": task,
            "name": name,
            "questions": len(standing.paper.questions),
            "score": standing.score,
            "low": low,
            "high": high,
            "behind": best.score - standing.score,
            "behind low": gap_low,
            "behind high": gap_high,
            "clearly behind": best.beats(standing),
        }

    def _work(self) -> Slices[None]:
        # Only the work holds the vectors, so a model that is deleted afterwards is gone.
        models, self._models = self._models, {}
        self.exam = Exam((yield from part(_shared_words(models), 0, MATCHING_SHARE)), self._sets)
        self._sets, marks, each = Sets(), {}, (1 - MATCHING_SHARE) / len(models)
        for number, (name, vectors) in enumerate(models.items()):
            start = MATCHING_SHARE + number * each
            marks[name] = yield from part(self.exam.mark(vectors), start, start + each)
        for task in self.exam.tasks:
            ranked = sorted(models, key=lambda name: -marks[name][task].score)
            self.standings[task] = {
                name: Standing(self.exam.papers[task], [marks[name][task]]) for name in ranked
            }


def _shared_words(models: Mapping[str, Vectors]) -> Slices[Sequence[str]]:
    """In the order of the smallest vocabulary, so that the order of the models makes no difference."""
    smallest, *others = sorted(models, key=lambda name: (len(models[name]), name))
    words: Sequence[str] = models[smallest].words
    for number, name in enumerate(others):
        words = list(
            (yield from part(rows_in(models[name], words), number / len(others), (number + 1) / len(others)))
        )
        if not words:
            rest = joined([say("quoted", name=each) for each in (smallest, *others[:number])], "and")
            raise InputError(say("nothing-shared", name=name, others=rest))
    return words
