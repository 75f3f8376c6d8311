"""One card per task: its score, its baseline and its coverage. The cards are also the page's tabs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lectures_core.evaluation.extrinsic import LearningCurves
from lectures_core.evaluation.pairs import PairScore
from lectures_core.evaluation.questions import Score
from lectures_core.training.jobs import Job
from pages.lab.evaluate.tasks import TASKS
from pages.lab.meters import meter, percent
from pages.ui.markup import Html, num


class Card(NamedTuple):
    headline: str
    coverage: str
    baseline: str = ""
    share: float = 0
    mark: float | None = None


def cards(jobs: Mapping[str, Job[Any] | None], chosen: str) -> Html:
    buttons = "".join(
        f"<button data-choice='{name}' aria-pressed='{str(name == chosen).lower()}'><b>{TASKS[name].title}</b>"
        f"<strong>{card.headline}</strong>{meter((card.share, 'centre'), mark=card.mark)}"
        f"<small>{card.baseline}</small><small>{card.coverage}</small></button>"
        for name, job in jobs.items()
        for card in [_card(job)]
    )
    return Html(f"<div class='scores'>{buttons}</div>")


def _card(job: Job[Any] | None) -> Card:
    match job and job.result:
        case Score() as score:
            coverage = f"{score.answerable:,} of {score.total:,} answerable"
            if not score.answerable:
                return Card("–", coverage)
            chance = f"chance {percent(score.chance)}"
            return Card(percent(score.accuracy), coverage, chance, score.accuracy, score.chance)
        case PairScore() as ranked:
            coverage = f"{ranked.answerable:,} of {ranked.total:,} answerable"
            if ranked.spearman is None:
                return Card("–", coverage)
            chance = f"chance 0 ± {ranked.chance:.2f}"
            return Card(f"ρ = {num(ranked.spearman)}", coverage, chance, ranked.spearman, ranked.chance)
        case LearningCurves() as curves:
            middle = (len(curves.sizes) - 1) // 2
            ours, random = (curves.mean(kind)[middle] for kind in ("pretrained", "random"))
            headline = f"{percent(ours)} <small>at {curves.sizes[middle]:,} labels</small>"
            coverage = f"{percent(curves.coverage)} of tokens known"
            return Card(headline, coverage, f"random vectors {percent(random)}", ours, random)
    return Card("–", "needs a test set" if job is None else "cannot be scored" if job.error else "scoring…")
