"""Vectors in CSV and in what R and pandas write."""

import contextlib
import csv
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lectures_core.errors import InputError
from lectures_core.formats import read_vectors
from lectures_core.formats.notes import Ambiguous

WORDS = [
    "tea",
    "чай",
    "null",
    "NA",
    '"',
    "=1+1",
    "new york",
    "a,b;c",
    "1984",
    "nan",
    'say "hi"',
    "a\nb",
    "\\",
]
FRAME = pd.DataFrame(np.random.default_rng(0).normal(size=(len(WORDS), 3)).astype("f4"), index=WORDS)


def assert_read(text, words=("tea", "milk"), matrix=((1.5, 0), (-2, 1)), **options):
    read = read_vectors(text.encode() if isinstance(text, str) else text, **options)
    assert read.vectors.words == tuple(words)
    np.testing.assert_array_equal(read.vectors.matrix, np.array(matrix, np.float32))
    return " ".join(read.remarks)


@pytest.mark.parametrize(
    "text",
    [
        '"V1" "V2"\n"tea" 1.5 0\n"milk" -2 1\n',
        "V1 V2\ntea 1.5 0\nmilk -2 1\n",
        '"tea" 1.5 0\n"milk" -2 1\n',
        '"word" "V1" "V2"\n"1" "tea" 1.5 0\n"2" "milk" -2 1\n',
        '"","V1","V2"\n"tea",1.5,0\n"milk",-2,1\n',
        '"","V1","V2","V3"\n"1","tea",1.5,0\n"2","milk",-2,1\n',
        '"";"V1";"V2"\n"tea";1,5;0\n"milk";-2;1\n',
        ",0,1\ntea,1.5,0\nmilk,-2,1\n",
        "0,1,2\ntea,1.5,0\nmilk,-2,1\n",
        "tea,1.5,0\nmilk,-2,1",
        "tea, 1.5, 0\nmilk, -2, 1\n",
        "tea\t1,5\t0\nmilk\t-2\t1\n",
        "tea 1,5 0\nmilk -2 1\n",
        'tea,"1,5",0\nmilk,-2,1\n',
        "x,y,word\n1.5,0,tea\n-2,1,milk\n",
        "id,word,count,x,y\n1,tea,90,1.5,0\n2,milk,80,-2,1\n",
        "word,length,d1,d2\ntea,3,1.5,0\nmilk,4,-2,1\n",
        "My vectors;;\n\nword;x;y;\ntea;1,5;0;\n;;;\nmilk;-2;1;\n",
        "\ufeffword,x,y\r\ntea,1.5,0\r\nmilk,-2,1\r\n",
        "word\tx\ty\r\ntea\t1.5\t0\r\nmilk\t-2\t1\r\n".encode("utf-16"),
    ],
)
def test_every_usual_table_is_read(text):
    assert_read(text)


def test_the_smallest_tables_of_r_and_pandas():
    assert_read('"V1" "V2"\n"tea" 1 0\n', ["tea"], [[1, 0]])
    assert_read(",0,1\ntea,1,0\n", ["tea"], [[1, 0]])
    assert_read('"V1" "V2"\n"\\"" 1 0\n"a \\"b\\" c" 0 1\n', ['"', 'a "b" c'], np.eye(2))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"header": False},
        {"index_label": "token"},
        {"index_label": False},
        {"quoting": csv.QUOTE_ALL},
        {"quoting": csv.QUOTE_NONNUMERIC},
        {"sep": "\t"},
        {"sep": " "},
        {"sep": ";", "decimal": ",", "encoding": "utf-8-sig"},
        {"sep": "\t", "encoding": "utf-16"},
        {"compression": "zip"},
    ],
    ids=str,
)
def test_what_pandas_writes_is_read_exactly(options, tmp_path):
    FRAME.to_csv(tmp_path / "v", **options)
    assert_read((tmp_path / "v").read_bytes(), WORDS, FRAME)


@pytest.mark.parametrize("index", [True, False])
def test_words_may_be_any_column_of_a_frame(index):
    for frame in (FRAME.reset_index(), FRAME.assign(word=WORDS).reset_index(drop=True)):
        assert_read(frame.to_csv(index=index), WORDS, FRAME)


