"""One-hot vectors, the cosine, and why dense vectors do better, on the slides' two synonyms."""

import numpy as np

from lectures_core.errors import InputError
from lectures_core.exercises import one_hot as exercise
from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.formulas.one_hot import memory, one_hot
from pages.ui.lesson.controls import Inputs, Matrix, Pick, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step
from pages.words.one_hot.all_pairs import all_pairs_steps
from pages.words.one_hot.comparison import COSINE, DOT, LENGTH, Comparison
from pages.words.one_hot.cosines import (
    dense_steps,
    one_hot_steps,
    working_steps,
)
from pages.words.one_hot.distance import DISTANCE, Rivals, distance_steps
from pages.words.one_hot.encoding import ONE_HOT, encoding_steps
from pages.words.one_hot.storage import MEMORY, storage_steps
from pages.words.one_hot.words import EXAMPLE, GLOSSES, SYNONYMS, Words


def other_words(inputs: "OneHotInputs") -> list[str]:
    if len(inputs.text.vocabulary) < 2:
        raise InputError("The text has only one word, and a comparison needs two. Add a different word.")
    return [word for word in inputs.text.vocabulary.words if word != inputs.first]


class OneHotInputs(Inputs):
    text = Text(EXAMPLE, max_tokens=16, max_words=8)
    first = Pick("First word", SYNONYMS[0], lambda inputs: inputs.text.vocabulary.words)
    second = Pick("Second word", SYNONYMS[1], other_words, fallback=2)
    vectors = Matrix(
        "Dense vectors",
        "4 3;3 4;-4 3",
        rows=range(3, 4),
        columns=range(2, 3),
        largest=20,
        help="Two numbers each for the first word, the second word and one more word of the text.",
    )
    n = Slider("Memory: words n", 50_000, (1000, 5000, 10_000, 50_000, 100_000, 500_000), advanced=True)
    d = Slider("Memory: dimension d", 100, (50, 100, 200, 300), advanced=True)


def walk(inputs: OneHotInputs) -> list[Step]:
    words = Words(inputs.text, inputs.first, inputs.second)
    vectors = inputs.vectors[: len(words.followed)]
    return [
        *encoding_steps(words),
        *one_hot_steps(words),
        *all_pairs_steps(words),
        *dense_steps(words, vectors),
        *distance_steps(words.followed, vectors),
        *storage_steps(len(words.vocabulary), inputs.n, inputs.d),
    ]


def reveal() -> Html:
    rivals = Rivals(("a", "b", "c"), np.array([[2.0, 1.0], [2.0, 2.0], [-1.0, 1.0]]))
    near, far = rivals.results[1:3]
    label = say(
        "Doubling $b$ takes it further from $a$ (@near, then @far), and the dot product rises too (@low, "
        "then @high). But $c$ is far away as well, and has the lowest dot product of all.",
        near=near.distance,
        far=far.distance,
        low=near.dot,
        high=far.dot,
    )
    return figure(*rivals.panels(2, upto=3), label=label)


def errata() -> list[Html]:
    a, b = one_hot([0, 1], 2)
    same, different = cosine(a, a), cosine(a, b)
    return [
        say(
            "The notes call the dot product a distance: @same for a word and itself, @different for two "
            "different words. Those are similarities. The distances are @near and $\\sqrt{2} \\approx @far$.",
            same=same.dot,
            different=different.dot,
            near=same.distance,
            far=different.distance,
        )
    ]


def question(given: Cosine) -> Html:
    return say(
        "Two words have the vectors $a = @a$ and $b = @b$. What is their cosine similarity?",
        a=given.a,
        b=given.b,
    )


LESSON = Lesson(
    question="How do you hand a word to a computer, so that it can tell which words are alike?",
    inputs=OneHotInputs,
    walk=walk,
    sources=(one_hot, cosine, memory),
    experiments=(
        Try(
            "Compare two unrelated words, “Pushkin” and “in”. They score exactly what the synonyms did.",
            "Cosine",
            first="пушкин",
            second="в",
        ),
        Try(
            "Make the second arrow a shorter copy of the first. The numbers differ, but the cosine is 1.",
            "Dense",
            vectors="4 2;2 1;-1 2",
        ),
        Try(
            "Turn the second arrow right round. The cosine falls to −1, its lowest value.",
            "Dense",
            vectors="4 3;-4 -3;-3 4",
        ),
        Try(
            "Make the vocabulary ten times larger. The dense table grows tenfold, and the one-hot table a "
            "hundredfold.",
            "Memory",
            n="500000",
        ),
    ),
    prediction=Prediction(
        "The dot product of $a$ and $b$ is larger than that of $a$ and $c$. Which is nearer to $a$?",
        (
            "$b$: a larger dot product means nearer",
            "$c$: the dot product is the distance",
            "It could be either",
        ),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "not-normalised": "That is the dot product: the cosine is not normalised yet. Divide it by both "
            "lengths.",
            "lengths-added": "You added the two lengths. Divide by their product.",
            "distance": "That is the distance between the tips. The cosine starts from the dot product.",
        },
        hint="Multiply place by place and add. Then divide by $\\|a\\| \\cdot \\|b\\|$, where $\\|a\\| = "
        "\\sqrt{a_1^2 + a_2^2}$.",
        solution=lambda given: working_steps(Comparison("Cosine", ("a", "b"), np.array([given.a, given.b]))),
    ),
    formulas={
        "One-hot vector": ONE_HOT,
        "Dot product": DOT,
        "Length": LENGTH,
        "Cosine similarity": COSINE,
        "Distance": DISTANCE,
        "Numbers to store": MEMORY,
    },
    errata=errata,
    notes=(
        "The slides write the dot product $w_i \\cdot w_j$ as $(w_i, w_j)$.",
        "gensim's `similarity` is this cosine. SciPy's `distance.cosine` is 1 minus it.",
        "Programs seldom write the zeros out: they keep only the word's number. That saves the memory, but "
        "the words stay equally unlike.",
    ),
    glosses=GLOSSES,
)
