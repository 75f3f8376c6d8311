"""From the reader's words to a small model, before and after it learns from one pair."""

from dataclasses import dataclass, replace
from typing import Self

from lectures_core.formulas.fasttext import FastText
from lectures_core.formulas.subword_model import SubwordModel, starting_model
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


@dataclass(frozen=True)
class Scene:
    word: str
    context: str
    rate: float
    before: SubwordModel
    pair: FastText
    after: SubwordModel

    @classmethod
    def of(cls, inputs: FastTextInputs) -> Self:
        word, context = inputs.word, inputs.context
        model = starting_model([word, context, inputs.relative], *SIZES[inputs.sizes], inputs.seed)
        if inputs.relative == word:
            raise Refusal("same-relative")
        if inputs.unseen in model.words:
            raise Refusal("not-unseen", word=inputs.unseen)
        if not model.ngrams(word):
            raise Refusal("too-short", word=word)
        model = replace(
            model, V=inputs.v.applied(model.V), Z=inputs.z.applied(model.Z), U=inputs.u.applied(model.U)
        )
        pair = model.predict(word, context)
        return cls(word, context, inputs.rate, model, pair, model.learn(pair, inputs.rate))

    @property
    def o(self) -> int:
        return self.before.words.index(self.context)
