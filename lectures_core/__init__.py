"""The maths of word embeddings, and fast trainers for it.

The names in `__all__` are the public interface, as docs/python.md describes it. The submodules are
there to be read, and may change.
"""

from lectures_core.corpora import generated_corpus, sotu_corpus
from lectures_core.errors import InputError
from lectures_core.formats import load_vectors, save_vectors
from lectures_core.text.corpus import Corpus
from lectures_core.training import train
from lectures_core.vectors import Vectors

__all__ = [
    "Corpus",
    "InputError",
    "Vectors",
    "generated_corpus",
    "load_vectors",
    "save_vectors",
    "sotu_corpus",
    "train",
]
