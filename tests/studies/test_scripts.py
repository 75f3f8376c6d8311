import csv
import io

import numpy as np
import pytest

from lectures_core import generated_corpus
from lectures_core.studies.findings import Findings
from lectures_core.studies.running import Study, part, training
from lectures_core.studies.scripts import Code, call, script, training_call
from lectures_core.training import Settings, create_trainer
from lectures_core.training.settings import changed_settings

TEXT = call("generated_corpus", "en").then("head", 3000)
CORPUS = generated_corpus("en").head(3000)
AWKWARD = 'it\'s "чай"\n); raise SystemExit #\\'


def run(python):
    exec(python, names := {})
    return names


@pytest.mark.parametrize(
    "settings",
    [
        Settings.for_corpus(CORPUS, model="cbow", epochs=2, seed=3),
        Settings.for_corpus(CORPUS, model="glove", recipe="lecture", epochs=2),
        Settings.for_corpus(CORPUS, model="glove", zeros=0, epochs=2),
        Settings(model="glove", recipe="lecture", zeros=8, epochs=2),
        Settings(model="skip-gram", objective="hierarchical-softmax", epochs=1),
        Settings(model="svd", dim=5),
    ],
)
def test_the_python_for_a_model_trains_the_same_vectors(settings):
    repeated = run(script(vectors=training_call(CORPUS, TEXT, settings)))["vectors"]
    assert np.array_equal(repeated.matrix, create_trainer(CORPUS, settings).run().matrix)


def test_only_what_differs_from_the_defaults_is_named():
    assert changed_settings(CORPUS, Settings.for_corpus(CORPUS, model="glove", zeros=0, dim=7)) == {
        "zeros": 0,
        "dim": 7,
    }


def test_a_readers_text_stays_text_in_long_lines_and_in_comments():
    words = call("Vectors", [AWKWARD, "茶" * 80], [[1], [2]]).needing(f"Save {AWKWARD}")
    python = script(vectors=words, named=Code(repr({AWKWARD * 3: 1, "b": Code("len(vectors)")})))
    assert run(python)["vectors"].words == (AWKWARD, "茶" * 80)
    assert run(python)["named"] == {AWKWARD * 3: 1, "b": 2}
    assert python.count("\n# Save") == 1


class Twice(Study, Findings):
    settings = {"dim": 2}  # noqa: RUF012

    def __init__(self):
        self.found = []

    def _work(self):
        for run in range(2):
            trained = yield from part(training(CORPUS, Settings(epochs=1)), run / 2, (run + 1) / 2, "Run")
            self.found.append({"word": "=1+1", "words": len(trained.vectors)})

    @property
    def rows(self):
        return self.found

    def reading(self):
        return "Done."


def test_a_study_that_is_stopped_keeps_what_it_has():
    study = Twice()
    while not study.found:
        study.advance()
    study.stop()
    assert (len(study.finish().rows), study.stopped, study.progress) == (1, True, 0.5)
    assert (len(Twice().finish().rows), Twice().finish().stopped) == (2, False)


def test_every_row_of_the_file_has_the_settings():
    rows = list(csv.DictReader(io.StringIO(Twice().finish().csv(corpus="@mine").lstrip("\ufeff"))))
    assert [(row["word"], row["corpus"], row["dim"]) for row in rows] == [("'=1+1", "'@mine", "2")] * 2
