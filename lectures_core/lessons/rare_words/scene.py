"""A training text, a new text, and the model that has to serve both."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, Literal

from lectures_core.formulas.coverage import coverage_of_tokens
from lectures_core.formulas.oov import OovModel, train_with_oov
from lectures_core.formulas.zipf import zipf_curve
from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.inputs import SAMPLES, Changes, Inputs, Slider, Text, Typed
from lectures_core.lessonkit.inputs.matrices import Changed
from lectures_core.lessons.shared.tallies import standing
from lectures_core.lessons.shared.words import sequels
from lectures_core.limits import LESSON_TEXT_CHARACTERS, LESSON_TOKENS
from lectures_core.phrases import phrases
from lectures_core.text.passage import Passage, first_words
from lectures_core.text.tokens import split_sentences

say = phrases(__file__)

Kind = Literal["known", "rare", "unseen"]
KINDS: tuple[Kind, ...] = ("known", "rare", "unseen")
EXAMPLE = (
    "We drink tea. We drink tea with milk. We drink coffee with milk. We like tea with lemon. "
    "They drink cocoa. We buy tea with mint."
)
NEW_TEXTS = {
    EXAMPLE: "We drink cocoa with lemon, sailors drink lemonade.",
    SAMPLES["en"]: "Dogs drink milk, kittens chase mice.",
    SAMPLES["ru"]: "Кот пьёт воду, котёнок видит мышь.",
    SAMPLES["zh"]: "我喝红茶，他喜欢咖啡。",
}
STRANGERS = ("zebra", "tractor")
MIN_COUNTS = (1, 2, 3, 4, 5)
# The tokens and the different words of a short text.
SHORT = 30, 14


def kind_of(times_seen: int, min_count: int) -> Kind:
    return "known" if times_seen >= min_count else "rare" if times_seen else "unseen"


def tokens_of(text: str) -> list[str]:
    return [word for sentence in split_sentences(text) for word in sentence]


def own_words(words: Iterable[str]) -> list[str]:
    """Words of the prediction and the exercises, which a page writes in its own language."""
    return [say(f"word.{word}") for word in words]


def _ready_made(text: Passage) -> str | None:
    return NEW_TEXTS.get(text.text) or sequels(__file__).get(text.text)


def _suggested(text: Passage) -> list[str]:
    """For a reader's own text: the words after those that were used, or else a few of them and strangers."""
    if ready := _ready_made(text):
        return tokens_of(ready)
    if text.shortened:
        return tokens_of(text.text)[len(text.tokens) :][:8]
    if not first_words(text, *SHORT).shortened:
        return [*text.tokens[:4], *STRANGERS]
    start = text.tokens.index(text.vocabulary.words[text.vocabulary.counts.argmax()])
    return [*text.tokens[start : start + 6], *STRANGERS]


class NewText(Typed[list[str]]):
    def parse(self, typed: str, inputs: Any) -> list[str]:
        if len(typed) > LESSON_TEXT_CHARACTERS:
            raise Refusal("too-long", most=LESSON_TEXT_CHARACTERS)
        if len(tokens := tokens_of(typed)) > LESSON_TOKENS:
            raise Refusal("too-many-tokens", most=LESSON_TOKENS)
        return tokens

    def suggestion(self, inputs: Any) -> str:
        return " ".join(_suggested(inputs.text))


class RareWordsInputs(Inputs):
    text = Text(EXAMPLE, numbered=SHORT)
    sentence = NewText("")
    min_count = Slider(2, MIN_COUNTS)
    v = Changes("text", "min_count", largest=3)


@lru_cache(maxsize=16)
def _trained(text: Passage, min_count: int, changes: tuple[tuple[tuple[int, int], float], ...]) -> OovModel:
    return train_with_oov(text.sentences, text.vocabulary, min_count, change_start=Changed(changes).applied)


class Scene:
    """`counts` has the most frequent word first."""

    def __init__(self, inputs: RareWordsInputs) -> None:
        self.text, self.min_count, vocabulary = inputs.text, inputs.min_count, inputs.text.vocabulary
        self.new = inputs.sentence or _suggested(self.text)
        self.is_made_up = not (inputs.sentence or _ready_made(self.text) or self.text.shortened)
        counted = zip(vocabulary.words, vocabulary.counts.tolist(), strict=True)
        self.counts: dict[str, int] = dict(sorted(counted, key=lambda pair: -pair[1]))
        self.zipf, self.standing = zipf_curve(vocabulary.counts), standing(vocabulary.counts)
        self.model = _trained(self.text, self.min_count, tuple(inputs.v.items()))
        self.coverages = {
            least: coverage_of_tokens(self.counts, self.new, least) for least in MIN_COUNTS[::-1]
        }
        self.coverage = self.coverages[self.min_count]

    def kind(self, word: str) -> Kind:
        return kind_of(self.counts.get(word, 0), self.min_count)

    @cached_property
    def first_of_kind(self) -> dict[Kind, str]:
        """A word for each kind that the new text has."""
        first = {self.kind(word): word for word in reversed(self.new)}
        return {kind: first[kind] for kind in KINDS if kind in first}

    @cached_property
    def last_strangers(self) -> list[str]:
        """Up to two different words without a vector of their own, if possible ones that were never seen."""
        unknown = (word for kind in KINDS[1:] for word in self.new if self.kind(word) == kind)
        return list(dict.fromkeys(unknown))[-2:]
