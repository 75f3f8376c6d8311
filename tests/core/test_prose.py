"""Markup, tables and collections of files give their prose, and say how it was found."""

import bz2
import json
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus
from lectures_core.text.prose import FORMATS, ColumnError
from lectures_core.text.reading import BLOCK_CHARACTERS
from lectures_core.text.tokens import split_sentences

PROSE = ["good tea", "milk sugar"]
RUSSIAN = "Мама мыла раму, а папа читал газету и пил горячий чай.\n"


def said(corpus):
    return [" ".join(sentence) for sentence in corpus.sentences()]


@pytest.mark.parametrize(
    "text",
    [
        "Good tea.<br /><br />Milk &amp; sugar.",
        "Good tea\nMilk &amp; sugar",
        "<!DOCTYPE html><style>p {color: red}</style><script>if (a<b) go()</script><!-- a > b -->"
        '<h1 class="x">Good\n<b>t</b>ea</h1><img src="a.png"><p>Milk&nbsp;&#38; sugar',
        "1\n00:00:01,000 --> 00:00:02,000\n<i>Good\ntea</i>\n\n"
        "2\n00:00:03,000 --> 00:00:04,000\n{\\an8}Milk, sugar",
        "WEBVTT - a film\n\nNOTE by me\n\nintro\n00:01.000 --> 00:02.000 align:start\n<v Bob>Good tea\n\n"
        "00:03.000 --> 00:04.000\nMilk &amp; <00:03.500>sugar\n",
        'id,label,text\n1,pos,Good tea\n2,neg,"Milk, sugar"\n',
        "id,label,text\n1,pos,Good tea\n2,neg,Milk, sugar\n",
        "id, label, text\n1, pos, Good tea\n2, neg, Milk sugar\n",
        'id,label,text\n1,pos,"Good tea\n2,neg,"Milk" sugar\n',
        'review,sentiment\n"Good tea.<br /><br />Milk &amp; sugar.",positive\n',
        "My reviews\n\nId;Opinion of guest;Stars\n1;Good tea;4,5\n2;Milk, sugar;3\n",
        'label\ttext\npos\t"Good tea\nneg\tMilk" sugar\n',
        "1\tGood tea\n2\tMilk, sugar\n",
        '1,pos,Good tea\n2,neg,"Milk, sugar"\n',
        '{"id": 1, "label": "pos", "text": "Good tea"}\n{"id": 2, "text": "Milk \\u0026 sugar"}\n',
        '{"turns": [{"role": "user", "said": "Good tea"}, {"role": "bot", "said": "Milk, sugar"}]}',
        '{"tokens": ["Good", "tea"]}\n{"tokens": ["Milk", "sugar"]}',
    ],
)
def test_markup_gives_the_prose_alone_and_says_so(text):
    for corpus in (Corpus.from_text(text), Corpus.from_file(text.replace("\n", "\r\n").encode("utf-16"))):
        assert said(corpus) == PROSE
        assert corpus.report.notes[0].startswith("Read as")


@pytest.mark.parametrize(
    "text",
    [
        "Well, tea is good\nYes, it is\nNo, milk is better",
        "Text, context\nFirst, we read it\nThen, we write",
        "1,000 people came here\n2,500 people went home\n3,100 people stayed away",
        "1, two and three\n2, three and four",
        "tea,milk,sugar\nbread,milk,jam",
        "床前明月光,疑是地上霜\n举头望明月,低头思故乡",
        "\tAn indented line\n\tAnd one more",
        "I came; I saw it\nHe left; she stayed on",
        "The tag <b> is bold, <br> breaks and </b> closes",
        "<s> the <unk> sat </s>\n<s> at&t if a<b </s>",
        "{a, b} is a set",
        "We met at 10:30 --> and left",
    ],
)
def test_ordinary_text_is_left_as_it_is(text):
    corpus = Corpus.from_text(text)
    assert (list(corpus.sentences()), corpus.report.notes) == (split_sentences(text), ())


def test_what_only_looks_like_a_tag_survives_in_html():
    assert said(Corpus.from_text("<UNK> &amp; x<y or 1 < 2, r&d")) == ["<unk> x y or 1 2 r&d"]


def test_the_column_and_the_skipped_rows_are_reported():
    corpus = Corpus.from_text("id,text,label\n1,Good tea,pos\n2,,neg\n3\n4,a,b,c\n5,Milk sugar,neg\n")
    assert said(corpus) == PROSE
    assert corpus.report.notes == (
        "Read as a table, from column “text”.",
        "Rows used: 2. Skipped as empty or out of shape: 3.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "left,right\nGood tea,Хороший чай\nMilk sugar,Молоко сахар\n",
        '{"left": "Good tea", "right": "Хороший чай"}\n{"left": "Milk sugar", "right": "Молоко сахар"}',
    ],
)
def test_two_columns_of_text_are_a_question(text):
    with pytest.raises(ColumnError, match="Choose “left” or “right”, or read it as plain text"):
        Corpus.from_text(text)
    with pytest.raises(ColumnError, match="no column “middle”"):
        Corpus.from_text(text, column="middle")
    assert said(Corpus.from_text(text, column="Left")) == said(Corpus.from_text(text, column="1")) == PROSE
    assert "left" in Corpus.from_text(text, read_as="plain").vocabulary.words


