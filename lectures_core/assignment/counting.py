"""The task of counting co-occurrences, with its usual slips."""

from collections.abc import Callable, Iterable
from itertools import chain

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.assignment.marking import Results, Slip, Task
from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.formulas.contexts import windows

Sentences = list[list[int]]


def _count(sentences: Sentences, n: int, window: int) -> Floats:
    return co_occurrence(sentences, n, window).X


def _slip(advice: str, count: Callable[[Sentences, int, int], Floats]) -> Slip:
    return Slip(advice, lambda sentences, n, window: [count(sentences, n, window)])


def _reaching(advice: str, places: Callable[[int, int, int], Iterable[int]]) -> Slip:
    """A slip in the `places` that are looked at, given the centre's, the window and the sentence's length."""

    def replay(sentences: Sentences, n: int, window: int) -> Results:
        X = np.zeros((n, n))
        for sentence in sentences:
            for t, centre in enumerate(sentence):
                for place in places(t, window, len(sentence)):
                    if place != t and -len(sentence) <= place < len(sentence):
                        X[centre, sentence[place]] += 1
        return [X]

    return Slip(advice, replay)


def _repeats_once(sentences: Sentences, n: int, window: int) -> Floats:
    X = np.zeros((n, n))
    for each in windows(sentences, window):
        X[each.centre, list(each.context)] += 1
    return X


def _at_first_place(sentences: Sentences, n: int, window: int) -> Floats:
    X = np.zeros((n, n))
    for sentence in sentences:
        for centre in sentence:
            t = sentence.index(centre)
            for context in sentence[max(0, t - window) : t] + sentence[t + 1 : t + window + 1]:
                X[centre, context] += 1
    return X


SLIPS = (
    _slip("the window is one word too short.", lambda s, n, m: _count(s, n, m - 1)),
    _slip("the window is one word too long.", lambda s, n, m: _count(s, n, m + 1)),
    _reaching(
        "the window is one word too short on the right. A range or a slice stops before its end.",
        lambda t, m, length: range(max(0, t - m), t + m),
    ),
    _reaching(
        "the window is one word too short on the left.",
        lambda t, m, length: range(max(0, t - m + 1), t + m + 1),
    ),
    _reaching(
        "the window wraps round to the sentence's end, because a negative index counts from there.",
        lambda t, m, length: range(t - m, t + m + 1),
    ),
    _reaching(
        "near a sentence's start the left words are lost: a slice's negative start counts from the end.",
        lambda t, m, length: [*range(length)[t - m : t], *range(t, t + m + 1)],
    ),
    _reaching(
        "a sentence's first word is never counted as context. Its index is 0.",
        lambda t, m, length: range(max(1, t - m), t + m + 1),
    ),
    _reaching(
        "a sentence's last word is never counted as context. A range or a slice stops before its end.",
        lambda t, m, length: range(max(0, t - m), min(length - 1, t + m + 1)),
    ),
    _reaching("the window is ignored, and the whole sentence counted.", lambda t, m, length: range(length)),
    _slip(
        "windows cross from one sentence into the next. Each stops at the ends of its own.",
        lambda s, n, m: _count([list(chain(*s))], n, m),
    ),
    _slip(
        "only one direction is counted, the right. Count the words on the left too.",
        lambda s, n, m: co_occurrence(s, n, m, "right").X,
    ),
    _slip(
        "only one direction is counted, the left. Count the words on the right too.",
        lambda s, n, m: co_occurrence(s, n, m, "left").X,
    ),
    _slip(
        "the centre word is counted as its own context. Skip its position.",
        lambda s, n, m: _count(s, n, m) + np.diag(np.bincount(list(chain(*s)), minlength=n)),
    ),
    _slip(
        "a word that stands near itself is skipped. Compare positions, not words.",
        lambda s, n, m: _count(s, n, m) * (1 - np.eye(n)),
    ),
    _slip(
        "every pair is counted twice. Looking both ways already fills X[i, j] and X[j, i].",
        lambda s, n, m: 2 * _count(s, n, m),
    ),
    _slip(
        "X[i, words] += 1 counts a repeated word once. A loop or np.add.at adds up repeats.", _repeats_once
    ),
    _slip("sentence.index(word) finds only a word's first place. Use enumerate.", _at_first_place),
    _slip("a cell is set to 1, where 1 should be added to it.", lambda s, n, m: np.sign(_count(s, n, m))),
    _slip(
        "pairs are weighted by distance, as in GloVe. Here each counts 1.",
        lambda s, n, m: co_occurrence(s, n, m, by_distance=True).X,
    ),
    _slip(
        "only the first sentence is counted. Is return inside the loop?", lambda s, n, m: _count(s[:1], n, m)
    ),
    _slip(
        "only the last sentence is counted. Is X made inside the loop?", lambda s, n, m: _count(s[-1:], n, m)
    ),
)

TASK = Task(
    parts=("X",),
    cases=(
        {"sentences": [[0, 1, 2], [2, 1]], "n": 3, "window": 1},
        {"sentences": [[0, 1, 0, 2, 3], [3, 3, 1]], "n": 4, "window": 2},
        {"sentences": [[1], [2, 0], [0, 3, 1, 2, 2, 0, 1]], "n": 5, "window": 3},
        {"sentences": [[3, 1, 0, 1, 2, 3], [1, 2, 0]], "n": 4, "window": 1},
    ),
    formula=lambda sentences, n, window: [_count(sentences, n, window)],
    slips=SLIPS,
)
