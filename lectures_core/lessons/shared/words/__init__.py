"""Choosing words and pairs from the reader's text."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.messages import catalogue
from lectures_core.lessonkit.words import width
from lectures_core.text.passage import Passage
from lectures_core.text.tokens import is_punctuation
from lectures_core.text.windows import Window, windows

# A text of no more different words than this is seen whole, and its first word will do.
FEW_WORDS = 10
SHORT_WORD = 4


def telling_word(text: Passage, options: Sequence[str], *taken: str) -> str:
    """A pick to start from. In a paragraph the first word is “the”, so take one that recurs and says more."""
    if len(text.vocabulary) <= FEW_WORDS:
        return options[0]

    def interest(word: str) -> tuple[bool, bool, int]:
        is_long = len(word) > (SHORT_WORD if width(word) == len(word) else 1)  # Chinese words are shorter.
        return (
            word not in taken and not is_punctuation(word),
            is_long,
            text.vocabulary.counts[text.vocabulary.index[word]],
        )

    return max(options, key=interest)


@cache
def sequels(file: str) -> dict[str, str]:
    """For the text of each language's example, the new sentence that its catalogue calls `sequel`."""
    every = (catalogue(language, Path(file).parent) for language in LANGUAGES)
    return {each.source("example.text"): each.source("sequel") for each in every if "sequel" in each}


def vocabulary(inputs: Any) -> tuple[str, ...]:
    if len(inputs.text.vocabulary) < 2:
        raise Refusal("only-one-word")
    return inputs.text.vocabulary.words


@lru_cache(maxsize=8)
def _windows(text: Passage, m: int) -> list[Window]:
    return [window for window in windows(text.ids, m) if window.context]


def text_windows(inputs: Any) -> list[Window]:
    if not (found := _windows(inputs.text, inputs.window)):
        raise Refusal("no-pairs")
    return found


def centres(inputs: Any) -> list[str]:
    words = vocabulary(inputs)
    return list(dict.fromkeys(words[window.centre] for window in text_windows(inputs)))


def centre_windows(inputs: Any) -> list[Window]:
    c = inputs.text.vocabulary.index[inputs.centre]
    return [window for window in text_windows(inputs) if window.centre == c]


def neighbours(inputs: Any) -> list[str]:
    words = vocabulary(inputs)
    return list(dict.fromkeys(words[o] for window in centre_windows(inputs) for o in window.context))
