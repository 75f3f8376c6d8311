"""Bengio's neural language model, in the notes' notation."""

from lectures_core.exercises import nnlm as exercise
from lectures_core.formulas.nnlm import descend, fit, nnlm, operations
from lectures_core.text.passage import read_passage
from pages.predicting.nnlm.cost import COST, cost_steps, word2vec_steps
from pages.predicting.nnlm.learning import TASK, Training, kept_and_thrown, task_step
from pages.predicting.nnlm.network import Phase
from pages.predicting.nnlm.passes import CONCATENATION, LOSS, NETWORK, PENALTY, UPDATE, pass_steps
from pages.predicting.nnlm.real_text import show_real_text
from pages.predicting.nnlm.scene import Example, new_histories, seen_grams, starting_weights, training_run
from pages.ui.lesson.controls import Choice, Inputs, Pick, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, paragraphs, say
from pages.ui.player import figure
from pages.ui.steps import Step

PETS = "The cat sleeps. The dog sleeps. A cat sleeps. The cat eats. The dog eats. A cat eats."


class NnlmInputs(Inputs):
    text = Text(PETS, label="Training text", punctuation=True, max_tokens=28, max_words=8)
    order = Choice("N", {3: "3: two words before", 2: "2: one word before"}, advanced=True)
    gram = Pick(
        "N-gram to follow", "the cat sleeps", lambda inputs: list(seen_grams(inputs.text, inputs.order))
    )
    unseen = Pick(
        "New history to ask about", "a dog", lambda inputs: list(new_histories(inputs.text, inputs.order))
    )
    rate = Slider("Learning rate η", 0.5, [0.05, 0.1, 0.25, 0.5, 1.0])
    penalty = Slider("Penalty λ", 0.01, [0.0, 0.001, 0.01, 0.1, 0.5], advanced=True)
    seed = Slider("Random start", 4, range(1, 21), advanced=True)


def walk(inputs: NnlmInputs) -> list[Step]:
    passage, N, lam, eta = inputs.text, inputs.order, inputs.penalty, inputs.rate
    words, theta = passage.vocabulary.words, starting_weights(passage, N, inputs.seed)
    example = Example(words, theta, *seen_grams(passage, N)[inputs.gram], lam, eta)
    run = training_run(passage, N, inputs.seed, lam, eta)
    training = Training(passage, run, new_histories(passage, N)[inputs.unseen])
    return [
        task_step(passage, example),
        *pass_steps(example, Phase, first_step=1),
        *training.steps(),
        *training.unseen_steps(),
        *cost_steps(len(words), N),
        *word2vec_steps(),
    ]


def reveal() -> Html:
    passage = read_passage(PETS, punctuation=True)
    theta = training_run(passage, 2, 4, 0.01, 0.5)[-1].theta
    return figure(
        *kept_and_thrown(passage.vocabulary.words, theta, passage.vocabulary.index["cat"]),
        label=say(
            "A trained network with $N = 2$, given “cat”. Its output is a guess at the **next** word, with "
            "$|V|$ numbers. The vector of “cat” is among its **weights**: keep $C$, and throw the rest "
            "away."
        ),
    )


def errata() -> list[Html]:
    return [
        say(
            r"The notes' loss is $\frac{1}{T} \sum_t \log f + R(\theta)$. That is Bengio's objective, which "
            "he maximises. A loss to minimise needs a minus before the sum, as here."
        ),
        say(
            r"The notes' $C$ is $D \times V$, with a column for each word. Here a word is a row, as in the "
            "other lessons."
        ),
    ]


def question(given: exercise.Given) -> Html:
    (first, second), C = given.history, given.theta.C
    values = {
        "a": exercise.WORDS[first],
        "b": exercise.WORDS[second],
        "u": C[first],
        "v": C[second],
        "w": given.theta.W[0],
    }
    return paragraphs(
        say("An NNLM reads “@a @b”. Its table has $C(@b) = @v$ and $C(@a) = @u$.", **values),
        say("The first hidden unit has the weights $@w$ and the bias 0. What is its value $z_1$?", **values),
    )


def solution(given: exercise.Given) -> list[Step]:
    example = Example(exercise.WORDS, given.theta, given.history, given.target, 0, 0)
    return pass_steps(example, (Phase.CONCATENATE, Phase.ONE_UNIT, Phase.TANH))


LESSON = Lesson(
    question=(
        "Counting treats “cat” and “dog” as strangers. Can a network that guesses the next word find out "
        "that they are alike?"
    ),
    inputs=NnlmInputs,
    walk=walk,
    sources=(nnlm, descend, fit, operations),
    experiments=(
        Try(
            "Follow the first word of a sentence. The start mark is looked up twice, and its row gets both "
            "gradients.",
            "Backward",
            gram="<s> <s> the",
        ),
        Try(
            "Raise the penalty to 0.5. The wires wither, and the network gives nearly the same answer to "
            "everything.",
            "Unseen",
            penalty="0.5",
        ),
        Try(
            "Let dogs bark and never eat. “A dog” is still new, and the network now expects it to bark.",
            "Unseen",
            text="The cat eats. The dog barks. A cat eats. The dog barks.",
        ),
        Try(
            "Start from other random weights. The map is another one, but the same words meet.",
            "Train",
            seed="3",
        ),
    ),
    prediction=Prediction(
        "You have trained an NNLM, and want the word vector of “cat”. Where do you get it?",
        (
            "Feed in “cat” and take the output",
            "Feed in “cat” and take the hidden layer",
            "Feed in nothing: read it from the weights",
        ),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "swapped": "You laid the vectors in the wrong order. The earlier word comes first in $x$.",
            "no-tanh": r"That is the sum $a_1$. The unit's value is $\tanh a_1$.",
            "sigmoid": r"You used the sigmoid. The NNLM's hidden layer uses $\tanh$.",
        },
        hint=(
            "Lay the two vectors end to end in the order of the words, multiply by the weights, add, and "
            r"take $\tanh$."
        ),
        solution=solution,
    ),
    formulas={
        "The task": TASK,
        "Look-up and concatenation": CONCATENATION,
        "The network": NETWORK,
        "Loss": LOSS,
        "Penalty": PENALTY,
        "Update of a word vector": UPDATE,
        "Operations for one prediction": COST,
    },
    errata=errata,
    notes=(
        "The notes leave $R$ open. Here it spares the biases and $C$, so only the rows that were looked up "
        "move.",
        "Bengio's paper also allows wires straight from $x$ to the scores. The notes leave them out, and "
        "so do we.",
        "gensim has no NNLM. Its `wv.vectors` plays the part of $C$, and like $C$ it is a table of weights.",
    ),
    extra=show_real_text,
)
