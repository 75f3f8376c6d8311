"""The compiled reader of long texts against the plain one."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.kernels.scanning import LONGEST_WORD, OTHER
from lectures_core.text import corpus, scanning
from lectures_core.text.corpus import Corpus
from lectures_core.text.numbering import BREAK, number_words

PIECES = [
    *"abZЯёéΣσİ07 \n\t\u00a0\u3000.,:;!?…-'’()\"«»“”„–—*/_[]<>%$+=&@#\0\1\u0301\u00adﬁ２茶。😀\ud800",
    *["tea", "U.S.", "Mr.", "3.14", "1,000", "http://", ":smile:", "-\n", "\n\n", ". ", "x" * 50],
]


def read(texts, lowercase, compiled):
    words, stream, overlong = number_words(texts, lowercase, compiled)
    sentences = " ".join("\n" if number == BREAK else words[number] for number in stream.tolist())
    return sorted(words), [line.split() for line in sentences.split("\n") if line.strip()], overlong


def assert_read_alike(texts, lowercase=True):
    assert read(texts, lowercase, compiled=True) == read(texts, lowercase, compiled=False)


@settings(max_examples=200)
@given(st.lists(st.lists(st.sampled_from(PIECES) | st.characters()).map("".join), max_size=4), st.booleans())
def test_any_text_in_any_blocks(blocks, lowercase):
    assert_read_alike([blocks, blocks[::-1]], lowercase)


@pytest.mark.parametrize("lowercase", [True, False])
def test_many_random_runs(lowercase):
    picks = np.random.default_rng(0).integers(len(PIECES), size=(20_000, 5)).tolist()
    assert_read_alike([[" ".join("".join(PIECES[k] for k in run) for run in picks)]], lowercase)


@pytest.mark.parametrize("lowercase", [True, False])
def test_every_character_that_the_kernel_knows(lowercase):
    kinds, spellings = scanning._alphabet(lowercase)
    known = map(chr, np.flatnonzero(kinds[spellings] != OTHER).tolist())
    places = "_ __ a_ _a A_a 1_1 _._ _._. _-_ _,_ :_: a._"
    assert_read_alike([[" ".join(places.replace("_", character) for character in known)]], lowercase)


@pytest.mark.parametrize("length", [LONGEST_WORD, LONGEST_WORD + 1, 100, 101])
def test_the_longest_token(length):
    assert_read_alike([[f"a {'x' * length} b—{'x' * (length - 2)}-y, {'x' * length}"]])


def test_a_crowded_table_and_a_full_one(monkeypatch):
    monkeypatch.setattr(limits, "VOCABULARY_WORDS", 50)
    words = [
        f"{'ѐ' * at}{letter}".ljust(LONGEST_WORD, "ѐ") for at in range(LONGEST_WORD) for letter in "pqrstu"
    ]
    assert_read_alike([[" ".join(words[:50] * 2)]])
    for count in 51, 100:
        with pytest.raises(InputError, match="more than 50 distinct words"):
            number_words([[" ".join(words[:count] * 2)]], compiled=True)


def test_words_that_differ_only_in_their_first_letters():
    letters = "aѡbб"  # The first two differ only in their highest bit.
    assert_read_alike([[" ".join(first + "x" * more for first in letters for more in range(25))]])


def test_a_long_text_is_given_to_the_kernel(monkeypatch):
    text = "Dr. Who met Who—twice, in the U.S. Met twice? 茶 tea!\n"
    plain = Corpus.from_text(text)
    monkeypatch.setattr(corpus, "COMPILED_BYTES", len(text))
    scanning._alphabet.cache_clear()
    compiled = Corpus.from_text(text)
    assert scanning._alphabet.cache_info().currsize == 1
    assert compiled.vocabulary.words == plain.vocabulary.words
    assert (compiled.ids.tolist(), compiled.starts.tolist()) == (plain.ids.tolist(), plain.starts.tolist())
