"""What the readers of files say stays translatable, whatever the file holds."""

import re

import pytest

from lectures_core.corpora import LANGUAGES, group_title, relations, word_groups
from lectures_core.corpora.familiar import GROUPS
from lectures_core.downloads import CORPORA, LABELLED
from lectures_core.errors import InputError
from lectures_core.formats import read_vectors
from lectures_core.phrases import in_quotes, joined, translated
from lectures_core.text.corpus import Corpus
from lectures_core.text.prose import FORMATS
from lectures_core.text.reading import ENCODINGS

ENGLISH_WORD = re.compile(r"\b(?!word\b|txt\b|csv\b|vec\b)[a-z]{2,}\b")


def said_of(read, data):
    try:
        result = read(data)
    except InputError as error:
        return [str(error)]
    return result.report.notes + result.report.doubts if isinstance(result, Corpus) else result.remarks


@pytest.mark.parametrize("language", ["ru", "zh"])
@pytest.mark.parametrize(
    ("read", "data"),
    [
        (read_vectors, b""),
        (read_vectors, b"3 2\nA 1 0\nA 0 1\n 2 2\n"),
        (read_vectors, b"9" * 30 + b" 2\nA 1 0\n"),
        (read_vectors, b"A;1,5;2,5\nB;1,5;3,5\n"),
        (read_vectors, b"A,B,1.5,2.5\nC,D,1.5,3.5\n"),
        (read_vectors, {"A": b"A 1 0\n", "B": b"B 1 0\n"}),
        (Corpus.from_file, {"A": b"%PDF-1.4"}),
        (Corpus.from_file, {"A": b"Tea.<br />Milk.", "B": b"%PDF-1.4", "C": "Мама".encode() + b"\x92"}),
        (Corpus.from_file, {"A": b'{"A": "green tea", "B": "black tea"}'}),
    ],
)
def test_errors_and_accounts_leave_no_english(read, data, language):
    sentences = said_of(read, data)
    assert sentences
    assert not [each for each in sentences if ENGLISH_WORD.search(translated(each, language))]


def test_every_built_in_name_has_a_title_and_others_stay_as_they_are():
    named = [*GROUPS.values(), *map(word_groups, LANGUAGES), *map(relations, LANGUAGES)]
    for name in {name for groups in named for name in groups}:
        assert group_title(name) == name != translated(group_title(name), "ru")
    assert [translated(group_title(name), "ru") for name in ("", "my.own")] == ["", "my.own"]


def test_options_and_downloads_are_translated():
    assert all(translated(title, "zh") for title in (*FORMATS.values(), *ENCODINGS.values()))
    assert translated(ENCODINGS["cp1251"], "ru") == "Windows-1251 (кириллица)"
    assert translated(LABELLED["sib-200-zh"].title, "ru") == "Темы SIB-200 (китайский)"
    assert translated(CORPORA["red-chamber"].terms, "zh").endswith("许可：公有领域。")


def test_a_value_may_be_of_any_length():
    name = "x" * 10_000
    assert translated(joined([in_quotes(name)] * 2, "or"), "ru") == f"«{name}» или «{name}»"
