"""Continuous bag of words, on the notes' sentence about the apple."""

from lectures_core.exercises import cbow as exercise
from lectures_core.formulas.cbow import bag, cbow
from lectures_core.formulas.descent import descend, update
from lectures_core.formulas.softmax import full_softmax
from pages.predicting.cbow.comparing import compare_steps, order_panels, order_steps
from pages.predicting.cbow.example import CbowInputs, Example
from pages.predicting.cbow.one_window import MEAN, SHARE, WindowSteps, window_steps
from pages.predicting.word2vec.scene import CBOW
from pages.predicting.word2vec.softmax_steps import SOFTMAX
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, say, tex
from pages.ui.player import figure
from pages.ui.steps import Step


def walk(inputs: CbowInputs) -> list[Step]:
    example = Example(inputs)
    window = WindowSteps(example.words, example.weights, example.context, example.c, inputs.rate, linked=True)
    return [
        *window_steps(example),
        *window.mean(),
        *window.predict("Predict"),
        *window.hidden_gradient("Gradient"),
        window.share(),
        *window.output_gradient("Gradient"),
        window.input_update(),
        *window.output_update("Update"),
        *order_steps(example),
        *compare_steps(example),
    ]


def reveal() -> Html:
    label = say(
        "The same four vectors are added in another order, and end at the same $h$. Everything after $h$ is "
        "the same too: that is why it is called a bag of words."
    )
    return figure(*order_panels(Example(CbowInputs()))[:2], label=label)


def errata() -> list[Html]:
    return [
        say(
            "The notes state that CBOW suits small data and skip-gram large. That is contested, and the "
            "opposite is often reported. The lab's Compare page lets you measure it on your own text."
        )
    ]


def question(given: exercise.Given) -> Html:
    return say(
        r"CBOW predicts the gap in “A B _ A C”, and finds $\partial J / \partial h \approx @slope$. The "
        r"word A has $v_A = @v$. What is the first number of $v_A$ after one step with $\eta = @rate$?",
        slope=given.step.output.grad_v,
        v=given.weights.V[0],
        rate=given.rate,
    )


def solution(given: exercise.Given) -> list[Step]:
    window = WindowSteps("ABCD", given.weights, exercise.CONTEXT, exercise.CENTRE, given.rate)
    return [window.mean()[0], window.share(), window.input_update()]


LESSON = Lesson(
    question="Can the neighbours guess the word between them? Turn skip-gram round: average their vectors, "
    "and predict the centre.",
    inputs=CbowInputs,
    walk=walk,
    sources=(cbow, bag, full_softmax, update, descend),
    experiments=(
        Try(
            "Let one word stand on both sides. It is both inputs, so it gets both halves of the gradient.",
            "Mean",
            text="day by day",
            centre="by",
        ),
        Try(
            "“Dog bites man” and “man bites dog” are the same example to CBOW.",
            "Order",
            text="Dog bites man.",
            centre="bites",
        ),
        Try(
            "Take the first word, with a window of 1. With a single input, CBOW is skip-gram with the pair "
            "reversed.",
            "Compare",
            centre="there",
            window="1",
        ),
        Try(
            "Widen the window to 3. Six words share the gradient, so each gets only a sixth.",
            "Update",
            window="3",
        ),
    ),
    prediction=Prediction(
        "CBOW sees “is an _ on the”, and then “the on _ an is”. How do its two predictions differ?",
        ("The jumbled one gives “apple” less", "They differ unpredictably", "Not at all"),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "sign-reversed": "You reversed the gradient's sign. The gradient points uphill, so the step "
            "subtracts it.",
            "undivided": "You gave A the whole gradient. The mean divides by the $N = 4$ inputs, and so "
            "does its gradient.",
            "repeat-dropped": "You counted A once. It fills two of the four places, so it gets two quarters.",
        },
        hint=r"Find A's share of the mean. Multiply $\partial J / \partial h$ by that share and by $\eta$, "
        "then subtract.",
        solution=solution,
    ),
    formulas={
        "Mean of the context": MEAN,
        "Probability of the centre word": tex(SOFTMAX, h=CBOW.hidden, t=CBOW.target, given=CBOW.given),
        "Gradient of an input vector": SHARE,
    },
    errata=errata,
    notes=(
        "gensim and the original word2vec take the mean on the way forward, but hand every input the "
        "**whole** gradient. Their inputs move $N$ times as far as here.",
    ),
)
