"""Choosing a language in the app, and its pages other than the lessons in each."""

import io
import re

import pytest
from fluent.syntax import ast
from playwright.sync_api import expect
from pypdf import PdfReader

from benchmarks.server import PHONE
from lectures_core.guide.places import LAB, TEACHING, place
from lectures_core.languages import LANGUAGES
from tests.browser.actions import switch_to
from tests.catalogues import ENGLISH_FILES, entries, nodes

PAGES = ("", "review", *TEACHING, "reference", *LAB)


def test_the_link_goes_before_an_earlier_choice_and_that_before_the_browser(visit, server):
    page = visit("", locale="zh-TW")
    expect(page).to_have_title("课程地图 · Word Vectors Lab")
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    switch_to(page, "ru")
    page.goto(f"{server}/review")
    expect(page).to_have_title("Повторение · Word Vectors Lab")
    page.goto(f"{server}/review?lang=en")
    expect(page).to_have_title("Review · Word Vectors Lab")
    expect(page.locator(".languages")).to_be_visible()  # It is what remembers the link's language.
    page.goto(f"{server}/review?lang=fr")
    expect(page.get_by_text("no translation into that language").last).to_be_visible()


def test_the_switch_keeps_the_step_and_the_inputs_however_long(visit):
    text = "Cats drink milk. " * 300
    page = visit("skip-gram?step=softmax&window=1")
    page.locator("textarea[name=text]").fill(text)
    expect(page.locator(".footnote").first).to_contain_text("whole text")
    numbers = page.locator(".formula.numbers mn").all_text_contents()
    switch_to(page, "ru")
    expect(page.locator(".count").first).to_contain_text("Шаг")
    expect(page.locator("textarea[name=text]")).to_have_value(text)
    assert page.locator(".formula.numbers mn").all_text_contents() == numbers != []
    assert "?lang=ru#" in page.url and "step=softmax" in page.url
    page.locator(".languages summary").click()
    expect(page.locator(".languages")).to_contain_text("docs/translating.md")


def test_the_switch_keeps_a_worksheets_form_and_stores_none_of_it(visit):
    page = visit("worksheet")
    page.locator("[name=secret]").fill("green-tea")
    page.locator("[name=lessons][value=svd]").check()
    switch_to(page, "zh")
    expect(page.locator("[name=secret]")).to_have_value("green-tea")
    expect(page.locator("[name=lessons][value=svd]")).to_be_checked()
    assert "green-tea" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_chinese_lesson_prints_as_text(visit):
    page = visit("co-occurrence?lang=zh&examples=zh&path=short")
    expect(page.locator(".count").first).to_contain_text("步")
    printed = PdfReader(io.BytesIO(page.pdf())).pages
    assert len(printed) == int(page.locator(".scrubber").first.get_attribute("max"))
    assert all(len(re.findall("[一-鿿]", each.extract_text())) > 20 for each in printed)


def sayings(language):
    """Each run of words that the catalogues hold."""
    texts = (
        nodes(entry, ast.TextElement) for file in ENGLISH_FILES for entry in entries(file.with_stem(language))
    )
    return {
        words
        for text in texts
        for each in text
        for words in re.findall(r"[A-Za-z]\w+(?: [a-z]+)+", each.value)
    }


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_page_shows_english_sentences_or_is_wider_than_a_phone(visit, server, language):
    english, faults = sayings("en") - sayings(language), {}
    page = visit(f"?lang={language}", viewport=PHONE)
    for route in PAGES:
        page.goto(f"{server}/{route}?lang={language}")
        expect(page).to_have_title(f"{place(route or 'home', language).title} · Word Vectors Lab")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        expect(page.locator("html")).to_have_attribute("lang", language)
        shown = set(re.findall(r"[A-Za-z]\w+(?: [a-z]+)+", page.locator("body").inner_text()))
        spill = page.get_by_test_id("stMain").evaluate("main => main.scrollWidth - main.clientWidth")
        if stray := [*(shown & english if route != "reference" else ()), *["too wide"] * (spill > 1)]:
            faults[route] = stray
    assert not faults
