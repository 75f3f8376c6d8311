"""Which columns a table is read from, what is said about it, and when the reader is asked."""

import json

import pytest

from lectures_core.cli import main
from lectures_core.errors import InputError
from lectures_core.evaluation import account, read_analogies, read_odd_ones, read_pairs, read_synonyms
from lectures_core.evaluation.labelled import read_examples
from lectures_core.evaluation.layouts import ANALOGIES, PAIRS
from lectures_core.evaluation.questions import Analogy
from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.evaluation.roles import UnclearColumns

RATERS = b"word1,word2,Rating A,Rating B\ntea,cup,9,1\ntea,sky,5,5\ncup,sky,1,9\n"


def test_a_score_beats_the_raters_and_is_named():
    reading = read_set(b"word1,word2,Rating A,Rating B,score\ntea,cup,1,2,8", PAIRS, Choices())
    assert reading.questions == (("tea", "cup", 8),)
    assert account.columns_used(reading) == (
        "Line 1 is the header. Columns used: first word = 1 “word1”; second word = 2 “word2”; "
        "rating = 5 “score”. Ignored: 3 “Rating A” and 4 “Rating B”."
    )


@pytest.mark.parametrize(
    "header",
    [
        "First,Second,Third,Answer",
        "first,second,third,fourth",
        "a,a*,b,b*",
        "0,1,2,3",
        "source,target,source2,target2",
        "Wort1,Wort2,Wort3,Wort4",
        "Left,Right,Query,Result",
    ],
)
def test_a_header_is_no_analogy(header):
    questions = read_analogies(f"{header}\nman,king,woman,queen".encode())
    assert questions == (Analogy("man", "king", "woman", "queen"),)


@pytest.mark.parametrize(
    "text",
    [
        "word,synonym,wrong1,wrong2\nbig,large,cold,early",
        "Prompt,Correct,Foil 1,Foil 2\nbig,large,cold,early",
        "question,A,B,C,answer\nbig,cold,large,early,large",
        "#,word,wrong,wrong,synonym,frequency\n1,big,cold,early,large,120",
    ],
)
def test_layouts_of_synonyms(text):
    assert read_synonyms(text.encode()) == (("big", "large", ("cold", "early")),)


@pytest.mark.parametrize(
    "text",
    [
        "Word 1,Word 2,Word 3,Odd word\ntea,milk,juice,king",
        "w1,w2,w3,w4,Odd word\ntea,king,milk,juice,king",
        "id,category,w1,w2,w3,outlier\n1,drinks,tea,milk,juice,king\n2,,,",
        "1,king,tea,milk,juice",
    ],
)
def test_layouts_of_the_odd_one_out(text):
    assert read_odd_ones(text.encode()) == (("king", ("tea", "milk", "juice")),)


@pytest.mark.parametrize(
    "text",
    [
        "7,1,Good tea\n3,0,Bad tea\n9,1,Fine tea\n4,0,Cold tea",
        "v1,v2,,\n1,Good tea\n0,Bad tea\n1,Fine tea\n0,Cold tea",
        "category,text,label\na,Good tea,1\na,Bad tea,0\nb,Fine tea,1\nb,Cold tea,0",
    ],
)
def test_layouts_of_labelled_sentences(text):
    assert read_examples(text.encode())[:2] == [("1", "Good tea"), ("0", "Bad tea")]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_analogies, "one first two second\nman king woman queen"),
        (read_analogies, "w1 w2 w3 w4\nw5 w6 w7 w8"),
        (read_analogies, "Paris France Rome Italy\nman king woman queen"),
        (read_pairs, "first,second,7\ntea,cup,5"),
        (read_pairs, "1,tea,cup\n2,tea,sky"),
        (read_synonyms, "question,query,cold,early\nbig,large,cold,early"),
        (read_odd_ones, "tea,first,second,third\nking,tea,milk,juice"),
        (read_examples, "food,Tea\ntravel,Go"),
    ],
)
def test_a_question_is_no_header(read, text):
    assert len(read(text.encode())) == 2


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_pairs, RATERS.decode(), "3 “Rating A” and 4 “Rating B” could each be the rating"),
        (read_pairs, "tea,cup,8.5,1200\ntea,sky,1.5,30", "3 and 4 could each be the rating"),
        (read_pairs, "tea,cup,mug,8\ntea,sky,sun,1", "1, 2 and 3 could each be the first word or the second"),
        (read_analogies, "a,b,c,d,answer\nman,king,woman,girl,queen", "could each be “a”, “b” or “c”"),
        (read_odd_ones, "Wort1,Wort2,Wort3,Falsch\ntea,milk,juice,king", "4 “Falsch” could each be the odd"),
        (read_examples, "a,x,One\na,y,Two\nb,x,Three\nb,y,Four", "1 and 2 could each be the label"),
        (read_examples, "a,Tea, please\na,Milk, now\nb,Go, then\nb,Stay, do", "could each be the sentence"),
    ],
)
def test_two_plausible_readings_are_asked_about(read, text, message):
    with pytest.raises(UnclearColumns, match=message):
        read(text.encode())


