import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lectures_core import limits
from lectures_core.archives import read_files
from lectures_core.errors import InputError

FILES = {"b/milk.txt": b"milk " * 50, "a.txt": b"tea " * 50}
HIDDEN = {".DS_Store": b"\0", "__MACOSX/._a.txt": b"\0", ".git/config": b"x"}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return packed.getvalue()


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


PACKERS = {
    "zip": zipped,
    "tar": tarred,
    "tar.gz": lambda files: gzip.compress(tarred(files), mtime=0),
    "tar.bz2": lambda files: bz2.compress(tarred(files)),
    "tar.xz": lambda files: lzma.compress(tarred(files)),
}
every_archive = pytest.mark.parametrize("pack", PACKERS.values(), ids=PACKERS)


@every_archive
def test_archives_give_their_visible_files_in_order(pack):
    assert list(read_files(pack(FILES | HIDDEN)).items()) == sorted(FILES.items())


def test_a_folder_and_several_uploads(tmp_path):
    for name, data in (FILES | HIDDEN).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(gzip.compress(data))
    assert read_files(tmp_path) == FILES
    assert list(read_files({"x.zip": zipped(FILES), "y": b""})) == ["x.zip/a.txt", "x.zip/b/milk.txt", "y"]


def test_content_decides_and_not_names(tmp_path):
    (tmp_path / "tea.gz").write_bytes(mustard := b" " * 256 + b"mustard")
    assert read_files(tmp_path / "tea.gz") == {"": mustard}
    assert list(read_files(zipped({"word/list.txt": b"a", "../up.txt": b"b"}))) == [
        "../up.txt",
        "word/list.txt",
    ]


@every_archive
def test_the_size_limit_holds_for_all_files_together(pack):
    archive = pack({"a": b"a" * 400_000})
    assert len(read_files({"1": archive, "2": archive}, limits.MEGABYTE)) == 2
    with pytest.raises(InputError, match="more than 1 MB"):
        read_files({"1": archive, "2": archive, "3": archive}, limits.MEGABYTE)


def test_only_a_plain_file_may_pass_the_limit():
    large = b"a" * 2 * limits.MEGABYTE
    assert read_files(large, limits.MEGABYTE) == {"": large}
    for packed in (bz2.compress(large), PACKERS["tar.gz"]({".hidden": large, "a": b""})):
        with pytest.raises(InputError, match="more than 1 MB"):
            read_files(packed, limits.MEGABYTE)


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_empty_files_count_too(pack, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(InputError, match="more than 512 files"):
        read_files(pack({str(number): b"" for number in range(600)}))


@pytest.mark.parametrize(
    ("data", "cause"), [(zipped(FILES, zipfile.ZIP_BZIP2), "with Deflate"), (zipped(HIDDEN), "no files")]
)
def test_unusable_zips_name_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_files(data)


@every_archive
@given(place=st.floats(0, 0.999), byte=st.binary(max_size=1), cut=st.booleans())
def test_damage_gives_files_or_a_message(pack, place, byte, cut):
    data = pack(FILES)
    at = int(place * len(data))
    try:
        assert read_files(data[:at] + byte + (b"" if cut else data[at + 1 :]))
    except InputError as error:
        assert str(error).endswith(".")
