"""Convolution, activation and pooling, on the slides' 4 × 5 example."""

from lectures_core.exercises import convolution as exercise
from lectures_core.formulas.convolution import (
    Activation,
    Convolution,
    Summary,
    activate,
    convolve,
    flip,
    pool,
)
from pages.inside_words.convolution.flipping import flip_panels, flip_step
from pages.inside_words.convolution.pooling import POOLING, activation_step, pooling_steps
from pages.inside_words.convolution.sliding import CONVOLUTION, SHAPE, position_step, sliding_steps
from pages.ui.lesson.controls import Choice, Inputs, Matrix, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step


class ConvolutionInputs(Inputs):
    x = Matrix(
        "Input X", "2 1 3 1 2;3 4 2 0 1;2 0 1 2 3;1 3 2 4 0", help="Add or remove rows and columns freely."
    )
    k = Matrix("Filter K", "2 -1 -1;-1 0 0;-1 0 2")
    activation = Choice[Activation]("Activation", {"none": "None", "relu": "ReLU", "tanh": "tanh"})
    pooling = Choice[Summary]("Pooling", {"max": "Maximum", "mean": "Mean"})
    pool_rows = Slider("Pooling window: rows", 2, range(1, 9), advanced=True)
    pool_columns = Slider("Pooling window: columns", 1, range(1, 9), advanced=True)


def walk(inputs: ConvolutionInputs) -> list[Step]:
    result = convolve(inputs.x, inputs.k)
    A = activate(result.Y, inputs.activation)
    # A larger filter shrinks Y, and the pooling window shrinks with it.
    window = min(inputs.pool_rows, A.shape[0]), min(inputs.pool_columns, A.shape[1])
    pooled = pool(A, *window, inputs.pooling)
    steps = sliding_steps(result)
    steps.append(activation_step(result.Y, inputs.activation, pooled))
    steps += pooling_steps(result.Y, inputs.activation, pooled, inputs.pooling, first_step=len(steps))
    return [*steps, flip_step(result)]


def slides_example() -> Convolution:
    defaults = ConvolutionInputs()
    return convolve(defaults.x, defaults.k)


def reveal() -> Html:
    label = say(
        "The top-left number meets the top-left weight. "
        "Networks call this convolution although they do not flip "
        "the filter; flipping it would give the other $Y$."
    )
    return figure(*flip_panels(slides_example()), label=label)


def errata() -> list[Html]:
    Y = slides_example().Y
    return [
        say(
            "The slides print $y_{2,1} = -1$, but their own nine terms add up to $+@right$. So pooling gives "
            "$@pooled$, where they print $(-1, 11, 6)$.",
            right=Y[1, 0],
            pooled=pool(Y, 2, 1).P[0],
        )
    ]


def question(given: exercise.Given) -> Html:
    return say(
        "Slide $K = @K$ over $X = @X$. What is $y_{@i,@j}$?",
        K=given.K,
        X=given.X,
        i=given.row + 1,
        j=given.column + 1,
    )


LESSON = Lesson(
    question="How can a handful of weights look for one pattern everywhere in a large input? "
    "Slide them across it, and keep the strongest answers.",
    inputs=ConvolutionInputs,
    walk=walk,
    sources=(convolve, activate, pool, flip),
    experiments=(
        Try(
            "Make an edge detector: the filter $(-1, "
            "1)$ answers only where the input changes from left to right.",
            "Activate",
            x="0 0 4 4 0;0 0 4 4 0;0 4 4 0 0;0 4 4 0 0",
            k="-1 1",
        ),
        Try(
            "Put a single 1 in the filter. The output is a copy of part of the input.",
            "Activate",
            k="0 0 0;0 1 0;0 0 0",
        ),
        Try(
            "Switch on ReLU, and every negative answer becomes 0 before it is pooled.",
            "Activate",
            activation="relu",
        ),
        Try(
            "Make the filter as wide as the input. It can only move down, "
            "as it does along the letters in CharCNN.",
            "Shape",
            k="1 0 -1 0 1;0 1 0 -1 0",
            pool_rows="3",
        ),
    ),
    prediction=Prediction(
        "The filter lies on the top-left corner of $X$. Which weight multiplies $x_{1,1}$?",
        (
            "The top-left one",
            "The bottom-right one: convolution flips the filter",
            "Every weight in the first row",
        ),
        right=0,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "flipped": "You flipped the filter. Lay it on $X$ exactly as it is written.",
            "swapped": "You swapped the indices. In $y_{i,j}$ the row $i$ comes first, then the column $j$.",
            "matrix product": "You multiplied rows by columns. "
            "Multiply only the numbers that lie on one another.",
        },
        hint="Put the filter's top-left corner on row $i$, column $j$ of $X$. Multiply the four pairs, "
        "then add.",
        solution=lambda given: [position_step(convolve(given.X, given.K), given.row, given.column)],
    ),
    formulas={"Convolution": CONVOLUTION, "Shape of the output": SHAPE, "Pooling": POOLING},
    errata=errata,
    notes=(
        "SciPy's `convolve2d` flips the filter. "
        "Its `correlate2d` with `mode='valid'` gives the numbers on this page.",
    ),
)
