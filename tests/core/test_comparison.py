import numpy as np
import pytest
from scipy.stats import ortho_group, spearmanr

from lectures_core.comparison import Comparison, Outcome, aligned_maps, cost, fitting_sets, plan_trials
from lectures_core.corpora import LANGUAGES, generated_corpus
from lectures_core.evaluation import built_in_sets, score_analogies, score_pairs
from lectures_core.evaluation.questions import Pair
from lectures_core.evaluation.shared import SharedQuestions
from lectures_core.text.corpus import Corpus
from lectures_core.training import estimate, train
from lectures_core.vectors import Vectors

CORPUS = generated_corpus("en").head(20_000)
SETS = built_in_sets("en")


def finished(corpus, trials):
    comparison, progress = Comparison(corpus, trials, SETS.analogies, SETS.pairs), []
    while not comparison.done:
        comparison.advance()
        progress.append(comparison.progress)
    assert progress == sorted(progress)
    return comparison


def test_each_score_is_that_of_the_same_model_trained_alone():
    comparison = finished(CORPUS, plan_trials(CORPUS, ["Skip-gram", "CBOW"], 2, [1, 0.25], epochs=5))
    alone = [train(CORPUS, model="cbow", epochs=5, seed=seed) for seed in (1, 2)]
    rhos = [score_pairs(vectors, SETS.pairs).spearman for vectors in alone]
    assert comparison.spread("spearman", "CBOW", len(CORPUS)) == pytest.approx((np.mean(rhos), *sorted(rhos)))
    right = [score_analogies(vectors, SETS.analogies).correct for vectors in alone]
    shares = comparison.values("analogies", "CBOW", len(CORPUS))
    assert shares == pytest.approx(np.divide(right, len(comparison.shared.analogies)))
    assert np.array_equal(comparison.vectors["CBOW"].matrix, alone[0].matrix)
    assert len(comparison.outcomes) == 8


def test_methods_with_different_vocabularies_get_the_same_questions_and_options():
    trials = plan_trials(CORPUS, ["CBOW"], 1, epochs=5) + plan_trials(
        CORPUS, ["NNLM"], 1, max_words=120, epochs=1
    )
    comparison = finished(CORPUS, trials)
    words = CORPUS.vocabulary.words[:119]  # The NNLM's other row is OOV.
    assert comparison.shared.pairs == [pair for pair in SETS.pairs if {*pair[:2]} <= {*words}]
    assert 2 < len(comparison.shared.pairs) < score_pairs(comparison.vectors["CBOW"], SETS.pairs).answerable
    for outcome in comparison.outcomes:
        vectors = comparison.vectors[outcome.trial.method]
        cosines = [vectors.similarity(*pair[:2]) for pair in comparison.shared.pairs]
        assert outcome.spearman == pytest.approx(
            spearmanr(cosines, [p.rating for p in comparison.shared.pairs])[0]
        )
        cut = score_analogies(Vectors(words, vectors.stack(words)), SETS.analogies)
        assert outcome.analogies == (cut.accuracy if cut.answerable else None)


def test_a_model_gains_nothing_by_lacking_the_hard_words():
    pairs = [Pair("tea", "coffee", 9), Pair("tea", "cup", 5), Pair("tea", "law", 1), Pair("tea", "chai", 10)]
    shared = SharedQuestions(["tea", "coffee", "cup", "law", "chai"], [], pairs)
    vectors = Vectors(["tea", "coffee", "cup", "law"], [[1, 0], [1, 0.1], [1, 1], [0, 1]])
    assert score_pairs(vectors, pairs).spearman == pytest.approx(1)
    assert shared.scores(vectors) == (None, pytest.approx(spearmanr([3, 2, 1, 2], [9, 5, 1, 10])[0]))


def test_a_trial_that_cannot_train_does_not_stop_the_rest():
    corpus = Corpus.from_text("green tea. black tea.")
    comparison = finished(corpus, plan_trials(corpus, ["CBOW"], 1, [0.1, 1], epochs=1))
    assert ["only one word" in why for why in comparison.failures.values()] == [True]
    assert list(comparison.vectors) == ["CBOW"]
    assert not comparison.measured("analogies")


@pytest.mark.parametrize(
    ("cbow", "glove", "leader"),
    [
        ([0.6, 0.7], [0.4, 0.5], "CBOW"),
        ([0.9, 0.45], [0.4, 0.5], None),
        ([1, 1], [1, 1], None),
        ([1], [0], None),
    ],
)
def test_a_method_leads_only_with_every_one_of_several_seeds(cbow, glove, leader):
    trials = plan_trials(CORPUS, ["GloVe", "CBOW"], len(cbow))
    comparison = Comparison(CORPUS, trials, [], [])
    scores = {"CBOW": cbow, "GloVe": glove}
    comparison.outcomes = [Outcome(t, 1, scores[t.method][t.settings.seed - 1], None) for t in trials]
    assert comparison.leader("analogies") == leader


def test_the_cost_counts_every_seed_and_share():
    trials = plan_trials(CORPUS, ["CBOW"], 3, [1, 0.5])
    assert cost(CORPUS, trials)[0] == pytest.approx(
        3
        * (
            estimate(CORPUS, trials[0].settings).seconds
            + estimate(CORPUS.head(10_000), trials[-1].settings).seconds
        )
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_questions_are_in_the_language_of_the_corpus(language):
    assert fitting_sets(generated_corpus(language)) is built_in_sets(language)


def test_rotated_vectors_give_the_same_map():
    matrix = np.random.default_rng(0).normal(size=(8, 5))
    rotated = matrix[:7] @ ortho_group.rvs(5, random_state=1)
    models = {"one": Vectors(list("abcdefgh"), matrix), "other": Vectors(list("abcdefg"), rotated)}
    words, maps = aligned_maps(models, list("hgfedcba"))
    assert words == list("gfedcba")
    assert maps["other"].points == pytest.approx(maps["one"].points, abs=1e-4)
