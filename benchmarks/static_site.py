"""What a reader of the static site waits for, in a real browser: the first picture, Python, and an edit.

python -m benchmarks.static_site [DIR]

Without DIR, it builds the site first.
"""

import gzip
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, Response

from benchmarks.latency import REPEATS, time_lessons
from benchmarks.server import LAPTOP, chromium, serve_files
from lectures_core.lessons import COURSE
from lectures_core.site.build import build

PICTURE = ".count:not(:empty)"
# As Back does, so that Python keeps running.
MOVE = "link => { history.pushState(null, '', link); dispatchEvent(new PopStateEvent('popstate')); }"


def first_picture_bytes(browser: Browser, link: str) -> int:
    """All that a new visitor's page fetches without Python, as gzip would send it."""
    with browser.new_context(viewport=LAPTOP) as context:
        page, responses = context.new_page(), list[Response]()
        page.add_init_script("window.Worker = class { postMessage() {} }")
        page.on("response", lambda response: responses.append(response))
        page.goto(link)
        page.locator(PICTURE).first.wait_for()
        page.wait_for_load_state("networkidle")
        return sum(len(gzip.compress(response.body(), 6)) for response in responses)


def seconds_to(page: Page, link: str, *selectors: str) -> str:
    started, times = time.perf_counter(), []
    page.goto(link)
    for selector in selectors:
        page.locator(selector).first.wait_for(timeout=120_000)
        times.append(time.perf_counter() - started)
    return ", ".join(f"{seconds:.1f}" for seconds in times)


def measure(browser: Browser, url: str) -> None:
    sizes = {route: first_picture_bytes(browser, f"{url}/{route}/") // 1000 for route in COURSE}
    print(f"first picture: {min(sizes.values())} to {max(sizes.values())} kB")
    for _ in range(REPEATS):
        with browser.new_context(viewport=LAPTOP) as context:
            own = seconds_to(
                context.new_page(), f"{url}/skip-gram/?text=green+tea", PICTURE, "[data-state=saved]"
            )
            print("first visit with one's own text, s to the picture and to offline use:", own)
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        seconds_to(page, f"{url}/", "[data-state=saved]")

        def run(route: str, link: str, script: str) -> list[float]:
            page.evaluate(MOVE, f"{url}/{route}/{link}")
            page.locator(PICTURE).first.wait_for()
            page.wait_for_timeout(2000)
            return page.evaluate(script)

        time_lessons(run)


def main() -> None:
    with TemporaryDirectory() as scratch:
        site, started = Path(sys.argv[1] if sys.argv[1:] else scratch), time.perf_counter()
        if not sys.argv[1:]:
            build(site, lambda doing: None)
            print(f"build: {time.perf_counter() - started:.0f} s")
        with serve_files(site) as url, chromium() as browser:
            measure(browser, url)


if __name__ == "__main__":
    main()
