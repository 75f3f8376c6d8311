"""From counts to PPMI: what chance would give, and how far each count is above it."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from lectures_core.formulas.ppmi import Ppmi
from pages.counting.co_occurrence.sliding import cell
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Drawing, text
from pages.ui.draw.word_matrix import digits_for, word_grid, word_panel
from pages.ui.markup import Role, equals, num, say, tex
from pages.ui.steps import Panel, Step

EXPECTED = r"E_{ij} = \frac{\centre{X_{i\bullet}} \cdot \context{X_{\bullet j}}}{N}"
PPMI = r"\result{\operatorname{PPMI}_{ij}} = \max\Big(0,\ \log \frac{X_{ij}}{E_{ij}}\Big)"

Cell = tuple[int, int]
Reached = Literal["totals", "expected", "ratio", "pmi", "ppmi"]


def contrast(result: Ppmi) -> tuple[Cell, Cell | None]:
    """The least telling of the biggest counts, and the smaller count that beats it by most, if one does."""
    cells = [(i, j) for i, j in np.argwhere(result.X).tolist()]
    big = max(cells, key=lambda at: (result.X[at].round(9), -result.pmi[at].round(9)))
    better = [
        at
        for at in cells
        if result.X[at] < result.X[big] - 1e-9 and result.ppmi[at] > result.ppmi[big] + 0.01
    ]
    return big, max(better, key=lambda at: result.ppmi[at].round(9), default=None)


class Scene:
    """The counts with their totals, the counts by chance, and the comparison of the two."""

    def __init__(self, words: Sequence[str], result: Ppmi) -> None:
        self.words, self.result = words, result
        self.X = word_grid("X", len(words), x=72, width=225, height=212)
        self.E, self.P = (word_grid(name, len(words), width=230, height=212) for name in "EP")
        self.scale = peak(result.X, result.expected)

    def panels(self, at: Cell, reached: Reached) -> list[Panel]:
        return [self._counts(at), self._expected(at, reached), self._comparison(at, reached)]

    def _counts(self, at: Cell) -> Panel:
        X, result, n = self.X, self.result, len(self.words)
        right, below = X.x + X.width + 20, X.y + X.height + 15

        def margin(x: float, y: float, value: float, name: str, role: Role | None, sources: str) -> str:
            width = 38 if x == right else X.cell_width
            return text(
                x,
                y,
                num(value, 1),
                size=15,
                width=width,
                role=role or "muted",
                strong=bool(role),
                name=name,
                sources=sources.split(),
            )

        totals: Drawing = (
            [
                margin(
                    right,
                    X.centre(i, 0)[1],
                    result.row_sums[i],
                    f"row:{i}",
                    "centre" if i == at[0] else None,
                    X.ref(row=i),
                )
                for i in range(n)
            ],
            [
                margin(
                    X.centre(0, j)[0],
                    below,
                    result.column_sums[j],
                    f"column:{j}",
                    "context" if j == at[1] else None,
                    X.ref(column=j),
                )
                for j in range(n)
            ],
            margin(right, below, result.N, "N", "result", " ".join(X.ref(row=i) for i in range(n))),
            text(X.x - 7, below, "total", size=14, anchor="end", role="muted"),
        )
        cells = X.cells(result.X, digits=digits_for(X), scale=self.scale)
        outline = X.outline(*at, role="result", key="X")
        return word_panel(
            X,
            self.words,
            say("Counted: $X$"),
            cells,
            totals,
            outline,
            row=at[0],
            columns=at[1:],
            scale=self.scale,
            signed=False,
            margin=42,
        )

    def _expected(self, at: Cell, reached: Reached) -> Panel:
        E, shown = self.E, reached != "totals"
        cells = E.cells(
            self.result.expected,
            digits=digits_for(E),
            scale=self.scale,
            shown=shown,
            active=shown,
            sources=lambda i, j: (f"row:{i}", f"column:{j}", "N"),
        )
        outline = shown and E.outline(*at, role="result", key="E")
        return word_panel(
            E, self.words, say("By chance: $E$"), cells, outline, row=at[0], columns=at[1:], sign="÷"
        )

    def _comparison(self, at: Cell, reached: Reached) -> Panel:
        P, result, shown = self.P, self.result, reached not in ("totals", "expected")
        title, values = {
            "pmi": ("Its logarithm: PMI", result.pmi),
            "ppmi": ("Without negatives: [result:PPMI]", result.ppmi),
        }.get(reached, ("Times more than chance", result.ratio))
        scale = peak(result.pmi if reached in ("pmi", "ppmi") else values)
        cells = P.cells(
            values,
            digits=digits_for(P),
            scale=scale,
            shown=shown,
            active=shown,
            sources=lambda i, j: (self.X.ref(i, j), self.E.ref(i, j)),
        )
        outline = shown and P.outline(*at, role="result", key="P")
        sign = "→" if reached in ("pmi", "ppmi") else "="
        return word_panel(
            P,
            self.words,
            say(title),
            cells,
            outline,
            row=at[0],
            columns=at[1:],
            sign=sign,
            scale=scale if shown else None,
            signed=reached == "pmi",
        )


def chance_steps(words: Sequence[str], result: Ppmi) -> list[Step]:
    scene, (big, small) = Scene(words, result), contrast(result)

    def step(stage: str, at: Cell, reached: Reached, caption: str, symbols: str, numbers: str) -> Step:
        values = {
            "centre": words[at[0]],
            "context": words[at[1]],
            "row": result.row_sums[at[0]],
            "column": result.column_sums[at[1]],
            "N": result.N,
            "X": result.X[at],
            "E": result.expected[at],
            "ratio": result.ratio[at],
            "pmi": result.pmi[at],
            "ppmi": result.ppmi[at],
            "rival": result.ppmi[big],
            "big": result.X[big],
            "pair": cell("", words, *at),
            "totals_are": equals(result.row_sums[at[0]], result.column_sums[at[1]], result.N),
            "chance_is": equals(
                result.row_sums[at[0]], result.column_sums[at[1]], result.N, result.expected[at]
            ),
            "ratio_is": equals(result.X[at], result.expected[at], result.ratio[at]),
        }
        return Step(stage, scene.panels(at, reached), say(caption, **values), symbols, tex(numbers, **values))

    steps = [
        step(
            "Chance",
            big,
            "totals",
            "No count is bigger than that of [centre:@centre] with [context:@context]. But common words "
            "meet often by luck alone. To see how common they are, add up each row, each column and "
            "everything.",
            r"\centre{X_{i\bullet}} = \sum_j X_{ij}, \quad \wrap \context{X_{\bullet j}} = \sum_i X_{ij}, "
            r"\quad \wrap \result{N} = \sum_{i,j} X_{ij}",
            r"\centre{X_{@centre\,\bullet} @totals_are @row}, \quad \wrap \context{X_{\bullet\,@context} "
            r"@totals_are @column}, \quad \wrap \result{N @totals_are @N}",
        ),
        step(
            "Chance",
            big,
            "expected",
            "[context:@context] fills @column of all @N context places. If words mixed at random, it would "
            "fill the same share of the @row places around [centre:@centre], which makes [result:@E].",
            EXPECTED,
            r"E@pair @totals_are \frac{\centre{@row} \cdot \context{@column}}{@N} @chance_is \result{@E}",
        ),
        step(
            "PPMI",
            big,
            "ratio",
            "Divide what was counted by what chance would give. Above 1 the two words seek each other's "
            "company, and below 1 they avoid it.",
            r"\frac{X_{ij}}{E_{ij}} = \frac{p(\centre{w_i}, "
            r"\context{w_j})}{p(\centre{w_i})\,p(\context{w_j})}",
            r"\frac{X@pair}{E@pair} @ratio_is \frac{@X}{@E} @ratio_is \result{@ratio}",
        ),
        step(
            "PPMI",
            big,
            "pmi",
            "The logarithm of that ratio is the **pointwise mutual information**, and 0 now means “just as "
            "by chance”. A pair that never met gets $\\log 0 = -\\infty$.",
            r"\operatorname{PMI}_{ij} = \log \frac{X_{ij}}{E_{ij}}",
            r"\operatorname{PMI}@pair \approx \log\, @ratio \approx \result{@pmi}",
        ),
        step(
            "PPMI",
            big,
            "ppmi",
            "Not having met in one text proves little, so everything negative becomes 0. What is left is the "
            "**positive** PMI, and its rows are the new word vectors.",
            PPMI,
            r"\operatorname{PPMI}@pair \approx \max(0,\ @pmi) \approx \result{@ppmi}",
        ),
    ]
    if small:
        caption = (
            "[centre:@centre] with [context:@context] has a count of only @X, where the other pair had "
            "@big. But chance would give it just @E, so it scores higher: [result:@ppmi] against @rival."
        )
        numbers = (
            r"\operatorname{PPMI}@pair \approx \max\Big(0,\ \log \frac{@X}{@E}\Big) \approx \result{@ppmi}"
        )
        steps.append(step("PPMI", small, "ppmi", caption, PPMI, numbers))
    return steps
