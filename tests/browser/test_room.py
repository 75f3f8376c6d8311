"""What a presenter can do in front of a room, on a lesson's own page."""

import io
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from lectures_core.lessons import LESSONS
from tests.browser.bare_host import host, open_lesson
from tests.lessons.checks import languages_in_turn

LEAKS = Path(__file__).with_name("leaks.js").read_text(encoding="utf-8")


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    page, faults = host(context.new_page()), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    yield page
    context.close()
    assert not faults


def present(page, route, language="en", **parameters):
    open_lesson(page, route, {"present": "1", **parameters}, language)
    return page.locator("dialog.lectern")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_inputs_change_and_go_back_to_those_that_the_room_saw_first(page):
    room = present(page, "convolution", step="position-1-1", k="1 1")
    numbers = room.locator(".formula.numbers")
    expect(numbers).to_contain_text("=3")
    keys(page, "i")
    room.get_by_role("textbox", name="Filter K").fill("10 1")
    expect(numbers).to_contain_text("=21")
    keys(page, "PageDown")  # The clicker works while the focus is in the box.
    expect(room.locator(".count")).to_contain_text("Step 4")
    room.get_by_role("radio", name="ReLU").click()
    expect(page).to_have_url(re.compile("relu"))
    keys(page, "r")
    expect(room.get_by_role("textbox", name="Filter K")).to_have_value("1 1")
    assert dict(parse_qsl(urlsplit(page.url).query)) == {"k": "1 1", "step": "position-1-2", "present": "1"}
    keys(page, "Escape")
    expect(room.locator(".drawer")).to_be_hidden()
    keys(page, "Escape")
    page.locator(".workbench").get_by_role("textbox", name="Filter K").fill("7 0")
    expect(page.locator(".formula.numbers").first).to_contain_text("=7")


def test_letters_typed_in_a_box_are_not_commands(page):
    room = present(page, "fasttext")
    keys(page, "i")
    room.get_by_role("textbox").first.fill("")
    page.keyboard.type("birch")
    expect(room.locator(".scene")).to_contain_text("birch")
    expect(room).not_to_have_class(re.compile("blank|covering|captionless"))


def test_the_letters_are_commands_again_once_an_input_is_changed(page):
    room = present(page, "contexts", step="cosine")
    keys(page, "i")
    room.get_by_role("combobox", name="Context").focus()
    keys(page, "b")
    expect(room).to_have_class(re.compile("blank"))
    assert "context=" not in page.url

    room = present(page, "convolution", step="3")
    for ending in ("Enter", "PageDown"):
        room.locator("[data-edit='k.0.0']").click()
        keys(page, "5", ending, "b")
        expect(room).to_have_class(re.compile("blank"))
        keys(page, "b")
    expect(page).to_have_url(re.compile(r"k=5\+"))


def test_the_caption_hides_and_the_screen_blanks_and_nothing_moves(page):
    room = present(page, "convolution", step="3")
    place = room.locator(".scene").bounding_box()
    keys(page, "h")
    expect(room.locator(".caption")).to_be_hidden()
    assert room.locator(".scene").bounding_box() == place
    for blanking in ("b", "."):
        keys(page, blanking)
        assert Image.open(io.BytesIO(page.screenshot())).convert("L").getextrema() == (0, 0)
        keys(page, "PageDown")
        expect(room).not_to_have_class(re.compile("blank"))
    expect(room.locator(".count")).to_have_text("Step 3 of 13")
    # The same key on a Russian keyboard.
    room.locator(".player").dispatch_event("keydown", {"key": "р", "code": "KeyH"})
    expect(room.locator(".caption")).to_be_visible()


def test_a_covered_result_waits_for_the_next_click(page):
    room = present(page, "convolution", step="position-1-1")
    keys(page, "c", "PageDown", "PageDown")
    expect(room.locator(".count")).to_have_text("Step 4 of 13")
    assert room.locator(".formula.numbers").text_content().endswith("=?")
    assert room.locator(".cell:has(.covered)").get_attribute("data-name").startswith("Y:0:1")
    keys(page, "p")
    expect(room.locator(".poster")).to_be_visible()
    keys(page, "PageDown", "PageDown")
    expect(room.locator(".unknown")).to_be_visible()
    keys(page, "PageDown")
    expect(room.locator(".count")).to_have_text("Step 4 of 13")
    assert room.locator(".formula.numbers").text_content().endswith("=−2")
    expect(room.locator(".caption")).to_contain_text("−2")


@pytest.mark.parametrize(
    ("route", "step", "place", "covered"),
    [
        ("tf-idf", "df-1", ".cell", ["3"]),
        ("analogies", "target", ".cell", ["−1", "6"]),
        ("n-grams", "product", ".negative", ["0"]),
    ],
)
def test_a_round_result_is_covered_too(page, route, step, place, covered):
    room = present(page, route, step=step)
    keys(page, "c")
    assert room.locator(f"{place} .covered").all_text_contents()[-len(covered) :] == covered


@pytest.mark.parametrize(("route", "language"), languages_in_turn(LESSONS))
def test_a_prediction_fits_the_screen_and_covered_results_are_not_given_away(page, route, language):
    page.set_viewport_size({"width": 1024, "height": 768})
    excess = "each => [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight]"
    room = present(page, route, language, **{"examples": language} if language != "en" else {})
    options = LESSONS[route].writer(language).catalogue.attributes("prediction")
    keys(page, "p")
    expect(room.locator(".scene .option")).to_have_count(len(options))
    assert room.locator(".picture").evaluate(excess) == [0, 0]
    keys(page, "PageDown")
    expect(room.locator(".answered .option")).to_have_count(1)
    assert room.locator(".picture").evaluate(excess) == [0, 0]
    keys(page, "PageDown")
    expect(room.locator(".answered")).to_have_count(0)
    expect(room.locator(".scrubber")).to_have_value("1")

    keys(page, "c")
    leaks, covered = page.evaluate(LEAKS)
    assert leaks == []
    assert covered > 3


def test_the_keys_are_listed_and_one_jumps(page):
    room = present(page, "convolution")
    keys(page, "?")
    assert page.locator("dialog.menu kbd").all_inner_texts() == ["→ ←", *"IRHCPBJNF", "Esc"]
    page.get_by_role("button", name="Jump to a stop").click()
    page.locator("dialog.menu").get_by_role("button", name="Pool").click()
    expect(room.locator(".count")).to_have_text("Step 10 of 13")
    keys(page, "f")
    page.wait_for_function("document.fullscreenElement")
    keys(page, "PageUp")
    room.get_by_role("button", name="Previous step").click()
    expect(room.locator(".count")).to_have_text("Step 8 of 13")
