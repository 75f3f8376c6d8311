"""A training text, a new text, and the model that has to serve both."""

from collections.abc import Sequence

from lectures_core.formulas.coverage import Coverage, coverage_of_tokens
from lectures_core.formulas.oov import train_with_oov
from lectures_core.formulas.zipf import zipf_curve
from lectures_core.text.passage import Passage
from pages.inside_words.rare_words.kinds import Kind, kind_of


class Scene:
    def __init__(self, passage: Passage, new: Sequence[str], min_count: int) -> None:
        self.passage, self.new, self.min_count = passage, new, min_count
        vocabulary = passage.vocabulary
        by_count = sorted(
            zip(vocabulary.words, vocabulary.counts.tolist(), strict=True), key=lambda pair: -pair[1]
        )
        self.counts: dict[str, int] = dict(by_count)
        self.zipf = zipf_curve(vocabulary.counts)
        self.model = train_with_oov(passage.sentences, vocabulary, min_count)
        self.coverage = self.coverage_at(min_count)

    def coverage_at(self, min_count: int) -> Coverage:
        return coverage_of_tokens(self.counts, self.new, min_count)

    def kind(self, word: str) -> Kind:
        return kind_of(self.counts.get(word, 0), self.min_count)

    def is_rare(self, word: str) -> bool:
        return self.kind(word) == "too rare"
