"""Explore with no server: its numbers are the vectors' own, and bad input loses nothing."""

import json
import pickle
import pickletools
import re
from functools import cache
from html import escape, unescape
from urllib.parse import parse_qsl

import numpy as np
import pytest

from lectures_core.explore.built_in import SETS, TOY, Explorable, model_name
from lectures_core.explore.examples import examples_for
from lectures_core.explore.odd_one import MOST_WORDS
from lectures_core.explore.page import MODELS, respond
from lectures_core.explore.parameters import CHARACTERS, SWITCHES, TEXTS
from lectures_core.explore.views import VIEWS
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.page.sections import Pending
from lectures_core.trained import Making
from lectures_core.trained.built_in import trainer_for
from lectures_core.vectors import Vectors, unit_length

MARKUP = "<img/src=x>'\"</textarea></script>$\\frac$\ue000word\ue001"
FIELDS = [(view, name) for view, inputs in VIEWS.items() for name in inputs.controls if name in TEXTS]


@cache
def made(name):
    return Making(name).run()


class Page:
    def __init__(self, table=TOY, language="en", /, **parameters):
        self.asked = []
        model = (
            table
            if isinstance(table, Explorable)
            else Explorable(table, examples_for(table, "en"), {"en": {}})
        )
        request = {"parameters": parameters, "language": language, "part": "explore"}
        self.answer = json.loads(json.dumps(respond(request, lambda name: self.asked.append(name) or model)))
        self.html = self.answer["html"]
        data = json.loads(re.search("<script[^>]*>(.*?)</script>", self.html)[1])
        self.frames, self.alert, self.footnote = data["frames"], data["alert"], data["footnote"]
        self.picture, self.caption = self.frames[-1]["picture"], self.frames[-1]["caption"]

    def links(self, attribute, markup):
        return [dict(parse_qsl(unescape(each))) for each in re.findall(f"{attribute}='(.*?)'", markup)]


@pytest.fixture(scope="module")
def vectors():
    return Vectors([f"w{k}" for k in range(60)], np.random.default_rng(0).normal(size=(60, 8)))


def test_neighbours_are_listed_with_their_cosines_and_lead_on(vectors):
    page, nearest = Page(vectors, word="W3"), vectors.most_similar("w3", 12)
    assert page.links("data-pick='cosine' data-value", page.picture) == [
        {"view": "cosine", "word": "w3", "other": word} for word, _ in nearest
    ]
    assert re.findall(r"ch'>([\d.−]+)<", page.picture) == [number(cosine) for _, cosine in nearest]
    rows = unit_length(vectors.stack(["w3", *dict(nearest)]))
    variances = np.linalg.svd(rows - rows.mean(axis=0), compute_uv=False) ** 2
    assert f"keeps {variances[:2].sum() / variances.sum():.0%} of the variance of these 13" in page.picture


def test_the_walkthroughs_come_to_the_vectors_own_answers(vectors):
    cosine = Page(vectors, view="cosine", word="w1", other="w2")
    assert number(vectors.similarity("w1", "w2")) in cosine.frames[-1]["numbers"]
    for switch in (0, 1):
        analogy = Page(
            vectors, view="analogy", a="w1", b="w2", c="w3", **dict.fromkeys(SWITCHES, str(switch))
        )
        [(answer, _)] = vectors.analogy("w1", "w2", "w3", 1, normalise=switch, exclude=switch)
        assert f"→ <b class='result'>{answer}</b></p>" in analogy.html
    odd = vectors.doesnt_match(["w1", "w2", "w3", "w4"])
    assert f">{odd}</b> has the lowest" in Page(vectors, view="odd-one-out", words="w1 w2 w3, w4").caption


def test_a_word_stands_at_its_cosines_with_the_axes(vectors):
    page = Page(vectors, view="axes", across="w1 w2", up="w3 w4", points="w5")
    x, y = (dict(vectors.nearest(vectors.unit[k + 1] - vectors.unit[k], 60))["w5"] for k in (1, 3))
    assert f"w5: {number(x)} across, {number(y)} up" in page.picture


@pytest.mark.parametrize(
    ("parameters", "used", "address"),
    [
        ({}, "sotu", {}),
        ({"view": "axes", "step": "2"}, "sotu", {"view": "axes"}),
        ({"word": "man"}, "generated-en", {"vectors": "generated-en", "word": "man"}),
        ({"vectors": "toy", "a": "man"}, "toy", {"vectors": "toy", "a": "man"}),
    ],
)
def test_a_link_means_the_vectors_that_it_means_in_the_app(parameters, used, address):
    page = Page(**parameters)
    assert (page.asked, page.answer["address"], page.answer["notices"]) == ([model_name(used)], address, "")


