"""Questions for a trained CharCNN: its guess for a word, the letters that decide, what its filters learnt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lectures_core.arrays import Floats
from lectures_core.formulas.charcnn import charcnn
from lectures_core.vectors import Neighbours, Vectors, unit_length


@dataclass(frozen=True)
class Guess:
    word: str
    cosine: float | None  # to the word's own vector, if it has one
    neighbours: Neighbours  # the other words that are nearest to the guess


def judge(word: str, vector: Floats, real: Vectors, neighbours: int) -> Guess:
    """How good `vector`, at length 1, is as a guess for the word."""
    cosine = float(vector @ real[word]) if word in real else None
    return Guess(word, cosine, real.nearest(vector, neighbours, without=[word]))


@dataclass(frozen=True)
class Span:
    """Some characters of a word in brackets."""

    spelt: str
    start: int
    end: int

    @classmethod
    def of(cls, word: str, start: int, width: int) -> "Span":
        return cls(f"<{word}>", int(start), min(int(start + width), len(word) + 2))

    @property
    def gram(self) -> str:
        return self.spelt[self.start : self.end]


@dataclass(frozen=True)
class Evidence:
    span: Span
    filters: int  # how many filters it wins
    push: float  # how far they move the guess along its own direction, beyond what an average word gets


@dataclass(frozen=True)
class Network:
    alphabet: Mapping[str, int]  # rows of E; the last row stands for any other character
    E: Floats
    filters: Sequence[Floats]
    W: Floats
    usual: Floats  # the mean y of the training words
    favourites: Sequence[Sequence[Span]]  # each filter's best n-grams, in the commonest word where they win
    ranking: Sequence[int]  # the filters, from the one that agrees most with the real vectors
    targets: Vectors
    learnt: Sequence[str]

    def read(self, word: str) -> tuple[Floats, list[Evidence]]:
        """The guess W·y at length 1, and each n-gram that wins a filter, those that shape it most first."""
        result = charcnn(self.E, self.filters, [self.alphabet.get(letter, -1) for letter in f"<{word}>"])
        guess = unit_length(self.W @ result.y)
        pushes = (result.y - self.usual) * (guess @ self.W)
        won: dict[Span, list[float]] = {}
        for K, start, push in zip(self.filters, result.winners, pushes.tolist(), strict=True):
            won.setdefault(Span.of(word, start, len(K)), []).append(push)
        found = (Evidence(span, len(each), sum(each)) for span, each in won.items())
        return guess, sorted(found, key=lambda each: -each.push)

    def towards(self, i: int, words: int) -> list[str]:
        """The words nearest to filter i's column of W."""
        return [word for word, _ in self.targets.nearest(self.W[:, i], words)]
