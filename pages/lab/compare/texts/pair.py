"""Two texts as the page asks for their comparison, and names it."""

import weakref
from collections.abc import Hashable
from typing import NamedTuple

from lectures_core.studies.scores.trials import method_name
from lectures_core.studies.scripts import Code, call, script
from lectures_core.studies.texts.plan import FLOOR
from lectures_core.studies.texts.study import TextStudy
from pages.lab.corpus_choice import PERIODS, period_source
from pages.server.source import Source

# Each with its name among the methods.
MODELS = {"skip-gram": "Skip-gram", "cbow": "CBOW", "glove": "GloVe", "svd": "SVD of PPMI"}
# not shown: a comment of the exported script.
SAME_NAME = "Both uploads have one name. Rename the second, on disk and below."


class Pair(NamedTuple):
    first: Source
    second: Source
    model: str = "skip-gram"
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
        clash = [SAME_NAME] * (first.is_own and first.code == second.code)
        self.python = script(
            call("print", Code("result")),
            first=first.code,
            second=second.code.needing(*clash),
            result=call("compare_texts", Code("first"), Code("second"), floor=floor, model=model),
        )


def example() -> PairStudy:
    early, late = map(period_source, PERIODS)
    return PairStudy(Pair(early, late))


def model_name(model: str) -> str:
    return method_name(MODELS[model])
