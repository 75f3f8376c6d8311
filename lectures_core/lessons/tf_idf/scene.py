"""The documents, their weights, the document to follow, and the words that there is room to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lectures_core.formulas.tf_idf import Document, TfIdf, tf_idf
from lectures_core.lessonkit import Refusal, Tex
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import Inputs, Pick, Slider, Text
from lectures_core.text.documents import Documents, equal_openings, read_documents

EXAMPLE = """The tea. Warm the milk, add the milk.
The soup. Warm the soup, add the rice.
The cat. Feed the cat."""
MOST_DOCUMENTS, MOST_WORDS, MOST_PRODUCTS = 4, 12, 6


def documents(inputs: "TfIdfInputs") -> Documents:
    if len(found := read_documents(inputs.text)) < 2:
        raise Refusal("first-too-long" if inputs.text.shortened else "one-document")
    # A link with a numbered step counts the steps of the first few documents' openings.
    return equal_openings(found[:4], max_tokens=32, max_words=12) if inputs.numbered else found


def numbers(inputs: "TfIdfInputs") -> list[str]:
    return [str(k + 1) for k in range(len(documents(inputs)))]


class TfIdfInputs(Inputs):
    text = Text(EXAMPLE)
    document = Pick("1", numbers)
    other = Pick("2", lambda inputs: [k for k in numbers(inputs) if k != inputs.document])
    opening = Slider(3, range(1, 6))


def title(document: int) -> Tex:
    return Tex("D_{@number}", number=document + 1)


@dataclass(frozen=True, eq=False)
class Scene:
    """Words go by their places in `result`. `is_own` if the reader's inputs decide it."""

    documents: Sequence[Document]
    chosen: int = 0
    other: int = 1
    opening: int = 1
    is_own: bool = False

    @classmethod
    def of(cls, inputs: TfIdfInputs) -> "Scene":
        chosen, other = int(inputs.document) - 1, int(inputs.other) - 1
        return cls(documents(inputs), chosen, other, inputs.opening, is_own=True)

    @cached_property
    def result(self) -> TfIdf:
        """The chosen document's words come first, from the most frequent down."""
        result = tf_idf(self.documents)
        return result.arranged(
            [result.words[w] for w in np.lexsort((-result.df, -result.counts[self.chosen]))]
        )

    @cached_property
    def opened(self) -> TfIdf:
        return tf_idf(self.documents, self.opening).arranged(self.result.words)

    @property
    def own(self) -> range:
        return range(np.count_nonzero(self.result.counts[self.chosen]))

    @cached_property
    def examples(self) -> list[int]:
        """The most frequent word, and for contrast the rarest of the others."""
        return [0, *sorted(self.own[1:], key=lambda word: self.result.df[word])[:1]]

    @cached_property
    def opener(self) -> int:
        """The heaviest word of the opening sentence, once that is weighted."""
        words = sorted(map(self.result.words.index, self.documents[self.chosen][0]))
        return max(words, key=lambda word: self.opened.weights[self.chosen, word])

    @cached_property
    def worked(self) -> list[int]:
        """The words whose weights get a step. A long document's commonest would all be like “the”."""
        is_short = len(self.result.words) <= MOST_WORDS
        telling = [] if is_short else [*self.examples, *self.result.keywords(self.chosen)[:2]]
        return sorted([*dict.fromkeys([*telling, *self.own])][:MOST_PRODUCTS])

    @cached_property
    def rows(self) -> Axis:
        return Axis(self.result.words, room=MOST_WORDS, keep=[*self.worked, self.opener])

    @cached_property
    def columns(self) -> Axis:
        labels = [title(k) for k in range(len(self.documents))]
        return Axis(labels, room=MOST_DOCUMENTS, keep=(self.chosen, self.other), rest="more-documents")
