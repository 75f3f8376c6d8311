"""The address is a lesson's only state: Back, reload and a copied link all restore what was on screen."""

import re

from playwright.sync_api import expect

from tests.lessons.checks import PARAGRAPHS

OWN = "Owls hunt mice. Foxes hunt owls."


def text_box(page):
    return page.get_by_role("textbox", name="Edit the text")


def picture(page):
    return page.locator(".picture").first


def test_a_typed_text_survives_reload_show_me_back_and_a_sample(visit):
    page = visit("glove")
    text_box(page).fill(OWN)
    page.reload()  # Before the box has even lost the focus.
    expect(text_box(page)).to_have_value(OWN)
    expect(picture(page)).to_contain_text("foxes")

    page.get_by_role("button", name="Show me").first.click()
    expect(picture(page)).to_contain_text("soup")
    expect(page.locator(".stages [aria-current=true]").first).to_have_text("Weights")
    page.go_back()
    expect(text_box(page)).to_have_value(OWN)
    expect(page.locator(".count").first).to_contain_text("Step 1 of")
    page.go_forward()
    expect(picture(page)).to_contain_text("soup")

    page.get_by_label("Choose a text").select_option(label="Chinese")
    expect(picture(page)).to_contain_text("绿茶")
    page.get_by_label("Choose a text").select_option(label="Your own")
    expect(text_box(page)).to_have_value(OWN)


def test_back_returns_to_a_lesson_as_it_was_left(visit):
    page = visit("glove?step=4")
    page.get_by_role("slider", name="Power α").fill("0")
    text_box(page).fill(OWN)
    expect(picture(page)).to_contain_text("foxes")
    address = page.url
    page.get_by_role("link", name="Course map").click()
    expect(page.get_by_text("Progress stays")).to_be_visible()
    page.go_back()
    expect(picture(page)).to_contain_text(re.compile(r"foxes.*0\.25"))
    expect(page.locator(".count").first).to_contain_text("Step 4 of")
    assert page.url == address


def test_a_long_text_has_a_link_that_no_server_must_carry(visit):
    page, text = visit("glove"), " ".join([PARAGRAPHS["ru"]] * 3)
    text_box(page).fill(text)
    expect(page.locator(".footnote").first).to_contain_text("Computed on your whole text")
    assert "?" not in page.url
    other = visit(page.url)
    expect(text_box(other)).to_have_value(text)
    other.get_by_role("link", name="Course map").click()
    expect(other.get_by_text("Progress stays")).to_be_visible()
    other.go_back()
    expect(text_box(other)).to_have_value(text)


def test_the_course_map_leads_to_english_examples_and_a_bare_link_to_the_lectures(visit):
    page = visit("")
    page.locator("a[data-go=glove]").click()
    expect(picture(page)).to_contain_text("drink")
    expect(page).to_have_url(re.compile(r"glove\?examples=en&path=short$"))
    page.get_by_role("radio", name="Original").click()
    expect(picture(page)).to_contain_text("мама")
    expect(page).to_have_url(re.compile(r"glove\?path=short$"))
    page.reload()
    expect(picture(page)).to_contain_text("мама")


def test_an_exercise_enters_the_address_only_when_it_is_worked_on(visit):
    page = visit("convolution")
    page.get_by_role("button", name="Next step").click()
    question = page.locator(".question").text_content()
    assert "exercise" not in page.url
    page.get_by_role("button", name="Hint").click()
    expect(page).to_have_url(re.compile("exercise=1"))
    page.get_by_role("button", name="New numbers").click()
    expect(page.locator(".question")).not_to_have_text(question)
    page.go_back()
    expect(page.locator(".question")).to_have_text(question)
    expect(page.locator(".verdict.hint")).to_be_visible()


def test_a_choice_on_real_text_is_in_the_link(visit):
    page = visit("glove")
    page.get_by_role("radio", name="school").click()
    expect(page.locator(".sections figcaption")).to_contain_text("“school” met")
    expect(visit(page.url).locator(".sections figcaption")).to_contain_text("“school” met")
