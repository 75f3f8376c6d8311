"""Where the ink of a formula lies, in all three engines. Each has its own layout of MathML."""

import io
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image

from benchmarks.server import LAPTOP
from lectures_core.lessonkit.maths import math, typeset
from lectures_core.lessonkit.page.sharing import standalone_page

EM, ACROSS, DOWN = 50, 330, 250
# Each formula, and the part of it that is drawn in red. The rest is blue.
FORMULAS = {
    "power of a word": (r"\text{none}^2", "mn"),
    "word as an index": (r"x_\text{x}", "mtext"),
    "word": (r"x\text{x}", "mtext"),
    "hat": (r"\hat{X}", "mover > :last-child"),
    "tilde": (r"\tilde{b}", "mover > :last-child"),
    "bar": (r"\bar{u}", "mover > :last-child"),
    "sum": (r"\sum_{k} \mathrm{H}", "msub"),
    "matrix": (r"X = \begin{bmatrix} 1 \\ 2 \\ 3 \end{bmatrix}", "mtable"),
    "bold": (r"1 \mathbf{1}", "mn[style]"),
}
LOADED = """async () => {
  await document.fonts.load('1em "Lab Maths"');
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""


class Ink(NamedTuple):
    """In em, from the top left."""

    left: float
    right: float
    top: float
    bottom: float
    area: float


def ink(is_inked):
    down, across = (each / EM for each in np.nonzero(is_inked))
    return Ink(across.min(), across.max(), down.min(), down.max(), len(down) / EM**2)


def corner(at):
    return ACROSS * (at % 4), DOWN * (at // 4)


@pytest.fixture
def specimen(tmp_path):
    body = f"<style>div {{ position: fixed; padding: 20px; font-size: {EM}px; color: #00f }}</style>"
    for at, (latex, part) in enumerate(FORMULAS.values()):
        x, y = corner(at)
        body += f"<style>#f{at} {{ left: {x}px; top: {y}px }}"
        body += f"#f{at} {part} {{ color: #f00 }}</style>"
        body += f"<div id=f{at}>{math(typeset(latex), display=True)}</div>"
    (tmp_path / "specimen.html").write_text(standalone_page("en", "Formulas", body), encoding="utf-8")
    return (tmp_path / "specimen.html").as_uri()


def check(screenshot):
    pixels, inks = np.array(Image.open(io.BytesIO(screenshot)).convert("RGB"), dtype=int), {}
    for at, name in enumerate(FORMULAS):
        x, y = corner(at)
        redness = pixels[y : y + DOWN, x : x + ACROSS] @ [1, 0, -1]
        inks[name] = ink(redness > 150), ink(redness < -150)

    power, word = inks["power of a word"]
    assert word.top < power.bottom < word.top + 0.3
    index, full_size = inks["word as an index"][0], inks["word"][0]
    assert 0.6 < (index.bottom - index.top) / (full_size.bottom - full_size.top) < 0.85
    for name in ("hat", "tilde", "bar"):
        accent, letter = inks[name]
        assert 0.02 < letter.top - accent.bottom < 0.27, name
        assert letter.left < (accent.left + accent.right) / 2 < letter.right, name
    sign, term = inks["sum"]
    assert 0.17 < term.left - sign.right < 0.35
    numbers, brackets = inks["matrix"]
    assert brackets.top < numbers.top and numbers.bottom < brackets.bottom
    bold, plain = inks["bold"]
    assert bold.area > 1.15 * plain.area


def test_in_chromium(browser, specimen):
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(specimen)
        page.evaluate(LOADED)
        check(page.screenshot())


def test_in_the_others(tab, specimen):
    tab.goto(specimen)
    tab.evaluate(LOADED)
    check(tab.screenshot())
