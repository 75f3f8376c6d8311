"""Every command, where the output's encoding lacks most characters: on Windows, any pipe or file."""

import io
import sys
from pathlib import Path

import pytest

from lectures_core.cli import COMMANDS, main

TEA = r"\u0447\u0430\u0439\u8336"


@pytest.fixture(params=["cp1252", "cp437", "cp1251", "gbk", "ascii"])
def encoding(request):
    return request.param


@pytest.fixture
def run(encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words):
        with monkeypatch.context() as patch:
            for name in ("stdout", "stderr"):
                patch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
            try:
                status = main(words.split())
            except SystemExit as stop:
                status = stop.code
            return status, (sys.stdout.buffer.getvalue() + sys.stderr.buffer.getvalue()).decode(encoding)

    return run


on_cp1252 = pytest.mark.parametrize("encoding", ["cp1252"])


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_needs_no_escapes(run, command):
    status, said = run(f"{command} --help")
    assert status == 0 and said.startswith("usage") and "\\" not in said


def test_scores_need_no_escapes(run):
    Path("vectors.txt").write_text("3 2\ntea 1 0\ncoffee 1 1\ncup 0 1\n")
    Path("pairs.txt").write_text("tea coffee 9\ntea cup 5\ncoffee cup 6\n")
    status, said = run("evaluate vectors.txt --pairs pairs.txt")
    assert status == 0 and "3 words" in said and "\\" not in said


@on_cp1252
def test_russian_and_chinese_are_trained_and_scored(run):
    Path("чай茶.txt").write_text("Я пью чай. Ты пьёшь кофе. 我 喝 茶。\n" * 20, encoding="utf-8")
    Path("questions.txt").write_text(": чай茶\nя пью ты пьёшь\n", encoding="utf-8")
    status, said = run("train чай茶.txt --epochs 1 --out чай茶.vec")
    assert status == 0 and f"{TEA}.vec" in said
    status, said = run("evaluate чай茶.vec --analogies questions.txt")
    assert status == 0 and TEA in said


@on_cp1252
def test_students_with_russian_and_chinese_names_are_marked(run):
    Path("roster.txt").write_text("чай茶\nAda\n", encoding="utf-8")
    Path("answers.csv").write_text("Student,SVD\nчай茶,tea\nAda,2\n", encoding="utf-8")
    status, said = run("homework --lessons svd --students roster.txt --secret s --mark answers.csv --anyway")
    assert status == 0 and TEA in said


@on_cp1252
@pytest.mark.parametrize("words", ["чай茶", "train чай茶 --out x", "evaluate чай茶", "site --out file чай茶"])
def test_a_refusal_can_name_any_word(run, words):
    status, said = run(words)
    assert status and TEA in said
