"""Make the READMEs' pictures from the running app.

python -m benchmarks.screenshots
"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from benchmarks.server import LAPTOP, chromium, serve
from lectures_core.languages import LANGUAGES

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# The animation shows these steps of these lessons.
TOUR = {
    "convolution": (3, 4, 5, 6),
    "co-occurrence": (3, 5, 7),
    "hierarchical-softmax": (10, 11, 12),
    "negative-sampling": (10, 12),
    "fasttext": (5, 10),
}
MILLISECONDS_PER_FRAME = 1400
# What each translated README shows.
STILL = "skip-gram?step=softmax"


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_timeout(800)
    return Image.open(BytesIO(page.screenshot())).convert("RGB").quantize(dither=Image.Dither.NONE)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with serve() as server, chromium() as browser:
        page, frames = browser.new_page(viewport=LAPTOP), []
        for route, steps in TOUR.items():
            page.goto(f"{server.url}/{route}")
            page.get_by_role("link", name="Next:").wait_for()
            for step in steps:
                page.locator(".scrubber").first.fill(str(step))
                page.locator(".scrubber").first.blur()
                frames.append(picture(page))
        frames[0].save(
            IMAGES / "lessons.gif", append_images=frames[1:], duration=MILLISECONDS_PER_FRAME, loop=0
        )

        page.goto(f"{server.url}/train")
        page.get_by_role("button", name="Start", exact=True).click()
        page.get_by_text("Finished", exact=True).wait_for(timeout=120_000)
        page.wait_for_timeout(2000)
        picture(page).save(IMAGES / "train.png", optimize=True)

        for language in LANGUAGES[1:]:
            page.goto(f"{server.url}/{STILL}&lang={language}&examples={language}")
            page.locator(".onward a").wait_for()
            picture(page).save(IMAGES / f"lesson-{language}.png", optimize=True)


if __name__ == "__main__":
    main()
