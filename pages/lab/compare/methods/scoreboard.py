"""One row per method: its time and scores, with a dot for every seed and an interval over the questions."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from lectures_core.formulas.bootstrap import Interval
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html
from pages.lab.compare.intervals import whisker
from pages.lab.compare.methods.contest import PlannedContest
from pages.ui.markup import paragraphs, say


class Figure(NamedTuple):
    title: str
    written: Callable[[float], str]


FIGURES = {
    "seconds": Figure("Training time", lambda seconds: f"{number(seconds, 2 if seconds < 10 else 0)} s"),
    "analogies": Figure("Analogies solved", "{:.0%}".format),
    "pairs": Figure("Word pairs, Spearman's ρ", lambda rho: f"{rho:z.2f}".replace("-", "−")),
}
TASKS = {"analogies": "analogies", "pairs": "word pairs"}


def scoreboard(contest: PlannedContest) -> Html:
    heads = "".join(
        f"<th scope='col'>{FIGURES[figure].title}<small>{note}</small></th>"
        for figure, note in _notes(contest).items()
    )
    rows = "".join(_row(contest, method) for method in contest.methods)
    table = f"<table><thead><tr><td>{_title(contest)}</td>{heads}</tr></thead><tbody>{rows}</tbody></table>"
    remarks = [*_failures(contest), _verdict(contest), *_caveats(contest)] if contest.done else []
    return Html(f"<div class='scoreboard'><div class='table'>{table}</div>{paragraphs(*remarks)}</div>")


def _title(contest: PlannedContest) -> Html:
    size = (
        f"{contest.tokens:,} tokens"
        + ", an example" * contest.is_example
        + ", stopped early" * contest.stopped
    )
    return Html(f"{say('**@name**', name=contest.source.name)}<small>{size}</small>")


def _notes(contest: PlannedContest) -> dict[str, Html]:
    exam, sets = contest.exam, contest.plan.sets
    chances = {"analogies": f"{exam.chance:.1%}" if exam.chance >= 0.001 else "under 0.1%", "pairs": "0"}
    return {"seconds": Html("on one core; a dot is a seed")} | {
        task: say(
            "the same @asked of @count (@set); chance @chance",
            asked=len(paper.questions),
            count=paper.total,
            set=sets.title(task) if getattr(sets, task) else "built in",
            chance=chances[task],
        )
        for task, paper in exam.papers.items()
    }


def _row(contest: PlannedContest, method: str) -> str:
    cells = "".join(
        f'<td data-figure="{each.title}">{_cell(contest, figure, method)}</td>'
        for figure, each in FIGURES.items()
    )
    dim = next(trial.settings.dim for trial in contest.trials if trial.method == method)
    return f"<tr><th scope='row'>{method} <small>d = {dim}</small></th>{cells}</tr>"


def _cell(contest: PlannedContest, figure: str, method: str) -> str:
    if not (seeds := contest.by_seed(figure, method, contest.tokens)):
        return f"<span class='muted'>{'–' if contest.done else '…'}</span>"
    written, standing = FIGURES[figure].written, contest.standing(figure, method, contest.tokens)
    interval = standing.interval if standing else None
    between = f"{written(interval.low).rstrip('%')} to {written(interval.high)}" if interval else ""
    bar = whisker(_scale(contest, figure), fmean(seeds), interval, dots=seeds, kind=figure)
    return f"<div><strong>{written(fmean(seeds))}</strong>{bar}<small>{between}</small></div>"


def _scale(contest: PlannedContest, figure: str) -> Interval:
    if figure == "seconds":
        return Interval(0, max(run.seconds for run in contest.runs))
    standings = filter(None, (contest.standing(figure, method, contest.tokens) for method in contest.methods))
    return Interval(min(0, *(low for each in standings for low in (*each.scores, *(each.interval or ())))), 1)


def _failures(contest: PlannedContest) -> list[Html]:
    return [
        say("[negative:@method failed.] @why", method=method, why=why)
        for (method, tokens), why in contest.failures.items()
        if tokens == contest.tokens
    ]


def _verdict(contest: PlannedContest) -> Html:
    if not contest.runs:
        return Html("")
    if not contest.exam.tasks:
        return say("The text lacks the test sets' words, so only time and neighbours can be compared.")
    if not (tasks := [task for task in contest.exam.tasks if contest.exam.papers[task].has_intervals]):
        return say("**Too few questions** have their words in the text to name a winner.")
    trained = [method for method in contest.methods if (method, contest.tokens) not in contest.failures]
    if len(trained) < 2 or min(len(contest.runs_of(method, contest.tokens)) for method in trained) < 2:
        return say("It takes two methods with two seeds each to tell a better method from a lucky start.")
    winners = {TASKS[task]: contest.winner(task, trained, contest.tokens) for task in tasks}
    sentences = [
        say(
            "On @task, **@winner** wins: with every seed, and in a paired bootstrap.",
            task=task,
            winner=winner,
        )
        for task, winner in winners.items()
        if winner
    ]
    if undecided := " or ".join(task for task, winner in winners.items() if not winner):
        sentences.append(
            say(
                "**No clear winner** on @tasks: luck of seeds or questions could explain the lead.",
                tasks=undecided,
            )
        )
    sentences.append(say("Each line is a 95% interval over the questions."))
    if not all(contest.plan.sets):
        sentences.append(say("The built-in sets are small, and a model wrote them."))
    return Html(" ".join(sentences))


def _caveats(contest: PlannedContest) -> list[Html]:
    """Why a method may stand where it does."""
    caveats = []
    smallest = min(contest.words, key=contest.words.__getitem__)
    if contest.words[smallest] < max(contest.words.values()):
        caveats.append(
            say(
                "@method has the fewest words, so all methods are asked only about those @count.",
                method=smallest,
                count=contest.words[smallest],
            )
        )
    if any(method.startswith("GloVe") for method in contest.methods):
        caveats.append(
            say(
                "GloVe fits only the pairs that it saw. “With zeros” departs from the paper and learns from "
                "unseen pairs too, which helps on a small real text, though not on generated text."
            )
        )
    return caveats
