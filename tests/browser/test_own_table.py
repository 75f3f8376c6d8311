"""Uploading a test set: the page says how it was read, asks when in doubt, and keeps it over a reload."""

from playwright.sync_api import expect

from tests.browser.actions import choose, switch_to, upload

RATERS = "word1,word2,Rating A,Rating <b>$x$\ntea,coffee,9,1\nking,queen,8,2\ntea,king,1,9\ntea,,3,3\n"


def test_the_reader_chooses_between_two_ratings_and_a_reload_keeps_the_choice(visit):
    page = visit("evaluate?vectors=generated-en&task=pairs")
    choose(page, "Test set", "Upload a table…")
    upload(page, "mine.csv", RATERS)
    expect(page.get_by_text("could each be the rating")).to_be_visible()
    choose(page, "Rating", "4: Rating <b>$x$")
    for _ in range(2):
        expect(page.get_by_text("rating = 4 “Rating <b>$x$”. Ignored: 3 “Rating A”.")).to_be_visible()
        expect(page.get_by_text("3 rows read, 1 skipped")).to_be_visible()
        expect(page.get_by_text("Line 5 has an empty cell")).to_be_visible()
        expect(page.get_by_text("is the correlation of the two ranks")).to_be_visible()
        page.reload()
    choose(page, "First word", "2: word2")
    expect(page.get_by_text("first word = 2 “word2”; second word = 1 “word1”")).to_be_visible()


def test_the_reader_marks_a_header_and_picks_the_odd_column(visit):
    page = visit("evaluate?vectors=generated-en&task=odd-one-out")
    choose(page, "Test set", "Upload a table…")
    upload(page, "odd.csv", "eins,zwei,drei,falsch\ntea,milk,juice,king\n")
    expect(page.get_by_text("There is no header.")).to_be_visible()
    page.get_by_text("First row is a header").click()
    expect(page.get_by_text("Line 1 is the header.")).to_be_visible()
    choose(page, "Odd word", "4: falsch")
    expect(page.get_by_text("odd word = 4 “falsch”; other words = 2 “zwei”, 3 “drei” and 1")).to_be_visible()


def test_a_table_and_the_way_it_is_viewed_outlive_a_change_of_language(visit):
    page = visit("evaluate?vectors=generated-en&task=pairs")
    choose(page, "Test set", "Upload a table…")
    upload(page, "mine.csv", RATERS)
    choose(page, "Rating", "3: Rating A")
    page.get_by_role("radio", name="Ranks").click()
    expect(page.get_by_text("Rank by cosine")).to_be_visible()
    switch_to(page, "ru")
    expect(page.get_by_text("Ранг по косинусу")).to_be_visible()
    expect(page.get_by_role("region", name="Первые строки")).to_contain_text("первое слово")
