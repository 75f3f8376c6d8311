"""The parts of a lesson that need a trained model, which they ask the host for by name."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from lectures_core.errors import InputError
from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.inputs import Control
from lectures_core.lessonkit.lesson import Section
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.page.controls import fields
from lectures_core.lessonkit.page.reading import Parameters, complaints, reason
from lectures_core.lessonkit.page.walkthrough import walkthrough
from lectures_core.lessonkit.steps import Step
from lectures_core.lessonkit.writer import Writer


@dataclass(frozen=True)
class Pending:
    """What a host gives for a model that is not ready, or that it could not make."""

    progress: float = 0
    error: str = ""


Models = Callable[[str], Any]


def step_parameter(section: Section) -> str:
    return f"{section.name}_step"


def section_controls(listing: Listing) -> dict[str, Control[Any]]:
    return {
        name: control for each in listing.lesson.sections for name, control in each.inputs.controls.items()
    }


def section_parameters(listing: Listing) -> list[str]:
    """All that its sections keep in the address."""
    return [*section_controls(listing), *map(step_parameter, listing.lesson.sections)]


def sections(listing: Listing, parameters: Parameters, language: str, models: Models) -> dict[str, Any]:
    writer, markup, pending = listing.writer(language), "", False
    for section in listing.lesson.sections:
        model, heading = models(section.model), Message(f"section-{section.name}")
        if not isinstance(model, Pending):
            body = _body(writer, section, parameters, model)
        elif model.error:
            body = f"<p class='verdict wrong' role='alert'>{escape(model.error)}</p>"
        else:
            pending = True
            progress = f"<progress value='{model.progress:.2f}'></progress>"
            body = f"<label class='waiting'>{writer.say('waiting')}{progress}</label>"
        markup += f"<section id='section-{section.name}'><h2>{writer.prose(heading)}</h2>{body}</section>"
    return {"html": markup, "pending": pending}


def _body(writer: Writer, section: Section, parameters: Parameters, model: Any) -> str:
    inputs = section.inputs(parameters, lenient=True, model=model)
    faults, drawn = complaints(inputs), None
    try:
        drawn = section.draw(inputs)
    except InputError as error:
        faults.append(reason(error))
    if isinstance(drawn, list) and drawn and isinstance(drawn[0], Step):
        drawn = walkthrough(writer, Message(f"section-{section.name}"), drawn, step_parameter(section))
    form = f"<form class='inline'>{fields(writer, inputs, inputs.typed)}</form>" * bool(inputs.controls)
    alerts = "".join(f"<p class='verdict wrong'>{writer.prose(fault)}</p>" for fault in faults)
    return f"{form}<div role='alert'>{alerts}</div><div>{writer.prose(drawn)}</div>"
