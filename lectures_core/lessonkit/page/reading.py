"""From a link's parameters to a lesson's inputs and steps, with a word on whatever could not be used."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from lectures_core.errors import InputError
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.inputs import SAMPLES, Inputs, Pick, Text, Typed
from lectures_core.lessonkit.lesson import Lesson, Try
from lectures_core.lessonkit.messages import Message, Refusal
from lectures_core.lessonkit.page.walkthrough import frames, glosses
from lectures_core.lessonkit.steps import Step
from lectures_core.lessonkit.writer import Content, Writer, as_text, sentences

Parameters = Mapping[str, str]


def example_of(listing: Listing, parameters: Parameters) -> dict[str, str]:
    """With `examples=en`, the inputs of that language's example. Without, the lecture's are the defaults."""
    language = parameters.get("examples")
    return listing.writer(language).catalogue.attributes("example") if language in LANGUAGES else {}


def experiment_link(listing: Listing, experiment: Try, parameters: Parameters) -> dict[str, str]:
    link = experiment.settings | {"step": experiment.step}
    if (language := parameters.get("examples")) in LANGUAGES:
        link |= {
            "examples": language,
            **listing.writer(language).catalogue.attributes(f"try-{experiment.name}"),
        }
    return link


def reason(error: InputError) -> Content:
    return error.message if isinstance(error, Refusal) else as_text(str(error))


def complaints(inputs: Inputs) -> list[Message]:
    return [
        Message("refused", input=Message(f"input-{name}"), reason=reason(error))
        for name, error in inputs.refusals.items()
    ]


@dataclass(frozen=True)
class Walked:
    """`inputs` gave the frames. `typed` is what the controls show, which differs if it was refused."""

    inputs: Inputs
    typed: dict[str, str]
    ids: list[str]  # of the full path
    frames: list[dict[str, Any]]
    footnote: str
    alert: str
    refused: list[str]

    @property
    def changed(self) -> dict[str, str]:
        """What the address must carry. A pick that the text does not offer has been replaced."""
        return {
            name: typed
            for name, typed in self.typed.items()
            if typed != self.inputs.defaults[name] and (name in self.refused or name not in self.replaced)
        }

    def link(self, parameters: Parameters) -> dict[str, str]:
        """All that it takes to have these frames again."""
        others = {name: parameters[name] for name in ("examples", "path") if name in parameters}
        return self.changed | {name: value for name, value in others.items() if value != "full"}

    @property
    def replacements(self) -> list[Message]:
        return [
            Message("replaced", input=Message(f"input-{name}"), wanted=wanted, used=self.inputs.values[name])
            for name, wanted in self.replaced.items()
        ]

    @property
    def replaced(self) -> dict[str, str]:
        picks = (name for name, each in self.inputs.controls.items() if isinstance(each, Pick))
        changed = self.inputs.changed
        return {
            name: changed[name]
            for name in picks
            if changed.get(name, self.inputs.values[name]) != self.inputs.values[name]
        }


def is_short(listing: Listing, parameters: Parameters) -> bool:
    return parameters.get("path") == "short" and isinstance(listing.lesson, Lesson)


def walk(listing: Listing, parameters: Parameters, language: str) -> Walked:
    known = {*listing.lesson.inputs.controls, "examples", "path"}
    return _walk(
        listing,
        tuple(sorted(each for each in parameters.items() if each[0].partition(".")[0] in known)),
        language,
    )


@lru_cache(maxsize=16)
def _walk(listing: Listing, given: tuple[tuple[str, str], ...], language: str) -> Walked:
    """A class tries the same few settings, so most of its walkthroughs are drawn once."""
    lesson, parameters, writer = listing.lesson, dict(given), listing.writer(language)
    example = example_of(listing, parameters)
    typed = {name: parameters[name] for name in lesson.inputs.controls if name in parameters}
    try:
        inputs = lesson.inputs(parameters, example, lenient=True)
        typed = inputs.typed
        steps, faults, refused = lesson.walk(inputs), complaints(inputs), list(inputs.refusals)
    except InputError as error:
        # Each input may be sound and yet they do not go together, so none of them is used.
        inputs = lesson.inputs({}, example)
        steps, faults = lesson.walk(inputs), [Message("refused-together", reason=reason(error))]
        typed = inputs.typed | typed
        refused = [name for name in typed if typed[name] != inputs.defaults[name]]
    short = is_short(listing, parameters)
    shown = frames(writer, [step for step in steps if not short or step.id in lesson.short], short=short)
    footnote, alert = _footnote(listing, writer, inputs), writer.prose(sentences(faults))
    return Walked(inputs, typed, [step.id for step in steps], shown, footnote, alert, refused)


@cache
def _our_examples(listing: Listing) -> set[str]:
    tried = (
        experiment_link(listing, each, {"examples": language})
        for each in listing.lesson.experiments
        for language in ("", *LANGUAGES)
    )
    return {*SAMPLES.values(), *(typed for link in tried for typed in link.values())}


def own_inputs(listing: Listing, inputs: Inputs) -> list[str]:
    """The controls that hold words of the reader's, and not one of our examples."""
    return [
        name
        for name, typed in inputs.changed.items()
        if isinstance(inputs.controls[name], Text | Typed)
        and name not in inputs.refusals
        and typed != inputs.controls[name].default
        and typed not in _our_examples(listing)
    ]


def _footnote(listing: Listing, writer: Writer, inputs: Inputs) -> str:
    """How much of a reader's text was used, or else glosses for the foreign words of an example."""
    own = own_inputs(listing, inputs)
    for name in own:
        if isinstance(control := inputs.controls[name], Text):
            return writer.prose(control.used(inputs.values[name]))
    worded = (name for name, each in inputs.controls.items() if isinstance(each, Text | Typed))
    ours = " ".join(inputs.typed[name].lower() for name in worded if name not in own)
    return glosses(glossary(writer), (word for word in writer.words if word.lower() in ours or not own))


def glossary(writer: Writer) -> dict[str, str]:
    names = (name for name in ("sample-glossary", "glossary") if name in writer.catalogue)
    return dict(line.split(" = ") for name in names for line in writer.catalogue.source(name).splitlines())


def opening_step(listing: Listing, parameters: Parameters, ids: Sequence[str]) -> str | None:
    """The id of the step that a link means, if there is such a step."""
    wanted = parameters.get("step", ids[0])
    if not (wanted.isascii() and wanted.isdigit() and len(wanted) < 10):
        return wanted if wanted in ids else None
    counted = list(ids)
    if "text" in parameters:
        with suppress(InputError):
            inputs = listing.lesson.inputs(
                parameters, example_of(listing, parameters), lenient=True, numbered=True
            )
            steps: Sequence[Step] = listing.lesson.walk(inputs)
            counted = [step.id for step in steps]
    # A repetition that the whole text's walkthrough lacks gives way to the one before it.
    return next((each for each in reversed(counted[: max(int(wanted), 1)]) if each in ids), ids[0])
