"""Every route by deep link, and every walkthrough to its end on a laptop, a phone and two projectors."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pages.ui.course import LESSONS, STOPS

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("route", LESSONS)
def test_a_walkthrough_steps_to_its_end_on_every_screen(visit, route):
    page = visit(route)
    expect(page.get_by_role("heading", level=1)).to_have_text(LESSONS[route].title)
    expect(page.locator(".count").first).to_contain_text("Step 1 of")
    faults = {"laptop": page.evaluate(AUDIT)}
    expect(page.get_by_role("button", name="Next step").first).to_be_disabled()

    page.set_viewport_size({"width": 390, "height": 844})
    faults["phone"] = page.evaluate(AUDIT)

    page.evaluate("document.documentElement.requestFullscreen = undefined")
    page.get_by_role("button", name="Present").first.click()
    for width, height in ((1024, 768), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        faults[f"presenting at {width}"] = page.evaluate(AUDIT)
    assert not {screen: found for screen, found in faults.items() if found}


@pytest.mark.parametrize("route", [route for route in STOPS if route not in (*LESSONS, "home")])
def test_a_deep_link_opens_each_other_page(visit, route):
    page = visit(route)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page).to_have_title(f"{STOPS[route].title} · Word Vectors Lab")
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
