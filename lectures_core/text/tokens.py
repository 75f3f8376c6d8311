"""What a word is, and where a sentence ends."""

import re
import unicodedata

import regex

SENTENCE_END = "\n"  # Stands between sentences in a stream of tokens; no token holds white space.

_SPELLINGS = {"’": "'", "ʼ": "'", "‐": "-", "‑": "-"} | dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
_ODD_SPELLING = re.compile(f"[{''.join(_SPELLINGS)}]")
_TITLES = {"mr", "mrs", "ms", "dr", "prof"}
_LONGEST_CHINESE_WORD = 4

_PIECE = regex.compile(
    r"""(?V1x)
    (?P<han> \p{Han}+ )
  | (?P<word>
        https?://[!-~]*[A-Za-z0-9/]                                   # an address
      | </?\w{1,30}> | :[a-z_]{2,30}: | !?\[\w{1,30}\]\(\w{1,30}\)    # markup is kept as typed
      | (?:[\p{L}--\p{Han}]\.){2,} (?![\w--\p{Han}])                  # U.S.
      | [=\#@\p{Sc}]? (?&letters)
        (?: (?: [\-'+=&@_] | _{2} | (?<=\d)[.,:](?=\d) ) (?&letters) )*   # don't, кто-то, a_b, 3.14
        (?: [%\#\p{Sc}] | \+\+ )?
    )
  | (?P<end> [\p{Sentence_Terminal}…]+ )
  | (?P<closing> [\p{Pe}\p{Pf}"'] )
  | (?P<mark> [\p{P}\p{S}] )
    (?(DEFINE) (?P<letters> [[\p{L}\p{N}]--\p{Han}] [[\p{L}\p{N}\p{M}\u200c\u200d]--\p{Han}]*+ ))
    """
)
# Nearly every chunk is one plain word with a mark or two, which this reads several times faster.
_PLAIN = re.compile(r"[(\"«“]*([a-zа-яё0-9]+(?:['-][a-zа-яё0-9]+)*)[)\"»”,;:]*([.!?]*)[)\"»”]*")
_HAN = regex.compile(r"\p{Han}")
_SPACED_HAN = regex.compile(r"\p{Han} (?=\p{Han})")
_WORD_CHARACTER = regex.compile(r"[\p{L}\p{N}\p{Han}]")


def normalise(word: str) -> str:
    """One spelling for what looks the same: composed letters, plain apostrophes and hyphens.

    >>> normalise("don’t")
    "don't"
    """
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _ODD_SPELLING.sub(lambda match: _SPELLINGS[match[0]], word))


def is_punctuation(token: str) -> bool:
    return not _WORD_CHARACTER.search(token)


def has_spaced_chinese(text: str) -> bool:
    """Whether the writer has already put spaces between Chinese words."""
    return 4 * len(_SPACED_HAN.findall(text)) >= len(_HAN.findall(text))


def split_chunk(chunk: str, *, lowercase: bool, punctuation: bool, spaced_chinese: bool) -> list[str]:
    """The tokens in a run of characters without white space, with SENTENCE_END where one ends."""
    chunk = normalise(chunk.lower() if lowercase else chunk)
    if not punctuation and (plain := _PLAIN.fullmatch(chunk)) and plain[1] not in _TITLES:
        return [plain[1], SENTENCE_END] if plain[2] else [plain[1]]
    tokens: list[str] = []
    for match in _PIECE.finditer(chunk):
        kind, piece = match.lastgroup, match[0]
        if kind == "han":
            whole = spaced_chinese and len(piece) <= _LONGEST_CHINESE_WORD
            tokens += [piece] if whole else _segment(piece)
        elif kind == "word":
            tokens.append(piece)
        elif kind == "closing" and tokens[-1:] == [SENTENCE_END]:
            tokens[-1:-1] = [piece] if punctuation else []
        else:
            after_title = piece == "." and bool(tokens) and tokens[-1].lower() in _TITLES
            tokens += [piece] if punctuation else []
            if kind == "end" and not after_title:
                tokens.append(SENTENCE_END)
    return tokens


def split_sentences(text: str, *, lowercase: bool = True, punctuation: bool = False) -> list[list[str]]:
    """Sentences of tokens. A full stop, question mark, exclamation mark or line break ends a sentence.

    >>> split_sentences("Мама мыла раму. Don’t pay 3.14!")
    [['мама', 'мыла', 'раму'], ["don't", 'pay', '3.14']]
    """
    sentences: list[list[str]] = []
    for line in text.splitlines():
        spaced = has_spaced_chinese(line)
        sentences.append([])
        for chunk in line.split():
            tokens = split_chunk(chunk, lowercase=lowercase, punctuation=punctuation, spaced_chinese=spaced)
            for token in tokens:
                if token == SENTENCE_END:
                    sentences.append([])
                else:
                    sentences[-1].append(token)
    return [sentence for sentence in sentences if sentence]


def _segment(characters: str) -> list[str]:
    import rjieba  # Loads a large dictionary, which text without Chinese never needs.

    return rjieba.cut(characters)
