"""The distributional hypothesis, on the slides' lines about coffee and tea."""

from dataclasses import replace

from lectures_core.formulas.contexts import contexts
from lectures_core.formulas.cosine import cosine
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try, listed, spaced
from lectures_core.lessons.contexts import exercises, steps
from lectures_core.lessons.contexts.concordance import overview
from lectures_core.lessons.contexts.exercises import Lines
from lectures_core.lessons.contexts.real_text import SECTION
from lectures_core.lessons.contexts.scene import ContextsInputs, Scene, translatable

NONSENSE = """we drink strong tea daily
we brew black tea slowly
they sell green tea here
i drink strong tesgi daily
you brew black tesgi often
we spilt hot tesgi here"""


def walk(inputs: ContextsInputs) -> list[Step]:
    stages = steps.hypothesis, steps.counting, steps.dot_product, steps.cosines, steps.beliefs, steps.terms
    scene = Scene.of(inputs)
    return [step for stage in stages for step in stage(scene)]


def widening(inputs: ContextsInputs) -> dict[str, int]:
    wide = Scene.of(inputs)
    narrow = replace(wide, m=1)
    shared = wide.shared - narrow.shared
    return {"shared": shared, "unshared": wide.seen - narrow.seen - shared}


def reveal(_inputs: ContextsInputs) -> Figure:
    return Figure(overview(steps.HOT_AND_COLD), Message("reveal", steps.HOT_AND_COLD.cosine))


def _words(lines: Lines) -> list[list[str]]:
    return [[exercises.WORDS[word] for word in line] for line in lines]


def question(lines: Lines) -> Message:
    quoted = [Message("quoted", words=spaced(line)) for line in _words(lines)]
    return Message("exercise", count=len(lines), lines=listed(quoted, len(quoted)))


def solution(lines: Lines) -> list[Step]:
    text = translatable("\n".join(map(" ".join, _words(lines))), "exercise-words")
    scene = Scene(text, exercises.WORDS[exercises.COFFEE], exercises.WORDS[exercises.TEA])
    return [*steps.counting(scene), *steps.dot_product(scene)]


LESSON = Lesson(
    inputs=ContextsInputs,
    walk=walk,
    short=("guess", "revealed", "count-a-1", "dot", "cosine", "together", "opposites"),
    sources=(contexts, cosine),
    experiments=(
        Try("wider", "cosine", widening, window="2"),
        Try("neighbour", "together", second="крепкий"),
        Try("adjectives", "cosine", first="крепкий", second="чёрный"),
        Try("invented", "revealed", text=NONSENSE, first="tea", second="tesgi"),
    ),
    prediction=Prediction("high", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution, exercises.more),
    formulas=("revealed", "count-a-1", "cosine"),
    sections=(SECTION,),
)
