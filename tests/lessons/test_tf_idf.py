import math

import pytest
from hypothesis import given
from hypothesis import strategies as some
from sklearn.feature_extraction.text import TfidfVectorizer

from lectures_core.lessonkit import Refusal
from lectures_core.lessons import LESSONS
from lectures_core.text.tokens import split_sentences
from tests.lessons.checks import PARAGRAPHS, caption, plain, result, steps_of

LISTING = LESSONS["tf-idf"]
GARDEN = "The cat sat on the mat.\nThe dog chased the cat around the garden.\nA bird sang in the garden."


def weights(steps):
    """By word, for each step that works one out."""
    symbols = (step.equations[0].result for step in steps.values() if step.stage == "weight")
    return {symbol.here.values["w"]: symbol.value for symbol in symbols}


def test_the_notes_numbers():
    steps = steps_of("tf-idf", text="tea tea milk\ntea lemon")
    assert weights(steps) == pytest.approx({"tea": 0, "milk": 0.2310}, abs=5e-5)
    assert result(steps["scikit-learn"]) == pytest.approx(0.8182, abs=5e-5)


def test_every_word_of_three_sentences_counts():
    steps = steps_of("tf-idf", text=GARDEN)
    expected = {"the": 0, "cat": 0.068, "sat": 0.183, "on": 0.183, "mat": 0.183}
    assert weights(steps) == pytest.approx(expected, abs=5e-4)
    assert "mat, on, sat weigh more" in caption("tf-idf", steps["keywords"])


def test_the_weights_come_from_the_whole_paragraph():
    documents = split_sentences(PARAGRAPHS["en"])
    steps, chosen = steps_of("tf-idf", text=PARAGRAPHS["en"], document="30"), documents[29]
    for word, weight in weights(steps).items():
        df = sum(word in document for document in documents)
        assert weight == pytest.approx(chosen.count(word) / len(chosen) * math.log(len(documents) / df))

    vectorizer = TfidfVectorizer(analyzer=list)
    table, word = vectorizer.fit_transform(documents), next(iter(weights(steps)))
    assert result(steps["scikit-learn"]) == pytest.approx(table[29, vectorizer.vocabulary_[word]])


def test_ties_and_zeros_are_what_the_captions_explain():
    steps = steps_of("tf-idf", text="red green\nblue black")
    assert "ties with one other word" in caption("tf-idf", steps["count"])
    assert "leads" not in caption("tf-idf", steps["keywords"])
    assert "no word in common" in caption("tf-idf", steps["compare-counts"])
    steps = steps_of("tf-idf", text="tea\ntea milk")
    assert "its only word" in caption("tf-idf", steps["tf-1"])
    assert "there is no keyword" in caption("tf-idf", steps["keywords"])
    assert "no angle" in caption("tf-idf", steps["compare-weights"])


documents = some.lists(some.sampled_from("abcd."), max_size=8).map(lambda tokens: " ".join(["a", *tokens]))


@given(some.lists(documents, min_size=2, max_size=5))
def test_captions_follow_the_cosine_and_shuffling_moves_nothing(lines):
    steps = steps_of("tf-idf", text="\n".join(lines))
    said = caption("tf-idf", steps["compare-weights"])
    change = result(steps["compare-weights"]) - result(steps["compare-counts"])
    assert ("rises" in said) == (change > 1e-9)
    assert ("falls" in said or "no angle" in said) == (change < -1e-9)
    assert result(steps["shuffle"]) == 0


def test_the_opening_is_said_to_do_only_what_it_does():
    def said(**parameters):
        return caption("tf-idf", steps_of("tf-idf", **parameters)["opening"])

    assert "lifts tea from 0.14 to 0.27. It is now the top keyword" in said()
    assert "stays at 0.14" in said(opening="1")
    assert "top keyword" not in said(opening="2")
    assert "single sentence" in said(text=GARDEN)


def test_a_small_weight_keeps_its_digits():
    steps = steps_of("tf-idf", text="tea " * 400 + "milk\n" + "tea milk\n" * 20 + "tea")
    assert "0.00012" in plain(LISTING.writer("en").html(steps["keywords"].figure))


def test_one_document_is_refused():
    with pytest.raises(Refusal, match="one-document"):
        steps_of("tf-idf", text="only one line")


def test_the_experiments_show_what_they_promise():
    tried = {each.name: steps_of("tf-idf", **each.settings) for each in LISTING.lesson.experiments}
    assert result(tried["keywords"]["scikit-learn"]) > 0.5**0.5
    assert weights(tried["fourth"])["the"] > 0
    assert [result(tried["cat"][f"compare-{name}"]) for name in ("counts", "weights")] == [0.5, 0]
    assert result(tried["order"]["compare-weights"]) == pytest.approx(1)
