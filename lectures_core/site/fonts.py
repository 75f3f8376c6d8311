"""The maths font, cut down: whole, it is larger than all else that the first picture needs."""

from io import BytesIO

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from lectures_core.lessonkit.page.sharing import maths_font

# A reader's words are set in the text's font, so formulas need no other letters.
BLOCKS = {
    "Latin": (0x20, 0xFF),
    "accents": (0x2C6, 0x332),
    "Greek": (0x391, 0x3F5),
    "punctuation, letter-like symbols, arrows and operators": (0x2000, 0x22FF),
    "floors, and the pieces of tall brackets": (0x2308, 0x23DF),
    "angle brackets and long arrows": (0x27E6, 0x27FF),
    "bold, italic and script letters": (0x1D400, 0x1D4CF),
    "the T of a transpose": (0x1D5B3, 0x1D5B3),
    "italic Greek": (0x1D6E2, 0x1D71B),
}


def lean_maths_font() -> bytes:
    font, saved = TTFont(maths_font(), recalcTimestamp=False), BytesIO()
    subsetter = Subsetter(Options(hinting=False, name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=[code for first, last in BLOCKS.values() for code in range(first, last + 1)])
    subsetter.subset(font)
    font.save(saved)
    return saved.getvalue()
