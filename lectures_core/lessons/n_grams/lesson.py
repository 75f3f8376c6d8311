"""N-gram models: the next word from counts."""

from lectures_core.formulas.n_grams import add_k, back_off, count_next, perplexity, places_after
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try, listed, phrase
from lectures_core.lessonkit.figures import Row
from lectures_core.lessons.n_grams import exercises, figures, steps
from lectures_core.lessons.n_grams.real_text import SECTION
from lectures_core.lessons.n_grams.scene import ADD_K, COUNTING, METHODS, NGramInputs, Scene
from lectures_core.lessons.shared.language_models import spelt

RECOMBINED = "мама мыла мылом раму."
PREDICTED = {"text": "we drink tea\nwe like tea\nthey like milk", "sentence": "we drink milk"}


def walk(inputs: NGramInputs) -> list[Step]:
    scene = Scene.of(inputs)
    stages = (
        steps.counting,
        steps.dividing,
        steps.adding,
        steps.backing_off,
        steps.measuring,
        steps.lengthening,
    )
    return [step for stage in stages for step in stage(scene)]


def promised(inputs: NGramInputs) -> dict[str, object]:
    scene = Scene.of(inputs)
    return {
        "sentence": phrase(spelt(scene.words, scene.sentence)),
        "p": scene.scores[ADD_K].p[scene.focus],
        **scene.names,
    }


def reveal(_inputs: NGramInputs) -> Figure:
    scene = Scene.of(NGramInputs(PREDICTED))
    return Figure(
        Row(*(figures.surprise(scene, method, 3) for method in METHODS), align="start"),
        Message("reveal", plain=scene.scores[COUNTING].product, added=scene.scores[ADD_K].perplexity),
    )


def question(given: exercises.Given) -> Message:
    words, text = given.passage.vocabulary.words, listed(map(phrase, given.passage.sentences))
    return Message(
        "exercise", text=text, k=given.k, w=words[given.word], h=words[given.history], n=len(words)
    )


def solution(given: exercises.Given) -> list[Step]:
    scene = Scene(given.passage, (given.history, given.word), 2, given.k, focus=1)
    return [*[*steps.counting(scene)][1:], *steps.adding(scene)]


LESSON = Lesson(
    inputs=NGramInputs,
    walk=walk,
    sources=(places_after, count_next, add_k, back_off, perplexity),
    experiments=(
        Try("bigrams", "product", promised, sentence=RECOMBINED),
        Try("trigrams", "product", promised, sentence=RECOMBINED, order="3"),
        Try("drown", "smoothed", k="5"),
        Try("faint", "surprise", promised, k="0.01"),
    ),
    prediction=Prediction("zero", reveal),
    practice=Practice(exercises.generate, question, solution),
    formulas=("divide", "smoothed", "backed-off", "cross-entropy", "perplexity"),
    sections=(SECTION,),
)
