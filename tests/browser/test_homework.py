import io

from playwright.sync_api import expect
from pypdf import PdfReader

from lectures_core.guide.homework.key import key_csv, key_html
from lectures_core.guide.homework.problems import slip_answers
from lectures_core.guide.homework.sheets import sheets_html
from tests.homework.classes import NAMES, SECRET, homework, right_answers, rows_of, table, typed

FIRST_LESSONS = "one-hot,embedding-layer,contexts,co-occurrence"


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    assert download.value.suggested_filename.startswith("homework-")
    return download.value.path().read_bytes().decode()


def upload(page, label, data):
    page.get_by_label(label).set_input_files({"name": "table.csv", "mimeType": "text/csv", "buffer": data})


def test_a_homework_is_set_and_marked_on_the_page(visit):
    page = visit("worksheet")
    expect(page.locator("#secret")).to_have_value("")
    page.get_by_role("button", name="Sheets", exact=True).click()
    expect(page.get_by_text("this sheet is a sample")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("There is no secret")
    page.get_by_role("button", name="Make one up").click()
    expect(page.locator("#secret")).not_to_have_value("")

    page.locator("#secret").fill(SECRET)
    page.get_by_label("Students").fill("3")  # The button follows at once, with no pause.
    assert saved(page, "Sheets").count("<article") == 3
    assert saved(page, "Key as CSV") == key_csv(homework(3, FIRST_LESSONS))

    given = homework(NAMES, FIRST_LESSONS)
    upload(page, "roster", "\n".join(NAMES).encode())
    expect(page.locator(".preview")).to_contain_text(NAMES[0])
    rows = [list(row.values())[:2] for row in rows_of(saved(page, "Blank answer table"))]
    for row, drawn in zip(rows, given.problems["one-hot"], strict=True):
        row += [typed(slip_answers(drawn)["not-normalised"]), "<b>?"]
    upload(page, "table of answers", table([["Student", "Sheet code", 1, 2, 3, 4], *rows], ";", "utf-16"))
    expect(page.locator(".to-check")).to_contain_text("“<b>?”")
    assert [row["Score"] for row in rows_of(saved(page, "Save the scores"))] == ["0"] * 4
    link = page.get_by_role("link", name="Open the step")
    expect(link).to_have_attribute("href", "one-hot?examples=en&step=dense-cosine")

    page.locator("#secret").fill("another")
    expect(page.get_by_role("alert")).to_contain_text("4 of 4 sheet codes")
    expect(page.get_by_role("button", name="Save the scores")).to_have_count(0)
    page.get_by_role("button", name="Mark anyway").click()
    expect(page.get_by_role("button", name="Save the scores")).to_be_visible()


def test_each_sheet_prints_on_its_own_page_and_the_key_on_one(browser):
    given = homework(30)
    with browser.new_page() as page:
        page.set_content(sheets_html(given))
        sheets = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
        page.set_content(key_html(given))
        (key,) = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    for sheet, student in zip(sheets, given.roster.students, strict=True):
        assert given.code(student) in sheet.extract_text().replace(" ", "")
    assert " ".join([given.code(student), *right_answers(given, student.sheet)]) in key.extract_text()
