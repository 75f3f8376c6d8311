"""What a visitor does on the lab's pages."""

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

OPENINGS = 10


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, option):
    """An open list closes when the page scrolls, as it may while charts arrive, so it is opened again."""
    for left in reversed(range(OPENINGS)):
        page.get_by_role("combobox", name=label).click()
        try:
            page.get_by_role("option", name=option, exact=True).click(timeout=3000)
            return
        except Timeout:
            if not left:
                raise
            page.get_by_role("combobox", name=label).blur()


def go_to(page, title):
    press(page, "Lab")
    page.get_by_role("menuitem", name=title, exact=True).click()
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def enter(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.keyboard.press("Enter")


def switch_to(page, language):
    page.locator(".languages summary").click()
    with page.expect_event("load"):
        page.locator(f".languages button[lang={language}]").click()
    expect(page.locator("html")).to_have_attribute("lang", language)
