"""The same rule on two million words, and on a few real sentences from them."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.subsampling import subsample
from lectures_core.formulas.thinning import thin
from lectures_core.lessonkit import Figure, Message, Section, percent
from lectures_core.lessonkit.figures import Axis, Chip, Panel
from lectures_core.lessonkit.inputs import Choice, Inputs, Slider
from lectures_core.lessons.shared.tallies import running_text
from lectures_core.lessons.subsampling.figures import chance, side_by_side, survivors
from lectures_core.text.vocabulary import Vocabulary

LISTED = ("the", "of", "and", "we", "country", "difficulty", "anew")
WINDOW = 2


@dataclass(frozen=True)
class Reading:
    """A whole corpus's counts, and the word numbers of a few of its sentences."""

    vocabulary: Vocabulary
    ids: list[list[int]]


class RealInputs(Inputs):
    real_t = Choice(1e-5, 1e-4, 1e-3, 1e-2)
    real_pass = Slider(1, range(1, 21))


def draw(inputs: RealInputs) -> Figure:
    reading: Reading = inputs.model
    vocabulary = reading.vocabulary
    result = subsample(vocabulary.counts, inputs.real_t)
    drawn = thin(reading.ids, result.drop, np.random.default_rng(inputs.real_pass))

    def chip(token: int, word: str) -> Chip:
        kept, tip = drawn.kept[token], Message("real-chance", P=chance(result.drop[drawn.words[token]]))
        name = f"word:{LISTED.index(word)}" if word in LISTED else ""
        return Chip(word, struck=not kept, role="context" if kept else "muted", tip=tip, name=name)

    sentences = [[vocabulary.words[word] for word in sentence] for sentence in reading.ids]
    listed = [vocabulary.index[word] for word in LISTED]
    excerpt = Panel(Message("real-excerpt", inputs), running_text(sentences, chip, room=30, lines=10))
    left = survivors("real-left", Axis(LISTED), result.counts[listed], result.expected[listed].round())
    corpus = {
        "tokens": result.counts.sum(),
        "size": len(vocabulary),
        "thinned": np.count_nonzero(result.drop),
    }
    pairs = {"before": len(drawn.pairs(WINDOW, thinned=False)), "after": len(drawn.pairs(WINDOW))}
    caption = Message("real", result, share=percent(1 - result.surviving_share), m=WINDOW, **corpus, **pairs)
    return Figure(side_by_side(excerpt, left), caption)


SECTION = Section("real", "subsampling", draw, RealInputs)
