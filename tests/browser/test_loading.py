"""The lab's controls can be pressed while the rest of the page is on its way, so they must stand still."""

import pytest
from playwright.sync_api import expect

from benchmarks.server import PHONE


@pytest.mark.parametrize(
    ("route", "control", "stage", "options"),
    [
        ("train", "Start", ".live-intro p", {}),
        ("train?lang=ru", "Сброс", ".live-intro p", {"viewport": PHONE}),
        ("evaluate", "Open", ".scores button", {}),
        ("compare", "Start", ".st-key-scoreboard .prose", {"viewport": PHONE}),
    ],
)
def test_controls_stay_put_when_the_pages_own_scripts_arrive(visit, server, route, control, stage, options):
    page, held = visit("_stcore/health", **options), []
    page.route("**/mount.js", lambda request: held.append(request))
    with page.expect_request("**/mount.js"):
        page.goto(f"{server}/{route}")
    expect(page.locator(".st-key-language-switch")).to_have_css("position", "fixed")  # Our style is here.
    expect(page.locator("[data-test-script-state=notRunning] .st-key-lab-link")).to_be_attached()
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    button = page.get_by_role("button", name=control, exact=True).first
    expect(button).to_be_visible()
    page.evaluate("async () => { await document.fonts.ready; }")
    before = button.bounding_box()["y"]

    (request,) = held
    request.continue_()
    expect(page.locator(".st-key-lab-link .prose")).to_be_attached()
    expect(page.locator(stage).first).to_be_visible()
    assert button.bounding_box()["y"] == pytest.approx(before, abs=4)
