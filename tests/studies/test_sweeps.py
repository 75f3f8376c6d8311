import csv
import io

import numpy as np
import pytest
from scipy.stats import ortho_group, spearmanr

from lectures_core import Corpus, InputError, Vectors, evaluate, generated_corpus, sweep, train
from lectures_core.corpora import LANGUAGES
from lectures_core.evaluation import built_in_sets, score_analogies
from lectures_core.studies.scores.exam import Sets
from lectures_core.studies.scores.methods import Contest, aligned_maps, contest_design
from lectures_core.studies.scores.sweep_reading import read_sweep
from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import Design, cost, read_values
from lectures_core.training import Settings, estimate

CORPUS = generated_corpus("en").head(20_000)
SETS = built_in_sets("en")
QUICK = {"CBOW": {"model": "cbow", "epochs": 10}}


def sentence(result, task="analogies"):
    return Sweep.writer("en").text(read_sweep(result, task))


@pytest.mark.parametrize(("setting", "value"), [("dim", 6), ("window", 2), ("negatives", 1), ("epochs", 3)])
def test_each_score_is_that_of_the_same_model_trained_alone(setting, value):
    rows = {row["task"]: row for row in sweep(CORPUS, setting, [value], models=QUICK, seeds=2).rows}
    alone = [evaluate(train(CORPUS, **QUICK["CBOW"] | {setting: value}, seed=seed)) for seed in (1, 2)]
    rhos = [each.pairs.spearman for each in alone]
    assert [rows["pairs"][name] for name in ("seed 1", "seed 2", "score")] == pytest.approx(
        [*rhos, np.mean(rhos)]
    )
    assert rows["analogies"]["seed 2"] == pytest.approx(
        alone[1].analogies.correct / alone[1].analogies.answerable
    )
    assert rows["pairs"]["low"] < rows["pairs"]["score"] < rows["pairs"]["high"]


def test_only_the_size_changes_unless_each_size_is_retuned():
    whole = generated_corpus("en")
    design = Design("tokens", [2000, len(whole)], {"CBOW": {"model": "cbow"}}, seeds=1)
    assert {trial.settings for trial in design.trials(whole)} == {Settings.for_corpus(whole, model="cbow")}
    assert design._replace(retune=True).trials(whole)[0].settings == Settings.for_corpus(
        whole.head(2000), model="cbow"
    )


def test_the_sentence_finds_a_planted_effect_and_no_other():
    dull = {"dull": QUICK["CBOW"] | {"learning_rate": 1e-6}}
    assert "does best with dimension 32" in sentence(sweep(CORPUS, "dim", [1, 32], models=QUICK))
    assert "No clear effect" in sentence(sweep(CORPUS, "dim", [31, 32], models=dull))
    levelled = sentence(sweep(CORPUS, "dim", [1, 60, 64], models=dull | QUICK))
    assert "CBOW (the clearest case) does clearly better" in levelled
    assert "than with dimension 1 (" in levelled
    assert "two seeds each" in sentence(sweep(CORPUS, "dim", [1, 32], models=QUICK, seeds=1))


def test_a_sweep_that_is_stopped_keeps_a_whole_curve():
    study, progress = Sweep(CORPUS, Design("dim", [2, 4, 8], QUICK), Sets()), []
    while len(study.runs) < 4:
        study.advance()
        progress.append(study.progress)
    study.stop()
    assert progress == sorted(progress)
    assert [len(study.finish().by_seed("pairs", "CBOW", dim)) for dim in (2, 4, 8)] == [2, 1, 1]
    rows = list(csv.DictReader(io.StringIO(study.csv())))
    assert [(row["dim"], row["epochs"], row["stopped early"], bool(row["seed 2"])) for row in rows[:2]] == [
        ("2", "10", "1", True),
        ("4", "10", "1", False),
    ]


