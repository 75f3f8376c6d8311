"""The core of the browser tests in Firefox and WebKit. `--sweep` adds lessons, screens and texts."""

import io
import re
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import pytest
from PIL import Image

from benchmarks.static_site import MOVE
from lectures_core.lessonkit.exercises import exercise
from lectures_core.lessonkit.maths import ROLES
from lectures_core.lessons import COURSE, LESSONS
from tests.browser.bare_host import AUDIT, SCREENS
from tests.browser.test_site import built, site  # noqa: F401
from tests.browser.webdriver import ENTER, PAGE_DOWN
from tests.lessons.checks import PARAGRAPHS, every_third

CUT, LEAKS = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("cut.js", "leaks.js"))
STYLE = "(selector, property) => getComputedStyle(document.querySelector(selector))[property]"
HAS_STYLE = f"(selector, property, value) => ({STYLE})(selector, property) === value"
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((each) => each.getBoundingClientRect()).map(({ x, y, width, height }) => [x, y, width, height])"""
IN_ADDRESS = "(name, value) => new URLSearchParams(location.search).get(name) === value"
DARK_PAPER, WHITE = "rgb(17, 21, 28)", "rgb(255, 255, 255)"


@pytest.fixture
def open_on_site(tab, site):  # noqa: F811
    """The static site changes lessons in place, which is far quicker than loading the app for each."""

    def open_on_site(route, **parameters):
        if not tab.evaluate("(site) => location.href.startsWith(site)", site):
            tab.goto(site)
        for link, ready in (
            (site, ".course-map"),
            (f"{site}{route}/?{urlencode(parameters)}", ".count:not(:empty)"),
        ):
            tab.evaluate(
                MOVE,
                link,
            )
            tab.find(ready)

    return open_on_site


@pytest.mark.parametrize("route", every_third(COURSE))
def test_a_walkthrough_is_legible_to_its_end(tab, open_on_site, route, request):
    trials, is_sweep = [("laptop", {})], request.config.getoption("sweep")
    if is_sweep:
        trials += [("projector", {"examples": "en"}), ("large projector", {})]
    if is_sweep and "text" in COURSE[route].lesson.inputs.controls:
        trials += [("laptop", {"text": PARAGRAPHS[language]}) for language in ("ru", "zh")]
    faults = []
    for screen, parameters in trials:
        width, height, presenting, floor = SCREENS[screen]
        tab.resize(width, height)
        open_on_site(route, **parameters, **{"present": 1} if presenting else {})
        found = tab.evaluate(AUDIT, {"floor": floor, "why": is_sweep})
        faults += [f"{screen}, {list(parameters)}: {each}" for each in found]
    assert not faults, "\n".join(faults)


def test_the_sites_python_works_on_the_readers_text(tab, open_on_site):
    open_on_site("co-occurrence", examples="en")
    tab.click("[name=text]")
    tab.evaluate("() => document.activeElement.select()")
    tab.type("чай and tea")
    tab.find(".player .scene", "чай")
    tab.until(IN_ADDRESS, "text", "чай and tea")
    assert tab.evaluate(STYLE, "body", "backgroundColor") == DARK_PAPER


def test_a_room_is_led_by_the_clicker_with_its_results_covered(tab, open_on_site):
    open_on_site("convolution", present=1)
    tab.find("dialog.lectern .count", "Step 1 of")
    tab.type(PAGE_DOWN)
    tab.find("dialog.lectern .count", "Step 2 of")
    tab.type("c")
    leaks, covered = tab.evaluate(LEAKS)
    assert leaks == []
    assert covered > 3


def test_slides_are_whole_and_a_saved_picture_looks_like_the_screen(tab, open_on_site):
    open_on_site("skip-gram", step="softmax", path="short")
    assert tab.evaluate(CUT) == []
    (x, y, width, height), *_ = tab.evaluate(BOXES, ".scene")
    on_screen = Image.open(io.BytesIO(tab.screenshot())).crop((x, y, x + width, y + height))
    tab.evaluate("() => { HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }; }")
    tab.click(".player .image")
    tab.click("dialog.menu button", "Save the picture")
    read = "async () => window.saved && [...new Uint8Array(await (await fetch(window.saved)).arrayBuffer())]"
    saved = Image.open(io.BytesIO(bytes(tab.until(read))))
    saved_small, screen_small = (np.ravel(each.convert("L").resize((24, 8))) for each in (saved, on_screen))
    assert np.corrcoef(saved_small, screen_small)[0, 1] > 0.8


def test_edits_in_the_picture_change_the_numbers_and_the_link(tab, server):
    tab.goto(f"{server}/glove?step=parameters")
    tab.find(".formula.numbers", "(−1.3,0.3)")
    x, y = tab.middle("[data-drag^='v.']")
    tab.drag((x, y), (x, y - 20), (x, y - 50))
    tab.until(
        r"() => /^vi=\(−1\.3,(0\.[6-9]|1)/.test(document.querySelector('.numbers.formula').textContent)"
    )

    # More changes than Safari lets the address have in ten seconds.
    tab.evaluate("""async () => {
        const theme = document.querySelector("link[href$='/theme.css']");
        const { amendAddress } = await import(new URL("address.js", theme.href));
        for (let seed = 1; seed <= 300; seed++) amendAddress({ seed });
    }""")
    tab.until(IN_ADDRESS, "seed", "300")


def test_a_cell_is_edited_and_an_answer_is_remembered(tab, server):
    tab.goto(f"{server}/convolution?step=3&kind=unaided&exercise=7")
    tab.click("[data-name~='X:0:0']")
    tab.type(f"10{ENTER}")
    tab.find(".formula.numbers", "10·")
    assert re.search("[?&]x=10", tab.evaluate("() => location.search"))

    tab.click(".practice .answer")
    tab.type(f"{exercise(LESSONS['convolution'].lesson.practice, 7, 'unaided').answer}{ENTER}")
    tab.find(".practice .told", "Right.")
    tab.goto(server)
    tab.find("[data-go=convolution] [data-achievement=solved].earned")


def test_no_style_is_dropped(tab):
    """A browser skips a declaration that it cannot read, and says nothing."""
    root = Path(__file__).parents[2]
    sheets = (file for folder in ("lectures_core", "pages") for file in (root / folder).rglob("*.css"))
    css = "".join(file.read_text(encoding="utf-8") for file in sheets)
    css = re.sub(r"/\*.*?\*/|@(font-face|page)[^}]*}|!important", "", css, flags=re.DOTALL)
    # A browser takes a value with a variable in it on trust, so colours are filled in.
    css = re.sub(rf"var\(--({'|'.join((*ROLES, 'ink', 'paper', 'wash', 'rule', 'glow'))})\)", "red", css)
    declarations = set(re.findall(r"(?<=[{;])\s*([a-z][a-z-]*): ([^;{}]+);", css))
    assert len(declarations) > 500
    unread = "(all) => all.filter((each) => !CSS.supports(...each)).map(([property]) => property)"
    assert tab.evaluate(unread, sorted(declarations)) == []


def test_train_runs_and_draws(tab, server):
    tab.goto(f"{server}/train")
    tab.find(".live-status b", "Not started")
    tab.click("label", "Slow down to watch")
    tab.click("button", "Start")
    tab.find(".live-status b", "Finished")
    tab.find(".live-analogies p", "berlin")
    places = tab.evaluate(BOXES, ".live-map .word")
    assert len({x for x, *_ in places}) > 30


def test_uploaded_vectors_are_charted_in_the_theme_that_the_menu_names(tab, server, tmp_path):
    file = tmp_path / "royal.txt"
    file.write_text("man 1 0 0\nwoman 1 0.2 0\nking 1 0 1\nкоролева 0.6 0.6 1\n", encoding="utf-8")
    tab.goto(f"{server}/explore?vectors=toy")
    tab.find(".point-labels text")
    tab.click("[role=combobox][aria-label*=Vectors]")
    tab.click("[role=option]", "Upload a file")
    tab.upload(file)
    tab.find(".ranked", "королева")
    tab.find(".point-labels text", "королева")

    tab.until(HAS_STYLE, ".main-svg", "backgroundColor", DARK_PAPER)
    tab.click("[data-testid=stMainMenuButton]")
    for theme, paper, ink in (
        ("Light", WHITE, "rgb(28, 35, 48)"),
        ("System", DARK_PAPER, "rgb(233, 237, 244)"),
    ):
        tab.click("[role=menuitemradio]", theme)
        tab.until(HAS_STYLE, ".main-svg", "backgroundColor", paper)
        assert tab.evaluate(STYLE, ".ranked", "color") == ink
