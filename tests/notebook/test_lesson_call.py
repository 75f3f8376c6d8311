import json
import sys
from unittest.mock import patch

import numpy as np
import pytest

from lectures_core import InputError, lesson
from lectures_core.lessonkit.page.sections import Pending
from lectures_core.lessons import respond
from lectures_core.notebook import widget


def answer_to(shown, request):
    with patch.object(shown, "send") as send:
        shown._handle_custom_msg({"id": "7", "request": request}, [])
    (message, *_), _ = send.call_args
    assert message["id"] == "7"
    return message["answer"]


@pytest.mark.parametrize(
    ("route", "given", "link"),
    [
        ("co-occurrence", {"window": np.int64(3), "distance": True}, {"window": "3", "distance": "1"}),
        ("subsampling", {"t": 1e-5, "step": 2, "text": None}, {"t": "1e-05", "step": "2"}),
        ("convolution", {"k": np.float32([[0.1, 2], [3, -4]])}, {"k": "0.1 2;3 -4"}),
        ("primer-softmax", {"scores": [1, 2.5, 3]}, {"scores": "1 2.5 3"}),
        ("glove", {"b": [0.5, 1], "v": [[1, 2]]}, {"b": "0.0:0.5 1.0:1", "v": "0.0:1 0.1:2"}),
        ("attention", {"second": ["the", "bank", "lends"]}, {"second": "the bank lends"}),
        ("svd", {"real_word": "tax"}, {"real_word": "tax"}),
    ],
)
def test_python_values_become_the_parameters_of_a_link(route, given, link):
    assert lesson(route, **given).parameters == link


@pytest.mark.parametrize(
    ("route", "given", "said"),
    [
        ("skipgram", {}, "Did you mean “skip-gram”"),
        ("zzz", {}, "The lessons are one-hot"),
        ("skip-gram", {"center": "x"}, "Did you mean “centre”"),
        ("skip-gram", {"window": 99}, "window cannot be used.*1"),
        ("skip-gram", {"window": [1, 2]}, "Give a number"),
        ("skip-gram", {"text": ["a b", "c d"]}, "one string"),
        ("skip-gram", {"text": "a b c", "v": np.ones((9, 2))}, r"v is too large.*\(3, 2\)"),
        ("convolution", {"k": [[1, 2], [3]]}, "equally long"),
        ("convolution", {"k": [[np.nan]]}, "k cannot be used"),
        ("convolution", {"x": [[1]], "k": np.ones((3, 3))}, "kernel|filter"),
    ],
)
def test_a_slip_in_the_call_is_explained(route, given, said):
    with pytest.raises(InputError, match=said):
        lesson(route, **given)


def test_without_anywidget_the_remedy_is_named():
    with patch.dict(sys.modules, anywidget=None), pytest.raises(InputError, match="pip install anywidget"):
        lesson("skip-gram")


def test_the_page_is_the_apps_and_stays_out_of_the_widgets_state():
    shown = lesson("one-hot", text="green tea")
    request = {"route": "one-hot", "language": "en", "part": "lesson", "parameters": shown.parameters}
    assert answer_to(shown, request) == respond(request)
    assert "kit/page.js" in answer_to(shown, "kit")["scripts"]
    assert len(json.dumps(shown.get_state())) < 10_000


def test_a_request_that_fails_is_still_answered():
    assert "KeyError" in answer_to(lesson("one-hot"), {"route": "none"})["error"]


def test_a_section_shows_progress_until_its_model_is_made():
    request = {"route": "subsampling", "language": "en", "part": "sections", "parameters": {}}
    shown = lesson("subsampling")
    with patch.object(widget, "_model", lambda name: Pending(0.25)):
        assert "<progress value='0.25'>" in answer_to(shown, request)["html"]
    widget._job("subsampling").wait()
    answer = answer_to(shown, request)
    assert not answer["pending"] and "class='scene'" in answer["html"]
