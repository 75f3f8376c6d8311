"""Reading what a reader typed, and what a link carries."""

import pytest

from lectures_core import limits
from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.inputs import Changes, Inputs, Numbers
from lectures_core.lessonkit.writer import Writer
from lectures_core.text.passage import read_passage
from tests.lessons.checks import PARAGRAPHS, page, plain


class Example(Inputs):
    x = Numbers("1")
    v = Changes()


def shown(answer):
    return plain(answer["html"])


@pytest.mark.parametrize(
    ("typed", "matrix"),
    [
        ("[[1,0],[0,-1]]", [[1, 0], [0, -1]]),
        ("[[1, 0],\n [0, -1]]", [[1, 0], [0, -1]]),
        ("[[1 0] [0 −1]]", [[1, 0], [0, -1]]),
        ("(1,2), (3,4)", [[1, 2], [3, 4]]),
        ("1, 2\r\n3, 4\r\n", [[1, 2], [3, 4]]),
        ("1\t2;3\t4", [[1, 2], [3, 4]]),
        ("1,5 2,5", [[1.5, 2.5]]),
        ("1,2,3", [[1, 2, 3]]),
        ("0.5,1.5", [[0.5, 1.5]]),
        ("1,5;2", [[1.5], [2]]),
    ],
)
def test_matrices_as_people_write_them(typed, matrix):
    assert Example({"x": typed}).x.tolist() == matrix


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1,2\n3,4", "decimal marks (1.2; 3.4) or separators (1 2; 3 4)"),
        ("1 2;3", "row 2 has a length of 1"),
        ("", "the number of rows is 0"),
        ("nan", "not a number"),
        ("1e9", "too large"),
        pytest.param("," * 30_000, "Shorten it", id="commas"),
    ],
)
def test_an_ambiguous_or_bad_matrix_is_explained(typed, said):
    with pytest.raises(Refusal) as refusal:
        Example({"x": typed})
    assert said in Writer("en").text(refusal.value.message)


def test_edits_in_the_picture_fold_into_their_input():
    inputs = Example(
        {"x": "[[1,2],[3,4]]", "x.1.0": "−0,5", "v": "0.0:1", "v.2.1": "1/2", "v.3.0": "no"}, lenient=True
    )
    assert inputs.changed == {"x": "1 2;-0.5 4", "v": "0.0:1 2.1:0.5"}
    assert list(inputs.refusals) == ["v"]


def test_a_lesson_takes_three_thousand_characters_and_three_hundred_words():
    passage = read_passage(PARAGRAPHS["en"])
    assert len(passage.text) >= 3000 and len(passage.vocabulary) >= 300
    assert not passage.shortened


def test_past_its_limits_a_lesson_stops_at_a_sentences_end_and_says_so():
    text = " ".join(f"a{n} b{n} c{n} d{n} e{n} f{n} g{n}." for n in range(100))
    passage = read_passage(text)
    assert {len(sentence) for sentence in passage.sentences} == {7}
    assert limits.LESSON_WORDS - 7 < len(passage.vocabulary) <= limits.LESSON_WORDS
    assert "the first 680 of its 800 tokens (596 different), up to “… e84 f84 g84" in shown(
        page("glove", text=text)
    )


def test_glosses_are_for_examples_only():
    assert "мама mum" in " ".join(shown(page("glove")).split())
    assert "mum" not in shown(page("glove", text="мама любит чай"))


def test_a_pick_that_the_text_lacks_is_reported_and_leaves_the_address():
    answer = page("glove", centre="zebra", alpha="0.5")
    assert "“zebra” cannot be chosen" in answer["notices"]
    assert answer["address"] == {"alpha": "0.5"}


def test_inputs_that_do_not_go_together_are_kept_and_explained():
    answer = page("convolution", x="1 2", k="1 2 3")
    assert answer["address"] == {"x": "1 2", "k": "1 2 3"}
    assert "does not fit" in shown(answer)
