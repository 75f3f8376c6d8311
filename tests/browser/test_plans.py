"""Making, keeping and running a plan in the app."""

import json
import re

from playwright.sync_api import expect

from tests.browser.actions import press

MARKUP = "<img src=x> & </script> %s $x$"
SMALL = {
    "version": 1,
    "title": MARKUP,
    "stops": [
        {"lesson": "convolution", "inputs": {"k": "1 1"}, "steps": ["position-1-1", "flip"], "minutes": 3},
        {"question": MARKUP, "answer": "Yes", "notes": f"Vote. {MARKUP}", "minutes": 2},
        {"lab": "train"},
    ],
}


def count(page):
    return page.locator(".player .count").first


def stops(page):
    return page.locator(".stop-list li b")


def stored(page):
    return json.loads(page.evaluate("localStorage['word-vectors-lab.plan']"))


def load(page, plan):
    file = plan if isinstance(plan, bytes) else json.dumps(plan).encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "p.json", "mimeType": "text/plain", "buffer": file}
    )


def with_small_plan(visit):
    page = visit("plan")
    expect(page.get_by_text("Your plan is empty")).to_be_visible()
    load(page, SMALL)
    expect(count(page)).to_have_text("Step 1 of 6")
    return page


def test_a_clicker_alone_runs_a_lecture_there_and_back_in_full_screen(visit):
    page = visit("plan?name=slides", reduced_motion="reduce")
    expect(count(page)).to_contain_text("Step 1 of")
    steps = int(count(page).inner_text().split()[-1])
    press(page, "Present")
    expect(page.locator("dialog.lectern")).to_be_visible()
    lab, seen, clicks = page.frame_locator(".lab-stage iframe"), [1], 0
    here = "each => [each.valueAsNumber, new URL(location).searchParams.get('step')]"
    while seen[-1] < steps:
        page.keyboard.press("PageDown")
        number, step = page.locator("dialog .scrubber").evaluate(here)
        clicks += 1
        if number != seen[-1] and step.endswith(".start"):
            expect(lab.get_by_text("Generated Russian ·")).to_be_visible()
            lab.get_by_role("heading", name="Train").click()  # The focus is now inside the lab's page.
        if number != seen[-1] and step.endswith(".open"):
            expect(lab.locator(".count")).to_have_text("Step 1 of 8")
        seen.append(number)
        assert clicks < 2 * steps
    assert list(dict.fromkeys(seen)) == list(range(1, steps + 1))
    assert clicks == steps - 1 + 7 + 3  # Explore's own steps, and the covered results.
    for _ in range(steps - 1):
        page.keyboard.press("PageUp")
    expect(count(page)).to_have_text(f"Step 1 of {steps}")
    assert page.evaluate("Boolean(document.fullscreenElement)")


def test_steps_are_added_reordered_annotated_and_kept(visit):
    page = visit("convolution?step=3")
    page.get_by_role("textbox", name="Filter K").fill("7 7")
    for notice in ("Added to stop 1", "has this step already"):
        press(page, "Add to plan")
        expect(page.locator(".notice").first).to_contain_text(notice)
    press(page, "Next step")
    press(page, "Add to plan")
    expect(page.locator(".notice").first).to_contain_text("Added to stop 1")
    page.goto(page.url.split("convolution")[0] + "skip-gram?step=gradient&why=2&examples=en")
    press(page, "Add to plan")
    expect(page.locator(".notice").first).to_contain_text("Added to stop 2")
    page.goto(page.url.split("skip-gram")[0] + "compare?corpus=generated-ru")
    press(page, "Add to plan")
    expect(page.get_by_text("Added to stop 3")).to_be_visible()

    page.goto(page.url.split("compare")[0] + "plan")
    expect(stops(page)).to_have_text(["1. Convolution", "2. Skip-gram", "3. Compare"])
    press(page, "Show this step later")
    press(page, "Move the stop down")
    page.get_by_role("textbox", name="Notes").fill("Slowly")
    page.get_by_label("Add a stop").select_option(label="A question of your own")
    page.get_by_role("textbox", name="Question").fill("Why?")
    expect(page.locator(".poster")).to_have_text("Why?")
    stops(page).nth(3).drag_to(stops(page).nth(0))
    expect(stops(page)).to_have_text(["1. Compare", "2. Skip-gram", "3. Convolution", "4. Why?"])
    press(page, "Remove the stop")
    expect(stops(page)).to_have_count(3)
    press(page, "Undo")
    page.reload()
    expect(stops(page)).to_have_count(4)
    assert stored(page)["stops"] == [
        {"lab": "compare", "inputs": {"corpus": "generated-ru"}},
        {"lesson": "skip-gram", "inputs": {"examples": "en"}, "steps": ["gradient/2"]},
        {
            "lesson": "convolution",
            "inputs": {"k": "7 7"},
            "steps": ["position-1-2", "position-1-1"],
            "notes": "Slowly",
        },
        {"question": "Why?"},
    ]
    stops(page).nth(1).click()
    expect(page.locator(".rung[aria-current]")).to_have_attribute("data-line", "2")
    page.get_by_role("link", name="Open the lesson").click()
    expect(page).to_have_url(re.compile(r"skip-gram\?examples=en&step=gradient&why=2"))


