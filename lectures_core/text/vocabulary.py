"""The distinct words of a text, numbered."""

from dataclasses import dataclass
from functools import cached_property

from lectures_core.arrays import Ints

OOV = "<OOV>"  # The one token that stands for every word outside the vocabulary.


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Word number i is words[i], and it occurs counts[i] times."""

    words: tuple[str, ...]
    counts: Ints

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.index
