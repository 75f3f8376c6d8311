"""The player and the page around it, tried on the convolution lesson."""

import re

from playwright.sync_api import expect

from benchmarks.server import PHONE


def count(page):
    return page.locator(".count").first


def frame(page):
    """What the player shows, apart from the size at which it is drawn."""
    return page.locator(".player").first.evaluate(
        "player => [...player.querySelectorAll('.picture, .caption, "
        ".formulas')].map(part => part.textContent)"
    )


def type_into(page, label, text):
    box = page.get_by_role("textbox", name=label)
    box.fill(text)
    box.blur()


def test_buttons_keys_and_scrubber_step_without_the_server(visit):
    page = visit("convolution?step=3")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.on("request", lambda request: "api/" in request.url and sent.append(request))
    page.reload()
    expect(count(page)).to_have_text("Step 3 of 13")
    expect(page.get_by_role("link", name="Next:")).to_be_visible()
    assert sent
    sent.clear()

    page.get_by_role("button", name="Next step").click()
    for key in ("ArrowRight", "PageDown", "PageDown", "PageUp", "ArrowLeft"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Previous step").click()
    expect(count(page)).to_have_text("Step 4 of 13")
    page.get_by_role("slider", name="Step").fill("11")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(count(page)).to_have_text("Step 13 of 13")
    assert "step=flip" in page.url
    assert not sent


def test_pointing_lights_the_sources_and_clicking_opens_the_step(visit):
    page = visit("convolution?step=8")
    result = page.locator("[data-name~='Y:0:1']")
    result.hover()
    assert page.locator(".lit[data-name^='X:'] [data-edit]").all_text_contents() == list("131420012")
    result.click()
    expect(count(page)).to_have_text("Step 4 of 13")


def test_bad_input_is_explained_and_kept(visit):
    page = visit("convolution?step=3")
    type_into(page, "Filter K", "1 <b>x</b>")
    expect(page.locator(".refusal")).to_contain_text("“<b>x</b>” is not a number")
    expect(page.get_by_role("textbox", name="Filter K")).to_have_value("1 <b>x</b>")
    type_into(page, "Filter K", "1 0,5")
    expect(page.locator(".refusal")).to_be_hidden()
    expect(page.locator(".formula.numbers")).to_contain_text("2.5")


def test_a_link_with_bad_parameters_still_opens(visit):
    page = visit("convolution?activation=sigmoid&pooling=mean&step=oops&exercise=-1")
    for notice in ("Activation: use one of none, relu, tanh", "step does not exist", "Exercise: use a whole"):
        expect(page.locator(".refusal")).to_contain_text(notice)
    expect(count(page)).to_have_text("Step 1 of 13")
    expect(page).to_have_url(re.compile(r"^(?!.*sigmoid).*pooling=mean"))


def test_a_shared_link_gives_the_same_frame_in_a_fresh_browser(visit):
    page = visit("convolution")
    type_into(page, "Filter K", "1 -1\n0,5 2")
    expect(count(page)).not_to_contain_text("of 13")
    page.get_by_role("radio", name="ReLU").click()
    expect(page).to_have_url(re.compile("activation=relu"))
    page.get_by_role("button", name="Pool", exact=True).click()
    page.get_by_role("button", name="Share").click()
    expect(page.locator("dialog.card svg")).to_be_visible()

    other = visit(page.get_by_label("Link to this step").input_value())
    expect(count(other)).to_have_text(count(page).inner_text())
    assert frame(other) == frame(page)
    expect(other.locator(".question")).to_have_text(page.locator(".question").text_content())


def test_an_exported_file_steps_with_the_network_off(visit, tmp_path):
    page = visit("convolution?k=1+2&step=4")
    expect(count(page)).to_contain_text("Step 4")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as HTML").click()
    download.value.save_as(tmp_path / "lesson.html")

    exported = visit((tmp_path / "lesson.html").as_uri(), offline=True)
    for _ in range(3):
        exported.get_by_role("button", name="Next step").click()
    assert frame(exported) == frame(page)
    assert exported.evaluate("document.fonts.load('1em \"Lab Maths\"').then(fonts => fonts.length)") == 1


def test_an_experiment_sets_the_inputs_and_they_survive_a_change_of_page(visit):
    page = visit("convolution")
    page.get_by_role("button", name="Show me").first.click()
    expect(page.locator(".stages [aria-current=true]")).to_have_text("Activate")
    page.get_by_role("link", name="Course map").click()
    expect(page).to_have_url(re.compile(r":\d+/?$"))
    page.locator("a[data-go=convolution]").click()
    expect(page.get_by_role("textbox", name="Filter K")).to_have_value("-1 1")
    expect(page).to_have_url(re.compile(r"k=-1\+1"))


def test_a_clicker_runs_on_into_the_next_lesson_and_back(visit):
    page = visit("convolution?present=1&step=13")
    title = page.locator("dialog.lectern .title")
    expect(title).to_have_text("Convolution")
    page.keyboard.press("PageDown")
    expect(title).to_have_text("CharCNN")
    expect(page.locator("dialog .count")).to_contain_text("Step 1 of")
    page.keyboard.press("PageUp")
    expect(page.locator("dialog .count")).to_have_text("Step 13 of 13")
    page.keyboard.press("Escape")
    expect(page.locator("dialog.lectern")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"^(?!.*present).*convolution"))


def test_the_text_flows_into_the_next_lesson_as_text(visit):
    page = visit("co-occurrence")
    type_into(page, "Edit the text", "<b> ![x](y) a_b :smile: <b> a_b")
    expect(page.locator(".picture")).to_contain_text("a_b")
    page.get_by_role("link", name="Next:").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("SVD")
    expect(page.locator(".picture")).to_contain_text("<b>")
    assert page.locator("[data-testid=stMain] img").count() == 0


def test_a_pointer_left_on_the_picture_lights_nothing_as_the_steps_go_by(visit):
    page = visit("convolution?step=7&present=1")
    page.locator("dialog [data-name~='Y:0:1']").hover()
    expect(page.locator(".lit").first).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator("dialog .count")).to_have_text("Step 8 of 13")
    page.wait_for_timeout(400)  # The browser tells a still pointer about the new picture a moment later.
    assert page.locator(".lit").count() == 0


def test_a_phone_shows_picture_caption_and_buttons_at_once(visit):
    page = visit("glove?step=8", viewport=PHONE)
    header = page.get_by_test_id("stHeader").bounding_box()
    for part in (".picture", ".caption", ".next"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)
        assert page.locator(part).first.bounding_box()["y"] >= header["height"]


def test_share_and_save_use_what_was_typed_a_moment_ago(visit):
    page = visit("convolution")
    page.get_by_role("textbox", name="Filter K").fill("7 7")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_label("Link to this step")).to_have_value(re.compile(r"k=7\+7"))
    page.get_by_role("button", name="Close").click()
    page.get_by_role("textbox", name="Filter K").fill("987")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as HTML").click()
    assert ">987<" in download.value.path().read_text(encoding="utf-8")
