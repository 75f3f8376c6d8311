"""Subsampling: frequent words are dropped at random, one occurrence at a time."""

import numpy as np

from lectures_core.exercises import subsampling as exercise
from lectures_core.formulas.subsampling import (
    drop_probability,
    printed_probability,
    subsample,
    word2vec_keep_probability,
)
from lectures_core.formulas.thinning import thin
from lectures_core.text.passage import read_passage
from pages.predicting.subsampling import chance_steps, draw_steps
from pages.predicting.subsampling.real_text import show_real_text
from pages.predicting.subsampling.scene import Scene, threshold
from pages.predicting.subsampling.word_pictures import curve_panel
from pages.ui.draw.svg import Marks, rich
from pages.ui.draw.tokens import flow
from pages.ui.glosses import MAMA
from pages.ui.lesson.controls import Inputs, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, say
from pages.ui.player import figure
from pages.ui.steps import Panel, Step

EXAMPLE = (
    "The cat sat on the mat by the door. The old dog lay on the rug by the fire. The bird sang on the roof."
)
USUAL_T = 1e-5


class SubsamplingInputs(Inputs):
    text = Text(EXAMPLE, max_tokens=30, max_words=30)
    t = Slider(
        "Threshold t",
        0.05,
        [0.0, USUAL_T, 0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3],
        help="A tiny text needs a far larger t than a corpus does. 0 turns subsampling off.",
    )
    window = Slider("Window m", 2, range(1, 4))
    seed = Slider("Seed", 8, range(1, 21), help="Another seed gives other draws.")


def walk(inputs: SubsamplingInputs) -> list[Step]:
    scene = Scene(inputs.text, inputs.t, inputs.window, inputs.seed)
    stages = (
        chance_steps.counting,
        chance_steps.chances,
        draw_steps.draws,
        draw_steps.windows,
        draw_steps.passes,
        chance_steps.on_average,
        chance_steps.in_word2vec,
    )
    return [step for stage in stages for step in stage(scene)]


def reveal() -> Html:
    occurrences = 50
    result = subsample([occurrences, 1000 - occurrences], t=0.002)
    panels = []
    rng = np.random.default_rng(3)
    for number in (1, 2):
        kept = thin([[0] * occurrences], result.drop, rng).kept
        (chips,) = flow([["the"] * occurrences], 2, 32, 440, size=14, leading=5)
        title = say("Pass @number: [context:@left kept]", number=number, left=kept.sum())
        drawn = [
            chip.draw(struck=not stays, **Marks(role="context" if stays else None))
            for chip, stays in zip(chips, kept, strict=True)
        ]
        panels.append(Panel(445, chips[-1].y + 32, rich(2, 14, title, anchor="start"), drawn))
    return figure(
        *panels,
        label=say(
            "$P = @P$ is the chance to be **dropped**, and each occurrence takes it alone. "
            "On average @left of the @count "
            "are left, different ones in every pass.",
            P=result.drop[0],
            left=result.expected[0],
            count=occurrences,
        ),
    )


def errata() -> list[Html]:
    slides = subsample(read_passage(MAMA, punctuation=True).vocabulary.counts, USUAL_T)
    return [
        say(
            r"The slides print $1 - \sqrt{t/f}$, which is negative for a word rarer than $t$. "
            r"It has to be clamped at 0."
        ),
        say(
            "Their $t = @t$ suits a large corpus. Of the @tokens tokens of their own three sentences, "
            "full stops included, it leaves @left on average.",
            t=threshold(USUAL_T),
            tokens=slides.counts.sum(),
            left=slides.expected.sum(),
        ),
    ]


def question(given: exercise.Given) -> Html:
    return say(
        "In a corpus of @tokens tokens, “@word” occurs @count times. "
        "With $t = @t$, what is the chance that one "
        "occurrence of it is dropped?",
        tokens=given.tokens,
        word=given.word,
        count=given.count,
        t=threshold(given.t),
    )


def solution(given: exercise.Given) -> list[Step]:
    result = given.solve()
    panels = [curve_panel(result, 0, given.word, highest=result.f[0])]
    caption = say("First turn the count into a frequency: the word's share of all $N$ tokens.")
    return [
        Step(
            "Count",
            panels,
            caption,
            chance_steps.FREQUENCY,
            chance_steps.frequency_numbers(result, 0, given.word),
        ),
        chance_steps.chance_step(result, 0, given.word, panels, first=True),
    ]


LESSON = Lesson(
    question="A few words fill most of any text and teach almost nothing. "
    "How can training skip most of them, and still learn every word?",
    inputs=SubsamplingInputs,
    walk=walk,
    sources=(printed_probability, drop_probability, word2vec_keep_probability, subsample, thin),
    experiments=(
        Try(
            "Raise $t$ to 0.2. Only “the” is still above it, and most of its occurrences now survive.",
            "Chance",
            t="0.2",
        ),
        Try(
            "Lower $t$ to 0.01, under every word's frequency. Now the rare words are thinned as well.",
            "Chance",
            t="0.01",
        ),
        Try(
            "Narrow the window to ±1. Dropping “the” lets words meet that were never side by side.",
            "Windows",
            window="1",
        ),
        Try(
            "Use the lecture's $t = 10^{-5}$ on its own three sentences. "
            "Almost nothing is left to learn from.",
            "Average",
            text=MAMA,
            t="1e-05",
        ),
    ),
    prediction=Prediction(
        r"“the” occurs 50 times in a text, and the formula gives $P(\text{the}) = 0.8$. "
        r"How many are left in one pass?",
        ("About 40", "About 10", "None: it is removed like a stop word", "All 50 or none"),
        right=1,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "keep": r"That is $\sqrt{t/f}$, the chance to be **kept**. "
            r"The chance to be dropped is 1 minus that.",
            "no-root": "You left out the square root of $t/f$.",
            "inverted": "You divided $f$ by $t$. It is $t$ over $f$, which is below 1 for a frequent word.",
        },
        hint="Divide the count by the number of tokens to get $f$. "
        "Take the square root of $t/f$, and subtract it from 1.",
        solution=solution,
    ),
    formulas={
        "Frequency": chance_steps.FREQUENCY,
        "Chance to be dropped": chance_steps.DROP,
        "Expected survivors": chance_steps.EXPECTED,
        "Chance to be dropped in word2vec's code": chance_steps.WORD2VEC,
    },
    errata=errata,
    notes=(
        r"gensim's `sample` is $t$, and is $10^{-3}$ by default. "
        r"It keeps with chance $\sqrt{t/f} + t/f$, so it drops nothing until $f$ is about $2.6\,t$.",
        "gensim counts $N$ after it has removed the words below its `min_count`, so its frequencies are "
        "a little higher.",
    ),
    extra=show_real_text,
)
