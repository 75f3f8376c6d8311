"""A model as the server holds it."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

from lectures_core.phrases import joined, phrases
from lectures_core.studies.scripts import Code, call, training_call
from lectures_core.training.left_out import kept_words
from lectures_core.training.settings import Settings
from lectures_core.vectors import Vectors
from pages.server.source import Source

say = phrases(__file__)

OWN = "own-"


@dataclass(frozen=True, eq=False)
class Model:
    """Finished vectors and what made them. Its words are phrases, or the visitor's own text."""

    name: str
    vectors: Vectors
    settings: Settings | None = None
    groups: Mapping[str, tuple[str, ...]] | None = None
    extra_bytes: int = 0  # Held beside the matrix, such as fastText's n-grams.
    note: str = ""  # Plain text, shown under the name.
    again: str = field(default_factory=lambda: say("upload-again"))  # How to get it back.
    source: Source | None = None  # The text that it was trained on.
    diverged: bool = False
    file: Code | None = None  # Reads it in Python, if it came from a file.
    id: str = field(default_factory=lambda: OWN + secrets.token_hex(4))

    @property
    def summary(self) -> str:
        return joined([say("summary", words=len(self.vectors), dim=self.vectors.dim), self.note])

    @property
    def code(self) -> Code:
        """These very vectors in Python."""
        if self.source and self.settings and not self.diverged:
            trained = training_call(self.source.corpus, self.source.code, self.settings)
            is_cut = len(self.vectors) < kept_words(self.source.corpus.vocabulary, self.settings)
            return trained.then("head", len(self.vectors)) if is_cut else trained
        saved = re.sub(r"\W+", "-", self.name.lower()).strip("-") + ".bin"
        # not shown: a comment of the exported script.
        advice = f"In Explore, save “{self.name}” as word2vec binary, and call the file {saved}."
        return self.file or call("load_vectors", saved).needing(advice)

    @property
    def nbytes(self) -> int:
        # The matrix, its unit-length copy, and the words with their index.
        return 2 * self.vectors.matrix.nbytes + 150 * len(self.vectors) + self.extra_bytes
