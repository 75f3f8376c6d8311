"""What a reader of vector files tells its user, and what it has to ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lectures_core.errors import InputError
from lectures_core.phrases import listed, phrases

say = phrases(__file__)


class Ambiguous(InputError):
    """The file can be read in several ways. A page offers the options; elsewhere the message has a remedy."""

    def __init__(self, message: str, question: str = "", options: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.question, self.options = question, tuple(options)


@dataclass
class Notes:
    """`answers` holds what the user chose, by question. It is None where there is nobody to ask."""

    answers: Mapping[str, str] | None = None
    remarks: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # The remarks about what was lost or is in doubt.

    def warn(self, remark: str) -> None:
        self.remarks.append(remark)
        self.warnings.append(remark)

    def choose(self, question: str, options: Sequence[str], remedy: str, *, usual: int | None = None) -> int:
        """The place of the chosen option. The usual one is taken only if there is nobody to ask."""
        if len(options) == 1:
            return 0
        if self.answers is None and usual is not None:
            return usual
        if (answer := (self.answers or {}).get(question)) in options:
            return options.index(answer)
        offered = sorted(options, key=lambda option: option != options[usual or 0])
        message = say("ambiguous", question=question, options=listed(options, "or"), remedy=remedy)
        raise Ambiguous(message, question, offered)
