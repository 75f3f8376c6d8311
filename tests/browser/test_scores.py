"""Compare's sweep and its comparison of any models."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose, enter, press, upload

WORDS = [f"<i>{number}" for number in range(24)]
RATINGS = "first;second;score\n" + "".join(f"{WORDS[0]};{word};{-n}\n" for n, word in enumerate(WORDS[1:]))


def taken_away(page):
    """The rows of the CSV file, and those that the offered Python gives."""
    with page.expect_download() as saved:
        page.get_by_role("button", name=re.compile("CSV")).click()
    page.get_by_role("button", name="Python").click()
    exec(page.get_by_test_id("stCode").inner_text(), names := {})
    page.keyboard.press("Escape")
    lines = saved.value.path().read_text(encoding="utf-8-sig").splitlines()
    return list(csv.DictReader(lines)), names["result"].rows


def scores(rows):
    return [float(row[name]) for row in rows for name in ("score", "low", "high")]


def test_a_sweep_can_be_stopped_and_repeated_in_python(visit):
    page = visit("compare?view=sweep&setting=epochs&values=1+10000")
    reading = page.locator(".reading")
    expect(page.get_by_text("12 runs take")).to_be_visible()
    press(page, "Start")
    expect(page.get_by_text("2 runs of 12")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_text("2 runs of 12, stopped early")).to_be_visible()
    expect(reading).to_contain_text("two seeds each")

    enter(page, "Its values", "1 many")
    expect(page.get_by_test_id("stAlert")).to_contain_text("“many” is not a whole number")
    enter(page, "Its values", "1, 6")
    expect(page).to_have_url(re.compile("values=1%2C"))
    press(page, "Start")
    expect(reading).to_contain_text("does best with 6 epochs")
    saved, repeated = taken_away(page)
    assert scores(saved) == pytest.approx(scores(repeated))
    assert (saved[0]["corpus"], saved[0]["window"]) == ("Generated English", "5")


def test_uploaded_models_are_compared_on_an_uploaded_table(visit, tmp_path, monkeypatch):
    page = visit("compare?view=models&task=pairs")
    reading = page.locator(".reading")
    expect(reading).to_contain_text(re.compile("No clear winner.*Clearly behind: “SVD of PPMI”"))

    monkeypatch.chdir(tmp_path)
    files = {
        name: "".join(f"{word} 10 {step * n % 24}\n" for n, word in enumerate(WORDS))
        for name, step in (("<b>good.txt", 1), ("bad.txt", 13))
    }
    for name, text in (files | {"mine.csv": RATINGS}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    for name, text in files.items():
        page.get_by_text("Upload vectors").click()
        upload(page, name, text)
        expect(page.get_by_test_id("stMultiSelect").first).to_contain_text(name)
        expect(page.locator("input[type=file]")).to_have_count(0)
    expect(reading).to_contain_text("Nothing can be scored")

    page.get_by_role("button", name="Test sets").click()
    choose(page, "Word pairs", "Upload a table…")
    upload(page, "mine.csv", RATINGS)
    expect(reading).to_contain_text("“<b>good.txt” wins on word pairs")
    page.get_by_role("heading", name="Compare").click()
    saved, repeated = taken_away(page)
    assert scores(saved) == pytest.approx(scores(repeated))
    assert [(row["name"], row["pairs set"]) for row in saved] == [(name, "mine.csv") for name in files]
