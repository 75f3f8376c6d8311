"""One row per method: its time and scores, with a dot for every seed."""

from collections.abc import Callable
from typing import NamedTuple

from lectures_core.lessonkit.writer import Html
from pages.lab.compare.methods.contest import Contest
from pages.ui.markup import paragraphs, say


class Figure(NamedTuple):
    title: str
    written: Callable[[float], str]


FIGURES = {
    "seconds": Figure("Training time", lambda seconds: f"{seconds:.{2 if seconds < 10 else 0}f} s"),
    "analogies": Figure("Analogies solved", "{:.0%}".format),
    "spearman": Figure("Word pairs, Spearman's ρ", lambda rho: f"{rho:z.2f}".replace("-", "−")),
}
TASKS = {"analogies": "analogies", "spearman": "word pairs"}


def scoreboard(contest: Contest) -> Html:
    heads = "".join(
        f"<th scope='col'>{FIGURES[figure].title}<small>{note}</small></th>"
        for figure, note in _notes(contest).items()
    )
    rows = "".join(_row(contest, method) for method in contest.methods)
    table = f"<table><thead><tr><td>{_title(contest)}</td>{heads}</tr></thead><tbody>{rows}</tbody></table>"
    remarks = [*_failures(contest), _verdict(contest), *_caveats(contest)] if contest.done else []
    return Html(f"<div class='scoreboard'><div class='table'>{table}</div>{paragraphs(*remarks)}</div>")


def _title(contest: Contest) -> Html:
    size = f"{contest.sizes[-1]:,} tokens" + ", an example" * contest.is_example
    return Html(f"{say('**@name**', name=contest.corpus_name)}<small>{size}</small>")


def _notes(contest: Contest) -> dict[str, Html]:
    analogies, pairs = (download.title if download else "built in" for download in contest.downloaded_sets)
    shared = contest.shared
    return {
        "seconds": Html("on one core; a dot is a seed"),
        "analogies": say(
            "the same @asked of @count (@set); chance @chance",
            asked=len(shared.analogies),
            count=shared.all_analogies,
            set=analogies,
            chance=f"{shared.chance:.1%}" if shared.chance >= 0.001 else "under 0.1%",
        ),
        "spearman": say(
            "the same @asked of @count (@set); chance 0",
            asked=len(shared.pairs),
            count=shared.all_pairs,
            set=pairs,
        ),
    }


def _row(contest: Contest, method: str) -> str:
    cells = "".join(
        f'<td data-figure="{each.title}">{_cell(contest, figure, method)}</td>'
        for figure, each in FIGURES.items()
    )
    dim = next(trial.settings.dim for trial in contest.trials if trial.method == method)
    return f"<tr><th scope='row'>{method} <small>d = {dim}</small></th>{cells}</tr>"


def _cell(contest: Contest, figure: str, method: str) -> str:
    tokens, written = contest.sizes[-1], FIGURES[figure].written
    if (spread := contest.spread(figure, method, tokens)) is None:
        return f"<span class='muted'>{'–' if contest.done else '…'}</span>"
    full = max(outcome.seconds for outcome in contest.outcomes) if figure == "seconds" else 1

    def place(value: float) -> str:
        return f"{max(value, 0) / (full or 1):.1%}"

    dots = "".join(f"<b style='left:{place(value)}'></b>" for value in contest.values(figure, method, tokens))
    low, high = written(spread.low), written(spread.high)
    between = f"{low.rstrip(' s%')} to {high}" if low != high else ""
    mean = f"<i style='width:{place(spread.mean)}'></i>"
    bar = f"<span class='seeds {figure}' aria-hidden='true'>{mean}{dots}</span>"
    return f"<div><strong>{written(spread.mean)}</strong>{bar}<small>{between}</small></div>"


def _failures(contest: Contest) -> list[Html]:
    reasons = {
        trial.method: why for trial, why in contest.failures.items() if trial.tokens == contest.sizes[-1]
    }
    return [say("[negative:@method failed.] @why", method=method, why=why) for method, why in reasons.items()]


def _verdict(contest: Contest) -> Html:
    if not contest.outcomes:
        return Html("")
    leaders = {task: contest.leader(figure) for figure, task in TASKS.items() if contest.measured(figure)}
    if not leaders:
        return say("The text lacks the test sets' words, so only time and neighbours can be compared.")
    if contest.seeds == 1:
        return say("One seed cannot tell a better method from a lucky start. Try three.")
    sentences = [
        say("On @task, **@leader** beat every other method with every seed.", task=task, leader=leader)
        for task, leader in leaders.items()
        if leader
    ]
    if undecided := " or ".join(task for task, leader in leaders.items() if not leader):
        sentences.append(say("**No clear winner** on @tasks: the best methods overlap.", tasks=undecided))
    if not all(contest.downloaded_sets):
        sentences.append(say("The built-in sets are small, and a model wrote them."))
    return Html(" ".join(sentences))


def _caveats(contest: Contest) -> list[Html]:
    """Why a method may stand where it does."""
    caveats = []
    smallest = min(contest.words, key=contest.words.__getitem__)
    if contest.words[smallest] < max(contest.words.values()):
        caveats.append(
            say(
                "@method has the fewest words, so all methods are asked only about those @count.",
                method=smallest,
                count=len(contest.shared.words),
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