def test_what_a_link_cannot_have_is_reported_with_what_replaced_it():
    page = Page(vectors="minilm", view=MARKUP)
    assert page.answer["address"] == {"vectors": "sotu", "view": "neighbours"}
    assert re.search("minilm.*in the app.*State of the Union.*no view.*Neighbours", page.answer["notices"])
    assert "<img" not in page.answer["notices"]
    assert "use 1 for on" in Page(view="analogy", exclude="yes").alert


def test_a_link_to_what_only_the_app_answers_says_so():
    why = Page(vectors="toy", view="why", word="king", other="queen").answer
    assert re.fullmatch("“Why near.*is in the app. Shown instead: <b>Neighbours</b>.", why["notices"])
    test = Page(view="axes", test="1").answer
    assert "The association test is in the app" in test["notices"]
    assert test["address"] == {"vectors": "generated-en", "view": "axes"}
    assert not Page(view="axes", test="0").answer["notices"] + Page(view="cosine", test="1").answer["notices"]


@pytest.mark.parametrize(("view", "name"), FIELDS)
@pytest.mark.parametrize("typed", ["", "quen", MARKUP, "x" * 200, "man " * CHARACTERS], ids=range(5))
def test_refused_words_stay_in_their_box_and_in_the_address(view, name, typed):
    page = Page(view=view, **{name: typed})
    assert page.answer["refused"] == [name]
    assert page.answer["address"][name] == typed
    assert re.search(f"name='{name}' (value='|rows='\\d'>\n){re.escape(escape(typed))}['<]", page.html)
    assert "does not use this value" in page.alert
    assert "<img" not in page.html + page.alert
    assert page.frames == Page(view=view).frames


def test_a_refusal_gives_the_remedy():
    assert "Did you mean “queen”?" in Page(word="quen").alert
    crowded = Page(view="odd-one-out", words="man " * (MOST_WORDS + 1))
    assert "Remove some" in crowded.alert
    assert f">3 to {MOST_WORDS} words<" in crowded.html


@pytest.mark.parametrize("view", VIEWS)
def test_a_word_that_is_markup_stays_text(view):
    marked = Vectors([f"<img/{word}>'" for word in TOY], TOY.matrix)
    page = Page(marked, view=view)
    assert not page.alert
    assert "<img" not in page.html + json.dumps(page.frames)


def test_ties_and_zero_vectors_are_named():
    odd = Vectors([*TOY, "twin", "nil"], [*TOY.matrix, TOY["queen"], (0, 0, 0)])
    assert "Several tie" in Page(odd, word="king").caption
    assert "tie" not in Page(odd, word="man").caption
    assert "Its vector is zero" in Page(odd, word="nil").caption
    assert "no direction" in Page(odd, view="axes", up="queen twin").alert
    for view, name in FIELDS:
        assert Page(odd, view=view, **{name: "nil" if name != "words" else "nil man twin"}).frames


def test_the_experiments_that_are_offered_need_no_download():
    page = Page()
    links = page.links("data-open", page.html)
    assert {link["vectors"] for link in links} <= SETS.keys()
    assert not any(Page(**link).answer["notices"] for link in links)
    assert "→ <b class='result'>king</b></p>" in Page(**links[0]).html


def test_a_model_that_could_not_be_had_is_an_error():
    request = {"parameters": {}, "language": "en"}
    assert respond(request, lambda name: Pending(error="Gone.")) == {"error": "Gone."}


@pytest.mark.parametrize("choice", ["toy", "generated-ru"])
def test_a_model_holds_the_apps_vectors_and_travels_without_the_trainers(choice):
    assert model_name(choice) in MODELS
    packed = pickle.dumps(made(model_name(choice)))
    names = {each for _, each, _ in pickletools.genops(packed) if str(each).startswith("lectures_core")}
    assert names == {"lectures_core.explore.built_in", "lectures_core.vectors"}
    model = pickle.loads(packed)
    assert np.array_equal(
        model.vectors.matrix, (TOY if choice == "toy" else trainer_for(choice).run()).matrix
    )
    for view in VIEWS:
        page = Page(model, vectors=choice, view=view)
        assert not page.alert
        assert bool(page.footnote) == (choice != "toy")


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("language", ["ru", "zh"])
def test_another_language_has_the_same_numbers_and_glosses_only_foreign_words(language, view):
    model = made(model_name("generated-ru"))
    english, page = (Page(model, each, vectors="generated-ru", view=view) for each in ("en", language))
    for ours, theirs in zip(page.frames, english.frames, strict=True):
        assert ours["caption"] != theirs["caption"]
        assert sorted(re.findall(r"\d\.\d+", re.sub("<[^>]*>", " ", ours["picture"]))) == sorted(
            re.findall(r"\d\.\d+", re.sub("<[^>]*>", " ", theirs["picture"]))
        )
    assert bool(page.footnote) == (language != "ru")
