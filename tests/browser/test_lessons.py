"""Every route by deep link in the app itself. One tab visits them all, and so compiles Streamlit once."""

from playwright.sync_api import expect

from lectures_core.guide import places
from lectures_core.lessons import LESSONS
from tests.browser.bare_host import faults_on


def test_each_walkthrough_steps_to_its_end(visit, server):
    page, faults = visit(""), {}
    for route in LESSONS:
        page.goto(f"{server}/{route}")
        expect(page.get_by_role("heading", level=1)).to_have_text(places.place(route, "en").title)
        expect(page.locator(".count").first).to_contain_text("Step 1 of")
        assert page.url.endswith(route)
        faults[route] = faults_on(page, "laptop", why=False)
        expect(page.get_by_role("button", name="Next step").first).to_be_disabled()
        expect(page.get_by_test_id("stException")).to_have_count(0)
    assert not {route: found for route, found in faults.items() if found}


def test_a_deep_link_opens_each_other_page(visit, server):
    page = visit("")
    for route in (route for route in places.ROUTES if route not in (*LESSONS, "home")):
        page.goto(f"{server}/{route}")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        expect(page).to_have_title(f"{places.place(route, 'en').title} · Word Vectors Lab")
        expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        expect(page.get_by_test_id("stException")).to_have_count(0)
