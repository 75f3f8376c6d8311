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
    """Words go by their columns in the result. `is_own` if the reader's inputs decide it."""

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
        return tf_idf(self.documents)

    @cached_property
    def opened(self) -> TfIdf:
        return tf_idf(self.documents, self.opening)

    @cached_property
    def order(self) -> list[int]:
        """The chosen document's words come first, from the most frequent down."""
        return np.lexsort((-self.result.df, -self.result.counts[self.chosen])).tolist()

    @cached_property
    def own(self) -> list[int]:
        return self.order[: np.count_nonzero(self.result.counts[self.chosen])]

    @cached_property
    def examples(self) -> list[int]:
        """The most frequent word, and for contrast the rarest of the others."""
        return [self.own[0], *sorted(self.own[1:], key=self.result.df.__getitem__)[:1]]

    @cached_property
    def opener(self) -> int:
        """The heaviest word of the opening sentence, once that is weighted."""
        first = set(self.documents[self.chosen][0])
        words = (word for word in self.own if self.result.words[word] in first)
        return max(words, key=self.opened.weights[self.chosen].__getitem__)

    @cached_property
    def worked(self) -> list[int]:
        """The words whose weights get a step. A long document's commonest would all be like “the”."""
        is_short = len(self.order) <= MOST_WORDS
        telling = [] if is_short else [*self.examples, *self.result.keywords(self.chosen)[:2]]
        return sorted([*dict.fromkeys([*telling, *self.own])][:MOST_PRODUCTS], key=self.own.index)

    @cached_property
    def rows(self) -> Axis:
        """A window on the words, which stand in `order`."""
        keep = map(self.order.index, [*self.worked, self.opener])
        room = MOST_WORDS - (len(self.order) > MOST_WORDS)
        return Axis([self.result.words[word] for word in self.order], room=room, keep=keep)

    @cached_property
    def shown(self) -> list[int]:
        return [self.order[row] for row in self.rows.shown]

    @cached_property
    def columns(self) -> Axis:
        labels = [title(k) for k in range(len(self.documents))]
        return Axis(labels, room=MOST_DOCUMENTS, keep=(self.chosen, self.other), rest="more-documents")
