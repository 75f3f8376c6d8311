"""What a word is, and where a sentence ends."""

import re
import unicodedata

import regex

from lectures_core.text.abbreviations import INNER_STOP, mark_inner_stops
from lectures_core.text.hyphenation import join_broken_words

SENTENCE_END = "\n"  # Stands between sentences in a stream of tokens; no token holds white space.

_SPELLINGS = {"’": "'", "ʼ": "'", "‐": "-", "‑": "-", "İ": "I", "I\u0307": "I", "i\u0307": "i"}
_SPELLINGS |= dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
# Ligatures, and letters and digits of another width. NFKC on everything would also turn x² into x2.
_TYPOGRAPHY = "[ﬀ-ﬆĲĳ０-９Ａ-Ｚａ-ｚ％ｦ-ﾟ]|．(?<=[０-９]．)(?=[０-９])"
_ODD_SPELLING = re.compile("|".join([*_SPELLINGS, _TYPOGRAPHY]))

# The static site runs these patterns in `re`, so only their sets of characters may need `regex`.
_LETTERS = r"[[\p{L}\p{N}]--\p{Han}] [[\p{L}\p{N}\p{M}\u200c\u200d]--\p{Han}]*+"
# not shown
_PIECES = r"""(?V1x)
    (?P<han> \p{Han}+ )
  | (?P<word>
        https?://[!-~]*[A-Za-z0-9/]                                   # an address
      | </?\w{1,30}> | :[a-z_]{2,30}: | !?\[\w{1,30}\]\(\w{1,30}\)    # markup is kept as typed
      | (?:[\p{L}--\p{Han}]\.){2,} (?![\w--\p{Han}])                  # U.S.
      | [=\#@\p{Sc}]? LETTERS
        (?: (?: [\-'+=&@_] | _{2} | (?<=\d)[.,:](?=\d) ) LETTERS )*      # don't, кто-то, a_b, 3.14
        (?: [%\#\p{Sc}] | \+\+ )?
    )
  | (?P<end> [\p{Sentence_Terminal}…]+ )
  | (?P<closing> [\p{Pe}\p{Pf}"'] )
  | (?P<mark> [\p{P}\p{S}\x01] )                                      # INNER_STOP among them
    """.replace("LETTERS", _LETTERS)
_PIECE = regex.compile(_PIECES)
# Between a writer's own spaces, Chinese characters are letters like any other: 食べる, T恤.
_SPACED_PIECE = regex.compile(_PIECES.replace(r"\p{Han}", r"[^\s\S]"))
# Nearly every chunk is one plain word with a mark or two, which this reads several times faster.
_PLAIN = re.compile(r"[(\"«“]*([a-zа-яё0-9]+(?:['-][a-zа-яё0-9]+)*)[)\"»”,;:]*([.!?]*)[)\"»”]*")
_UNSPACED_SCRIPT = r"[\p{Han}\p{Hiragana}\p{Katakana}]"
_CHARACTER = regex.compile(_UNSPACED_SCRIPT)
_SPACED_CHARACTER = regex.compile(rf"{_UNSPACED_SCRIPT}[ \t\u3000]+(?=\w{{0,8}}{_UNSPACED_SCRIPT})")
_TOO_LONG_FOR_A_WORD = regex.compile(r"\p{Han}{9}")
_WORD_CHARACTER = regex.compile(r"[\p{L}\p{N}\p{Han}]")


def normalise(word: str) -> str:
    """One spelling for what differs only in print: composed letters, plain apostrophes, no ligatures.

    İ loses its dot, as its lower case would otherwise not be i.

    >>> normalise("don’t ﬁnd ２０２４ x²")
    "don't find 2024 x²"
    """
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _ODD_SPELLING.sub(_respell, word))


def is_punctuation(token: str) -> bool:
    return not _WORD_CHARACTER.search(token)


def has_spaced_chinese(text: str) -> bool:
    """Whether the writer has already put spaces between Chinese or Japanese words."""
    return 0 < len(_CHARACTER.findall(text)) <= 4 * len(_SPACED_CHARACTER.findall(text))


def split_chunk(chunk: str, *, lowercase: bool, punctuation: bool, spaced_chinese: bool) -> list[str]:
    """The tokens in a run of characters without white space, with SENTENCE_END where one ends."""
    chunk = normalise(chunk.lower() if lowercase else chunk)
    if not punctuation and (plain := _PLAIN.fullmatch(chunk)):
        return [plain[1], SENTENCE_END] if plain[2] else [plain[1]]
    tokens: list[str] = []
    pieces = _SPACED_PIECE if spaced_chinese and not _TOO_LONG_FOR_A_WORD.search(chunk) else _PIECE
    for match in pieces.finditer(chunk):
        kind, piece = match.lastgroup, match[0]
        if kind == "han":
            tokens += _segment(piece)
        elif kind == "word":
            tokens.append(piece)
        elif kind == "closing" and tokens[-1:] == [SENTENCE_END]:
            tokens[-1:-1] = [piece] if punctuation else []
        else:
            tokens += [piece.replace(INNER_STOP, ".")] if punctuation else []
            if kind == "end":
                tokens.append(SENTENCE_END)
    return tokens


def split_sentences(text: str, *, lowercase: bool = True, punctuation: bool = False) -> list[list[str]]:
    """Sentences of tokens. A full stop, question mark, exclamation mark or line break ends a sentence.

    >>> split_sentences("Мама мыла раму. Don’t pay 3.14!")
    [['мама', 'мыла', 'раму'], ["don't", 'pay', '3.14']]
    """
    sentences: list[list[str]] = []
    for line in join_broken_words(text).splitlines():
        spaced = has_spaced_chinese(line)
        sentences.append([])
        for chunk in mark_inner_stops(line).split():
            tokens = split_chunk(chunk, lowercase=lowercase, punctuation=punctuation, spaced_chinese=spaced)
            for token in tokens:
                if token == SENTENCE_END:
                    sentences.append([])
                else:
                    sentences[-1].append(token)
    return [sentence for sentence in sentences if sentence]


def _respell(match: re.Match[str]) -> str:
    return _SPELLINGS.get(match[0], unicodedata.normalize("NFKC", match[0]))


def _segment(characters: str) -> list[str]:
    import rjieba  # Loads a large dictionary, which text without Chinese never needs.

    return rjieba.cut(characters)
