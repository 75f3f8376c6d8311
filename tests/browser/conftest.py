import os
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.server import CHROMIUM, LAPTOP, chromium, serve
from tests.browser import webdriver

PATIENCE = 60_000
# The shell is the same engine with no window around it, and takes a third less time.
BROWSER = shutil.which("chromium-headless-shell") or CHROMIUM
expect.set_options(timeout=PATIENCE)
ENGINES = {
    "firefox": (webdriver.firefox, {"firefox-esr": "firefox-esr"}),
    "webkit": (webdriver.webkit, {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}),
}


def require(program, package):
    if shutil.which(program):
        return
    if os.environ.get("CI"):
        pytest.fail(f"CI must run the browser tests, but there is no {program} on PATH")
    pytest.skip(f"no {program} on PATH: install it (on Debian, apt install {package}) to run these tests")


@pytest.fixture(scope="module", params=ENGINES)
def other_browser(request, tmp_path_factory):
    """On a system whose theme is dark."""
    start, programs = ENGINES[request.param]
    for program, package in programs.items():
        require(program, package)
    with start(tmp_path_factory.mktemp(request.param), dark=True) as running:
        yield running


@pytest.fixture
def tab(other_browser):
    """Firefox, then WebKit. Script errors, tracebacks and outside requests fail."""
    other_browser.resize(**LAPTOP)
    yield other_browser
    assert not other_browser.faults()


@pytest.fixture(scope="session")
def browser():
    require(BROWSER or "chromium", "chromium")
    with chromium(BROWSER) as running:
        yield running


@pytest.fixture(scope="session")
def server(browser):
    with serve() as running:
        yield running.url


@pytest.fixture
def visit(browser, server):
    """Opens a route or address as a new visitor. Script errors, tracebacks and outside requests fail."""
    contexts, faults = [], []

    def visit(address, **options):
        context = browser.new_context(**{"viewport": LAPTOP, **options})
        context.set_default_timeout(PATIENCE)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request",
            lambda sent: (
                sent.url.startswith(("http://127.0.0.1", "data:", "blob:", "file:"))
                or faults.append(sent.url)
            ),
        )
        page.goto(address if "://" in address.split("?")[0] else f"{server}/{address}")
        return page

    yield visit
    for context in contexts:
        for page in context.pages:
            faults += page.get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not faults
