"""The static site, built by its command and served as plain files under a sub-path."""

import html
import io
import json
import os
import pickle
import re
import shutil
import zlib
from functools import cache
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from filelock import FileLock
from fontTools.ttLib import TTFont
from playwright.sync_api import expect
from pypdf import PdfReader

from benchmarks.server import LAPTOP, PHONE, serve_files
from benchmarks.static_site import MOVE, first_picture_bytes
from lectures_core.cli import main
from lectures_core.explore.views import VIEWS
from lectures_core.guide.places import place
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.exercises import KINDS
from lectures_core.lessonkit.inputs import Text, Typed
from lectures_core.lessonkit.page.sharing import maths_font
from lectures_core.lessons import COURSE, LESSONS
from lectures_core.site.browser.host import respond
from lectures_core.site.bundle import LIBRARIES
from tests.browser.actions import press, switch_to
from tests.browser.bare_host import AUDIT
from tests.browser.conftest import PATIENCE
from tests.lessons.checks import PARAGRAPHS, languages_in_turn

SUB_PATH = "courses/nlp 2"
NO_PYTHON = "window.Worker = class { postMessage() {} }"
CALL = """async ([file, name, ...given]) => {
  const module = await import(new URL(file, document.querySelector("script[src]").src));
  return JSON.stringify(await module[name](...given));
}"""
WORDS = {"en": "teapot cup jug mug", "ru": "чайник чашка ёж ложка", "zh": "茶壶 茶杯 绿茶 红茶"}


@pytest.fixture(scope="session")
def built(browser, tmp_path_factory):
    """Workers share one build."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "www"
    with FileLock(root.with_suffix(".lock")):
        assert (root / SUB_PATH).exists() or main(["site", "--out", str(root / SUB_PATH)]) == 0
    return root / SUB_PATH


@pytest.fixture(scope="module")
def site(built):
    with serve_files(built.parents[1]) as url:
        yield f"{url}/{SUB_PATH.replace(' ', '%20')}/"


@pytest.fixture
def page(browser):
    """Script errors fail, as do requests for anything that the test's own servers lack."""
    faults = []
    with browser.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda sent: sent.url.startswith(("http://127.", "data:", "blob:")) or faults.append(sent.url),
        )
        context.on(
            "response", lambda got: got.status == 404 and "favicon" not in got.url and faults.append(got.url)
        )
        yield context.new_page()
    assert not faults


@pytest.fixture(scope="module")
def as_in_the_app(built):
    @cache
    def model(name):
        return pickle.loads(zlib.decompress(next(built.glob(f"assets/model-*/{name}")).read_bytes()))

    return lambda request: json.loads(json.dumps(respond(request["route"], request, model)))


@pytest.fixture(scope="module")
def ask_python(browser, site):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{site}licences/")
        yield lambda request: json.loads(
            page.evaluate(CALL, ["python.js", "askPython", request["route"], request])
        )


def asking(route, part="lesson", language="en", **parameters):
    return {"route": route, "part": part, "language": language, "parameters": parameters}


def readable(answer):
    """Every word and number. A line's pixels may round the other way."""
    return [text for text in re.split("<[^>]*>", json.dumps(answer, ensure_ascii=False)) if text]


def own_inputs(route, language):
    controls = COURSE[route].lesson.inputs.controls
    if isinstance(controls.get("text"), Text):
        return {"text": PARAGRAPHS[language]}
    typed = (name for name, control in controls.items() if isinstance(control, Text | Typed))
    # A word where the example has one, and else words, of which each next input shares all but one.
    words = WORDS[language].split()
    return {
        name: " ".join(words[at:] if " " in controls[name].default else words[at : at + 1])
        for at, name in zip(range(2), typed, strict=False)
    }


@pytest.mark.parametrize(("route", "language"), languages_in_turn(COURSE, WORDS))
def test_a_lesson_has_the_apps_numbers(route, language, ask_python, as_in_the_app):
    requests = [asking(route, language=language, **own_inputs(route, language))]
    if route in LESSONS:
        requests += [
            asking(route, "practice", language, kind=kind, exercise="9876543210", help="2") for kind in KINDS
        ]
        requests += [asking(route, "sections", language, real_word="tax", real_question="he his she")]
    for request in requests:
        expected = as_in_the_app(request)
        assert not expected.get("refused")
        assert readable(ask_python(request)) == readable(expected), request


@pytest.mark.parametrize("view", VIEWS)
def test_explore_has_the_apps_numbers(view, ask_python, as_in_the_app):
    for language, vectors in (("en", "sotu"), ("ru", "generated-ru"), ("zh", "generated-zh")):
        request = asking("explore", "explore", language, view=view, vectors=vectors)
        assert readable(ask_python(request)) == readable(as_in_the_app(request))


