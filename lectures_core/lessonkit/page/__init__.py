"""A lesson's whole page, from a route, parameters and a language. A host only carries requests to it."""

from collections.abc import Mapping
from typing import Any

from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.lesson import Lesson
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.page import prose
from lectures_core.lessonkit.page.controls import controls
from lectures_core.lessonkit.page.practice import IS_VALID, practice
from lectures_core.lessonkit.page.reading import Parameters, Walked, is_short, opening_step, own_inputs, walk
from lectures_core.lessonkit.page.sections import Models, section_controls, section_parameters, sections
from lectures_core.lessonkit.page.sharing import player_script, share_card, standalone_page
from lectures_core.lessonkit.page.walkthrough import player
from lectures_core.lessonkit.writer import Writer, as_text, sentences

# The lessons in their order, and then the primers.
Course = Mapping[str, Listing]
AFTER_THE_COURSE, PRIMER = "train", "primer-"
# The parameters that every lesson takes, besides where it is in its walkthrough.
STATE = (*IS_VALID, "examples", "path", "back", "guess")


def respond(course: Course, request: Mapping[str, Any], models: Models | None = None) -> dict[str, Any]:
    """The answer to `{route, parameters, language, part}`. Only the part `sections` needs `models`."""
    listing, parameters, language = course[request["route"]], request["parameters"], request["language"]
    writer = listing.writer(language)
    match request["part"]:
        case "sections" if models:
            return sections(listing, parameters, language, models)
        case "share":
            return {"html": share_card(writer, request["link"])}
        case "prediction":
            return {"frames": predicting(listing, parameters, language)}
        case "export":
            script = player_script(predicting(listing, parameters, language))
            body = _header(writer) + _player(writer, walk(listing, parameters, language), "") + script
            return {"html": standalone_page(language, listing.title(language), body)}
        case "practice" if isinstance(listing.lesson, Lesson):
            state, notices = _state(course, writer, parameters)
            return {
                "html": practice(listing, state, language),
                "notices": writer.text(sentences(notices)),
            }
    return lesson_page(course, listing, parameters, language)


def predicting(listing: Listing, parameters: Parameters, language: str) -> list[dict[str, Any]] | None:
    """The frames of a lesson's prediction. A primer has none."""
    if not isinstance(listing.lesson, Lesson):
        return None
    examples = parameters.get("examples", "")
    return prose.prediction_cards(listing, language, examples if examples in LANGUAGES else "")


def lesson_page(course: Course, listing: Listing, parameters: Parameters, language: str) -> dict[str, Any]:
    """The page's markup, the `address` that stands for it, and `notices` on what the link had to lose."""
    writer, walked = listing.writer(language), walk(listing, parameters, language)
    shown = [frame["id"] for frame in walked.frames]
    step = opening_step(listing, parameters, walked.ids) if "step" in parameters else shown[0]
    if parameters.get("step") == "last":
        step = shown[-1]
    if step and step not in shown:  # A link's step means the same on either path.
        return lesson_page(course, listing, {**parameters, "path": "full"}, language)
    state, notices = _state(course, writer, parameters)
    notices += [Message("no-such-step")] * (step is None)
    notices += walked.replacements
    turn: Message | None
    if isinstance(listing.lesson, Lesson):
        previous, following = _neighbours(course, listing.route)
        turn = Message("turn.full" if is_short(listing, state) else "turn.short", steps=len(walked.ids))
        under = _study(listing, state, language) + _onward(writer, course.get(following or ""))
    else:
        previous = following = None
        origin = course.get(state.get("back", "").partition("?")[0])
        turn = Message("turn.back", title=as_text(origin.title(language))) if origin else None
        under = _way_back(writer, origin)
    examples = state.get("examples", "")
    kept = section_parameters(listing)
    html = (
        f"{_header(writer)}<div class='workbench'>{_player(writer, walked, 'step', turn)}"
        f"{controls(writer, walked.inputs, walked.typed, examples)}</div>"
        f"{prose.experiments(listing, language, examples)}{under}"
    )
    return {
        "html": html,
        "address": walked.changed | state | {name: parameters[name] for name in kept if name in parameters},
        "inputs": walked.link(state),
        "step": step,
        "refused": walked.refused,
        "notices": writer.prose(sentences(notices)),
        "ownText": "text" in own_inputs(listing, walked.inputs),
        "sectionInputs": [*section_controls(listing)] if listing.lesson.sections else None,
        "isLesson": isinstance(listing.lesson, Lesson),
        "previous": previous,
        "next": following,
    }


def _state(course: Course, writer: Writer, parameters: Parameters) -> tuple[dict[str, str], list[Message]]:
    """The STATE in these parameters, and a notice for each that is not valid."""
    is_valid = IS_VALID | {
        "examples": lambda typed: typed in LANGUAGES,
        "path": lambda typed: typed in ("short", "full"),
        "back": lambda typed: typed.partition("?")[0] in course,
        "guess": lambda typed: f"prediction.{typed}" in writer.catalogue and typed,
    }
    given = {name: parameters[name] for name in STATE if name in parameters}
    state = {name: typed for name, typed in given.items() if is_valid[name](typed)}
    return state, [Message(f"left-out.{name}") for name in given if name not in state]


def _neighbours(course: Course, route: str) -> tuple[str | None, str | None]:
    routes = [None, *(each for each in course if not each.startswith(PRIMER)), None]
    return routes[routes.index(route) - 1], routes[routes.index(route) + 1]


def _header(writer: Writer) -> str:
    return f"<header><h1>{writer.say('title')}</h1><p>{writer.say('question')}</p></header>"


def _player(writer: Writer, walked: Walked, parameter: str, turn: Message | None = None) -> str:
    more = {"footnote": walked.footnote, "alert": walked.alert, "turn": writer.text(turn)}
    tools = ("add", "image", "share") if parameter else ("image",)
    return player(writer, Message("title"), walked.frames, parameter, tools, **more)


def _study(listing: Listing, state: Parameters, language: str) -> str:
    """What a lesson has and a primer lacks."""
    return (
        f"{prose.asides(listing, language, folded=is_short(listing, state))}<div class='sections'></div>"
        f"{prose.prediction(listing, language, state.get('examples', ''), state.get('guess'))}"
        f"<h2>{listing.writer(language).say('practice-heading')}</h2>{practice(listing, state, language)}"
        f"{prose.source(listing, language)}{prose.closing(listing, language)}"
    )


def _link(route: str, label: str) -> str:
    address = "./" if route == "home" else route
    return f"<p class='onward'><a href='{address}' data-go='{route}'>{label}</a></p>"


def _onward(writer: Writer, following: Listing | None) -> str:
    if following is None:
        return _link(AFTER_THE_COURSE, writer.say("next-lab"))
    title, idea = (as_text(words(writer.language)) for words in (following.title, following.idea))
    return _link(following.route, writer.say("next-lesson", title=title, idea=idea))


def _way_back(writer: Writer, origin: Listing | None) -> str:
    if origin is None:
        return _link("home", writer.say("back-to-map"))
    return _link(origin.route, writer.say("back-to", title=as_text(origin.title(writer.language))))
