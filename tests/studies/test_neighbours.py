"""Rare words in a list of neighbours, and what another seed leaves of it."""

import csv
import io
from dataclasses import replace

import numpy as np
import pytest

from lectures_core import Vectors, generated_corpus
from lectures_core.studies.neighbours import Neighbourhood, SecondSeed, is_rare, reseeded
from lectures_core.studies.scripts import call
from lectures_core.training import Settings, create_trainer
from pages.lab.explore.twin import twin_code
from pages.server.desks import Model
from pages.server.source import Source

SOURCE = Source("tiny", generated_corpus("en").head(4000), call("generated_corpus", "en").then("head", 4000))
text = Neighbourhood.writer("en").text


def fan(order, counts=None):
    """Words by their angle from the first."""
    angles = np.linspace(0, 3, len(order))
    return Vectors(map(str, order), np.c_[np.cos(angles), np.sin(angles)], counts=counts)


def test_survivors_are_those_in_both_lists_in_any_order():
    twin = fan([0, 17, 18, 19, *range(9, 0, -1), *range(10, 17)])
    found = Neighbourhood(fan(range(20), [50] * 20), "0", Settings(), twin)
    assert [row["survives"] for row in found.rows] == [True] * 9 + [False] * 3
    assert text(found.reading()) == "0 occurs 50 times. 9 of 12 survive another seed (✓)."


def test_survival_is_not_passed_off_as_trust():
    many, few = fan(range(20), [1] * 20), fan(range(13))
    on_svd = text(Neighbourhood(many, "0", Settings(model="svd"), many).reading())
    assert "only once: too rare to trust" in on_svd
    assert "no sign of trust" in on_svd
    assert "none can drop out" in text(Neighbourhood(few, "0", Settings(), few).reading())


def test_nothing_is_claimed_without_counts_or_a_direction():
    plain = Vectors(["a", "b", "zero"], [[1], [2], [0]])
    assert not is_rare(plain, "a")
    assert not is_rare(fan(range(3), [1] * 3), "unknown")
    assert list(Neighbourhood(plain, "a").rows[0]) == ["neighbour", "cosine"]
    zero = Neighbourhood(plain, "zero", Settings(), plain)
    assert (zero.rows, text(zero.reading())) == ([], "")


def test_the_last_seed_has_a_next_one():
    assert reseeded(Settings(seed=2**32 - 1)).seed == 0


@pytest.mark.parametrize(("model", "word", "words"), [("cbow", "he", 100), ("fasttext", "kingly", 10_000)])
def test_the_python_gives_the_rows_of_the_csv(model, word, words, capsys):
    settings = Settings.for_corpus(SOURCE.corpus, model=model, dim=8, epochs=5, seed=7)
    vectors = create_trainer(SOURCE.corpus, settings).run().head(words)
    twin = SecondSeed(vectors, SOURCE.corpus, settings).finish().twin
    assert twin.words == vectors.words
    other = create_trainer(SOURCE.corpus, replace(settings, seed=8)).run()
    assert np.array_equal(twin.matrix, other.matrix[:words])

    found, kept = Neighbourhood(vectors, word, settings, twin), Model("m", vectors, settings, source=SOURCE)
    exec(found.python(kept.code, twin_code(kept)), {})
    rows = list(csv.DictReader(io.StringIO(found.csv())))
    assert capsys.readouterr().out.splitlines() == [" ".join(list(row.values())[:5]) for row in rows]
    assert [(row["seed"], row["other_seed"]) for row in rows] == [("7", "8")] * 12
