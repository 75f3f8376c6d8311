"""Each kind of stop as frames for the player."""

from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlencode, urljoin

from lectures_core.guide.places import place
from lectures_core.guide.plans.files import Stop, kind_of, read_json, read_stop
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.messages import Message, Refusal
from lectures_core.lessonkit.page import predicting
from lectures_core.lessonkit.page.controls import controls
from lectures_core.lessonkit.page.reading import walk
from lectures_core.lessonkit.page.walkthrough import card
from lectures_core.lessonkit.writer import Html, Writer, listed, sentences
from lectures_core.lessons import COURSE

Frames = list[dict[str, Any]]


@dataclass
class Drawn:
    """A stop with a `fault`, which is plain text, still has frames, so that it can be seen and removed."""

    title: str
    frames: Frames
    fault: str = ""
    # Steps and picks that are gone. That is no fault of inputs which are only being tried.
    mismatch: str = ""
    is_refused: bool = False
    # A lesson's inputs as its address would carry them, their form, and its question for the room.
    inputs: dict[str, str] = field(default_factory=dict)
    controls: str = ""
    prediction: Frames | None = None


def plan_writer(language: str) -> Writer:
    return Writer(language, Path(__file__).parent)


def draw_stop(written: str, language: str, app: str) -> Drawn:
    """`app` is the address at which the lab's pages are found."""
    writer = plan_writer(language)
    try:
        stop = read_stop(read_json(written))
        match kind_of(stop):
            case "lesson":
                return _lesson(writer, stop)
            case "prediction":
                return _prediction(writer, stop)
            case "lab":
                return _lab(writer, stop, app)
        return _question(writer, stop)
    except Refusal as refusal:
        shown = card("fault", f"<p class='asked'>{writer.prose(refusal.message)}</p>")
        return Drawn(writer.text(Message("faulty")), [shown], writer.text(refusal.message))


def _checked_inputs(stop: Stop, names: list[str]) -> dict[str, str]:
    inputs, allowed = stop.get("inputs", {}), [*names, "examples"]
    for name in inputs:
        if name.partition(".")[0] not in allowed:
            raise Refusal("unknown-input", name=name, allowed=listed(allowed, most=len(allowed)))
    for name, options in (("examples", LANGUAGES), ("path", ("short", "full"))):
        if inputs.get(name, options[0]) not in options:
            raise Refusal(f"no-such.{name}", name=inputs[name])
    return inputs


def _lesson(writer: Writer, stop: Stop) -> Drawn:
    listing = COURSE[stop["lesson"]]
    inputs = _checked_inputs(stop, [*listing.lesson.inputs.controls, "path"])
    own_writer, walked = listing.writer(writer.language), walk(listing, inputs, writer.language)
    known = {each["id"]: each for frame in walked.frames for each in (frame, *_lines(frame))}
    wanted = stop.get("steps", [frame["id"] for frame in walked.frames])
    gone = list(map(own_writer.prose, walked.replacements))
    if missing := [step for step in wanted if step not in known]:
        gone.append(writer.say("no-such-steps", count=len(missing), steps=listed(missing)))
    mismatch = writer.prose(sentences(gone))
    chosen = [known[step] for step in wanted if step in known] or walked.frames[:1]
    return Drawn(
        listing.title(writer.language),
        [frame | {"footnote": walked.footnote, "alert": walked.alert} for frame in chosen],
        writer.text(Html(f"{walked.alert} {mismatch}")).strip(),
        mismatch,
        bool(walked.alert),
        walked.link(inputs),
        controls(own_writer, walked.inputs, walked.typed, inputs.get("examples", "")),
        predicting(listing, inputs, writer.language),
    )


def _lines(frame: dict[str, Any]) -> Frames:
    """The lines of a step's derivation, as steps of their own: `id/1`, `id/2` and so on."""
    why = frame["why"] or {"lines": []}
    return [
        line | {"id": f"{frame['id']}/{rung}", "picture": why["picture"], "rung": rung}
        for rung, line in enumerate(why["lines"], 1)
    ]


def _prediction(writer: Writer, stop: Stop) -> Drawn:
    listing = COURSE[stop["prediction"]]
    title = writer.text(Message("predict", title=Html(escape(listing.title(writer.language)))))
    return Drawn(title, predicting(listing, _checked_inputs(stop, []), writer.language) or [])


def _question(writer: Writer, stop: Stop) -> Drawn:
    question, answer = (escape(stop.get(name, "").strip()) for name in ("question", "answer"))
    asked = f"<p class='asked own'>{question or writer.say('empty-question')}</p>"
    answered = f"<div class='answered'><p class='option own'>{answer}</p></div>"
    frames = [card("ask", asked, answer), card("answer", asked + answered, answer)]
    return Drawn(writer.text(Message("a-question")), frames if answer else frames[:1])


def _lab(writer: Writer, stop: Stop, app: str) -> Drawn:
    """A host that has the lab shows the page itself over these frames."""
    page = place(stop["lab"], writer.language)
    address = f"{page.route}?{urlencode(stop.get('inputs', {}), errors='replace')}"
    link = urljoin(app, address.rstrip("?"))

    def frame(step: str) -> dict[str, Any]:
        about = (
            f"<p class='asked'>{escape(page.idea)}</p><p>{writer.say(f'in-the-app.{step}')}</p>"
            f"<p><a href='{escape(link)}'>{escape(unquote(link))}</a></p>"
        )
        scrolls = page.route in ("evaluate", "compare") and step != "ready"
        live = {"lab": address, "starts": step == "start", "scrolls": scrolls}
        return card(step, about, writer.say(f"lab-step.{step}")) | live

    # On a generated corpus, Compare runs by itself.
    is_generated = stop.get("inputs", {}).get("corpus", "generated").startswith("generated")
    needs_start = page.route == "train" or (page.route == "compare" and not is_generated)
    return Drawn(page.title, list(map(frame, ("ready", "start") if needs_start else ("open",))))
