"""Our own LaTeX as MathML. A reader's text never passes through it: values fill slots afterwards."""

import html
import re
from functools import lru_cache
from typing import Any, Literal, get_args
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

Role = Literal["centre", "context", "negative", "gradient", "result", "muted"]
ROLES: tuple[Role, ...] = get_args(Role)

# Private-use characters: a slot for a value, and a place where a long formula may break.
SLOT = re.compile("\ue000(\\w+)\ue001")
WRAP = "\ue002"
THIN = "<mspace width='0.17em'></mspace>"

_FUNCTIONS = "log|ln|exp|tanh|cos|max|min"
_EXPANSIONS = (
    (rf"\\({'|'.join(ROLES)})\b", r"\\class{\1}"),
    (r"\\T\b", r"^{\\mathsf{T}}"),
    (r"\\softmax\b", r"\\mathrm{softmax}"),
    (r"\\(?:mathrm|operatorname)\{(\w{2,})\}", "{\\\\text{\ue003\\1}}"),
    (r"@(\w+)", "{\\\\text{\ue000\\1\ue001}}"),
)
# An accent's glyph floats above its baseline, and WebKit would leave that gap under it.
_CLOSE_ABOVE = "<mpadded height='0.2em' depth='0' voffset='-0.46em'>"
_BARE_TEXT = re.compile("<mtext>([^<]*)</mtext>")
# The converter writes for MathJax, which supplies spacing and accents that browsers do not.
_REPAIRS = (
    ("<mtext>\ue003(\\w+)</mtext>", r"<mi>\1</mi>"),
    ("<mtext>(\ue000\\w+\ue001)</mtext>", r"\1"),
    (rf"<mo[^>]*>({_FUNCTIONS}|∞|…|∂)</mo>", r"<mi>\1</mi>"),
    (rf"(?<!<msub>)(<mi>(?:{_FUNCTIONS})</mi>)(?!<mo stretchy|</)", rf"\1{THIN}"),
    (rf"(<msub><mi>(?:{_FUNCTIONS})</mi>.*?</msub>)(?!<mo stretchy|</)", rf"\1{THIN}"),
    (rf"(</m(?:i|n|row|sub|sup|frac)>|\)</mo>)((?:<msub>)?<mi>(?:{_FUNCTIONS})</mi>)", rf"\1{THIN}\2"),
    (r"<mover[^>]*>", "<mover accent='true'>"),
    *(
        (rf"<mo[^>]*>{re.escape(written)}</mo></mover>", f"{_CLOSE_ABOVE}<mi>{accent}</mi></mpadded></mover>")
        for written, accent in (("~", "˜"), ("^", "ˆ"), ("¯", "¯"))
    ),
    (r"<mo[^>]*>([|‖/])</mo>", r"<mo stretchy='false' lspace='0' rspace='0'>\1</mo>"),
    (r"(<mo[^>]*>[=(,←≈]</mo>)<mo>−", r"\1<mo form='prefix'>−"),
    (r"<msup>(<mi>.</mi>|<mo[^>]*>\)</mo>)<mi>′</mi></msup>", r"<mrow>\1<mi>′</mi></mrow>"),
    ("<mi>∼</mi>", "<mo>∼</mo>"),
    ('<mn mathvariant="bold">', "<mn style='font-weight: bold'>"),
    (r"<mi>([Α-Ω])</mi>", r"<mi mathvariant='normal'>\1</mi>"),
)


class Tex:
    r"""LaTeX in which `@name` stands for a number, an array, a word, a message or more `Tex`.

    Besides standard LaTeX there are `\T` (transpose), `\softmax`, a colour for each role, as in
    `\centre{v_c}`, and `\wrap`, which marks where a long formula may break (outside any braces).
    """

    def __init__(self, latex: str, /, **values: Any) -> None:
        self.latex, self.values = latex, values


def fenced(inside: str, signs: str = "()") -> str:
    """In brackets that keep the size of the line."""
    left, right = (f"<mo stretchy='false' lspace='0' rspace='0'>{sign}</mo>" for sign in signs)
    return left + inside + right


def slot(name: str) -> str:
    return f"\ue000{name}\ue001"


@lru_cache(maxsize=4096)
def typeset(latex: str) -> str:
    """The inside of a <math> element, with its slots still open."""
    return WRAP.join(map(_typeset_piece, latex.split(r"\wrap")))


def _typeset_piece(latex: str) -> str:
    for pattern, expansion in _EXPANSIONS:
        latex = re.sub(pattern, expansion, latex)
    if not latex.strip():
        return ""
    (row,) = convert_to_element(latex)
    for element in row.iter():
        element.text = element.text and html.unescape(element.text)
        for script in element[1:] if element.tag in ("msub", "msup", "msubsup") else ():
            for sign in script.iter("mo"):
                sign.attrib |= {"lspace": "0", "rspace": "0"}
    _space_large_operators(row)
    markup = "".join(tostring(element, encoding="unicode") for element in row)
    for pattern, repair in _REPAIRS:
        markup = re.sub(pattern, repair, markup)
    return markup


def _space_large_operators(formula: Element) -> None:
    """WebKit would put the space after ∑ before its limits, and none after them."""
    for row in list(formula.iter("mrow")):
        for at, part in reversed(list(enumerate(row))):
            if part.tag in ("msub", "msubsup") and part[0].text in ("∑", "∏", "⋃"):
                part[0].set("rspace", "0")
                row.insert(at + 1, Element("mspace", width="0.17em"))


def math(inside: str, *, display: bool = False) -> str:
    """MathML cannot break a line, so each piece between two wraps is an element of its own."""
    # Firefox stretches no bracket that stands directly in <math>, and does break lines there.
    opening = "<math displaystyle='true'><mrow>" if display else "<math><mrow>"
    closing = "</mrow></math>"
    # It places scripts by their base's font, so text has its own on a span. Text shrinks only inside a row.
    inside = _BARE_TEXT.sub(r"<mrow><mtext><span>\1</span></mtext></mrow>", inside)
    return opening + inside.replace(WRAP, f"{closing}<wbr>{opening}<mrow></mrow>") + closing