@settings(max_examples=200)
@given(
    st.lists(st.text("ab1 ,;\t\"'\\=.\nё", min_size=1), min_size=1, max_size=4, unique=True),
    st.sampled_from([",", ";", "\t"]),
)
def test_any_words_survive_pandas(words, delimiter):
    # A line such as “",1” is also the word “"” with its vector, and is read as that.
    assume(not any(re.search(r"1\W*\n", word) for word in words))
    frame = pd.DataFrame(FRAME.to_numpy()[: len(words)], index=words)
    assert_read(frame.to_csv(sep=delimiter, index_label="word"), words, frame)


def test_words_may_all_be_numbers_if_a_header_sets_them_apart():
    assert_read(",0,1\n1984,1.5,0\n007,-2,1\n", ["1984", "007"])


def test_a_quote_that_a_script_did_not_escape_is_a_word():
    assert_read('"\t1.5\t0\nmilk\t-2\t1\n', ['"', "milk"])


def test_the_remarks_name_the_columns_used_and_unused():
    assert assert_read("Title\nid;word;tag;x;y\n1;tea;N;1,5;0\n2;milk;N;-2;1\n") == (
        "Read as a table with decimal commas, semicolons between columns and a header. "
        "The words are from “word”, and the numbers from “x” to “y”. Not used: “id” and “tag”. "
        "Skipped 1 line above the table."
    )


def test_several_text_columns_are_a_question():
    text = "english,russian,x,y\ntea,чай,1.5,0\nmilk,молоко,-2,1\n"
    with pytest.raises(Ambiguous, match=r"“english” .* or “russian” .*Name it “word”") as asked:
        read_vectors(text.encode())
    assert_read(text, ["чай", "молоко"], answers={asked.value.question: asked.value.options[1]})


def test_a_column_named_word_is_offered_first_to_someone_who_can_choose():
    with pytest.raises(Ambiguous) as asked:
        read_vectors(b"tag,word,x,y\nN,tea,1,0\n", answers={})
    assert asked.value.options == ("“word” (“tea”)", "“tag” (“N”)")


def test_a_first_line_that_could_be_a_header_or_a_row_is_a_question():
    text = "cup,0,1\ntea,1.5,0\nmilk,-2,1\n"
    with pytest.raises(Ambiguous, match="What is line 1") as asked:
        read_vectors(text.encode())
    question, (header, row) = asked.value.question, asked.value.options
    assert_read(text, answers={question: header})
    assert_read(text, ["cup", "tea", "milk"], [[0, 1], [1.5, 0], [-2, 1]], answers={question: row})
    assert_read("a,1,2,3,4\nb,5,6,7,8\n", "ab", [[1, 2, 3, 4], [5, 6, 7, 8]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,x,y\ntea,1,0\nmilk,NA,1\n", "Line 3 has “NA” where a number should be, in “x”"),
        ("word,x,y\ntea,1,0\nmilk,1\ncup,1,1\n", "Line 3 has nothing where a number should be, in “y”"),
        ("word,x,y\ntea,1,0\n,,0.5,1\ncup,1,1\n", "Line 3 has 4 cells.*quotes"),
        ("tea,NA,NA\nmilk,1,0\ncup,1,1\n", "Line 1 has “NA”"),
        ("word,d1,d2,d3\ntea,1,0,NA\nmilk,0,1,NA\n", "Line 2 has “NA”"),
        ("word;x;y\ntea;1.5;0\nmilk;1,234;1\n", "Line 3 has “1,234”"),
        ("word,x,y\ntea,nan,0\n", "Line 2 has a value that is NaN"),
        ("word,count\ntea,9\n", "No column"),
        ('word,embedding\ntea,"[0.1, 0.2]"\nmilk,"[0.3, 0.4]"\n', "each row a word, then its numbers"),
        ("0.5 0.1 0.2\n0.3 0.1 0.2\n", "only numbers"),
    ],
)
def test_a_bad_table_gets_its_cause_and_line(text, message):
    with pytest.raises(InputError, match=message):
        read_vectors(text.encode())


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*'012,;\t \n\r"a.\\\0', "word", "V1", "0.5", "\n1,2\n"])).map("".join))
def test_any_table_gives_vectors_or_a_message(text):
    for source in (text.encode(), {"vectors.tsv": text.encode(), "metadata.tsv": text[::-1].encode()}):
        with contextlib.suppress(InputError):
            read_vectors(source)
