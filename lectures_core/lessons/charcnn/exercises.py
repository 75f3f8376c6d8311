"""One filter's number for a short word with a repeated letter."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.charcnn import charcnn
from lectures_core.lessonkit.problems import Problem

WORDS = ("noon", "level", "tests", "radar", "cocoa", "onion", "sense")


@dataclass(frozen=True)
class Given:
    word: str
    alphabet: str
    E: Floats
    K: Floats


def generate(rng: np.random.Generator) -> Problem[Given]:
    word = str(rng.choice(WORDS))
    alphabet = "".join(dict.fromkeys(word))
    letters = [alphabet.index(letter) for letter in word]
    E, K = rng.integers(-2, 4, (len(alphabet), 2)) * 1.0, rng.integers(-2, 3, (2, 2)) * 1.0
    result = charcnn(E, [K], letters)
    slips = {
        "flipped": charcnn(E, [K[::-1, ::-1]], letters).y[0],
        "summed": result.maps[0].sum(),
        "jumped": result.maps[0][:: len(K)].max(),
    }
    return Problem(Given(word, alphabet, E, K), float(result.y[0]), slips)
