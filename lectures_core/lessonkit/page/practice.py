"""A calculation to do by hand, with the verdict on the reader's answer."""

from html import escape
from typing import Any

from lectures_core.errors import InputError
from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.numbers import rounded, same
from lectures_core.lessonkit.page.reading import Parameters, reason
from lectures_core.lessonkit.page.walkthrough import walkthrough
from lectures_core.lessonkit.problems import Problem, draw, judge
from lectures_core.lessonkit.writer import Writer

# Until the reader works on one, the address names none, and so it must always be the same.
FIRST_EXERCISE = 1
EXERCISES = 1_000_000
LONGEST_ANSWER = 40


def exercise_number(typed: str) -> int | None:
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) <= 9 else None


def slip_message(slip: str) -> Message:
    return Message(f"slip-{slip.replace(' ', '-')}")


def practice(listing: Listing, parameters: Parameters, language: str) -> str:
    declared, writer = listing.lesson.practice, listing.writer(language)
    number = int(parameters.get("exercise", FIRST_EXERCISE))
    problem, helped, answer = (
        draw(declared.generate, number),
        int(parameters.get("help", 0)),
        parameters.get("answer"),
    )
    told = "" if answer is None else _verdict(writer, problem, answer)
    told += f"<p class='verdict hint'>{writer.say('hint-given', hint=Message('hint'))}</p>" * (helped > 0)
    solution = (
        walkthrough(writer, Message("solution"), declared.solution(problem.given)) if helped > 1 else ""
    )
    return f"""<h2>{writer.say("practice-heading")}</h2>
<section class='practice' data-exercise='{number}'>
<div class='question'>{writer.prose(declared.question(problem.given))}</div>
<form><div class='field'><label for='answer-{number}'>{writer.say("your-answer")}</label>
<input id='answer-{number}' class='answer' value='{escape(answer or "")}' maxlength='{LONGEST_ANSWER}'
 autocomplete='off'></div>
<button class='primary'>{writer.say("check")}</button>
<button type='button' data-help='{min(helped + 1, 2)}' aria-disabled='{str(helped > 1).lower()}'
>{writer.say("solution" if helped else "ask-hint")}</button>
<button type='button' data-exercises='{EXERCISES}'>{writer.say("new-numbers")}</button></form>
<div class='told' aria-live='polite'>{told}</div><div id='solution-{number}'>{solution}</div></section>"""


def _verdict(writer: Writer, problem: Problem[Any], answer: str) -> str:
    try:
        verdict = judge(problem, answer[:LONGEST_ANSWER])
    except InputError as error:
        return f"<p class='verdict'>{writer.prose(reason(error))}</p>"
    value = float(problem.answer)
    said = writer.say(
        f"verdict.{verdict.kind}",
        answer=value,
        exact=same(value, rounded(value)),
        slip=verdict.slip and slip_message(verdict.slip),
    )
    return f"<p class='verdict {verdict.kind}'>{said}</p>"
