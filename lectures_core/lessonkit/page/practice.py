"""An exercise of one of three kinds, with the verdict on the reader's answer."""

import zlib
from dataclasses import dataclass
from html import escape
from typing import cast

from lectures_core.languages import ENGLISH
from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.exercises import KINDS, MORE_FROM, NUMBERS, Exercise, Kind, exercise
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.page.attempts import ATTEMPTS, LONGEST_ANSWER, working
from lectures_core.lessonkit.page.reading import Parameters
from lectures_core.lessonkit.page.walkthrough import walkthrough
from lectures_core.lessonkit.writer import Writer

# Until the reader works on one, the address names none, and so it must always be the same.
FIRST_EXERCISE = 1
MOST_LINES = 10
# Right answers in a row, each at the first try, that make a kind of exercise count as mastered.
NEEDED = {"guided": 1, "unaided": 2, "wrong-line": 1}
IS_VALID = {
    "exercise": lambda typed: typed.isascii() and typed.isdigit() and len(typed) < len(str(NUMBERS.stop)),
    "kind": lambda typed: typed in KINDS,
    "answer": lambda typed: len(typed) <= MOST_LINES * (LONGEST_ANSWER + 1),
    "help": lambda typed: typed in ("1", "2"),
}


@dataclass(frozen=True)
class Asked:
    kind: Kind
    number: int
    answer: str | None
    help: int

    @classmethod
    def by(cls, state: Parameters) -> "Asked":
        """A link to an exercise, or to an answer, that names no kind means the unaided one."""
        kind = state.get("kind", "unaided" if state.keys() & IS_VALID else "guided")
        number, helped = int(state.get("exercise", FIRST_EXERCISE)), int(state.get("help", 0))
        return cls(cast(Kind, kind), number, state.get("answer"), helped)


def fingerprint(listing: Listing, drawn: Exercise) -> str:
    """The same for any two numbers that draw the same problem, so that it is fresh only once."""
    question = listing.writer(ENGLISH).prose(drawn.practice.question(drawn.problem.given))
    return f"{zlib.crc32(question.encode()):08x}"


def practice(listing: Listing, state: Parameters, language: str) -> str:
    declared, writer, asked = listing.lesson.practice, listing.writer(language), Asked.by(state)
    drawn, identity = exercise(declared, asked.number, asked.kind), f"{asked.kind}-{asked.number}"
    attempt = ATTEMPTS[asked.kind](writer, drawn, asked.answer)
    told, solution = attempt.told, ""
    if asked.help:
        hint = Message("wrong-line-hint" if asked.kind == "wrong-line" else "hint")
        told += f"<p class='verdict hint'>{writer.say('hint-given', hint=hint)}</p>"
    if asked.help > 1:
        steps = declared.solution(drawn.problem.given)
        solution = working(writer, drawn) + walkthrough(
            writer, Message("solution"), steps, opening=attempt.step
        )
    is_shown = asked.help > 1 or (asked.kind == "guided" and attempt.outcome == "right")
    return f"""<section class='practice' data-kind='{asked.kind}' data-exercise='{asked.number}'
 data-print='{fingerprint(listing, drawn)}' data-outcome='{attempt.outcome}' data-fresh-from='{MORE_FROM}'
 data-aid='{"shown" if is_shown else "hinted" if asked.help else ""}'>{_kinds(writer, asked.kind)}
<div class='question'>{writer.prose(declared.question(drawn.problem.given))}</div>
<form id='form-{identity}'>{attempt.form}
<button type='button' data-help='{min(asked.help + 1, 2)}' aria-disabled='{str(asked.help > 1).lower()}'
>{writer.say("solution" if asked.help else "ask-hint")}</button>
<button type='button' data-fresh='{asked.kind}'>{writer.say("new-numbers")}</button></form>
<div class='told' aria-live='polite'>{told}</div><p class='stale muted' hidden>{writer.say("stale")}</p>
<div class='solution' id='solution-{identity}'>{solution}</div></section>"""


def _kinds(writer: Writer, current: Kind) -> str:
    """The browser fills in the pips, and says whether the lesson is mastered."""
    earned = escape(writer.text(Message("earned")))
    buttons = "".join(
        f"<button type='button' data-fresh='{kind}' aria-pressed='{str(kind == current).lower()}'>"
        f"{writer.say(f'kind.{kind}')} {f'<i data-earned={earned!r}></i>' * NEEDED[kind]}</button>"
        for kind in KINDS
    )
    return (
        f"<div class='kinds'>{buttons}"
        f"<span class='muted' data-mastered='no'>{writer.say('mastery.to-do')}</span>"
        f"<span class='context' data-mastered='yes' hidden>{writer.say('mastery.done')}</span></div>"
    )
