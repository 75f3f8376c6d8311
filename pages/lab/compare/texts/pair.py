"""Two texts as the page asks for their comparison, and names it."""

import weakref
from collections.abc import Hashable
from typing import Any, NamedTuple

from lectures_core.lessonkit import Message
from lectures_core.studies.scripts import Code, call, script
from lectures_core.studies.texts.moves import Moves
from lectures_core.studies.texts.plan import FLOOR
from lectures_core.studies.texts.study import TextStudy
from pages.lab.corpus_choice import PERIODS, period_source
from pages.server.source import Source
from pages.ui.wording import language

MODELS = ("skip-gram", "cbow", "glove", "svd")


class Pair(NamedTuple):
    first: Source
    second: Source
    model: str = MODELS[0]
    floor: int = FLOOR

    @property
    def key(self) -> Hashable:
        """Equal for equal choices. An edited text keeps its name, and perhaps its length."""
        texts = (weakref.ref(each) if each.is_own else each.name for each in (self.first, self.second))
        return (*texts, self.model, self.floor)


class PairStudy(TextStudy):
    def __init__(self, pair: Pair) -> None:
        first, second, model, floor = pair
        super().__init__(first.corpus, second.corpus, floor, {"model": model})
        self.key, self.names = pair.key, (first.name, second.name)
        clash = [label("same-name")] * (first.is_own and first.code == second.code)
        self.python = script(
            call("print", Code("result")),
            first=first.code,
            second=second.code.needing(*clash),
            result=call("compare_texts", Code("first"), Code("second"), floor=floor, model=model),
        )


def example() -> PairStudy:
    early, late = map(period_source, PERIODS)
    return PairStudy(Pair(early, late))


def label(name: str, /, **values: Any) -> str:
    """A sentence of the catalogue as plain text."""
    return Moves.writer(language()).text(Message(name, **values))
