"""A lesson's whole page, from a route, parameters and a language. A host only carries requests to it."""

from collections.abc import Mapping
from html import escape
from typing import Any

from lectures_core.lessonkit.course import LANGUAGES, Listing
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.page import prose
from lectures_core.lessonkit.page.controls import controls
from lectures_core.lessonkit.page.practice import LONGEST_ANSWER, exercise_number, practice
from lectures_core.lessonkit.page.reading import Parameters, Walked, opening_step, own_inputs, walk
from lectures_core.lessonkit.page.sections import Models, sections, step_parameter
from lectures_core.lessonkit.page.sharing import player_script, share_card, standalone_page
from lectures_core.lessonkit.page.walkthrough import player
from lectures_core.lessonkit.writer import Html, Writer

Course = Mapping[str, Listing]
# What follows the last lesson.
AFTER_THE_COURSE = "train"


def respond(course: Course, request: Mapping[str, Any], models: Models | None = None) -> dict[str, Any]:
    """The answer to `{route, parameters, language, part}`. Only the part `sections` needs `models`."""
    listing, parameters, language = course[request["route"]], request["parameters"], request["language"]
    match request["part"]:
        case "sections" if models:
            return sections(listing, parameters, language, models)
        case "share":
            return {"html": share_card(listing.writer(language), request["link"])}
        case "export":
            writer, walked = listing.writer(language), walk(listing, parameters, language)
            body = _header(writer) + _player(writer, walked, "") + player_script()
            return {"html": standalone_page(language, listing.title(language), body)}
    return lesson_page(course, listing, parameters, language)


def lesson_page(course: Course, listing: Listing, parameters: Parameters, language: str) -> dict[str, Any]:
    """The page's markup, the `address` that stands for it, and `notices` on what the link had to lose."""
    writer, walked = listing.writer(language), walk(listing, parameters, language)
    state, notices = _state(writer, parameters)
    step = opening_step(listing, parameters, [frame["id"] for frame in walked.frames])
    notices += [Message("no-such-step")] * (step is None)
    notices += [
        Message("replaced", input=Message(f"input-{name}"), wanted=wanted, used=walked.inputs.values[name])
        for name, wanted in walked.replaced.items()
    ]
    examples, routes = state.get("examples", ""), [None, *course, None]
    previous, following = (routes[routes.index(listing.route) + side] for side in (-1, 1))
    section_inputs = [name for each in listing.lesson.sections for name in each.inputs.controls]
    kept = [*section_inputs, *map(step_parameter, listing.lesson.sections)]
    html = (
        f"{_header(writer)}<div class='workbench'>{_player(writer, walked, 'step')}"
        f"{controls(writer, walked.inputs, walked.typed, examples)}</div>"
        f"{prose.experiments(listing, language, examples)}<div class='sections'></div>"
        f"{prose.prediction(listing, language, examples, state.get('guess'))}"
        f"{practice(listing, state, language)}{prose.source(listing, language)}"
        f"{_onward(writer, course.get(following or ''))}"
    )
    return {
        "html": html,
        "address": walked.changed | state | {name: parameters[name] for name in kept if name in parameters},
        "step": step,
        "refused": walked.refused,
        "notices": " ".join(map(writer.prose, notices)),
        "ownText": "text" in own_inputs(listing, walked.inputs),
        "sectionInputs": section_inputs if listing.lesson.sections else None,
        "previous": previous,
        "next": following,
    }


def _state(writer: Writer, parameters: Parameters) -> tuple[dict[str, str], list[Message]]:
    """The parameters that every lesson takes, and a notice for each that is not valid."""
    is_valid = {
        "examples": lambda typed: typed in LANGUAGES,
        "guess": lambda typed: f"prediction.{typed}" in writer.catalogue and typed,
        "exercise": lambda typed: exercise_number(typed) is not None,
        "answer": lambda typed: len(typed) <= LONGEST_ANSWER,
        "help": lambda typed: typed in ("1", "2"),
    }
    given = {name: parameters[name] for name in is_valid if name in parameters}
    state = {name: typed for name, typed in given.items() if is_valid[name](typed)}
    return state, [Message(f"left-out.{name}") for name in given if name not in state]


def _header(writer: Writer) -> str:
    return f"<header><h1>{writer.say('title')}</h1><p>{writer.say('question')}</p></header>"


def _player(writer: Writer, walked: Walked, parameter: str) -> str:
    return player(
        writer, Message("title"), walked.frames, parameter, footnote=walked.footnote, alert=walked.alert
    )


def _onward(writer: Writer, following: Listing | None) -> str:
    if following is None:
        route, label = AFTER_THE_COURSE, writer.say("next-lab")
    else:
        title, idea = (Html(escape(words(writer.language))) for words in (following.title, following.idea))
        route, label = following.route, writer.say("next-lesson", title=title, idea=idea)
    return f"<p class='onward'><a href='{route}' data-go='{route}'>{label}</a></p>"
