"""What the subsampling, rare words and fastText lessons say about real text, on the real text."""

import html
import re

import pytest

from lectures_core.corpora import sotu_corpus
from lectures_core.training import create_trainer
from pages.inside_words.fasttext import real_text as fasttext
from pages.inside_words.rare_words import real_text as rare_words
from pages.inside_words.rare_words.real_counts import WATCHED, real_steps
from pages.predicting.subsampling import real_text as subsampling

AWKWARD = ["", "two words", "<b>$x$@word", "я", "茶"]


def plain(markup):
    return html.unescape(re.sub("<.*?>", "", markup))


@pytest.fixture(scope="module")
def subword_vectors():
    return create_trainer(sotu_corpus(), fasttext.SETTINGS).run()


def test_a_higher_threshold_strikes_out_less_of_the_excerpt():
    reading = subsampling.read_excerpt()
    struck = [
        subsampling.thinned_excerpt(*reading, t, 1).count("stroke negative") for t in subsampling.THRESHOLDS
    ]
    assert struck == sorted(set(struck), reverse=True)


def test_the_new_text_has_the_watched_words_and_some_that_training_lacks():
    parts = rare_words.held_out()
    assert all(parts.new_counts[parts.corpus.vocabulary.index[word]] for word in WATCHED)
    assert {parts.times_seen(word) > 0 for word in WATCHED} == {True, False}
    assert [step.stage for step in real_steps(parts)].count("Min-count") == 5


def test_unknown_words_take_the_trained_oov_vector():
    vectors = rare_words.make_trainer().run()
    assert vectors.similarity("giraffe", "tiktok") == pytest.approx(1)
    assert "2 of your 3 words" in plain(
        rare_words.landing(vectors, rare_words.held_out(), "Tax giraffe tiktok")
    )
    for typed in AWKWARD:
        assert "<b>$" not in rare_words.landing(vectors, rare_words.held_out(), typed)


@pytest.mark.parametrize(
    ("word", "root"), [("taxpaying", "tax"), ("unconstitutionally", "constitution"), ("presidnet", "presid")]
)
def test_the_unseen_examples_find_their_relatives(subword_vectors, word, root):
    assert word in fasttext.EXAMPLES and word not in sotu_corpus().vocabulary
    assert sum(root in other for other, _ in subword_vectors.most_similar(word, 5)) >= 2


def test_nonsense_gets_neighbours_unless_no_ngram_is_known(subword_vectors):
    assert "Nearest words" in fasttext.neighbourhood(subword_vectors, "asdfgh")
    assert "No n-grams of “qzxwvk”" in plain(fasttext.neighbourhood(subword_vectors, "QZXWVK"))
    for typed in AWKWARD:
        assert "<b>$" not in fasttext.neighbourhood(subword_vectors, typed)
