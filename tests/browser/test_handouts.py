"""Slides on paper, and a picture as an image."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.actions import press
from tests.browser.bare_host import host, open_lesson

CUT = Path(__file__).with_name("cut.js").read_text(encoding="utf-8")


def printed(page, **paper):
    return PdfReader(io.BytesIO(page.pdf(**paper))).pages


def test_a_plan_prints_one_step_to_a_page_as_vectors(visit):
    page = visit("plan?name=notes", color_scheme="dark")
    expect(page.locator(".count").first).to_contain_text("Step 1 of")
    steps = int(page.locator(".scrubber").get_attribute("max"))
    page.evaluate("window.print = () => (window.hasPrinted = true), 0")
    press(page, "Print")
    assert page.evaluate("window.hasPrinted")
    assert page.evaluate(CUT) == []
    sheets = printed(page, prefer_css_page_size=True)
    assert len(sheets) == steps
    for number in (1, steps // 2, steps):
        text = "".join(sheets[number - 1].extract_text().split())
        assert f"Step{number}of{steps}" in text
        assert "Coursemap" not in text
        assert "Section1" not in text  # The notes are the instructor's.
    assert not any(sheet.images for sheet in sheets)
    expect(page.locator(".slides")).to_have_count(0)


@pytest.mark.parametrize("width", [1366, 390])
def test_a_crowded_lesson_prints_whole_on_a4_from_any_screen(browser, width):
    page = host(browser.new_page(viewport={"width": width, "height": 800}))
    x, k = (";".join([" ".join(["-123.456"] * side)] * side) for side in (8, 7))
    open_lesson(page, "convolution", {"x": x, "k": k, "path": "short"})
    assert not page.locator(".refusal").inner_text()
    assert page.evaluate(CUT) == []
    assert len(printed(page, format="A4")) == int(page.locator(".scrubber").first.get_attribute("max"))
    page.close()


def test_a_picture_is_saved_and_copied_as_it_looks(visit):
    page = visit("skip-gram?step=softmax", permissions=["clipboard-read", "clipboard-write"])
    press(page, "Image")
    with page.expect_download() as download:
        press(page, "Save the picture")
    assert download.value.suggested_filename == "Skip-gram-softmax.png"
    saved = Image.open(download.value.path())
    on_screen = Image.open(io.BytesIO(page.locator(".scene").first.screenshot()))
    assert saved.width > 2 * on_screen.width
    saved_small, screen_small = (np.ravel(each.convert("L").resize((24, 8))) for each in (saved, on_screen))
    assert np.corrcoef(saved_small, screen_small)[0, 1] > 0.8

    press(page, "Image")
    press(page, "Copy the picture")
    expect(page.locator(".notice").first).to_have_text("The picture is copied.")
    copied = "navigator.clipboard.read().then(([item]) => item.getType('image/png')).then(createImageBitmap)"
    assert page.evaluate(f"{copied}.then((image) => image.width)") == saved.width
