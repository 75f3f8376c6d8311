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
_CANDIDATE = re.compile(rf"\.(?:{_AFTER_ONE})", re.IGNORECASE)

_INNER_STOP = regex.compile(
    r"""(?V1x) \.
    (?: (?<= (?&start) (?i:\L<leading>) \. )                   (?! \s+ (?&opener) )
      | (?<= (?&start) \L<ranks> \. ) (?<! (?:[\dIVX]|\bт\.)\s?\w+\. )  (?= \s* (?&name) )
      | (?<= (?&start) (?i:\L<before_numbers>) \. )            (?= \s+ \d )
      | (?<= [\dIVX] \s? \L<after_numbers> \. )                (?= (?&no_capital) )
      | (?<= (?&start) (?i:\L<trailing>) \. )                  (?= (?&no_capital) )
      | (?<= (?&start) [тн] \. )                               (?= \s+ [едпкнчэ] \. )   # т. е., н. э.
      | (?<= (?&start) (?: т\.\s+[екнч] | e\.\s+g | i\.\s+e ) \. )
      | (?<= (?&start) (?: т\.\s+[дп] | н\.\s+э ) \. )         (?= (?&no_capital) )
      # Initials. "I" and "Я" are words, unless another initial stands beside them.
      | (?<= (?&start) \p{Lu} \. )                             (?= \s+ \p{Lu}\. )
      | (?<= (?: (?&start) [\p{Lu}--[IЯ]] | \b\p{Lu}\.\s+\p{Lu} ) \. )  (?= \s+ (?&name) | (?&no_capital) )
      | (?<= \b \p{Lu} \. )                                    (?= (?:\p{Lu}\.)? \p{Lu}\p{Ll} )   # А.С.Пушкин
    )
    (?(DEFINE)
      (?P<opener> \L<openers> (?![\w.]) )
      (?P<name> (?!(?&opener)) \p{Lu} [\p{Ll}.'’] )
      (?P<no_capital> [)»”"]? (?: [,;:] | \s+ [(«“"—–]? \s* [\p{Ll}\d] ) )
    )""".replace("(?&start)", r"(?<![\w.'’/-])"),
    leading=_LEADING.split(),
    ranks=_RANKS.split(),
    before_numbers=_BEFORE_NUMBERS.split(),
    after_numbers=_AFTER_NUMBERS.split(),
    trailing=_TRAILING.split(),
    openers=_OPENERS.split(),
)


def mark_inner_stops(text: str) -> str:
    """The text with INNER_STOP after each abbreviation or initial whose sentence goes on.

    >>> mark_inner_stops("А. С. Пушкин родился в 1799 г. в Москве.").replace(INNER_STOP, "_")
    'А_ С_ Пушкин родился в 1799 г_ в Москве.'
    """
    return _CANDIDATE.sub(lambda stop: INNER_STOP if _INNER_STOP.match(text, stop.start()) else ".", text)
