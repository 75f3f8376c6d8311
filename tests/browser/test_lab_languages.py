"""The lab's shared choices, runs and models, as visitors of different languages meet them."""

import re

from playwright.sync_api import expect

from lectures_core.guide.places import place
from tests.browser.actions import press, switch_to


def open_from_the_menu(page, route):
    press(page, "Лаборатория")
    page.get_by_role("menuitem", name=place(route, "ru").title, exact=True).click()


def test_the_menu_opens_the_lab_on_the_visitors_own_language(visit):
    page = visit("?lang=ru")
    open_from_the_menu(page, "train")
    expect(page).to_have_url(re.compile("corpus=generated-ru"))
    expect(page.locator(".live-intro p").first).to_contain_text(re.compile("[а-я]"))
    expect(page.locator(".live-intro small")).to_have_count(0)
    open_from_the_menu(page, "evaluate")
    expect(page).to_have_url(re.compile("vectors=generated-ru"))


def test_a_link_opens_the_same_corpus_and_vectors_in_every_language(visit):
    for link in "train?lang=ru", "train?model=cbow&lang=zh":
        expect(visit(link)).to_have_url(re.compile("corpus=generated-en"))
    expect(visit("explore?lang=ru")).to_have_url(re.compile("vectors=sotu"))


def test_a_shared_run_reads_in_each_language_and_outlives_the_switch(visit):
    english, russian = visit("train?model=svd"), visit("train?model=svd&lang=ru")
    for page, slowly, start in (english, "Slow down to watch", "Start"), (russian, "Замедлить показ", "Пуск"):
        page.get_by_text(slowly).click()
        press(page, start)
    expect(russian.locator(".live-status")).to_contain_text("ГотовоSVD: Сгенерированный английский")
    expect(russian.locator(".live-legend")).to_contain_text("столицы")
    expect(english.locator(".live-status")).to_contain_text("FinishedSVD on Generated English")
    expect(english.locator(".live-legend")).to_contain_text("capitals")

    russian.get_by_text("t-SNE", exact=True).click()
    expect(russian.get_by_text("t-SNE для")).to_be_visible()
    switch_to(russian, "en")
    expect(russian.get_by_text("t-SNE of")).to_be_visible()
    expect(russian.get_by_role("switch", name="Slow down to watch")).not_to_be_checked()
    russian.get_by_role("button", name="My models (1)").click()
    expect(russian.get_by_role("textbox", name="Name")).to_have_value("SVD on Generated English")
