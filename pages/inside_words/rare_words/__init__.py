"""Rare words: the long tail, the OOV vector, and why no vocabulary is big enough."""

from typing import Any

import streamlit as st

from lectures_core.exercises import rare_words as exercise
from lectures_core.formulas.coverage import coverage
from lectures_core.formulas.oov import train_with_oov
from lectures_core.formulas.zipf import zipf_curve
from lectures_core.limits import LESSON_TEXT_CHARACTERS
from lectures_core.text.passage import Passage, read_passage
from lectures_core.text.tokens import split_sentences
from pages.inside_words.rare_words import steps
from pages.inside_words.rare_words.coverage_picture import coverage_panel, sorted_words_panel
from pages.inside_words.rare_words.real_text import show_real_text
from pages.inside_words.rare_words.scene import Scene
from pages.ui.glosses import PRESETS
from pages.ui.lesson.controls import Control, Inputs, Slider
from pages.ui.lesson.parts import Lesson, Practice, Prediction, Try
from pages.ui.lesson.text import Text
from pages.ui.markup import Html, paragraphs, say, tex
from pages.ui.player import figure
from pages.ui.steps import Step
from pages.ui.widgets import settable

EXAMPLE = (
    "We drink tea. We drink tea with milk. We drink coffee with milk. We like tea with lemon. "
    "They drink cocoa. We buy tea with mint."
)
LONGEST_NEW_TEXT = 8
NEW_TEXTS = {
    EXAMPLE: "We drink cocoa with lemon, sailors drink lemonade.",
    PRESETS["English"]: "Dogs drink milk, kittens chase mice.",
    PRESETS["Russian"]: "Кот пьёт воду, котёнок видит мышь.",
    PRESETS["Chinese"]: "我喝红茶，他喜欢咖啡。",
}


def _tokens(text: str) -> list[str]:
    return [word for sentence in split_sentences(text) for word in sentence]


def _suggestion(passage: Passage) -> list[str]:
    """For any other text: the words after those that fit, or else its opening and two strangers."""
    if passage.text in NEW_TEXTS:
        return _tokens(NEW_TEXTS[passage.text])
    later = _tokens(passage.text)[len(passage.tokens) :]
    return later[:LONGEST_NEW_TEXT] or [*passage.tokens[:4], "zebra", "tractor"]


class NewText(Control[list[str]]):
    """Left empty, it follows the training text."""

    def parse(self, typed: str, inputs: Inputs) -> list[str]:
        words = _tokens(typed[:LESSON_TEXT_CHARACTERS])
        if len(words) > LONGEST_NEW_TEXT:
            raise self.refuse(f"the picture has room for {LONGEST_NEW_TEXT} words. Shorten it.")
        return words or _suggestion(inputs.values["text"])

    def widget(self, inputs: Inputs, **common: Any) -> None:
        settable(
            st.text_area,
            self.label,
            placeholder=" ".join(_suggestion(inputs.values["text"])),
            height=96,
            **common,
        )


class RareWordsInputs(Inputs):
    text = Text(EXAMPLE, label="Training text", max_tokens=30, max_words=14)
    sentence = NewText(
        "New text", "", help=f"Up to {LONGEST_NEW_TEXT} words that the model meets after training."
    )
    min_count = Slider("Min-count", 2, sorted(steps.MIN_COUNTS))


def walk(inputs: RareWordsInputs) -> list[Step]:
    scene = Scene(inputs.text, inputs.sentence, inputs.min_count)
    stages = (steps.counting, steps.cutting, steps.training, steps.looking_up, steps.covering)
    return [step for stage in stages for step in stage(scene)]


def reveal() -> Html:
    passage = read_passage("Ships sail east. Ships sail west. Ships carry salt. Boats carry fish.")
    scene = Scene(passage, _tokens("Boats carry tourists, ferries sail east."), min_count=1)
    *_, step = steps.covering(scene)
    return figure(
        *step.panels,
        label=say(
            "Trained on “@text” The rare words come in, but @unseen of the @tokens new tokens were never "
            "seen, and a "
            "vocabulary can hold only what was.",
            text=passage.text,
            unseen=scene.coverage.unseen,
            tokens=scene.coverage.tokens,
        ),
    )


