"""The app under a base path, and inside another site's frame. To a browser, localhost is not 127.0.0.1."""

import pytest
from playwright.sync_api import expect

from benchmarks.server import COMMAND, LAPTOP, serve, serve_files
from lectures_core import load_vectors
from pages.server.cookie import COOKIE
from tests.browser.actions import choose, press, upload
from tests.browser.conftest import PATIENCE

BASE = "/nlp/lab"
VECTORS = "king 1 1\nqueen 1 -1\nman 0 1\nwoman 0 -1\n"


@pytest.fixture(scope="module")
def elsewhere(browser):
    with serve([*COMMAND, "--embeddable"], base_path=BASE) as running:
        yield running.url


def visitor_cookie(context):
    (cookie,) = (each for each in context.cookies() if each["name"] == COOKIE)
    return cookie


def test_under_a_base_path_no_link_or_request_leaves_it(visit, elsewhere):
    page, addresses = visit(elsewhere), set()
    page.context.on("request", lambda sent: addresses.add(sent.url))

    def note_links():
        addresses.update(
            page.locator("a[href^=http], .lab a[href]").evaluate_all("all => all.map(a => a.href)")
        )

    page.locator("a[data-go=convolution]").first.click()
    press(page, "Share")
    expect(page.locator("dialog.card svg")).to_be_visible()
    assert page.get_by_label("Link to this step").input_value().startswith(f"{elsewhere}/convolution?")
    press(page, "Close")
    note_links()
    with page.expect_download() as download:
        press(page, "Image")
        press(page, "Save the picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    page.get_by_role("link", name="Course map").first.click()
    expect(page.locator("a[data-go=svd]").first).to_be_visible()
    note_links()
    page.goto(f"{elsewhere}/plan?name=slides")
    expect(page.locator(".count").first).to_contain_text("Step 1 of")
    note_links()

    assert {f"{elsewhere}/api/lesson", f"{elsewhere}/api/plan", f"{elsewhere}/plan"} <= addresses
    assert [each for each in addresses if not each.startswith((elsewhere, "blob:", "data:"))] == []
    assert visitor_cookie(page.context)["path"] == BASE


def test_in_another_sites_frame_an_upload_is_kept_and_saved(browser, elsewhere, tmp_path):
    frame = f"<iframe src='{elsewhere}/explore?vectors=toy' width=1300 height=740></iframe>"
    (tmp_path / "index.html").write_text(frame, encoding="utf-8")
    with serve_files(tmp_path) as course, browser.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(course.replace("127.0.0.1", "localhost"))
        lab = page.frame_locator("iframe")
        choose(lab, "Vectors", "Upload a file…")
        upload(lab, "royal.txt", VECTORS)
        expect(lab.get_by_text("4 words × 2 numbers")).to_be_visible()

        page.reload()
        press(lab, "My models (1)")
        lab.get_by_role("dialog").get_by_role("button", name="Save vectors").click()
        with page.expect_download() as download:
            lab.get_by_role("button", name="word2vec text").click()
        assert load_vectors(download.value.path()).words == ("king", "queen", "man", "woman")
        # Another site that frames the app is given another desk.
        assert visitor_cookie(context)["partitionKey"] == "http://localhost"


def test_by_default_the_cookie_stays_out_of_other_sites_frames(visit):
    cookie = visitor_cookie(visit("").context)
    assert (cookie["path"], cookie["sameSite"], cookie["httpOnly"], cookie["secure"]) == (
        "/",
        "Lax",
        True,
        False,
    )
