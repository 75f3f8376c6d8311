"""N-gram models: the next word from counts."""

from lectures_core.formulas.n_grams import add_k, back_off, count_next, perplexity, places_after
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try, listed, spaced
from lectures_core.lessons.n_grams.exercises import Given, generate, more, work
from lectures_core.lessons.n_grams.measures import compared, lengthening, measuring
from lectures_core.lessons.n_grams.real_text import SECTION
from lectures_core.lessons.n_grams.scene import ADD_K, COUNTING, NGramInputs, Scene, in_own_words, own_words
from lectures_core.lessons.n_grams.steps import adding, backing_off, counting, dividing

RECOMBINED = "мама мыла мылом раму."
PREDICTED = {"text": "we drink tea\nwe like tea\nthey like milk", "sentence": "we drink milk"}


def walk(inputs: NGramInputs) -> list[Step]:
    scene, stages = Scene(inputs), (counting, dividing, adding, backing_off, measuring, lengthening)
    return [step for stage in stages for step in stage(scene)]


def promised(inputs: NGramInputs) -> dict[str, object]:
    scene = Scene(inputs)
    return vars(scene.gram) | {"sentence": spaced(scene.sentence), "p": scene.scores[ADD_K].p[scene.focus]}


def reveal(_inputs: NGramInputs) -> Figure:
    scene = Scene(in_own_words(NGramInputs(PREDICTED)))
    caption = Message("reveal", plain=scene.scores[COUNTING].product, added=scene.scores[ADD_K].perplexity)
    return Figure(compared(scene, level=3), caption)


def question(given: Given) -> Message:
    count = len(given.passage.sentences)
    text = listed((spaced(own_words(sentence)) for sentence in given.passage.sentences), count)
    return Message("exercise", given, count=count, text=text, n=len(given.passage.vocabulary))


def solution(given: Given) -> list[Step]:
    inputs = NGramInputs({"text": given.passage.text, "sentence": f"{given.h} {given.w}", "k": str(given.k)})
    scene = Scene(in_own_words(inputs), focus=1)
    return [*counting(scene), *adding(scene)][1:]


LESSON = Lesson(
    inputs=NGramInputs,
    walk=walk,
    short=(
        *("chain", "counts", "divide", "product", "smoothed", "backed-off"),
        *("surprise", "cross-entropy", "perplexity", "sparsity-4"),
    ),
    sources=(places_after, count_next, add_k, back_off, perplexity),
    experiments=(
        Try("bigrams", "product", promised, sentence=RECOMBINED),
        Try("trigrams", "product", promised, sentence=RECOMBINED, order="3"),
        Try("drown", "smoothed", k="5"),
        Try("faint", "surprise", promised, k="0.01"),
    ),
    prediction=Prediction("zero", reveal),
    practice=Practice(generate, question, work, solution, more=more),
    formulas=("divide", "smoothed", "backed-off", "cross-entropy", "perplexity"),
    sections=(SECTION,),
)
