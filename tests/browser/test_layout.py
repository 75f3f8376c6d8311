"""Every walkthrough to its end, on every screen: nothing overlaps, overflows, moves or is too small.

`--sweep` makes every trial on every screen, and opens every derivation.
"""

import pytest

from lectures_core.languages import LANGUAGES
from lectures_core.lessons import COURSE
from tests.browser.bare_host import SCREENS, faults_on, host, open_lesson
from tests.lessons.checks import PARAGRAPHS, WALKTHROUGHS

# The parameters, and the screens on which they are tried. The projector leaves the least room.
# test_lessons.py tries the lecture's example on a laptop, in the app itself.
TRIALS = {
    "lecture": ({}, ("phone",)),
    "english": ({"examples": "en"}, ("projector",)),
    **{
        language: ({"lang": language, "examples": language}, ("phone", "projector"))
        for language in LANGUAGES[1:]
    },
    "long words": ({"text": PARAGRAPHS["long_words"]}, ("projector",)),
    "paragraph en": ({"text": PARAGRAPHS["en"]}, ("phone", "projector")),
    "paragraph ru": ({"text": PARAGRAPHS["ru"], "lang": "ru"}, ()),
    "paragraph zh": ({"text": PARAGRAPHS["zh"], "lang": "zh"}, ()),
}
# Derivations are most of the frames. Without `--sweep`, they are opened on these only.
WITH_DERIVATIONS = {("english", "projector"), ("ru", "phone"), ("ru", "projector"), ("zh", "phone")}


@pytest.mark.parametrize("route", WALKTHROUGHS)
def test_a_walkthrough_is_legible_to_its_end(browser, route, request):
    faults, is_sweep = {}, request.config.getoption("sweep")
    with browser.new_context(reduced_motion="reduce") as context:
        page = host(context.new_page())
        page.on("pageerror", lambda error: faults.update(script=[str(error)]))
        for trial, (parameters, usual) in TRIALS.items():
            screens = SCREENS if is_sweep else usual
            if not screens or ("text" in parameters and "text" not in COURSE[route].lesson.inputs.controls):
                continue
            open_lesson(page, route, parameters, parameters.get("lang", "en"))
            for screen in screens:
                why = is_sweep or (trial, screen) in WITH_DERIVATIONS
                faults[f"{trial}, {screen}"] = faults_on(page, screen, why)
    assert not any(faults.values()), "\n".join(
        f"{where}: {each}" for where in faults for each in faults[where]
    )
