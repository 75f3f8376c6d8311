"""GloVe: vectors fitted to the logarithms of the co-occurrence counts."""

from functools import lru_cache

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.exercises import glove as exercise
from lectures_core.formulas.co_occurrence import co_occurrence, require_pairs
from lectures_core.formulas.glove import Fit, descend, glove_term, starting_parameters, train, weight
from lectures_core.text.passage import Passage
from pages.predicting.glove.one_cell import MOVE_BIASES, MOVE_U, MOVE_V, SLOPE, prediction_steps, update_steps
from pages.predicting.glove.real_text import show_real_text
from pages.predicting.glove.scene import Scene
from pages.predicting.glove.targets import WEIGHT, target_steps, weight_curve, weight_in_numbers
from pages.predicting.glove.training import (
    EPOCHS,
    LOSS,
    boldest_zero,
    training_steps,
    upshot_panels,
    upshot_steps,
)
from pages.ui.draw.word_matrix import short_words
from pages.ui.glosses import MAMA
from pages.ui.lesson.controls import Inputs, Pick, Slider, Toggle
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step

LOPSIDED = "Hot tea. " * 8 + "Hot soup. " * 3 + "Iced tea. Iced soup. Iced tea."


@lru_cache(maxsize=32)
def _counts(text: Passage, m: int, by_distance: bool) -> Floats:
    return require_pairs(co_occurrence(text.ids, len(text.vocabulary), m, by_distance=by_distance)).X


def counts(inputs: "GloveInputs") -> Floats:
    return _counts(inputs.text, inputs.window, inputs.distance)


def words_with_company(inputs: "GloveInputs") -> list[str]:
    return [inputs.text.vocabulary.words[i] for i in np.flatnonzero(counts(inputs).any(axis=1))]


def company(inputs: "GloveInputs") -> list[str]:
    vocabulary = inputs.text.vocabulary
    return [vocabulary.words[j] for j in np.flatnonzero(counts(inputs)[vocabulary.index[inputs.centre]])]


class GloveInputs(Inputs):
    text = Text(MAMA, punctuation=True, max_tokens=60, max_words=7)
    window = Slider("Window m", 2, range(1, 5), advanced=True)
    distance = Toggle("Weigh by 1/distance", advanced=True)
    x_max = Slider("Full weight from x_max", 3, (1, 2, 3, 4, 5, 10, 20, 100))
    alpha = Slider("Power α", 0.75, (0.25, 0.5, 0.75, 1.0))
    centre = Pick("Centre word", "мама", words_with_company)
    context = Pick("Context word", "мыла", company, help="Only words that met the centre word have a term.")
    rate = Slider("Learning rate η", 0.1, (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0), advanced=True)
    seed = Slider("Seed", 7, range(1, 51), help="Each seed gives other random numbers.", advanced=True)


@lru_cache(maxsize=32)
def _history(
    text: Passage, m: int, by_distance: bool, x_max: float, alpha: float, eta: float, seed: int
) -> list[Fit]:
    """Following another cell does not train again."""
    X = _counts(text, m, by_distance)
    return train(starting_parameters(len(X), seed), X, x_max, alpha, eta, EPOCHS)


def trained(inputs: GloveInputs) -> tuple[Scene, list[Fit]]:
    settings = inputs.x_max, inputs.alpha, inputs.rate
    history = _history(inputs.text, inputs.window, inputs.distance, *settings, inputs.seed)
    words, index = short_words(inputs.text.vocabulary.words), inputs.text.vocabulary.index
    cell = index[inputs.centre], index[inputs.context]
    return Scene(words, words, counts(inputs), *settings, history[0].theta, *cell), history


def walk(inputs: GloveInputs) -> list[Step]:
    scene, history = trained(inputs)
    return [
        *target_steps(scene),
        *prediction_steps(scene),
        *update_steps(scene),
        *training_steps(scene, history),
        *upshot_steps(scene, history[-1]),
    ]


def reveal() -> Html:
    scene, (*_, fit) = trained(GloveInputs())
    i, j = boldest_zero(scene, fit)
    label = say(
        "A zero has no term in the loss, so its prediction is whatever the other cells leave it at. After "
        "training on the slides' text, «@centre» with «@context» stands for a count of @count, though the "
        "two never met.",
        centre=scene.words[i],
        context=scene.contexts[j],
        count=fit.counts[i, j],
    )
    return figure(*upshot_panels(scene, fit, (i, j), zeros=True), label=label)