def test_a_ready_made_answer_is_what_python_would_give(page, site, as_in_the_app):
    page.add_init_script(NO_PYTHON)
    page.goto(f"{site}licences/")

    def ready_made(request):
        answer = json.loads(page.evaluate(CALL, ["ready-made.js", "readyMade", request]))
        return answer and {name: value for name, value in answer.items() if name != "steps"}

    for request in (
        *(asking(route, examples="en", path="short", step="last", utm_source="x") for route in LESSONS),
        asking("skip-gram", step="softmax", why="1", present="1"),
        asking("primer-softmax", back="skip-gram?text=green+tea&step=softmax"),
        asking("glove", "sections", text="green tea"),
        asking("glove", "prediction", examples="en", seed="3"),
        asking("explore", "explore", view="cosine", step="dot"),
    ):
        assert ready_made(request) == as_in_the_app(request), request
    for own in ({"text": ""}, {"v.0.1": "2"}, {"step": "3"}, {"exercise": "2"}, {"real_word": "tax"}):
        assert ready_made(asking("glove", **own)) is None


def test_the_first_picture_of_the_largest_lesson_takes_under_600_kb(browser, site, built):
    (app,) = built.glob("assets/app-*")
    index = json.loads(re.search("{.*}", (app / "contents.js").read_text())[0])["languages"]

    def size(route, language):
        answer = index[language]["readyMade"][f"{route} lesson"]["answers"][""]
        return (built / index[language]["answers"] / answer).stat().st_size

    route, language = max(product(COURSE, LANGUAGES), key=lambda each: size(*each))
    assert first_picture_bytes(browser, f"{site}{route}/?lang={language}") < 600_000


def test_the_lean_maths_font_has_every_sign_that_the_lessons_use(built):
    answers = (zlib.decompress(file.read_bytes()).decode() for file in built.glob("assets/answers-*/*"))
    signs = {sign for answer in answers for sign in re.findall("<m[ion](?: [^>]*)?>([^<]*)", answer)}
    used = set(map(ord, html.unescape("".join(signs))))
    whole, lean = (TTFont(file).getBestCmap() for file in (maths_font(), *built.glob("**/maths.ttf")))
    assert len(used) > 50
    assert used & whole.keys() <= lean.keys()


def test_the_course_is_read_presented_and_printed_without_python(page, site):
    page.add_init_script(NO_PYTHON)
    page.goto(site)
    page.get_by_role("link", name="Start with lesson 1").click()
    count = page.locator(".count").first
    expect(count).to_contain_text("Step 1 of")
    assert page.url == f"{site}one-hot/?examples=en&path=short"
    assert page.evaluate(AUDIT, {"floor": 12, "why": False}) == []
    steps = int(page.locator(".scrubber").first.get_attribute("max"))
    assert len(PdfReader(io.BytesIO(page.pdf())).pages) == steps

    press(page, "Present")
    expect(page.locator("dialog.lectern .count")).to_have_text(f"Step {steps} of {steps}")
    page.keyboard.press("PageDown")
    expect(page.locator("dialog.lectern .title")).to_have_text("The embedding layer")
    with page.expect_popup() as notes:
        page.keyboard.press("n")
    expect(notes.value.locator("h2").first).to_have_css("margin-top", "0px")
    page.go_back()
    expect(page.get_by_role("heading", name="One-hot vectors")).to_be_attached()

    page.goto(site)
    expect(page.locator("[data-go=one-hot] [data-achievement=watched]")).to_have_class("earned")
    page.goto(f"{site}skip-gram?step=softmax")
    page.locator(".caption a.term").first.click()
    page.get_by_role("link", name="Back to").click()
    expect(page).to_have_url(f"{site}skip-gram/?step=softmax")
    page.goto(f"{site}charcnn/")
    expect(page.locator("#section-ask")).to_contain_text("zorbed")


