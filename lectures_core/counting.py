"""The co-occurrence matrix of a corpus, as SciPy has it. It is counted as GloVe's and the SVD's are."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lectures_core.progress import progress_bar
from lectures_core.sentences import Sentences, as_corpus
from lectures_core.text.corpus import Corpus
from lectures_core.training.settings import OPTIONS

if TYPE_CHECKING:
    from scipy.sparse import csr_array


@dataclass(frozen=True, eq=False, repr=False)
class Counts:
    """`matrix[i, j]` is how often `words[j]` stands in a window of `words[i]`. Frequent words come first."""

    words: tuple[str, ...]
    matrix: "csr_array"

    # not shown
    def __repr__(self) -> str:
        return f"<Counts: {len(self.words):,} words, {self.matrix.nnz:,} cells that are not zero>"


def co_occurrence(corpus: Corpus | Sentences, window: int = 5) -> Counts:
    """Count the words within `window` places on either side of each word, inside its sentence."""
    from scipy import sparse

    from lectures_core.training.counts import HalfMatrix

    window = OPTIONS["window"].checked(window)
    corpus = as_corpus(corpus, whole_sentences=True)
    n = len(corpus.vocabulary)
    half = HalfMatrix(n)
    # not shown
    with progress_bar("Counting pairs") as progress:
        for _ in half.count(corpus, window, by_distance=False):
            # Only the rows that have been counted have an end yet.
            progress.share = corpus.vocabulary.counts[half.row_starts[1:] > 0].sum() / len(corpus)
        lower = sparse.csr_array((half.values.astype(np.float64), half.columns, half.row_starts), (n, n))
        matrix = (lower + sparse.tril(lower, -1).T).tocsr()
        matrix.sort_indices()
    return Counts(corpus.vocabulary.words, matrix)
