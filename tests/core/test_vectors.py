import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lectures_core.corpora import generated_corpus
from lectures_core.errors import InputError
from lectures_core.queries import (
    along_axes,
    axis_from_pairs,
    split_pairs,
    work_out_analogy,
    work_out_cosine,
    work_out_odd_one,
)
from lectures_core.training import Settings, create_trainer
from lectures_core.vectors import Vectors

ROYAL = Vectors(["man", "woman", "king", "queen"], [[1, 0, 0], [1, 0.2, 0], [1, 0, 1], [0.6, 0.6, 1]])
RANDOM = Vectors([f"w{n}" for n in range(60)], np.random.default_rng(0).normal(size=(60, 9)))


def test_the_usual_rules_give_queen_and_the_literal_formula_gives_king():
    assert work_out_analogy(ROYAL, "man", "king", "woman").answer == "queen"
    literal = work_out_analogy(ROYAL, "man", "king", "woman", normalise=False, exclude=False)
    assert literal.answer == "king"
    assert literal.target == pytest.approx([1, 0.2, 1])
    assert literal.match.value == pytest.approx(2 / (2.04 * 2) ** 0.5)


def test_queries_agree_with_gensim():
    peer = KeyedVectors(RANDOM.dim)
    peer.add_vectors(list(RANDOM.words), RANDOM.matrix)
    for a, b, c, d in np.reshape(RANDOM.words, (-1, 4)).tolist():
        assert dict(RANDOM.most_similar(a)) == pytest.approx(dict(peer.most_similar(a)), abs=1e-6)
        assert dict(RANDOM.analogy(a, b, c)) == pytest.approx(dict(peer.most_similar([b, c], [a])), abs=1e-6)
        assert RANDOM.doesnt_match([a, b, c, d]) == peer.doesnt_match([a, b, c, d])


def test_training_on_gives_fresh_norms_and_leaves_earlier_vectors_alone():
    corpus = generated_corpus()
    trainer = create_trainer(corpus, Settings.for_corpus(corpus, epochs=2))
    while trainer.progress < 0.05:
        trainer.advance()
    early = trainer.snapshot()
    before = early.most_similar("king")
    late = trainer.run()
    assert early.most_similar("king") == before != late.most_similar("king")
    assert np.linalg.norm(late.unit, axis=1) == pytest.approx(1, abs=1e-5)


@given(arrays(np.float32, (4, 3), elements=st.floats(width=32, allow_nan=False, allow_infinity=False)))
def test_a_cosine_stays_between_minus_one_and_one_for_zero_tiny_and_huge_vectors(matrix):
    vectors = Vectors("abcd", matrix)
    analogy = work_out_analogy(vectors, "a", "b", "c", normalise=False)
    cosines = [
        *dict(vectors.most_similar("a")).values(),
        *dict(analogy.ranking).values(),
        *work_out_odd_one(vectors, "abcd").means.round(9),
        vectors.similarity("a", "a"),
        work_out_cosine(vectors, "a", "b").cosine.value,
    ]
    assert all(-1 <= cosine <= 1 for cosine in cosines)
    assert np.isfinite(analogy.plane).all()


def test_a_word_is_found_in_any_case_or_composition_but_the_exact_spelling_wins():
    vectors = Vectors(["paris", "мой", "мои", "us", "US", "don't"], np.eye(6))
    typed = ["Paris", " PARIS ", "мои\u0306", "US", "Us", "don’t"]
    assert [vectors.find(word) for word in typed] == ["paris", "paris", "мой", "US", "us", "don't"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("kng", "Did you mean “king”"),
        ("zebra", "more common"),
        (" ", "Type a word"),
        ("x" * 101, "at most 100"),
    ],
)
def test_an_unknown_word_gets_advice(typed, message):
    with pytest.raises(InputError, match=message):
        ROYAL.most_similar(typed)


def test_a_model_with_subwords_answers_for_words_that_have_no_row():
    vectors = Vectors(ROYAL.words, ROYAL.matrix, unknown=lambda word: np.array([1, 0, len(word) / 5]))
    assert "kings" not in vectors
    assert vectors.most_similar("Kings", 1) == [("king", pytest.approx(1))]
    assert work_out_cosine(vectors, "Kings", "king").histogram.sum() == 4


@pytest.mark.parametrize(
    ("words", "matrix"), [("ab", [[1]]), ("aa", [[1], [2]]), ("a", [[np.nan]]), ("", []), ("a", [1])]
)
def test_a_malformed_table_is_refused(words, matrix):
    with pytest.raises(InputError):
        Vectors(words, matrix)


def test_vectors_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        ROYAL["king"][0] = 5


def test_the_plane_of_an_analogy_keeps_distances():
    worked = work_out_analogy(RANDOM, "w1", "w2", "w3")
    corners = np.array([*worked.x, worked.target])
    flat, full = (np.linalg.norm(p[:, None] - p, axis=2) for p in (worked.plane[:4], corners))
    assert flat == pytest.approx(full)
    in_plane = np.linalg.norm(worked.plane[3] - worked.plane[4])
    assert np.hypot(in_plane, worked.off_plane) == pytest.approx(worked.match.distance)


def test_an_analogy_with_no_word_left_says_so():
    with pytest.raises(InputError, match="No word is left"):
        work_out_analogy(ROYAL.head(3), "man", "king", "woman")


def test_a_worked_cosine_knows_its_rank():
    third, value = RANDOM.most_similar("w5")[2]
    worked = work_out_cosine(RANDOM, "w5", third)
    assert (worked.closer, worked.histogram.sum()) == (2, 59)
    assert worked.cosine.value == pytest.approx(value)
    assert worked.running_sum[-1] == pytest.approx(RANDOM["w5"] @ RANDOM[third])


def test_an_odd_one_out_needs_three_different_words():
    with pytest.raises(InputError, match="three different"):
        work_out_odd_one(ROYAL, ["man", "MAN", "king"])


def test_an_axis_runs_from_the_first_words_to_the_second():
    words = ["he", "she", "boy", "girl", "aunt", "uncle"]
    vectors = Vectors(words, [[-1, 1, 0], [1, 1, 0], [-1, 0, 1], [1, 0, 1], [3, 4, 0], [-3, 0, 4]])
    axis = axis_from_pairs(vectors, split_pairs("he she\nboy → girl"))
    assert axis.agreement == pytest.approx(1)
    assert along_axes(vectors, ["aunt", "uncle"], [axis]).ravel() == pytest.approx([0.6, -0.6])
    assert axis.ends(vectors, 5) == ([("uncle", pytest.approx(-0.6))], [("aunt", pytest.approx(0.6))])


@pytest.mark.parametrize("typed", ["", "man man", "man king, king man", "man king queen"])
def test_pairs_that_give_no_axis_are_refused(typed):
    with pytest.raises(InputError):
        axis_from_pairs(ROYAL, split_pairs(typed))
