import json

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from sklearn.linear_model import RidgeClassifier

from lectures_core.cli import main
from lectures_core.corpora import LANGUAGES, generated_corpus
from lectures_core.errors import InputError
from lectures_core.evaluation import (
    analogies,
    built_in_sets,
    guess_language,
    read_analogies,
    read_pairs,
    score_analogies,
    score_odd_ones,
    score_pairs,
    score_synonyms,
)
from lectures_core.evaluation.built_in import generated_task
from lectures_core.evaluation.extrinsic import _ridge, learning_curves
from lectures_core.evaluation.labelled import Example, make_task
from lectures_core.evaluation.questions import Analogy, OddOne, Pair, Synonym
from lectures_core.evaluation.reports import answers_csv, curves_csv, pairs_csv
from lectures_core.formats import save_vectors
from lectures_core.training import train
from lectures_core.vectors import Vectors

ROYAL = Vectors(["man", "woman", "king", "queen"], [[1, 0, 0], [1, 0.2, 0], [1, 0, 1], [0.6, 0.6, 1]])


def peer_of(vectors):
    peer = KeyedVectors(vectors.dim)
    peer.add_vectors(list(vectors.words), vectors.matrix)
    return peer


@pytest.fixture(scope="module")
def noisy():
    """The standard questions' words, each pair a noisy step apart, and some twice in another letter case."""
    rng, rows = np.random.default_rng(0), {}
    for section in score_analogies(ROYAL, read_analogies(datapath("questions-words.txt"))).sections.values():
        step = rng.normal(size=16)
        for a, b in dict.fromkeys(answer.asked[:2] for answer in section.answers):
            rows.setdefault(b, rows.setdefault(a, rng.normal(size=16)) + step + rng.normal(0, 0.4, 16))
    rows |= {word.swapcase(): row + rng.normal(0, 0.1, 16) for word, row in list(rows.items())[::5]}
    words = rng.permutation(list(rows)).tolist()
    return Vectors(words, [rows[word] for word in words])


@pytest.mark.parametrize("limit", [600, 300_000])
def test_analogies_agree_with_gensim_section_by_section(noisy, limit, monkeypatch):
    monkeypatch.setattr(analogies, "BLOCK_WORDS", 250)
    monkeypatch.setattr(analogies, "BLOCK_QUESTIONS", 70)
    path = datapath("questions-words.txt")
    score = score_analogies(noisy, read_analogies(path), limit)
    accuracy, sections = peer_of(noisy).evaluate_word_analogies(path, restrict_vocab=limit)
    assert score.total == 19_544
    assert 0.2 < score.accuracy < 0.9
    assert score.accuracy == pytest.approx(accuracy, abs=0.002)
    assert {name: part.answerable for name, part in score.sections.items()} == {
        each["section"]: len(each["correct"]) + len(each["incorrect"]) for each in sections[:-1]
    }
    assert {kind: part.total for kind, part in score.kinds.items()} == {"semantic": 8869, "syntactic": 10_675}


@pytest.mark.parametrize(("name", "total"), [("wordsim353.tsv", 353), ("simlex999.txt", 999)])
def test_spearman_agrees_with_gensim(name, total):
    pairs = read_pairs(datapath(name))
    words = dict.fromkeys(word for pair in pairs for word in pair[:2])
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(len(words), 8)))
    score = score_pairs(vectors, pairs, 300)
    _, spearman, unknown = peer_of(vectors).evaluate_word_pairs(datapath(name), restrict_vocab=300)
    assert score.spearman == pytest.approx(spearman.statistic, abs=0.002)
    assert (score.total, score.answerable) == (total, round(total * (1 - unknown / 100)))


def test_an_unknown_word_counts_against_the_total_only():
    score = score_analogies(
        ROYAL, [Analogy("Man", "King", "Woman", "Queen"), Analogy("man", "king", "girl", "queen")]
    )
    assert (score.overall, score.accuracy, score.missing) == (0.5, 1, {"girl": 1})


def test_nothing_answerable_is_no_score_rather_than_an_error():
    sets = built_in_sets("ru")
    assert score_analogies(ROYAL, sets.analogies).answerable == 0
    assert score_synonyms(ROYAL, sets.synonyms).chance == 0
    assert score_pairs(ROYAL, sets.pairs).spearman is None
    assert score_pairs(ROYAL, [Pair("man", "king", 1), Pair("man", "queen", 1)]).spearman is None
    assert score_analogies(ROYAL.head(3), [Analogy("man", "king", "woman", "king")]).correct == 0


