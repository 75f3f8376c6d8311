import bz2
import contextlib
import gzip
import lzma
import pickle
import tracemalloc

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lectures_core.errors import InputError
from lectures_core.formats import dump_vectors, load_vectors, read_vectors, reading, save_vectors
from lectures_core.vectors import Vectors

WORDS = ("tea", "чай", "绿茶", "null", "NA", '"', "1984", "nan", "<b>", "a\u00a0b", "#", "=1+1")
SAMPLE = Vectors(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 5)))


def parse_vectors(data, limit=None, **options):
    return read_vectors(data, limit, **options).vectors


def floats(*values):
    return np.array(values, "<f4").tobytes()


def assert_same(vectors, words, matrix):
    assert vectors.words == tuple(words)
    np.testing.assert_array_equal(vectors.matrix, np.array(matrix, np.float32))


@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.txt.gz", "v.bin.gz"])
def test_gensim_loads_what_we_write_and_we_load_what_it_writes(tmp_path, name):
    binary, path = "bin" in name, tmp_path / name
    save_vectors(SAMPLE, path, "binary" if binary else "text")
    peer = KeyedVectors.load_word2vec_format(str(path), binary=binary)
    assert_same(SAMPLE, peer.index_to_key, peer.vectors)
    peer.save_word2vec_format(str(path), binary=binary)
    assert_same(load_vectors(path), WORDS, SAMPLE.matrix)
    assert_same(load_vectors(path, 3), WORDS[:3], SAMPLE.matrix[:3])


@pytest.mark.parametrize(
    "data",
    [
        b"2 2\na 1 2\nb 3 4\n",
        b"a 1 2\nb 3 4",
        b"2 2 \na 1.0 2.0 \nb 3e0 +4 \n\n",
        b"\xef\xbb\xbfa 1 2\r\nb 3 4\r\n",
        b"\xef\xbb\xbf2 2\r\n\r\na\t1\t2\r\nb  3  4\r\n",
        b"2 2\na " + floats(1, 2) + b"\nb " + floats(3, 4) + b"\n",
        b"2 2\na " + floats(1, 2) + b"b " + floats(3, 4),
        b"2 2\ra 1 2\rb 3 4\r",
        "2 2\r\na 1 2\r\nb 3 4\r\n".encode("utf-16"),
        gzip.compress(b"a 1 2\nb 3 4\n", mtime=0),
        bz2.compress(b"a 1 2\nb 3 4\n"),
        lzma.compress(b"2 2\na " + floats(1, 2) + b"b " + floats(3, 4)),
    ],
)
def test_every_usual_layout_is_read(data):
    assert_same(parse_vectors(data), "ab", [[1, 2], [3, 4]])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 2\nnew york 1 2\n", ["new york"]),
        ("1 2\nnew\u00a0york 1 2\n", ["new\u00a0york"]),
        ("2 2\nweb 2.0 1 2\ntea 1 2\n", ["web 2.0", "tea"]),
        ('" 1 2\n"a" 1 2\n, 1 2\n1,5 1 2\n', ['"', '"a"', ",", "1,5"]),
        ("word 1 2\nname 1 2\n", ["word", "name"]),
        ("17 1 2\n5 1 2\n", ["17", "5"]),
        ("area 51 1 2\nb 1 2\nc 1 2\n", ["area 51", "b", "c"]),
        ("1 2\na 1 2\n<unk> 1 2\n", ["a", "<unk>"]),
        ("\u3000 1 2\n\u2028 1 2\n", ["\u3000", "\u2028"]),
    ],
)
def test_odd_tokens_keep_their_vectors(text, words):
    assert_same(parse_vectors(text.encode()), words, [[1, 2]] * len(words))


def test_binary_values_may_look_like_spaces_and_newlines():
    row = b"\n \x80?" + b" \n\x80\xbf"
    assert parse_vectors(b"2 2\na " + row + b"b " + row).matrix.tobytes() == 2 * row


def test_an_ambiguous_first_line_can_be_overruled():
    with pytest.raises(InputError, match="GloVe"):
        parse_vectors(b"2 3\na 1\nb 2\n")
    assert_same(parse_vectors(b"2 3\na 1\nb 2\n", format="glove"), "2ab", [[3], [1], [2]])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"2 2\na 1 2\nb 3 4\nc 5 6\n", "Line 4 is past the 2 words"),
        (b"3 2\na 1 2\nb 3 4\n", "promises 3 words, but the file ends at line 3"),
        (b"2 3\na 1 2 3\nb 7\n", "Line 3 should have a word and 3 numbers"),
        (b"3 2\na 1 2\nb 0.1 0.2 0.3\nc 1 2\n", "Line 3 should have a word and 2 numbers"),
        (b"2 2\na 1 2\nb nan 4\n", "Line 3 has a value that is NaN"),
        (b"a 1 2\nb 1e39 4\n", "Line 2 has a value"),
        (b"2 2\na 1,5 2\nb 3 4\n", "Line 2 has “1,5”.*decimal point"),
        ("a 1 2\nчай 3 4\nсок 5 6".encode("cp1251"), "Most words are not UTF-8, from line 2"),
        (b"2 2\na " + floats(1, 2) + b"b " + floats(3), "Row 2 .* incomplete"),
        (gzip.compress(b"a 1 2\n" * 50, mtime=0)[:-9], "damaged or cut short"),
        (b"1 99999\na 1\n", "99,999 dimensions"),
        (b"", "empty"),
        (b"0 5\n", "no rows"),
        (b"%PDF-1.7\n", "PDF"),
        (pickle.dumps({"a": [1]}), "pickle"),
        (b"\xba\x16\x4f\x2f\x0c\0\0\0", "fastText .bin"),
    ],
)
def test_a_bad_file_gets_its_cause_and_line(data, message):
    with pytest.raises(InputError, match=message):
        parse_vectors(data)


