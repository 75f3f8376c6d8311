"""Where the work of a prediction goes, and the three changes by which word2vec saves some of it."""

from collections.abc import Iterator
from itertools import pairwise

from lectures_core.formulas.nnlm import Operations, operations, operations_without_hidden
from lectures_core.lessonkit import Equation, Message, Role, Stage, Step, Symbol, Tex, percent
from lectures_core.lessonkit.figures.layout import Box, Column, Label, Panel, Row
from lectures_core.lessonkit.figures.plane import Sketch
from lectures_core.lessonkit.figures.shapes import block
from lectures_core.lessonkit.figures.tokens import Chip
from lectures_core.lessonkit.figures.wires import Wire, Wired
from lectures_core.lessons.nnlm.scene import DIMENSIONS, HIDDEN

REAL_D, REAL_H, REAL_WORDS, MODEST_WORDS = 100, 500, 100_000, 1000
LAYERS: dict[str, Role] = {"lookup": "centre", "hidden": "gradient", "output": "result"}
# The notes' sentence for word2vec, around the word to be guessed.
PAST, TARGET, FUTURE = ("is", "an"), "apple", ("on", "the")


def shares(work: Operations, n: int, d: int, N: int, H: int) -> Column:
    """Each layer's operations, and one square of work cut in their proportions."""
    shapes, boxes, slices = [(N - 1, d), (H, (N - 1) * d), (n, H)], [], []
    for i, (name, role) in enumerate(LAYERS.items()):
        rows, columns = shapes[i]
        title = Message(f"layer.{name}", share=percent(work.shares[i], 1))
        count = Message("multiplied" if i else "copied", rows=rows, columns=columns, count=work[i])
        boxes.append(Box(title, count, role=role, gap="tight", width=21, name=f"box-{name}", sources=[name]))
        corners = (0, work.shares[i:].sum()), (1, work.shares[i + 1 :].sum())
        slices.append(block(*corners, role=role, strong=True, name=name, key=name))
    square = Panel(Message("shares"), Sketch([(0, 0), (1, 1)], (14, 14), slices))
    wires = (Wire(f"box-{name}", name, role=role) for name, role in LAYERS.items())
    sizes = Tex(r"n = @n,\ \ N = @N,\ \ d = @d,\ \ H = @H", n=n, N=N, d=d, H=H)
    return Column(sizes, Wired(Row(Column(*boxes, align="stretch"), square, gap="wide", wrap=50), wires))


def costs(words: int, N: int) -> Iterator[Step]:
    sizes = {
        "cost": (words, DIMENSIONS, HIDDEN),
        "cost-modest": (MODEST_WORDS, REAL_D, REAL_H),
        "cost-real": (REAL_WORDS, REAL_D, REAL_H),
    }
    for name, (n, d, H) in sizes.items():
        work = operations(n, d, N, H)
        lookup, hidden, output = map(Symbol, ("(N-1)d", r"H\,(N-1)d", r"n\,H"), work, LAYERS.values())
        caption = Message(name, n=n, share=percent(work.shares[-1], 1))
        equation = Equation(Symbol("", sum(work)), lookup + hidden + output)
        yield Step(name, "cost", shares(work, n, d, N, H), caption, equation)


def design(name: str, changes: int, work: Operations) -> Box:
    """The model after so many of word2vec's three changes, read from the bottom up."""
    used, is_cut = PAST + FUTURE if changes >= 3 else PAST, changes >= 1
    words = [
        Chip(Message(f"window-word.{word}"), role="centre", name=word, faded=word not in used)
        for word in PAST + FUTURE
    ]
    role: Role = "muted" if is_cut else "gradient"
    layers = Column(
        Chip(Message("softmax-layer", word=Message(f"window-word.{TARGET}")), role="result", name="output"),
        Chip(Message("hidden-layer"), role=role, struck=is_cut, dashed=is_cut, name="hidden"),
        Chip(Message("mean-layer" if changes >= 2 else "joined-layer"), role="centre", name="input"),
        Row(*words[: len(PAST)], Chip("?", role="context"), *words[len(PAST) :]),
        gap="wide",
    )
    links = pairwise(("input", "output") if is_cut else ("input", "hidden", "output"))
    wires = [Wire(word, "input", route="down", role="centre") for word in used]
    wires += [Wire(*link, route="down", arrow=True, role="muted") for link in links]
    heading = Row(Message(f"design.{name}"), Label(Message("operations", count=sum(work)), role="result"))
    return Box(Label(heading, strong=True), Wired(layers, wires), role="muted", gap="wide")


def word2vec() -> Iterator[Step]:
    original = design("nnlm", 0, operations(REAL_WORDS, REAL_D, len(PAST) + 1, REAL_H))
    step, n, d = Stage("word2vec"), Symbol("n", REAL_WORDS), Symbol("d", REAL_D)
    changes = {
        "no-hidden": (PAST, False, "s = U x"),
        "no-order": (PAST, True, r"x = \mathrm{mean}_{w \in h}\, C(\centre{w})"),
        "cbow": (PAST + FUTURE, True, r"h = (w_{t-2}, w_{t-1}, \centre{w_{t+1}, w_{t+2}})"),
    }
    for number, (name, (words, averaged, formula)) in enumerate(changes.items(), 1):
        work = operations_without_hidden(REAL_WORDS, REAL_D, len(words), averaged=averaged)
        lookup, figure = Symbol("", work.lookup, "centre"), Row(original, design(name, number, work))
        equation = Equation(Symbol("", sum(work), "result"), lookup + n * (d if averaged else lookup))
        yield step(name, figure, n, d, equation, symbols=Tex(formula))
