import pytest
from hypothesis import given
from hypothesis import strategies as st

from lectures_core.formulas.contexts import contexts
from lectures_core.formulas.cosine import cosine
from lectures_core.text.passage import read_passage

DRINKS = """пил крепкий кофе у себя
подаётся чёрный кофе без всякого
ведь не кофе пить зашёл
умеренно крепкий чай с лимоном
завариваем чёрный чай кипящим
чтоб мне чай всегда пить"""

texts = st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=6), min_size=1, max_size=4)


@pytest.mark.parametrize(
    ("kind", "m", "expected"),
    [("both", 1, 2 / 6), ("left", 1, 2 / 3), ("right", 1, 0), ("both", 2, 3 / 132**0.5), ("document", 1, 0)],
)
def test_coffee_and_tea_on_the_slides_lines(kind, m, expected):
    passage = read_passage(DRINKS)
    words = [passage.vocabulary.index[word] for word in ("кофе", "чай")]
    counts = [contexts(passage.ids, word, kind, m).counts for word in words]
    assert cosine(*counts).value == pytest.approx(expected)


def test_the_counts_are_a_row_of_the_slides_matrix():
    passage = read_passage("мама мыла раму. раму мыла мама. мыла мылом раму.", punctuation=True)
    assert contexts(passage.ids, 1, "both", m=1).counts.tolist() == [2, 0, 2, 1, 0]


@given(texts, st.integers(1, 3))
def test_both_sides_are_left_plus_right_and_documents_hold_every_occurrence(sentences, m):
    word = sentences[0][0]
    left, right, both = (contexts(sentences, word, kind, m).counts for kind in ("left", "right", "both"))
    assert (both == left + right).all()
    assert contexts(sentences, word, "document", m).counts.tolist() == [s.count(word) for s in sentences]
