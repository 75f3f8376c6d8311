"""The form beside a walkthrough."""

from collections.abc import Mapping

from lectures_core.lessonkit.inputs import Changes, Inputs, Text, Typed
from lectures_core.lessonkit.inputs.choices import segments
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.writer import Writer


def field(writer: Writer, inputs: Inputs, name: str, typed: str) -> str:
    control = inputs.controls[name]
    element = control.field(writer, typed, inputs)
    if isinstance(control, Changes):
        return element
    label = f"<label id='label-{name}' for='input-{name}'>{writer.say(f'input-{name}')}</label>"
    if (advice := f"input-{name}.help") in writer.catalogue:
        said = writer.attribute(Message(advice))
        label += f"<span class='help' tabindex='0' role='note' aria-label='{said}'></span>"
    return f"<div class='field'>{label}{element}</div>"


def fields(writer: Writer, inputs: Inputs, typed: Mapping[str, str], *, advanced: bool = False) -> str:
    names = (name for name, control in inputs.controls.items() if control.advanced == advanced)
    return "".join(field(writer, inputs, name, typed[name]) for name in names)


def controls(writer: Writer, inputs: Inputs, typed: Mapping[str, str], examples: str) -> str:
    markup = _example_switch(writer, inputs, examples) + fields(writer, inputs, typed)
    if more := fields(writer, inputs, typed, advanced=True):
        markup += f"<details><summary>{writer.say('more-settings')}</summary>{more}</details>"
    return (
        f"<form class='controls' aria-label='{writer.attribute(Message('settings'))}'>{markup}"
        f"<div class='actions'><button type='button' class='reset' data-clear='{' '.join(inputs.controls)}'>"
        f"{writer.say('reset')}</button>"
        f"<button type='button' class='export'>{writer.say('export')}</button>"
        f"<button type='button' class='print'>{writer.say('print')}</button></div></form>"
    )


def _example_switch(writer: Writer, inputs: Inputs, examples: str) -> str:
    """Neither is marked for a reader's own words, nor for the example of another language."""
    if not (replaced := writer.catalogue.attributes("example")):
        return ""
    is_edited = any(
        isinstance(inputs.controls[name], Text | Typed) for name in replaced.keys() & inputs.changed
    )
    options = (writer.language, writer.say("examples.own-language")), ("", writer.say("examples.lecture"))
    return (
        f"<div class='field examples' data-clear='{' '.join(replaced)}'>"
        f"<span id='label-examples'>{writer.say('examples')}</span>"
        f"{segments('examples', options, None if is_edited else examples)}</div>"
    )
