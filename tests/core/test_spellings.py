"""A word is found, and excluded, under its other spellings: in queries and in every task alike."""

import numpy as np
import pytest

from lectures_core.errors import InputError
from lectures_core.evaluation import score_analogies, score_odd_ones, score_pairs, score_synonyms
from lectures_core.evaluation.extrinsic import learning_curves
from lectures_core.evaluation.labelled import Example, make_task
from lectures_core.evaluation.questions import Analogy, OddOne, Pair, Synonym
from lectures_core.queries import work_out_analogy, work_out_cosine
from lectures_core.vectors import Vectors

FOUND = [
    ("чай_NOUN пить_VERB", "чай", "чай_NOUN"),
    ("чай_NOUN кофе молоко", "Чай", "чай_NOUN"),
    ("чай_S пить_V", "чай", "чай_S"),
    ("чай_noun пить_verb", "чай_NOUN", "чай_noun"),
    ("чай пить", "чай_NOUN", "чай"),
    ("tea-n drink-v", "tea", "tea-n"),
    ("tea drink", "tea-n", "tea"),
    ("tea|NOUN drink|VERB", "tea", "tea|NOUN"),
    ("run_NOUN run_VERB", "run", "run_NOUN"),
    ("run_NOUN run_VERB", "run-v", "run_VERB"),
    ("well-known_ADJ new_york_PROPN", "New_York", "new_york_PROPN"),
    ("еж уж", "ёж", "еж"),
    ("ёж_NOUN уж_NOUN", "Еж", "ёж_NOUN"),
    ("все всё", "Всё", "всё"),
    ("maße masse", "Masse", "masse"),
    ("masse maße", "Maße", "maße"),
    ("straße weg", "STRASSE", "straße"),
]


def vectors_of(words):
    return Vectors(words.split(), np.random.default_rng(0).normal(size=(len(words.split()), 3)))


@pytest.mark.parametrize(("words", "typed", "found"), FOUND)
def test_a_word_is_found_and_shown_as_the_vectors_spell_it(words, typed, found):
    vectors = vectors_of(words)
    assert vectors[typed].tolist() == vectors.matrix[words.split().index(found)].tolist()
    assert work_out_cosine(vectors, typed, typed).words == (found, found)
    assert score_pairs(vectors, [Pair(typed, typed, 1)]).pairs == (Pair(found, found, 1),)
    for score in (
        score_analogies(vectors, [Analogy(typed, typed, typed, typed)]),
        score_synonyms(vectors, [Synonym(typed, typed, (typed,))]),
        score_odd_ones(vectors, [OddOne(typed, (typed, typed))]),
    ):
        assert (score.answerable, score.answers[0].asked) == (1, (found,) * 3)


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ("well-known new_york", "well"),
        ("well-known new_york", "new"),
        ("well new", "well-known"),
        ("well new", "new_york"),
        ("ctrl-v tea milk", "ctrl"),
        ("Henry_V tea milk", "Henry"),
        ("vitamin tea", "vitamin-a"),
        ("мои чай", "мой"),
    ],
)
def test_other_words_are_not_taken_for_it(words, typed):
    assert typed not in vectors_of(words)


@pytest.mark.parametrize("typed", ["run_VERB", "runn"])
def test_another_tag_or_a_misspelling_is_answered_with_the_tagged_word(typed):
    with pytest.raises(InputError, match="Did you mean “run_NOUN”"):
        vectors_of("run_NOUN tea_NOUN")[typed]


@pytest.mark.parametrize(
    "words",
    [
        "walk walked jump Jump jumped",
        "walk_VERB walked_VERB jump_VERB jump_NOUN jumped_VERB",
    ],
)
def test_an_inputs_other_spellings_are_excluded_with_it(words):
    matrix = [[1, 0, 0], [1, 0, 0.2], [0, 1, 0], [0, 1, 0.2], [0, 1, 0.6]]
    vectors, (*_, variant, answer) = Vectors(words.split(), matrix), words.split()
    assert vectors.analogy("walk", "walked", "jump", exclude=False)[0][0] == variant
    assert [word for word, _ in vectors.analogy("walk", "walked", "jump")] == [answer]
    assert vectors.most_similar("jump")[0][0] == answer
    worked = work_out_analogy(vectors, "walk", "walked", "jump")
    assert worked.answer == answer
    assert variant not in dict(worked.ranking)
    assert score_analogies(vectors, [Analogy("walk", "walked", "jump", "Jumped")]).correct == 1


def test_a_different_word_is_not_excluded_or_counted_right():
    assert [word for word, _ in vectors_of("masse maße").most_similar("Masse")] == ["maße"]
    assert [word for word, _ in vectors_of("run_VERB run_NOUN").most_similar("run_VERB")] == ["run_NOUN"]
    vectors = Vectors(["a", "b", "c", "maße", "masse"], [[1, 0], [1, 0], [0, 1], [0, 1], [1, 1]])
    assert score_analogies(vectors, [Analogy("a", "b", "c", "Masse")]).correct == 0


def test_the_classifier_finds_tagged_words():
    examples = [Example(label=word, text=f"{word} " * n) for word in ("чай", "ёж") for n in range(1, 20)]
    assert learning_curves(vectors_of("чай_NOUN еж_NOUN"), make_task(examples), seeds=1).coverage == 1