def test_a_bad_file_names_its_stop_and_the_plan_stays(visit):
    page = with_small_plan(visit)
    faulty = {
        "Stop 2: No lesson or primer is called “<b>”": {"lesson": "<b>"},
        "Stop 2 (SVD): Rank": {"lesson": "svd", "inputs": {"rank": "many"}},
        "Stop 2 (SVD): With these inputs the lesson has no step “cutt”": {"lesson": "svd", "steps": ["cutt"]},
    }
    for words, stop in faulty.items():
        load(page, {"version": 1, "stops": [{"question": "Fine"}, stop]})
        expect(page.locator(".plans > [role=alert]")).to_contain_text(words)
    load(page, b"")
    expect(page.locator(".plans > [role=alert]")).to_contain_text("your plan is as it was")
    assert stored(page) == SMALL
    expect(count(page)).to_have_text("Step 1 of 6")


def test_a_plan_travels_as_a_file_a_link_and_one_html_file(visit, tmp_path):
    page = with_small_plan(visit)
    for button, name in (("Save to a file", "plan.json"), ("Save as HTML", "plan.html")):
        with page.expect_download() as download:
            press(page, button)
        download.value.save_as(tmp_path / name)
    assert json.loads((tmp_path / "plan.json").read_bytes()) == SMALL

    stops(page).nth(1).click()
    press(page, "Share")
    link = page.get_by_label("Link to this step").input_value()
    other = visit(link)
    expect(other.locator(".poster")).to_have_text(MARKUP)
    assert other.evaluate("localStorage['word-vectors-lab.plan']") is None
    press(other, "Make it my plan")
    expect(other).not_to_have_url(re.compile("plan="))
    assert stored(other) == SMALL
    other.goto(link.split("&")[0][:-9])
    expect(other.locator(".plans > [role=alert]")).to_contain_text("cut short")

    saved = visit((tmp_path / "plan.html").as_uri() + "?present=1", offline=True)
    expect(saved.locator("dialog .title")).to_have_text(MARKUP)
    expect(saved.locator(".formula.numbers")).to_contain_text("=3")
    saved.keyboard.press("p")
    expect(saved.locator(".poster")).to_contain_text("Which weight multiplies")
    for _ in range(4):
        saved.keyboard.press("PageDown")
    expect(saved.locator(".poster")).to_have_text(MARKUP)
    assert page.locator(".lab img").count() == saved.locator("img").count() == 0


