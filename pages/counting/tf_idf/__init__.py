"""TF-IDF as an area: how much of a document a word takes up, times how rare it is elsewhere."""

from lectures_core.exercises import tf_idf as exercise
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.tf_idf import smoothed, tf_idf
from lectures_core.limits import LESSON_TEXT_CHARACTERS
from lectures_core.text.documents import read_documents
from pages.counting.tf_idf.documents import Cards
from pages.counting.tf_idf.scene import IDF, TF, WEIGHT, Scene
from pages.counting.tf_idf.table import Table
from pages.counting.tf_idf.uses import cosine_steps, keywords_step, rankings
from pages.counting.tf_idf.variants import SMOOTHED, opening_step, scikit_learn_step, shuffle_step
from pages.counting.tf_idf.weighing import Weighing
from pages.ui.lesson.controls import Inputs, Pick, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step

EXAMPLE = """The tea. Warm the milk, add the milk.
The soup. Warm the soup, add the rice.
The cat. Feed the cat."""


def numbers(inputs: "TfIdfInputs") -> list[str]:
    return [str(k + 1) for k in range(len(read_documents(inputs.text.text).documents))]


class TfIdfInputs(Inputs):
    # Taken whole: `read_documents` shortens each document, where a passage would keep only the first.
    text = Text(
        EXAMPLE,
        label="Documents",
        max_tokens=LESSON_TEXT_CHARACTERS,
        max_words=LESSON_TEXT_CHARACTERS,
        help="Up to four, one on each line. In a text of one line, each sentence is a document.",
    )
    document = Pick("Follow document", "1", numbers)
    other = Pick("Compare it with", "2", lambda inputs: [k for k in numbers(inputs) if k != inputs.document])
    opening = Slider("Weight of the opening λ", 3, range(1, 6))


def walk(inputs: TfIdfInputs) -> list[Step]:
    collection = read_documents(inputs.text.text)
    scene = Scene(collection.documents, int(inputs.document) - 1)
    cards = Cards(scene)
    weighing = Weighing(scene, cards, Table(scene))
    return [
        weighing.counting(collection.kept_tokens, collection.total_tokens),
        *weighing.term_frequency(),
        *weighing.document_frequency(),
        *weighing.inverse_frequency(),
        *weighing.products(),
        keywords_step(scene, cards),
        *cosine_steps(scene, cards, int(inputs.other) - 1),
        shuffle_step(scene),
        opening_step(scene, cards, inputs.opening),
        scikit_learn_step(scene, cards),
    ]


def reveal() -> Html:
    scene = Scene(read_documents("tea tea tea tea milk\ntea lemon").documents, 0)
    weights = dict(zip(scene.result.words, scene.result.weights[0], strict=True))
    label = say(
        "“Tea” is in both documents, so it cannot tell them apart, and weighs @tea however often it is "
        "repeated. The one “milk” weighs @milk.",
        **weights,
    )
    return figure(*rankings(scene), label=label)


def question(given: exercise.Given) -> Html:
    return say(
        "Three documents are “@documents”. What is the tf-idf of “@word” in the first? Use the notes' "
        "formula, with the natural logarithm.",
        documents="”, “".join(" ".join(document[0]) for document in given.documents),
        word=given.word,
    )


def solution(given: exercise.Given) -> list[Step]:
    scene = Scene(given.documents, 0)
    weighing, word = Weighing(scene, Cards(scene), Table(scene)), scene.result.words.index(given.word)
    weighing.known = {"tf": scene.order, "df": scene.order, "idf": scene.order}
    return [weighing.product(word, [word])]


LESSON = Lesson(
    question="Which words tell you what a document is about? Those that are frequent in it, and rare "
    "in the others.",
    inputs=TfIdfInputs,
    walk=walk,
    sources=(tf_idf, smoothed, cosine),
    experiments=(
        Try(
            "Take “tea tea milk” and “tea lemon”. The notes' formula and scikit-learn pick "
            "different keywords.",
            "scikit-learn",
            text="tea tea milk\ntea lemon",
        ),
        Try(
            "Add a document without “the”. The first document is unchanged, but “the” now has a "
            "weight in it.",
            "Keywords",
            text=EXAMPLE + "\nWarm rice.",
        ),
        Try(
            "Compare the tea with the cat. They share only “the”, which is enough to fool raw counts.",
            "Compare",
            other="3",
        ),
        Try(
            "Compare “dog bites man” with “man bites dog”. Their cosine is 1.",
            "Compare",
            text="dog bites man\nman bites dog\ncat bites mouse",
        ),
    ),
    prediction=Prediction(
        "Two documents are “tea tea tea tea milk” and “tea lemon”. Which word weighs more in the first?",
        ("“Milk”", "“Tea”: it is four times as frequent", "They weigh the same"),
        right=0,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "raw-count": "You used the raw count as tf. Divide it by the document's length.",
            "occurrences": "You counted every occurrence for df. Count the documents that hold the word.",
            "base-ten": "You took the logarithm to base 10. Use the natural one, $\\ln$.",
        },
        hint="Divide the word's count in the first document by that document's length. Multiply by "
        "$\\ln(3 / \\mathrm{df})$, where df is the number of documents that hold the word.",
        solution=solution,
    ),
    formulas={
        "Term frequency": TF,
        "Inverse document frequency": IDF,
        "TF-IDF": WEIGHT,
        "TF-IDF in scikit-learn": SMOOTHED,
    },
    notes=(
        "The notes name no base for the logarithm. Another base scales every weight alike, so keywords and "
        "cosines stay the same. gensim's `TfidfModel` uses base 2, raw counts and vectors of length 1.",
        "scikit-learn's `TfidfVectorizer` also drops one-letter words by default, which this page keeps.",
        "The notes would weight the first paragraph, and each paragraph's first sentence. Here a document is "
        "one paragraph, so its first sentence stands for both.",
    ),
)
