"""Two texts: the distances against SciPy, planted changes, and texts that differ only by chance."""

import csv
import io
import weakref
from collections import Counter
from functools import cache

import numpy as np
import pytest
from scipy.linalg import orthogonal_procrustes
from scipy.spatial.distance import cosine
from scipy.stats import ortho_group

from lectures_core import Corpus, InputError, Vectors, compare_texts, generated_corpus, sotu_corpus
from lectures_core.studies.running import outcome
from lectures_core.studies.scripts import call
from lectures_core.studies.texts import measures, plan
from lectures_core.studies.texts.deck import Deck
from lectures_core.studies.texts.study import TextStudy
from pages.lab.compare.texts.pair import Pair, PairStudy
from pages.lab.compare.texts.ranking import ranking
from pages.lab.compare.texts.word import missing_word, one_word
from pages.server.source import Source

QUICK = {"epochs": 8, "dim": 16}


@cache
def halves():
    sentences = list(generated_corpus("en").sentences())
    return sentences[::2], sentences[1::2]


def renamed(sentences, names):
    return [[names.get(word, word) for word in sentence] for sentence in sentences]


def test_distances_are_scipys_and_ignore_a_rotation():
    first, second = np.random.default_rng(0).normal(1, 1, (2, 50, 6))
    x, y = (rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in (first, second))
    x, y = (rows - rows.mean(axis=0) for rows in (x, y))
    x, y = (rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in (x, y))
    turned = x @ orthogonal_procrustes(x, y)[0]
    assert measures.distances(first, second) == pytest.approx(list(map(cosine, turned, y)), abs=1e-6)

    mirrored = 3 * first @ ortho_group.rvs(6, random_state=0)
    mirrored[7] = np.nan
    np.testing.assert_array_equal(measures.distances(first, mirrored), [0] * 7 + [np.nan] + [0] * 42)


def test_neighbours_are_those_of_the_vectors(monkeypatch):
    monkeypatch.setattr(measures, "COSINES_PER_SLICE", 100)
    vectors = Vectors(map(str, range(40)), np.random.default_rng(0).normal(size=(40, 5)))
    words = vectors.words[::-3]
    for word, near, cosines in zip(words, *outcome(measures.neighbourhoods(vectors, words)), strict=True):
        expected = dict(vectors.most_similar(word, 6))
        assert near == tuple(expected) and cosines == pytest.approx(list(expected.values()), abs=1e-6)


def test_a_word_that_is_rare_in_one_text_is_held_against_rare_words():
    shuffled_counts = np.tile(np.geomspace(10_000, 10, 300), (2, 1))
    counts, shuffled = shuffled_counts.copy(), np.linspace(0.1, 0.8, 300)
    counts[0, 0], shuffled[5] = 5, np.nan
    limits = measures.limits(counts, shuffled_counts, shuffled)
    assert limits[0] == limits[-1] == 1.25 * 0.8 and limits[1] == limits[5] < 0.45


def test_shuffling_keeps_every_sentence_and_both_lengths():
    texts = [halves()[0][:300], renamed(halves()[1][:500], {"the": "ye"})]
    deck = Deck(*map(Corpus.from_sentences, texts), seed=1)
    first, second, one, other = (outcome(deck.deal(hand)) for hand in (*deck.texts, *deck.shuffled))
    assert [sorted(first.sentences()), sorted(second.sentences())] == list(map(sorted, texts))
    assert sorted([*one.sentences(), *other.sentences()]) == sorted(texts[0] + texts[1])
    assert 0 <= len(first) - len(one) < 20 and {"the", "ye"} <= {*one.vocabulary.words}
    counted = Counter(word for sentence in one.sentences() for word in sentence)
    assert one.vocabulary.counts.tolist() == [counted[word] for word in one.vocabulary.words]
    assert (np.diff(one.vocabulary.counts) <= 0).all()


# With SVD's own window of 2, all nouns for people tie, so fewer of the same six need be listed.
@pytest.mark.parametrize(
    ("model", "window", "least"), [("skip-gram", None, 3), ("svd", 5, 3), ("svd", None, 2)]
)
def test_swapped_words_moved_most(model, window, least):
    swapped = renamed(halves()[1], {"king": "paris", "paris": "king"})
    moves = compare_texts(halves()[0], swapped, model=model, window=window, **QUICK)
    rows = {row["word"]: row for row in moves.rows if row["changed"]}
    assert rows.keys() == {"king", "paris"} == {row["word"] for row in moves.rows[:2]}
    assert max(moves.rows, key=lambda row: row["distance"])["changed"]
    before = set(rows["king"]["first neighbours"].split(", "))
    kept = {
        word: len(before.intersection(row["second neighbours"].split(", "))) for word, row in rows.items()
    }
    assert kept["king"] == 0 and kept["paris"] >= least
    assert repr(moves).startswith("No broad difference") and "2 clearly stand out" in repr(moves)


