"""Nothing that a visitor made or chose is lost, and what is shown is what was asked for."""

import re
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.server import PHONE, serve
from tests.browser.actions import choose, go_to, press, upload
from tests.browser.test_lab import ROYAL, card

TEXT = "green tea and black tea. " * 6 + "rum and tea."
FORGETFUL = (
    "from pages.server import desk; desk.MODELS_EACH = 2; "
    "from pages.server import desks; desks.UNFINISHED_SECONDS = 0; "
    "import time; from lectures_core import evaluation, turns; score = evaluation.score_odd_ones; "
    "wait = lambda: [time.sleep(0.01) for _ in turns.in_turns(range(60_000))]; "
    "evaluation.score_odd_ones = lambda *given: (len(given[1]) == 1 and wait(), score(*given))[1]; "
    "from lectures_core.cli import main; main()"
)


@pytest.fixture(scope="module")
def forgetful(browser):
    """It keeps two models, drops a run as soon as its tab closes, and ponders a single odd one for ages."""
    with serve((sys.executable, "-c", FORGETFUL)) as running:
        yield running.url


def selected(page, label):
    return page.get_by_role("combobox", name=label)


def paste(page, text=TEXT):
    page.get_by_label("Your text").fill(text)
    page.get_by_label("Your text").blur()
    expect(page.get_by_text(re.compile("tokens, . distinct"))).to_be_visible()


def train_quickly(page):
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_enabled()
    if page.get_by_role("switch", name="Slow down to watch").is_checked():
        page.get_by_text("Slow down to watch").click()
    press(page, "Start")


def set_further(page, **values):
    page.get_by_role("button", name="More settings").click()
    for label, value in values.items():
        field = page.get_by_role("dialog").locator(f"input[aria-label='{label}']")
        field.fill(value)
        field.press("Enter")
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_have_count(0)


def add_vectors(page, name, models):
    choose(page, "Vectors", "Upload a file…")
    upload(page, name, ROYAL)
    expect(page.get_by_role("button", name=f"My models ({models})")).to_be_visible()
    expect(page.get_by_text("6 words × 3 numbers")).to_be_visible()


def test_two_tabs_share_one_desk(visit):
    first = visit("train?corpus=paste&model=svd")
    second = first.context.new_page()
    second.goto(first.url.split("/train")[0] + "/explore?vectors=toy")
    paste(first)
    train_quickly(first)
    expect(first.get_by_role("button", name="My models (1)")).to_be_visible()
    add_vectors(second, "royal.txt", 2)
    first.reload()
    expect(first.locator(".live-status")).to_contain_text("SVD on Pasted text")
    expect(first.get_by_role("button", name="My models (2)")).to_be_visible()


def test_a_reload_of_train_keeps_the_text_and_settings_and_a_removed_word_is_explained(visit):
    page = visit("train")
    choose(page, "Corpus", "Paste a text…")
    choose(page, "Model", "CBOW")
    paste(page)
    set_further(page, **{"Minimum count": "3", "Words to watch": "rum gin tea"})
    reasons = "“rum” occurs once, and the minimum count is 3. “gin” does not occur in the text."
    expect(page.get_by_text(reasons)).to_be_visible()
    page.reload()
    expect(selected(page, "Model")).to_have_value("CBOW")
    expect(page.get_by_label("Your text")).to_have_value(TEXT)
    expect(page.get_by_text(reasons)).to_be_visible()

    train_quickly(page)
    page.get_by_role("link", name="Ask them for neighbours").click()
    page.get_by_role("textbox", name="Word", exact=True).fill("rum")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("stAlert")).to_contain_text("“rum” occurs once, and the minimum count is 3.")


def test_models_are_listed_renamed_deleted_and_found_after_a_reload(visit):
    page = visit("evaluate?vectors=toy")
    add_vectors(page, "royal.txt", 1)
    add_vectors(page, "royal.txt", 2)
    expect(selected(page, "Vectors")).to_have_value("royal.txt (2)")
    choose(page, "Vectors", "royal.txt")
    choose(page, "Test set", "Upload a table…")
    upload(page, "mine.txt", "man king woman queen\n")
    expect(card(page, "Analogies")).to_contain_text("1 of 1 answerable")
    card(page, "Word pairs").click()
    choose(page, "Test set", "Built in, Russian")
    expect(page).to_have_url(re.compile("set=ru"))
    page.reload()
    expect(selected(page, "Vectors")).to_have_value("royal.txt")
    expect(selected(page, "Test set")).to_have_value("Built in, Russian")
    expect(card(page, "Analogies")).to_contain_text("1 of 1 answerable")
    expect(visit(page.url).get_by_text("The vectors that were chosen are not here")).to_be_visible()

    page.get_by_role("button", name="My models").click()
    shelf = page.get_by_role("dialog")
    shelf.get_by_label("Name").last.fill("<b>$mine$")
    page.keyboard.press("Enter")
    with page.expect_download() as saved:
        shelf.get_by_role("button", name="Save vectors").first.click()
        page.get_by_role("button", name="word2vec text").click()
    assert saved.value.path().read_text().startswith("6 3\nman 1 0 0")
    shelf.get_by_role("button", name="Delete").first.click()
    press(page, "Delete for good")
    expect(shelf.get_by_label("Name")).to_have_count(1)
    press(page, "Done")
    expect(page.get_by_role("button", name="My models (1)")).to_be_visible()
    expect(selected(page, "Vectors")).to_have_value("<b>$mine$")


