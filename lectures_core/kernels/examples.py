"""From text to examples: which input rows of V predict which output rows of U.

Skip-gram, CBOW and fastText differ only here. What is done with an example is the same for all of them.
"""

from typing import NamedTuple

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.draws import draw_word, random_bits, uniform_below
from lectures_core.kernels.inlining import inlined
from lectures_core.kernels.layout import TILE

NEGATIVE_SAMPLING, HIERARCHICAL_SOFTMAX, SOFTMAX = range(3)
# One example per window in either direction, or one per pair.
CONTEXT_TO_CENTRE, CENTRE_TO_CONTEXT, CENTRE_TO_EACH = range(3)
# The numbers of a step's random draws. Negatives take those from the last one on.
KEEP_DRAW, REACH_DRAW, NOISE_DRAW = range(3)
# In the practical recipe, steps this far apart within one block draw the same negatives: far enough for their
# windows to differ, and near enough for the negatives' rows to be in the processor's cache still.
NOISE_PERIOD, NOISE_BLOCK = 16, 128


class Lists(NamedTuple):
    """List k is items[starts[k] : starts[k + 1]]."""

    items: Ints
    starts: Ints


class Source(NamedTuple):
    """The text, and the rules that turn it into examples."""

    sentences: Lists
    keep: Ints  # per word: its chance to survive subsampling
    pieces: Lists  # per word: its rows of V, which are its own and, in fastText, its n-grams'
    paths: Lists  # per word: the forks on its path through the tree
    turns: Floats  # beside each fork: +1 for left, −1 for right
    aliases: Ints  # the noise distribution
    key: int
    window: int
    negatives: int
    objective: int
    direction: int
    pooled: bool  # whether an example's inputs are added up into one vector
    practical: bool
    spare: int  # a row of U that belongs to no word, and fills up tiles


class Examples(NamedTuple):
    """A batch. An output's sign is +1 if its score should rise, −1 if it should fall, 0 if it is ignored."""

    inputs: Lists
    outputs: Lists
    signs: Floats
    steps: Ints
    centres: Ints
    words: Ints  # the survivors of the sentence in hand
    positions: Ints  # and where each stands in the corpus
    capacity: int  # the batch is full once it lists this many inputs and outputs


@inlined
def collect(
    source: Source, batch: Examples, step: int, stop: int, sentence: int
) -> tuple[int, int, int, int]:
    """Fill the batch from `step` on. A step is one position of the corpus in one epoch.

    `stop` must not lie beyond this epoch. Returns the number of examples, the number of pairs that they stand
    for (or of CBOW's windows), the next step and that step's sentence.
    """
    ids, starts = source.sentences
    origin = step - step % len(ids)
    count = predictions = inputs = outputs = 0
    while step < stop:
        length = _subsample(source, batch, sentence, origin)
        for centre in range(length):
            at, word = origin + batch.positions[centre], batch.words[centre]
            if at < step or length < 2:
                continue
            if at >= stop or inputs + outputs >= batch.capacity:
                return count, predictions, min(at, stop), sentence
            reach = source.window
            if source.practical:
                reach = 1 + uniform_below(reach, random_bits(source.key, at, REACH_DRAW)[0])
            first = max(0, centre - reach)
            contexts = min(length - 1, centre + reach) - first

            if source.direction == CONTEXT_TO_CENTRE:
                for k in range(contexts):
                    batch.inputs.items[inputs + k] = batch.words[first + k + (first + k >= centre)]
                inputs += contexts
                outputs = _add_target(source, batch, outputs, word, at, 0)
                outputs = _close(batch, count, at, word, inputs, outputs, source.spare)
                count += 1
                predictions += 1 if source.pooled else contexts
                continue
            for k in range(contexts):
                target = batch.words[first + k + (first + k >= centre)]
                outputs = _add_target(source, batch, outputs, target, at, k)
                if source.direction == CENTRE_TO_EACH or k == contexts - 1:
                    for piece in range(source.pieces.starts[word], source.pieces.starts[word + 1]):
                        batch.inputs.items[inputs] = source.pieces.items[piece]
                        inputs += 1
                    outputs = _close(batch, count, at, word, inputs, outputs, source.spare)
                    count += 1
            predictions += contexts
        sentence += 1
        step = origin + starts[sentence]
    return count, predictions, stop, sentence


@inlined
def _subsample(source: Source, batch: Examples, sentence: int, origin: int) -> int:
    ids, starts = source.sentences
    length = 0
    for position in range(starts[sentence], starts[sentence + 1]):
        word = ids[position]
        batch.words[length], batch.positions[length] = word, position
        length += random_bits(source.key, origin + position, KEEP_DRAW)[0] <= source.keep[word]
    return length


@inlined
def _add_target(source: Source, batch: Examples, end: int, word: int, step: int, nth: int) -> int:
    """List the outputs that predicting a word involves: its path, or itself and any negatives."""
    rows, signs = batch.outputs.items, batch.signs
    if source.objective == HIERARCHICAL_SOFTMAX:
        for fork in range(source.paths.starts[word], source.paths.starts[word + 1]):
            rows[end], signs[end] = source.paths.items[fork], source.turns[fork]
            end += 1
        return end
    rows[end], signs[end] = word, 1
    if source.practical:
        step = step - step % NOISE_BLOCK + step % NOISE_PERIOD
    for k in range(source.negatives):
        noise = draw_word(source.aliases, source.key, step, NOISE_DRAW + nth * source.negatives + k)
        rows[end + 1 + k], signs[end + 1 + k] = noise, (0 if source.practical and noise == word else -1)
    return end + 1 + source.negatives


@inlined
def _close(
    batch: Examples, example: int, step: int, centre: int, inputs: int, outputs: int, spare: int
) -> int:
    """End an example, filling its outputs up to whole tiles. Returns where they end."""
    while outputs % TILE:
        batch.outputs.items[outputs], batch.signs[outputs] = spare, 0
        outputs += 1
    batch.steps[example], batch.centres[example] = step, centre
    batch.inputs.starts[example + 1], batch.outputs.starts[example + 1] = inputs, outputs
    return outputs
