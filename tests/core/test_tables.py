import contextlib
import csv
import gzip
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lectures_core.errors import InputError
from lectures_core.evaluation import read_analogies, read_odd_ones, read_pairs, read_synonyms
from lectures_core.evaluation.labelled import make_task, read_examples
from lectures_core.evaluation.questions import Analogy

WORDS = [["man", "king", "woman", "queen"], ["кот", "коты", "волк", "волки"], ["null", "NA", "1984", "茶"]]
SENTENCES = [["food", "Tea, please"], ["travel", 'To "Rome"; at once'], ["food", "Хлеб"], ["travel", "Go"]]
TABLES = {
    read_pairs: (
        ["Word 1", "Word 2", "Score"],
        [["tea", "coffee", 8.5], ["кот", "пёс", 7], ["null", "1984", -0.25]],
    ),
    read_analogies: (["A", "B", "C", "D"], WORDS),
    read_synonyms: (["Word", "Synonym", "Option 1", "Option 2"], WORDS),
    read_odd_ones: (["Odd one", "word1", "word2", "word3"], WORDS),
    read_examples: (["Label", "Text"], SENTENCES),
}


def saved(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def leaves(value):
    return [leaf for each in value for leaf in leaves(each)] if isinstance(value, tuple | list) else [value]


@pytest.mark.parametrize("read", TABLES)
@settings(max_examples=60)
@given(
    delimiter=st.sampled_from(",;\t"),
    options=st.sets(
        st.sampled_from(["header", "title", "blank", "decimal comma", "quoted", "padded", "gzip"])
    ),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(read, delimiter, options, encoding):
    header, clean = TABLES[read]
    rows = (
        [[str(cell).replace(".", ",") for cell in row] for row in clean]
        if "decimal comma" in options
        else clean
    )
    rows = [["My test set, 2024"]] * ("title" in options) + [header] * ("header" in options) + rows
    if "blank" in options:
        rows = [each for row in rows for each in (row, [])]
    if "padded" in options:
        rows = [row + [""] * (6 - len(row)) for row in rows]
    data = saved(rows, delimiter, quoting=csv.QUOTE_ALL if "quoted" in options else csv.QUOTE_MINIMAL).encode(
        encoding
    )
    found = read(gzip.compress(data) if "gzip" in options else data)
    assert [leaf for leaf in leaves(found) if leaf != ""] == leaves(clean)


@pytest.mark.parametrize(
    "text",
    [
        "tea coffee 8.5\ncat dog 7",
        "# comment\n\ntea\tcoffee\t8.5\ncat\tdog\t7",
        "8.5,tea,coffee\n7,cat,dog",
        "id,word1,word2,POS,similarity\n1,tea,coffee,N,8.5\n2,cat,dog,N,7",
        ",word1,word2,score\n0,tea,coffee,8.5\n1,cat,dog,7",
        ";;\n;tea;coffee;8,5\n;cat;dog;7",
        "tea,coffee,８．５\ncat,dog,7",
        "```csv\ntea,coffee,8.5\ncat,dog,7\n```",
        "tea\u00a0coffee\u00a08.5\ncat\u3000dog\u30007",
        "sep=;\ntea;coffee;8,5\ncat;dog;7",
    ],
)
def test_other_layouts_of_pairs(text):
    assert read_pairs(text.encode()) == (("tea", "coffee", 8.5), ("cat", "dog", 7))


@pytest.mark.parametrize(
    "text",
    [
        ": family\nman king woman queen",
        "My four word title\n: family\nman king woman queen",
        ": family,,,\nman,king,woman,queen",
        "family,man,king,woman,queen",
        "a,b,c,d,section\nman,king,woman,queen,family",
        "section,a,b,c,d\nfamily,man,king,woman,queen",
        "id,D,C,B,A,Category,Remarks\n1,queen,woman,king,man,family,checked",
        "a,b,c,d,notes\n: family\nman,king,woman,queen,checked",
    ],
)
def test_sections_of_analogies(text):
    assert read_analogies(text.encode()) == (Analogy("man", "king", "woman", "queen", "family"),)


def test_a_last_column_that_repeats_is_the_section():
    questions = read_analogies(b"man king woman queen family\nboy son girl daughter family")
    assert questions[1] == Analogy("boy", "son", "girl", "daughter", "family")


def test_a_header_says_which_column_is_the_answer():
    synonyms = read_synonyms(b"option 1,synonym,word,remarks\ncold,large,big,checked")
    assert synonyms == (("big", "large", ("cold",)),)
    assert read_odd_ones(b"word1,word2,odd one\ntea,milk,king") == (("king", ("tea", "milk")),)


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_pairs, "tea,coffee,8,5\ncat,dog,7,5", "Line 1 .* commas both"),
        (read_pairs, "tea,coffee,8\ncat,dog,7,5", "Line 2 .* commas both"),
        (read_pairs, "tea,coffee,8\n\ncat,dog,high", "Line 3 has “high”"),
        (read_pairs, "tea,coffee,8\ncat,dog,nan", "Line 2 has “nan”"),
        (read_pairs, "tea,coffee,n/a\ncat,dog,7", "Line 1 has “n/a”"),
        (read_pairs, "word1,word2,score\ntea,coffee,high\ncat,dog,7", "Line 2 has “high”"),
        (read_pairs, "new york city 5.5\ncat dog 7\ncup mug 9", "Line 1 .* 4 cells"),
        (read_pairs, "tea,coffee,8\ncat,,7", "Line 2 has an empty cell"),
        (read_pairs, "tea,coffee,\ncat,dog,7\ncup,mug,9", "Line 1"),
        (read_pairs, "tea,coffee,8,9,7\ncat,dog,7,6,5", "Columns 3, 4 and 5 could each be the rating"),
        (read_pairs, "word1,word2,score", "Line 1"),
        (read_analogies, "man king woman queen\nman king woman", "Line 2 should have four words"),
        (read_analogies, "man,king,woman\nboy,son,girl", "Line 1 .* has 3"),
        (read_analogies, ": family", "no rows"),
        (read_synonyms, "big,large,cold\nsmall,tiny", "Line 2 should have"),
        (read_odd_ones, "\n\n", "no rows"),
        (read_odd_ones, "%PDF-1.7", "PDF"),
        (read_examples, "label,text\nfood,Tea, please", "Line 2 has 3 cells.*quotation marks"),
        (read_examples, 'label,text\na,x\nb,"y\nb,z', "Line 3 has a stray quotation mark"),
        (read_examples, "label,text\nfood", "Line 2 should have a label and a sentence"),
    ],
)
def test_a_bad_table_gets_its_cause_and_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text.encode())


