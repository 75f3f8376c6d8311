import re

from playwright.sync_api import expect

from lectures_core.corpora import generated_corpus
from lectures_core.formats import load_vectors
from tests.browser.actions import choose, go_to, press


def test_a_live_run_pauses_survives_a_reload_and_is_private(visit):
    page = visit("train")
    status, progress = page.locator(".live-status b"), page.locator(".live-status progress")
    press(page, "Start")
    expect(page.get_by_text("words a second")).to_be_visible()
    press(page, "Pause")
    expect(status).to_have_text("Paused")
    paused_at = float(progress.get_attribute("value"))

    choose(page, "Model", "CBOW")
    expect(page).to_have_url(re.compile("model=cbow"))
    go_to(page, "Compare")
    go_to(page, "Train")
    expect(status).to_have_text("Paused")
    assert paused_at <= float(progress.get_attribute("value")) < 1
    expect(page.get_by_role("combobox", name="Model")).to_have_value("CBOW")

    page.get_by_text("Slow down to watch").click()
    press(page, "Resume")
    expect(status).to_have_text("Finished")
    page.reload()
    expect(page.locator(".live-status")).to_contain_text("Skip-gram on Generated English")
    expect(page.locator(".live-analogies p")).to_contain_text("berlin")
    trained = page.locator(".live-clusters data").inner_text()
    page.get_by_label("Moment of training").fill("0")
    assert 2 * int(page.locator(".live-clusters data").inner_text().split()[0]) < int(trained.split()[0])

    with page.expect_download() as download:
        page.get_by_role("button", name="Download as word2vec text").click()
    vectors = load_vectors(download.value.path())
    assert vectors.words == generated_corpus("en").vocabulary.words
    assert vectors.analogy("france", "paris", "germany")[0][0] == "berlin"

    stranger = visit(page.url)
    expect(stranger.locator(".live-status b")).to_have_text("Not started")
    expect(stranger.get_by_text("Skip-gram on")).to_have_count(0)


def test_a_few_awkward_words_stay_text_on_every_map(visit):
    page = visit("train?corpus=paste&model=svd")
    words = ["<b>", "1984", "a_b", "100%", "null"]
    page.get_by_label("Your text").fill(" ".join(words))
    page.get_by_label("Your text").blur()
    expect(page.get_by_text("5 tokens, 5 distinct")).to_be_visible()
    page.get_by_text("Slow down to watch").click()
    press(page, "Start")
    expect(page.locator(".point-labels text")).to_have_count(5)
    for labels in ".point-labels text", ".live-map text":
        assert sorted(page.locator(labels).all_text_contents()) == sorted(words)
    page.get_by_text("t-SNE", exact=True).click()
    expect(page.get_by_text("t-SNE of 5 words, perplexity 1.")).to_be_visible()


def test_a_comparison_shows_scores_maps_and_neighbours_side_by_side(visit):
    page = visit("compare?corpus=generated-ru")
    expect(page.get_by_text("60 runs take")).to_be_visible()
    page.get_by_text("Also with less text").click()
    expect(page.get_by_text("15 runs take")).to_be_visible()
    press(page, "Start")
    expect(page.locator(".scoreboard")).to_contain_text("Generated Russian")
    expect(page.locator(".methods svg text")).to_have_text(["франция"] * 5)
    expect(page.locator(".seeds.analogies b")).to_have_count(15)

    page.get_by_label("Nearest to").fill("Король")
    page.get_by_label("Nearest to").press("Enter")
    expect(page.locator(".methods svg text")).to_have_text(["король"] * 5)
    neighbour = page.locator(".methods li button").first
    word = neighbour.get_attribute("data-choice")
    neighbour.click()
    expect(page.get_by_label("Nearest to")).to_have_value(word)
