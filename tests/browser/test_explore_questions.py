"""Explore's three questions: how far to trust a list, why two words are near, and what vectors absorbed."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.actions import enter


def saved_rows(page):
    with page.expect_download() as saved:
        page.get_by_role("button", name="CSV").click()
    return list(csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines()))


def offered_python(page):
    page.get_by_role("button", name="Python").click()
    python = page.get_by_test_id("stCode").locator("code").inner_text()
    page.keyboard.press("Escape")
    return python


def test_a_list_shows_what_survives_and_leads_to_the_sentences_behind_it(visit):
    page = visit("explore?vectors=generated-en&word=king")
    expect(page.locator(".trust")).to_contain_text(re.compile(r"king occurs \d+ times. \d+ of 12 survive"))
    survivors = [row["survives"] for row in saved_rows(page)].count("True")
    expect(page.locator(".trust")).to_contain_text(f"{survivors} of 12")
    expect(page.get_by_role("img", name="Also listed with another seed")).to_have_count(survivors)

    page.get_by_title("Why is queen near king?").click()
    expect(page.locator(".reading")).to_contain_text("queen is near king")
    context = page.locator(".shared button").nth(1)
    word = context.inner_text()
    context.click()
    expect(page.locator(".quotes u").last).to_have_text(word)
    expect(page).to_have_url(re.compile(f"(?=.*view=why)(?=.*other=queen)(?=.*context={word})"))
    rows = saved_rows(page)
    exec(offered_python(page), names := {})
    assert [row["context"] for row in names["result"].rows] == [row["context"] for row in rows]

    enter(page, "Word b", "paris")
    expect(page.locator(".reading")).to_contain_text("paris is not a close neighbour of king")


def test_the_association_test_is_kept_in_the_link_and_names_what_it_cannot_use(visit):
    page = visit("explore?vectors=toy&view=why")
    expect(page.get_by_text("these came without one")).to_be_visible()
    page.locator(".st-key-lab-head").get_by_text("Axes").click()
    page.get_by_text("Association test", exact=True).click()
    expect(page.locator(".reading")).to_contain_text("effect size 1.41, p = 0.5")

    targets = page.get_by_role("textbox", name="Targets Y")
    targets.fill("queen, apple, <b>$x$")
    targets.blur()
    expect(page.get_by_text("not in the vocabulary: <b>$x$.")).to_be_visible()
    expect(page.locator(".point-labels text")).to_have_count(5)  # With the two means.
    expect(page).to_have_url(re.compile("(?=.*test=1)(?=.*targets_y=queen)"))
    page.reload()
    expect(page.locator(".reading")).to_contain_text("p = 0.333")
    assert [row["word"] for row in saved_rows(page)] == ["king", "queen", "apple"]

    targets.fill("")
    targets.blur()
    expect(page.get_by_test_id("stAlert")).to_contain_text("List Y is empty")
    expect(page.get_by_test_id("stAlert")).to_be_in_viewport()
    page.get_by_test_id("stButton").get_by_text("Reset").click()
    expect(page.locator(".reading")).to_contain_text("p = 0.5")
