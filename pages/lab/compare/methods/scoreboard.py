"""One row per method: its time and scores, with a dot for every seed and an interval over the questions."""

from collections.abc import Callable
from html import escape
from statistics import fmean

from lectures_core.formulas.bootstrap import Interval
from lectures_core.lessonkit import Case
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html
from lectures_core.studies.scores.trials import method_name
from pages.lab.compare.intervals import whisker
from pages.lab.compare.methods.contest import PlannedContest
from pages.ui.markup import paragraphs
from pages.ui.wording import Wording, one_paragraph, shown

say = Wording(__file__)

# How each figure is written.
FIGURES: dict[str, Callable[[float], str]] = {
    "seconds": lambda seconds: say("seconds", seconds=number(seconds, 2 if seconds < 10 else 0)),
    "analogies": "{:.0%}".format,
    "pairs": lambda rho: f"{rho:z.2f}".replace("-", "−"),
}


def scoreboard(contest: PlannedContest) -> Html:
    heads = "".join(
        f"<th scope='col'>{say.html(f'figure.{figure}')}<small>{note}</small></th>"
        for figure, note in _notes(contest).items()
    )
    rows = "".join(_row(contest, method) for method in contest.methods)
    table = f"<table><thead><tr><td>{_title(contest)}</td>{heads}</tr></thead><tbody>{rows}</tbody></table>"
    remarks = [*_failures(contest), _verdict(contest), *_caveats(contest)] if contest.done else []
    return Html(f"<div class='scoreboard'><div class='table'>{table}</div>{paragraphs(*remarks)}</div>")


def _title(contest: PlannedContest) -> Html:
    size = say("size", tokens=contest.tokens, example=contest.is_example, stopped=contest.stopped)
    return Html(f"<b>{escape(shown(contest.source.name))}</b><small>{escape(size)}</small>")


def _notes(contest: PlannedContest) -> dict[str, Html]:
    exam, sets = contest.exam, contest.plan.sets
    chances = {"analogies": f"{exam.chance:.1%}" if exam.chance >= 0.001 else say("note.tiny"), "pairs": "0"}
    return {"seconds": say.html("note.seconds")} | {
        task: say.html(
            "note.questions",
            asked=len(paper.questions),
            count=paper.total,
            set=sets.title(task) if getattr(sets, task) else say("note.built-in"),
            chance=chances[task],
        )
        for task, paper in exam.papers.items()
    }


def _row(contest: PlannedContest, method: str) -> str:
    cells = "".join(
        f"<td data-figure='{escape(say(f'figure.{figure}'))}'>{_cell(contest, figure, method)}</td>"
        for figure in FIGURES
    )
    dim = next(trial.settings.dim for trial in contest.trials if trial.method == method)
    return f"<tr><th scope='row'>{shown(method_name(method))} <small>d = {dim}</small></th>{cells}</tr>"


def _cell(contest: PlannedContest, figure: str, method: str) -> str:
    if not (seeds := contest.by_seed(figure, method, contest.tokens)):
        return f"<span class='muted'>{'–' if contest.done else '…'}</span>"
    written, standing = FIGURES[figure], contest.standing(figure, method, contest.tokens)
    interval = standing.interval if standing else None
    between = (
        say("between", low=written(interval.low).rstrip("%"), high=written(interval.high)) if interval else ""
    )
    bar = whisker(_scale(contest, figure), fmean(seeds), interval, dots=seeds, kind=figure)
    return f"<div><strong>{written(fmean(seeds))}</strong>{bar}<small>{between}</small></div>"


def _scale(contest: PlannedContest, figure: str) -> Interval:
    if figure == "seconds":
        return Interval(0, max(run.seconds for run in contest.runs))
    standings = filter(None, (contest.standing(figure, method, contest.tokens) for method in contest.methods))
    return Interval(min(0, *(low for each in standings for low in (*each.scores, *(each.interval or ())))), 1)


def _failures(contest: PlannedContest) -> list[Html]:
    return [
        say.html("failed", method=method_name(method), why=why)
        for (method, tokens), why in contest.failures.items()
        if tokens == contest.tokens
    ]


def _verdict(contest: PlannedContest) -> Html:
    if not contest.runs:
        return Html("")
    if not contest.exam.tasks:
        return say.html("verdict.no-words")
    if not (tasks := [task for task in contest.exam.tasks if contest.exam.papers[task].has_intervals]):
        return say.html("verdict.few-questions")
    trained = [method for method in contest.methods if (method, contest.tokens) not in contest.failures]
    if len(trained) < 2 or min(len(contest.runs_of(method, contest.tokens)) for method in trained) < 2:
        return say.html("verdict.few-runs")
    winners = {task: contest.winner(task, trained, contest.tokens) for task in tasks}
    sentences = [
        say.html("verdict.winner", task=Case(task), winner=method_name(winner))
        for task, winner in winners.items()
        if winner
    ]
    if undecided := [task for task, winner in winners.items() if not winner]:
        sentences.append(say.html("verdict.no-winner", task=Case("both" if undecided[1:] else undecided[0])))
    sentences.append(say.html("verdict.intervals"))
    if not all(contest.plan.sets):
        sentences.append(say.html("verdict.built-in"))
    return one_paragraph(sentences)


def _caveats(contest: PlannedContest) -> list[Html]:
    """Why a method may stand where it does."""
    caveats = []
    smallest = min(contest.words, key=contest.words.__getitem__)
    if contest.words[smallest] < max(contest.words.values()):
        caveats.append(say.html("caveat.words", method=method_name(smallest), count=contest.words[smallest]))
    if any(method.startswith("GloVe") for method in contest.methods):
        caveats.append(say.html("caveat.glove"))
    return caveats
