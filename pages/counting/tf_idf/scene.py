"""The documents, their weights, and the one document that the lesson follows."""

from collections.abc import Sequence

from lectures_core.formulas.tf_idf import Document, tf_idf
from pages.ui.draw.svg import shorten

HEIGHT = 330
# Every step has the documents and then two panels of these widths, so that nothing jumps.
MIDDLE_WIDTH, RIGHT_WIDTH = 384, 350

TF = r"\centre{\mathrm{tf}(w, d)} = \frac{\text{count of } w \text{ in } d}{\text{length of } d}"
DF = r"\mathrm{df}(w) = \text{documents that hold } w"
IDF = r"\context{\mathrm{idf}(w)} = \ln \frac{N}{\mathrm{df}(w)}"
WEIGHT = r"\result{\text{tf-idf}(w, d)} = \centre{\mathrm{tf}(w, d)} \cdot \context{\mathrm{idf}(w)}"


class Scene:
    def __init__(self, documents: Sequence[Document], chosen: int) -> None:
        self.documents, self.chosen = documents, chosen
        self.result = tf_idf(documents)
        counts = self.result.counts[chosen]
        # The chosen document's words come first, from the most frequent down.
        self.order = sorted(range(len(counts)), key=lambda word: (-counts[word], -self.result.df[word]))
        self.own = [word for word in self.order if counts[word]]
        self.names = [shorten(word, 100) for word in self.result.words]
        self.titles = [f"d{'₁₂₃₄'[number]}" for number in range(len(documents))]
        self.title = self.titles[chosen]
