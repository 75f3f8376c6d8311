"""fastText: a word is its own vector plus those of its character n-grams."""

from typing import Any

from lectures_core.errors import InputError
from lectures_core.exercises import fasttext as exercise
from lectures_core.formulas.fasttext import compose, fasttext
from lectures_core.formulas.subword_model import starting_model
from lectures_core.text.subwords import character_ngrams
from lectures_core.text.tokens import normalise
from pages.inside_words.fasttext.cutting import DICTIONARY, cutting, sharing
from pages.inside_words.fasttext.learning import UPDATE, learning
from pages.inside_words.fasttext.letters_picture import families_panel, seen_marks
from pages.inside_words.fasttext.real_text import show_real_text
from pages.inside_words.fasttext.scoring import PROBABILITY, SCORE, SUM, score_steps, softmax_step
from pages.inside_words.fasttext.unseen import UNSEEN, nonsense_step, unseen_steps
from pages.ui.lesson.controls import Choice, Inputs, Line, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.markup import Html, Tex, paragraphs, say, tex
from pages.ui.player import figure
from pages.ui.steps import Step

LONGEST_WORD = 14
SIZES = {"3": (3, 3), "2": (2, 2), "4": (4, 4), "1-2": (1, 2), "3-6": (3, 6), "4-6": (4, 6)}


class Word(Line):
    """One word, in lower case as the trainers read it."""

    def __init__(self, label: str, default: str, **common: Any) -> None:
        super().__init__(label, default, longest=LONGEST_WORD, **common)

    def parse(self, typed: str, inputs: Inputs) -> str:
        word = super().parse(normalise(typed).lower(), inputs)
        if " " in word:
            raise self.refuse("type one word, with no spaces.")
        return word


class FastTextInputs(Inputs):
    word = Word("Centre word", "Грозного")
    context = Word("Context word", "Ивана")
    relative = Word("A relative in the vocabulary", "грозный")
    unseen = Word("A word outside it", "грозному")
    sizes = Choice("N-gram sizes", {name: name.replace("-", " to ") for name in SIZES})
    rate = Slider("Learning rate η", 0.1, [0.01, 0.02, 0.05, 0.1, 0.2, 0.5], advanced=True)
    seed = Slider("Seed", 1, range(1, 21), advanced=True, help="The starting vectors are made up.")


def walk(inputs: FastTextInputs) -> list[Step]:
    word, context, relative = inputs.word, inputs.context, inputs.relative
    if relative == word:
        raise InputError("The relative is the centre word itself. Type another form of it.")
    model = starting_model([word, context, relative], *SIZES[inputs.sizes], inputs.seed)
    if inputs.unseen in model.words:
        raise InputError(f"“{inputs.unseen}” is in the vocabulary. Type another word as the one outside it.")
    if not model.ngrams(word):
        raise InputError(
            f"No n-grams: “{word}” is too short for these sizes. Choose shorter n-grams or a longer word."
        )
    result = model.predict(word, context)
    trained = model.learn(result, inputs.rate)
    return [
        *cutting(model, word),
        *sharing(model),
        *score_steps(word, context, model.ngrams(word), model.U[model.words.index(context)], result),
        softmax_step(model, word, context, result),
        *learning(model, word, context, relative, inputs.rate),
        *unseen_steps(trained, inputs.unseen, word),
        *nonsense_step(trained, word),
    ]


def reveal() -> Html:
    model = starting_model(["car", "pet", "pets"], 3, 3, seed=0)
    known, asked = (
        {word: model.ngrams(word) for word in words} for words in (model.words, ("cars", "carpet", "rug"))
    )
    return figure(
        families_panel(say("Seen in training"), known, lambda _: seen_marks(True), width=300),
        families_panel(
            say("Never seen"), asked, lambda gram: seen_marks(gram in model.dictionary), width=360
        ),
        label=say(
            "“cars” borrows from “car”, which is right. "
            "“carpet” borrows @count n-grams from “car” and “pet”, which "
            "have nothing to do with it. “rug” has nothing to borrow. fastText sees only spelling.",
            count=len(model.seen("carpet")),
        ),
    )


def question(given: exercise.Given) -> Html:
    vectors = (
        tex(r"z(@gram) = @z", gram=gram, z=z) for gram, z in zip(given.dictionary, given.Z, strict=True)
    )
    return paragraphs(
        say(
            "The centre word is “@word”, with $v_c = @v$, and its n-grams have size @n:",
            word=given.word,
            v=given.v,
            n=exercise.N,
        ),
        say("$@vectors$", vectors=Tex(r",\quad \wrap ".join(vectors))),
        say("With $u_o = @u$, what is the score $s(w_o, w_c)$?", u=given.u),
    )


def solution(given: exercise.Given) -> list[Step]:
    grams = [given.dictionary[g] for g in given.grams]
    *_, summed, factored = score_steps(given.word, "context", grams, given.u, given.solve(given.grams))
    return [summed, factored]


LESSON = Lesson(
    question="How can a word that training never saw get a vector of its own? Give vectors to pieces of "
    "words, and add them up.",
    inputs=FastTextInputs,
    walk=walk,
    sources=(character_ngrams, compose, fasttext),
    experiments=(
        Try(
            "Use fastText's usual sizes, 3 to 6. «Грозного» then has 26 n-grams.",
            "Cut",
            sizes="3-6",
            rate="0.02",
        ),
        Try(
            "Cut «мама» into bigrams. «ма» comes twice, so it counts twice and takes two steps.",
            "Update",
            word="мама",
            context="мыла",
            relative="маму",
            unseen="мамы",
            sizes="2",
        ),
        Try(
            "In English: what “walking” learns also moves “walked”, and “walker” gets a vector for free.",
            "Relative",
            word="walking",
            context="home",
            relative="walked",
            unseen="walker",
        ),
        Try(
            "“went” is a form of “go”, but they share no n-gram. Spelling is all that fastText sees.",
            "Relative",
            word="went",
            context="home",
            relative="go",
            unseen="gone",
        ),
    ),
    prediction=Prediction(
        "fastText was trained on “car”, “pet” and “pets”. "
        "Which of the new words “cars”, “carpet” and “rug” get a meaningful vector?",
        ("All three: any string does", "“cars” and “carpet”", "Only “cars”", "None: they were never seen"),
        right=2,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "no-word": r"You left out the word's own term, $u_o\T v_c$.",
            "repeat-once": r"One n-gram occurs twice in the word. "
            r"$\Gamma(w)$ is a multiset, so its term counts twice.",
            "mean": "You took the mean, as fastText's code does. The lecture's formula is the sum.",
        },
        hint="Put the word in brackets and list its five bigrams, repeats included. "
        "Add their vectors to $v_c$, then take the dot product with $u_o$.",
        solution=solution,
    ),
    formulas={
        "N-gram dictionary": DICTIONARY,
        "fastText's score": SCORE,
        "fastText's probability": PROBABILITY,
        "A word's vector": SUM,
        "Update of an n-gram": UPDATE,
        "An unseen word": UNSEEN,
    },
    notes=(
        "The slides **add** the parts. fastText and gensim take their **mean**, as the trained model "
        "below does: it points the same way, but the scores are smaller.",
        "Those tools keep no dictionary $G$: they hash n-grams into 2,000,000 rows. An n-gram that was "
        "never seen still finds a row, so there even “qzxwvk” gets a vector, made of noise.",
    ),
    glosses={
        "ивана": "of Ivan",
        "грозный": "terrible",
        "грозному": "to the Terrible",
        "маму": "mum (object)",
        "мамы": "mum's",
    },
    extra=show_real_text,
)
