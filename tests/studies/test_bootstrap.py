from itertools import combinations, permutations

import numpy as np
import pytest
from scipy import stats

from lectures_core import InputError, Vectors, compare_models, evaluate, generated_corpus, train
from lectures_core.evaluation.questions import Analogy, Pair
from lectures_core.formulas import bootstrap
from lectures_core.studies.running import outcome
from lectures_core.studies.scores.exam import ANSWER_WORDS, Exam, Sets
from lectures_core.studies.scores.models import ModelComparison
from lectures_core.studies.scores.papers import Analogies, Marks
from lectures_core.studies.scores.verdicts import Standing, unbeaten

RNG = np.random.default_rng(0)
WORDS = [f"w{number}" for number in range(160)]
TRUTH = Vectors(WORDS, RNG.normal(size=(160, 6)))
PAIRS = [(a, b, round(TRUTH.similarity(a, b), 1)) for a, b in zip(WORDS[::2], WORDS[1::2], strict=True)]


def blurred(noise, seed):
    return Vectors(WORDS, TRUTH.matrix + np.random.default_rng(seed).normal(0, noise, TRUTH.matrix.shape))


def standing(paper, *solved):
    runs = [np.array(each, bool) for each in solved]
    return Standing(paper, [Marks(*outcome(paper._resampled(each)), each) for each in runs])


def unrelated(count):
    return Analogies([Analogy(*(f"{role}{n}" for role in "abcd")) for n in range(count)], count)


@pytest.mark.parametrize("seed", range(5))
def test_a_weighted_score_is_that_of_the_repeated_questions(seed):
    rng = np.random.default_rng(seed)
    ratings, cosines, weights = (
        rng.integers(5, size=30),
        rng.normal(size=30).round(1),
        bootstrap.draw(rng, 4, 30),
    )
    repeated = [stats.spearmanr(ratings.repeat(row), cosines.repeat(row))[0] for row in weights]
    assert bootstrap.spearman(weights, ratings, cosines) == pytest.approx(repeated)
    assert bootstrap.share_right(weights, cosines > 0) == pytest.approx(
        [(cosines > 0).repeat(row).mean() for row in weights]
    )


def test_the_intervals_on_pairs_are_scipys():
    models = {"sharp": blurred(0.4, 1), "dull": blurred(0.9, 2)}
    sharp, dull = compare_models(models, pairs=PAIRS).rows
    ratings = np.array([rating for *_, rating in PAIRS])
    cosines = [[vectors.similarity(a, b) for a, b, _ in PAIRS] for vectors in models.values()]

    def figures(ratings, first, second, axis):
        r, *others = (stats.rankdata(each, axis=axis) for each in (ratings, first, second))
        one, two = (stats.pearsonr(r, each, axis=axis).statistic for each in others)
        return np.array([one, two, one - two])

    low, high = stats.bootstrap(
        (ratings, *cosines), figures, paired=True, method="percentile", rng=1
    ).confidence_interval
    assert [sharp["low"], dull["low"], dull["behind low"]] == pytest.approx(low, abs=0.025)
    assert [sharp["high"], dull["high"], dull["behind high"]] == pytest.approx(high, abs=0.025)
    assert dull["score"] == pytest.approx(evaluate(models["dull"], PAIRS).pairs.spearman)
    assert (sharp["clearly behind"], dull["clearly behind"]) == (False, True)


def test_the_interval_on_unrelated_analogies_is_scipys():
    paper, (first, second) = unrelated(300), np.random.default_rng(1).random((2, 300)) < [[0.6], [0.4]]
    theirs = stats.bootstrap([first - second.astype(float)], np.mean, method="percentile", rng=1)
    assert standing(paper, first).gap(standing(paper, second)) == pytest.approx(
        theirs.confidence_interval, abs=0.01
    )


def test_one_bad_vector_is_one_piece_of_evidence_however_many_analogies_it_fails():
    pairs = [(f"country{n}", f"capital{n}") for n in range(20)]
    paper = Analogies([Analogy(*one, *other) for one, other in permutations(pairs, 2)], 380)
    perfect = standing(paper, [True] * 380)
    assert not perfect.beats(standing(paper, ["capital0" not in each for each in paper.questions]))
    assert perfect.beats(standing(paper, [each.d[-1] not in "01234" for each in paper.questions]))


