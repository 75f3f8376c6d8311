"""What every model promises, whatever its kernel: clear refusals, repeatable runs, and sane losses."""

import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lectures_core.corpora.generated import generated_corpus, word_groups
from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus
from lectures_core.text.vocabulary import OOV
from lectures_core.training import Settings, create_trainer, train
from lectures_core.training import trainer as trainer_module
from lectures_core.training.settings import MODELS, OPTIONS, WORD2VEC
from lectures_core.training.trainer import DivergenceError

SLIDES = Corpus.from_text("Мама мыла раму. Мама мыла раму с мылом. Мама мыла раму мылом.")
GENERATED = generated_corpus().head(3000)
OBJECTIVES = OPTIONS["objective"].choices


def trainer_for(corpus, **chosen):
    return create_trainer(corpus, Settings.for_corpus(corpus, **chosen))


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("text", "min_count", "cause"),
    [
        ("", 1, "no words"),
        ("a\nb", 1, "no pairs"),
        ("a a a", 1, "one word"),
        ("a b. a c.", 3, "minimum count of 3"),
    ],
)
def test_text_with_nothing_to_learn_is_refused_by_name(model, text, min_count, cause):
    with pytest.raises(InputError, match=cause):
        train(Corpus.from_text(text), model=model, min_count=min_count)


def test_subsampling_that_erases_a_toy_text_says_how_much_survives():
    with pytest.raises(InputError, match=r"only 0\.08\d? of 12 tokens"):
        train(SLIDES, subsample=1e-5, recipe="lecture")


def test_subsampling_is_off_by_default_on_toy_text_and_at_zero():
    assert trainer_for(SLIDES).metrics["surviving_share"] == 1
    assert trainer_for(generated_corpus(), subsample=0).metrics["surviving_share"] == 1
    assert trainer_for(generated_corpus()).metrics["surviving_share"] < 1


@pytest.mark.parametrize(
    "chosen",
    [{"model": model, "objective": objective} for model in WORD2VEC for objective in OBJECTIVES]
    + [{"recipe": "lecture"}, {"threads": 2}, {"model": "glove"}, {"model": "nnlm"}],
    ids=str,
)
def test_a_huge_learning_rate_stops_names_the_step_and_keeps_finite_weights(chosen):
    trainer = trainer_for(GENERATED, learning_rate=1000, **chosen)
    with pytest.raises(DivergenceError, match=r"step \d.*1000"):
        trainer.run()
    assert np.isfinite(trainer.snapshot().matrix).all()
    assert not trainer.done


def test_the_loss_of_a_long_run_is_a_mean_that_does_not_stall():
    # U stays next to 0, so each of a million pairs loses 6 ln 2. A float32 total would drift by per cents.
    trainer = trainer_for(generated_corpus(), dim=1, learning_rate=1e-6, subsample=0, recipe="lecture")
    while trainer.stage != "Training":
        trainer.advance()
    loss, terms = trainer._train(5 * len(trainer.corpus))
    assert terms > 1_000_000
    assert loss / terms == pytest.approx(6 * math.log(2), rel=1e-3)


def test_the_curve_has_one_mean_per_interval_and_falls():
    trainer = trainer_for(GENERATED, epochs=20)
    trainer.run()
    progress, losses = np.array(trainer.losses).T
    np.testing.assert_allclose(progress, np.arange(1, 101) / 100)
    assert losses[-10:].mean() < 0.7 * losses[0]
    assert (trainer.words_done, trainer.seconds_left) == (20 * len(GENERATED), 0)


FINGERPRINTS = """
import hashlib
from lectures_core.corpora.generated import generated_corpus
from lectures_core.text.corpus import Corpus
from lectures_core.training import train
from lectures_core.training.settings import MODELS

text = "\\n".join(map(" ".join, generated_corpus().head(2000).sentences()))
runs = [train(Corpus.from_text(text), model=model, epochs=2, seed=7) for model in MODELS]
fingerprints = [hashlib.sha256(repr(v.words).encode() + v.matrix.tobytes()).hexdigest() for v in runs]
"""


def test_the_same_seed_gives_the_same_vectors_in_another_process(monkeypatch):
    here = {}
    exec(FINGERPRINTS, here)
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    there = subprocess.check_output([sys.executable, "-c", FINGERPRINTS + "print(*fingerprints)"], text=True)
    assert there.split() == here["fingerprints"]


@pytest.mark.parametrize("model", MODELS)
def test_another_seed_gives_other_vectors(model):
    first, second = (train(GENERATED, model=model, epochs=1, seed=seed).matrix for seed in (1, 2))
    assert not np.array_equal(first, second)


