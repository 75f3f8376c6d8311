"""Changing inputs where they are drawn, with the pointer and with the keyboard, on a host with no server."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.server import LAPTOP
from tests.browser.bare_host import host, open_lesson


@pytest.fixture
def page(browser):
    faults = []
    with browser.new_context(viewport=LAPTOP) as context:
        opened = host(context.new_page())
        opened.on("pageerror", faults.append)
        yield opened
    assert not faults


def numbers(page):
    return page.locator(".formula.numbers").first


def test_typing_in_cells_changes_the_matrix(page):
    open_lesson(page, "convolution", {"step": "3"})
    page.locator("[data-name~='X:0:0']").click()
    page.keyboard.type("10")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("0,5")
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Input X", exact=True)).to_have_value(
        re.compile(r"^10 1 3 1 2\n0.5 4")
    )
    expect(numbers(page)).to_contain_text("=15.5")
    expect(page.locator("[data-edit='x.1.0']")).to_be_focused()

    page.keyboard.type("oops")
    page.keyboard.press("Enter")
    expect(page.locator(".refusal")).to_contain_text("“oops” is not a number")
    expect(numbers(page)).to_contain_text("=15.5")
    page.keyboard.type("3")
    page.keyboard.press("Enter")
    expect(page.locator(".refusal")).to_be_hidden()
    expect(numbers(page)).to_contain_text("=13")


def test_a_vector_follows_the_pointer_and_the_arrow_keys(page):
    open_lesson(page, "glove", {"step": "parameters"})
    handle = page.locator("[data-drag^='v.']")
    box = handle.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] - 50, steps=5)
    page.mouse.up()
    expect(numbers(page)).to_contain_text(re.compile(r"^vi=\(−1\.3,(0\.[6-9]|1)"))
    page.go_back()  # A whole drag is one entry.
    expect(numbers(page)).to_contain_text("(−1.3,0.3)")

    handle.focus()
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    expect(numbers(page)).to_contain_text("(−1.1,−0.7)")
    expect(page.locator(".count").first).to_contain_text("Step 6 of")


def test_a_word_becomes_the_centre_by_a_click_or_by_keys(page):
    open_lesson(page, "glove", {})
    centre = page.get_by_role("combobox", name="Centre word")
    page.locator("[data-pick=centre]", has_text="раму").first.click()
    expect(centre).to_have_value("раму")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".count").first).to_contain_text("Step 2 of")

    page.locator("[data-pick=centre]", has_text="раму").first.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(centre).to_have_value("мылом")
