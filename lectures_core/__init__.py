"""The maths of word embeddings, and fast trainers for it.

The names in `__all__` are the public interface, as docs/python.md describes it. The submodules are
there to be read, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lectures_core.corpora import generated_corpus, sotu_corpus
from lectures_core.errors import InputError
from lectures_core.formats import load_vectors, save_vectors
from lectures_core.text.corpus import Corpus
from lectures_core.training import fit, train
from lectures_core.vectors import Vectors

if TYPE_CHECKING:
    from lectures_core.counting import co_occurrence
    from lectures_core.evaluation.calling import evaluate
    from lectures_core.notebook import lesson
    from lectures_core.plotting import plot_words
    from lectures_core.studies.association import association_test
    from lectures_core.studies.contexts import shared_contexts
    from lectures_core.studies.scores import compare_models, sweep
    from lectures_core.studies.texts import compare_texts

__all__ = [
    "Corpus",
    "InputError",
    "Vectors",
    "association_test",
    "co_occurrence",
    "compare_models",
    "compare_texts",
    "evaluate",
    "fit",
    "generated_corpus",
    "lesson",
    "load_vectors",
    "plot_words",
    "save_vectors",
    "shared_contexts",
    "sotu_corpus",
    "sweep",
    "train",
]

# Loaded on first use, so that importing the package stays quick. No submodule may bear one of these names.
_MODULES = {
    "association_test": "studies.association",
    "co_occurrence": "counting",
    "compare_models": "studies.scores",
    "compare_texts": "studies.texts",
    "evaluate": "evaluation.calling",
    "lesson": "notebook",
    "plot_words": "plotting",
    "shared_contexts": "studies.contexts",
    "sweep": "studies.scores",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_MODULES})
