"""The odd one out: a graph of cosines, and each word's mean."""

from itertools import combinations

import numpy as np

from lectures_core.errors import InputError
from lectures_core.lessonkit import Each, Equation, Message, Role, Step, Symbol, Tex, leaders
from lectures_core.lessonkit.figures import Axis, Bars, Line, Marks, Matrix, Outline, Plane, Point, Row, Table
from lectures_core.lessonkit.functions import minimum, total
from lectures_core.phrases import phrases
from lectures_core.queries import WorkedOddOne, split_words, work_out_odd_one
from lectures_core.vectors import Vectors

MOST_WORDS = 7
COSINE = Tex(r"\cos(x_i, x_j) = \frac{x_i\T x_j}{\lVert x_i \rVert \, \lVert x_j \rVert}")

say = phrases(__file__)


def odd_one_among(vectors: Vectors, typed: str) -> WorkedOddOne:
    words = split_words(vectors, typed)
    if len(words) > MOST_WORDS:
        raise InputError(say("too-many-words", most=MOST_WORDS, count=len(words)))
    return work_out_odd_one(vectors, words)


def _graph(worked: WorkedOddOne, focus: int | None, role: Role) -> Plane:
    turns = np.linspace(0, 2 * np.pi, len(worked.words), endpoint=False)
    places = np.column_stack([np.sin(turns), np.cos(turns)])
    edges = [
        Line(
            places[[i, j]],
            thickness=0.05 + 0.65 * max(worked.cosines[i, j], 0) ** 2,
            dashed=worked.cosines[i, j] < 0,
            role=role if focus in (i, j) else "muted",
            faded=focus not in (None, i, j),
            name=f"edge:{i}:{j} edge:{j}:{i}",
            sources=[f"cos:{i}:{j}", f"cos:{j}:{i}"],
        )
        for i, j in combinations(range(len(places)), 2)
    ]
    nodes = [
        Point(
            places[k],
            word,
            size=1.1,
            role=role if k == focus else None,
            strong=k == focus,
            sources=[f"cos:{k}:"],
            step=f"mean-{k}",
        )
        for k, word in enumerate(worked.words)
    ]
    return Plane(None, edges, nodes, size=(22, 18), cross=False)


def _picture(worked: WorkedOddOne, focus: int | None, means: int, role: Role = "centre") -> Row:
    rows = np.arange(len(worked.words))
    axis = Axis(worked.words, roles={} if focus is None else {focus: role})
    table = Matrix(
        np.where(rows[:, None] == rows, np.nan, worked.cosines),
        rows=axis,
        columns=Axis(worked.words),
        name="cos",
        scale=1,
        active=focus is None or rows[:, None] == focus,
        outlines=[focus is not None and Outline(focus, role=role, key="row", aside=role == "result")],
        sources=lambda i, j: [f"edge:{i}:{j}"],
        legend=True,
        signed=True,
    )
    bars = Bars(
        worked.means,
        shown=rows < means,
        scale=1,
        length="short",
        marks=lambda k: Marks(sources=[f"cos:{k}:"], step=f"mean-{k}"),
    )
    return Row(_graph(worked, focus, role), table, Table(axis, bars, title=Message("means"), faded=not means))


def odd_one_steps(worked: WorkedOddOne) -> list[Step]:
    words, count = worked.words, len(worked.words)
    i, j = max(combinations(range(count), 2), key=lambda pair: worked.cosines[pair])
    closest = Symbol(Tex(r"\cos(x_{@a}, x_{@b})", a=words[i], b=words[j]), worked.cosines[i, j])
    steps = [
        Step("cosines", "cosines", _picture(worked, None, 0), Message("odd.cosines"), closest, symbols=COSINE)
    ]
    for row, word in enumerate(words):
        others = np.delete(worked.cosines[row], row)
        mean = total(Each(r"\cos(x_i, x_j)", others), r"j \ne i") / Symbol("n - 1", count - 1)
        caption = Message("odd.mean", word=word, lines=count - 1, mean=others.mean())
        equation = Equation(Symbol("m_i", others.mean(), "centre"), mean)
        steps.append(Step(f"mean-{row}", "means", _picture(worked, row, row + 1), caption, equation))
    lowest, second = np.sort(worked.means)[:2]
    tied = len(leaders(-worked.means.round(6))) - 1
    caption = Message("odd.verdict", word=words[worked.odd], lowest=lowest, second=second, tied=tied)
    equation = Equation(Symbol("", lowest, "result"), minimum(Symbol("(m_1, \\ldots, m_n)", worked.means)))
    return [*steps, Step("odd", "odd", _picture(worked, worked.odd, count, "result"), caption, equation)]
