"""What one visitor waits for, in a real browser: the home page, a step, and the first frame of training.

python -m benchmarks.latency
"""

import time

import numpy as np
from playwright.sync_api import Browser

from benchmarks.server import LAPTOP, chromium, serve
from pages.ui.course import LESSONS

REPEATS = 5

# A task queued from an animation frame runs once that frame has been painted.
CLICK_TO_PAINT = """async () => {
  const times = [];
  const next = document.querySelector(".player .next");
  while (next.ariaDisabled !== "true") {
    const start = performance.now();
    next.click();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - start);
    await new Promise((rested) => setTimeout(rested, 100));
  }
  return times;
}"""


def start_up(browser: Browser) -> float:
    with browser.new_context(viewport=LAPTOP) as context:
        page, started = context.new_page(), time.perf_counter()
        with serve() as server:
            page.goto(server.url)
            page.get_by_role("link", name="Start with lesson 1").wait_for()
            return time.perf_counter() - started


def first_frame(browser: Browser, url: str) -> float:
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(f"{url}/train")
        start = page.get_by_role("button", name="Start", exact=True)
        start.wait_for()
        started = time.perf_counter()
        start.click()
        page.get_by_text("words a second").first.wait_for(timeout=120_000)
        return time.perf_counter() - started


def steps(browser: Browser, url: str, route: str) -> list[float]:
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(f"{url}/{route}")
        page.get_by_role("link", name="Next:").wait_for()
        page.get_by_role("progressbar").first.wait_for(state="detached", timeout=120_000)
        page.wait_for_timeout(1000)
        return page.evaluate(CLICK_TO_PAINT)


def main() -> None:
    with chromium() as browser:
        print("command to home page, s:", *(f"{start_up(browser):.2f}" for _ in range(REPEATS)))
        with serve() as server:
            times = {route: steps(browser, server.url, route) for route in LESSONS}
            times["all lessons"] = [each for lesson in times.values() for each in lesson]
            for route, each in times.items():
                median, p95, worst = np.percentile(each, [50, 95, 100])
                print(
                    f"click to paint, {route:21} median {median:3.0f} ms, p95 {p95:3.0f} ms, "
                    f"worst {worst:3.0f} ms"
                )
            print(
                "Start to first frame, s:",
                *(f"{first_frame(browser, server.url):.2f}" for _ in range(REPEATS)),
            )


if __name__ == "__main__":
    main()
