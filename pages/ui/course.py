"""The order of the course. Routes are permanent."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType


@dataclass(frozen=True)
class Stop:
    route: str
    folder: str
    title: str
    idea: str

    def load(self) -> ModuleType:
        """Importing on the first visit keeps Plotly, scikit-learn and numba off the home page."""
        return import_module(f"pages.{self.folder}.{self.route.replace('-', '_')}")


CHAPTERS: dict[str, tuple[Stop, ...]] = {
    "Words as vectors": (
        Stop("one-hot", "words", "One-hot vectors", "Every word is equally unlike every other"),
        Stop("embedding-layer", "words", "The embedding layer", "A product that only picks a row"),
    ),
    "Counting": (
        Stop("contexts", "counting", "Contexts", "Know a word by its neighbours"),
        Stop("co-occurrence", "counting", "Co-occurrence", "Slide a window, count the pairs"),
        Stop("svd", "counting", "SVD", "Squeeze counts into a few dimensions"),
        Stop("tf-idf", "counting", "TF-IDF", "Frequent here, rare elsewhere"),
    ),
    "Predicting": (
        Stop("n-grams", "predicting", "N-gram models", "Guess the next word by counting"),
        Stop("nnlm", "predicting", "Neural language model", "Guess it with learnt vectors"),
        Stop("skip-gram", "predicting", "Skip-gram", "A word predicts its neighbours"),
        Stop("cbow", "predicting", "CBOW", "The neighbours predict the word"),
        Stop("hierarchical-softmax", "predicting", "Hierarchical softmax", "Walk a tree to the word"),
        Stop("negative-sampling", "predicting", "Negative sampling", "Tell real pairs from noise"),
        Stop("subsampling", "predicting", "Subsampling", "Thin out the frequent words"),
        Stop("glove", "predicting", "GloVe", "Fit vectors to log counts"),
    ),
    "Inside words": (
        Stop("rare-words", "inside_words", "Rare words", "No vocabulary is big enough"),
        Stop("fasttext", "inside_words", "fastText", "A word is the sum of its pieces"),
        Stop("convolution", "inside_words", "Convolution", "Slide a filter, then pool"),
        Stop("charcnn", "inside_words", "CharCNN", "A vector from spelling alone"),
    ),
}
LAB = (
    Stop("train", "lab", "Train", "Watch a model sort real words"),
    Stop("explore", "lab", "Explore", "Neighbours, analogies and axes"),
    Stop("evaluate", "lab", "Evaluate", "Are the vectors any good?"),
    Stop("compare", "lab", "Compare", "Methods side by side"),
)
GUIDE = (
    Stop("reference", "guide", "Reference", "Notation, terms, formulas, errata and papers"),
    Stop("worksheet", "guide", "Worksheets", "Printable exercises with an answer key"),
)
HOME = Stop("home", "guide", "Course map", "Where to start, and how far you have come")

LESSONS = {stop.route: stop for chapter in CHAPTERS.values() for stop in chapter}
STOPS = {stop.route: stop for stop in (HOME, *LESSONS.values(), *LAB, *GUIDE)}


def neighbours(route: str) -> tuple[Stop | None, Stop]:
    """The lesson before this one, and what comes after it: the last lesson leads into the lab."""
    order = [*LESSONS.values(), LAB[0]]
    index = order.index(LESSONS[route])
    return order[index - 1] if index else None, order[index + 1]
