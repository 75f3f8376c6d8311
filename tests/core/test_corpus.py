import textwrap
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.text.corpus import LONGEST_SENTENCE, Corpus
from lectures_core.text.tokens import split_sentences
from lectures_core.text.vocabulary import OOV

PROSE = "The kettle sang on the stove while the rain kept on falling. Nobody came to take it off! " * 20


def assert_sound(corpus):
    counts = Counter(word for sentence in corpus.sentences() for word in sentence)
    assert dict(zip(corpus.vocabulary.words, corpus.vocabulary.counts, strict=True)) == counts
    assert (np.diff(corpus.vocabulary.counts) <= 0).all()
    assert (np.diff(corpus.starts) > 0).all()
    assert (corpus.starts[0], corpus.starts[-1]) == (0, len(corpus))
    assert (corpus.ids.dtype, corpus.starts.dtype) == (np.int32, np.int64)


@given(st.text("abЯё .,!'-“"), st.integers(1, 5), st.integers(1, 30))
def test_the_fast_reader_agrees_with_the_plain_one(text, min_count, tokens):
    corpus = Corpus.from_text(f"tea tea tea tea tea {text}")
    assert list(corpus.sentences()) == split_sentences(f"tea tea tea tea tea {text}")
    for made in (
        corpus,
        corpus.head(tokens),
        corpus.restrict(min_count),
        corpus.restrict(min_count, oov=True),
    ):
        assert_sound(made)


@pytest.mark.parametrize("size", [40, 41, 77])
def test_blocks_may_end_in_the_middle_of_a_word(size):
    text = PROSE.replace("! ", "\n").replace(".", ",")
    blocks = (text[start : start + size] for start in range(0, len(text), size))
    assert list(Corpus.from_blocks(blocks).sentences()) == split_sentences(text)


def test_hard_wrapping_changes_nothing():
    wrapped = f"A title\n\n{textwrap.fill(PROSE, 70)}\n"
    assert list(Corpus.from_text(wrapped).sentences()) == split_sentences(f"A title\n{PROSE}")


def test_one_sentence_a_line_needs_no_full_stops():
    sentences = split_sentences(PROSE)
    assert list(Corpus.from_text("\n".join(map(" ".join, sentences))).sentences()) == sentences


def test_a_corpus_on_one_line_is_all_kept():
    corpus = Corpus.from_text("green tea " * 30_001)
    assert len(corpus) == 60_002
    assert np.diff(corpus.starts).max() == LONGEST_SENTENCE


def test_ties_go_by_first_appearance():
    assert Corpus.from_text("c b a a").vocabulary.words == ("a", "c", "b")
    assert Corpus.from_text("c b a a").head(3).vocabulary.words == ("c", "b", "a")


def test_rare_words_go_and_their_neighbours_close_up():
    corpus = Corpus.from_text("a x b. y. b a z a")
    assert list(corpus.restrict(2).sentences()) == [["a", "b"], ["b", "a", "a"]]
    assert corpus.restrict(1, oov=True, max_words=2).vocabulary.words == (OOV, "a")
    assert corpus.restrict(1, oov=True) is corpus
    with pytest.raises(InputError, match="commonest occurs 3"):
        corpus.restrict(4)


def test_held_out_sentences_are_not_trained_on():
    corpus = Corpus.from_sentences([str(n), "tea"] for n in range(50))
    train, held_out = corpus.split(0.2)
    assert len(held_out) == 20
    assert sorted([*train.sentences(), *held_out.sentences()]) == sorted(corpus.sentences())
    with pytest.raises(InputError, match="more sentences"):
        corpus.head(2).split(0.2)


def test_limits(monkeypatch):
    corpus = Corpus.from_text(f"tea {'x' * 101} milk")
    assert (len(corpus), corpus.overlong) == (2, 1)
    for text in ("", "?!", "x" * 101):
        with pytest.raises(InputError, match="no words"):
            Corpus.from_text(text)
    monkeypatch.setattr(limits, "VOCABULARY_WORDS", 2)
    with pytest.raises(InputError, match="more than 2 distinct words"):
        Corpus.from_text("a b c")
