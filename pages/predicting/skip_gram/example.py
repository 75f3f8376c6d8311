"""The reader's settings, and the training run that follows from them."""

from itertools import cycle, islice

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.formulas.descent import Weights, run, starting_weights
from lectures_core.formulas.skip_gram import SkipGram, pair_counts, skip_gram, training_pairs
from pages.predicting.word2vec import controls
from pages.ui.draw.word_matrix import short_words
from pages.ui.glosses import APPLE
from pages.ui.lesson.controls import Inputs, Pick
from pages.ui.lesson.text import Text

# How many more pairs each step of "Run on" takes.
STRIDES = (1, 10, 100, 100)


class SkipGramInputs(Inputs):
    text = Text(APPLE, max_tokens=24, max_words=8)
    window = controls.window_slider(2, advanced=True)
    centre = Pick("Centre word", "apple", controls.centres, fallback=1)
    context = Pick("Context word", "an", controls.neighbours)
    trained = controls.Odometer(
        "Pairs trained first", 500, help="Run on through the text before the pair that the steps take apart."
    )
    rate = controls.rate_slider(0.3, advanced=True)
    seed = controls.seed_slider(1)


def _on_pair(V: Floats, U: Floats, pair: tuple[int, int]) -> SkipGram:
    return skip_gram(V, U, *pair)


class Example:
    """The run takes `trained` pairs from the top, then the chosen pair, then reads on from that one."""

    def __init__(self, inputs: SkipGramInputs) -> None:
        self.inputs, self.words = inputs, short_words(inputs.text.vocabulary.words)
        self.c, self.o = (inputs.text.vocabulary.index[word] for word in (inputs.centre, inputs.context))
        self.windows = controls.text_windows(inputs)
        self.window = next(each for each in controls.centre_windows(inputs) if self.o in each.context)
        self.pairs = training_pairs(self.windows)
        self.counts = pair_counts(self.pairs, len(self.words))

        chosen = self.pairs.index((self.c, self.o))
        self.schedule = [
            *islice(cycle(self.pairs), inputs.trained),
            *islice(cycle(self.pairs), chosen, chosen + 1 + sum(STRIDES)),
        ]
        start = starting_weights(len(self.words), inputs.seed)
        self.history = run(start, _on_pair, self.schedule, inputs.rate)
        if len(self.history) < inputs.trained + 2:
            raise InputError(
                f"The vectors run away at pair {len(self.history)}. Lower the learning rate, or rewind."
            )
        self.before, self.after = self.history[inputs.trained : inputs.trained + 2]

    def predict(self, weights: Weights) -> SkipGram:
        return skip_gram(weights.V, weights.U, self.c, self.o)
