"""Six words, the task of telling animals from foods, and a text without labels to pretrain on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.contexts import count_table, squeezed
from lectures_core.formulas.embedding_layer import Classifier, Embedded, embedding_layer
from lectures_core.lessonkit.figures import Axis, peak
from lectures_core.lessonkit.inputs import Choice, Inputs, Numbers, Slider
from lectures_core.text.passage import read_passage

WORDS = ("cat", "dog", "horse", "bread", "rice", "soup")
LABELS = {0: 1, 1: 1, 2: 1, 3: 0, 4: 0, 5: 0}
# Labels are handed out in this order, so that there are as many animals as foods.
LABELLING_ORDER = (0, 3, 1, 4, 2, 5)
START_U = np.array([-0.5, 1.0])
PASSES = 10
UNLABELLED = (
    "my cat sleeps",
    "a hungry cat runs",
    "my dog runs",
    "a hungry dog sleeps",
    "the old dog runs",
    "the old horse sleeps",
    "a hungry horse runs",
    "fresh bread tastes good",
    "white bread smells good",
    "white rice tastes good",
    "hot rice smells good",
    "hot soup tastes good",
    "fresh soup boils",
    "hot soup smells good",
)


class EmbeddingInputs(Inputs):
    word = Choice(WORDS[2], *WORDS[:2], *WORDS[3:])
    weights = Numbers(
        "0.9 0.2;-1.2 0.7;0.6 -1.1;-0.5 -0.3;-0.9 -1.2;1.4 1.1",
        rows=range(6, 7),
        columns=range(2, 3),
        largest=9,
    )
    labelled = Slider(2, (2, 4, 6))
    rate = Slider(0.5, (0.1, 0.2, 0.5, 1.0))


@dataclass(frozen=True)
class Scene:
    """Word i, whose label is y, goes through the model. `edit` names the input that holds E, if one does."""

    rows: Axis
    model: Classifier
    i: int
    y: int
    eta: float
    edit: str | None = None

    @classmethod
    def of(cls, inputs: EmbeddingInputs) -> "Scene":
        i = WORDS.index(inputs.word)
        rows = Axis(WORDS, roles={i: "centre"}, pick="word")
        return cls(rows, Classifier(inputs.weights, START_U), i, LABELS[i], inputs.rate, "weights")

    @cached_property
    def result(self) -> Embedded:
        return embedding_layer(self.model.E, self.model.u, self.i, self.y)

    @cached_property
    def after(self) -> Classifier:
        return self.model.step(self.i, self.y, self.eta)

    @cached_property
    def scale(self) -> float:
        """One colour scale for all the tables."""
        return peak(self.model.E, self.model.u, self.after.E, self.result.grad_E, 1)


@dataclass(frozen=True)
class Run:
    """Training on the words that have a label, and a test on them all."""

    name: str
    before: Classifier
    labels: Mapping[int, int]
    eta: float

    @cached_property
    def after(self) -> Classifier:
        return self.before.trained(self.labels, self.eta, PASSES)

    @cached_property
    def right(self) -> list[int]:
        return self.after.right(LABELS)


@cache
def pretrained_rows() -> Floats:
    text = read_passage("\n".join(UNLABELLED))
    counts = count_table(text.ids, m=1)
    return squeezed(counts[[text.vocabulary.index[word] for word in WORDS]], d=2)


def runs(inputs: EmbeddingInputs) -> tuple[Run, Run]:
    """The same labels, from the reader's rows and from pretrained ones."""
    labels = {k: LABELS[k] for k in LABELLING_ORDER[: inputs.labelled]}
    return (
        Run("arbitrary", Classifier(inputs.weights, START_U), labels, inputs.rate),
        Run("pretrained", Classifier(pretrained_rows(), START_U), labels, inputs.rate),
    )
