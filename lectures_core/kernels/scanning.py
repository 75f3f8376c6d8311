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
# A word is packed whole into a key of three 64-bit numbers, so that comparing two words takes no loop.
LETTER_BITS = np.uint64(11)
LONGEST_WORD = 3 * 64 // int(LETTER_BITS)
Key = tuple[np.uint64, np.uint64, np.uint64]


class Alphabet(NamedTuple):
    """By code point. The last entry stands for all later ones."""

    kinds: Ints
    spellings: Ints  # what the character becomes in a token


class Found(NamedTuple):
    """Item k is text[starts[k] : stops[k]]. Its code is a word's number or one of the two above."""

    starts: Ints
    stops: Ints
    codes: Ints
    keys: Ints


class Table(NamedTuple):
    """A hash table. A slot holds a word's number, counted from 1, or else 0."""

    slots: Ints
    keys: Ints  # by number
    factors: Key  # of the hash


@borrowing_kernel
def find_words(text: Ints, alphabet: Alphabet, letters: Ints, found: Found) -> int:
    """Spell `text`, which ends in a space, into `letters`. Returns the number of items found."""
    kinds, spellings = alphabet
    for i in range(len(text)):
        letters[i] = spellings[min(text[i], np.uint32(len(spellings) - 1))]
    at = count = run_start = run_count = 0
    while at < len(text):
        start, kind = at, kinds[letters[np.uint64(at)]]
        if kind >= LETTER:
            at = _read_word(letters, kinds, at, found.keys[np.uint64(count)])
            count = _note(found, count, start, at, 0)
            kind = OTHER if at - start > LONGEST_WORD else kinds[letters[np.uint64(at)]]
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
def look_up(letters: Ints, found: Found, table: Table, words: int, new: Ints) -> int:
    """Number the words that were found, in a table that holds so many `words`. It stops if that fills up.

    Those met for the first time are spelt into `new`, one place apart. Returns where they end.
    """
    slots, keys, (x, y, z) = table
    end = 0
    for k in range(len(found.codes)):
        if found.codes[k] < 0:
            continue
        a, b, c = found.keys[k, 0], found.keys[k, 1], found.keys[k, 2]
        slot = np.int64((a * x + b * y + c * z) >> np.uint64(33)) * len(slots) >> 31
        while slots[slot] and not _is_key(keys[slots[slot]], a, b, c):
            slot = (slot + 1) % len(slots)
        if not slots[slot]:
            if words + 1 == len(keys):
                break
            words += 1
            slots[slot], keys[words, 0], keys[words, 1], keys[words, 2] = words, a, b, c
            for i in range(found.starts[k], found.stops[k]):
                new[end] = letters[i]
                end += 1
            end += 1
        found.codes[k] = slots[slot]
    return end


@inlined
def _read_word(letters: Ints, kinds: Ints, start: int, key: Ints) -> int:
    """Fill in the word's key, and return where the word ends."""
    at, one, carry = np.uint64(start), np.uint64(1), np.uint64(64) - LETTER_BITS
    a = b = c = np.uint64(0)
    while True:
        a, b, c = a << LETTER_BITS | b >> carry, b << LETTER_BITS | c >> carry, c << LETTER_BITS | letters[at]
        at += one
        kind = kinds[letters[at]]
        if kind >= LETTER:
            continue
        if kind < JOINER:
            break
        before, after = kinds[letters[at - one]], kinds[letters[at + one]]
        if not (after >= LETTER if kind == JOINER else before == after == DIGIT):
            break
    key[0], key[1], key[2] = a, b, c
    return np.int64(at)  # type: ignore[return-value]


@inlined
def _is_key(key: Ints, a: int, b: int, c: int) -> bool:
    return (key[0] == a) & (key[1] == b) & (key[2] == c)


@inlined
def _note(found: Found, count: int, start: int, stop: int, code: int) -> int:
    k = np.uint64(count)
    found.starts[k], found.stops[k], found.codes[k] = start, stop, code
    return count + 1
