"""The reference's table of terms, which is in several languages at once."""

import re

import pytest

from lectures_core.guide.reference import terms


@pytest.mark.parametrize(
    ("language", "row"),
    [
        ("en", ["dot product", "скалярное произведение*", "点积"]),
        ("ru", ["скалярное произведение*", "dot product", "点积"]),
        ("zh", ["点积", "dot product", "скалярное произведение*"]),
        ("zh", ["平滑讲义中：平滑法", "smoothing", "сглаживание*"]),
    ],
)
def test_a_term_leads_with_the_readers_language_and_keeps_the_lectures_words(language, row):
    cells = (re.findall("<td>(.*?)</td>", each) for each in terms(language).split("<tr>"))
    assert row in [[re.sub("<[^>]*>", "", cell) for cell in each[:3]] for each in cells]
