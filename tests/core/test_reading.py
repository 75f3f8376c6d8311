import gzip
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus
from lectures_core.text.reading import read_file

RUSSIAN = "Мама мыла раму, а папа читал газету.\nВечером все пили чай с вареньем и говорили о погоде.\n" * 4
CHINESE = "我每天早上都喝一杯绿茶，然后去学校上课。\n老师今天讲了词向量，同学们都很感兴趣。\n" * 4


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding", "guessed"),
    [
        (RUSSIAN, "utf-8", False),
        (RUSSIAN, "utf-8-sig", False),
        (RUSSIAN, "utf-16", False),
        (RUSSIAN, "utf-16-le", True),
        (RUSSIAN, "cp1251", True),
        (CHINESE, "gb18030", True),
    ],
    ids=lambda value: str(value)[:9],
)
def test_every_way_of_saving_gives_the_same_text(text, encoding, guessed, newline, pack):
    file = read_file(pack(text.replace("\n", newline).encode(encoding)))
    assert (file.text, file.guessed) == (text, guessed)


def test_a_guess_can_be_overruled():
    assert read_file("绿茶".encode("gb18030"), "gb18030").preview == "绿茶"
    assert read_file("café".encode("cp1252"), "cp1252").preview == "café"


@pytest.mark.parametrize(("encoding", "cause"), [("utf_8", "not UTF-8"), ("klingon", "no encoding called")])
def test_a_wrong_encoding_is_named(encoding, cause):
    with pytest.raises(InputError, match=cause):
        Corpus.from_file(RUSSIAN.encode("cp1251"), encoding)


def word_file():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in ("[Content_Types].xml", "_rels/.rels", "word/document.xml"):
            archive.writestr(name, "<xml/>")
    return packed.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n1 0 obj", "a PDF"),
        (word_file(), "a Word"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
    ],
    ids=["pdf", "docx", "png"],
)
def test_documents_are_named(data, kind):
    with pytest.raises(InputError, match=f"This is {kind}.*plain text"):
        read_file(data)


@pytest.mark.parametrize(
    ("parts", "kind"),
    [
        ({"[Content_Types].xml": "<xml/>", "xl/workbook.xml": "<xml/>"}, "an Excel"),
        ({"mimetype": "application/epub+zip", "a.html": "Tea"}, "an EPUB"),
        ({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": "Tea"}, "an OpenDocument"),
    ],
)
def test_documents_that_are_zips_are_not_unpacked(parts, kind):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    with pytest.raises(InputError, match=f"This is {kind}"):
        Corpus.from_file(packed.getvalue())


def test_text_that_opens_like_a_picture_is_text():
    assert read_file(b"BMW makes cars").text == "BMW makes cars"


def test_bad_packing_and_missing_files_are_named(monkeypatch, tmp_path):
    with pytest.raises(InputError, match="cut short"):
        read_file(gzip.compress(b"tea " * 100)[:-9])
    with pytest.raises(InputError, match="Cannot read"):
        read_file(tmp_path / "absent.txt")
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(InputError, match="more than 1 MB"):
        read_file(gzip.compress(b"a " * limits.MEGABYTE))


@given(st.sampled_from([b"", b"\x1f\x8b", b"\xff\xfe", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"]), st.binary())
def test_any_bytes_give_a_corpus_or_a_message(opening, rest):
    try:
        assert len(Corpus.from_file(opening + rest)) > 0
    except InputError as error:
        assert str(error).endswith(".")
