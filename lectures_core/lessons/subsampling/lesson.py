"""Subsampling: frequent words are dropped at random, one occurrence at a time."""

import numpy as np

from lectures_core.formulas import subsampling as rule
from lectures_core.formulas.subsampling import subsample
from lectures_core.formulas.thinning import thin
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try
from lectures_core.lessonkit.figures import Chip, Panel, Row
from lectures_core.lessonkit.inputs import MAMA
from lectures_core.lessons.subsampling import exercises, figures, steps
from lectures_core.lessons.subsampling.real_text import SECTION
from lectures_core.lessons.subsampling.scene import USUAL_T, Scene, SubsamplingInputs
from lectures_core.text.passage import read_passage


def walk(inputs: SubsamplingInputs) -> list[Step]:
    scene = Scene(inputs)
    stages = steps.counting, steps.chances, steps.draws, steps.windows, steps.passes, steps.on_average
    return [step for stage in stages for step in stage(scene)]


def reveal(_inputs: SubsamplingInputs) -> Figure:
    count, rng, panels = 50, np.random.default_rng(3), []
    result = subsample([count, 1000 - count], t=0.002)
    word = Message("word.the")
    for number in (1, 2):
        kept = thin([[0] * count], result.drop, rng).kept
        chips = (Chip(word, struck=not stays, role="context" if stays else "muted") for stays in kept)
        title = Message("reveal-pass", number=number, left=kept.sum())
        panels.append(Panel(title, Row(*chips, wrap=26, gap="tight")))
    caption = Message("reveal", P=result.drop[0], left=result.expected[0], count=count)
    return Figure(Row(*panels, gap="wide"), caption)


def errata(_inputs: SubsamplingInputs) -> list[Message]:
    slides = subsample(read_passage(MAMA, punctuation=True).vocabulary.counts, USUAL_T)
    return [
        Message("erratum-clamp"),
        Message("erratum-threshold", t=USUAL_T, tokens=slides.counts.sum(), left=slides.expected.sum()),
    ]


def solution(given: exercises.Given) -> list[Step]:
    result = given.solve()
    curve = figures.chance_curve(result, 0, given.word, result.f[0])
    frequency = steps.Symbols(result, 0, given.word).frequency
    return [
        Step("frequency", "count", curve, Message("to-frequency"), frequency),
        steps.chance_step(1, result, 0, given.word, curve),
    ]


LESSON = Lesson(
    inputs=SubsamplingInputs,
    walk=walk,
    short=("frequency", "threshold", "chance-1", "draw-1", "draws", "window-after", "pass-2", "average"),
    sources=(
        rule.printed_probability,
        rule.drop_probability,
        rule.word2vec_keep_probability,
        subsample,
        thin,
    ),
    experiments=(
        Try("high", "draws", t="0.2"),
        Try("low", "chance-3", t="0.01"),
        Try("narrow", "window-after", window="1"),
        Try("usual", "average", text=MAMA, t="1e-05"),
    ),
    prediction=Prediction("ten", reveal),
    practice=Practice(
        exercises.generate,
        lambda given: Message("exercise", given),
        exercises.work,
        solution,
        more=exercises.more,
    ),
    formulas=("frequency", "chance-1", "average", "word2vec"),
    errata=errata,
    sections=(SECTION,),
)
