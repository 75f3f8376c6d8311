"""CharCNN, on the slides' word and with their three filters."""

from lectures_core.formulas.charcnn import charcnn, imitate, practise, random_target
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try, listed
from lectures_core.lessonkit.figures import Part, Row
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.charcnn import exercises, learning, lengths, steps
from lectures_core.lessons.charcnn.real_text import SECTIONS
from lectures_core.lessons.charcnn.scene import CharCnnInputs, Reading, read


def walk(inputs: CharCnnInputs) -> list[Step]:
    readings = read(inputs, inputs.word, inputs.other, inputs.short, inputs.long)
    own = readings[0]
    target = inputs.target.applied(random_target(own.m, inputs.seed))
    return [
        *steps.letters(own),
        *steps.sliding(own),
        *lengths.length_steps(readings),
        *learning.learning(own, target),
    ]


class Evidence(Part):
    """On the two words that the prediction names in the reader's language."""

    def __init__(self, inputs: CharCnnInputs) -> None:
        self.inputs = inputs

    def draw(self, writer: Writer) -> str:
        readings = read(self.inputs, *writer.catalogue.source("predicted-words").split())
        return writer.prose(Figure(Row(*lengths.panels(readings), gap="wide"), Message("reveal")))


def question(given: exercises.Given) -> Message:
    vectors = (Message("letter-vector", c=c, e=e) for c, e in zip(given.alphabet, given.E, strict=True))
    return Message("exercise", vectors=listed(vectors), K=given.K, word=given.word)


def solution(given: exercises.Given) -> list[Step]:
    return [*steps.sliding(Reading(given.word, given.alphabet, given.E, [given.K], editable=False))][1:]


LESSON = Lesson(
    inputs=CharCnnInputs,
    walk=walk,
    short=(
        *("letters", "stack", "filter-1", "position-1", "max-1", "max-3"),
        *("long", "loss", "gradient", "update"),
    ),
    sources=(charcnn, imitate, practise),
    experiments=(
        Try("short", "filter-2", lambda inputs: inputs.values, word="мама", short="я"),
        Try("typo", "other", lambda inputs: inputs.values, other="Грозногго"),
        Try("anagrams", "other", word="listen", other="silent", k1="1", k2="1", k3="1"),
        Try("order", "other", word="listen", other="silent"),
    ),
    prediction=Prediction("neither", Evidence),
    practice=Practice(exercises.generate, question, exercises.work, solution),
    formulas=("stack", "position-1", "max-1", "long", "loss", "gradient"),
    sections=SECTIONS,
)
