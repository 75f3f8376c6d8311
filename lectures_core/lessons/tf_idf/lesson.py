"""TF-IDF as an area: how much of a document a word takes up, times how rare it is elsewhere."""

from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.tf_idf import smoothed, tf_idf
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try, listed, spaced
from lectures_core.lessonkit.figures import Row
from lectures_core.lessons.tf_idf import exercises, figures, steps, uses
from lectures_core.lessons.tf_idf.scene import EXAMPLE, Scene, TfIdfInputs


def walk(inputs: TfIdfInputs) -> list[Step]:
    stages = steps.weighing, uses.keywords, uses.comparing, uses.shuffling, uses.opening, uses.scikit_learn
    scene = Scene.of(inputs)
    return [step for stage in stages for step in stage(scene)]


def reveal(_inputs: TfIdfInputs) -> Figure:
    tea, milk, lemon = exercises.WORDS[:3]
    scene = Scene([[[tea, tea, tea, tea, milk]], [[tea, lemon]]])
    weights = dict(zip(scene.result.words, scene.result.weights[0], strict=True))
    return Figure(Row(*figures.rankings(scene), gap="wide"), Message("reveal", **weights))


def question(given: exercises.Given) -> Message:
    quoted = [Message("quoted", words=spaced(document[0])) for document in given.documents]
    return Message("exercise", N=len(quoted), documents=listed(quoted, len(quoted)), word=given.word)


def solution(given: exercises.Given) -> list[Step]:
    scene = Scene(given.documents)
    word = scene.result.words.index(given.word)
    known, worked = set[tuple[str, int]](), []
    for quantity in ("tf", "df", "idf", "weight"):
        known = known | {(quantity, each) for each in ([word] if quantity == "weight" else scene.rows.shown)}
        worked.append(steps.cell_step(scene, steps.Turn(quantity, "1", word, [word]), known, {}))
    return worked


LESSON = Lesson(
    inputs=TfIdfInputs,
    walk=walk,
    short=(
        *("count", "tf-1", "df-1", "idf-1", "idf-2", "weight-1", "weight-2"),
        *("keywords", "compare-weights", "shuffle"),
    ),
    sources=(tf_idf, smoothed, cosine),
    experiments=(
        Try("keywords", "scikit-learn", text="tea tea milk\ntea lemon"),
        Try("fourth", "keywords", text=EXAMPLE + "\nWarm rice."),
        Try("cat", "compare-counts", other="3"),
        Try("order", "compare-weights", text="dog bites man\nman bites dog\ncat bites mouse"),
    ),
    prediction=Prediction("milk", reveal),
    practice=Practice(exercises.generate, question, exercises.work, solution, more=exercises.more),
    formulas=("tf-1", "idf-1", "weight-1", "scikit-learn"),
)
