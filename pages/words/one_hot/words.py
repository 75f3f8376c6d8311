"""The words that the lesson follows."""

from dataclasses import dataclass

from lectures_core.text.passage import Passage
from pages.ui.markup import Role

EXAMPLE = "Пушкин прибыл в Феодосию.\nПушкин приехал в Феодосию."
SYNONYMS = ("прибыл", "приехал")
GLOSSES = {"пушкин": "Pushkin", "прибыл": "arrived", "приехал": "came", "в": "in", "феодосию": "Feodosia"}
ROLES: tuple[Role, ...] = ("centre", "context", "negative")
HEIGHT = 330


@dataclass(frozen=True)
class Words:
    """Two words to compare, and the text that they come from."""

    passage: Passage
    first: str
    second: str

    @property
    def vocabulary(self) -> tuple[str, ...]:
        return self.passage.vocabulary.words

    @property
    def followed(self) -> tuple[str, ...]:
        """The two words, and the last of the others for contrast, if there is one."""
        others = [word for word in self.vocabulary if word not in (self.first, self.second)]
        return self.first, self.second, *others[-1:]

    @property
    def numbers(self) -> list[int]:
        return [self.passage.vocabulary.index[word] for word in self.followed]

    @property
    def roles(self) -> dict[int, Role]:
        return dict(zip(self.numbers[:2], ROLES, strict=False))

    @property
    def are_synonyms(self) -> bool:
        return {self.first, self.second} == set(SYNONYMS)
