"""N-gram models: the next word from counts."""

from typing import Any

import streamlit as st

from lectures_core.exercises import n_grams as exercise
from lectures_core.formulas.n_grams import add_k, back_off, count_next, perplexity
from lectures_core.text.passage import Passage, read_passage
from lectures_core.text.tokens import split_sentences
from pages.predicting.n_grams.counting import SHARE, counting, dividing
from pages.predicting.n_grams.measuring import CROSS_ENTROPY, PERPLEXITY, lengthening, measuring
from pages.predicting.n_grams.real_text import show_real_text
from pages.predicting.n_grams.scene import ADD_K, COUNTING, METHODS, Scene
from pages.predicting.n_grams.scores_picture import surprise
from pages.predicting.n_grams.smoothing import BACKED_OFF, SMOOTHED, adding, backing_off
from pages.ui.glosses import MAMA, PRESETS
from pages.ui.lesson.controls import Choice, Control, Inputs, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, paragraphs, say
from pages.ui.player import figure
from pages.ui.steps import Step
from pages.ui.widgets import settable

LONGEST_SENTENCE = 6
# Good sentences that the ready-made texts happen to lack.
NEW_SENTENCES = {
    MAMA: "мама мыла раму мылом.",
    PRESETS["English"]: "Dogs drink.",
    PRESETS["Russian"]: "Кот видит молоко.",
    PRESETS["Chinese"]: "我喜欢你。",
}


def _suggestion(passage: Passage) -> list[str]:
    """For any other text: its opening words, with the last two changing places."""
    if passage.text in NEW_SENTENCES:
        return split_sentences(NEW_SENTENCES[passage.text], punctuation=True)[0]
    opening = passage.sentences[0][:4]
    return [*opening[:-2], *reversed(opening[-2:])]


class NewSentence(Control[tuple[int, ...]]):
    """A sentence in the text's own words. Left empty, it follows the text."""

    def parse(self, typed: str, inputs: Inputs) -> tuple[int, ...]:
        passage = inputs.values["text"]
        words = [word for sentence in split_sentences(typed[:1000], punctuation=True) for word in sentence]
        if len(words) > LONGEST_SENTENCE:
            raise self.refuse(f"the picture has room for {LONGEST_SENTENCE} tokens. Shorten it.")
        for word in words:
            if word not in passage.vocabulary:
                raise self.refuse(
                    f"“{word[:30]}” is not in the text. Use the text's words, or clear the box."
                )
        return tuple(passage.vocabulary.index[word] for word in words or _suggestion(passage))

    def widget(self, inputs: Inputs, **common: Any) -> None:
        settable(
            st.text_input, self.label, placeholder=" ".join(_suggestion(inputs.values["text"])), **common
        )


class NGramInputs(Inputs):
    text = Text(MAMA, label="Training text", punctuation=True, max_tokens=30, max_words=8)
    sentence = NewSentence("New sentence", "", help="Up to six tokens, all of them from the training text.")
    order = Choice("N", {2: "2: bigram", 3: "3: trigram"})
    k = Slider("Smoothing k", 1.0, [0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0])


def walk(inputs: NGramInputs) -> list[Step]:
    scene = Scene(inputs.text, inputs.sentence, inputs.order, inputs.k)
    stages = (counting, dividing, adding, backing_off, measuring, lengthening)
    return [step for stage in stages for step in stage(scene)]


def reveal() -> Html:
    passage = read_passage("we drink tea. we like tea. they like milk.")
    scene = Scene(passage, tuple(passage.vocabulary.index[word] for word in ("we", "drink", "milk")), 2, 1)
    return figure(
        *(surprise(scene, method, 3) for method in METHODS),
        label=say(
            "Counting gives it @plain, because “milk” never followed “drink”, and so its perplexity is "
            "infinite. A zero count means **not seen yet**. With add-1 the perplexity is @added.",
            plain=scene.scores[COUNTING].product,
            added=scene.scores[ADD_K].perplexity,
        ),
    )


def question(given: exercise.Given) -> Html:
    words = given.passage.vocabulary.words
    return paragraphs(
        say(
            "The training text is four sentences: **@text**.",
            text=" / ".join(map(" ".join, given.passage.sentences)),
        ),
        say(
            r"With add-$k$ smoothing and $k = @k$, what is the bigram probability $P(@w \mid @h)$? "
            "The vocabulary is the @n words that you see.",
            k=given.k,
            w=words[given.word],
            h=words[given.history],
            n=len(words),
        ),
    )


def solution(given: exercise.Given) -> list[Step]:
    scene = Scene(given.passage, (given.history, given.word), 2, given.k, focus=1)
    return [*list(counting(scene))[1:], *adding(scene)]


LESSON = Lesson(
    question=(
        "Can counting alone guess the next word? And what should a model say about a sentence that it has "
        "never seen?"
    ),
    inputs=NGramInputs,
    walk=walk,
    sources=(count_next, add_k, back_off, perplexity),
    experiments=(
        Try(
            "«мама мыла мылом раму.» is not in the text, yet all its bigrams are: counting accepts it.",
            "Divide",
            text=MAMA,
            sentence="мама мыла мылом раму.",
        ),
        Try(
            "Give the same sentence to the trigram model. A longer history finds a zero.",
            "Divide",
            text=MAMA,
            sentence="мама мыла мылом раму.",
            order="3",
        ),
        Try(
            "Raise $k$ to 5. The made-up counts drown the real ones, and every row is nearly flat.",
            "Add-k",
            text=MAMA,
            k="5",
        ),
        Try(
            "Lower $k$ to 0.01. The zeros are gone, but the unseen words are still a huge surprise.",
            "Perplexity",
            text=MAMA,
            k="0.01",
        ),
    ),
    prediction=Prediction(
        "A bigram model counts “we drink tea. we like tea. they like milk.” What probability do its plain "
        "counts give to “we drink milk”?",
        ("About the same as “we drink tea”", "Small, but above 0", "Exactly 0"),
        2,
        reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        {
            "unsmoothed": "That is the plain share. Add $k$ to every count before dividing.",
            "k-once": r"You added $k$ to the total once. Every word got $k$, so the total grows by $k\,|V|$.",
        },
        r"Count the history, and count how often this word follows it. Add $k$ above the line and $k\,|V|$ "
        "below.",
        solution,
    ),
    formulas={
        "N-gram probability": SHARE,
        "Add-k smoothing": SMOOTHED,
        "Back-off, for an unseen word": BACKED_OFF,
        "Cross-entropy": CROSS_ENTROPY,
        "Perplexity": PERPLEXITY,
    },
    notes=(
        "The notes name smoothing and back-off without formulas. This back-off takes a fixed $D$ from each "
        "seen count, and ends at a uniform guess, so every row sums to 1.",
        r"Cross-entropy is in natural logarithms here. Tools that use $\log_2$ report it in bits; the "
        "perplexity is the same.",
        "A full stop is a word like any other. Toolkits add an end-of-sentence token instead, and "
        "perplexities can be compared only over the same vocabulary.",
    ),
    extra=show_real_text,
)
