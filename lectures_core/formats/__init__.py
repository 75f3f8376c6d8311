"""Vector files: word2vec text and binary, GloVe text, fastText .vec, tables and the Embedding Projector's."""

from lectures_core.formats.reading import load_vectors, read_vectors
from lectures_core.formats.writing import dump_vectors, save_vectors

__all__ = ["dump_vectors", "load_vectors", "read_vectors", "save_vectors"]
