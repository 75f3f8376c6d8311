"""CharCNN, on the slides' word and with their three filters."""

from lectures_core.exercises import charcnn as exercise
from lectures_core.formulas.charcnn import charcnn, imitate, practise, random_filters
from lectures_core.text.tokens import normalise
from pages.inside_words.charcnn.learning import GRADIENT, LOSS, Learning
from pages.inside_words.charcnn.lengths import SIZE, length_steps, word_panel
from pages.inside_words.charcnn.scene import D, Reading
from pages.inside_words.charcnn.sliding import MAXIMUM, RESPONSE, Sliding
from pages.inside_words.charcnn.spelling import STACK, spelling_steps
from pages.inside_words.charcnn.trained import show_trained
from pages.ui.draw.grid import peak
from pages.ui.lesson.controls import Inputs, Line, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, Tex, paragraphs, say, tex
from pages.ui.player import figure
from pages.ui.steps import Step

LONGEST_WORD = 13
SHORT, LONG = "мама", "электричество"
HEIGHTS = range(1, 7)


class Word(Line):
    def parse(self, typed: str, inputs: Inputs) -> str:
        return super().parse(normalise(typed), inputs)


class CharCnnInputs(Inputs):
    word = Word(
        "Word", "Грозного", longest=LONGEST_WORD, help="In any alphabet. A capital is a character of its own."
    )
    other = Word("Compare it with", "Грозный", longest=LONGEST_WORD)
    k1 = Slider("Filter 1 covers", 3, HEIGHTS)
    k2 = Slider("Filter 2 covers", 5, HEIGHTS)
    k3 = Slider("Filter 3 covers", 4, HEIGHTS)
    seed = Slider("Random weights", 4, range(1, 21), advanced=True)


def _read(inputs: CharCnnInputs, *words: str) -> list[Reading]:
    filters = random_filters((inputs.k1, inputs.k2, inputs.k3), D, inputs.seed)
    return [Reading.at_random(word, filters, inputs.seed) for word in words]


def walk(inputs: CharCnnInputs) -> list[Step]:
    short = "я" if inputs.word == SHORT else SHORT
    readings = _read(inputs, inputs.word, inputs.other, short, LONG)
    steps = spelling_steps(readings[0])
    steps += Sliding(readings[0], first_step=len(steps)).steps()
    return [*steps, *length_steps(readings), *Learning(readings[0], inputs.seed).steps()]


def reveal() -> Html:
    readings = _read(CharCnnInputs(), "tea", "international")
    scale = peak(*(reading.result.y for reading in readings))
    return figure(
        *(word_panel(reading, number, scale) for number, reading in enumerate(readings)),
        label=say(
            "The matrix $X$ grows with the word. But each filter keeps one maximum, so three filters give "
            "three numbers."
        ),
    )


def question(given: exercise.Given) -> Html:
    vectors = (tex("v_{@c} = @v", c=c, v=v) for c, v in zip(given.alphabet, given.E, strict=True))
    return paragraphs(
        say("The characters have the vectors $@vectors$.", vectors=Tex(r",\quad \wrap ".join(vectors))),
        say(
            "Slide $K = @K$ down the word “@word”, with max pooling. What is $y$?", K=given.K, word=given.word
        ),
    )


def solution(given: exercise.Given) -> list[Step]:
    return Sliding(Reading(given.word, given.alphabet, given.E, [given.K])).steps()[1:]


LESSON = Lesson(
    question="Can a word get a vector from its spelling alone, even a word that nobody has seen before?",
    inputs=CharCnnInputs,
    walk=walk,
    sources=(charcnn, imitate, practise),
    experiments=(
        Try(
            "Read «мама». It has two characters but four rows, and is too short for the second filter.",
            "More filters",
            word="мама",
        ),
        Try(
            "Make a typo. A table of words would not know it at all; here the winners survive.",
            "Any word",
            other="Грозногго",
        ),
        Try(
            "Let every filter cover one character. Order no longer counts, and anagrams get the same vector.",
            "Any word",
            word="listen",
            other="silent",
            k1="1",
            k2="1",
            k3="1",
        ),
        Try(
            "Give the same anagrams to the slides' filters, which see order and tell them apart.",
            "Any word",
            word="listen",
            other="silent",
        ),
    ),
    prediction=Prediction(
        "A CharCNN with three filters reads “tea” and “international”. Which word gets the vector with "
        "more numbers?",
        ("“international”: it has more positions", "“tea”: it is padded", "Neither"),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "flipped": (
                "You flipped the filter. Its first row meets the earlier character, exactly as written."
            ),
            "summed": "You added the responses up. Max pooling keeps only the largest.",
            "jumped": (
                "You moved the filter two characters at a time. It moves by one, so its positions overlap."
            ),
        },
        hint=(
            "Write a row for each character of the word. Lay $K$ on each pair of neighbouring rows, "
            "multiply, add, and keep the largest sum."
        ),
        solution=solution,
    ),
    formulas={
        "A word's matrix": STACK,
        "A filter's response": RESPONSE,
        "Max pooling over positions": MAXIMUM,
        "The word's vector": SIZE,
        "Loss for imitating a vector": LOSS,
        "Gradient of a filter": GRADIENT,
    },
    notes=(
        "The slides give the shapes but no weights, so these are random whole numbers. They also give no "
        "loss: usually a CharCNN is the first layer of a larger network, and learns from that network's "
        "task.",
        "PyTorch's `Conv1d` wants $X$ transposed and adds a bias. It refuses a word shorter than the "
        "filter unless you pad it.",
    ),
    glosses={"грозный": "terrible", "грозногго": "(a typo)", "электричество": "electricity", "я": "I"},
    extra=show_trained,
)