def test_random_vectors_score_as_chance_says():
    rng, words = np.random.default_rng(0), [f"w{n}" for n in range(400)]
    vectors = Vectors(words, rng.normal(size=(400, 8)))
    drawn = [rng.choice(words, 4, replace=False).tolist() for _ in range(600)]
    for score in (
        score_synonyms(vectors, [Synonym(a, b, tuple(rest)) for a, b, *rest in drawn]),
        score_odd_ones(vectors, [OddOne(a, tuple(rest)) for a, *rest in drawn]),
    ):
        assert score.accuracy == pytest.approx(score.chance, abs=0.06)
    tries = [score_pairs(vectors, [Pair(a, b, rng.random()) for a, b, *_ in drawn[:40]]) for _ in range(200)]
    assert np.mean([abs(each.spearman) < each.chance for each in tries]) == pytest.approx(0.95, abs=0.04)


@pytest.mark.parametrize("language", LANGUAGES)
def test_vectors_from_the_generated_corpus_pass_the_built_in_sets(language):
    vectors, sets = train(generated_corpus(language)), built_in_sets(language)
    assert guess_language(vectors) == language
    for score in (
        score_analogies(vectors, sets.analogies),
        score_synonyms(vectors, sets.synonyms),
        score_odd_ones(vectors, sets.odd_ones),
    ):
        assert score.accuracy > 0.8
        assert score.total / 2 < score.answerable < score.total
    assert score_pairs(vectors, sets.pairs).spearman > 0.6
    curves = learning_curves(vectors, generated_task(language))
    assert curves.lead[2] > 0.3
    assert curves.lead_is_clear[2]


def test_vectors_that_know_nothing_get_no_lead_in_the_classifier():
    task = generated_task("en")
    words = sorted({word for example in task.train for word in example.text.split()})
    curves = learning_curves(Vectors(words, np.random.default_rng(0).normal(size=(len(words), 32))), task)
    assert curves.lead.max() < 0.08
    assert len(curves_csv(curves).splitlines()) == 1 + 3 * 5 * len(curves.sizes)
    with pytest.raises(InputError, match="know none"):
        learning_curves(ROYAL, generated_task("zh"))


def test_the_classifier_is_scikit_learns_ridge():
    rng = np.random.default_rng(0)
    rows, labels = rng.normal(size=(80, 6)), rng.integers(3, size=30)
    rows -= rows[:30].mean(axis=0)
    expected = RidgeClassifier().fit(rows[:30], labels).predict(rows[30:])
    assert _ridge(rows[:30] @ rows[:30].T, labels, rows[30:] @ rows[:30].T).tolist() == expected.tolist()


def test_no_held_out_sentence_is_learnt_from():
    examples = [Example("ab"[n % 2], f"Sentence {n}") for n in range(16)]
    task = make_task([*examples, *(Example(label, text.upper()) for label, text in examples)])
    assert (len(task.train), sorted(label for label, _ in task.held_out)) == (12, list("aabb"))
    assert not {text.lower() for _, text in task.train} & {text.lower() for _, text in task.held_out}
    assert make_task(examples, examples[:6]).train == tuple(examples[6:])


def test_exported_words_stay_text_in_a_spreadsheet():
    vectors = Vectors(["=1+1", "чай", "a,b"], [[1, 0], [-1, 0], [1, 1]])
    table = pairs_csv(score_pairs(vectors, [Pair("=1+1", "чай", 2)])).decode("utf-8-sig")
    assert table.splitlines()[1] == "'=1+1,чай,2,-1.0"
    table = answers_csv(score_synonyms(vectors, [Synonym("чай", "a,b", ("=1+1",))])).decode("utf-8-sig")
    assert table.splitlines()[1] == ',"чай =1+1 a,b","a,b","a,b",1,'


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_vectors(ROYAL, "v.txt")
    (tmp_path / "a.txt").write_text("man king woman queen\nman king girl princess\n")
    (tmp_path / "p.csv").write_text("man,woman,9\nking,queen,8\nman,queen,1\ntea,cup,5\n")


@pytest.mark.usefixtures("files")
def test_the_command_prints_json_or_sentences(capsys):
    assert main(["evaluate", "v.txt", "--analogies", "a.txt", "--pairs", "p.csv", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "analogies": {"correct": 1, "answerable": 1, "total": 2},
        "pairs": {"spearman": pytest.approx(1), "answerable": 3, "total": 4},
    }
    assert main(["evaluate", "v.txt", "--analogies", "a.txt"]) == 0
    assert "1 of 1 answerable (100.0%); 1 of 2 in all (50.0%)" in capsys.readouterr().out
    assert main(["evaluate", "v.txt"]) == 0
    assert "Built-in English sets" in capsys.readouterr().out


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("absent.txt", "Cannot read absent.txt"),
        ("a.txt", "a.txt: From line 1"),
        ("v.txt --pairs a.txt", "a.txt: Line 1"),
        ("v.txt --limit 0", "at least 1"),
        ("v.txt --pairs p.csv --encoding none", "no encoding called none"),
    ],
)
def test_the_command_fails_in_one_line_that_names_the_file(arguments, message, capsys):
    assert main(["evaluate", *arguments.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
