import ast
import html
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some

from lectures_core.lessonkit.maths import ROLES, typeset
from lectures_core.lessonkit.page.sharing import STATIC
from pages.ui.wording import Wording


def visible(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


@pytest.fixture(scope="module")
def say(tmp_path_factory):
    file = tmp_path_factory.mktemp("page") / "en.ftl"
    file.write_text("prose = { $word }\nmaths = ${ $word }$\n", encoding="utf-8")
    return Wording(file)


@given(
    some.text()
    | some.sampled_from(
        ["<b>", "$x$", "a_b", "100%", "\\frac{", "@word", "WORD41END", "[centre:x]", "**x**", "color:#000001"]
    )
)
def test_a_word_stays_text_in_prose_and_in_maths(say, word):
    assert visible(say.html("prose", word=word)) == say("prose", word=word) == word
    assert visible(say.html("maths", word=word)) == word


def test_every_latex_command_in_prose_is_one_that_can_be_typeset():
    """An unknown one would be printed as it is."""
    root, commands = Path(__file__).parents[2], set()
    for file in [
        *root.glob("pages/**/*.py"),
        *root.glob("lectures_core/**/*.py"),
        *root.glob("[lp]*/**/*.ftl"),
    ]:
        texts = [file.read_text(encoding="utf-8")]
        if file.suffix == ".py":
            texts = [
                str(node.value) for node in ast.walk(ast.parse(texts[0])) if isinstance(node, ast.Constant)
            ]
        commands.update(*(re.findall(r"\\[a-zA-Z]{2,}", text) for text in texts if text.count("$") > 1))
    assert len(commands) > 40
    paired = {r"\left", r"\right", r"\begin", r"\end"}
    assert not [each for each in commands - paired if "\\" in typeset(f"x {each}{{|}}{{b}}")]


# Each of these throws, or takes its whole declaration with it, in a browser from the end of 2023.
TOO_NEW = (
    r"light-dark\(|(rgb|hsl|lch)\(from |@scope|@starting-style|anchor\("
    r"|\"plaintext-only\"|\.checkVisibility\(|\.bytes\(\)"
    r"|\.groupBy\(|Promise\.(withResolvers|try)|Array\.fromAsync|URL\.parse|AbortSignal\.any|RegExp\.escape"
    r"|\.(union|intersection|difference|isSubsetOf)\(|\.(keys|values|entries)\(\)\.(map|filter|find|toArray)"
)


def test_scripts_and_styles_need_no_newer_browser():
    root = Path(__file__).parents[2]
    files = [*root.glob("lectures_core/**/*"), *root.glob("pages/**/*")]
    files = [file for file in files if file.suffix in (".css", ".js")]
    assert len(files) > 50
    for file in files:
        assert not re.search(TOO_NEW, file.read_text(encoding="utf-8")), file


def luminance(colour):
    channels = colour / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ [
        0.2126,
        0.7152,
        0.0722,
    ]


@pytest.mark.parametrize("theme", [0, 1])
def test_text_colours_meet_wcag_aa(theme):
    declared = re.findall(
        r"--(\w+): var\(--light, #(\w+)\) var\(--dark, #(\w+)\)",
        (STATIC / "theme.css").read_text(encoding="utf-8"),
    )
    colours = {name: np.array(list(bytes.fromhex(pair[theme]))) for name, *pair in declared}
    pairs = [(colours[ink], colours[ground]) for ink in (*ROLES, "ink") for ground in ("paper", "wash")]
    pairs += [(colours["ink"], colours[fill]) for fill in ("glow",)]
    pairs += [(colours["ink"], 0.6 * colours[fill] + 0.4 * colours["paper"]) for fill in ("plus", "minus")]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5
