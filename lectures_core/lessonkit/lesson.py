"""What a lesson declares. Its words are in the catalogue beside it, under the names given here."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from lectures_core.lessonkit.inputs import Inputs
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.problems import Generator, Given
from lectures_core.lessonkit.steps import Step
from lectures_core.lessonkit.working import Sheet
from lectures_core.lessonkit.writer import Content

LessonInputs = TypeVar("LessonInputs", bound=Inputs)


class Try:
    """An experiment, which one click sets up and opens at `step`. The message `try-<name>` invites to it.

    `settings` go over the example, as a link carries them. On a language's own example, the attributes of
    that message go over them in turn. `values` computes what the message states, from those inputs.
    """

    def __init__(
        self,
        name: str,
        step: str,
        values: Callable[[Any], Mapping[str, Any]] | None = None,
        /,
        **settings: str,
    ) -> None:
        self.name, self.step, self.values, self.settings = name, step, values, settings


@dataclass(frozen=True)
class Prediction:
    """A question on the lesson's wrong belief: the message `prediction`, with an attribute for each option.

    `reveal` computes the evidence from the example's inputs.
    """

    right: str
    reveal: Callable[[Any], Content]


@dataclass(frozen=True, eq=False)
class Practice(Generic[Given]):
    """A lesson's exercises. The messages `hint` and `slip-<name>`, with hyphens for spaces, go with them.

    `work` writes the calculation on a sheet, from the numbers that `question` prints. What `generate` draws
    for a number never changes, so where it has few problems, `more` draws those with ten-digit numbers.
    """

    generate: Generator[Given]
    question: Callable[[Given], Content]
    work: Callable[[Given, Sheet], object]
    solution: Callable[[Given], Sequence[Step]]
    more: Generator[Given] | None = None
    # By slip, the step of the lesson that teaches it, where the lesson lacks the step of the slip's line.
    taught_at: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Section:
    """The lesson again on a trained model, which the host supplies by name. `section-<name>` heads it.

    `draw(inputs)` finds the model in `inputs.model`, and returns content or a list of steps.
    """

    name: str
    model: str
    draw: Callable[[Any], Content]
    inputs: type[Inputs] = Inputs


@dataclass(frozen=True, eq=False, kw_only=True)
class Walkthrough(Generic[LessonInputs]):
    """All that a primer is. The catalogue also holds `title`, `idea`, `question` and the `example`."""

    inputs: type[LessonInputs]
    walk: Callable[[LessonInputs], Sequence[Step]]
    experiments: Sequence[Try]
    sections: Sequence[Section] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson(Walkthrough[LessonInputs]):
    """The catalogue also holds the attributes of `notes` and of `remember`, and the `next-question`."""

    # The ids of the steps that stand on their own, for a first visit. Not every input need give them all.
    short: Collection[str]
    sources: Sequence[Callable[..., Any]]
    prediction: Prediction
    practice: Practice[Any]
    # For the reference page: the steps, by id, whose formulas it lists under the names `formula-<id>`.
    formulas: Sequence[str]
    # Where the printed lecture is wrong, with the right values computed from the lecture's inputs.
    errata: Callable[[LessonInputs], Sequence[Message]] = lambda _inputs: ()
