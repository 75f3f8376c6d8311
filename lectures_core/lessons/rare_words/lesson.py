"""Rare words: the long tail, the OOV vector, and why no vocabulary is big enough."""

from lectures_core.formulas.coverage import coverage
from lectures_core.formulas.oov import train_with_oov
from lectures_core.formulas.zipf import zipf_curve
from lectures_core.lessonkit import Equation, Figure, Lesson, Message, Practice, Prediction, Step, Symbol, Try
from lectures_core.lessonkit.figures import Column
from lectures_core.lessonkit.functions import word_for
from lectures_core.lessonkit.inputs import SAMPLES
from lectures_core.lessonkit.writer import listed, spaced
from lectures_core.lessons.rare_words import exercises, steps
from lectures_core.lessons.rare_words.counts_figures import coverages, sorted_words
from lectures_core.lessons.rare_words.real_text import SECTIONS
from lectures_core.lessons.rare_words.scene import RareWordsInputs, Scene, own_words

SHIPS = {
    "text": "Ships sail east. Ships sail west. Ships carry salt. Boats carry fish.",
    "sentence": "Boats carry tourists, ferries sail east.",
}


def walk(inputs: RareWordsInputs) -> list[Step]:
    scene = Scene(inputs)
    stages = steps.counting, steps.cutting, steps.training, steps.looking_up, steps.covering
    return [step for stage in stages for step in stage(scene)]


def reveal(_inputs: RareWordsInputs) -> Figure:
    scene = Scene(RareWordsInputs(SHIPS))
    scene.new = own_words(scene.new)
    result, text = scene.coverages[1], listed(spaced(own_words(each)) for each in scene.text.sentences)
    caption = Message("reveal", text=text, unseen=result.unseen, tokens=result.tokens)
    return Figure(steps.coverage_view(scene, 1, pick=False), caption)


def question(given: exercises.Given) -> Message:
    seen = [spaced(pair) for pair in zip(given.words, given.counts, strict=True) if pair[1]]
    new = spaced(given.new_tokens, len(given.new_tokens))
    return Message("exercise", given, seen=listed(seen, len(seen)), new=new)


def solution(given: exercises.Given) -> list[Step]:
    least, counts = given.min_count, dict(zip(given.words, given.counts, strict=True))
    result = coverage(given.counts, given.new_counts, least)
    words = sorted_words("sorted-words", given.new_tokens, counts, least)
    picture = Column(words, coverages({least: result}, [least]), gap="wide")
    rare = Symbol(word_for("too-rare"), result.too_rare, "result")
    unseen = Symbol(word_for("never-seen"), result.unseen, "negative")
    unknown = Equation(Symbol(word_for("unknown"), result.unknown), rare + unseen)
    return [Step("solution", "solution", picture, Message("solved", given), unknown)]


TAUGHT_AT = {
    "boundary": "cut",
    "only-unseen": "rare",
    "only-rare": "unseen",
    "distinct": "coverage",
    "training-counts": "coverage",
}

LESSON = Lesson(
    inputs=RareWordsInputs,
    walk=walk,
    short=("ranks", "zipf", "cut", "replace", "trained", "unseen", "one-point", "coverage", "ceiling"),
    sources=(zipf_curve, train_with_oov, coverage),
    experiments=(
        Try("everything", "trained", min_count="1"),
        Try("strict", "replace", min_count="5"),
        Try("spelling", "one-point", sentence="tea teas tractor"),
        Try("endings", "one-point", text=SAMPLES["ru"], sentence="кот коту котом коты"),
    ),
    prediction=Prediction("fewer", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution, exercises.more, TAUGHT_AT),
    formulas=("zipf", "cut", "unseen", "coverage"),
    sections=SECTIONS,
)
