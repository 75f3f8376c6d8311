"""Vectors among several files: archives, folders, and the Embedding Projector's pair."""

import io
import zipfile

import numpy as np
import pytest
from gensim.scripts.word2vec2tensor import word2vec2tensor
from hypothesis import example, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lectures_core.errors import InputError
from lectures_core.formats import dump_vectors, load_vectors, read_vectors, reading, save_vectors
from lectures_core.formats.notes import Ambiguous
from lectures_core.vectors import Vectors

NUMBERS = b"1\t0\n0.5\t2\n"
TEA = Vectors(["tea", "milk"], [[1, 0], [0.5, 2]])
AWKWARD = ["null", "NA", '"', "=1+1", "new york", " ", "word", "007", "a\tb", "a␉b", "\ufeff", "\u2028", "\r"]


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def assert_same(vectors, expected=TEA):
    assert vectors.words == expected.words
    np.testing.assert_array_equal(vectors.matrix, expected.matrix)


def test_the_vectors_in_a_zip_are_found_beside_a_readme():
    files = {
        "README": "Trained in 2014\non tea and milk.\nCite us.",
        "meta.json": '{"size": 2}',
        "v.txt": dump_vectors(TEA),
    }
    read = read_vectors(zipped(files))
    assert_same(read.vectors)
    assert read.remarks[0] == "The vectors are from “v.txt”."


def test_a_zip_of_several_vector_files_is_a_question():
    data = zipped({"glove.2d.txt": "tea 1 0\nmilk 0.5 2\n", "glove.1d.txt": "tea 1\nmilk 2\n"})
    with pytest.raises(Ambiguous, match=r"“glove.1d.txt” or “glove.2d.txt”. Unpack") as asked:
        read_vectors(data)
    assert_same(read_vectors(data, answers={asked.value.question: "“glove.2d.txt”"}).vectors)


@pytest.mark.parametrize(
    "metadata",
    [
        b"tea\nmilk\n",
        b"tea\r\nmilk",
        b"word\ntea\nmilk\n\n",
        b"word\tcount\ntea\t9\nmilk\t8\n",
        b"1\ttea\n2\tmilk\n",
    ],
)
def test_the_projectors_pair_is_read_however_it_comes(metadata, tmp_path):
    files = {"vectors.tsv": NUMBERS, "metadata.tsv": metadata}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    for source in (files, zipped(files), tmp_path, tmp_path / "vectors.tsv", tmp_path / "metadata.tsv"):
        assert_same(read_vectors(source).vectors)
    assert_same(read_vectors(files, 1).vectors, TEA.head(1))


def test_a_pair_may_have_any_names():
    assert_same(read_vectors({"a.tsv": NUMBERS, "b.txt": b"tea\nmilk"}).vectors)


def test_gensims_projector_files_are_read(tmp_path):
    save_vectors(TEA, tmp_path / "v.txt")
    word2vec2tensor(str(tmp_path / "v.txt"), str(tmp_path / "tea"))
    assert_same(load_vectors(tmp_path / "tea_tensor.tsv"))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"vectors.tsv": NUMBERS}, "Give its metadata.tsv"),
        ({"vectors.tsv": b"0.1\t0.2\t0.3\n0.4\t0.5\t0.6\n"}, "Give its metadata.tsv"),
        ({"metadata.tsv": b"word\tcount\ntea\t9\n"}, "Give its vectors.tsv"),
        ({"vectors.tsv": NUMBERS, "metadata.tsv": b"tea\n"}, "2 vectors, but “metadata.tsv” has 1 line"),
        ({"vectors.tsv": NUMBERS, "metadata.tsv": b"<pad>\ntea\nmilk\n"}, "Which line is not a word"),
        ({"vectors.tsv": NUMBERS, "metadata.tsv": "en\tru\ntea\tчай\nmilk\tмолоко".encode()}, "Which column"),
        ({"a.txt": b"Tea.", "b.txt": b"Milk."}, "No vectors were found in “a.txt” or “b.txt”"),
    ],
)
def test_files_that_do_not_add_up_get_a_remedy(files, message):
    for limit in (None, 1):
        with pytest.raises(InputError, match=message):
            read_vectors(files, limit)


def test_a_blank_label_does_not_shift_the_later_ones():
    read = read_vectors({"vectors.tsv": b"1\t0\n9\t9\n0.5\t2\n", "metadata.tsv": b"tea\n\nmilk\n"})
    assert_same(read.vectors)
    assert "1 row whose word is empty" in read.warnings[0]


def test_a_zip_obeys_the_size_limit(monkeypatch):
    monkeypatch.setattr(reading, "UNPACKED_BYTES", 10_000)
    for files in ({"v.txt": "tea 1 0\n" * 5000}, {"vectors.tsv": "1\t0\n" * 5000, "metadata.tsv": "tea\n"}):
        with pytest.raises(InputError, match="MB unpacked"):
            read_vectors(zipped(files))


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1), min_size=1, max_size=3, unique=True),
    arrays(
        np.float32,
        st.tuples(st.just(3), st.integers(2, 5)),
        elements=st.integers(0, 3) | st.floats(width=32, allow_nan=False, allow_infinity=False),
    ),
    st.sampled_from([None, [9, 8, 7]]),
)
@example(["a", "b"], np.array([[0, 1, 2, 3], [0.5, 1, 1, 1]]), None)
def test_the_apps_own_zip_is_read_back_exactly(words, matrix, counts):
    written = Vectors(words, matrix[: len(words)], counts=counts and counts[: len(words)])
    read = read_vectors(dump_vectors(written, "projector"))
    assert_same(read.vectors, written)
    np.testing.assert_array_equal(read.vectors.counts, written.counts)
    assert not read.warnings


@pytest.mark.parametrize("format", ["text", "binary", "projector"])
@pytest.mark.parametrize("name", ["v", "v.gz"])
def test_every_saved_file_is_loaded(format, name, tmp_path):
    save_vectors(TEA, tmp_path / name, format)
    assert_same(load_vectors(tmp_path / name))


def test_projector_files_keep_their_rows_in_step():
    vectors = Vectors(["a\tb", " ", "чай"], [[1, 2], [3, 4], [5, 6.5]], counts=[9, 8, 7])
    archive = zipfile.ZipFile(io.BytesIO(dump_vectors(vectors, "projector")))
    assert archive.read("vectors.tsv") == b"1\t2\n3\t4\n5\t6.5\n"
    labels = [line.split("\t")[:2] for line in archive.read("metadata.tsv").decode().splitlines()]
    assert labels == [["word", "count"], ["a␉b", "9"], ["␣", "8"], ["чай", "7"]]
