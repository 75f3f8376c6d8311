"""Negative sampling, on the slides' three sentences."""

from lectures_core.exercises import negative_sampling as exercise
from lectures_core.formulas.descent import descend
from lectures_core.formulas.negative_sampling import (
    draw_cells,
    negative_sampling,
    noise_distribution,
    unigram_table,
)
from pages.predicting.negative_sampling.cost import cost_steps
from pages.predicting.negative_sampling.drawing import DrawSteps
from pages.predicting.negative_sampling.example import Example, NegativeSamplingInputs
from pages.predicting.negative_sampling.noise import NOISE, NoiseSteps
from pages.predicting.negative_sampling.scoring import CENTRE_GRADIENT, LOSS, SIGMOID, PairSteps
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Step


def walk(inputs: NegativeSamplingInputs) -> list[Step]:
    example = Example(inputs)
    words, c, weights = example.words, example.c, example.weights
    noise, draws = NoiseSteps(example), DrawSteps(example)
    pair = PairSteps(words, words[c], weights.V[c], weights.U, example.o, example.negatives, inputs.rate)
    return [
        *draws.idea_steps(),
        *noise.noise_steps(),
        draws.table_step(),
        *noise.tally_steps(),
        *draws.draw_steps(),
        *pair.score_steps(),
        *pair.update_steps(),
        *cost_steps(example),
    ]


def reveal() -> Html:
    label = say(
        "It can, and here it was: the draw never looks at the centre word or its neighbours. «мама» (mum) is "
        "pushed away this time, and pulled back whenever its own pair with «мыла» (washed) comes up."
    )
    return figure(*DrawSteps(Example(NegativeSamplingInputs())).clash_panels(), label=label)


def errata() -> list[Html]:
    return [
        say(
            "The slides maximise $J_t$ here, after minimising $J$ for the softmax. We keep to one loss, "
            "$J = -J_t$, and minimise it."
        ),
        say(
            r"The slides define $z = 0$ by $(c, o) \notin D$. The draw does not check that: a negative is "
            "just a random word."
        ),
    ]


def question(given: exercise.Given) -> Html:
    return say(
        "The centre word has $v_c = @v$ and the observed word has $u_o = @real$. The two negatives have "
        "$@first$ and $@second$. What is the loss $J$ that we minimise? Use natural logarithms.",
        v=given.v,
        real=given.U[0],
        first=given.U[1],
        second=given.U[2],
    )


LESSON = Lesson(
    question="Must every pair be weighed against the whole vocabulary? No: it is enough to tell it from a "
    "few random words.",
    inputs=NegativeSamplingInputs,
    walk=walk,
    sources=(noise_distribution, unigram_table, draw_cells, negative_sampling, descend),
    experiments=(
        Try(
            "Rebuild the slides' table, for «времена правления» (the times of the reign).",
            "Score",
            text="времена правления Грозного. слово из Москвы.",
            centre="правления",
            context="времена",
        ),
        Try(
            "Let one word take over the text. The power ¾ cuts its share of the draws, and lifts all the "
            "others.",
            "Noise",
            text="the cat and the dog and the bird saw the cat and the dog by the tree and the the the the",
            centre="cat",
            context="and",
        ),
        Try(
            "Set the exponent to 0. Every word gets the same number of cells, however rare it is.",
            "Table",
            exponent="0",
        ),
        Try(
            "Draw 7 negatives from so few words. Some come twice or more, and are pushed that much harder.",
            "Update",
            negatives="7",
        ),
    ),
    prediction=Prediction(
        "«мама» stands next to «мыла» in the text. Can it be drawn as a negative for the pair «мыла» → "
        "«раму»?",
        (
            "Yes, like any other word",
            "No: negatives never occur with the centre",
            "Only if no other word is left",
        ),
        right=0,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "sign-not-flipped": r"You treated the negatives as real pairs. Each of them needs $\sigma(-s)$, "
            "with the minus.",
            "objective": "You reversed the sign. That is the slides' $J_t$, which is maximised; the loss "
            "is $-J_t$.",
            "observed-only": "That is the real pair's part alone. Add a term for each negative.",
        },
        hint=r"Take three dot products $s$. Add $-\log \sigma(s)$ for the observed word and "
        r"$-\log \sigma(-s)$ for each negative.",
        solution=lambda given: PairSteps(
            ("real", "first", "second"), "centre", given.v, given.U, 0, (1, 2), rate=0
        ).score_steps(),
    ),
    formulas={
        "Chance that a pair is real": SIGMOID,
        "Noise distribution": NOISE,
        "Loss of one pair": LOSS,
        "Gradient of the centre vector": CENTRE_GRADIENT,
    },
    errata=errata,
    notes=(
        "The slides advise $K$ = 5 to 20 for small corpora, and 2 to 5 for large ones.",
        "If a draw hits the observed word, gensim skips it and has fewer than $K$ negatives. fastText "
        "draws again, as this page does, but its exponent is ½.",
    ),
    glosses={
        "времена": "times",
        "правления": "of the reign",
        "слово": "word",
        "из": "from",
        "москвы": "Moscow",
    },
)
