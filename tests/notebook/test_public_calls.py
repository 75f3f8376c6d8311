import io
import json
import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest

import lectures_core
from lectures_core import (
    InputError,
    Vectors,
    co_occurrence,
    evaluate,
    fit,
    generated_corpus,
    plot_words,
    progress,
    save_vectors,
    train,
)
from lectures_core.cli import main
from lectures_core.formulas.co_occurrence import co_occurrence as formula

WORDS = ["man", "woman", "king", "queen", "<b>tea</b>", "$a$"]
VECTORS = Vectors(WORDS, [[1, 0, 0], [1, 0.2, 0], [1, 0, 1], [0.6, 0.6, 1], [-1, 2, 0], [0, -1, 0]])
PAIRS = [("man", "woman", 9), ("king", "queen", 5), ("man", "queen", 6), ("man", "cat", 1)]
ANALOGIES = [("man", "king", "woman", "queen"), ("man", "king", "girl", "princess")]


def test_importing_the_public_names_loads_nothing_heavy():
    program = "import sys; from lectures_core import *; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert not {"numba", "scipy", "sklearn", "plotly", "anywidget", "tqdm"} & set(loaded.split())
    assert all(callable(getattr(lectures_core, name)) for name in lectures_core.__all__)


def test_fit_gives_the_vectors_of_train_and_a_falling_loss():
    corpus = generated_corpus("en").head(5000)
    result = fit(corpus, epochs=5)
    assert np.array_equal(result.vectors.matrix, train(corpus, epochs=5).matrix)
    assert len(result.losses) == 100 and result.losses[-1] < result.losses[0]


def test_evaluate_has_the_commands_json_as_attributes(tmp_path, capsys):
    files = {name: tmp_path / f"{name}.txt" for name in ("pairs", "analogies")}
    for name, rows in ("pairs", PAIRS), ("analogies", ANALOGIES):
        files[name].write_text("\n".join(" ".join(map(str, row)) for row in rows))
    save_vectors(VECTORS, tmp_path / "v.txt")
    main(
        ["evaluate", str(tmp_path / "v.txt"), "--json", *(f"--{name}={path}" for name, path in files.items())]
    )
    printed = json.loads(capsys.readouterr().out)
    assert printed["analogies"] == {"correct": 1, "answerable": 1, "total": 2}
    in_memory = {"pairs": pd.DataFrame(PAIRS), "analogies": iter(ANALOGIES)}
    for sets in files, in_memory:
        result = evaluate(VECTORS, **sets)
        assert {task: vars(getattr(result, task)) for task in printed} == printed


def test_evaluate_says_what_it_used_and_what_it_skipped(tmp_path):
    assert evaluate(VECTORS, pairs=PAIRS).analogies is None
    assert "Built-in English sets" in repr(evaluate(VECTORS))
    (tmp_path / "pairs.csv").write_text("man,woman,9\nking,queen,5\nman,king,4\nman,queen,\n")
    with pytest.warns(UserWarning, match="Line 4"):
        assert evaluate(VECTORS, pairs=tmp_path / "pairs.csv").pairs.total == 3


@pytest.mark.parametrize("window", [1, 3])
def test_co_occurrence_is_the_formulas_even_in_a_very_long_sentence(window):
    rng = np.random.default_rng(0)
    sentences = [rng.choice(list("abcdefg"), length).tolist() for length in (5, 0, 1, 1500, 8)]
    counts = co_occurrence(sentences, window=window)
    numbered = [[counts.words.index(word) for word in sentence] for sentence in sentences]
    assert np.array_equal(counts.matrix.toarray(), formula(numbered, 7, window).X)


def test_words_that_never_meet_have_an_empty_matrix():
    matrix = co_occurrence([["a"], ["b"]]).matrix
    assert matrix.shape == (2, 2) and matrix.nnz == 0


def test_a_map_keeps_words_as_text_and_says_what_it_loses():
    figure = plot_words(VECTORS, WORDS)
    assert figure.data[0].text[-2:] == ("&lt;b&gt;tea&lt;/b&gt;", "&#36;a&#36;")
    kept = np.var([figure.data[0].x, figure.data[0].y], axis=1) / VECTORS.unit.var(axis=0).sum()
    assert f"{kept[0]:.0%} of the variance" in figure.layout.xaxis.title.text
    assert "perplexity 1" in plot_words(VECTORS, WORDS, method="t-SNE").layout.title.text


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: evaluate("vectors.txt"), "load_vectors"),
        (lambda: evaluate(VECTORS, pairs=[]), "no rows"),
        (lambda: evaluate(VECTORS, pairs="missing.csv"), "missing.csv"),
        (lambda: evaluate(VECTORS, pairs=[("a", "b", float("nan"))]), "Row 1 of pairs"),
        (lambda: evaluate(VECTORS, analogies=[*ANALOGIES, "abcd"]), "Row 3 of analogies"),
        (lambda: evaluate(VECTORS, limit=0), "number of words"),
        (lambda: co_occurrence([["a", "b"]], window=0), "Window must be"),
        (lambda: co_occurrence("a b"), "Corpus.from_text"),
        (lambda: plot_words(VECTORS, "king"), "list of at least two"),
        (lambda: plot_words(VECTORS, ["man", "kinng"]), "Did you mean “king”"),
        (lambda: plot_words(VECTORS, WORDS, method="umap"), "pca"),
        (lambda: plot_words(Vectors(WORDS, np.ones((6, 2))), WORDS, "tsne"), "all the same"),
    ],
)
def test_bad_input_is_explained(call, said):
    with pytest.raises(InputError, match=said):
        call()


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.is_halfway = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "50%" in text:
            self.is_halfway.set()
        return super().write(text)


def test_only_a_call_that_outlasts_the_patience_shows_a_bar(monkeypatch):
    terminal = Terminal()
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(progress, "PATIENCE", 3600)
    train([["green", "tea"]], epochs=1)
    assert terminal.getvalue() == ""
    monkeypatch.setattr(progress, "PATIENCE", 0.001)
    with progress.progress_bar("Counting") as bar:
        bar.share = 0.5
        assert terminal.is_halfway.wait(60)
    assert "Counting:  50%" in terminal.getvalue()
