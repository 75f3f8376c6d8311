"""The prose in HTML and in subtitles."""

import html
import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import groupby

from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)

PARAGRAPH_END = "\n\n"  # Ends a sentence whether or not the text is hard-wrapped.

_HIDDEN = {"script", "style", "template"}
_BLOCKS = """address article aside blockquote body button caption dd div dl dt figcaption figure footer form
    h1 h2 h3 h4 h5 h6 head header hr html li main nav ol option p pre section table tbody td th thead title
    tr ul""".split()  # noqa: SIM905
_INLINE = "a b big center cite code del em font i ins mark q s small span strong sub sup tt u wbr".split()  # noqa: SIM905
# What nobody types as a word. A bare <b> or <UNK> is not among it, nor the </s> that ends a sentence.
_SIGN_OF_HTML = re.compile(
    rf"""(?xi) <br\s?/> | <br>(?=\S|\n) | (?<=\S)<br> | <\w+\s+[\w:-]+=["'] | (?<=\S)</(?!s>)\w+>
    | </(?:{"|".join(_BLOCKS)})>
    | &(?:amp|lt|gt|quot|nbsp|[lr][sd]quo|[mn]dash|[lr]aquo|\#\d+|\#x[\da-f]+);"""
)
_CHARACTERS_PER_SIGN = 5000  # A few tags that were left in a long text do not make it HTML.
_DOCUMENT = re.compile(r"\s*<(?:!doctype|html|\?xml)\b", re.IGNORECASE)
_LAID_OUT = re.compile(r"<(?:html|body|p|div)\b", re.IGNORECASE)
_LESS_THAN = re.compile(r"<(?!!--|!\[|[/!?]?(?:[A-Za-z][^<>]*>|(?:[A-Za-z][^<>]{0,2000})?\Z))")

_TIME = r"(?:\d+:)?\d\d?:\d\d[.,]\d{1,3}"
_TIMING = re.compile(rf"^\s*{_TIME} *--> *{_TIME}", re.MULTILINE)
_NOT_A_CUE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)\b")
_CUE_STYLE = re.compile(r"</?\w[^<>]*>|\{\\[^{}]*\}")


def is_html(opening: str) -> bool:
    """
    >>> is_html("Good tea.<br /><br />Milk &amp; sugar."), is_html("The tag <b> makes words bold.")
    (True, False)
    """
    signs = len(_SIGN_OF_HTML.findall(opening))
    return bool(_DOCUMENT.match(opening)) or signs * _CHARACTERS_PER_SIGN > len(opening)


def html_prose(blocks: Iterable[str], opening: str) -> Iterator[str]:
    """The text that a browser would show."""
    parser = _ShownText(opening)
    try:
        for block in blocks:
            parser.feed(_LESS_THAN.sub("&lt;", block))  # The parser would take "x<y" for a tag.
            yield parser.take()
        if parser.hidden:
            raise InputError(say("html-unclosed-tag", tag=parser.hidden))
        if parser.rawdata.startswith("<!--"):
            raise InputError(say("html-unclosed-comment"))
        yield html.unescape(parser.rawdata)  # What it held back, in case a tag or entity went on.
    except AssertionError:  # How the parser refuses an unknown "<![…".
        raise InputError(say("html-broken", line=parser.getpos()[0])) from None


def is_subtitles(opening: str) -> bool:
    return opening.startswith("WEBVTT") or bool(_TIMING.search(opening[:500]))


def subtitle_prose(lines: Iterable[str]) -> Iterator[str]:
    """What is said in SRT or WebVTT, a paragraph to a cue."""
    for _, group in groupby(map(str.strip, lines), key=bool):
        cue = list(group)
        timings = {at for at, line in enumerate(cue) if _TIMING.match(line)}
        if cue[0] and (timings or not _NOT_A_CUE.match(cue[0])):
            names = {at - 1 for at in timings if at == 1 or cue[at - 1].isdigit()}
            said = " ".join(line for at, line in enumerate(cue) if at not in timings and at not in names)
            yield html.unescape(_CUE_STYLE.sub("", said)) + PARAGRAPH_END


class _ShownText(HTMLParser):
    def __init__(self, opening: str) -> None:
        super().__init__()
        self.closed_tags = set(re.findall(r"</([\w:-]+)>", opening.lower()))
        # In a page, tags lay the text out. Among plain lines with a few tags, line breaks still count.
        self.laid_out = bool(_LAID_OUT.search(opening))
        self.preformatted = False
        self.hidden = ""
        self.pieces: list[str] = []

    def take(self) -> str:
        pieces, self.pieces = self.pieces, []
        return "".join(pieces)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _HIDDEN:
            self.hidden = self.hidden or tag
        elif tag == "br":
            self.pieces.append("\n")
        elif tag in _BLOCKS:
            self.preformatted |= tag == "pre"
            self.pieces.append(PARAGRAPH_END)
        elif not any(value for _, value in attrs) and (attrs or tag not in {*_INLINE, *self.closed_tags}):
            self.handle_data(self.get_starttag_text() or "")  # Not a tag: <UNK>, or "a<b and c>d".

    def handle_endtag(self, tag: str) -> None:
        self.preformatted &= tag != "pre"
        if tag == self.hidden:
            self.hidden = ""
        elif tag not in _INLINE and tag != "br":
            self.pieces.append(PARAGRAPH_END)

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.pieces.append(data.replace("\n", " ") if self.laid_out and not self.preformatted else data)

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self.handle_data(data.removeprefix("CDATA["))
