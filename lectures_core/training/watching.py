"""A few words followed through training: where they lie, what is nearest, which analogies come out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.corpora.generated import Topic
from lectures_core.projection import Projection, pca
from lectures_core.text.vocabulary import Vocabulary
from lectures_core.vectors import unit_length

Groups = Mapping[str, Sequence[str]]

NEIGHBOURS = 6
CANDIDATES = 30_000  # Neighbours are sought among this many of the commonest words.
COMMON_WORDS = 36
# Groups whose words need have nothing in common, so that no cluster is expected of them.
COMMON, CHOSEN = "common words", "your words"
ALL = "all"  # The view of every watched word.


@dataclass(frozen=True, eq=False)
class View:
    """A map of some of the watched words. All three arrays hold positions in Watcher.words."""

    name: str
    members: Ints
    pairs: Ints
    analogies: Ints  # Rows of (a, b, c, d): b − a + c should be nearest to d.


class Sight(NamedTuple):
    """One view at one moment. `answer` is what the first of its analogies gave."""

    projection: Projection
    clustered: int
    solved: int
    answer: str


class Frame(NamedTuple):
    """`cohesion` is, for each group, the share of its words that are closer to it than to any other."""

    progress: float
    cohesion: list[float]
    sights: tuple[Sight, ...]
    neighbours: list[list[str]]
    cosines: Floats


def watched_groups(vocabulary: Vocabulary, groups: Groups) -> dict[str, tuple[str, ...]]:
    """The groups' words that have a vector, each once; with common words added if those are few."""
    owners: dict[str, str] = {}
    for name, words in groups.items():
        owners |= {word: name for word in words if word in vocabulary and word not in owners}
    if len(owners) < COMMON_WORDS // 3:
        # The very commonest words are the grammatical ones, which make a dull map.
        skipped = min(100, max(0, len(vocabulary) - COMMON_WORDS) // 8)
        common = vocabulary.words[skipped : skipped + COMMON_WORDS]
        owners |= {word: COMMON for word in common if word not in owners}
    # Last, so that adding a word leaves the other groups their colours.
    names = sorted(dict.fromkeys(owners.values()), key=lambda name: name == CHOSEN)
    return {name: tuple(word for word, owner in owners.items() if owner == name) for name in names}


class Watcher:
    def __init__(self, vocabulary: Vocabulary, groups: Groups, topics: Sequence[Topic] = ()) -> None:
        self.groups = watched_groups(vocabulary, groups)
        self.words = [word for words in self.groups.values() for word in words]
        ids = [vocabulary.index[word] for word in self.words]
        self.candidates = min(CANDIDATES, len(vocabulary))
        self._ids = np.union1d(np.arange(self.candidates), ids)
        self._names = [vocabulary.words[number] for number in self._ids.tolist()]
        self._watched = np.searchsorted(self._ids, ids)
        self.group_of = np.repeat(np.arange(len(self.groups)), list(map(len, self.groups.values())))
        kinds = [name not in (COMMON, CHOSEN) and len(words) > 1 for name, words in self.groups.items()]
        self.judged = np.array(kinds)[self.group_of] & (sum(kinds) > 1)  # Words that have a cluster to join.
        parts = [view for view in map(self._topic_view, topics) if len(view.members) > 2]
        analogies = np.concatenate([_table([], 4), *(view.analogies for view in parts)])
        self.views = [View(ALL, np.arange(len(self.words)), _table([], 2), analogies), *parts]
        self._points: dict[View, Floats] = {}

    def look(self, rows: Callable[[Ints], Floats], progress: float = 1) -> Frame:
        """Each map is turned to lie close to the one before, so that the frames make a smooth film."""
        unit = unit_length(rows(self._ids))
        watched = unit[self._watched]
        cosines = np.clip(watched @ unit.T, -1, 1)
        if watched.shape[1] > len(watched):
            watched = np.linalg.qr(watched.T).R.T  # The same distances in fewer columns.
        at_home = self._at_home(cosines[:, self._watched])
        cohesion = np.bincount(self.group_of, at_home) / np.bincount(self.group_of)
        sights = tuple(self._sight(view, watched, cosines, at_home) for view in self.views)

        np.put_along_axis(cosines, self._watched[:, None], -np.inf, axis=1)
        count = min(NEIGHBOURS, len(unit) - 1)
        best = np.argpartition(cosines, -count)[:, -count:]
        best = np.take_along_axis(best, np.argsort(-np.take_along_axis(cosines, best, axis=1)), axis=1)
        names = [[self._names[column] for column in row] for row in best.tolist()]
        return Frame(progress, cohesion.tolist(), sights, names, np.take_along_axis(cosines, best, axis=1))

    def _at_home(self, cosines: Floats) -> np.ndarray:
        """For each word, whether its mean cosine to the rest of its group beats that to every other group."""
        others = ~np.eye(len(self.words), dtype=bool)
        members = np.eye(len(self.groups))[self.group_of] * self.judged[:, None]
        sizes = others @ members
        means = np.where(sizes > 0, (cosines * others) @ members / np.maximum(sizes, 1), -np.inf)
        return self.judged & (means.argmax(axis=1) == self.group_of)

    def _sight(self, view: View, watched: Floats, cosines: Floats, at_home: np.ndarray) -> Sight:
        clustered = int(at_home[view.members].sum())
        projection = pca(watched[view.members], previous=self._points.get(view))
        self._points[view] = projection.points
        if not len(view.analogies):
            return Sight(projection, clustered, 0, "")
        a, b, c, d = view.analogies.T
        scores = cosines[b] - cosines[a] + cosines[c]
        np.put_along_axis(scores, self._watched[view.analogies[:, :3]], -np.inf, axis=1)
        answers = scores.argmax(axis=1)
        return Sight(projection, clustered, int(np.sum(answers == self._watched[d])), self._names[answers[0]])

    def _topic_view(self, topic: Topic) -> View:
        place = {word: position for position, word in enumerate(self.words)}
        members = [place[word] for words in topic.groups.values() for word in words if word in place]
        pairs = [(place[a], place[b]) for a, b in topic.pairs if a in place and b in place]
        analogies = [(*first, *second) for first, second in permutations(pairs, 2)]
        return View(topic.name, np.array(members), _table(pairs, 2), _table(analogies, 4))


def _table(rows: Sequence[tuple[int, ...]], width: int) -> Ints:
    return np.array(rows, int).reshape(-1, width)