def test_in_real_text_a_swap_is_found_and_sampling_is_not_taken_for_change():
    sentences = list(sotu_corpus(since=1982, until=2008).sentences())
    swapped = renamed(sentences[1::2], {"world": "must", "must": "world"})
    moves = compare_texts(sentences[::2], swapped)
    assert {row["word"] for row in moves.rows if row["changed"]} == {"world", "must"}
    # Against seeds alone, these halves would pass for different texts.
    assert moves.typical.distance > 1.5 * moves.typical.seeds and not moves.typical.changed


@pytest.mark.parametrize("other", [0, 1], ids=["itself", "its other half"])
def test_a_text_does_not_differ_from(other):
    moves = compare_texts(halves()[0], halves()[other], **QUICK)
    assert not any(row["changed"] for row in moves.rows)
    assert repr(moves).startswith("No broad difference") and "None of the" in repr(moves)


def test_short_texts_are_not_said_to_be_alike():
    texts = sotu_corpus(until=1800), sotu_corpus(since=2000, until=2001)
    assert "so far that a real change could go unseen" in repr(compare_texts(*texts, floor=5))
    assert "go unseen" not in repr(compare_texts(*halves(), **QUICK))


def test_texts_with_many_words_exchanged_differ_broadly():
    words = generated_corpus("en").vocabulary.words[::2]
    mixed = renamed(halves()[1], dict(zip(words, reversed(words), strict=True)))
    assert repr(compare_texts(halves()[0], mixed, **QUICK)).startswith("The texts differ broadly")


def test_what_is_cut_is_said(monkeypatch):
    monkeypatch.setattr(plan, "MOST_WORDS", 45)
    moves = compare_texts(halves()[0], halves()[1][:1000], floor=2, epochs=1)
    sizes = moves.settings
    assert sizes["first tokens used"] <= 2 * sizes["second tokens"] < sizes["first tokens"]
    assert len(moves.rows) == 45 and sizes["dim"] == 15
    assert "the commonest 45 of the" in repr(moves) and f"of its {sizes['first tokens']:,}" in repr(moves)


@pytest.mark.parametrize(
    ("second", "chosen", "message"),
    [
        (lambda: halves()[1][:5], {}, "too little text: the second has"),
        (lambda: [["чай"]], {}, "no word in common"),
        (lambda: [*generated_corpus("ru").sentences(), *[["the"]] * 40], {}, "share only 1 word that"),
        (lambda: halves()[1], {"dim": 100}, "Aligning 100 dimensions takes 300 shared words"),
        (lambda: halves()[1], {"max_words": 20}, "Raise the vocabulary limit"),
        (lambda: halves()[1], {"floor": 0}, "floor must be a whole number"),
        (lambda: "green tea", {}, "Corpus.from_text"),
    ],
)
def test_texts_that_cannot_be_compared_get_the_cause(second, chosen, message):
    with pytest.raises(InputError, match=message):
        compare_texts(halves()[0], second(), **chosen)


def test_a_study_lets_go_of_its_texts_however_it_ends():
    for stops in True, False:
        corpus = Corpus.from_sentences(halves()[0][:1000])
        study, held = TextStudy(corpus, corpus, 5, {"epochs": 1}), weakref.ref(corpus)
        del corpus
        study.advance()
        if stops:
            study.stop()
        assert bool(study.finish().nbytes) != stops and held() is None


def test_the_offered_python_gives_the_csv_and_words_stay_text(tmp_path, capsys):
    sources = []
    for name, half in zip(("<i>one", "=two"), halves(), strict=True):
        file = tmp_path / f"it's {len(sources)}.txt"
        file.write_text("\n".join(map(" ".join, renamed(half[:1500], {"the": "<u>"}))), encoding="utf-8")
        code = call("Corpus.from_file", str(file), read_as="plain")
        sources.append(Source(name, Corpus.from_file(file, read_as="plain"), code, is_own=True))
    study = PairStudy(Pair(*sources, "svd", 5)).finish()
    moves, names = study.moves, {}
    exec(study.python, names)
    saved = list(csv.DictReader(io.StringIO(moves.csv().removeprefix("\ufeff"))))
    for row, line in zip(names["result"].rows, saved, strict=True):
        assert {
            name: "" if value is None else str(value) for name, value in row.items()
        }.items() <= line.items()
    assert (saved[0]["model"], saved[0]["floor"]) == ("svd", "5") and "neighbours" in capsys.readouterr().out

    writer, at = moves.writer("en"), moves.find("<U>")
    for markup in (
        ranking(writer, moves, at),
        one_word(writer, moves, at, study.names),
        missing_word(writer, moves, "<u>>"),
    ):
        assert "&lt;u&gt;" in markup and "<u>" not in markup and "<i>one" not in markup


def test_the_addresses_can_be_taken_by_year():
    one, other = sotu_corpus(until=1790), sotu_corpus(since=1791, until=1792)
    assert len(one) + len(other) == len(sotu_corpus(until=1792))
    for years in {"since": 1900, "until": 1800}, {"since": "1900"}:
        with pytest.raises(InputError, match="year"):
            sotu_corpus(**years)