def test_a_header_that_claims_a_billion_rows_sets_no_memory_aside():
    data = b"1000000000 1000\na " + b"1 " * 1000
    tracemalloc.start()
    for limit in (None, 900_000):
        with pytest.raises(InputError, match="1,000,000,000 words"):
            parse_vectors(data, limit)
    assert len(parse_vectors(data, 1)) == 1
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


def test_an_upload_that_unpacks_to_too_much_is_refused_unless_limited(monkeypatch):
    monkeypatch.setattr(reading, "UNPACKED_BYTES", 10_000)
    data = gzip.compress(b"".join(b"w%d 0 0 0\n" % n for n in range(5000)))
    with pytest.raises(InputError, match="Set a limit"):
        parse_vectors(data)
    assert len(parse_vectors(data, 100)) == 100


@settings(max_examples=150)
@given(
    st.sampled_from([b"", b"2 2\n", b"a 1 2\n", b"\x1f\x8b", b"1 1\na ", b"\xff\xfe"]), st.binary(max_size=60)
)
def test_arbitrary_bytes_give_finite_vectors_or_a_message(start, rest):
    with contextlib.suppress(InputError):
        assert np.isfinite(parse_vectors(start + rest).matrix).all()


@settings(max_examples=150)
@given(
    st.lists(
        st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters=" "), min_size=1),
        min_size=3,
        max_size=3,
        unique=True,
    ),
    arrays(np.float32, st.tuples(st.just(3), st.integers(1, 4)), elements=st.floats(-1e6, 1e6, width=32)),
    st.sampled_from(["text", "binary"]),
)
def test_what_is_written_is_read_back_exactly(words, matrix, format):
    assert_same(parse_vectors(dump_vectors(Vectors(words, matrix), format)), words, matrix)


def test_a_word_that_the_format_cannot_carry_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "v.txt"
    path.write_text("old")
    with pytest.raises(InputError, match="new york"):
        save_vectors(Vectors(["a", "new york"], np.eye(2)), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*absent"):
        load_vectors(tmp_path / "absent")
    with pytest.raises(InputError, match=r"Cannot write .*absent"):
        save_vectors(SAMPLE, tmp_path / "absent" / "v.txt")


@pytest.mark.parametrize(
    ("data", "remark"),
    [
        (b"3 2\ntea 1 0\nmilk 0 1\ntea 2 2\n", "1 row whose word repeats an earlier one (“tea” in line 4)"),
        (
            b"tea 1 0\ntea 2 2\nmilk 0 1\nmilk 3 3",
            "2 rows whose word repeats an earlier one (first “tea” in line 2)",
        ),
        (b"3 2\ntea 1 0\n 2 2\nmilk 0 1\n", "1 row whose word is empty (in line 3)"),
        (b"3 2\ntea 1 0\n\xd1\x87\xd0 2 2\nmilk 0 1\n", "1 row whose word is not UTF-8 (“ч?” in line 3)"),
        (
            b"3 2\ntea " + floats(1, 0) + b"\n " + floats(2, 2) + b"\nmilk " + floats(0, 1),
            "1 row whose word is empty (in row 2)",
        ),
        (
            b"3 2\n\xd0 " + floats(2, 2) + b"tea " + floats(1, 0) + b"milk " + floats(0, 1),
            "1 row whose word is not UTF-8 (“?” in row 1)",
        ),
        (b"word,x,y\ntea,1,0\n,2,2\nmilk,0,1\n", "1 row whose word is empty (in line 3)"),
    ],
)
def test_a_row_without_a_new_readable_word_is_skipped_and_counted(data, remark, tmp_path):
    read = read_vectors(data)
    assert_same(read.vectors, ["tea", "milk"], [[1, 0], [0, 1]])
    assert read.remarks[-1] == f"Skipped {remark}."
    (tmp_path / "v").write_bytes(data)
    with pytest.warns(UserWarning, match="Skipped"):
        assert load_vectors(tmp_path / "v").words == ("tea", "milk")


def test_a_number_taken_for_part_of_a_word_is_pointed_out():
    assert "“web 2.0” (line 2)" in read_vectors(b"2 2\nweb 2.0 1 0\ntea 0 1\n").warnings[0]


def test_the_limit_counts_kept_words_and_is_reported_only_if_it_cuts():
    read = read_vectors(b"4 1\na 1\na 2\nb 3\nc 4\n", 2)
    assert (read.vectors.words, read.remarks[-1]) == (("a", "b"), "Stopped at the limit, after 2 words of 4.")
    assert read_vectors(b"a 1\nb 3\n", 2).remarks == ("Read as GloVe text.",)
    assert read_vectors(b"a 1\nb 3\nbroken", 2).remarks[-1] == "Stopped at the limit, after 2 words."


def test_a_limit_reads_only_the_start_of_a_large_compressed_file(tmp_path):
    path = tmp_path / "v.gz"
    path.write_bytes(gzip.compress(b"".join(b"w%d 1 2\n" % n for n in range(200_000)))[:-1000])
    assert len(load_vectors(path, 10)) == 10
