"""Sentences and formulas with named placeholders, and the one place where users' text is escaped for them.

Templates are ours and trusted; the values that fill `@name` are not, and always stay text.
"""

import html
import math
import re
from collections.abc import Iterable
from functools import lru_cache
from string import Template
from typing import Any, Literal, get_args

import numpy as np
from math_core import LatexToMathML
from numpy.typing import ArrayLike

Role = Literal["centre", "context", "negative", "gradient", "result", "muted"]
ROLES: tuple[Role, ...] = get_args(Role)


class Html(str):
    """Markup that is safe to show as it is."""


class Tex(str):
    """LaTeX that is safe to typeset as it is."""


class _Placeholders(Template):
    delimiter = "@"


# LaTeX knows only fixed colours, so each role travels as a near-black that is swapped for a CSS variable.
_CONVERTER = LatexToMathML(
    macros={role: rf"{{\color[HTML]{{00000{number}}}#1}}" for number, role in enumerate(ROLES)}
    | {"T": r"^{\mathsf{T}}", "softmax": r"\operatorname{softmax}"}
)
_ROLE_COLOUR = re.compile(r"color:#00000(\d)")
# A word crosses LaTeX as hexadecimal, where none of its characters can mean anything.
_SEALED_WORD = re.compile(r"WORD([0-9a-f]*)END")
# The converter leaves no space between a function and a number in braces.
_BARE_FUNCTION = re.compile(r"\\(?:log|ln|exp|tanh|cos)(?=\s*\{)")
_PRIMED = re.compile(r"<msup>(<mi[^>]*>.</mi>)<mo>′</mo></msup>")
_ROLE_SPAN = re.compile(rf"\[({'|'.join(ROLES)}):(.+?)\]", re.DOTALL)


def num(value: Any, digits: int = 2) -> str:
    """A number for display: whole numbers bare, a true minus sign, and never −0.00."""
    return _num(float(value), digits)


@lru_cache(maxsize=4096)
def _num(value: float, digits: int) -> str:
    if not math.isfinite(value):
        shown = "undefined" if math.isnan(value) else "∞" if value > 0 else "-∞"
    elif abs(value) >= 1e14:
        shown = f"{value:.{digits}e}"
    else:
        places = 0 if abs(value - round(value)) < 1e-12 else digits
        value *= 1 + 1e-15  # Halves round away from zero, as they do by hand: 0.125 is 0.13.
        shown = f"{value:z{',' if abs(value) >= 10_000 else ''}.{places}f}"
    return shown.replace("-", "−")


def tex_num(value: Any, digits: int = 2) -> Tex:
    shown = num(value, digits).replace("−", "-").replace(",", "{,}").replace("undefined", r"\text{undefined}")
    mantissa, _, exponent = shown.partition("e+")
    return Tex(rf"{mantissa}\cdot 10^{{{exponent}}}" if exponent else shown)


def factor(value: Any, digits: int = 2) -> Tex:
    """A number that can stand in a product or a sum: in brackets when it is negative."""
    shown = tex_num(value, digits)
    return Tex(f"({shown})") if shown.startswith("-") else shown


def vector(values: ArrayLike, digits: int = 2, most: int = 12) -> Tex:
    """A row of numbers in brackets, with the middle left out past `most`."""
    shown = [f"{{{tex_num(value, digits)}}}" for value in np.ravel(values)]
    if len(shown) > most:
        shown[most - 2 : -1] = [r"\ldots"]
    return Tex("(" + r",\,".join(shown) + ")")


def matrix(values: ArrayLike, digits: int = 2) -> Tex:
    rows = (" & ".join(tex_num(value, digits) for value in row) for row in np.atleast_2d(values))
    return Tex(r"\begin{bmatrix}" + r" \\ ".join(rows) + r"\end{bmatrix}")


def equals(*values: ArrayLike, digits: int = 2) -> Tex:
    """`=` if these numbers lose nothing when shown with so many digits, otherwise `≈`."""
    numbers = (number for each in values for number in np.ravel(each).tolist())
    exact = all(math.isclose(round(number, digits), number, rel_tol=0, abs_tol=1e-9) for number in numbers)
    return Tex("=" if exact else r"\approx ")


