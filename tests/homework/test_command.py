import os
import subprocess
from pathlib import Path

import pytest

from benchmarks.server import COMMAND
from lectures_core.cli import main
from lectures_core.guide.homework.key import key_csv
from tests.homework.classes import NAMES, SECRET, homework, right_answers, rows_of, table

SETTINGS = ["homework", "--lessons", "svd,glove", "--students", "roster.txt", "--secret", SECRET]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("roster.txt").write_text("\n".join(NAMES), encoding="utf-16")
    given = homework()
    rows = (
        [each.name, given.code(each), *right_answers(given, each.sheet)] for each in given.roster.students
    )
    Path("answers.csv").write_bytes(table([["Student", "Sheet code", "SVD", "GloVe"], *rows]))


def test_the_key_is_a_file_beside_the_sheets():
    assert main([*SETTINGS, "--format", "html", "--out", "week.html"]) == 0
    sheets, key = (Path(name).read_text(encoding="utf-8") for name in ("week.html", "week-key.html"))
    assert (sheets.count("<article"), sheets.count("<output>")) == (4, 0)
    assert (key.count("<table>"), key.count("<output>")) == (1, 8)


def test_another_process_writes_the_same_key():
    environment = {**os.environ, "PYTHONHASHSEED": "5", "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run([*COMMAND, *SETTINGS, "--out", "key.csv"], check=True, env=environment)
    assert Path("key.csv").read_bytes() == key_csv(homework()).encode()


def test_marking_prints_a_report_and_writes_the_scores(capsys):
    assert main([*SETTINGS, "--mark", "answers.csv", "--out", "scores.csv"]) == 0
    assert "4 of 4 sent answers. The mean score is 2 of 2." in capsys.readouterr().out
    assert [row["Score"] for row in rows_of(Path("scores.csv").read_text(encoding="utf-8"))] == ["2"] * 4
    assert main([*SETTINGS, "--secret", "another", "--mark", "answers.csv", "--anyway"]) == 0
    assert "4 of 4 sheet codes do not belong" in capsys.readouterr().out


def test_the_files_and_the_report_take_a_language_and_the_terminals_messages_do_not(capsys):
    assert main([*SETTINGS, "--lang", "zh", "--out", "week.html"]) == 0
    assert "The roster has 4 students" in capsys.readouterr().err
    for name in ("week.html", "week-key.html"):
        assert '<html lang="zh"' in Path(name).read_text(encoding="utf-8")
    assert main([*SETTINGS, "--lang", "ru", "--mark", "answers.csv", "--out", "scores.csv"]) == 0
    assert "Прислали ответы: 4 из 4." in capsys.readouterr().out
    assert [row["Баллы"] for row in rows_of(Path("scores.csv").read_text(encoding="utf-8"))] == ["2"] * 4
    assert main([*SETTINGS, "--lang", "ru", "--secret", "another", "--mark", "answers.csv"]) != 0
    assert "4 of 4 sheet codes do not belong" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--lessons glov", "Try glove."),
        ("--lessons ,", "at least one lesson"),
        ("--students 0", "from 1 to 500"),
        ("--students 2.5", "from 1 to 500"),
        ("--students nobody.csv", "no file nobody.csv"),
        ("--secret=", "no secret"),
        ("--encoding nonsense", "roster.txt: There is no encoding"),
        ("--out roster.txt", "would destroy"),
        ("--out nowhere/old.html", f"Cannot write {Path('nowhere/old.html')}"),
        ("--out .", "not a file"),
        ("", "Cannot write old-key.html"),
        ("--mark nothing.csv", "no file nothing.csv"),
        ("--mark roster.txt", "roster.txt: No column"),
        ("--mark answers.csv --out answers.csv", "would destroy"),
        ("--mark answers.csv --secret another", "add --anyway"),
    ],
)
def test_a_failed_run_says_why_in_one_line_and_changes_no_file(words, said, capsys):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in Path().iterdir()}

    Path("old.html").write_text("last week's")
    Path("old-key.html").mkdir()
    before = files()
    assert main([*SETTINGS, "--out", "old.html", *words.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line and files() == before
