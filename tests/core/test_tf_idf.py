import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer

from lectures_core.errors import InputError
from lectures_core.formulas.tf_idf import shuffled, smoothed, tf_idf

TEA = [[["tea", "tea", "milk"]], [["tea", "lemon"]]]

sentences = st.lists(st.sampled_from(["tea", "milk", "чай", "茶", "a"]), min_size=1, max_size=5)
collections = st.lists(st.lists(sentences, min_size=1, max_size=3), min_size=1, max_size=4)


def words_of(document):
    return [word for sentence in document for word in sentence]


def test_the_notes_formula_beside_scikit_learns():
    result = tf_idf(TEA)
    assert result.words == ("lemon", "milk", "tea")
    assert result.weights[0] == pytest.approx([0, 0.2310, 0], abs=5e-5)
    assert smoothed(result).weights[0] == pytest.approx([0, 0.5750, 0.8182], abs=5e-5)
    assert result.keywords(0) == [1]


@given(collections)
def test_agrees_with_scikit_learn(documents):
    result = tf_idf(documents)
    default = TfidfVectorizer(analyzer=words_of).fit_transform(documents)
    assert smoothed(result).weights == pytest.approx(default.toarray())
    assert result.idf == pytest.approx(
        TfidfVectorizer(analyzer=words_of, smooth_idf=False).fit(documents).idf_ - 1
    )


@given(collections)
def test_word_order_changes_nothing(documents):
    assert (tf_idf(shuffled(documents, np.random.default_rng(0))).weights == tf_idf(documents).weights).all()


def test_weighting_the_opening_sentence_is_like_repeating_it():
    documents = [[["milk"], ["tea", "sugar"]], [["lemon", "tea"], ["honey"]]]
    repeated = [[first, first, first, rest] for first, rest in documents]
    assert tf_idf(documents, opening=3).weights == pytest.approx(tf_idf(repeated).weights)


@pytest.mark.parametrize("documents", [[], [[]], [[["tea"]], [[]]]])
def test_an_empty_document_is_refused(documents):
    with pytest.raises(InputError, match="at least one word"):
        tf_idf(documents)
