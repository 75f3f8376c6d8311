"""What the n-gram, NNLM and CharCNN lessons claim in their experiments and about real text."""

import html
import re

import numpy as np
import pytest

from lectures_core.formulas.charcnn import random_filters
from lectures_core.formulas.nnlm import closest_rows, nnlm
from lectures_core.text.passage import read_passage
from lectures_core.training.spelling import create_speller, guess
from pages.inside_words.charcnn import CharCnnInputs, trained
from pages.inside_words.charcnn.scene import D, Reading
from pages.inside_words.charcnn.trained_pictures import portraits, scoreboard, typed_word
from pages.predicting.language_models import small_text
from pages.predicting.n_grams.scene import ADD_K, BACK_OFF, COUNTING, Scene
from pages.predicting.nnlm import PETS, NnlmInputs
from pages.predicting.nnlm.scene import training_run
from pages.ui.glosses import MAMA


def plain(markup):
    return html.unescape(re.sub("<.*?>", "", markup))


def counted(sentence, N=2, k=1):
    passage = read_passage(MAMA, punctuation=True)
    return Scene(passage, tuple(passage.vocabulary.index[word] for word in sentence.split()), N, k).scores


def test_the_default_sentence_by_hand():
    scores = counted("мама мыла раму мылом .")
    assert scores[COUNTING].p == pytest.approx([1 / 3, 1 / 2, 1 / 3, 0, 0])
    assert scores[ADD_K].perplexity == pytest.approx((4 * 3.5 * 4 * 8 * 6) ** (1 / 5))
    reserve = 0.5 * 2 / 3  # D is cut from each of the 2 words that follow the 3 occurrences of раму.
    assert scores[BACK_OFF].p[3] == pytest.approx(reserve * 1 / (2 + 3 + 1))


def test_bigrams_accept_a_sentence_that_trigrams_refuse():
    assert [counted("мама мыла мылом раму .", N)[COUNTING].product > 0 for N in (2, 3)] == [True, False]


@pytest.mark.parametrize(
    ("p", "shown"), [(0, "0"), (0.25, "0.25"), (0.125, "0.125"), (0.00037, "0.00037"), (2e-7, "2e−7")]
)
def test_only_a_true_zero_is_shown_as_zero(p, shown):
    assert small_text(p) == shown


def learnt(text=PETS, seed=None, penalty=0.01):
    """The closest two words, and the distribution after “a dog”."""
    passage = read_passage(text, punctuation=True)
    words, index = passage.vocabulary.words, passage.vocabulary.index
    theta = training_run(passage, 3, seed or NnlmInputs().seed, penalty, 0.5)[-1].theta
    p = nnlm(theta, (index["a"], index["dog"]), 0).p
    return {(*words, "<s>")[row] for row in closest_rows(theta.C)}, dict(zip(words, p, strict=True))


@pytest.mark.parametrize("seed", [None, 3])
def test_cat_and_dog_meet_and_a_dog_does_what_a_cat_does(seed):
    closest, p = learnt(seed=seed)
    assert closest == {"cat", "dog"}
    assert p["sleeps"] + p["eats"] > 0.8


def test_a_heavy_penalty_flattens_the_answer():
    assert max(learnt(penalty=0.5)[1].values()) < 0.3


def test_a_dog_that_only_barks_is_expected_to_bark():
    assert learnt("The cat eats. The dog barks. A cat eats. The dog barks.")[1]["barks"] > 0.5


def spelt(word, widths=(3, 5, 4)):
    seed = CharCnnInputs().seed
    return Reading.at_random(word, random_filters(widths, D, seed), seed).result.y


def test_a_typo_keeps_the_winners_and_anagrams_need_wide_filters():
    assert np.array_equal(spelt("Грозного"), spelt("Грозногго"))
    assert np.array_equal(spelt("listen", (1, 1, 1)), spelt("silent", (1, 1, 1)))
    assert not np.array_equal(spelt("listen"), spelt("silent"))


@pytest.fixture(scope="module")
def speller():
    speller = create_speller(trained.make_teacher().run(), 64)
    assert "pass 0 of" in plain(scoreboard(speller.trainer))
    while not speller.done:
        speller.advance()
    return speller


def test_spelling_tells_something_about_real_held_out_words(speller):
    score = speller.trainer.scores[-1].held_out
    assert score > speller.trainer.baselines["A random word"] + 0.15
    assert f"{score:.3f}" in scoreboard(speller.trainer)
    assert "No. 64" in portraits(speller, 60)


def test_the_examples_are_unseen_and_a_made_up_verb_lands_among_verbs(speller):
    assert not any(word in speller.trainer.targets for word in trained.EXAMPLES)
    (found,) = guess(speller.trainer, ["zorbed"], 7)
    assert sum(word.endswith("ed") for word, _ in found.neighbours) >= 4


def test_a_typed_word_is_told_apart_by_whether_it_was_learnt(speller):
    trainer = speller.trainer
    held_out, learnt = (trainer.targets.words[part[0]] for part in (trainer.held_out, trainer.training))
    for word, verdict in {held_out: "held out", learnt: "no test", "<b>$x$@word": "spelling alone"}.items():
        markup = typed_word(speller, speller.read(word.upper()))
        assert verdict in markup and "<b>$" not in markup
