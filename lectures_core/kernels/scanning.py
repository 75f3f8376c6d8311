"""Twin of split_chunk in text/tokens.py, for alphabetic words with everyday punctuation.

A run of characters between spaces that holds anything else is left whole, for split_chunk itself.
"""

from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Ints
from lectures_core.kernels.compile import borrowing_kernel
from lectures_core.kernels.inlining import inlined

# Kinds of character. A joiner is the - of "well-known". A comma or a full stop may stand inside a number.
SPACE, OTHER, MARK, END, JOINER, COMMA, FULL_STOP, LETTER, DIGIT = range(9)
# What is found, other than words.
SENTENCE_BREAK, UNSPLIT = -1, -2
AFTER_WORD = ord(" ")


class Alphabet(NamedTuple):
    """By code point. The last entry stands for all later ones."""

    kinds: Ints
    spellings: Ints  # what the character becomes in a token


class Found(NamedTuple):
    """Item k is text[starts[k] : stops[k]]. Its code is a word's hash or number, or one of the two above."""

    starts: Ints
    stops: Ints
    codes: Ints


@borrowing_kernel
def find_words(text: Ints, alphabet: Alphabet, longest: int, key: int, letters: Ints, found: Found) -> int:
    """Spell `text`, which ends in a space, into `letters`. Returns the number of items found."""
    kinds, spellings = alphabet
    for i in range(len(text)):
        letters[i] = spellings[min(text[i], np.uint32(len(spellings) - 1))]
    at = count = run_start = run_count = 0
    while at < len(text):
        start, kind = at, kinds[letters[at]]
        if kind >= LETTER:
            at, code = _read_word(letters, kinds, at, key)
            count = _note(found, count, start, at, code)
            kind = OTHER if at - start > longest else kinds[letters[at]]
        # The likes of "U.S." and ":smile:" have rules of their own.
        if kind == OTHER or (kind >= COMMA and kinds[letters[at + 1]] >= LETTER):
            while kinds[letters[at]] != SPACE:
                at += 1
            count, kind = _note(found, run_count, run_start, at, UNSPLIT), SPACE
        if kind in (END, FULL_STOP):
            count = _note(found, count, at, at, SENTENCE_BREAK)
        at += 1
        if kind == SPACE:
            run_start, run_count = at, count
    return count


@borrowing_kernel
def look_up(letters: Ints, found: Found, slots: Ints, known: Ints, words: int, used: int) -> tuple[int, int]:
    """Replace each word's hash by its number. Returns `words` and `used`, which new words raise.

    known[:used] spells the words so far, between spaces. `slots` is a hash table of their numbers
    and of where they start there. It is never filled by more than half: the search stops short of that.
    """
    for k in range(len(found.codes)):
        if found.codes[k] < 0:
            continue
        word = letters[found.starts[k] : found.stops[k]]
        slot = found.codes[k] * len(slots) >> 31
        while slots[slot, 1] and not _spells(known, slots[slot, 1], word):
            slot = slot + 1 if slot + 1 < len(slots) else 0
        if not slots[slot, 1]:
            if 2 * words >= len(slots):
                break
            for i in range(len(word)):
                known[used + i] = word[i]
            known[used + len(word)] = AFTER_WORD
            slots[slot, 0], slots[slot, 1] = words, used
            words, used = words + 1, used + len(word) + 1
        found.codes[k] = slots[slot, 0]
    return words, used


@inlined
def _read_word(letters: Ints, kinds: Ints, start: int, key: int) -> tuple[int, int]:
    """Where the word ends, and a hash of it below 2³¹."""
    at, code = np.uint64(start), np.uint64(key)
    one = np.uint64(1)
    while True:
        code = (code ^ letters[at]) * np.uint64(0x9E3779B97F4A7C15)
        at += one
        kind = kinds[letters[at]]
        if kind >= LETTER:
            continue
        if kind < JOINER:
            break
        before, after = kinds[letters[at - one]], kinds[letters[at + one]]
        if not (after >= LETTER if kind == JOINER else before == after == DIGIT):
            break
    return np.int64(at), np.int64(code >> np.uint64(33))  # type: ignore[return-value]


@inlined
def _note(found: Found, count: int, start: int, stop: int, code: int) -> int:
    k = np.uint64(count)
    found.starts[k], found.stops[k], found.codes[k] = start, stop, code
    return count + 1


@inlined
def _spells(known: Ints, start: int, word: Ints) -> bool:
    for i in range(len(word)):
        if known[np.uint64(start + i)] != word[i]:
            return False
    return known[start + len(word)] == AFTER_WORD
