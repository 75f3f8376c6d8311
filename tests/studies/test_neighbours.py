"""Rare words in a list of neighbours, and what another seed leaves of it."""

import csv
import io
import re
from dataclasses import replace

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest

from lectures_core import Vectors, generated_corpus
from lectures_core.studies.neighbours import Neighbourhood, SecondSeed, is_rare
from lectures_core.studies.running import reseeded
from lectures_core.studies.scripts import call
from lectures_core.training import Settings, create_trainer
from pages.lab.explore.twin import twin_code
from pages.server.model import Model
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
    assert "the same few sentences" in text(Neighbourhood(many, "0", Settings(), many).reading())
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


def twin_page(model):
    import streamlit as st

    from pages.lab.explore.twin import twin_of
    from pages.server.jobs import job_in

    st.session_state["vectors"] = model.id
    st.session_state["twin"] = twin_of(model)
    st.session_state["job"] = job_in(f"twin of {model.id}")


def open_twin_page(epochs, **about):
    settings = Settings.for_corpus(SOURCE.corpus, model="cbow", dim=8, epochs=1)
    vectors = create_trainer(SOURCE.corpus, settings).run()
    model = Model("m", vectors, replace(settings, epochs=epochs), source=SOURCE, **about)
    return AppTest.from_function(twin_page, args=[model], default_timeout=60).run()


def test_a_cheap_twin_starts_by_itself_and_counts_as_memory(no_server):
    page = open_twin_page(2)
    job = page.session_state["job"]
    job.wait()
    assert job.memory > 0
    assert job.result.nbytes > page.run().session_state["twin"].matrix.nbytes
    assert open_twin_page(2, diverged=True).session_state["job"] is None


def test_a_costly_twin_waits_for_a_press_and_can_be_cancelled(no_server):
    page = open_twin_page(10_000)
    assert page.session_state["job"] is None
    assert re.fullmatch(r"Try another seed \(about \d+ s\)", page.button[0].label)
    job = page.button[0].click().run().session_state["job"]
    assert [button.label for button in page.button] == ["Cancel"]
    page.button[0].click().run()
    assert job.wait(60)
    assert (job.result, page.run().session_state["job"]) == (None, job)
    assert page.button[0].label.startswith("Try another seed")
