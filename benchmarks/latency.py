"""What one visitor waits for, in a real browser: the home page, a step, an edit, and training's start.

python -m benchmarks.latency
"""

import time
import tomllib
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
from playwright.sync_api import Browser

from benchmarks.server import LAPTOP, chromium, serve
from lectures_core.lessons import LESSONS

REPEATS = 5
PARAGRAPHS = Path(__file__).parents[1] / "tests" / "lessons" / "paragraphs.toml"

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


# Each slider, list and switch in turn takes its next value. None of these pages has been asked for before.
EDIT_TO_PAINT = """async () => {
  const times = [];
  const lesson = document.querySelector(".lesson");
  const fields = () => [...lesson.querySelectorAll(".controls :is([type=range], select[name], textarea)")];
  for (let edit = 0; edit < 8; edit++) {
    const field = fields()[edit % fields().length];
    if (field.type === "range") field.value = (Number(field.value) + 1) % (Number(field.max) + 1);
    else if (field.options) field.selectedIndex = (field.selectedIndex + 1) % field.length;
    else if (field.matches(".numbers")) field.value = field.value.replace(/\\d/, 5 + (edit % 5));
    else field.value += ` tea${edit}`;
    const start = performance.now();
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    while (lesson.ariaBusy === "true") await new Promise((looked) => setTimeout(looked, 2));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - start);
    await new Promise((rested) => setTimeout(rested, 200));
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


def timed(browser: Browser, url: str, route: str, script: str) -> list[float]:
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(f"{url}/{route}")
        page.get_by_role("link", name="Next:").wait_for()
        page.get_by_role("progressbar").first.wait_for(state="detached", timeout=120_000)
        page.wait_for_timeout(1000)
        return page.evaluate(script)


def report(title: str, times: dict[str, list[float]]) -> None:
    for route, each in (times | {"all lessons": list(chain(*times.values()))}).items():
        median, p95, worst = np.percentile(each, [50, 95, 100])
        print(
            f"{title} to paint, {route:21} median {median:3.0f} ms, p95 {p95:3.0f} ms, worst {worst:3.0f} ms"
        )


def time_lessons(run: Callable[[str, str, str], list[float]]) -> None:
    """`run(route, link, script)` opens a lesson with the end of that link, and returns the script's times."""
    paragraph = "#" + urlencode({"text": tomllib.loads(PARAGRAPHS.read_text(encoding="utf-8"))["en"]})
    with_text = [route for route, listing in LESSONS.items() if "text" in listing.lesson.inputs.controls]
    for title, script, routes, link in (
        ("step", CLICK_TO_PAINT, list(LESSONS), ""),
        ("edit", EDIT_TO_PAINT, list(LESSONS), ""),
        ("edit, 3,000 characters", EDIT_TO_PAINT, with_text, paragraph),
    ):
        report(title, {route: run(route, link, script) for route in routes})


def main() -> None:
    with chromium() as browser:
        print("command to home page, s:", *(f"{start_up(browser):.2f}" for _ in range(REPEATS)))
        with serve() as server:
            time_lessons(lambda route, link, script: timed(browser, server.url, route + link, script))
            print(
                "Start to first frame, s:",
                *(f"{first_frame(browser, server.url):.2f}" for _ in range(REPEATS)),
            )


if __name__ == "__main__":
    main()
