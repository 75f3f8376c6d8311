"""The distributional hypothesis, on the slides' lines about coffee and tea."""

from lectures_core.errors import InputError
from lectures_core.exercises import contexts as exercise
from lectures_core.formulas.contexts import Kind, contexts
from lectures_core.formulas.cosine import cosine
from lectures_core.text.passage import read_passage
from pages.counting.contexts.beliefs import opposites, opposites_step, together_step
from pages.counting.contexts.bridges import bridges
from pages.counting.contexts.concordance import concordance
from pages.counting.contexts.counting import CONTEXT, COSINE, COUNT, counting_steps, dot_step
from pages.counting.contexts.real_text import show_real_text
from pages.counting.contexts.scene import DRINKS, KINDS, Scene
from pages.counting.contexts.terms import terms_steps
from pages.ui.lesson.controls import Choice, Inputs, Pick, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step

Lines = tuple[tuple[int, ...], ...]
NONSENSE = """we drink strong tea daily
we brew black tea slowly
they sell green tea here
i drink strong tesgi daily
you brew black tesgi often
we spilt hot tesgi here"""


def other_words(inputs: "ContextsInputs") -> list[str]:
    if len(inputs.text.vocabulary) < 2:
        raise InputError("The text has only one word, and a comparison needs two. Add a different word.")
    return [word for word in inputs.text.vocabulary.words if word != inputs.first]


class ContextsInputs(Inputs):
    text = Text(DRINKS, max_tokens=60, max_words=30)
    first = Pick("First word a", "кофе", lambda inputs: inputs.text.vocabulary.words)
    second = Pick("Second word b", "чай", other_words, fallback=2)
    context = Choice[Kind]("Context", KINDS)
    window = Slider("Window m", 1, (1, 2, 3), help="How many words the context reaches to a side.")


def walk(inputs: ContextsInputs) -> list[Step]:
    scene = Scene(inputs.text, (inputs.first, inputs.second), inputs.context, inputs.window)
    return [*counting_steps(scene), together_step(scene), opposites_step(), *terms_steps(scene)]


def reveal() -> Html:
    scene = opposites()
    label = say(
        "“Hot” and “cold” never meet in these lines, and they mean opposite things. But they fit the same "
        "gaps, so their cosine is @value. Counts are never negative, so their cosine cannot be either.",
        value=scene.cosine.value,
    )
    return figure(concordance(scene, shared=True), bridges(scene), label=label)


def written(lines: Lines) -> list[str]:
    return [" ".join(exercise.WORDS[word] for word in line) for line in lines]


def question(lines: Lines) -> Html:
    return say(
        "A text has six lines: “@lines”. Count the contexts of “coffee” and of “tea”, one word to each side. "
        "What is the dot product of the two count vectors?",
        lines="”, “".join(written(lines)),
    )


def solution(lines: Lines) -> list[Step]:
    return [dot_step(Scene(read_passage("\n".join(written(lines))), ("coffee", "tea"), "both", m=1))]


LESSON = Lesson(
    question="How can a computer find out that two words are alike, from nothing but text? "
    "It compares the company that they keep.",
    inputs=ContextsInputs,
    walk=walk,
    sources=(contexts, cosine),
    experiments=(
        Try(
            "Widen the window to 2. It finds a third shared context, “to drink”, but many more "
            "unshared ones.",
            "Cosine",
            window="2",
        ),
        Try(
            "Compare “coffee” with its own neighbour “strong”. They occur together, yet share no context.",
            "Cosine",
            second="крепкий",
        ),
        Try(
            "Compare “strong” with “black”. The hypothesis finds adjectives that are alike, too.",
            "Cosine",
            first="крепкий",
            second="чёрный",
        ),
        Try(
            "Meet an invented word in English lines. Its contexts alone tell you what “tesgi” must be.",
            "Guess",
            text=NONSENSE,
            first="tea",
            second="tesgi",
        ),
    ),
    prediction=Prediction(
        "“Hot” and “cold” are opposites, and seldom stand side by side. What cosine will their context "
        "counts have?",
        ("Near −1: they are opposites", "Near 0: they do not occur together", "High: they fit the same gaps"),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "together": "You counted the lines that hold both words. Compare their neighbours instead.",
            "left-only": "You counted the left neighbours only. The window reaches to the right as well.",
            "shared-words": "That is how many contexts they share. Multiply the two counts of "
            "each, then add.",
        },
        hint="List the six neighbours of each drink. For a word in both lists, multiply its two counts.",
        solution=solution,
    ),
    formulas={"Symmetric context": CONTEXT["both"], "Count vector": COUNT, "Similarity of contexts": COSINE},
    notes=(
        "A window stops at the end of its line or sentence. Left and right neighbours share their places, so "
        "the symmetric vector is the left one plus the right one.",
        "Narrow windows find words that can replace one another. Documents as contexts find words on the "
        "same topic, and there occurring together is exactly what counts.",
        "scikit-learn's `CountVectorizer` counts document contexts, and drops one-letter words by default.",
    ),
    extra=show_real_text,
)
