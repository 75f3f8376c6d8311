"""The full stops that end no sentence, in English and Russian."""

import re
from itertools import groupby

import regex

INNER_STOP = "\1"  # Stands for such a full stop until the text is split. No real text has it.

# These stand before a name or an example, so their sentence always goes on.
_LEADING = "mr mrs ms dr prof st mt messrs vs cf viz ул проф акад св тов напр ср"
# These do so when they have a capital and a name follows. Several are ordinary words too.
_RANKS = "Gen Col Capt Lt Sgt Maj Rev Hon Gov Sen Rep Pres Ft г гор пос д с о оз р пер просп пл см"
_BEFORE_NUMBERS = """no nos p pp vol ch fig eq art sec c ca jan feb mar apr jun jul aug sep sept oct nov dec
    с стр т ч гл рис табл ст п д кв ок"""
_AFTER_NUMBERS = "г в р к ч с м т л мин сек"
# These often close a sentence, and then a capital follows.
_TRAILING = """etc inc ltd co corp jr sr bros dept ave approx al ft
    гг вв др пр руб коп тыс млн млрд англ лат"""
# In "plan B. Then…" and "… St. The…", no name follows.
_OPENERS = """A An The This That These There It He She We They You I In On At As If But And So Then When What
    His Her Its Their Our However Он Она Оно Они Мы Вы Ты Я Это В На Но И А Если Когда Что Как Потом"""

# Most full stops follow an ordinary word. This passes over them ten times faster than the rules would.
_ALL = set(f"{_LEADING} {_RANKS} {_BEFORE_NUMBERS} {_AFTER_NUMBERS} {_TRAILING}".lower().split())
_BY_LENGTH = ["|".join(words) for _, words in groupby(sorted(_ALL, key=len), key=len)]
_AFTER_ONE = "|".join(rf"(?<=(?<![^\W\d])(?:{words})\.)" for words in [r"[^\W\d]", *_BY_LENGTH])
_CANDIDATE = re.compile(rf"\.(?<![a-z]{{{max(map(len, _ALL)) + 1}}}\.)(?i:{_AFTER_ONE})")


def _one_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_START = r"(?<![\w.'’/-])"
_OPENER = rf"{_one_of(_OPENERS)} (?![\w.])"
_NAME = rf"(?!{_OPENER}) \p{{Lu}} [\p{{Ll}}.'’]"
_NO_CAPITAL = r"""[)»”"]? (?: [,;:] | \s+ [(«“"—–]? \s* [\p{Ll}\d] )"""
# What stands before such a stop, and what follows it.
_RULES = [
    (rf"{_START} (?i:{_one_of(_LEADING)})", rf"(?! \s+ {_OPENER} )"),
    (rf"{_START} (?<![\dIVX]\s) (?<!(?<!\w)т\.\s) {_one_of(_RANKS)}", rf"\s* {_NAME}"),
    (rf"{_START} (?i:{_one_of(_BEFORE_NUMBERS)})", r"\s+ \d"),
    (rf"[\dIVX] \s? {_one_of(_AFTER_NUMBERS)} | {_START} (?i:{_one_of(_TRAILING)})", _NO_CAPITAL),
    (rf"{_START} [тн]", r"\s+ [едпкнчэ] \."),  # т. е., н. э.
    (rf"{_START} (?: т\.\s+[екнч] | e\.\s+g | i\.\s+e )", ""),
    (rf"{_START} (?: т\.\s+[дп] | н\.\s+э )", _NO_CAPITAL),
    # Initials. "I" and "Я" are words, unless another initial stands beside them.
    (rf"{_START} \p{{Lu}}", r"\s+ \p{Lu}\."),
    (rf"{_START} (?![IЯ]) \p{{Lu}} | (?<!\w) \p{{Lu}}\.\s+\p{{Lu}}", rf"\s+ {_NAME} | {_NO_CAPITAL}"),
    (r"(?<!\w) \p{Lu}", r"(?:\p{Lu}\.)? \p{Lu}\p{Ll}"),  # А.С.Пушкин
]
_BEFORE = [regex.compile(rf"(?x)(?:{before})\Z") for before, _ in _RULES]
_AFTER = [regex.compile(f"(?x){after}") for _, after in _RULES]
_REACH = 20  # characters before the stop


def mark_inner_stops(text: str) -> str:
    """The text with INNER_STOP after each abbreviation or initial whose sentence goes on.

    >>> mark_inner_stops("А. С. Пушкин родился в 1799 г. в Москве.").replace(INNER_STOP, "_")
    'А_ С_ Пушкин родился в 1799 г_ в Москве.'
    """
    return _CANDIDATE.sub(lambda stop: INNER_STOP if _goes_on(text, stop.start()) else ".", text)


def _goes_on(text: str, stop: int) -> bool:
    for before, after in zip(_BEFORE, _AFTER, strict=True):
        if after.match(text, stop + 1) and before.search(text, max(0, stop - _REACH), stop):
            return True
    return False