def errata() -> list[Html]:
    X = counts(GloveInputs())
    return [
        say(
            r"The slides sum over all $i$ and $j$, but @zeros of the @size cells here would need $\log 0$. "
            r"The sum runs over the cells with $X_{ij} > 0$.",
            zeros=np.count_nonzero(X == 0),
            size=X.size,
        )
    ]


def question(given: exercise.Given) -> Html:
    return say(
        r"“Ice” met “cold” $X_{ij} = @X$ times. Now $\centre{v_i = @v}$, $\context{u_j = @u}$, "
        r"$\centre{b_i = @b}$ and $\context{\tilde{b}_j = @b_tilde}$. With $x_{\max} = @x_max$, "
        r"$\alpha = @alpha$ and the natural logarithm, what is this cell's loss $J_{ij}$?",
        X=given.X,
        v=given.theta.V[0],
        u=given.theta.U[0],
        b=given.theta.b[0],
        b_tilde=given.theta.b_tilde[0],
        x_max=exercise.X_MAX,
        alpha=exercise.ALPHA,
    )


def solution(given: exercise.Given) -> list[Step]:
    X = np.array([[given.X]])
    scene = Scene(["ice"], ["cold"], X, exercise.X_MAX, exercise.ALPHA, 0, given.theta, 0, 0)
    caption = say(r"The count is below $x_{\max}$, so this cell has less than the full weight.")
    weighing = Step("Weights", [weight_curve(scene)], caption, WEIGHT, weight_in_numbers(scene))
    return [weighing, *prediction_steps(scene)[1:]]


LESSON = Lesson(
    question="Why slide the window again in every epoch? Count the pairs once, then teach the vectors to "
    "predict the table.",
    inputs=GloveInputs,
    walk=walk,
    sources=(weight, glove_term, descend, train),
    experiments=(
        Try(
            "Make one pair far more common than the rest. "
            "The logarithm and the cap keep it from taking over.",
            "Weights",
            text=LOPSIDED,
            x_max="5",
        ),
        Try(
            r"Use the paper's $x_{\max} = 100$, meant for billions of words. Here every weight is tiny, and "
            "learning crawls.",
            "Train",
            x_max="100",
        ),
        Try(
            "Count a meeting as 1/distance, as the GloVe program does. "
            "A count below 1 has a negative target.",
            "Targets",
            distance="1",
            window="3",
            centre="мылом",
            context=".",
        ),
        Try("Raise the learning rate to 0.5, and watch one step overshoot its target.", "Update", rate="0.5"),
    ),
    prediction=Prediction(
        "Two words never meet in the text, so their count is 0. "
        "What does GloVe train their prediction to be?",
        ("0, like the count", "As negative as it can", "Nothing: the cell is left out"),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "raw count": "You compared the prediction with the count. The target is its logarithm.",
            "no weight": "That is the squared error alone. Multiply it by the weight $f(X_{ij})$.",
            "no biases": "You left out the biases. Add both to the dot product.",
            "base ten": "You took the logarithm to base 10. GloVe uses the natural one.",
        },
        hint=r"Add both biases to the dot product, and subtract $\ln X_{ij}$. Square that, and multiply by "
        r"$\sqrt{X_{ij} / x_{\max}}$.",
        solution=solution,
    ),
    formulas={
        "GloVe's loss": LOSS,
        "Weight of a count": WEIGHT,
        "Slope of one cell's loss": SLOPE,
        "Update of the vectors": rf"{MOVE_V}, \quad \wrap {MOVE_U}",
        "Update of the biases": MOVE_BIASES,
    },
    errata=errata,
    notes=(
        "The GloVe program counts a meeting as 1/distance and halves the loss, so its gradients are half of "
        "these. gensim and scikit-learn do not train GloVe.",
        "These steps are plain gradient descent. The GloVe program and the lab use AdaGrad, which shortens "
        "the steps of a parameter that has already had large gradients.",
    ),
    extra=show_real_text,
)
