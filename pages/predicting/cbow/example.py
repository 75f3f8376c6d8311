"""The reader's settings, and the window that they pick."""

from lectures_core.formulas.descent import starting_weights
from pages.predicting.word2vec import controls
from pages.ui.draw.word_matrix import short_words
from pages.ui.glosses import APPLE
from pages.ui.lesson.controls import Inputs, Pick
from pages.ui.lesson.text import Text


class CbowInputs(Inputs):
    text = Text(APPLE, max_tokens=24, max_words=8)
    window = controls.window_slider(2)
    centre = Pick("Centre word", "apple", controls.centres, fallback=1)
    rate = controls.rate_slider(1)
    seed = controls.seed_slider(9)


class Example:
    def __init__(self, inputs: CbowInputs) -> None:
        self.inputs, self.words = inputs, short_words(inputs.text.vocabulary.words)
        self.windows = controls.text_windows(inputs)
        self.window = max(controls.centre_windows(inputs), key=lambda window: len(window.context))
        self.c, self.context = self.window.centre, self.window.context
        self.weights = starting_weights(len(self.words), inputs.seed)
