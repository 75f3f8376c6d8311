"""The embedding layer: a product that picks a row, a gradient that touches only that row, and pretraining."""

from lectures_core.exercises import embedding_layer as exercise
from lectures_core.formulas.embedding_layer import Classifier, embedding_layer
from pages.ui.lesson.controls import Choice, Inputs, Matrix, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step
from pages.words.embedding_layer.example import LABELS, START_U, WORDS
from pages.words.embedding_layer.few_labels import few_labels_steps
from pages.words.embedding_layer.gradient import GRADIENT, UPDATE, Training
from pages.words.embedding_layer.product import COLUMNS, LOOKUP, Layer, product_steps


class EmbeddingInputs(Inputs):
    word = Choice("Input word", {word: word for word in (WORDS[2], *WORDS[:2], *WORDS[3:])})
    weights = Matrix(
        "Weights E",
        "0.9 0.2;-1.2 0.7;0.6 -1.1;-0.5 -0.3;-0.9 -1.2;1.4 1.1",
        rows=range(6, 7),
        columns=range(2, 3),
        largest=9,
        help=f"Two numbers for each word: {', '.join(WORDS)}.",
    )
    labelled = Slider("Words with a label", 2, (2, 4, 6))
    rate = Slider("Learning rate η", 0.5, (0.1, 0.2, 0.5, 1.0))


def _layer(inputs: EmbeddingInputs) -> Layer:
    word = WORDS.index(inputs.word)
    return Layer(inputs.weights, embedding_layer(inputs.weights, START_U, word, LABELS[word]))


def walk(inputs: EmbeddingInputs) -> list[Step]:
    layer = _layer(inputs)
    training = Training(WORDS, Classifier(layer.E, START_U), layer.word, LABELS[layer.word], inputs.rate)
    return [
        *product_steps(layer),
        *training.steps(),
        *few_labels_steps(layer.E, inputs.labelled, inputs.rate),
    ]


def reveal() -> Html:
    label = say(
        "The row of “dog” is multiplied by 0, so its weights never reach the output. The layer mixes "
        "nothing: it hands over the row of “horse” as it stands."
    )
    return figure(*_layer(EmbeddingInputs()).panels(len(WORDS), added=True), label=label)


def question(given: exercise.Given) -> Html:
    return say(
        "An embedding layer has $E = @E$, and receives $x = @x$. The gradient at its output is $g = @g$. "
        "After one step with $\\eta = @rate$, what is the **first** number in the row that changes?",
        E=given.model.E,
        x=given.result.x,
        g=given.result.grad_e,
        rate=given.rate,
    )


def solution(given: exercise.Given) -> list[Step]:
    words = [f"word {k + 1}" for k in range(len(given.model.E))]
    return Training(words, given.model, given.word, given.y, given.rate).steps()[2:]


LESSON = Lesson(
    question="What does the first layer of a neural network do with a one-hot word, and where do its "
    "weights come from?",
    inputs=EmbeddingInputs,
    walk=walk,
    sources=(embedding_layer, Classifier),
    experiments=(
        Try(
            "Set every row but that of “horse” to 9. The output does not notice.",
            "Multiply",
            weights="9 9;9 9;0.6 -1.1;9 9;9 9;9 9",
        ),
        Try(
            "Feed in “soup”. Another row gets the gradient, and since the label is 0, its sign is reversed.",
            "Gradient",
            word="soup",
        ),
        Try(
            "Give all six words a label. With enough labels, arbitrary rows do as well as pretrained ones.",
            "Few labels",
            labelled="6",
        ),
        Try(
            "Start from other arbitrary rows. The labelled words are learnt again, but now all the others "
            "are unlucky.",
            "Few labels",
            weights="0.9 0.2;-1.2 -0.7;0.3 -1.4;-0.5 -0.3;0.2 1.2;1.4 1.1",
        ),
    ),
    prediction=Prediction(
        "The input word is “horse”. You double the weights in the row of “dog”. What happens to the layer's "
        "output?",
        (
            "Nothing at all",
            "It changes: the layer mixes all its weights",
            "It changes a little, as the words are similar",
        ),
        right=0,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "sign": "The gradient's sign is reversed: you added it. Subtract it, to make the loss fall.",
            "no-rate": "You subtracted the whole gradient. Multiply it by the learning rate $\\eta$ first.",
            "unchanged": "That is the number before the step. The row that $x$ picks does change.",
        },
        hint="The 1 in $x$ picks the row. From that row's first number, subtract $\\eta$ times the first "
        "number of $g$.",
        solution=solution,
    ),
    formulas={
        "Embedding layer": LOOKUP,
        "The same, by columns": COLUMNS,
        "Gradient of a row": GRADIENT,
        "Update of a row": UPDATE,
    },
    notes=(
        "The notes call the one-hot vector $O$, and so write $O\\T E$ for $x\\T E$.",
        "The loss here is the cross-entropy: $L = -\\ln p$ for an animal, and $L = -\\ln(1 - p)$ for a food.",
        "In gensim, $E$ is `model.wv.vectors`, and `model.wv[word]` is the look-up.",
    ),
)
