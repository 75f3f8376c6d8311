from playwright.sync_api import expect


def test_the_reference_links_every_formula_to_its_lesson(visit):
    page = visit("reference")
    for tab, content in (
        ("Terms", "词频"),
        ("Errata", "nine terms"),
        ("Papers", "Bengio"),
        ("Formulas", "Pooling"),
    ):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("table")).to_contain_text(content)
    page.get_by_role("row", name="Shape of the output").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Convolution")
