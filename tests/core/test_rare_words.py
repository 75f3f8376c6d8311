from collections import Counter

import numpy as np
import pytest
from gensim.models import Word2Vec
from hypothesis import given
from hypothesis import strategies as st

from lectures_core.corpora import generated_corpus
from lectures_core.formulas.coverage import coverage
from lectures_core.formulas.descent import starting_weights, update
from lectures_core.formulas.oov import step_on_all_pairs, train_with_oov
from lectures_core.formulas.skip_gram import skip_gram
from lectures_core.formulas.zipf import zipf_curve
from lectures_core.text.held_out import hold_out_ending
from lectures_core.text.passage import read_passage
from lectures_core.text.vocabulary import OOV


@pytest.fixture(scope="module")
def parts():
    return hold_out_ending(generated_corpus("en").head(1500), share=0.2)


@pytest.mark.parametrize("s", [0.5, 1.0, 1.3])
def test_the_fit_finds_the_exponent_of_an_exact_law(s):
    curve = zipf_curve(np.random.default_rng(0).permutation(5000 / np.arange(1, 200) ** s))
    assert (curve.s, curve.C) == pytest.approx((s, 5000))
    assert curve.fitted(curve.ranks) == pytest.approx(curve.counts)


def test_words_that_never_occur_have_no_rank():
    curve = zipf_curve([0, 7, 0])
    assert (curve.ranks.tolist(), curve.s, curve.C) == ([1], 0, 7)


@pytest.mark.parametrize("min_count", [1, 2, 5])
def test_coverage_is_that_of_gensims_vocabulary(parts, min_count):
    tokens = [token for sentence in parts.corpus.sentences() for token in sentence]
    model = Word2Vec(min_count=min_count, vector_size=2)
    model.build_vocab_from_freq(Counter(tokens[: parts.cut]))
    result = coverage(parts.training_counts, parts.new_counts, min_count)
    assert result.size == len(model.wv)
    assert result.share == pytest.approx(np.mean([token in model.wv for token in tokens[parts.cut :]]))


def test_oov_learns_from_the_tokens_that_training_replaces(parts):
    vocabulary = parts.corpus.head(parts.cut).restrict(3, oov=True).vocabulary
    result = coverage(parts.training_counts, parts.new_counts, 3)
    assert (result.size + 1, result.oov_count) == (len(vocabulary), vocabulary.counts[vocabulary.index[OOV]])


def test_less_reading_means_lower_counts(parts):
    assert parts.counts_before_cut(100).sum() == 100
    assert (parts.counts_before_cut(10**9) == parts.training_counts).all()


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(1, 9)), min_size=1), st.integers(0, 9))
def test_no_min_count_covers_a_word_that_was_never_seen(counts, min_count):
    training, new = zip(*counts, strict=True)
    larger, smaller = (coverage(training, new, least) for least in (min_count, min_count + 1))
    assert larger.tokens == sum(new)
    assert larger.size >= smaller.size and larger.share >= smaller.share
    assert larger.unseen == smaller.unseen == sum(later for earlier, later in counts if earlier == 0)


def test_words_seen_once_are_many_words_but_few_tokens():
    curve = zipf_curve([1, 97, 1, 1])
    assert (curve.once, curve.shares(1, 1)) == (3, (0.75, 0.03))


def test_a_step_on_all_pairs_is_the_mean_of_skip_grams_steps():
    weights, pairs = starting_weights(3, seed=1), [(0, 1), (0, 1), (1, 2), (2, 0)]
    counts = np.zeros((3, 3))
    np.add.at(counts, tuple(np.transpose(pairs)), 1)
    moved = step_on_all_pairs(weights, counts, rate=0.5)
    each = [update(weights, skip_gram(weights.V, weights.U, c, o), 0.5) for c, o in pairs]
    assert np.allclose(moved.V, np.mean([step.V for step in each], axis=0))
    assert np.allclose(moved.U, np.mean([step.U for step in each], axis=0))


@pytest.mark.parametrize(("min_count", "trained"), [(1, False), (2, True)])
def test_the_oov_vector_learns_only_when_some_word_is_rare(min_count, trained):
    passage = read_passage("we drink tea. we drink milk.")
    model = train_with_oov(passage.sentences, passage.vocabulary, min_count)
    assert model.row("tractor") == model.row("teas") == model.words.index(OOV)
    assert (model.row("tea") == model.row("tractor")) == trained
    assert (model.V[-1] != model.start[-1]).any() == trained
