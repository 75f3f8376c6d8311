"""Which jobs the pool's memory has room for."""

from collections.abc import Sequence
from typing import Any

from lectures_core.training.jobs import Job

# Beside their largest job, one visitor's jobs may hold this share of the memory.
SIDE_SHARE = 1 / 6


def fits(job: Job[Any], started: Sequence[Job[Any]], memory: int) -> bool:
    """
    >>> big = Job(int, memory=50, owner="one")
    >>> [fits(Job(int, memory=size, owner="another"), [big], 100) for size in (30, 40)]
    [True, False]
    >>> [fits(Job(int, memory=size, owner="one"), [big], 100) for size in (10, 30)]
    [True, False]
    """
    taken = {each.kind: each.memory for each in started}
    if job.kind in taken:
        return True
    own = [each.memory for each in (job, *started) if each.owner == job.owner]
    # Each job leaves half its size free, so that large ones never shut out the small.
    needed = min(1.5 * job.memory, memory)
    return needed <= memory - sum(taken.values()) and sum(own) - max(own) <= SIDE_SHARE * memory


def in_the_way(job: Job[Any], started: Sequence[Job[Any]], memory: int) -> Job[Any] | None:
    """The largest paused job, if it is only paused ones that keep this one waiting."""
    in_use = {each.kind for each in started if not each.holds}
    paused = [each for each in started if each.kind not in in_use]
    if fits(job, started, memory) or not fits(job, [each for each in started if each not in paused], memory):
        return None
    return max(paused, key=lambda each: each.memory)