def test_a_wide_figure_on_real_text_scrolls_by_itself_on_a_phone(page, site):
    page.add_init_script(NO_PYTHON)
    page.set_viewport_size(PHONE)
    page.goto(site)
    for route in (route for route, listing in LESSONS.items() if listing.lesson.sections):
        page.evaluate(MOVE, f"{site}{route}/")
        expect(page.get_by_role("heading", level=1)).to_have_text(place(route, "en").title)
        page.locator(".sections").scroll_into_view_if_needed()
        expect(page.locator(".sections .scene").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, route


def test_it_opens_in_the_browsers_language_and_the_switch_keeps_the_step(browser, site):
    with browser.new_context(viewport=LAPTOP, locale="ru-RU", service_workers="block") as context:
        context.add_init_script(NO_PYTHON)
        page = context.new_page()
        page.goto(site)
        page.locator("a.start").click()
        expect(page).to_have_url(f"{site}one-hot/?examples=ru&path=short&lang=ru")
        page.goto(f"{site}skip-gram/?step=softmax")
        expect(page.locator(".count").first).to_contain_text("Шаг")
        numbers = page.locator(".formula.numbers mn").all_text_contents()
        switch_to(page, "zh")
        expect(page.locator(".count").first).to_contain_text("步")
        assert page.locator(".formula.numbers mn").all_text_contents() == numbers != []
        page.goto(f"{site}train/")
        expect(page.get_by_role("heading", level=1)).to_have_text("训练")
        expect(page.locator("a.in-the-app")).to_have_text("http://localhost:8501/train?lang=zh")


def test_the_other_pages_say_what_they_have_and_what_needs_the_app(page, site):
    page.add_init_script(NO_PYTHON)
    page.goto(f"{site}train/?model=glove")
    expect(page.locator("main")).to_contain_text("needs numba")
    expect(page.get_by_role("link", name="http://localhost:8501/train?model=glove")).to_be_visible()
    page.get_by_role("link", name="explore vectors").click()
    expect(page.locator(".scene")).to_contain_text("france")
    page.get_by_role("link", name="Reference").last.click()
    page.get_by_label("Errata").check()
    expect(page.get_by_text("Where the app differs")).to_be_visible()
    page.get_by_role("button", name="Contents").click()
    assert not Axe().run(page, options={"runOnly": ["wcag2a", "wcag2aa"]}).response["violations"]
    page.get_by_role("link", name="Licences").click()
    for name in ("pyodide", "CPython", "numpy", "jieba-wasm", "source-sans", "STIX", *LIBRARIES):
        assert len(page.locator(f"details:has(summary:has-text('{name}')) pre").first.text_content()) > 900


def test_a_course_page_of_another_origin_can_embed_it(page, site, tmp_path):
    frame = f"<iframe src='{site}co-occurrence/?examples=en' width=1100 height=700 allowfullscreen></iframe>"
    (tmp_path / "index.html").write_text(frame)
    with serve_files(tmp_path) as course:
        page.goto(course)
    inside = page.frame_locator("iframe")
    inside.locator("[name=text]").fill("Mr. Hu 喜欢绿茶。Чай <b>")
    expect(inside.locator(".site-wait progress")).to_be_visible()
    expect(inside.locator(".player .scene").first).to_contain_text("绿茶")
    expect(inside.locator(".player .scene").first).to_contain_text("<b>")
    expect(inside.locator(".site-wait")).to_be_hidden()
    with page.expect_download() as saved:
        inside.get_by_role("button", name="Save as HTML").click()
    assert "绿茶" in saved.value.path().read_text(encoding="utf-8")

    inside.get_by_role("link", name="Plans").last.click()
    inside.get_by_role("link", name="The slides").click()
    inside.locator(".stop-list").get_by_text(". Train").first.click()
    expect(inside.locator(".poster a")).to_have_attribute("href", re.compile(rf"^{site}train/?\?"))
    assert page.url == f"{course}/"


def test_while_python_loads_nothing_is_in_the_way_or_acts_too_early(page, site):
    page.add_init_script(NO_PYTHON)
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{site}plan/?name=slides")
    expect(page.locator(".site-wait")).to_be_visible()
    expect(page.locator("main button:visible")).to_have_count(0)
    page.get_by_role("link", name="Course map").last.click()
    expect(page.locator(".site-wait")).to_be_hidden()
    page.get_by_role("link", name="Start with lesson 1").click()
    press(page, "Image")
    expect(page.locator("dialog.card")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)


def test_python_that_does_not_arrive_is_reported_and_nothing_typed_is_lost(page, site):
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort(), times=1)
    page.goto(f"{site}one-hot/?text=green+tea")
    expect(page.locator("main")).to_contain_text("Check the connection")
    assert "text=green+tea" in page.url


def test_it_works_offline_after_one_visit_and_a_new_build_replaces_the_old(page, built, tmp_path):
    copy = shutil.copytree(built, tmp_path / "site")
    kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"
    with serve_files(tmp_path) as url:
        page.goto(f"{url}/site/")
        expect(page.get_by_text("Works offline")).to_be_visible()

        # What a build changes when a script has changed.
        (old,) = copy.glob("assets/app-*")
        for file in [*copy.rglob("index.html"), copy / "offline.js"]:
            file.write_text(file.read_text("utf-8").replace(old.name, "app-new"), "utf-8")
        script = old.rename(old.with_name("app-new")) / "site.js"
        script.write_text(f"{script.read_text('utf-8')}\nwindow.isNew = true;", "utf-8")
        second = page.context.new_page()
        second.goto(page.url)
        expect(second.get_by_text("Works offline")).to_be_visible()
        assert not [address for address in second.evaluate(kept) if old.name in address]
        second.close()
        # The tab that still runs the old build takes up the new one when it next moves.
        page.get_by_role("link", name="Reference").last.click()
        page.wait_for_function("window.isNew")

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{url}/site/fasttext?word=茶壶&real_word=taxpayer")
    expect(page.locator(".player .scene").first).to_contain_text("壶")
    expect(page.locator("#section-real figure")).to_contain_text("taxpayers")
    assert page.evaluate("window.isNew")
    page.locator("[data-help]").click()
    expect(page.locator(".told .hint")).to_be_visible()
