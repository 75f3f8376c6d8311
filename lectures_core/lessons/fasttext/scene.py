"""From the reader's words to a small model, before and after it learns from one pair."""

from dataclasses import replace
from typing import cast

from lectures_core.formulas.softmax import FullSoftmax
from lectures_core.formulas.subword_model import starting_model
from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.inputs import Changes, Choice, Inputs, Slider
from lectures_core.lessons.shared.spelling import Word

SIZES = {"3": (3, 3), "2": (2, 2), "4": (4, 4), "1-2": (1, 2), "3-6": (3, 6), "4-6": (4, 6)}
MODEL_INPUTS = ("word", "context", "relative", "sizes", "seed")


class FastTextInputs(Inputs):
    word = Word("Грозного")
    context = Word("Ивана")
    relative = Word("грозный")
    unseen = Word("грозному")
    sizes = Choice(*SIZES)
    rate = Slider(0.1, [0.01, 0.02, 0.05, 0.1, 0.2, 0.5], advanced=True)
    seed = Slider(1, range(1, 21), advanced=True)
    v = Changes(*MODEL_INPUTS)
    z = Changes(*MODEL_INPUTS)
    u = Changes(*MODEL_INPUTS)


class Scene:
    def __init__(self, inputs: FastTextInputs) -> None:
        self.word, self.context, self.rate = inputs.word, inputs.context, inputs.rate
        model = starting_model([self.word, self.context, inputs.relative], *SIZES[inputs.sizes], inputs.seed)
        if inputs.relative == self.word:
            raise Refusal("same-relative")
        if inputs.unseen in model.words:
            raise Refusal("not-unseen", word=inputs.unseen)
        if not model.ngrams(self.word):
            raise Refusal("too-short", word=self.word)

        V, Z, U = inputs.v.applied(model.V), inputs.z.applied(model.Z), inputs.u.applied(model.U)
        self.before, self.o = replace(model, V=V, Z=Z, U=U), model.words.index(self.context)
        self.pair = self.before.predict(self.word, self.context)
        self.output = cast(FullSoftmax, self.pair.output)
        self.after = self.before.learn(self.pair, self.rate)
