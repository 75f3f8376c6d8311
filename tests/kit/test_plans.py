"""A plan's file, its link, and the two plans that are built in."""

import base64
import json
import re
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lectures_core.guide import plans
from lectures_core.guide.plans.files import BUILT_IN, KINDS, built_in, pack
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.page.sharing import STATIC
from lectures_core.lessons import LESSONS
from lectures_core.limits import PLAN_BYTES, PLAN_STOPS

ORDERS = {
    "slides": "one-hot embedding-layer contexts skip-gram cbow hierarchical-softmax negative-sampling "
    "subsampling co-occurrence svd glove analogies evaluation rare-words fasttext convolution charcnn",
    "notes": "one-hot co-occurrence tf-idf contexts embedding-layer n-grams nnlm cbow skip-gram "
    "hierarchical-softmax negative-sampling",
}
FORMAT = (Path(__file__).parents[2] / "docs" / "plan-files.md").read_text(encoding="utf-8")
EXAMPLE = re.search("```json\n(.*?)```", FORMAT, re.DOTALL)[1]


def ask(part, **parameters):
    return plans.respond(
        {"part": part, "language": "en", "link": "http://lab/plan", "parameters": parameters}
    )


def opened(file):
    return ask("open", file=base64.b64encode(file).decode())


def with_stop(stop):
    return json.dumps({"version": 1, "stops": [{"question": "Fine"}, stop]}).encode()


def drawn(stop):
    return ask("stop", stop=json.dumps(stop))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_lecture_fits_90_minutes_and_keeps_its_order(name):
    stops = built_in(name)["stops"]
    shown = list(map(drawn, stops))
    assert [each["fault"] for each in shown if each["fault"]] == []
    assert sum(len(each["frames"]) for each in shown) <= 90 == sum(stop["minutes"] for stop in stops)
    assert list(dict.fromkeys(stop["lesson"] for stop in stops if "lesson" in stop)) == ORDERS[name].split()
    assert all(stop["notes"] for stop in stops)


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_lecture_changes_only_its_words_with_the_language_and_a_copy_keeps_them(name, language):
    english = built_in(name)
    plan = plans.respond({"part": "open", "language": language, "parameters": {"name": name}})["plan"]
    assert plan["title"] != english["title"]
    for stop, original in zip(plan["stops"], english["stops"], strict=True):
        changed = {field for field in original if stop[field] != original[field]}
        assert changed == {"question", "notes"} & original.keys()
    assert opened(json.dumps(plan).encode())["plan"] == plan


