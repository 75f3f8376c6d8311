"""What the two lessons on language models draw and say alike."""

from collections.abc import Callable, Iterable, Sequence

from lectures_core.formulas.n_grams import START, History
from lectures_core.lessonkit import Message, Role, Symbol, Tex, spaced
from lectures_core.lessonkit.figures import Chip, Label, Marks, Panel, Sentences
from lectures_core.text.passage import Passage

START_MARK = "<s>"
COUNT, GIVEN = r"c(\centre{h}, \context{w})", r"P(\context{w} \mid \centre{h})"
# A sentence, and a position in it. Its start mark has the position −1.
Place = tuple[int, int]


def spelt(words: Sequence[str], ids: Iterable[int]) -> list[str]:
    return [START_MARK if word == START else words[word] for word in ids]


class Gram:
    """A word after its history. Captions call them `w` and `h`, and a link calls the whole `name`."""

    def __init__(self, words: Sequence[str], history: History, word: int) -> None:
        self.history, self.word, self.name = history, word, " ".join(spelt(words, (*history, word)))
        self.h, self.w = spaced(spelt(words, history)), words[word]

    def tex(self, latex: str) -> Tex:
        """The formula with these very words in place of its {h} and {w}."""
        return Tex(latex.replace("{h}", "{@h}").replace("{w}", "{@w}"), h=self.h, w=self.w)

    def symbol(self, latex: str, value: float, role: Role | None = None) -> Symbol:
        return Symbol(latex, value, role, here=self.tex(latex))


def gram_roles(place: Place, N: int) -> dict[Place, Role]:
    """The colours of the word at this place and of its history."""
    s, t = place
    history: dict[Place, Role] = {(s, before): "centre" for before in range(t + 1 - N, t)}
    return history | {place: "context"}


def chips(text: Iterable[Sequence[str]], marks: Callable[[Place], Marks], at: Place, lines: int) -> Sentences:
    """The lines of a text around the place `at`, with their start marks."""
    sentences, focus = [(START_MARK, *words) for words in text], (at[0], at[1] + 1)
    return Sentences(
        sentences, lambda s, t, word: Chip(word, **marks((s, t - 1))), focus=focus, room=22, lines=lines
    )


def training_text(text: Passage, marks: Callable[[Place], Marks], at: Place, lines: int) -> Panel:
    key = Label(Message("language-models-start", mark=START_MARK), role="muted", small=True)
    return Panel(Message("language-models-text"), chips(text.sentences, marks, at, lines), key)