@pytest.mark.parametrize(
    ("text", "message"),
    [("label,text\na,x\na,y", "2 to 50"), ("label,text\na,x\na,y\nb,z", "only one sentence")],
)
def test_too_few_labels_or_sentences(text, message):
    with pytest.raises(InputError, match=message):
        make_task(read_examples(text.encode()))


def test_the_published_layout_of_sib_200():
    data = b'index_id\tcategory\ttext\n7\tsports\t"Go" he said\n9\thealth\tRest, he said.\n'
    assert read_examples(data) == [("sports", '"Go" he said'), ("health", "Rest, he said.")]


def test_a_lone_quotation_mark_far_down_swallows_no_rows():
    lines = [f"a\tsentence {n}" for n in range(300)] + ['b\t"Go', "b\tOn", 'b\tNow"']
    assert len(read_examples("\n".join(lines).encode())) == 303


PIECES = st.sampled_from([*',;\t "\n\n\r:#\0', "a", "tea", "1", "0.5", "label", "text", "word1", "section"])


@pytest.mark.parametrize("read", TABLES)
@settings(max_examples=100)
@given(
    data=st.binary(max_size=40) | st.lists(PIECES, max_size=30).map(lambda pieces: "".join(pieces).encode())
)
def test_arbitrary_bytes_give_rows_or_a_message(read, data):
    with contextlib.suppress(InputError):
        assert all(row[0] != "" for row in read(data))
