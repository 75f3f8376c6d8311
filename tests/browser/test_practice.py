"""Exercises, what they do to the reader's progress, and the review. Tried on the convolution lesson."""

import json
import time

import pytest
from playwright.sync_api import expect

from lectures_core.lessonkit.exercises import exercise
from lectures_core.lessons import LESSONS
from tests.browser.bare_host import host, open_lesson

STORAGE = "word-vectors-lab.progress"
# As release c3abd10 wrote it.
VERSION_1 = (
    '{"version":1,"lessons":{"one-hot":{"watched":true,"predicted":true,"solved":true},'
    '"svd":{"solved":true}}}'
)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield host(context.new_page())


def stored(page):
    return json.loads(page.evaluate("key => localStorage[key]", STORAGE) or '{"lessons": {}}')


def earned(page):
    done = stored(page)["lessons"].get("convolution", {})
    return {name for name, value in done.items() if value is True}


def store(page, record):
    page.evaluate("([key, value]) => localStorage[key] = value", [STORAGE, record])
    page.reload()


def shown_exercise(page, route="convolution"):
    number, kind = (page.locator(".practice").get_attribute(f"data-{name}") for name in ("exercise", "kind"))
    return exercise(LESSONS[route].lesson.practice, int(number), kind)


def press(page, name):
    before = page.locator(".practice").inner_html()
    page.locator(".practice").get_by_role("button", name=name).first.click()
    page.wait_for_function("before => document.querySelector('.practice').innerHTML !== before", arg=before)
    return page.locator(".practice .told")


def answer(page, typed):
    page.locator(".answer").fill(f"{typed}")
    return press(page, "Check")


def test_a_slip_is_named_and_leads_to_the_working_and_the_walkthrough(page):
    open_lesson(page, "convolution", {"exercise": "7"})
    drawn = shown_exercise(page)
    expect(answer(page, "banana")).to_contain_text("not a number")
    expect(answer(page, drawn.problem.slips["flipped"])).to_contain_text("You flipped the filter")
    expect(page.locator(".told")).to_contain_text("The first wrong value")
    press(page, "Check my working")
    expect(answer(page, 1000)).to_contain_text("Line 1 has the first wrong value")
    for k, line in enumerate(drawn.lines[:-1], 1):
        expect(answer(page, line.value)).to_contain_text(f"Line {k} is right")
        expect(page.locator(".answer")).to_be_focused()
        expect(page.locator(".answer")).to_have_value("")
    answer(page, 1000)
    press(page, "Walk through these numbers")
    expect(page.get_by_role("region", name="Worked solution")).to_contain_text("Step")
    expect(answer(page, drawn.answer)).to_contain_text("Right.")
    assert not earned(page)


def test_a_jump_to_the_end_and_a_copied_answer_earn_nothing(page):
    open_lesson(page, "convolution", {"exercise": "7", "step": "13"})
    press(page, "Hint")
    press(page, "Worked solution")
    expect(answer(page, shown_exercise(page).answer)).to_contain_text("Right.")
    open_lesson(page, "convolution", {"exercise": "7"})
    expect(answer(page, shown_exercise(page).answer)).to_contain_text("Right.")
    expect(page.locator(".practice .stale")).to_be_visible()
    linked = exercise(LESSONS["convolution"].lesson.practice, 8).answer
    open_lesson(page, "convolution", {"exercise": "8", "answer": linked, "path": "short"})
    assert not earned(page)

    page.evaluate("scrollTo(0, 0)")
    for _ in LESSONS["convolution"].lesson.short:
        page.keyboard.press("ArrowRight")
    assert earned(page) == {"watched"}


