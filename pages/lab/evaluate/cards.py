"""One card per task: its score, its baseline and its coverage. The cards are also the page's tabs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lectures_core.evaluation.extrinsic import LearningCurves
from lectures_core.evaluation.pairs import PairScore
from lectures_core.evaluation.questions import Score
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html
from lectures_core.training.jobs import Job
from pages.lab.meters import button, meter, percent
from pages.ui.wording import Wording

say = Wording(__file__)


class Card(NamedTuple):
    headline: str
    coverage: str
    baseline: str = ""
    share: float = 0
    mark: float | None = None


def cards(jobs: Mapping[str, Job[Any] | None], chosen: str) -> Html:
    buttons = (button(_face(name, _card(job)), name, pressed=name == chosen) for name, job in jobs.items())
    return Html(f"<div class='scores'>{''.join(buttons)}</div>")


def _face(name: str, card: Card) -> str:
    bar = meter((card.share, "centre"), mark=card.mark)
    notes = f"<small>{card.baseline}</small><small>{card.coverage}</small>"
    return f"<b>{say.html(name)}</b><strong>{card.headline}</strong>{bar}{notes}"


def _card(job: Job[Any] | None) -> Card:
    match job and job.result:
        case Score() as score:
            coverage = say("card.answerable", count=score.answerable, total=score.total)
            if not score.answerable:
                return Card("–", coverage)
            chance = say("card.chance", chance=percent(score.chance))
            return Card(percent(score.accuracy), coverage, chance, score.accuracy, score.chance)
        case PairScore() as ranked:
            coverage = say("card.answerable", count=ranked.answerable, total=ranked.total)
            if ranked.spearman is None:
                return Card("–", coverage)
            chance = say("card.chance", chance=f"0 ± {ranked.chance:.2f}")
            return Card(f"ρ = {number(ranked.spearman)}", coverage, chance, ranked.spearman, ranked.chance)
        case LearningCurves() as curves:
            middle = (len(curves.sizes) - 1) // 2
            ours, random = (curves.mean(kind)[middle] for kind in ("pretrained", "random"))
            headline = f"{percent(ours)} <small>{say('card.examples', count=curves.sizes[middle])}</small>"
            coverage = say("card.known", share=percent(curves.coverage))
            return Card(headline, coverage, say("card.random", share=percent(random)), ours, random)
    if job is None:
        return Card("–", say("card.no-set"))
    return Card(
        "–", say("card.cancelled" if job.cancelled else "card.failed" if job.error else "card.waiting")
    )
