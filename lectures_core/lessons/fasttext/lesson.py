"""fastText: a word is its own vector plus those of its character n-grams."""

from collections import Counter
from typing import Any

from lectures_core.formulas.fasttext import compose, fasttext
from lectures_core.formulas.subword_model import starting_model
from lectures_core.lessonkit import Figure, Lesson, Message, Practice, Prediction, Step, Try, listed
from lectures_core.lessonkit.figures import Arrow, Part, Row, row_of
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.fasttext import exercises, letters, steps
from lectures_core.lessons.fasttext.figures import Parts
from lectures_core.lessons.fasttext.real_text import SECTION
from lectures_core.lessons.fasttext.scene import SIZES, FastTextInputs, Scene
from lectures_core.text.subwords import character_ngrams


def walk(inputs: FastTextInputs) -> list[Step]:
    scene, word, backwards = Scene(inputs), inputs.word, inputs.word[::-1]
    model, grams = scene.before, scene.before.ngrams(word)
    parts = Parts.of(model, word, "v_c", by=[0, *map(grams.count, grams)])
    context = Arrow(model.U[scene.o], scene.context, drag=row_of("u", scene.o), role="context", strong=True)
    return [
        *letters.cutting(word, grams),
        letters.sharing(model),
        *steps.scoring(parts, context, scene.pair),
        steps.predicting(scene, parts),
        *steps.learning(scene, parts, context),
        steps.inheriting(scene, inputs.relative, context),
        *letters.stranger(scene.after, inputs.unseen, word, "unseen"),
        *(() if backwards in model.words else letters.stranger(scene.after, backwards, word, "nonsense")),
    ]


def pieces(inputs: FastTextInputs) -> dict[str, Any]:
    grams = Counter(character_ngrams(inputs.word, *SIZES[inputs.sizes]))
    return {"word": inputs.word, "count": grams.total(), "repeated": grams.most_common(1)[0][0]}


def typed(inputs: FastTextInputs) -> dict[str, Any]:
    return inputs.values


class Evidence(Part):
    """The prediction rests on a pun, so each language names its own words."""

    def draw(self, writer: Writer) -> str:
        seen, new = (writer.catalogue.source(f"predicted-words.{name}").split() for name in ("seen", "new"))
        model = starting_model(seen, 3, 3, seed=0)
        panels = (
            letters.families(title, {word: model.ngrams(word) for word in words}, model.dictionary, "struck")
            for title, words in (("seen", seen), ("never-seen", new))
        )
        caption = Message("reveal", count=len(model.seen(new[1])))
        return writer.prose(Figure(Row(*panels, align="start", gap="wide"), caption))


def question(given: exercises.Given) -> Message:
    vectors = (Message("gram-vector", gram=g, z=z) for g, z in zip(given.dictionary, given.Z, strict=True))
    return Message("exercise", word=given.word, v=given.v, n=exercises.N, vectors=listed(vectors), u=given.u)


def solution(given: exercises.Given) -> list[Step]:
    pair = given.solve(given.grams)
    parts = Parts(given.word, [given.dictionary[g] for g in given.grams], pair.centre.parts, "v_c", by=())
    return [*steps.scoring(parts, Arrow(given.u, Message("context"), role="context", strong=True), pair)][-2:]


LESSON = Lesson(
    inputs=FastTextInputs,
    walk=walk,
    short=(
        *("brackets", "grams", "share", "score", "sum"),
        *("gradient", "update", "relative", "unseen", "nonsense"),
    ),
    sources=(character_ngrams, compose, fasttext),
    experiments=(
        Try("usual", "size-6", pieces, sizes="3-6", rate="0.02"),
        Try(
            "repeat", "update", pieces, word="мама", context="мыла", relative="маму", unseen="мамы", sizes="2"
        ),
        Try("walking", "relative", typed, word="walking", context="home", relative="walked", unseen="walker"),
        Try("went", "relative", typed, word="went", context="home", relative="go", unseen="gone"),
    ),
    prediction=Prediction("cars", lambda _inputs: Evidence()),
    practice=Practice(exercises.generate, question, exercises.work, solution),
    formulas=("share", "score", "softmax", "sum", "update", "unseen"),
    sections=(SECTION,),
)