def test_mastery_takes_unaided_answers_at_the_first_try(page):
    def spot():
        press(page, "Find the wrong line")
        first = shown_exercise(page).planted.first
        page.locator(f"[data-answer='{0 if first is None else first + 1}']").click()
        expect(page.locator(".told")).to_contain_text("Right.")

    open_lesson(page, "convolution", {})
    spot()
    for first_try in ("right", "hint", "right", "wrong", "right", "right"):
        assert "mastered" not in earned(page)
        press(page, "Unaided")
        if first_try == "hint":
            press(page, "Hint")
        if first_try == "wrong":
            answer(page, 1000)
        expect(answer(page, shown_exercise(page).answer)).to_contain_text("Right.")
    assert earned(page) == {"solved", "mastered"}
    expect(page.get_by_text("You have mastered this lesson")).to_be_visible()


def test_progress_of_version_1_opens_whole_and_stays_solved(visit, server):
    page = visit("")
    expect(page.get_by_role("link", name="Start with lesson 1")).to_be_visible()
    store(page, "{broken")
    expect(page.get_by_role("link", name="Start with lesson 1")).to_be_visible()
    store(page, VERSION_1)
    expect(page.locator("a.lesson .earned")).to_have_count(4)
    page.get_by_role("link", name="Continue: The embedding layer").click()
    page.locator(".prediction button").first.click()
    assert "path=short" in page.url
    record = stored(page)
    assert (record["version"], record["lessons"]["embedding-layer"]["predicted"]) == (2, True)
    for route, old in json.loads(VERSION_1)["lessons"].items():
        assert {name: value for name, value in record["lessons"][route].items() if value} == old


def test_progress_travels_in_a_file_and_a_damaged_one_changes_nothing(visit):
    def load(content):
        page.locator("[type=file]").set_input_files({"name": "a.json", "mimeType": "", "buffer": content})
        return page.locator("[data-outcome]:visible")

    page = visit("")
    store(page, VERSION_1)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    saved = download.value.path().read_bytes()

    store(page, '{"version":2,"lessons":{"svd":{"watched":true,"unaided":[true],"seen":5}}}')
    before = stored(page)
    for content, cause in (
        (saved[:-20], "cut short"),
        (b"[1, 2]", "holds no progress"),
        (saved.replace(b'"solved":true', b'"solved":"yes"', 1), "is damaged"),
        (saved.replace(b'"version":2', b'"version":3'), "newer release"),
        (b"", "cut short"),
    ):
        expect(load(content)).to_contain_text(cause)
        assert stored(page) == before
    expect(load(b"\xef\xbb\xbf" + json.dumps(json.loads(saved), indent=1).encode())).to_contain_text("added")
    expect(page.locator("a.lesson .earned")).to_have_count(5)
    assert stored(page)["lessons"]["svd"]["unaided"] == [True]


def test_the_review_mixes_the_lessons_done_weakest_and_longest_unseen_first(visit):
    page = visit("review")
    expect(page.get_by_text("nothing to review yet")).to_be_visible()
    now, day = time.time() * 1000, 86_400_000
    lessons = {
        "one-hot": {"solved": True, "unaided": [True, True], "seen": now - day},
        "svd": {"solved": True, "unaided": [True, True], "seen": now - 9 * day},
        "convolution": {"watched": True, "unaided": [False, False], "seen": now},
        "glove": {"predicted": True, "seen": now},
    }
    store(page, json.dumps({"version": 2, "lessons": lessons}))
    expect(page.locator(".review nav b:visible")).to_have_text(["Convolution", "SVD", "One-hot vectors"])
    expect(answer(page, shown_exercise(page).answer)).to_contain_text("Right.")
    assert stored(page)["lessons"]["convolution"]["unaided"] == [False, False, True]
    page.get_by_role("button", name="Next problem").click()
    expect(page.locator("h2[data-lesson=svd]")).to_be_visible()
    expect(page.locator(".practice")).to_have_attribute("data-kind", "wrong-line")
    page.go_back()
    expect(page.locator(".told")).to_contain_text("Right.")


def test_a_link_to_an_exercise_opens_on_it_unless_it_names_a_step(page):
    open_lesson(page, "convolution", {"exercise": "7"})
    expect(page.locator(".practice .kinds")).to_be_in_viewport()
    open_lesson(page, "convolution", {"exercise": "7", "step": "3"})
    assert page.evaluate("scrollY") == 0