@pytest.mark.parametrize("recipe", ["practical", "lecture"])
@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("model", WORD2VEC)
def test_training_in_chunks_equals_training_in_one_go(model, objective, recipe, monkeypatch):
    chosen = {"model": model, "objective": objective, "recipe": recipe, "epochs": 3, "subsample": 0.01}
    whole, chunked = (trainer_for(GENERATED.head(300), **chosen) for _ in range(2))
    while whole.stage != "Training":
        whole.advance()
    whole._train(whole.total_steps)
    monkeypatch.setattr(trainer_module, "SLICE_SECONDS", 0)  # one step at a time
    chunked.run()
    np.testing.assert_array_equal(chunked.V, whole.V)
    np.testing.assert_array_equal(chunked.U, whole.U)


@pytest.mark.parametrize("model", MODELS)
def test_a_snapshot_is_left_alone_by_further_training(model):
    trainer = trainer_for(GENERATED, model=model, epochs=2)
    while trainer.progress < 0.3:
        trainer.advance()
    early = trainer.snapshot()
    before = early.matrix.copy()
    assert not np.array_equal(trainer.run().matrix, before)
    np.testing.assert_array_equal(early.matrix, before)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("model", WORD2VEC)
def test_the_defaults_find_the_generated_clusters(model, threads):
    vectors = train(generated_corpus(), model=model, threads=threads)
    group_of = {word: name for name, words in word_groups().items() for word in words}
    unit = vectors.unit[[vectors.words.index(word) for word in group_of]]
    groups = np.array(list(group_of.values()))
    same, cosines = groups[:, None] == groups, unit @ unit.T
    assert cosines[same & ~np.eye(len(unit), dtype=bool)].mean() > cosines[~same].mean() + 0.3


def test_threads_share_out_every_step_exactly_once():
    counts = []
    for threads in 1, 3:
        trainer = trainer_for(GENERATED, threads=threads, epochs=4)
        while trainer.stage != "Training":
            trainer.advance()
        counts.append(trainer._train(trainer.total_steps)[1])
    assert counts[0] == counts[1]


@pytest.mark.parametrize("model", OPTIONS["oov"].models)
def test_rare_words_share_one_trained_oov_vector(model):
    # Rare words stand where the drinks stand, so their shared vector should be a drink's.
    common = [
        "i drink hot tea daily",
        "i drink hot milk daily",
        "big dogs bark at night",
        "big cats hunt at night",
    ]
    corpus = Corpus.from_text("\n".join(common * 20 + [f"i drink hot brew{n} daily" for n in range(20)]))
    vectors = train(corpus, model=model, min_count=2, oov=True, dim=8, epochs=30)
    np.testing.assert_array_equal(vectors["cocoa"], vectors[OOV])
    assert vectors.similarity("cocoa", "tea") > max(0.7, vectors.similarity("cocoa", "dogs"))
    with pytest.raises(InputError, match="cocoa"):
        train(corpus, model=model, min_count=2, oov=False, epochs=1)["cocoa"]


def test_fasttext_gives_an_unseen_form_its_relatives():
    vectors = train(generated_corpus("ru"), model="fasttext")
    assert "королевами" not in vectors.words
    assert vectors.most_similar("королевами")[0][0].startswith("корол")


@pytest.mark.parametrize("word", ["я", "zzzzz"])
def test_a_word_with_no_known_ngrams_gets_a_message_and_no_vector(word):
    with pytest.raises(InputError, match="No n-grams"):
        train(SLIDES, model="fasttext", min_n=4, max_n=6)[word]


def test_fasttext_keeps_one_row_per_word_and_ngram():
    trainer = trainer_for(Corpus.from_text("ab cd"), model="fasttext")
    assert len(trainer.V) == 2 + len({"<ab", "ab>", "<ab>", "<cd", "cd>", "<cd>"})


@given(
    sentences=st.lists(st.lists(st.text(min_size=1, max_size=4), max_size=6), max_size=5),
    model=st.sampled_from(MODELS),
    objective=st.sampled_from(OBJECTIVES),
    window=st.sampled_from([1, 50]),
    dim=st.sampled_from([1, 17]),
)
def test_any_small_text_gives_finite_vectors_or_a_message(sentences, **chosen):
    try:
        vectors = train(Corpus.from_sentences(sentences), epochs=2, **chosen)
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert vectors.matrix.shape[1] == chosen["dim"]
        assert np.isfinite(vectors.matrix).all()
