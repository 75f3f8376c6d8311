"""Analogies in bulk: d = argmax_i cos(x_b − x_a + x_c, x_i), over all words but a, b and c."""

from collections.abc import Callable, Sequence

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.evaluation.questions import (
    DEFAULT_LIMIT,
    Analogy,
    Answer,
    Score,
    as_found,
    missing_from,
    rows_of,
)
from lectures_core.turns import give_way, in_turns
from lectures_core.vectors import Vectors

# Questions and candidates are taken a block at a time, so that memory stays small and sums stay in the cache.
BLOCK_QUESTIONS = 2000
BLOCK_WORDS = 4096
TABLE_CELLS = 1 << 21


def score_analogies(
    vectors: Vectors,
    questions: Sequence[Analogy],
    limit: int = DEFAULT_LIMIT,
    on_progress: Callable[[float], None] = lambda _share: None,
) -> Score:
    """Answer every question from the first `limit` words. Any spelling of d is right.

    >>> words = ["man", "woman", "king", "queen"]
    >>> vectors = Vectors(words, [[1, 0, 0], [1, 0.2, 0], [1, 0, 1], [0.6, 0.6, 1]])
    >>> questions = [Analogy("man", "king", "woman", "queen"), Analogy("man", "king", "girl", "princess")]
    >>> score = score_analogies(vectors, questions)
    >>> score.correct, score.answerable, score.total
    (1, 1, 2)
    """
    rows = rows_of(vectors, {word for each in questions for word in (*each[:4], *each.also)}, limit)
    questions = [_with_a_known_answer(question, rows) for question in questions]
    missing = [missing_from(rows, question[:4]) for question in in_turns(questions)]
    spellings = {word: vectors.spellings.rows(word) for word in rows}
    answerable = [question for question, lacks in zip(questions, missing, strict=True) if not lacks]
    unit = vectors.unit[:limit]
    best_rows = []
    for done in range(0, len(answerable), BLOCK_QUESTIONS):
        on_progress(done / len(answerable))
        give_way(done / len(answerable))
        best_rows += _best_rows(unit, answerable[done : done + BLOCK_QUESTIONS], rows, spellings).tolist()
    best = iter(best_rows)
    options = max(1, len(unit) - 3)
    answers = []
    for question, lacks in in_turns(zip(questions, missing, strict=True)):
        row = -1 if lacks else next(best)
        given = vectors.words[row] if row >= 0 else ""
        found = as_found(vectors, rows, question[:4])
        right = any(row in spellings.get(word, ()) for word in (question.d, *question.also))
        expected = given if right else found[3]
        answers.append(Answer(found[:3], expected, given, options, lacks, question.section))
    return Score(tuple(answers))


def _with_a_known_answer(question: Analogy, rows: dict[str, int]) -> Analogy:
    if question.d in rows:
        return question
    return question._replace(d=next((word for word in question.also if word in rows), question.d))


def _best_rows(
    unit: Floats, questions: Sequence[Analogy], rows: dict[str, int], spellings: dict[str, list[int]]
) -> Ints:
    """For each question the best row that is no spelling of a, b or c, or −1 if there is none.

    (b − a + c)·x = b·x − a·x + c·x, and a test set asks about the same few words again and again. So take
    each asked word's cosines once; a question then costs one addition per candidate, not d multiplications.
    """
    places: dict[str, int] = {}
    positions = np.array([[places.setdefault(word, len(places)) for word in q[:3]] for q in questions])
    asked = [rows[word] for word in places]
    owners, banned = np.array([(place, row) for word, place in places.items() for row in spellings[word]]).T
    by_offset: dict[tuple[int, int], list[int]] = {}
    for number, (a, b, _) in enumerate(positions):
        by_offset.setdefault((a, b), []).append(number)
    groups = [(a, b, np.array(numbers), positions[numbers, 2]) for (a, b), numbers in by_offset.items()]

    best_rows, best_scores = np.full(len(questions), -1), np.full(len(questions), -np.inf)
    block = min(BLOCK_WORDS, TABLE_CELLS // max(len(asked), *map(len, by_offset.values())) + 1)
    for start in range(0, len(unit), block):
        give_way()
        cosines = unit[asked] @ unit[start : start + block].T
        here = (start <= banned) & (banned < start + cosines.shape[1])
        same_word = np.zeros(cosines.shape, dtype=bool)
        same_word[owners[here], banned[here] - start] = True
        allowed = np.where(same_word, -np.inf, cosines)
        subtracted = np.where(same_word, np.inf, cosines)
        for a, b, numbers, c in groups:
            scores = allowed[c]
            scores += allowed[b] - subtracted[a]
            winners = scores.argmax(axis=1)
            top = scores[np.arange(len(c)), winners]
            better = top > best_scores[numbers]
            best_scores[numbers[better]], best_rows[numbers[better]] = top[better], start + winners[better]
    return best_rows