def test_a_table_can_be_insisted_on():
    text = "Yes, Good tea\nNo, Milk sugar"
    assert said(Corpus.from_text(text, read_as="table", column="2")) == PROSE
    with pytest.raises(InputError, match="No table was found"):
        Corpus.from_text(text, column="2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps([{"text": "Good tea"}], indent=1), "one object on each line"),
        ("<html>Tea <script> milk", "never closes a script"),
        ("<html>Tea <!-- milk", "never closes a comment"),
    ],
)
def test_markup_that_cannot_be_read_is_named(text, cause):
    with pytest.raises(InputError, match=f"{cause}.*plain text"):
        Corpus.from_text(text)


def test_long_markup_loses_nothing_between_blocks():
    assert said(Corpus.from_text('<p class="a b">Good tea</p>Milk &amp; sugar<hr>' * 9000)) == PROSE * 9000
    assert len(Corpus.from_text(f'id,text\n1,"{"Good tea, milk. " * 20_000}"\n2,Sugar\n')) == 60_001


@pytest.mark.parametrize("compress", [bz2.compress, lzma.compress])
def test_compressed_text(compress):
    assert said(Corpus.from_file(compress(b"Good tea. Milk, sugar."))) == PROSE


def test_each_file_of_a_folder_is_read_in_its_own_way(tmp_path):
    wrapped = "The kettle sang. It was on\nthe stove and it\nwas hot"
    files = {"a.txt": wrapped.encode(), "b.txt": b"good tea\nmilk sugar", "c.txt": RUSSIAN.encode("cp1251")}
    for name, data in (files | {"d.pdf": b"%PDF-1.7", "e.txt": b""}).items():
        (tmp_path / name).write_bytes(data)
    corpus = Corpus.from_file(tmp_path)
    assert said(corpus)[:4] == ["the kettle sang", "it was on the stove and it was hot", *PROSE]
    assert said(corpus)[4:] == said(Corpus.from_text(RUSSIAN))
    left_out, guess = corpus.report.doubts
    assert left_out == "Files left out, as they cannot be read as text: d.pdf."
    assert guess.startswith("c.txt: The encoding was guessed as Windows-1251 (Cyrillic): “Мама мыла")


@pytest.mark.parametrize("encoding", [None, "utf-8"])
@pytest.mark.parametrize("text", [RUSSIAN * 3, "Tea\n“Café”\nMilk and tea\n" + "Plain words\n" * 500])
def test_a_stray_byte_gives_the_text_and_names_its_line(text, encoding):
    *opening, rest = text.split("\n", 2)
    data = "\n".join([*opening, rest[:2]]).encode() + b"\x92" + rest[2:].encode()
    corpus = Corpus.from_file(data, encoding)
    assert said(corpus) == said(Corpus.from_text(text))
    assert corpus.report.doubts == ("Bytes that the encoding lacks were left out, first on line 3.",)


@pytest.mark.parametrize("padding", [0, *range(BLOCK_CHARACTERS - 8, BLOCK_CHARACTERS)])
def test_terminal_colour_codes_are_left_out_even_between_two_blocks(padding):
    coloured = "\x1b[1;32mgreen\x1b(B\x1b[m t\x1b[01m\x1b[Kea\x1b[0m [32m"
    corpus = Corpus.from_text("Hot ".ljust(padding) + coloured)
    assert said(corpus) == ["hot green tea 32m"]
    assert corpus.report.notes == ("Terminal colour codes were left out.",)


def test_utf8_cut_inside_its_last_character_and_shift_jis():
    assert said(Corpus.from_file("Мама мыла раму".encode()[:-1])) == ["мама мыла рам"]
    japanese = "猫 が 魚 を 食べる\n私 は 毎朝 緑茶 を 飲む"
    assert said(Corpus.from_file(japanese.encode("shift_jis"))) == japanese.splitlines()


SCRAPS = [
    *'\n\n\t,,;" <>&\0\r',
    "text",
    "1",
    "a b",
    "<![",
    "<!--",
    "<br />",
    "</p>",
    '{"a":',
    "[",
    "}",
    "0:01.0 --> 0:02.0",
]


@given(st.lists(st.sampled_from(SCRAPS)), st.sampled_from([None, *FORMATS]))
def test_any_markup_gives_a_corpus_or_a_message(scraps, read_as):
    try:
        assert len(Corpus.from_text("".join(scraps), read_as=read_as)) > 0
    except InputError as error:
        assert str(error).endswith(".")