def test_the_lectures_have_every_lesson_but_the_one_beyond_them():
    assert set(LESSONS) - set(" ".join(ORDERS.values()).split()) == {"attention"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_documented_file_opens_however_an_editor_saves_it(encoding):
    plan = opened(EXAMPLE.replace("\n", "\r\n").encode(encoding))["plan"]
    assert plan == json.loads(EXAMPLE)
    assert {kind for stop in plan["stops"] for kind in KINDS if kind in stop} == set(KINDS)
    assert not any(drawn(stop)["fault"] for stop in plan["stops"])


def test_a_stop_from_the_short_path_keeps_its_steps_and_captions():
    stop = drawn({"lesson": "skip-gram", "inputs": {"path": "short", "window": "2"}})
    assert {frame["id"] for frame in stop["frames"]} == set(LESSONS["skip-gram"].lesson.short)
    assert stop["inputs"] == {"path": "short"}


def test_numbers_and_switches_need_no_quotes():
    plan = opened(with_stop({"lesson": "glove", "inputs": {"alpha": 0.5, "window": 1, "distance": True}}))[
        "plan"
    ]
    assert plan["stops"][1]["inputs"] == {"alpha": "0.5", "window": "1", "distance": "1"}


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b'{"version": 1,\n"stops": [}', "line 2, column 11"),
        ('{"title": "Лекция"}'.encode("cp1251"), "save it as UTF-8"),
        (b"", "empty"),
        (b"[" * 100_000, "no version 1"),
        (b'{"version": 2, "lessons": {}}', "no version 1"),
        (b'{"version": true, "stops": []}', "no version 1"),
        (b'{"version": 2, "stops": []}', "newer release"),
        (b'{"version": 1, "stops": [], "stops": []}', "“stops” is given twice"),
        (b'{"version": 1, "stops": [], "title": 3}', "“title” must be text"),
        (b" " * (PLAN_BYTES + 1), "larger than 1 MB"),
        (json.dumps({"version": 1, "stops": [{"question": ""}] * 201}).encode(), "201 stops"),
        (b'{"version": 1, "stops": [{"lab": "train", "lab": "compare"}]}', "Stop 1: “lab” is given twice"),
        (with_stop("svd"), "Stop 2: It needs exactly one"),
        (with_stop({"lesson": "svd", "lab": "train"}), "Stop 2: It needs exactly one"),
        (with_stop({"lesson": "svd", "step": ["cut"]}), "Stop 2: It has an unknown field “step”"),
        (with_stop({"prediction": "primer-matrix"}), "Stop 2: No lesson is called"),
        (with_stop({"lab": "//elsewhere"}), "Stop 2: The lab has no page"),
        (with_stop({"lesson": "svd", "steps": []}), "Stop 2: steps must be a list"),
        (with_stop({"lesson": "svd", "steps": ["cut", "cut"]}), "Stop 2: “cut” is given twice"),
        (with_stop({"lesson": "svd", "inputs": {"rank": [2]}}), "Stop 2: “rank” must be text"),
        (with_stop({"question": "?", "minutes": float("nan")}), "Stop 2: minutes must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_told_why(file, words):
    assert words in opened(file)["error"]


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        ({"lesson": "svd", "inputs": {"rnak": "2"}}, "no input “rnak”"),
        ({"lesson": "svd", "inputs": {"first": "tea"}}, "“tea” cannot be chosen"),
        ({"lesson": "svd", "inputs": {"examples": "xx"}}, "no examples"),
        ({"lesson": "svd", "steps": ["cut", "error/99"]}, "no step “error/99”"),
        ({"prediction": "svd", "inputs": {"rank": "1"}}, "no input “rank”"),
    ],
)
def test_a_stop_that_cannot_be_shown_as_written_says_so_and_still_has_a_frame(stop, words):
    answer = drawn(stop)
    assert words in answer["fault"]
    assert answer["frames"]


def test_a_link_carries_a_plan_whole_or_not_at_all():
    packed = pack(EXAMPLE)
    assert ask("open", plan=packed)["plan"] == json.loads(EXAMPLE)
    assert all("cut short" in ask("open", plan=packed[:end])["error"] for end in range(len(packed) - 1))
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 50 * PLAN_BYTES)).decode()
    assert "larger than" in ask("open", plan=bomb)["error"]
    assert "No built-in plan" in ask("open", name="../en")["error"]


def test_the_browser_stores_no_plan_that_a_file_could_not_hold():
    assert PLAN_BYTES == 1 << 20
    assert f"MOST_STOPS = {PLAN_STOPS}, MOST_BYTES = 1 << 20" in (STATIC / "plan-store.js").read_text("utf-8")


FIELDS = st.sampled_from([*KINDS, "inputs", "steps", "cover", "answer", "notes", "minutes", "examples", "k"])
VALUES = st.recursive(
    st.sampled_from(["convolution", "train", "flip", "<script>", "", "\ud800", None, True, 1, -1.5]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(KINDS)),
    st.sampled_from(["convolution", "train"]),
    st.dictionaries(FIELDS, VALUES, max_size=2),
)
def test_any_stop_is_drawn_or_refused_and_its_words_stay_text(kind, route, fields):
    answer = drawn({kind: route} | fields)
    assert answer["frames"]
    assert "<script" not in json.dumps([answer["frames"], answer["controls"]])
    assert "error" not in opened(with_stop({kind: route} | fields)) or answer["fault"]