@pytest.mark.parametrize(
    ("questions", "first", "second", "wins"),
    [
        (40, [30], [10], True),
        (40, [30], [30], False),
        (12, [12], [7], False),  # Five disagreements
        (9, [9], [0], False),  # Too few questions
        (80, [79, 78], [10, 20], True),
        (80, [80, 80, 19], [10, 10, 20], False),  # The seeds overlap
    ],
)
def test_a_winner_needs_enough_evidence(questions, first, second, wins):
    paper = unrelated(questions)
    standings = {
        name: standing(paper, *(np.arange(questions) < right for right in seeds))
        for name, seeds in (("second", second), ("first", first))
    }
    assert (unbeaten(standings) == ["first"]) == wins


def test_two_runs_of_one_setting_rarely_give_a_winner():
    corpus = generated_corpus("en").head(30_000)
    runs = {f"seed {seed}": train(corpus, epochs=8, seed=seed) for seed in range(10)}
    for task in ModelComparison(runs, Sets()).finish().standings.values():
        assert np.mean([higher.beats(lower) for higher, lower in combinations(task.values(), 2)]) <= 0.1


def test_models_are_asked_only_what_all_know_in_any_letter_case():
    capitals = Vectors([word.upper() for word in WORDS[:100]], TRUTH.matrix[:100])
    result = compare_models({"all": TRUTH, "CAPITALS": capitals}, pairs=PAIRS)
    assert [(row["questions"], row["behind"]) for row in result.rows] == [(50, 0), (50, 0)]
    assert "No clear winner on word pairs: “all” and “CAPITALS” both score" in str(result)


def test_a_rare_word_that_a_question_uses_is_not_left_out():
    words = [f"w{number}" for number in range(ANSWER_WORDS + 5)]
    exam = Exam(words, Sets([], [Pair(words[0], words[-1], 1)]))
    assert (exam.words[ANSWER_WORDS:], len(exam.papers["pairs"].questions)) == ([words[-1]], 1)


def test_a_model_gains_nothing_by_lacking_the_hard_words():
    pairs = [Pair("tea", "coffee", 9), Pair("tea", "cup", 5), Pair("tea", "law", 1), Pair("tea", "chai", 10)]
    exam = Exam(["tea", "coffee", "cup", "law", "chai"], Sets([], pairs))
    vectors = Vectors(["tea", "coffee", "cup", "law"], [[1, 0], [1, 0.1], [1, 1], [0, 1]])
    assert outcome(exam.mark(vectors))["pairs"].score == pytest.approx(
        stats.spearmanr([3, 2, 1, 2], [9, 5, 1, 10])[0]
    )
    assert outcome(exam.mark(Vectors(["чай"], [[1]])))["pairs"].score == 0


@pytest.mark.parametrize(
    ("pairs", "sentence"),
    [
        (PAIRS, "“sharp” wins on word pairs: it leads “dull” by"),
        (PAIRS[:4], "Too few questions to judge by: every model knows the words of only 4 word pairs"),
        ([("tea", "coffee", 1)], "Nothing can be scored"),
        ([(a, b, 5) for a, b, _ in PAIRS], "all have the same rating"),
    ],
)
def test_the_sentence_follows_the_numbers(pairs, sentence):
    assert sentence in str(compare_models({"dull": blurred(2, 1), "sharp": TRUTH}, pairs=pairs))


@pytest.mark.parametrize(
    ("models", "cause"),
    [
        ({"one": TRUTH}, "at least two"),
        ([TRUTH, TRUTH], "a name"),
        ({"one": TRUTH, "two": "vectors.txt"}, "needs Vectors"),
        ({"en": TRUTH, "ru": Vectors(["чай"], [[1]])}, "“en” shares no word with “ru”"),
    ],
)
def test_what_cannot_be_compared_is_named(models, cause):
    with pytest.raises(InputError, match=cause):
        compare_models(models)


def test_the_histogram_holds_every_redraw_and_zero():
    paper = unrelated(200)
    better, worse = standing(paper, np.arange(200) < 150), standing(paper, np.arange(200) < 50)
    for other in worse, better:
        bars = better.redraws(other)
        assert bars.frame.low < 0 < bars.frame.high
        assert bars.counts[bars.inside].sum() >= 0.95 * bars.counts.sum() == 0.95 * len(better.rounds)
