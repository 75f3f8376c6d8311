"""The site's build, as far as it needs no browser: its folder, its messages and its tokeniser."""

import re
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as some

from lectures_core.cli import main
from lectures_core.site import destination, runtime
from lectures_core.site.patterns import translations
from lectures_core.text import abbreviations, tokens


def folder_with(path, **files):
    path.mkdir(exist_ok=True)
    for name, text in files.items():
        (path / name).mkdir()
        (path / name / "index.html").write_text(text)
    return path


def contents(folder):
    return {name: (folder / name).read_text() for name in destination.files_in(folder)}


@pytest.fixture
def earlier(tmp_path):
    destination.replace(tmp_path / "out", folder_with(tmp_path / "first", svd="old", glove="old"))
    return tmp_path / "out"


def test_a_new_build_replaces_an_earlier_one_and_leaves_nothing_of_it(earlier, tmp_path):
    (earlier / "svd" / ".DS_Store").touch()
    destination.replace(earlier, folder_with(tmp_path / "second", svd="new"))
    assert contents(earlier) == {"svd/index.html": "new", destination.INVENTORY: "svd/index.html"}


@pytest.mark.parametrize("own", ["CNAME", "svd/notes.txt", ".git/HEAD"])
def test_a_folder_that_holds_other_files_is_refused_before_any_work(earlier, own, capsys):
    (earlier / own).parent.mkdir(exist_ok=True)
    (earlier / own).write_text("mine")
    before = contents(earlier)
    assert main(["site", "--out", str(earlier)]) == 1
    assert re.fullmatch(
        rf"word-vectors-lab: .*\({own}\).*Choose a new or empty folder.\n", capsys.readouterr().err
    )
    assert contents(earlier) == before


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "file").touch()
    for out in ("file", "file/site"):
        assert main(["site", "--out", str(tmp_path / out)]) == 1
        assert "is not a folder" in capsys.readouterr().err


@pytest.mark.parametrize("failing", range(5))
def test_a_replacement_that_fails_part_way_is_undone(earlier, tmp_path, failing):
    before, rename, calls = contents(earlier), Path.rename, iter(range(99))

    def failing_rename(source, target):
        if next(calls) == failing:
            raise OSError("The disk is full")
        return rename(source, target)

    with patch.object(Path, "rename", failing_rename), pytest.raises(OSError, match="full"):
        destination.replace(earlier, folder_with(tmp_path / "second", svd="new"))
    assert contents(earlier) == before


def test_without_npm_it_says_what_to_install(earlier, monkeypatch, capsys):
    before = contents(earlier)
    monkeypatch.setenv("PATH", str(earlier))
    assert main(["site", "--out", str(earlier)]) == 1
    assert "Install Node.js" in capsys.readouterr().err
    assert contents(earlier) == before


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for npm is a shell script")
def test_without_a_network_it_says_so_and_makes_no_folder(tmp_path, monkeypatch, capsys):
    (tmp_path / "npm").write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2; exit 1\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", "--out", str(tmp_path / "out")]) == 1
    assert re.search("Check the network.*ENOTFOUND", capsys.readouterr().err, re.DOTALL)
    assert not (tmp_path / "out").exists()


def test_every_package_is_pinned_to_one_version():
    for version in (runtime.NUMPY, *(version for version, _ in runtime.NPM.values())):
        assert re.fullmatch(r"\d+\.\d+\.\d+", version)


@pytest.fixture(scope="module")
def in_both_engines():
    return [(regex.compile(ours), re.compile(theirs)) for ours, theirs in translations().items()]


def test_no_pattern_of_the_tokeniser_is_missed():
    compiled = "".join(
        Path(module.__file__).read_text(encoding="utf-8") for module in (tokens, abbreviations)
    )
    # Two of the calls compile a side of every rule.
    assert len(translations()) >= compiled.count("regex.compile(") + len(abbreviations._RULES)


PIECES = "Mr. г. т. е. 3.14 U.S. А.С.Пушкин 中文 食べる don't <b> € C++ é 𠀀 हिन्दी ٣ 。 … » _ #"


@settings(max_examples=300)
@given(
    some.lists(some.sampled_from([*PIECES.split(), " ", " "]) | some.characters(), max_size=12).map("".join)
)
def test_the_rewritten_patterns_find_what_the_tokenisers_own_do(in_both_engines, text):
    for pair in in_both_engines:
        ours, theirs = ([(found.span(), found.lastgroup) for found in each.finditer(text)] for each in pair)
        assert ours == theirs