def total(terms: Iterable[str], most: int = 9) -> Tex:
    """Terms of LaTeX joined by +, free to wrap between them, with the middle left out past `most`."""
    shown = list(terms) or ["0"]
    if len(shown) > most:
        shown[most - 2 : -1] = [r"\cdots"]
    return Tex(r" \wrap + ".join(shown))


def _as_tex(value: Any) -> str:
    if isinstance(value, Tex):
        return f" {value} "
    if isinstance(value, str):
        return rf"\text{{WORD{value.encode(errors='replace').hex()}END}}"
    if isinstance(value, np.ndarray) and value.ndim:
        return vector(value) if value.ndim == 1 else matrix(value)
    return f"{{{tex_num(value)}}}"


def _as_html(value: Any) -> str:
    if isinstance(value, Html):
        return value
    if isinstance(value, Tex | np.ndarray):
        return mathml(_as_tex(value))
    return html.escape(value) if isinstance(value, str) else num(value)


def tex(template: str, **values: Any) -> Tex:
    r"""LaTeX with `@name` filled by a number, a word, an array or more LaTeX.

    Besides standard LaTeX there are `\T` (transpose), `\softmax`, one colour macro per role such as
    `\centre{v_c}`, and `\wrap`, which marks where a long formula may break (outside any braces).
    """
    return Tex(_Placeholders(template).substitute({name: _as_tex(value) for name, value in values.items()}))


@lru_cache(maxsize=2048)
def mathml(latex: str, display: bool = False) -> Html:
    first, *rest = _BARE_FUNCTION.sub(r"\g<0>\\,", latex).split(r"\wrap")
    style = r"\displaystyle " if display else ""
    markup = "<wbr>".join(
        _CONVERTER.convert_with_local_state(style + piece, displaystyle=False)
        for piece in (first, *("{}" + piece for piece in rest))
    )
    # The font's prime is already raised and small, and Chromium would raise and shrink it again.
    markup = _PRIMED.sub(r"<mrow>\1<mi>′</mi></mrow>", markup)
    markup = _ROLE_COLOUR.sub(lambda found: f"color:var(--{ROLES[int(found[1])]})", markup)
    return Html(_SEALED_WORD.sub(lambda found: html.escape(bytes.fromhex(found[1]).decode()), markup))


@lru_cache(maxsize=2048)
def _compile(template: str) -> tuple[_Placeholders, tuple[str, ...]]:
    """The template as HTML, with each piece of maths lifted out into a placeholder of its own."""
    pieces = template.split("$")
    prose = "".join(
        f"@{{maths{index // 2}}}" if index % 2 else html.escape(piece, quote=False)
        for index, piece in enumerate(pieces)
    )
    prose = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", prose)
    prose = re.sub(r"`(.+?)`", r"<code>\1</code>", prose)
    return _Placeholders(_ROLE_SPAN.sub(r"<b class='\1'>\2</b>", prose)), tuple(pieces[1::2])


def say(template: str, **values: Any) -> Html:
    """A sentence with `$maths$`, `**bold**`, `` `code` `` and `[centre:a role's colour]`, `@name` filled."""
    prose, formulas = _compile(template)
    filled = {name: _as_html(value) for name, value in values.items()}
    for index, formula in enumerate(formulas):
        filled[f"maths{index}"] = mathml(tex(formula, **values))
    return Html(prose.substitute(filled))


def paragraphs(*sentences: Html) -> Html:
    return Html("".join(f"<p>{sentence}</p>" for sentence in sentences))


def markdown_text(text: str) -> str:
    """Text that Streamlit's Markdown (messages, captions, widget labels) shows exactly as it is."""
    # The word joiner keeps emoji codes, bare addresses and arrows from being recognised.
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"(\\[:@<=]|\\-(?=\\)|www)", "\\1\u2060", escaped)