def test_score_them_opens_the_model_that_was_chosen(visit):
    page = visit("train?corpus=paste&model=svd")
    paste(page)
    train_quickly(page)
    expect(page.get_by_role("link", name="Score them")).to_be_visible()
    go_to(page, "Explore")
    choose(page, "Vectors", "Five words in 3-D")
    expect(page).to_have_url(re.compile("vectors=toy"))
    go_to(page, "Train")
    page.get_by_role("link", name="Score them").click()
    expect(selected(page, "Vectors")).to_have_value("SVD on Pasted text")

    go_to(page, "Compare")
    expect(page.get_by_text("These results are an example, on Generated English.")).to_be_visible()
    choose(page, "Take the vectors of", "CBOW")
    page.get_by_role("button", name="Score them").click()
    expect(selected(page, "Vectors")).to_have_value("CBOW on Generated English")


def test_compare_shows_the_corpus_in_its_link_or_says_whose_results_they_are(visit):
    page = visit("compare?corpus=paste")
    paste(page)
    press(page, "Start")
    expect(page.locator(".scoreboard")).to_contain_text("Pasted text")
    expect(page.get_by_label("Take the vectors of")).to_be_visible()
    choose(page, "Corpus", "State of the Union")
    expect(page.get_by_text("These results are your last comparison, on Pasted text.")).to_be_visible()
    page.goto(page.url.split("?")[0] + "?corpus=generated-zh")
    expect(page.locator(".scoreboard")).to_contain_text("Generated Chinese")
    expect(page.locator(".scoreboard")).to_contain_text(re.compile(r"the same \d+ of \d+"))


def test_the_visitor_is_warned_before_a_model_goes_and_told_after_anything_has(visit, forgetful):
    page = visit(f"{forgetful}/explore?vectors=toy")
    add_vectors(page, "first.txt", 1)
    add_vectors(page, "second.txt", 2)
    choose(page, "Vectors", "Upload a file…")
    expect(page.get_by_text("Another will replace “first.txt”")).to_be_visible()
    upload(page, "third.txt", ROYAL)
    expect(
        page.get_by_text(re.compile("“first.txt” was dropped, because .* Upload it again"))
    ).to_be_visible()
    press(page, "Dismiss")

    go_to(page, "Train")
    expect(page.get_by_text("Another will replace “second.txt”")).to_be_visible()
    set_further(page, Epochs="10000")
    press(page, "Start")
    expect(page.get_by_text("words a second")).to_be_visible()
    address, notice = page.url, page.get_by_text("“Skip-gram on Generated English” was dropped")
    for _ in range(10):  # The server looks for closed tabs once a second.
        page.goto("about:blank")
        page.wait_for_timeout(2500)
        page.goto(address)
        expect(page.locator(".live-status b")).to_be_visible()
        if notice.count():
            break
    expect(notice).to_contain_text(re.compile("no tab was open.*To repeat it, train .* with Epochs.* 10,000"))
    expect(page.get_by_text("first.txt")).to_have_count(0)


CLIPPED = """() => {
  const within = (each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])];
  const all = (root) => [...root.querySelectorAll("*")].flatMap(within);
  const hasText = (each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return all(document.querySelector("[data-testid=stMain]"))
    .filter((each) => hasText(each) && each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => {
      const { left, right, width } = each.getBoundingClientRect();
      return width > 1 && (left < -1 || right > innerWidth + 1);
    })
    .map((each) => each.textContent.slice(0, 40));
}"""


@pytest.mark.parametrize(
    ("address", "ready"),
    [
        ("train", "Every word begins as a random vector"),
        ("compare", "With less text"),
        ("compare?view=models", "redraws of the questions"),
        ("explore?vectors=generated-en", "Nearest to"),
        ("explore?vectors=generated-en&view=axes&test=1", "That share is p"),
        ("explore?vectors=generated-en&view=axes", "Axes reveal bias"),
        ("evaluate?vectors=generated-en", "Semantic"),
        ("evaluate?vectors=generated-en&task=pairs", "is the correlation of the two ranks"),
        ("evaluate?vectors=generated-en&task=synonyms", "Which option means the same"),
        ("evaluate?vectors=generated-en&task=classifier", "These vectors lead"),
    ],
)
def test_no_text_is_off_a_phones_screen(visit, address, ready):
    page = visit(address, viewport=PHONE)
    expect(page.get_by_text(ready).first).to_be_visible()
    assert page.evaluate(CLIPPED) == []
    if address == "train":
        train_quickly(page)
        expect(page.get_by_role("link", name="Score them")).to_be_visible()
        assert page.evaluate(CLIPPED) == []


def test_scoring_is_cancelled_and_started_again(visit, forgetful):
    page = visit(f"{forgetful}/evaluate?vectors=toy&task=odd-one-out&set=upload")
    upload(page, "odd.txt", "man woman king apple\n")
    for _ in range(2):
        expect(page.get_by_text("Scoring…", exact=True)).to_be_visible()
        press(page, "Cancel")
        expect(page.get_by_text("cancelled.")).to_be_visible()
        press(page, "Start again")
