"""Every route by deep link in the app itself."""

import pytest
from playwright.sync_api import expect

from lectures_core.guide import places
from lectures_core.lessons import LESSONS
from tests.browser.bare_host import faults_on


@pytest.mark.parametrize("route", LESSONS)
def test_a_walkthrough_steps_to_its_end(visit, route):
    page = visit(route)
    expect(page.get_by_role("heading", level=1)).to_have_text(places.place(route, "en").title)
    expect(page.locator(".count").first).to_contain_text("Step 1 of")
    assert page.url.endswith(route)
    assert not faults_on(page, "laptop")
    expect(page.get_by_role("button", name="Next step").first).to_be_disabled()


@pytest.mark.parametrize("route", [route for route in places.ROUTES if route not in (*LESSONS, "home")])
def test_a_deep_link_opens_each_other_page(visit, route):
    page = visit(route)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page).to_have_title(f"{places.place(route, 'en').title} · Word Vectors Lab")
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
