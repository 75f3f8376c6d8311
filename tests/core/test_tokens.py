import unicodedata

import pytest
from gensim.models.fasttext_inner import compute_ngrams
from hypothesis import given
from hypothesis import strategies as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus
from lectures_core.text.passage import first_words, read_passage
from lectures_core.text.subwords import character_ngrams
from lectures_core.text.tokens import is_punctuation, normalise, split_sentences
from lectures_core.text.windows import windows

SLIDES = "мама мыла раму. раму мыла мама. мыла мылом раму."


@pytest.mark.parametrize(
    "text",
    [
        "नमस्ते दुनिया",
        "за́мок",
        "я и ты в саду",
        "我 爱 喝 绿茶",
        "他 爱 喝绿茶 吗",
        "don't кто-то 3.14 u.s. 1,000 т.д.",
        "<b> <unk> $x$ a_b 100% ![x](y) :smile: =1+1 1984 null",
        "c++ https://example.org/a?b=1 at&t",
    ],
)
def test_whole_words_stay_whole(text):
    assert split_sentences(text) == split_sentences(text, punctuation=True) == [text.split()]


def test_case_can_be_kept():
    assert split_sentences("<UNK> in the U.S.", lowercase=False) == [["<UNK>", "in", "the", "U.S."]]


def test_what_looks_the_same_is_the_same():
    assert split_sentences(unicodedata.normalize("NFD", "мой чайник мои")) == [["мой", "чайник", "мои"]]
    assert split_sentences("don’t don't \ufeffhy\u00adphen") == [["don't", "don't", "hyphen"]]


def test_chinese_is_segmented_and_its_full_stop_ends_a_sentence():
    first, second = split_sentences("我爱喝绿茶。他用Python编程")
    assert "".join(first) == "我爱喝绿茶"
    assert "绿茶" in first
    assert "python" in second


def test_sentence_ends():
    sentences = split_sentences('Mr. Lee asked: "Tea?" Yes… no\nmilk')
    assert sentences == [["mr", "lee", "asked", "tea"], ["yes"], ["no"], ["milk"]]
    assert split_sentences("«Чай?» Да.", punctuation=True) == [["«", "чай", "?", "»"], ["да", "."]]


@given(st.text('ab1я .,;:!?"()«»-'))
def test_keeping_punctuation_changes_no_word(text):
    def words(**options):
        kept = [[t for t in s if not is_punctuation(t)] for s in split_sentences(text, **options)]
        return [sentence for sentence in kept if sentence]

    assert words() == words(punctuation=True)


def test_the_slides_passage():
    passage = read_passage(SLIDES, punctuation=True)
    assert passage.vocabulary.words == ("мама", "мыла", "раму", "мылом", ".")
    assert passage.vocabulary.counts.tolist() == [2, 3, 3, 1, 3]
    assert passage.ids == ((0, 1, 2, 4), (2, 1, 0, 4), (1, 3, 2, 4))
    assert not passage.shortened
    assert {passage} == {read_passage(SLIDES, punctuation=True)}


def test_a_long_passage_keeps_its_opening():
    assert first_words(read_passage("a b. a c d e"), 40, 3).sentences == (("a", "b"), ("a", "c"))
    short = first_words(read_passage("a b. a c d e"), 2, 10)
    assert (short.sentences, short.total_tokens, short.shortened) == ((("a", "b"),), 6, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "no words"), ("x" * 101, "101 characters"), ("a " * limits.LESSON_TEXT_CHARACTERS, "Shorten")],
    ids=["empty", "long word", "long text"],
)
def test_unusable_passages_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_passage(text)


@given(st.text(st.characters()), st.booleans())
def test_any_text_gives_a_passage_or_a_message(text, punctuation):
    try:
        passage = read_passage(text, punctuation=punctuation)
    except InputError:
        return
    assert 0 < len(passage.tokens) == passage.vocabulary.counts.sum() <= 40
    assert all(token.split() == [token] for token in passage.tokens)


