"""Comparing two texts of one's own, from the link to the CSV."""

import re

from playwright.sync_api import expect

from lectures_core import generated_corpus
from tests.browser.actions import choose, enter, press, upload


def test_a_pasted_text_is_compared_with_an_uploaded_one(visit):
    lines = [" ".join(sentence) for sentence in generated_corpus("en").sentences()]
    swap = {"king": "paris", "paris": "king"}
    swapped = re.sub(r"\b(king|paris)\b", lambda found: swap[found[0]], "\n".join(lines[::2]))

    page = visit("compare?view=texts&first=generated-en&second=paste&model=svd")
    page.get_by_role("textbox", name="Your text").fill("The king drinks tea.")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("the second has 4 tokens")).to_be_visible()
    expect(page.get_by_role("button", name="Start")).to_be_disabled()

    choose(page, "First text", "Upload a file…")
    upload(page, "<b>mine.txt", swapped)
    expect(page.locator(".st-key-first-text")).to_contain_text("distinct")
    expect(page.get_by_text("the second has 4 tokens")).to_be_visible()
    choose(page, "Second text", "Generated English")
    expect(page.get_by_text("Five runs take about")).to_be_visible()
    press(page, "Start")
    expect(page.locator(".reading")).to_contain_text(re.compile("2 clearly stand out.*(king|paris)"))
    expect(page.locator(".moves .scale")).to_be_in_viewport()

    page.locator(".moves button[data-choice=paris]").click()
    expect(page.locator("section.first")).to_contain_text(re.compile("<b>mine.txt.*(uncle|queen)"))
    expect(page).to_have_url(re.compile("first=upload&second=generated-en.*word=paris"))
    enter(page, "Word", "qeen")
    page.locator(".one-word").get_by_role("button", name="queen", exact=True).click()
    expect(page.locator(".apart")).to_contain_text(re.compile("of queen .* is within"))

    with page.expect_download() as saved:
        page.get_by_role("button", name="CSV").click()
    assert ",<b>mine.txt,Generated English," in saved.value.path().read_text(encoding="utf-8")
    choose(page, "Count floor", "50")
    expect(page.get_by_text("your earlier choices")).to_be_visible()
    page.get_by_role("button", name="Python").click()
    expect(page.get_by_test_id("stCode")).to_contain_text("floor=30, model='svd'")
