"""How far a list of neighbours can be trusted: its rare words, and what another seed leaves of it."""

from dataclasses import dataclass
from functools import cached_property

from lectures_core.explore.neighbours import LISTED, neighbours_of
from lectures_core.lessonkit import Case, Content, Message
from lectures_core.lessonkit.writer import sentences
from lectures_core.phrases import phrases
from lectures_core.studies.findings import Findings, Row, used_settings
from lectures_core.studies.running import Slices, Study, part, reseeded, training
from lectures_core.studies.scripts import Code, call, script
from lectures_core.text.corpus import Corpus
from lectures_core.training.settings import Settings
from lectures_core.vectors import Neighbours, Vectors

# Below this count, models of two halves of one real text agree on about 1 of a word's 12 neighbours.
RARE_BELOW = 20

say = phrases(__file__)


def count_of(vectors: Vectors, word: str) -> int | None:
    """How often the word occurred in training. None if it has no row, or the vectors came from a file."""
    row = vectors.row(word)
    return None if row is None or vectors.counts is None else int(vectors.counts[row])


def is_rare(vectors: Vectors, word: str) -> bool:
    """Whether the word is known to have occurred too seldom for its neighbours to be trusted.

    >>> vectors = Vectors(["tea", "oolong"], [[1], [2]], counts=[20, 19])
    >>> is_rare(vectors, "tea"), is_rare(vectors, "oolong")
    (False, True)
    """
    count = count_of(vectors, word)
    return count is not None and count < RARE_BELOW


class SecondSeed(Study):
    """Trains the `twin` of some vectors: the same text and settings, the next seed, and as many words."""

    twin: Vectors | None = None

    def __init__(self, vectors: Vectors, corpus: Corpus, settings: Settings) -> None:
        self.vectors, self._training = vectors, training(corpus, reseeded(settings))

    def _work(self) -> Slices[None]:
        trained = yield from part(self._training, 0, 1, say("another-seed"))
        self.twin = trained.vectors.head(len(self.vectors))


@dataclass(frozen=True, eq=False, repr=False)
class Neighbourhood(Findings):
    """A word's neighbours. `made_with` and `twin` are for vectors that were trained here."""

    vectors: Vectors
    word: str
    made_with: Settings | None = None
    twin: Vectors | None = None

    @cached_property
    def listed(self) -> Neighbours:
        return neighbours_of(self.vectors, self.word)

    @cached_property
    def survivors(self) -> set[str] | None:
        """Those that the twin lists too, in any place."""
        if self.twin is None:
            return None
        return dict(self.listed).keys() & dict(neighbours_of(self.twin, self.word)).keys()

    @property
    def rows(self) -> list[Row]:
        rows = []
        for word, cosine in self.listed:
            row: Row = {"neighbour": word, "cosine": cosine}
            if (count := count_of(self.vectors, word)) is not None:
                row = {**row, "count": count, "rare": count < RARE_BELOW}
            rows.append(row if self.survivors is None else {**row, "survives": word in self.survivors})
        return rows

    @property
    def settings(self) -> Row:
        common = {"word": self.word, "words": len(self.vectors), **used_settings(self.made_with)}
        if self.vectors.counts is not None:
            common |= {"word_count": count_of(self.vectors, self.word), "rare_below": RARE_BELOW}
        if self.made_with and self.twin:
            common["other_seed"] = reseeded(self.made_with).seed
        return common

    def reading(self) -> Content:
        return sentences([self._on_count(), self._on_seed()])

    def _on_count(self) -> Message | None:
        if (count := count_of(self.vectors, self.word)) is None:
            return None
        return Message("rare" if count < RARE_BELOW else "common", word=self.word, count=count)

    def _on_seed(self) -> Message | None:
        if self.survivors is None or not self.listed:
            return None
        caveats = {
            "all-listed": len(self.vectors) <= LISTED + (self.word in self.vectors),
            "svd": self.made_with and self.made_with.model == "svd",
            "rare": self.survivors and is_rare(self.vectors, self.word),
        }
        caveat = next(filter(caveats.get, caveats), "none")
        return Message("survive", kept=len(self.survivors), listed=len(self.listed), caveat=Case(caveat))

    def python(self, vectors: Code, twin: Code | None = None) -> str:  # not shown
        """Lines that print the rows, given the vectors and their twin in Python."""
        nearest = call("most_similar", self.word, LISTED)
        variables, lines, printed = {"vectors": vectors}, [], ["word", "cosine"]
        # Saved vectors lose their counts.
        if self.vectors.counts is not None and not vectors.text.startswith("load_vectors"):
            lines.append("count = vectors.counts[vectors.index[word]]")
            printed += ["count", f"count < {RARE_BELOW}"]
        if self.twin and twin:
            variables |= {"twin": twin, "again": Code(f"dict(twin.{nearest})")}
            printed.append("word in again")
        loop = [f"for word, cosine in vectors.{nearest}:", *lines, f"print({', '.join(printed)})"]
        return script(Code("\n    ".join(loop)), **variables)
