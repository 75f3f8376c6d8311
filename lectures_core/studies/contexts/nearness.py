"""Whether two words are near at all, which a page must say before it says why."""

from lectures_core.lessonkit import Message, Number
from lectures_core.queries import work_out_cosine
from lectures_core.vectors import Vectors

# A word is near if it is among so many of the nearest, and among this share of them.
NEAR_WORDS, NEAR_SHARE = 50, 0.1


def nearness(vectors: Vectors, first: str, second: str) -> Message:
    """Whether the second word is near the first. Its rank decides, since cosines differ between models."""
    worked, others = work_out_cosine(vectors, first, second), len(vectors) - 1
    if first == second:
        kind = "same"
    elif not (vectors[first].any() and vectors[second].any()):
        kind = "zero"
    else:
        is_near = worked.closer < min(NEAR_WORDS, NEAR_SHARE * others) and worked.cosine.value > 0
        kind = "near" if is_near else "far"
    values = {"cosine": Number(worked.cosine.value), "rank": worked.closer + 1, "others": others}
    return Message(f"nearness.{kind}", first=first, second=second, **values)
