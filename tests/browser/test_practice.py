import json

from playwright.sync_api import expect

from lectures_core.lessonkit.problems import draw
from lectures_core.lessons.convolution.exercises import generate

STORAGE = "word-vectors-lab.progress"


def answer(page, typed):
    page.get_by_role("textbox", name="Your answer").fill(typed)
    page.get_by_role("button", name="Check").click()
    return page.locator(".practice .told")


def test_each_kind_of_answer_gets_its_own_response_and_progress_survives_a_reload(visit, server):
    problem = draw(generate, 7)
    page = visit("convolution?exercise=7&step=13")
    expect(answer(page, "banana")).to_contain_text("not a number")
    expect(answer(page, "1000")).to_contain_text("Not yet")
    expect(answer(page, f"{problem.slips['flipped']:g}")).to_contain_text("You flipped the filter")
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Worked solution").click()
    expect(page.get_by_role("region", name="Worked solution")).to_contain_text("Step 1 of 1")
    expect(answer(page, f"{2 * problem.answer:g}/2".replace("-", "−"))).to_contain_text("Right.")

    expect(page.locator(".prediction figure")).to_have_count(0)
    page.get_by_role("button", name="The top-left one").click()
    expect(page.locator(".prediction")).to_contain_text("You predicted it")

    page.goto(server)
    expect(page.locator("a[data-go=convolution] .earned")).to_have_count(3)
    assert json.loads(page.evaluate("key => localStorage[key]", STORAGE)) == {
        "version": 1,
        "lessons": {"convolution": {"watched": True, "solved": True, "predicted": True}},
    }


def test_stored_progress_of_version_1_opens_and_damage_is_harmless(visit):
    page = visit("")
    expect(page.get_by_role("link", name="Start with lesson 1")).to_be_visible()
    for stored, button in (
        ('{"version":1,"lessons":{"one-hot":{"watched":true}}}', "Continue: The embedding layer"),
        ("{broken", "Start with lesson 1"),
    ):
        page.evaluate("([key, value]) => localStorage[key] = value", [STORAGE, stored])
        page.reload()
        expect(page.get_by_role("link", name=button)).to_be_visible()


def test_worksheet_and_key_download_as_separate_files(visit):
    page = visit("worksheet")
    documents = {}
    for label, variants in (("Worksheet", "30"), ("Answer key", "2")):
        page.get_by_label("Variants").fill(variants)  # The button follows at once, with no pause.
        with page.expect_download() as download:
            page.get_by_role("button", name=label, exact=True).click()
        documents[label] = download.value.path().read_text(encoding="utf-8")
    assert documents["Worksheet"].count("class='sheet'") == 30
    assert "<output>" not in documents["Worksheet"]
    assert documents["Answer key"].count("<output>") == 8


def test_the_reference_links_every_formula_to_its_lesson(visit):
    page = visit("reference")
    for tab, content in (
        ("Terms", "词频"),
        ("Errata", "nine terms"),
        ("Papers", "Bengio"),
        ("Formulas", "Pooling"),
    ):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("table")).to_contain_text(content)
    page.get_by_role("row", name="Shape of the output").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Convolution")
