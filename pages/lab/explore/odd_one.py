"""The odd one out: a graph of cosines, and each word's mean."""

import math
from collections.abc import Mapping
from itertools import combinations

import numpy as np
from streamlit.delta_generator import DeltaGenerator

from lectures_core.errors import InputError
from lectures_core.queries import WorkedOddOne, split_words, work_out_odd_one
from pages.lab.explore.examples import glosses
from pages.lab.explore.query import Query
from pages.lab.explore.strips import HEIGHT
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import Grid, legend
from pages.ui.draw.svg import Anchor, Drawing, Point, circle, group, line, rich, text
from pages.ui.markup import Role, Tex, factor, say, tex, total
from pages.ui.player import show_steps
from pages.ui.steps import Panel, Step

MOST_WORDS = 7
MEAN = r"\centre{m_i} = \frac{1}{n - 1} \sum_{j \ne i} \cos(x_i, x_j)"


def show_odd_one(query: Query, stage: DeltaGenerator) -> None:
    def work_out(typed: Mapping[str, str]) -> WorkedOddOne:
        words = split_words(query.vectors, typed["words"])
        if len(words) > MOST_WORDS:
            raise InputError(f"The graph has room for {MOST_WORDS} words, not {len(words)}. Remove some.")
        return work_out_odd_one(query.vectors, words)

    query.text("words", f"3 to {MOST_WORDS} words", lines=3)
    if worked := query.answer(work_out):
        with stage:
            show_steps(odd_one_steps(worked), key="odd-one", title="Odd one out", glosses=glosses())


def odd_one_steps(worked: WorkedOddOne) -> list[Step]:
    words, count = worked.words, len(worked.words)
    i, j = max(combinations(range(count), 2), key=lambda pair: worked.cosines[pair])
    steps = [
        Step(
            "Cosines",
            _panels(worked, None, 0),
            say(
                "Which word does not belong? Join every two by their cosine: the thicker the line, the more "
                "alike, and dashed if negative. The table holds the same numbers."
            ),
            r"\cos(x_i, x_j) = \frac{x_i \cdot x_j}{\|x_i\| \, \|x_j\|}",
            tex(r"\cos(x_{@a}, x_{@b}) \approx @value", a=words[i], b=words[j], value=worked.cosines[i, j]),
        )
    ]
    for row, word in enumerate(words):
        terms = total(factor(value) for value in np.delete(worked.cosines[row], row))
        steps.append(
            Step(
                "Means",
                _panels(worked, row, row + 1),
                say(
                    "How well does [centre:@word] fit in? Average its @lines lines, which are its row of the "
                    "table: [centre:@mean].",
                    word=word,
                    lines=count - 1,
                    mean=worked.means[row],
                ),
                MEAN,
                tex(
                    r"\frac{@terms}{@n} \approx \centre{@mean}",
                    terms=_unbroken(terms),
                    n=count - 1,
                    mean=worked.means[row],
                ),
            )
        )
    lowest, second = np.sort(worked.means)[:2]
    caption = say(
        "[result:@word] has the lowest mean, @lowest against @second for the next, so it is the odd one out. "
        "The method always names a word, even if all of them belong.",
        word=words[worked.odd],
        lowest=lowest,
        second=second,
    )
    numbers = tex(r"\min @means \approx \result{@lowest}", means=worked.means, lowest=lowest)
    return [
        *steps,
        Step("Odd one", _panels(worked, worked.odd, count, "result"), caption, r"\arg\min_i \, m_i", numbers),
    ]


def _unbroken(terms: Tex) -> Tex:
    return Tex(terms.replace(r"\wrap", ""))


def _panels(worked: WorkedOddOne, focus: int | None, means: int, role: Role = "centre") -> list[Panel]:
    count = len(worked.words)
    rows = np.arange(count)
    height = min(44, 224 / count)
    grid = Grid(92, 72, (count, count), min(62, 308 / count), height, "cos")
    bars = Bars(8, grid.y, 160, 1, min(0, worked.means.min()), height, label_width=0)
    table = Panel(
        grid.x + grid.width + 42,
        HEIGHT,
        grid.row_labels(worked.words, roles=None if focus is None else {focus: role}),
        grid.column_labels(worked.words, width=66),
        grid.cells(
            worked.cosines,
            scale=1,
            shown=rows[:, None] != rows,
            active=focus is None or rows[:, None] == focus,
            sources=lambda i, j: [f"edge:{min(i, j)}:{max(i, j)}"],
        ),
        focus is not None and grid.outline(focus, 0, 1, count, role=role, key="row"),
        legend(grid.x + grid.width / 2, HEIGHT - 12, 1),
    )
    ranking = Panel(
        170,
        HEIGHT,
        rich(8, grid.y - 14, say("Mean $m_i$"), size=15, anchor="start", faded=not means),
        bars.draw(
            worked.words,
            worked.means,
            shown=rows < means,
            marks=lambda row: {
                "role": role if row == focus else "muted",
                "sources": [grid.ref(row)],
                "step": row + 1,
            },
        ),
    )
    return [Panel(400, HEIGHT, _graph(worked, focus, role)), table, ranking]


def _graph(worked: WorkedOddOne, focus: int | None, role: Role) -> Drawing:
    count = len(worked.words)
    turns = [2 * math.pi * k / count for k in range(count)]
    places: list[Point] = [(200 + 112 * math.sin(turn), 170 - 122 * math.cos(turn)) for turn in turns]
    edges = [
        line(
            places[i],
            places[j],
            thickness=0.8 + 11 * max(worked.cosines[i, j], 0) ** 2,
            dashed=bool(worked.cosines[i, j] < 0),
            role=role if focus in (i, j) else "muted",
            faded=focus not in (None, i, j),
            name=f"edge:{i}:{j}",
            sources=[f"cos:{i}:{j}", f"cos:{j}:{i}"],
        )
        for i, j in combinations(range(count), 2)
    ]
    nodes = []
    for k, (word, (x, y), turn) in enumerate(zip(worked.words, places, turns, strict=True)):
        side = round(math.sin(turn) * 1.1)
        anchor: Anchor = ("end", "middle", "start")[side + 1]
        at = (x + 15 * side, y) if side else (x, y - math.copysign(23, math.cos(turn)))
        name = text(*at, word, size=17, anchor=anchor, width=74 if side else 92, strong=k == focus)
        nodes.append(
            group(
                circle(x, y, 10, strong=True),
                name,
                role=role if k == focus else None,
                sources=[f"cos:{k}:"],
                step=k + 1,
            )
        )
    return edges, nodes
