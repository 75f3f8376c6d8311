"""Any typed word, in a fastText model trained on the State of the Union addresses."""

from collections.abc import Mapping
from dataclasses import dataclass

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Figure, Message, Section
from lectures_core.lessonkit.figures import Axis, Bars, Entries, Label, Marks, Panel, Row, Table
from lectures_core.lessonkit.inputs import Inputs
from lectures_core.lessons.fasttext.letters import bag, gram_name, lighting
from lectures_core.lessons.shared.spelling import SuggestedWord
from lectures_core.text.subwords import character_ngrams
from lectures_core.vectors import Vectors

SIZES = 3, 6


@dataclass(frozen=True)
class TrainedPieces:
    vectors: Vectors
    rows: Mapping[str, int]  # each n-gram's row of Z
    Z: Floats


class RealInputs(Inputs):
    real_word = SuggestedWord("taxpaying", "unconstitutionally", "presidnet", "hamster", "asdfgh", "qzxwvk")


def draw(inputs: RealInputs) -> Figure:
    model: TrainedPieces = inputs.model
    word, vectors = inputs.real_word, model.vectors
    grams = character_ngrams(word, *SIZES)
    seen = [gram for gram in grams if gram in model.rows]
    chips = bag(lighting(grams, seen, "struck"), room=32, lines=9)
    pieces = Panel(Message("real-seen", seen=len(seen), count=len(grams)), chips)
    if not (seen or word in vectors):
        return Figure(pieces, Message("real-none", word=word))

    known_rows = model.Z[[model.rows[gram] for gram in seen]]
    vector = vectors[word] if word in vectors else known_rows.mean(axis=0, dtype=float)
    near, cosines = zip(*vectors.nearest(vector, 8, without=[word]), strict=True)
    shared = [sorted(set(seen) & set(character_ngrams(other, *SIZES))) for other in near]
    pointing = [Marks(sources=list(map(gram_name, each))) for each in shared]
    nearest = Table(
        Axis([Label(other, **marks) for other, marks in zip(near, pointing, strict=True)]),
        Bars(cosines, Message("spelling-cosine"), role="centre", scale=1, marks=pointing.__getitem__),
        Entries(lambda i: Label(len(shared[i]), **pointing[i]), Message("real-shared")),
        title=Message("spelling-nearest"),
    )
    caption = Message("real", word=word, known=word in vectors, size=len(vectors))
    return Figure(Row(pieces, nearest, align="start", gap="wide"), caption)


SECTION = Section("real", "fasttext", draw, RealInputs)
