"""The reader's settings, and the negatives that are drawn for their pair."""

import numpy as np

from lectures_core.formulas.descent import starting_weights
from lectures_core.formulas.negative_sampling import draw_cells, noise_distribution, unigram_table
from pages.predicting.word2vec import controls
from pages.ui.draw.word_matrix import short_words
from pages.ui.glosses import MAMA
from pages.ui.lesson.controls import Inputs, Pick, Slider
from pages.ui.lesson.text import Text

CELLS = 100


class NegativeSamplingInputs(Inputs):
    text = Text(MAMA, punctuation=True, max_tokens=24, max_words=9)
    window = controls.window_slider(1, advanced=True)
    centre = Pick("Centre word", "мыла", controls.centres, fallback=1)
    context = Pick("Context word", "раму", controls.neighbours)
    negatives = Slider("Negatives K", 3, range(1, 8))
    exponent = Slider("Exponent", 0.75, (0, 0.25, 0.5, 0.75, 1))
    rate = controls.rate_slider(0.5, advanced=True)
    seed = controls.seed_slider(28)


class Example:
    def __init__(self, inputs: NegativeSamplingInputs) -> None:
        vocabulary = inputs.text.vocabulary
        self.inputs, self.words = inputs, short_words(inputs.text.vocabulary.words)
        self.c, self.o = vocabulary.index[inputs.centre], vocabulary.index[inputs.context]
        self.neighbours = [vocabulary.index[word] for word in controls.neighbours(inputs)]
        self.noise = noise_distribution(vocabulary.counts, inputs.exponent)
        self.table = unigram_table(self.noise.probabilities, CELLS)
        self.cells = draw_cells(
            self.table, inputs.negatives, np.random.default_rng(inputs.seed), avoid=self.o
        )
        self.negatives: list[int] = self.table[self.cells].tolist()
        self.weights = starting_weights(len(self.words), inputs.seed)
