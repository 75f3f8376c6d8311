"""What a lesson is made of. Fields of type `str` are templates for `say`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from lectures_core.lessonkit.problems import Generator, Given
from pages.ui.lesson.controls import Inputs
from pages.ui.markup import Html
from pages.ui.steps import Step

LessonInputs = TypeVar("LessonInputs", bound=Inputs)


class Try:
    """An experiment: one click puts these settings (as a link carries them) over the defaults."""

    def __init__(self, suggestion: str, stage: str, /, **settings: str) -> None:
        self.suggestion, self.stage, self.settings = suggestion, stage, settings


@dataclass(frozen=True)
class Prediction:
    """A question on the lesson's wrong belief. `reveal` computes the evidence on an example of its own."""

    question: str
    options: Sequence[str]
    right: int
    reveal: Callable[[], Html]


@dataclass(frozen=True)
class Practice(Generic[Given]):
    """The words around an exercise from the core. `slips` explains each slip that the generator names."""

    generate: Generator[Given]
    question: Callable[[Given], Html]
    slips: Mapping[str, str]
    hint: str
    solution: Callable[[Given], Sequence[Step]]


@dataclass(frozen=True, eq=False)
class Lesson(Generic[LessonInputs]):
    question: str
    inputs: type[LessonInputs]
    walk: Callable[[LessonInputs], Sequence[Step]]
    sources: Sequence[Callable[..., Any]]
    experiments: Sequence[Try]
    prediction: Prediction
    practice: Practice[Any]
    # For the reference page: each formula's name and its LaTeX.
    formulas: Mapping[str, str]
    # Where the printed lecture is wrong, with the right values computed.
    errata: Callable[[], Sequence[Html]] = tuple
    # Where gensim or scikit-learn would give another number, and the like.
    notes: Sequence[str] = ()
    glosses: Mapping[str, str] = field(default_factory=dict)
    # A section of ordinary Streamlit under the walkthrough, for what needs a trained model.
    extra: Callable[[LessonInputs], None] | None = None