def question(given: exercise.Given) -> Html:
    seen = ", ".join(
        f"{word} {count}" for word, count in zip(given.words, given.counts, strict=True) if count
    )
    return paragraphs(
        say(
            "A training text has these words and counts: **@seen**. The min-count is @least.",
            seen=seen,
            least=given.min_count,
        ),
        say("How many tokens of this new text become OOV? **@new**", new=" ".join(given.new_tokens)),
    )


def solution(given: exercise.Given) -> list[Step]:
    result = coverage(given.counts, given.new_counts, given.min_count)
    counts = [given.counts[word] for word in given.new_ids]
    return [
        Step(
            "Solution",
            [
                sorted_words_panel(
                    say("Each token, and its count in training"), given.new_tokens, counts, given.min_count
                ),
                coverage_panel({str(given.min_count): result}, [str(given.min_count)]),
            ],
            say(
                "A count of @least is enough. Every token of a word with less becomes OOV, whether it "
                "was [result:too rare] or [negative:never seen].",
                least=given.min_count,
            ),
            steps.VOCABULARY,
            tex(
                r"\result{@rare} + \negative{@unseen} = @unknown",
                rare=result.too_rare,
                unseen=result.unseen,
                unknown=result.unknown,
            ),
        )
    ]


LESSON = Lesson(
    question="Most words are rare, and tomorrow's text will hold words that training never saw. "
    "What vector should they get?",
    inputs=RareWordsInputs,
    walk=walk,
    sources=(zipf_curve, train_with_oov, coverage),
    experiments=(
        Try(
            "Lower the min-count to 1. No token is replaced, so the OOV vector is never trained.",
            "Train",
            min_count="1",
        ),
        Try(
            "Raise it to 5. One word is left in the vocabulary, and the text is nearly all OOV.",
            "Cut",
            min_count="5",
        ),
        Try(
            "Look up “teas” and “tractor”. One letter away from “tea” is as unknown as anything else.",
            "One point",
            sentence="tea teas tractor",
        ),
        Try(
            "Russian inflects, so each word has many forms. A known cat does not help with an unseen ending.",
            "One point",
            text=PRESETS["Russian"],
            sentence="кот коту котом коты",
        ),
    ),
    prediction=Prediction(
        "Some words of a new text have no vector. "
        "You lower the min-count to 1, so that every training word gets one. What happens?",
        ("Every new word now has a vector", "Fewer words are unknown, but some remain", "Nothing changes"),
        right=1,
        reveal=reveal,
    ),
    practice=Practice(
        exercise.generate,
        question,
        slips={
            "only-unseen": "You counted only the word that training never saw. "
            "Words below the min-count become OOV too.",
            "boundary": "A word whose count equals the min-count stays in the vocabulary.",
            "distinct": "You counted different words. Count tokens: "
            "a word that comes twice becomes OOV twice.",
        },
        hint="List the words whose count reaches the min-count. "
        "Then count the new tokens that are not on your list.",
        solution=solution,
    ),
    formulas={
        "Zipf's law": steps.ZIPF,
        "Vocabulary": steps.VOCABULARY,
        "An unknown word": steps.SHARED,
        "Coverage": steps.COVERAGE,
    },
    notes=(
        "gensim's `Word2Vec` has no OOV vector. It deletes words seen fewer than `min_count` times, 5 by "
        "default, and raises `KeyError` when asked for one.",
        "GloVe's code writes an `<unk>` row that is not trained: "
        "it is the mean of the 100 rarest words' vectors.",
    ),
    glosses={
        "котёнок": "kitten",
        "мышь": "mouse",
        "коту": "to the cat",
        "котом": "by the cat",
        "коты": "cats",
        "红茶": "black tea",
        "他": "he",
    },
    extra=show_real_text,
)
