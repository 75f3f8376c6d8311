import numpy as np
import pytest
from gensim.models import KeyedVectors

from lectures_core import Corpus, InputError, Vectors, fit, train

VECTORS = Vectors([f"w{n}" for n in range(60)], np.random.default_rng(0).normal(size=(60, 8)))
PEER = KeyedVectors(8)
PEER.add_vectors(list(VECTORS.words), VECTORS.matrix.copy())
X = VECTORS["w9"] * 3
SENTENCES = [["Green", "tea", "is", "hot"], ["black", "tea", "is", "hot"], ["New York", "is", "big"]]


@pytest.mark.parametrize(
    ("arguments", "keywords"),
    [
        ((), {"positive": ["w1", "w2"], "negative": ["w3"], "topn": 5}),
        ((["w1", "w2"], ["w3"], 4), {}),
        (("w1", "w3"), {}),
        ((), {"negative": "w3"}),
        ((X,), {"topn": 3}),
        (([X, "w1"],), {"negative": [VECTORS["w2"]]}),
        ((VECTORS.matrix[:3],), {}),
        (([("w1", 2.0), ("w2", -0.5), (X, 0.1)],), {"negative": [("w3", -2), "w4"]}),
        (("w50",), {"restrict_vocab": 20}),
    ],
)
def test_most_similar_answers_as_gensim_does(arguments, keywords):
    words, cosines = zip(*PEER.most_similar(*arguments, **keywords), strict=True)
    expected = [(word, pytest.approx(cosine, abs=1e-5)) for word, cosine in zip(words, cosines, strict=True)]
    assert VECTORS.most_similar(*arguments, **keywords) == expected


def test_without_topn_every_cosine_is_given():
    assert VECTORS.most_similar("w1", topn=None) == pytest.approx(
        PEER.most_similar("w1", topn=None), abs=1e-5
    )


def test_the_released_calls_and_a_plain_list_of_numbers_work():
    five = VECTORS.most_similar("w1")[:5]
    assert VECTORS.most_similar("w1", 5) == VECTORS.most_similar(word="w1", topn=5) == five
    assert VECTORS.most_similar(X.tolist()) == VECTORS.most_similar(X)


@pytest.mark.parametrize(
    ("keywords", "said"),
    [
        ({"positive": []}, "at least one"),
        ({"positive": np.ones(3)}, "has 8 numbers"),
        ({"positive": X * np.nan}, "finite"),
        ({"positive": [("w1", np.inf)]}, "finite"),
        ({"positive": ["w1", None]}, "not a word"),
        ({"positive": ["w1", "w111"]}, "not in the vocabulary"),
        ({"positive": "w1", "word": "w2"}, "not both"),
        ({"positive": "w1", "topn": 2.5}, "whole number"),
        ({"positive": "w1", "restrict_vocab": 0}, "number of words"),
    ],
)
def test_a_bad_query_is_explained(keywords, said):
    with pytest.raises(InputError, match=said):
        VECTORS.most_similar(**keywords)


def test_lists_and_generators_of_tokens_train_as_their_corpus_does():
    expected = train(Corpus.from_sentences(SENTENCES), epochs=3)
    assert "New York" in expected.words
    for given in SENTENCES, (iter(each) for each in SENTENCES), map(np.array, SENTENCES):
        vectors = train(given, epochs=3)
        assert vectors.words == expected.words and np.array_equal(vectors.matrix, expected.matrix)


def test_gensims_names_are_our_settings():
    theirs = train(SENTENCES, vector_size=7, sg=0, hs=1, negative=0, workers=1, sample=0, epochs=2)
    ours = train(SENTENCES, dim=7, model="cbow", objective="hierarchical-softmax", subsample=0, epochs=2)
    assert np.array_equal(theirs.matrix, ours.matrix)
    with pytest.warns(UserWarning, match="learning_rate"):
        fit(SENTENCES, alpha=0.05, epochs=1)


@pytest.mark.parametrize(
    ("corpus", "settings", "said"),
    [
        ("green tea is hot", {}, "Corpus.from_text"),
        (["green tea", "black tea"], {}, "Sentence 1 is 'green tea', not a list of tokens"),
        ([["a", "b"], ["a", 7]], {}, "Sentence 2 holds 7"),
        ([], {}, "no words"),
        (SENTENCES, {"dim": 4, "vector_size": 5}, "dim and vector_size are the same setting"),
        (SENTENCES, {"sg": 2}, "0 for cbow"),
        (SENTENCES, {"hs": 1, "negative": 5}, "one objective"),
        (SENTENCES, {"min_alpha": 0.1}, "no setting called min_alpha"),
    ],
)
def test_what_cannot_be_trained_on_is_explained(corpus, settings, said):
    with pytest.raises(InputError, match=said):
        train(corpus, **settings)


def test_gensims_keyword_for_the_corpus_and_its_list_of_words_work():
    vectors = train(sentences=SENTENCES, model="fasttext", sg=1, vector_size=4, epochs=1)
    assert (vectors[list(vectors.words[:2])] == vectors.matrix[:2]).all()
    for slip in (train, lambda: vectors[0], lambda: train(SENTENCES, model="fasttext", sg=0)):
        with pytest.raises(InputError):
            slip()
