"""Six words, the task of telling animals from foods, and a text without labels to pretrain on."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.contexts import count_table, squeezed
from lectures_core.formulas.embedding_layer import Classifier, embedding_layer
from lectures_core.lessonkit import Content
from lectures_core.lessonkit.figures import Axis, peak
from lectures_core.lessonkit.inputs import Choice, Inputs, Numbers, Slider
from lectures_core.phrases import phrases
from lectures_core.text.passage import read_passage

say = phrases(__file__)

# Links and calculations use the English words, and a page shows them in its own language.
WORDS = tuple(say(f"words.{word}") for word in ("cat", "dog", "horse", "bread", "rice", "soup"))
LABELS = {0: 1, 1: 1, 2: 1, 3: 0, 4: 0, 5: 0}
# Labels are handed out in this order, so that there are as many animals as foods.
LABELLING_ORDER = (0, 3, 1, 4, 2, 5)
START_E = "0.9 0.2;-1.2 0.7;0.6 -1.1;-0.5 -0.3;-0.9 -1.2;1.4 1.1"
START_U = np.array([-0.5, 1.0])
PASSES = 10
UNLABELLED = (
    "my cat sleeps",
    say("sample-phrase"),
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
    weights = Numbers(START_E, rows=range(6, 7), columns=range(2, 3), largest=9)
    labelled = Slider(2, (2, 4, 6))
    rate = Slider(0.5, (0.1, 0.2, 0.5, 1.0))


class Scene:
    """Word i, whose label is y, goes through the model. `edit` names the input that holds E, if one does."""

    def __init__(
        self, words: Sequence[Content], model: Classifier, i: int, y: int, eta: float, edit: str | None = None
    ) -> None:
        self.word, self.model, self.i, self.y, self.eta, self.edit = words[i], model, i, y, eta, edit
        self.rows = Axis(words, roles={i: "centre"}, pick="word", choices=WORDS)
        self.result, self.after = embedding_layer(model.E, model.u, i, y), model.step(i, y, eta)
        # One colour scale for all the tables.
        self.scale = peak(model.E, model.u, self.after.E, self.result.grad_E, 1)


class Run:
    """Training on the words that have a label, and a test on them all."""

    def __init__(self, name: str, rows: Floats, inputs: EmbeddingInputs) -> None:
        self.name, self.labels = name, {k: LABELS[k] for k in LABELLING_ORDER[: inputs.labelled]}
        self.before = Classifier(rows, START_U)
        self.after = self.before.trained(self.labels, inputs.rate, PASSES)
        self.right = self.after.right(LABELS)


@cache
def pretrained_rows() -> Floats:
    text = read_passage("\n".join(UNLABELLED))
    counts = count_table(text.ids, m=1)
    return squeezed(counts[[text.vocabulary.index[word] for word in WORDS]], d=2)


def runs(inputs: EmbeddingInputs) -> tuple[Run, Run]:
    return Run("arbitrary", inputs.weights, inputs), Run("pretrained", pretrained_rows(), inputs)