def test_inputs_tried_in_the_room_are_reset_or_kept(visit):
    page = with_small_plan(visit)
    press(page, "Present")
    expect(page.locator("dialog.lectern")).to_be_visible()
    page.keyboard.press("i")
    box, numbers = page.get_by_role("textbox", name="Filter K"), page.locator(".formula.numbers")
    box.fill("10 1")
    expect(numbers).to_contain_text("=21")
    press(page, "Reset")
    expect(numbers).to_contain_text("=3")
    expect(box).to_have_value("1 1")
    page.locator("[data-edit='k.0.1']").fill("5")
    page.keyboard.press("Enter")
    expect(box).to_have_value("1 5")
    press(page, "Leave")
    assert stored(page) == SMALL
    press(page, "Keep")
    assert stored(page)["stops"][0]["inputs"] == {"k": "1 5"}


def test_inputs_that_give_fewer_steps_alarm_nobody_and_are_kept_as_a_sound_plan(visit):
    page = visit("plan?name=slides")
    press(page, "Make it my plan")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    stops(page).nth(2).click()
    press(page, "Present")
    expect(page.locator("dialog.lectern")).to_be_visible()
    page.keyboard.press("i")
    page.get_by_role("combobox", name="Context").select_option("document")
    expect(page.locator(".notice")).to_contain_text("only some")
    expect(page.locator(".refusal")).to_be_hidden()
    picture, text = page.locator(".scene").inner_text(), page.get_by_role("textbox", name="Edit the text")
    before = text.input_value()
    text.fill("")
    expect(page.locator(".refusal")).to_contain_text("no words")
    assert page.locator(".scene").inner_text() == picture
    text.fill(before)
    expect(page.locator(".refusal")).to_be_hidden()
    press(page, "Leave")
    press(page, "Keep")
    kept = stored(page)["stops"][2]
    assert (kept["inputs"], kept["steps"]) == ({"context": "document"}, ["guess", "revealed", "cosine"])


def test_a_replaced_plan_comes_back_even_after_a_reload(visit):
    page = with_small_plan(visit)
    load(page, {"version": 1, "stops": [{"question": "Another"}]})
    expect(stops(page)).to_have_count(1)
    page.reload()
    press(page, "My earlier plan")
    expect(stops(page)).to_have_count(3)
    assert stored(page) == SMALL


def test_a_lab_stop_shows_its_card_until_the_server_answers_and_the_clicker_scrolls_it(visit):
    page = visit("plan?name=notes&step=19.ask&present=1")
    expect(page.locator("dialog .poster")).to_contain_text("CBOW")
    page.route("**/compare?*", lambda route: route.abort())
    page.keyboard.press("PageDown")
    expect(page.locator(".lab-stage")).to_be_hidden()
    expect(page.get_by_text("This stop runs live")).to_be_visible()
    page.unroute("**/compare?*")
    curves = page.frame_locator(".lab-stage iframe").get_by_role("heading", name="With less text")
    expect(curves).to_be_attached()
    expect(curves).not_to_be_in_viewport()
    page.keyboard.press("PageDown")
    expect(curves).to_be_in_viewport()


def test_the_second_window_has_the_notes_and_a_clock_and_takes_the_clicker(visit):
    page = with_small_plan(visit)
    with page.expect_popup() as popup:
        press(page, "Notes window")
    notes = popup.value
    press(page, "Present")
    expect(notes.get_by_role("timer")).not_to_have_text("0:00")
    for _ in range(2):
        notes.keyboard.press("PageDown")
    expect(count(page)).to_have_text("Step 3 of 6")
    expect(notes.locator(".own-notes")).to_have_text(f"Vote. {MARKUP}")
    expect(notes.locator("header")).to_contain_text("minutes 3 to 5")
    expect(page.locator("dialog.lectern")).not_to_contain_text("Vote")
    notes.keyboard.press("b")
    expect(notes.get_by_role("status")).to_contain_text("The screen is blank")
    notes.get_by_label("Jump to a stop").select_option(label="1. Convolution")
    expect(count(page)).to_have_text("Step 1 of 6")


def test_a_newer_releases_plan_is_left_alone(visit):
    page, newer = visit("svd"), '{"version": 2, "stops": "kept"}'
    page.evaluate("plan => localStorage['word-vectors-lab.plan'] = plan", newer)
    press(page, "Add to plan")
    expect(page.locator(".notice").first).to_contain_text("newer release")
    assert stored(page) == json.loads(newer)
