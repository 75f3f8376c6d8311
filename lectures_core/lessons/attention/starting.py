"""The made-up numbers that the lesson starts from. Upward means outdoors, and rightward means money."""

from zlib import crc32

import numpy as np

from lectures_core.arrays import Floats

# fmt: off
VECTORS = {
    "bank": (1, 1), "branch": (0.8, 1.1), "deposit": (1.2, 0.8), "current": (1.1, 1.2),
    "river": (-0.7, 3), "water": (-0.7, 2.4), "tree": (-0.5, 2.6), "mud": (-0.2, 2.1), "boat": (0.2, 2.3),
    "fish": (-1.2, 1.8), "birds": (-1.3, 1.9), "swim": (-1.5, 0.9), "sit": (-1.2, 0.6),
    "money": (2.6, -0.4), "cash": (2.4, -0.7), "gold": (2.5, 0.3), "loan": (2.2, -0.2),
    "lends": (1.8, -1.2), "pays": (1.6, -1.4), "keeps": (0.9, -1.1),
    "the": (-0.5, -0.8), "a": (-0.7, -0.6), "by": (-1, -0.2), "on": (-0.9, -0.1), "in": (-0.8, -0.4),
    "of": (-0.3, -0.6), "to": (-0.6, -0.3), "and": (-0.4, -0.4), "is": (-0.1, -0.7), "our": (0.1, -0.9),

    "курс": (1, 1), "источник": (0.8, 1.1),
    "остров": (-0.7, 3), "ручей": (-0.5, 2.6), "корабль": (-1.2, 1.8), "лесной": (-1.3, 1.9),
    "взял": (-1.5, 0.9), "питает": (-1.2, 0.6),
    "рубль": (2.6, -0.4), "кредит": (2.4, -0.7), "банк": (2.5, 0.3), "денег": (1.8, -1.2),
    "удержал": (1.8, -1.2), "поднял": (0.9, -1.1),
    "на": (-0.5, -0.8), "свой": (-0.5, -0.8), "наш": (-1, -0.2), "это": (-0.1, -0.7),

    "苹果": (1, 1), "小米": (0.8, 1.1),
    "果园": (-0.7, 3), "田野": (-0.5, 2.6), "小鸟": (-1.2, 1.8), "啄食": (-1.5, 0.9), "长满": (-1.2, 0.6),
    "股价": (2.6, -0.4), "利润": (2.4, -0.7), "公司": (2.5, 0.3), "上涨": (1.8, -1.2), "盈利": (1.6, -1.4),
    "的": (-0.5, -0.8), "里": (-1, -0.2), "了": (-0.4, -0.4),
}
# fmt: on

# Two rows a head. The second head mirrors the first, so it looks for money where the first looks outdoors.
W_Q = np.array([[1, -1], [0, 1], [1, 0], [-1, 1]], float)
W_K = np.array([[1, 0], [-0.5, 0.5], [0.5, -0.5], [0, 1]])
W_V = np.array([[0.5, 0], [0, 1], [1, 0], [0, 0.5]])
W_O = np.array([[0.5, 0, 0.5, 0], [0, 0.5, 0, 0.5]])


def vector_of(word: str, seed: int) -> Floats:
    """Any other word gets a random vector, which it keeps when the rest of its sentence changes."""
    if word in VECTORS:
        return np.array(VECTORS[word], float)
    rng = np.random.default_rng([seed, crc32(word.encode(errors="replace"))])
    turn, length = rng.uniform(0, 2 * np.pi), rng.uniform(1.2, 2)
    return (length * np.array([np.cos(turn), np.sin(turn)])).round(1) + 0.0
