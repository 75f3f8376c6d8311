"""Every walkthrough to its end, on every screen: nothing overlaps, overflows, moves or is too small."""

import pytest

from lectures_core.languages import LANGUAGES
from lectures_core.lessons import COURSE, LESSONS
from tests.browser.bare_host import SCREENS, faults_on, host, open_lesson
from tests.lessons.checks import PARAGRAPHS, WALKTHROUGHS

# The parameters, and the screens on which they are tried. The projector leaves the least room.
TRIALS = {
    "lecture": ({}, SCREENS),
    "english": ({"examples": "en"}, ("laptop", "projector")),
    **{
        language: ({"lang": language, "examples": language}, ("phone", "projector"))
        for language in LANGUAGES[1:]
    },
    "long words": ({"text": PARAGRAPHS["long_words"]}, ("projector",)),
    "paragraph en": ({"text": PARAGRAPHS["en"]}, ("laptop", "phone", "projector")),
    "paragraph ru": ({"text": PARAGRAPHS["ru"], "lang": "ru"}, ("laptop",)),
    "paragraph zh": ({"text": PARAGRAPHS["zh"], "lang": "zh"}, ("laptop",)),
}
# Derivations are most of the frames. They are left to a tighter screen, a translation or longer words.
ROOMY = {
    ("lecture", "projector"),
    ("lecture", "large projector"),
    ("english", "laptop"),
    *((f"paragraph {language}", "laptop") for language in ("en", "ru", "zh")),
}


@pytest.mark.parametrize("route", WALKTHROUGHS)
def test_a_walkthrough_is_legible_to_its_end(browser, route):
    faults = {}
    with browser.new_context(reduced_motion="reduce") as context:
        page = host(context.new_page())
        page.on("pageerror", lambda error: faults.update(script=[str(error)]))
        for trial, (parameters, screens) in TRIALS.items():
            if "text" in parameters and "text" not in COURSE[route].lesson.inputs.controls:
                continue
            open_lesson(page, route, parameters, parameters.get("lang", "en"))
            for screen in screens:
                if (trial, screen) == ("lecture", "laptop") and route in LESSONS:
                    continue  # test_lessons.py does this one, in the app itself.
                faults[f"{trial}, {screen}"] = faults_on(page, screen, why=(trial, screen) not in ROOMY)
    assert not any(faults.values()), "\n".join(
        f"{where}: {each}" for where in faults for each in faults[where]
    )
