"""Random numbers with no state: each is a hash of the seed, the step and its purpose.

So a run can be cut anywhere, or shared among threads, and still make the same draws.
"""

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.inlining import inlined

CERTAIN = 1 << 32  # A chance is kept as a whole number of 2³²-ths.
DRAWS_PER_STEP = 1 << 13


@inlined
def random_bits(key: int, step: int, draw: int) -> tuple[int, int]:
    """Two independent numbers below 2³², from the SplitMix64 generator."""
    z = np.uint64(key) + np.uint64(step * DRAWS_PER_STEP + draw) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    z ^= z >> np.uint64(31)
    return np.int64(z >> np.uint64(32)), np.int64(z & np.uint64(CERTAIN - 1))  # type: ignore[return-value]


@inlined
def uniform_below(limit: int, bits: int) -> int:
    return limit * bits >> 32


@inlined
def draw_word(aliases: Ints, key: int, step: int, draw: int) -> int:
    """Walker's alias method: pick a column at random, then either its own word or its alias."""
    first, second = random_bits(key, step, draw)
    column = uniform_below(len(aliases), first)
    alias = np.int64(aliases[np.uint64(column), 1])
    return column if second < aliases[np.uint64(column), 0] else alias  # type: ignore[return-value]


def alias_table(probabilities: Floats) -> Ints:
    """Per word: the chance that its column keeps it, and the word that fills the rest of the column."""
    heights = (probabilities * len(probabilities)).tolist()
    aliases = list(range(len(heights)))
    short = [word for word, height in enumerate(heights) if height < 1]
    tall = [word for word, height in enumerate(heights) if height >= 1]
    while short and tall:
        word, donor = short.pop(), tall[-1]
        aliases[word] = donor
        heights[donor] -= 1 - heights[word]
        if heights[donor] < 1:
            short.append(tall.pop())
    chances = np.clip(np.array(heights) * CERTAIN, 0, CERTAIN - 1)
    return np.column_stack([chances, aliases]).astype(np.uint32)