def test_an_answer_key_is_not_taken_for_a_word():
    with pytest.raises(InputError, match="Write out the synonym"):
        read_synonyms(b"word,A,B,answer\nbig,large,cold,A\ncity,fork,town,B")


@pytest.mark.parametrize("columns", [(0, 1, 3), ("1", "2", "4"), ("WORD1", " word2", "rating b")])
def test_the_reader_chooses_columns(columns):
    assert read_set(RATERS, PAIRS, Choices(columns=columns)).questions[0] == ("tea", "cup", 1)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("1,2", "Choose a column for the rating"),
        ("1,2,3,4", "Too many"),
        ("1,1,3", "chosen twice"),
        ("1,2,score", "“score” does not name one column.*4 “Rating B”"),
        ("1,3,2", "Line 2 has “cup” as its rating"),
    ],
)
def test_a_bad_choice_is_explained(columns, message):
    with pytest.raises(InputError, match=message):
        read_set(RATERS, PAIRS, Choices(columns=tuple(columns.split(","))))


def test_the_reader_says_whether_there_is_a_header():
    assert len(read_set(b"a b c d\ne f g h", ANALOGIES, Choices(header=False)).questions) == 2
    assert len(read_set(b"von nach wie was\ne f g h", ANALOGIES, Choices(header=True)).questions) == 1


def test_every_skipped_row_is_counted_with_its_line():
    text = "# mine\n,word1,word2,score\n0,tea,cup,8\n1,tea,sky,?\n2,cup,sky,1\n3,cup,mug,n/a\n4,a,b,2\n5,,,"
    reading = read_set(text.encode(), PAIRS, Choices())
    assert account.summary(reading) == "3 rows read, 4 skipped"
    assert account.rows_skipped(reading) == [
        "Line 1 is a comment.",
        "Line 4 has “?” as its rating. Write a number, such as 7.5. Likewise line 6.",
        "Line 8 is empty in the columns used.",
    ]


def test_the_command_asks_then_obeys_and_reports(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "v.txt").write_text("tea 1 0\ncup 1 0.1\nsky -1 -3\n")
    (tmp_path / "p.csv").write_bytes(RATERS)
    command = ["evaluate", "v.txt", "--pairs", "p.csv"]
    assert main(command) == 1
    assert "Choose the columns with --pair-columns WORD1,WORD2,RATING." in capsys.readouterr().err
    assert main([*command, "--pair-columns", "1,2,Rating B"]) == 0
    assert "rating = 4 “Rating B”" in capsys.readouterr().out
    assert main([*command, "--pair-columns", "1,2,3", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {"pairs": {"spearman": pytest.approx(1), "answerable": 3, "total": 3}}
    assert "p.csv: 3 rows read, 0 skipped" in printed.err


def test_only_what_is_in_doubt_is_left_to_choose():
    with pytest.raises(UnclearColumns) as raised:
        read_pairs(RATERS)
    assert raised.value.assignment == (0, 1, None)
