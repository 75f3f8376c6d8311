"""The reader's inputs, and the training run that follows from them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, cycle, islice

import numpy as np

from lectures_core.formulas.descent import Weights, run
from lectures_core.formulas.skip_gram import SkipGram, pair_counts, skip_gram, text_loss, training_pairs
from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import APPLE, Changes, Inputs, Odometer, Pick, Slider, Text
from lectures_core.lessons.shared.word2vec.scene import RATES, ROOM, Notation, Scene, first_centre, start_of
from lectures_core.lessons.shared.words import centre_windows, centres, neighbours, telling_word, text_windows

NOTATION = Notation(
    "centre", "centre", "context", r"\mathbf{1}_c", r"\centre{v_c}", r"\context{o}", r"\centre{c}"
)
# How many more pairs each step of "Run on" takes.
STRIDES = {"run-1": 1, "run-10": 10, "run-100": 100, "run-200": 100}
# Each point of the loss curve scores every pair of words, so a large vocabulary gets fewer.
CURVE_POINTS, FEWER_POINTS, LARGE_VOCABULARY = 25, 7, 60


class SkipGramInputs(Inputs):
    text = Text(APPLE, numbered=(24, 8))
    window = Slider(2, range(1, 4), advanced=True)
    centre = Pick("apple", centres, fallback=first_centre)
    context = Pick(
        "an", neighbours, fallback=lambda inputs: telling_word(inputs.text, neighbours(inputs), inputs.centre)
    )
    trained = Odometer(500)
    rate = Slider(0.3, RATES, advanced=True)
    seed = Slider(1, range(1, 51), advanced=True)
    v, u = Changes(largest=3), Changes(largest=3)


class Training:
    """The run takes `trained` pairs from the top, then the chosen pair, then reads on from that one."""

    def __init__(self, inputs: SkipGramInputs) -> None:
        self.inputs, self.words = inputs, inputs.text.vocabulary.words
        self.c, self.o = (inputs.text.vocabulary.index[word] for word in (inputs.centre, inputs.context))
        self.windows = text_windows(inputs)
        self.window = next(each for each in centre_windows(inputs) if self.o in each.context)
        self.pairs = training_pairs(self.windows)
        self.counts = pair_counts(self.pairs, len(self.words))

        self.chosen = self.pairs.index((self.c, self.o))
        self.schedule = [
            *islice(cycle(self.pairs), inputs.trained),
            *islice(cycle(self.pairs), self.chosen, self.chosen + 1 + sum(STRIDES.values())),
        ]
        self.history = run(
            start_of(inputs), lambda V, U, pair: skip_gram(V, U, *pair), self.schedule, inputs.rate
        )
        self.last = len(self.history) - 1
        if self.last <= inputs.trained:
            raise Refusal("ran-away", pair=self.last + 1, trained=inputs.trained)

        self.choices = {"centre": set(centres(inputs)), "context": set(neighbours(inputs))}
        old, is_start = self.history[inputs.trained], not inputs.trained
        self.scene = Scene(
            NOTATION, self.words, [self.c], self.o, self.predict, old, inputs.rate, self.choices, is_start
        )

    def predict(self, weights: Weights) -> SkipGram:
        return skip_gram(weights.V, weights.U, self.c, self.o)

    @cached_property
    def stops(self) -> dict[str, int]:
        """For each step of "Run on", the number of pairs trained by then."""
        _, *wanted = accumulate(STRIDES.values(), initial=self.inputs.trained + 1)
        reached = {name: stop for name, stop in zip(STRIDES, wanted, strict=True) if stop <= self.last}
        return reached | ({"runaway": self.last} if self.last < wanted[-1] else {})

    @cached_property
    def losses(self) -> dict[int, float]:
        """The loss of the whole text, at enough moments to draw its curve."""
        points = CURVE_POINTS if len(self.words) < LARGE_VOCABULARY else FEWER_POINTS
        evenly = np.linspace(0, self.last, points).astype(int).tolist()
        times = sorted({*evenly, self.inputs.trained, self.inputs.trained + 1, *self.stops.values()})
        return {time: text_loss(self.history[time].V, self.history[time].U, self.counts) for time in times}

    @cached_property
    def rows(self) -> Axis:
        """The centre and its commonest neighbours."""
        keep: Sequence[int] = self.c, *self.window.context
        return Axis(
            self.words,
            room=ROOM,
            keep=keep,
            by=self.counts[self.c],
            roles={self.c: "centre"},
            pick="centre",
            choices=self.choices["centre"],
            rest="more",
        )