def test_methods_with_different_vocabularies_get_the_same_questions_and_options():
    methods = QUICK | {"NNLM": {"model": "nnlm", "max_words": 120, "epochs": 1}}
    contest = Contest(CORPUS, Design("tokens", [len(CORPUS)], methods, seeds=1), Sets()).finish()
    words, pairs = (
        CORPUS.vocabulary.words[:119],
        contest.exam.papers["pairs"].questions,
    )  # The other row is OOV.
    assert pairs == [pair for pair in SETS.pairs if {*pair[:2]} <= {*words}]
    assert 2 < len(pairs) < evaluate(contest.vectors["CBOW"]).pairs.answerable
    assert np.array_equal(contest.vectors["CBOW"].matrix, train(CORPUS, **QUICK["CBOW"]).matrix)
    for run in contest.runs:
        vectors = contest.vectors[run.trial.method]
        cosines = [vectors.similarity(*pair[:2]) for pair in pairs]
        assert run.marks["pairs"].score == pytest.approx(
            spearmanr(cosines, [pair.rating for pair in pairs])[0]
        )
        cut = score_analogies(Vectors(words, vectors.stack(words)), SETS.analogies)
        assert getattr(run.marks.get("analogies"), "score", 0) == cut.accuracy


@pytest.mark.parametrize(("seeds", "winner"), [(2, "CBOW"), (1, None)])
def test_a_method_wins_only_with_several_seeds(seeds, winner):
    methods = {"flat": QUICK["CBOW"] | {"dim": 1}} | QUICK
    contest = Contest(CORPUS, Design("tokens", [len(CORPUS)], methods, seeds), Sets()).finish()
    assert contest.winner("analogies", list(methods), len(CORPUS)) == winner


def test_too_little_text_is_named_and_does_not_stop_the_rest():
    result = sweep(Corpus.from_text("green tea. black tea."), "tokens", [1, 4], models=["cbow"], seeds=1)
    assert ["only one word" in row.get("failure", "") for row in result.rows] == [True, False]
    assert "Nothing can be scored" in str(result)
    assert "No run could be trained" in str(sweep([["tea"]], "dim", [2, 3]))


@pytest.mark.parametrize(
    ("arguments", "keywords", "cause"),
    [
        (("seed", [1]), {}, "must be one of dim"),
        (("dim", []), {}, "list of values is empty"),
        (("dim", 50), {}, "list of whole numbers"),
        (("dim", [0]), {}, "Dimension must be"),
        (("tokens", [10**9]), {}, "20,000 tokens"),
        (("dim", [2]), {"models": []}, "list of models is empty"),
        (("dim", [2]), {"models": {"mine": "cbow"}}, "as a dict"),
        (("dim", [2]), {"seeds": [1, 2]}, "how many"),
        (("epochs", [2]), {"models": "svd"}, "svd has no epochs"),
    ],
)
def test_a_wrong_argument_is_named(arguments, keywords, cause):
    with pytest.raises(InputError, match=cause):
        sweep(CORPUS, *arguments, **keywords)


@pytest.mark.parametrize(
    ("typed", "values"),
    [("50,100,200", [50, 100, 200]), ("8; 2, 8", [2, 8]), ("10,000, 500", [500, 10_000]), ("２ ８", [2, 8])],
)
def test_values_are_read_as_people_type_them(typed, values):
    assert read_values(typed) == values


@pytest.mark.parametrize("typed", ["", "5 5", "1.5 2", "-1 2", "two 3", "1 2 3 4 5 6 7 8 9", "² 3"])
def test_values_that_are_no_sweep_are_refused(typed):
    with pytest.raises(InputError):
        read_values(typed)


def test_the_cost_counts_every_seed_and_share():
    trials = contest_design(CORPUS, ["CBOW"], 3, [1, 0.5]).trials(CORPUS)
    each = [estimate(CORPUS.head(trial.tokens), trial.settings).seconds for trial in trials[:2]]
    assert cost(CORPUS, trials).seconds == pytest.approx(3 * sum(each))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_questions_are_in_the_language_of_the_words(language):
    assert Sets().filled(generated_corpus(language).vocabulary.words)[1] is built_in_sets(language).pairs


def test_rotated_vectors_give_the_same_map():
    matrix = np.random.default_rng(0).normal(size=(8, 5))
    rotated = matrix[:7] @ ortho_group.rvs(5, random_state=1)
    models = {"one": Vectors(list("abcdefgh"), matrix), "other": Vectors(list("abcdefg"), rotated)}
    words, maps = aligned_maps(models, list("hgfedcba"))
    assert words == list("gfedcba")
    assert maps["other"].points == pytest.approx(maps["one"].points, abs=1e-4)
