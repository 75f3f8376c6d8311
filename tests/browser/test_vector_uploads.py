"""Vector files that need a second file or a choice, uploaded on Explore."""

from playwright.sync_api import expect

from tests.browser.actions import choose, enter, upload


def uploader(visit):
    page = visit("explore?vectors=toy")
    choose(page, "Vectors", "Upload a file…")
    return page


def test_the_projectors_vectors_ask_for_their_words(visit):
    page = uploader(visit)
    upload(page, "vectors.tsv", "1\t0\n0.5\t2\n0\t1\n3\t3\n")
    expect(page.get_by_test_id("stAlert")).to_contain_text("Give its metadata.tsv")
    upload(page, "metadata.tsv", "чай_NOUN\nеж_NOUN\nпить_VERB\nчай_NOUN\n")
    expect(page.get_by_text("3 words × 2 numbers")).to_be_visible()
    expect(page.get_by_text("Skipped 1 row whose word repeats")).to_be_visible()
    enter(page, "Word", "ёж")
    expect(page.get_by_role("heading", name="Nearest to еж_NOUN")).to_be_visible()


def test_the_reader_chooses_the_column_of_words(visit):
    page = uploader(visit)
    upload(page, "two.csv", "word;**ru**;x;y\ntea;чай;1,5;0\nmilk;молоко;0;1\ncup;чашка;1;1\n")
    page.get_by_text("“**ru**”").click()
    page.get_by_role("button", name="Read the vectors").click()
    expect(page.locator(".ranked")).to_contain_text("чашка")
    expect(page.get_by_text("The words are from “**ru**”, and the numbers from “x” to “y”")).to_be_visible()