def test_windows_stop_at_sentence_ends():
    ids = [[5, 6, 7, 8], [9, 5]]
    assert [w.context for w in windows(ids, 2)] == [(6, 7), (5, 7, 8), (5, 6, 8), (6, 7), (5,), (9,)]
    assert [w.context_positions for w in windows(ids, 1, "left")] == [(), (0,), (1,), (2,), (), (0,)]
    assert [w.context for w in windows(ids, 1, "right")] == [(6,), (7,), (8,), (), (5,), ()]


def test_the_slides_ngrams():
    assert len(character_ngrams("Грозного", 3, 3)) == 8
    assert len(character_ngrams("Грозного")) == 26
    assert character_ngrams("я") == ["<я>"]
    assert character_ngrams("я", 4, 6) == []
    assert character_ngrams("ab", 1, 1) == ["a", "b"]


@given(st.text("abя茶", min_size=1))
def test_ngrams_agree_with_gensim(word):
    assert sorted(character_ngrams(word)) == sorted(compute_ngrams(word, 3, 6))


def both_readers(text):
    """The sentences of a text, on which the lessons and the lab must agree."""
    sentences = split_sentences(text)
    assert list(Corpus.from_text(text).sentences()) == sentences
    return [" ".join(sentence) for sentence in sentences]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the ﬁrst experi-\nment", "the first experiment"),
        ("an experi- \r\n  ment on hy\u00ad\nphens", "an experiment on hyphens"),
        ("a well-\nknown Anglo-\nSaxon mother-in-\nlaw", "a well-known anglo-saxon mother-in-law"),
        ("кто-\nто занял мес-\nто из-\nза нас", "кто-то занял место из-за нас"),
        ("a tea-cup or a tea-\ncup", "a tea-cup or a tea-cup"),
        ("childlike or child-\nlike", "childlike or childlike"),
        ("猫 が 食べる", "猫 が 食べる"),
        ("我 买 T恤", "我 买 t恤"),
        ("中华人民共和国 成立 了 ， 我 很 高兴 。", "中华人民共和国 成立 了 我 很 高兴"),
        ("２０２４ 2024 ３．５ Ｔｅａ ｶﾞｽ", "2024 2024 3.5 tea ガス"),
        ("İstanbul istanbul I\u0307stanbul", "istanbul istanbul istanbul"),
        ("x² x2 й и œuvre ½", "x² x2 й и œuvre ½"),
    ],
)
def test_print_does_not_change_a_word(text, expected):
    assert both_readers(text) == [expected]


@pytest.mark.parametrize("typed", ["İstanbul", "ﬁrst", "２０２４"])
def test_a_query_is_spelt_as_the_corpus_is(typed):
    assert [normalise(typed).casefold()] == both_readers(typed)


@pytest.mark.parametrize(
    "text",
    [
        "А. С. Пушкин родился в 1799 г. в Москве.",
        "А.С.Пушкин и Я. И. Перельман жили в г. Москве на ул. Мира, т. е. рядом.",
        "В XIX в. чай стоил 5 руб. за фунт, см. Толстого, т. 2, с. 15 и т. д. по списку.",
        "We met at St. Mary's church.",
        "J. R. R. Tolkien met John F. Kennedy Jr. and Gen. Lee on Jan. 5 at No. 10.",
        "Tea, milk, etc., hold E. coli, say Lee et al. (2020).",
        "So do I. | Tea is good. | We chose plan B. | Then we left. | He said no. | Nobody came.",
        "We had tea, milk, etc. | Coffee came later. | She lives on Main St. | The house is red.",
        "Он родился в 1799 г. | Москва спала. | Это я. | Мы едим рис. | Чай и т. д. | Левин ушёл.",
        "a b c. | a b d. | а б в. | а г. | д е. | A B. | C D.",
        "I was-\n| What?",
    ],
)
def test_abbreviations_and_initials_end_only_the_sentences_that_they_close(text):
    assert both_readers(text.replace("| ", "")) == [" ".join(both_readers(s)) for s in text.split("| ")]
    assert len(both_readers(text.replace("| ", ""))) == 1 + text.count("|")


def test_an_abbreviation_keeps_its_full_stop_as_punctuation():
    assert split_sentences("St. Mary", punctuation=True) == [["st", ".", "mary"]]
