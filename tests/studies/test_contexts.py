"""Shared contexts against the lecture's own counts and PPMI, and sentences against the text."""

import subprocess
import sys

import numpy as np
import pytest

from lectures_core import Corpus, InputError, Vectors, generated_corpus, shared_contexts
from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.formulas.ppmi import ppmi
from lectures_core.studies.contexts import ContextSearch, SharedContexts, scanning
from lectures_core.studies.contexts.nearness import nearness
from lectures_core.studies.scripts import call
from lectures_core.training import Settings
from lectures_core.training.trainer import trainable

CORPUS = generated_corpus("en").head(4000)
text = SharedContexts.writer("en").text


@pytest.mark.parametrize(
    ("pair", "chosen"),
    [
        (("king", "queen"), {"window": 5, "min_count": 1}),
        (("he", "she"), {"window": 2, "min_count": 25}),
        (("the", "<OOV>"), {"window": 50, "min_count": 1, "max_words": 40, "oov": True}),
        (("he", "he"), {"window": 1, "min_count": 9, "oov": True}),
    ],
)
def test_counts_and_ppmi_are_the_lectures_on_the_text_that_a_trainer_sees(pair, chosen, monkeypatch):
    whole = shared_contexts(CORPUS, *pair, **chosen)
    monkeypatch.setattr(scanning, "PAIRS_PER_SLICE", 3000)
    found = shared_contexts(CORPUS, *pair, **chosen)
    assert found.rows == whole.rows

    seen = trainable(CORPUS, Settings(**chosen))
    words, asked = seen.vocabulary.words, [seen.vocabulary.index[word] for word in pair]
    sentences = [each.tolist() for each in np.split(seen.ids, seen.starts[1:-1])]
    X = co_occurrence(sentences, len(words), chosen["window"]).X
    weights = ppmi(X).ppmi[asked]
    wanted = {
        word: pytest.approx([*X[asked, j], *weights[:, j]])
        for j, word in enumerate(words)
        if X[asked, j].min() >= 2 and weights[:, j].min() > 0
    }
    assert wanted
    assert {row["context"]: list(row.values())[1:5] for row in found.rows} == wanted
    assert (np.diff(found.ppmi.min(axis=1)) < 1e-9).all()
    assert (found.counts, found.vocabulary) == (tuple(seen.vocabulary.counts[asked]), len(words))


def test_sentences_are_real_and_differ_and_mark_the_word_and_the_context():
    found = shared_contexts(CORPUS, "King", "queen", window=3, min_count=8)
    real = "\n".join(map(" ".join, CORPUS.sentences()))
    for context, sides in zip(found.contexts, found.quotes, strict=False):
        for word, quotes in zip(found.words, sides, strict=True):
            assert len({quote.tokens for quote in quotes}) == len(quotes) > 0
            for tokens, at, to in quotes:
                assert (tokens[at], tokens[to]) == (word, context)
                assert " ".join(tokens).strip("… ") in real


def test_a_long_sentence_is_cut_and_keeps_the_words_that_training_dropped():
    sentences = [[*map(str, range(k, k + 20)), "hot", f"rare{k}", "tea"] for k in (0, 100)] + [["a", "b"]] * 9
    [row] = shared_contexts(sentences, "tea", "tea", window=1, min_count=2).rows
    assert row["first_sentence"] == "… 13 14 15 16 17 18 19 hot rare0 tea"


def test_neither_the_commonest_word_nor_a_single_meeting_wins():
    lines = [f"the {drink} pours" for drink in ("tea", "milk")] * 2 + ["the tea zzz", "the milk zzz"]
    lines += ["the cat", "the dog", "big old house"] * 9
    found = shared_contexts([line.split() for line in lines], "tea", "milk")
    assert found.contexts == ["pours", "the"]
    assert "They share 2 contexts. The strongest is pours" in repr(found)


@pytest.mark.parametrize(
    ("lines", "second", "words"),
    [
        ("hot tea. cold milk.", "milk", "They share no context"),
        ("tea. milk.", "tea", "It meets no context"),
        ("hot tea. hot milk. a b.", "milk", "only hot, which one of them meets just once"),
        ("hot tea now. hot milk now. a b c. " * 2, "milk", "One of the strongest"),
        ("hot tea. hot tea. a b.", "tea", "It has one context: it meets hot at least 3 times"),
    ],
)
def test_the_sentence_follows_the_numbers(lines, second, words):
    found = shared_contexts(Corpus.from_text(lines), "tea", second)
    assert words in text(found.reading())
    assert [quotes[0].tokens[quotes[0].word] for quotes in found.quotes[0]] == ["tea", second]


def test_nearness_goes_by_rank():
    angles = np.linspace(0, 3, 30)
    vectors = Vectors([*map(str, range(30)), "zero"], [*np.c_[np.cos(angles), np.sin(angles)], (0, 0)])
    for other, words in {"2": "is near", "5": "not a close", "0": "Both words", "zero": "neither"}.items():
        assert words in text(nearness(vectors, "0", other))
    assert "ranks 5 of 30" in text(nearness(vectors, "0", "5"))


def test_bad_input_gets_its_cause():
    with pytest.raises(InputError, match="“tsar” does not occur"):
        shared_contexts(CORPUS, "king", "tsar")
    with pytest.raises(InputError, match="minimum count is 99"):
        shared_contexts(CORPUS, "the", "king", min_count=99)
    with pytest.raises(InputError, match="Window must be"):
        shared_contexts(CORPUS, "king", "queen", window=0)
    with pytest.raises(InputError, match="not a word"):
        shared_contexts(CORPUS, "king", None)


@pytest.mark.parametrize("model", ["nnlm", "fasttext"])
def test_the_python_gives_the_rows_of_the_csv(model):
    settings = Settings(model=model, order=4, window=3, min_count=2, max_words=150, oov=True)
    found = ContextSearch(CORPUS, "he", "she", settings).finish().found
    assert (found.settings["window"], found.settings["oov"]) == (3, model == "nnlm")
    exec(found.python(call("generated_corpus", "en").then("head", 4000)), names := {})
    assert found.rows
    assert names["result"].csv() == found.csv()


def test_the_public_names_load_nothing_heavy():
    check = (
        "import sys; from lectures_core import association_test, shared_contexts; "
        "assert not {'numba', 'scipy', 'sklearn', 'plotly', 'tqdm'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
