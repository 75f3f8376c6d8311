"""Controls that hold a reader's words."""

from functools import lru_cache
from html import escape
from typing import Any

from lectures_core.lessonkit.inputs.choices import select
from lectures_core.lessonkit.inputs.declaration import Control, Value
from lectures_core.lessonkit.messages import Message, Refusal
from lectures_core.lessonkit.writer import Writer, spaced
from lectures_core.limits import TOKEN_CHARACTERS
from lectures_core.text.passage import Passage, first_words, read_passage

MAMA = "мама мыла раму. раму мыла мама. мыла мылом раму."
APPLE = "There is an apple on the table"
SAMPLES = {
    "en": "Cats drink milk. Dogs drink water. Cats chase dogs. Dogs chase cats.",
    "ru": "Кот пьёт молоко. Пёс пьёт воду. Кот видит пса. Пёс видит кота.",
    "zh": "我喝绿茶。你喝红茶。我喜欢绿茶。你喜欢红茶。",
}

_read = lru_cache(maxsize=32)(read_passage)


class Typed(Control[Value]):
    """A line of a reader's own. A subclass says what it means, and may suggest one for an empty box."""

    is_typed = True

    def suggestion(self, inputs: Any) -> str:
        return ""

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        hint = escape(self.suggestion(inputs))
        return f"<input {self.identity} value='{escape(typed)}' placeholder='{hint}' autocomplete='off'>"


class Phrase(Typed[str]):
    def __init__(self, default: str, *, longest: int = TOKEN_CHARACTERS, advanced: bool = False) -> None:
        super().__init__(default, advanced=advanced)
        self.longest = longest

    def parse(self, typed: str, inputs: Any) -> str:
        line = " ".join(typed.split())
        if not 0 < len(line) <= self.longest:
            raise Refusal("wrong-length", most=self.longest)
        return line


class Text(Control[Passage]):
    """The text that flows through every lesson that takes one. Declare it as `text`.

    A link with a numbered step counts the steps of a text's first few words. `numbered` says how many
    tokens and how many different words that is.
    """

    is_typed = True

    def __init__(self, example: str, *, punctuation: bool = False, numbered: tuple[int, int] | None = None):
        super().__init__(example)
        self.punctuation, self.numbered = punctuation, numbered

    def parse(self, typed: str, inputs: Any) -> Passage:
        passage = _read(typed, punctuation=self.punctuation)
        return first_words(passage, *self.numbered) if inputs.numbered and self.numbered else passage

    def used(self, passage: Passage) -> Message:
        """What the lesson's numbers come from."""
        sizes = {"tokens": len(passage.tokens), "words": len(passage.vocabulary)}
        if not passage.shortened:
            return Message("used-all", **sizes)
        ending = spaced(passage.tokens[-4:])
        return Message("used-opening", total=passage.total_tokens, ending=ending, **sizes)

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        samples = {
            text: writer.attribute(Message(f"sample.{language}")) for language, text in SAMPLES.items()
        }
        samples = {inputs.defaults[self.name]: "", **samples}
        samples[inputs.defaults[self.name]] = writer.attribute(Message("sample.example"))
        # The browser remembers the reader's last text, and fills in the last option.
        options = [*samples.items(), ("", writer.attribute(Message("sample.own")))]
        identity = f"data-samples='{self.name}' aria-label='{writer.attribute(Message('sample'))}'"
        box = f"<textarea {self.identity} rows='4' aria-label='{writer.attribute(Message('edit-text'))}'>"
        return (
            f"{select(identity, options, typed if typed in samples else '')}{box}\n{escape(typed)}</textarea>"
        )
