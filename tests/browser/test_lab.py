"""The explore and evaluate pages, used as a student would, with nothing but what is built in or uploaded."""

import re

from playwright.sync_api import expect

from lectures_core.formats import load_vectors
from tests.browser.actions import choose, enter, upload
from tests.browser.bare_host import faults_on

ROYAL = "man 1 0 0\nwoman 1 0.2 0\nking 1 0 1\nqueen 0.6 0.6 1\n<b>$x$ 0 1 0\nzero 0 0 0\n"


def view(page, name):
    page.locator(".st-key-lab-head").get_by_text(name).click()


def card(page, title):
    return page.locator(".scores button", has_text=title)


def test_explore_opens_on_neighbours_and_leads_to_each_walkthrough(visit):
    page = visit("explore?vectors=generated-en")
    page.locator(".ranked").get_by_role("button", name="queen", exact=True).click()
    expect(page.get_by_role("heading", name="Nearest to queen")).to_be_visible()

    cosine = page.get_by_title("Work out this cosine").first
    listed = cosine.inner_text()
    cosine.click()
    page.get_by_role("button", name="Divide").click()
    expect(page.locator(".player")).to_contain_text(f"° ≈ {listed}")
    assert not faults_on(page, "laptop")

    for name, stage in (("Analogy", "Subtract"), ("Odd one out", "Means")):
        view(page, name)
        expect(page.get_by_role("button", name=stage)).to_be_visible()
        assert not faults_on(page, "laptop")
    expect(page.locator(".player")).to_contain_text("bread has the lowest mean")

    view(page, "Axes")
    expect(page.get_by_text("Axes reveal bias.")).to_be_visible()


def test_the_literal_formula_gives_king_and_the_link_keeps_it(visit):
    page = visit("explore?vectors=toy&view=analogy")
    verdict = page.locator(".verdict")
    expect(verdict).to_have_text("king − man + woman → queen")
    page.get_by_text("Exclude a, b and c", exact=True).click()
    expect(verdict).to_have_text("king − man + woman → king")

    enter(page, "a is to…", "mann")
    expect(page.get_by_test_id("stAlert")).to_contain_text("Did you mean “man”")
    enter(page, "a is to…", "MAN")
    expect(page).to_have_url(re.compile("a=MAN"))
    expect(visit(page.url).locator(".verdict")).to_have_text("king − man + woman → king")


def test_uploaded_vectors_are_explored_saved_and_scored_on_an_uploaded_table(visit):
    page = visit("explore?vectors=toy&view=cosine&word=king&other=zero")
    choose(page, "Vectors", "Upload a file…")
    upload(page, "bad.txt", "2 2\na 1 2\nb nan 4\n")
    expect(page.get_by_test_id("stAlert")).to_contain_text("Line 3")
    upload(page, "royal.txt", ROYAL)
    page.get_by_role("button", name="Divide").click()
    expect(page.locator(".player")).to_contain_text("A zero vector has no direction")
    view(page, "Neighbours")
    expect(page.locator(".ranked")).to_contain_text("<b>$x$")

    page.get_by_role("button", name="Save vectors").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="word2vec binary").click()
    assert load_vectors(saved.value.path())["king"].tolist() == [1, 0, 1]

    page.goto(page.url.split("/explore")[0] + "/evaluate")
    expect(page.get_by_text("6 words × 3 numbers")).to_be_visible()
    choose(page, "Test set", "Upload a table…")
    upload(page, "mine.csv", "My analogies\nA;B;C;D\nMan;King;Woman;Queen\n\nman;king;girl;princess\n")
    expect(card(page, "Analogies")).to_contain_text("1 of 2 answerable")
    expect(page.get_by_text("as the slides do")).to_contain_text(
        re.compile("1 of 1 answerable.*1 of 2 in all")
    )
    page.get_by_role("button", name="Why?").click()
    expect(page.locator(".verdict")).to_have_text("king − man + woman → queen")


def test_every_task_shows_its_score_beside_a_baseline_and_its_coverage(visit):
    page = visit("evaluate?vectors=generated-en")
    for title, text in {
        "Word pairs": "is the correlation of the two ranks",
        "Synonyms": "Which option means the same",
        "Odd one out": "Which word does not belong",
        "Classifier": "These vectors lead in every seed",
        "Analogies": "Semantic",
    }.items():
        expect(card(page, title)).to_contain_text(
            re.compile(r"(chance|random vectors) \d.*(answerable|known)")
        )
        card(page, title).click()
        expect(page.get_by_text(text)).to_be_visible()

    with page.expect_download() as saved:
        page.get_by_role("button", name="CSV").click()
    rows = len(saved.value.path().read_text(encoding="utf-8").splitlines()) - 1
    expect(card(page, "Analogies")).to_contain_text(f"of {rows} answerable")
