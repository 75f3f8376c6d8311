"""The two multiple-choice tasks: every option with the cosine that decided it."""

from lectures_core.evaluation.questions import Answer, Score
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html
from pages.lab.evaluate.answers import accuracy_line, browse, choose_answers, show_missing, word
from pages.ui.component import prose
from pages.ui.wording import Wording

say = Wording(__file__)


def show_synonyms(score: Score) -> None:
    _introduce("synonyms", score)
    browse(
        choose_answers(score, "synonyms"),
        (say("synonyms.word"), say("synonyms.options")),
        lambda answer: (f"<b>{word(answer, answer.asked[0])}</b>", _options(answer, answer.asked[1:])),
        lambda answer: (
            {} if answer.missing else {"view": "cosine", "word": answer.asked[0], "other": answer.given}
        ),
        key="synonyms",
    )
    show_missing(score.missing)


def show_odd_ones(score: Score) -> None:
    _introduce("odd-one-out", score)
    browse(
        choose_answers(score, "odd-one-out"),
        (say("odd-one-out.words"),),
        lambda answer: (_options(answer, answer.asked),),
        lambda answer: {} if answer.missing else {"view": "odd-one-out", "words": ", ".join(answer.asked)},
        key="odd-one-out",
    )
    show_missing(score.missing)


def _introduce(task: str, score: Score) -> None:
    legend = f"<span class='legend'>{say.html('options-legend')}</span>"
    prose(Html(f"<p>{say.html(f'{task}.task')} {accuracy_line(score)} {legend}</p>"), key="task")


def _options(answer: Answer, options: tuple[str, ...]) -> str:
    chips = []
    for place, option in enumerate(options):
        style, mark = "expected" if option == answer.expected else "", ""
        if option == answer.given:
            style, mark = ("context", "✓ ") if answer.right else ("negative", "✗ ")
        cosine = f" <small>{number(answer.cosines[place])}</small>" if answer.cosines else ""
        chips.append(f"<span class='option {style}'>{mark}{word(answer, option)}{cosine}</span>")
    return "".join(chips)
