import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as some

from lectures_core.lessonkit.page.reading import example_of, experiment_link
from lectures_core.lessons import LESSONS
from lectures_core.text.tokens import split_sentences
from lectures_core.trained import Making
from tests.lessons.checks import PARAGRAPHS, caption, check_text, page, plain, result, steps_of

LISTING = LESSONS["contexts"]


def picture(step):
    return " ".join(plain(LISTING.writer("en").html(step.figure)).split())


def test_coffee_and_tea_on_the_slides_lines():
    steps = steps_of("contexts")
    assert result(steps["dot"]) == 2
    cosines = [result(steps[f"cosine{kind}"]) for kind in ("", "-left", "-right", "-document")]
    assert cosines == pytest.approx([1 / 3, 2 / 3, 0, 0])
    assert result(steps["opposites"]) == pytest.approx(5 / 6)
    assert "share 2 of 10 contexts" in caption("contexts", steps["cosine"])


def test_the_counts_come_from_the_whole_paragraph():
    def neighbours(word):
        return Counter(
            other
            for sentence in split_sentences(PARAGRAPHS["en"])
            for at, each in enumerate(sentence)
            for other in [*sentence[max(0, at - 2) : at], *sentence[at + 1 : at + 3]]
            if each == word
        )

    she, he = neighbours("she"), neighbours("he")
    dot = sum(she[word] * he[word] for word in she)
    steps = steps_of("contexts", text=PARAGRAPHS["en"], first="she", second="he", window="2")
    assert result(steps["dot"]) == dot
    assert result(steps["cosine"]) == pytest.approx(
        dot / math.hypot(*she.values()) / math.hypot(*he.values())
    )
    assert "that are not shown" in caption("contexts", steps["count-a-3"])
    assert "more occurrences" in picture(steps["dot"])


@pytest.mark.parametrize("language", ["en", "ru", "zh"])
def test_a_paragraph_starts_from_two_words_with_company_in_common(language):
    assert result(steps_of("contexts", text=PARAGRAPHS[language])["dot"]) > 0


@given(some.lists(some.sampled_from("abcd\n"), max_size=14), some.sampled_from("123"))
def test_captions_follow_the_cosine(tokens, window):
    steps = steps_of("contexts", text=" ".join(["a\nb\n", *tokens]), first="a", second="b", window=window)
    for name in ("cosine", "cosine-left", "cosine-right", "cosine-document"):
        said = caption("contexts", steps[name])
        assert ("share no context" in said or "no such context" in said) == (result(steps[name]) == 0)
    assert ("does stand beside" in caption("contexts", steps["together"])) == (result(steps["together"]) > 0)


def test_a_word_without_contexts_is_what_the_captions_explain():
    steps = steps_of("contexts", text="strong tea\nmilk", first="tea", second="milk")
    assert "nothing to count" in caption("contexts", steps["count-b-1"])
    assert "milk has no such context" in caption("contexts", steps["cosine"])
    assert "no angle" in picture(steps["cosine"])


def test_only_the_example_has_glosses_and_the_first_step_keeps_its_secret():
    steps = steps_of("contexts")
    assert "strong" in picture(steps["guess"])
    assert "кофе" not in picture(steps["guess"])
    assert "strong" not in picture(steps_of("contexts", text="крепкий кофе\nкрепкий чай")["revealed"])


@pytest.mark.parametrize("examples", ["", "en"])
def test_the_experiments_show_what_they_promise(examples):
    def tried(name):
        experiment = next(each for each in LISTING.lesson.experiments if each.name == name)
        link = experiment_link(LISTING, experiment, {"examples": examples})
        return steps_of("contexts", **example_of(LISTING, link) | link)

    together = tried("neighbour")["together"]
    assert (result(together), result(together, 1)) == (1, 0)
    assert result(tried("adjectives")["cosine"]) >= 0.49
    assert result(tried("invented")["cosine"]) > 0.5
    assert result(tried("wider")["dot"]) > 2


def test_the_section_on_real_text_takes_its_word_from_the_link():
    model = Making("contexts").run()
    markup = page("contexts", "sections", lambda name: model, real_word="imports")["html"]
    check_text(markup)
    assert "“imports” in" in markup
