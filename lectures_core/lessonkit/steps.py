"""The steps of a walkthrough, and the frames that the player shows for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from lectures_core.lessonkit.derivations import Why
from lectures_core.lessonkit.equations import Equation
from lectures_core.lessonkit.expressions import Symbol
from lectures_core.lessonkit.maths import Tex, math
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.writer import Content, Writer, sentences

# More numbers than any picture shows of one result.
MOST_COVERED = 100


class Step:
    """One change, why it happens, and its formula twice.

    Links and experiments refer to `id`, so it never changes. Steps of one `stage` share a button, which
    the message `stage-<stage>` names. `maths` is what is worked out: equations, symbols shown with their
    values, and remarks. `symbols` stands in where the equations' own symbols do not tell the whole formula.
    A formula with words in it is an attribute of the caption's message: `.symbols`, or a remark `.numbers`.
    On the short path, the message `short-<id>` is the caption if there is one.
    """

    def __init__(
        self,
        id: str,
        stage: str,
        figure: Content,
        caption: Message | Sequence[Message],
        *maths: Equation | Symbol | Tex | Message,
        symbols: Tex | Message | None = None,
        why: Why | None = None,
    ) -> None:
        self.id, self.stage, self.figure, self.symbols, self.why = id, stage, figure, symbols, why
        self.caption = [caption] if isinstance(caption, Message) else list(caption)
        self.maths = [Equation(each) if isinstance(each, Symbol) else each for each in maths]

    @property
    def equations(self) -> list[Equation]:
        return [each for each in self.maths if isinstance(each, Equation)]

    @property
    def outcomes(self) -> list[Equation]:
        """What a room could work out: the equations whose result no later one of the step goes on from."""
        worked = [each for each in self.equations if each.forms]
        return [
            each for at, each in enumerate(worked) if not any(later.uses(each) for later in worked[at + 1 :])
        ]


class Stage:
    """Makes the steps that share a button. Their captions can all read these records and values."""

    def __init__(self, name: str, /, *records: object, **values: Any) -> None:
        self.name, self.records, self.values = name, records, values

    def __call__(
        self,
        id: str,
        figure: Content,
        /,
        *maths: Equation | Symbol | Tex | Message,
        say: str = "",
        symbols: Tex | Message | None = None,
        why: Why | None = None,
        **values: Any,
    ) -> Step:
        """The caption is the message called `say`, or else the one called as the step is."""
        caption = Message(say or id, *self.records, **self.values | values)
        return Step(id, self.name, figure, caption, *maths, symbols=symbols, why=why)


@dataclass(frozen=True, eq=False)
class Figure:
    """A still picture, to stand in prose."""

    picture: Content
    caption: Message

    def draw(self, writer: Writer) -> str:
        picture, caption = writer.html(self.picture), writer.prose(self.caption)
        return f"<figure><div class='scene'>{picture}</div><figcaption>{caption}</figcaption></figure>"


class Frame(TypedDict):
    id: str
    stage: str
    picture: str
    caption: str
    symbols: str
    numbers: str


def formula(
    writer: Writer, content: Equation | Tex | Message, *, numbers: bool = False, is_outcome: bool = False
) -> str:
    """An outcome carries its values, so that the player can cover them wherever the picture shows them."""
    if isinstance(content, Message):
        return f"<span class='remark'>{writer.html(content)}</span>"
    if isinstance(content, Tex):
        return f"<span class='remark'>{math(writer.mathml(content), display=True)}</span>"
    inside = content.in_numbers(writer) if numbers else content.in_symbols(writer)
    outcome = _outcome(content) if is_outcome else ""
    return f"<span class='equation'{outcome}>{math(inside, display=True)}</span>"


def _outcome(equation: Equation) -> str:
    values = " ".join(f"{value:.10g}" for value in equation.result.value.flat[:MOST_COVERED])
    return f" data-outcome='{values}'"


def _short_caption(writer: Writer, step: Step) -> list[Message]:
    """It can read all that the full caption can."""
    if f"short-{step.id}" not in writer.catalogue:
        return step.caption
    records = (record for each in step.caption for record in each.records)
    values = {name: value for each in reversed(step.caption) for name, value in each.values.items()}
    return [Message(f"short-{step.id}", *records, **values)]


def frame(writer: Writer, step: Step, *, short: bool = False) -> Frame:
    def worded(attribute: str) -> list[Message]:
        caption = step.caption[0]
        name = f"{caption.name}.{attribute}"
        return [Message(name, *caption.records, **caption.values)] if name in writer.catalogue else []

    general: Sequence[Equation | Tex | Message] = [step.symbols] if step.symbols else worded("symbols")
    general = general or [each for each in step.equations if each.forms]
    worked, outcomes = (*step.maths, *worded("numbers")), step.outcomes
    return Frame(
        id=step.id,
        stage=writer.text(Message(f"stage-{step.stage}")),
        picture=writer.html(step.figure),
        caption=writer.prose(sentences(_short_caption(writer, step) if short else step.caption)),
        symbols="".join(dict.fromkeys(formula(writer, each) for each in general)),
        numbers="".join(formula(writer, each, numbers=True, is_outcome=each in outcomes) for each in worked),
    )
