"""Skip-gram with the full softmax, on the notes' sentence about the apple."""

from lectures_core.exercises import skip_gram as exercise
from lectures_core.formulas.descent import descend, update
from lectures_core.formulas.gradient_check import nudge
from lectures_core.formulas.skip_gram import skip_gram
from lectures_core.formulas.softmax import full_softmax, softmax
from pages.predicting.skip_gram.checking import check_steps
from pages.predicting.skip_gram.example import Example, SkipGramInputs
from pages.predicting.skip_gram.one_pair import LIKELIHOOD, LOSS, PairSteps, practice_steps
from pages.predicting.skip_gram.running import run_steps
from pages.predicting.skip_gram.upshot import position_panels, upshot_steps
from pages.predicting.word2vec.scene import SKIP_GRAM
from pages.predicting.word2vec.softmax_steps import GRADIENT, OUTPUT_GRADIENT, SOFTMAX
from pages.ui.glosses import PRESETS
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, Tex, say, tex
from pages.ui.player import figure
from pages.ui.steps import Step


def walk(inputs: SkipGramInputs) -> list[Step]:
    example = Example(inputs)
    pair = PairSteps(example)
    steps = [*pair.windows(), *pair.forward(), *pair.gradient(), *check_steps(example), *pair.update()]
    return [*steps, *run_steps(example, first_step=len(steps)), *upshot_steps(example)]


def reveal() -> Html:
    label = say(
        "The same distribution at every position, even after training. A pair does not record where its "
        "context word stood, so the best that the model can do is to share the probability among all the "
        "neighbours."
    )
    return figure(*position_panels(Example(SkipGramInputs())), label=label)


def errata() -> list[Html]:
    return [
        say(
            r"The slides say “maximise” above $J = -\log J\text{′}$, and the notes minimise a sum of "
            r"$\log p$ without the minus. We maximise the likelihood $J\text{′}$ by **minimising** the loss "
            "$J$."
        ),
        say(
            r"The notes give the output the size $V \times V$. One centre word gives one distribution: a "
            "single number for each word of the vocabulary."
        ),
    ]


def question(given: exercise.Given) -> Html:
    return say(
        "The centre word has $v_c = @v$. The words A, B and C have the rows of $U = @U$, and the observed "
        r"one is @word. For $J = -\log p(o \mid c)$, what is the first number of "
        r"$\partial J / \partial v_c$?",
        v=given.v,
        U=given.U,
        word="ABC"[given.o],
    )


SYMBOLS = {"h": SKIP_GRAM.hidden, "t": SKIP_GRAM.target, "given": SKIP_GRAM.given}

LESSON = Lesson(
    question="How can plain text teach a vector? Let each word guess its neighbours, and nudge the vectors "
    "after every guess.",
    inputs=SkipGramInputs,
    walk=walk,
    sources=(skip_gram, full_softmax, softmax, update, descend, nudge),
    experiments=(
        Try(
            "Train on 300 pairs first. The true neighbours now share most of the probability, and the rest "
            "get little.",
            "Forward",
            trained="300",
        ),
        Try(
            "Cats and dogs have the same neighbours here. Run on, and watch their centre vectors come "
            "together.",
            "Run on",
            text="Cats drink milk. Dogs drink water. Cats eat fish. Dogs eat meat.",
            window="1",
            centre="cats",
            rate="0.2",
            seed="21",
        ),
        Try(
            "Raise the learning rate to 2. Each pair undoes the last one, and the loss of the text climbs.",
            "Run on",
            rate="2",
        ),
        Try(
            "Try Chinese. The model sees only word numbers, so nothing else changes.",
            "Pairs",
            text=PRESETS["Chinese"],
        ),
    ),
    prediction=Prediction(
        "After training on “There is an apple on the table”, what does the model predict for the word just "
        "**before** “apple”, and for the word just **after** it?",
        (
            "“an” before, and “on” after",
            "The same distribution for both",
            "A distribution for each, from its own matrix",
        ),
        right=1,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "sign-reversed": "You reversed the gradient's sign. It is expected minus observed; the minus "
            "comes later, in the update.",
            "observed-only": "You used only the observed word. Every word is in the softmax's sum, so every "
            "word is in the gradient.",
            "no-observed": "That is the expected vector alone. Take $u_o$ away from it.",
        },
        hint="Score the three words, and take the softmax to three decimals. Weight the first column of $U$ "
        "with it, add up, and subtract the observed word's first number.",
        solution=practice_steps,
    ),
    formulas={
        "Likelihood of the text": LIKELIHOOD,
        "Loss of the text": LOSS,
        "Probability of a context word": tex(SOFTMAX, **SYMBOLS),
        "Gradient of the centre vector": tex(GRADIENT, ink=Tex(r"\result"), **SYMBOLS),
        "Gradient of a context vector": tex(OUTPUT_GRADIENT, **SYMBOLS),
    },
    errata=errata,
    notes=(
        "gensim has no full softmax. It also feeds in the neighbour to predict the centre, shortens each "
        "window at random and starts $U$ at zero, so its single steps differ from these.",
    ),
)
