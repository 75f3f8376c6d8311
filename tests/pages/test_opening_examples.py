"""What Explore opens on: the best vectors at hand, and queries that they get right."""

from functools import cache

import numpy as np
import pytest

from lectures_core import association_test
from lectures_core.downloads import PRETRAINED
from lectures_core.evaluation import guess_language
from lectures_core.explore.built_in import TOY
from lectures_core.explore.examples import ANALOGIES, examples_for
from lectures_core.explore.experiments import EXPERIMENTS
from lectures_core.studies.association.examples import example_lists
from lectures_core.trained.built_in import trainer_for
from lectures_core.vectors import Vectors
from pages.lab.built_in_vectors import BUILT_IN, best_at_hand


@cache
def built_in_vectors(choice):
    return TOY if choice == "toy" else trainer_for(choice).run()


def test_the_best_at_hand_is_what_has_been_downloaded_or_else_real_text(tmp_path, monkeypatch):
    monkeypatch.setenv("WORD_VECTORS_LAB_CACHE", str(tmp_path))
    assert best_at_hand() == "sotu"
    for name in ("navec", "minilm"):
        PRETRAINED[name].paths[0].touch()
        assert best_at_hand() == name


@pytest.mark.parametrize("choice", [choice for choice in BUILT_IN if choice not in PRETRAINED])
def test_built_in_vectors_open_on_queries_that_they_get_right(choice):
    vectors = built_in_vectors(choice)
    language = guess_language(vectors)
    examples = examples_for(vectors, language)
    question = [examples[name] for name in "abc"]
    assert " ".join([*question, vectors.analogy(*question, 1)[0][0]]) in ANALOGIES[language].split(", ")
    assert examples["other"] in dict(vectors.most_similar(examples["word"], 12))
    words = examples["words"].split(", ")
    assert vectors.doesnt_match(words) == words[2]
    test = association_test(vectors, *example_lists(vectors, language))
    assert not test.left_out
    assert test.effect_size > 1
    assert test.p < 0.05 or choice == "toy"


def test_an_analogy_that_is_known_but_wrong_gives_way_to_one_that_works():
    rows = {"man": [1, 0], "king": [1, 0], "woman": [1, 0], "queen": [-1, 0]}
    rows |= {"he": [1, 1], "his": [1, 2], "she": [-1, 1], "her": [-1, 2]}
    examples = examples_for(Vectors(rows, list(rows.values())), "en")
    assert [examples[name] for name in "abc"] == ["he", "his", "she"]


@pytest.mark.parametrize("words", [["x"], ["x", "y", "z"], list(TOY)])
def test_any_vectors_get_examples_from_their_own_words(words):
    examples = examples_for(Vectors(words, np.zeros((len(words), 2))), "en")
    assert set(" ".join(examples.values()).replace(",", "").split()) <= set(words)


def test_the_speeches_open_on_their_own_axes_and_bear_out_their_experiment():
    vectors = built_in_vectors("sotu")
    assert examples_for(vectors, "en")["across"].startswith("war peace")
    assert "decrease" in dict(vectors.most_similar("increase", 12))


def test_every_experiment_names_vectors_that_exist():
    assert {each.vectors for each in EXPERIMENTS} <= BUILT_IN.keys()
