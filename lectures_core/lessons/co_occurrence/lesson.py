"""The co-occurrence matrix of a text, and PPMI."""

from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.formulas.ppmi import ppmi
from lectures_core.lessonkit import (
    Equation,
    Figure,
    Lesson,
    Message,
    Practice,
    Prediction,
    Step,
    Symbol,
    Try,
    spaced,
)
from lectures_core.lessons.co_occurrence import chance_figures, exercises, figures, steps
from lectures_core.lessons.co_occurrence.real_text import SECTION
from lectures_core.lessons.co_occurrence.scene import Contrast, CoOccurrenceInputs, Counting
from lectures_core.lessons.shared.counts import counted
from lectures_core.phrases import phrases
from lectures_core.text.passage import read_passage
from lectures_core.text.windows import windows

say = phrases(__file__)

NEW_YORK = "The cat saw the dog. The dog saw the cat. The dog saw New York."


def walk(inputs: CoOccurrenceInputs) -> list[Step]:
    text, words, i = inputs.text, inputs.text.vocabulary.words, inputs.text.vocabulary.index[inputs.word]
    counts = counted(text, inputs.window, inputs.direction, inputs.distance)
    counting = Counting(words, text.sentences, counts, inputs.distance, pick="word")
    contrast = Contrast(words, ppmi(counts.X))
    return [
        steps.opening(counting, inputs.window),
        *steps.sliding(counting),
        steps.vector(counting, i),
        steps.direction(inputs, i),
        *steps.distance(inputs, i),
        *steps.chance(contrast),
        steps.ranking(contrast),
    ]


def reveal(_inputs: CoOccurrenceInputs) -> Figure:
    text = read_passage(NEW_YORK)
    words = [say(f"prediction-words.{word}") for word in text.vocabulary.words]
    contrast = Contrast(words, ppmi(counted(text, 1).X))
    scores, (big, small) = contrast.scores, contrast.cells
    caption = Message("reveal", expected=scores.expected[big], count=scores.X[big], score=scores.ppmi[small])
    return Figure(chance_figures.rankings(contrast), caption)


def _sentences(given: exercises.Given) -> list[list[str]]:
    return [[exercises.WORDS[number] for number in sentence] for sentence in given.sentences]


def question(given: exercises.Given) -> Message:
    first, second = map(spaced, _sentences(given))
    names = {"centre": exercises.WORDS[given.i], "context": exercises.WORDS[given.j]}
    return Message("exercise", first=first, second=second, m=exercises.WINDOW, **names)


def solution(given: exercises.Given) -> list[Step]:
    counts = co_occurrence(given.sentences, len(exercises.WORDS), exercises.WINDOW, by_distance=True)
    meetings = exercises.meetings(given, given.sentences)
    counting = Counting(exercises.WORDS, _sentences(given), counts, by_distance=True)
    each = [
        steps.counting_step(f"meeting-{done}", counting, [tally], meetings[:done], "meeting")
        for done, tally in enumerate(meetings, 1)
    ]
    found = exercises.by_offset(meetings)
    sorts = [Symbol(letter, found[offset]) for offset, letter in exercises.OFFSETS.items()]
    cell = Equation(Symbol("X_{ij}", counts.X[given.i, given.j], "result"), exercises.weighted(*sorts))
    return [*each, Step("cell", "count", figures.sliding(counting, [], meetings), Message("cell"), cell)]


TAUGHT_AT = {
    "one side": "direction",
    "joined sentences": "window-2-1",
    "near as far": "in-full",
    "whole counts": "weighted",
    "all halved": "weighted",
}

LESSON = Lesson(
    inputs=CoOccurrenceInputs,
    walk=walk,
    short=("empty", "pair-1", "vector", "weighted", "totals", "expected", "ratio", "pmi", "ppmi", "ranking"),
    sources=(co_occurrence, windows, ppmi),
    experiments=(
        Try("wider", "vector", window="2", word="мама"),
        Try("right", "vector", direction="right"),
        Try("weights", "pair-3", window="3", distance="1"),
        Try("new-york", "ranking", text=NEW_YORK),
    ),
    prediction=Prediction("new-york", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution, exercises.more, TAUGHT_AT),
    formulas=("empty", "weighted", "expected", "ppmi"),
    sections=(SECTION,),
)
