"""The whole Explore page from a link's parameters, for a host with no server. Its script is explore.js."""

from collections.abc import Mapping
from html import escape
from typing import Any
from urllib.parse import urlencode

from lectures_core.explore import explore_writer
from lectures_core.explore.built_in import REAL, SETS, UNNAMED, Explorable, model_name, note_on
from lectures_core.explore.experiments import EXPERIMENTS
from lectures_core.explore.parameters import APP_VIEWS, SWITCHES, TEST, TEXTS
from lectures_core.explore.views import VIEWS, View
from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.inputs import Choice, Inputs
from lectures_core.lessonkit.inputs.choices import segments
from lectures_core.lessonkit.page.controls import field, fields
from lectures_core.lessonkit.page.reading import complaints
from lectures_core.lessonkit.page.sections import Models, Pending
from lectures_core.lessonkit.page.walkthrough import frames, glosses, player
from lectures_core.lessonkit.writer import Writer, sentences

MODELS = tuple(map(model_name, SETS))
QUERY = (*TEXTS, *SWITCHES)


class Chosen(Inputs):
    vectors = Choice(*dict.fromkeys([REAL, *SETS]))
    view = Choice(*VIEWS)
    test = Choice("0")  # The app can switch it on.


def respond(request: Mapping[str, Any], models: Models) -> dict[str, Any]:
    """The page's markup, the `address` that stands for it, and `notices` on what the link had to lose.

    Every step is in the markup, so the parameter `step` makes no difference.
    """
    parameters, writer = request["parameters"], explore_writer(request["language"])
    query = {name: parameters[name] for name in QUERY if name in parameters}
    asks = bool(query) or TEST in parameters
    chosen = Chosen(({"vectors": UNNAMED} if asks else {}) | parameters, lenient=True)
    model: Explorable | Pending = models(model_name(chosen.vectors))
    if isinstance(model, Pending):
        return {"error": model.error or writer.text(Message("waiting"))}
    view = VIEWS[chosen.view](query, model.examples, lenient=True, model=model.vectors)
    steps, result = view.answer()
    shown = frames(writer, steps)
    footnote = glosses(model.glosses[writer.language], writer.words)
    alert = writer.prose(sentences(complaints(view)))
    refused = [name for name in view.refusals if name in TEXTS]
    walkthrough = player(writer, Message("title"), shown, "step", footnote=footnote, alert=alert)
    controls = _controls(writer, chosen, view, None if refused else result, alert)
    address = {name: typed for name, typed in chosen.typed.items() if name in parameters and name != TEST}
    address |= {"vectors": chosen.vectors} if asks else {}
    return {
        "html": f"{_header(writer, chosen)}<div class='workbench'>{walkthrough}{controls}</div>"
        f"{_further(writer, chosen)}",
        "address": address | {name: view.typed.get(name, typed) for name, typed in query.items()},
        "notices": writer.prose(sentences(_notices(chosen, parameters))),
        "refused": refused,
        "isStill": len(steps) == 1,
        "vectors": chosen.vectors,
        "languages": SETS,
    }


def _notices(chosen: Chosen, parameters: Mapping[str, str]) -> list[Message]:
    used = {name: Message(f"input-{name}.is-{typed}") for name, typed in chosen.typed.items()}
    # The test is a part of the axes, so no other view misses it.
    absent = [name for name in chosen.refusals if name != TEST or chosen.view == "axes"]
    kinds = {"view": parameters["view"]} if parameters.get("view") in APP_VIEWS else {}
    return [
        Message(f"absent.{kinds.get(name, name)}", wanted=parameters[name], used=used[name])
        for name in absent
    ]


def _header(writer: Writer, chosen: Chosen) -> str:
    views = segments("view", ((name, writer.say(f"input-view.is-{name}")) for name in VIEWS), chosen.view)
    label = f"<span id='label-view' hidden>{writer.say('input-view')}</span>"
    return f"<header><h1>{writer.say('title')}</h1><form class='views'>{label}{views}</form></header>"


def _controls(writer: Writer, chosen: Chosen, view: View, result: Content, alert: str) -> str:
    summary = writer.say("summary", words=len(view.model), dim=view.model.dim, note=note_on(chosen.vectors))
    reset = (
        f"<button type='button' class='reset' data-clear='{' '.join(QUERY)}'>{writer.say('reset')}</button>"
    )
    return (
        f"<form class='controls' aria-label='{writer.attribute(Message('settings'))}'>"
        f"<div>{field(writer, chosen, 'vectors', chosen.vectors)}<p class='summary'>{summary}</p></div>"
        f"{fields(writer, view, view.typed)}<p class='verdict wrong' aria-hidden='true'>{alert}</p>"
        f"<div class='actions'>{reset}</div>"
        f"<p class='verdict' role='status'>{writer.prose(result)}</p></form>"
    )


def _further(writer: Writer, chosen: Chosen) -> str:
    cards = "".join(
        f"<li><p>{writer.say(f'try-{each.name}')}</p><button data-open='"
        f"{escape(urlencode({'vectors': each.vectors, 'view': each.view, **each.typed}))}'>"
        f"{writer.say('show-me')}</button></li>"
        for each in EXPERIMENTS
        if not each.needs_app
    )
    bias = f"<aside><p>{writer.say('axes-bias')}</p></aside>" * (chosen.view == "axes")
    return (
        f"<div>{bias}</div><h2>{writer.say('try-heading')}</h2><ul class='cards'>{cards}</ul>"
        f"<p class='onward'><a href='train' data-go='train'>{writer.say('in-the-app')}</a></p>"
    )
