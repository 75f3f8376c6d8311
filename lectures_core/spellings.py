"""Which rows of a vocabulary a typed word may mean, whatever its letter case, ё or part-of-speech tag."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from lectures_core.text.tokens import normalise

# Comparing spellings is slow, and the word that was meant is nearly always a common one.
SPELLING_CANDIDATES = 50_000
SAMPLE_WORDS = 1000

# The tags of Universal Dependencies and the Penn Treebank that no ordinary word ends in.
_CLEAR = (
    "NOUN|PROPN|VERB|AUX|ADJ|ADV|ADP|PRON|DET|NUM|PART|INTJ|CCONJ|SCONJ|CONJ|SYM|PUNCT"
    "|NNP?S?|VB[DGNPZ]?|JJ[RS]?|RB[RS]?"
)
# Mystem's tags and the Treebank's others, which also end names: Henry_V, Baltimore_MD.
_DOUBTFUL = r"[SVAX]|[SA]PRO|ADVPRO|ANUM|PR|CC|CD|DT|IN|MD|TO|PRP\$?|RP|UH|WDT|WP|WRB"
CLEAR_TAG = re.compile(rf"[_|]({_CLEAR})$")
TYPED_TAG = re.compile(rf"[_|]({_CLEAR})$|-([nvj])$")
ANY_TAG = re.compile(rf"[_|/]({_CLEAR}|{_DOUBTFUL})$|-([nvjar])$", re.IGNORECASE)
PARTS_OF_SPEECH = {
    "noun": "noun|propn|nn.*|n|s",
    "verb": "verb|aux|vb.*|v",
    "adjective": "adj|jj.*|j|a",
    "adverb": "adv|rb.*|r",
}


def lower(word: str) -> str:
    return normalise(word.strip().lower())


def fold(word: str) -> str:
    """The form in which two spellings of a word are equal. Most Russian print leaves the dots off ё."""
    return lower(word).replace("ё", "е")


def split_tag(word: str, tags: re.Pattern[str]) -> tuple[str, str]:
    """
    >>> split_tag("чай_NOUN", TYPED_TAG), split_tag("tea-n", TYPED_TAG), split_tag("new_york", ANY_TAG)
    (('чай', 'NOUN'), ('tea', 'n'), ('new_york', ''))
    """
    found = tags.search(word, 1)
    return (word[: found.start()], found[0][1:]) if found else (word, "")


def part_of_speech(tag: str) -> str:
    """One name for what different tag sets call NOUN, NNS, S or n."""
    tag = tag.lower()
    return next((part for part, tags in PARTS_OF_SPEECH.items() if re.fullmatch(tags, tag)), tag)


class Spellings:
    """An index of words by how they are spelt.

    >>> spellings = Spellings(["run_NOUN", "Run_VERB", "run_VERB", "еж_NOUN"])
    >>> spellings.rows("run"), spellings.rows("run-v"), spellings.rows("Ёж"), spellings.rows("еж_VERB")
    ([0, 1, 2], [1, 2], [3], [])
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        # “ctrl-v” is a tagged word only among other tagged words.
        sample = words[:SAMPLE_WORDS]
        mostly_tagged = 2 * sum(bool(ANY_TAG.search(word, 1)) for word in sample) > len(sample)
        self.tags = ANY_TAG if mostly_tagged else CLEAR_TAG
        # Few words have a second spelling, and a list for each of the others would double the memory.
        self._first: dict[str, int] = {}
        self._later: dict[str, list[int]] = {}
        for row, word in enumerate(words):
            key = fold(split_tag(word, self.tags)[0]).casefold()
            if self._first.setdefault(key, row) != row:
                self._later.setdefault(key, []).append(row)

    def rows(self, typed: str) -> list[int]:
        """Every row that holds this word, the likeliest first. A typed tag rules out other tags."""
        typed = typed.strip()
        for word, tag in ((typed, ""), split_tag(typed, TYPED_TAG), split_tag(typed, self.tags)):
            if rows := self._rows(word, tag):
                return rows
        return []

    def close(self, typed: str, topn: int) -> list[str]:
        """The words that a misspelt one may have been meant for."""
        common = reversed(self.words[:SPELLING_CANDIDATES])
        candidates = {split_tag(word, self.tags)[0].lower(): word for word in common}
        wanted = lower(split_tag(typed.strip(), TYPED_TAG)[0])
        return [candidates[word] for word in get_close_matches(wanted, candidates, topn, cutoff=0.7)]

    def _rows(self, word: str, tag: str) -> list[int]:
        key = fold(word).casefold()
        if key not in self._first:
            return []
        spelt, tags = {}, {}
        for row in (self._first[key], *self._later.get(key, ())):
            bare, own_tag = split_tag(self.words[row], self.tags)
            if not (tag and own_tag) or part_of_speech(tag) == part_of_speech(own_tag):
                spelt[row], tags[row] = bare, own_tag
        # ß and ss stand in for each other only when they must: “Masse” and “Maße” are two words.
        rows = [row for row in spelt if fold(spelt[row]) == fold(word)] or list(spelt)
        return sorted(
            rows, key=lambda row: (lower(spelt[row]) != lower(word), tags[row].lower() != tag.lower())
        )
