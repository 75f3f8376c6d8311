"""The course. Each lesson is the folder named after its route, and routes are permanent."""

from lectures_core.lessonkit.course import Listing

CHAPTERS = {
    "words": ("one-hot", "embedding-layer"),
    "counting": ("contexts", "co-occurrence", "svd", "tf-idf"),
    "predicting": (
        "n-grams",
        "nnlm",
        "skip-gram",
        "cbow",
        "hierarchical-softmax",
        "negative-sampling",
        "subsampling",
        "glove",
    ),
    "inside-words": ("rare-words", "fasttext", "convolution", "charcnn"),
}
LESSONS = {route: Listing(route) for chapter in CHAPTERS.values() for route in chapter}
