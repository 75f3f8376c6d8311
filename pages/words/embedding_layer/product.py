"""The product xᵀE, multiplied out row by row until only one row is left."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.embedding_layer import Embedded
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, Marks, arrow, circle, group, line, rich, text
from pages.ui.markup import Role, equals, num, say, tex, total, vector
from pages.ui.steps import Panel, Step
from pages.words.embedding_layer.example import HEIGHT, WORDS

PRODUCT = r"\result{e} = \centre{x}\T E = \sum_{k=1}^{n} \centre{x_k} E_k"
LOOKUP = r"\result{e} = \centre{x}\T E = E_{\centre{i}}"
COLUMNS = r"W = E\T, \quad W \centre{x} = \text{column } \centre{i} \text{ of } W"
TOP, ROW = 42, 36
FIRST_ROW_STEP = 2


class Layer:
    """The layer as wires and as matrices. A row of the one stands level with the same row of the other."""

    def __init__(self, E: Floats, result: Embedded) -> None:
        self.E, self.result, self.word = E, result, int(result.x.argmax())
        self.scale = peak(E, 1)

    def panels(
        self, rows: int, *, weights: bool = True, at: int | None = None, added: bool = False
    ) -> list[Panel]:
        """With so many rows multiplied; `at` is the row in hand."""
        return [self._wires(rows, weights, at, added), self._matrices(rows, weights, at, added)]

    def _wires(self, rows: int, weights: bool, at: int | None, added: bool) -> Panel:
        outputs = [(360, TOP + ROW * 2), (360, TOP + ROW * 4)]
        drawn: list[Drawing] = [rich(100, TOP - 22, say(r"[centre:Input] $\centre{x}$"))]
        for k, word in enumerate(WORDS):
            y, hot = TOP + (k + 0.5) * ROW, k == self.word
            role: Role = "centre" if hot else "muted"
            # A wire that has been multiplied by zero carries nothing.
            dead = k < rows and not hot
            wire = Marks(
                role="result" if k == at else role, strong=k == at or (hot and k < rows), dashed=dead
            )
            wire["faded"] = not weights or (dead and k != at)
            drawn += [
                text(76, y, word, anchor="end", role=role if hot else None, strong=hot),
                group(
                    circle(0, 0, 15), text(0, 0, num(self.result.x[k])), at=(100, y), role=role, strong=hot
                ),
                [
                    line(
                        (115, y),
                        (x - 29, end),
                        **(wire | Marks(name=f"wire:{k}:{j}", sources=[f"E:{k}:{j}"])),
                    )
                    for j, (x, end) in enumerate(outputs)
                ],
            ]
        drawn += [
            group(
                circle(0, 0, 29),
                text(0, 0, num(value) if added else "?", size=17, strong=True),
                at=place,
                role="result",
                sources=[f"terms::{j}"],
            )
            for j, (place, value) in enumerate(zip(outputs, self.result.e, strict=True))
        ]
        drawn.append(rich(360, TOP + 22, say(r"[result:Output] $\result{e}$")))
        drawn.append(
            text(
                230,
                TOP + 6 * ROW + 22,
                "each wire multiplies by its weight",
                size=14,
                role="muted",
                faded=not weights,
            )
        )
        return Panel(430, HEIGHT, drawn)

    def _matrices(self, rows: int, weights: bool, at: int | None, added: bool) -> Panel:
        n, d = self.E.shape
        x = Grid(30, TOP, (n, 1), 46, ROW, "x")
        E = Grid(130, TOP, (n, d), 62, ROW, "E")
        terms = Grid(310, TOP, (n, d), 62, ROW, "terms")
        e = Grid(terms.x, TOP + n * ROW + 28, (1, d), 62, ROW, "e")
        row = np.arange(n)[:, None]
        active = True if at is None else row == at
        signs = [
            text(left, x.centre(k, 0)[1], sign, size=18, role="muted", faded=k >= rows or at not in (None, k))
            for k in range(n)
            for left, sign in ((103, "×"), (282, "="))
        ]
        return Panel(
            470,
            HEIGHT,
            x.title(say(r"$\centre{x}$"), above=22),
            x.cells(self.result.x, scale=self.scale, active=active),
            x.shape_label(),
            E.title(say("Weights $E$"), above=22),
            E.cells(
                self.E,
                scale=self.scale,
                shown=weights,
                active=active & weights,
                sources=lambda k, j: [f"wire:{k}:{j}"],
            ),
            E.shape_label(),
            signs,
            group(terms.title(say(r"$\centre{x_k} E_k$"), above=22), faded=not rows),
            terms.cells(
                self.result.terms,
                scale=self.scale,
                shown=row < rows,
                active=active & (rows > 0),
                sources=lambda k, j: (x.ref(k, 0), E.ref(k, j), f"wire:{k}:{j}"),
                step=lambda k, _: FIRST_ROW_STEP + k,
            ),
            at is not None and terms.outline(at, 0, 1, d, role="result", key="term"),
            arrow((e.x + 62, e.y - 24), (e.x + 62, e.y - 4), role="muted", faded=not added),
            text(e.x + 72, e.y - 15, "add", size=14, anchor="start", role="muted", faded=not added),
            rich(e.x - 12, e.y + ROW / 2, say(r"$\result{e}$"), anchor="end"),
            e.cells(
                self.result.e,
                scale=self.scale,
                shown=added,
                active=added,
                sources=lambda _, j: [terms.ref(column=j)],
            ),
            added and (E.outline(self.word, 0, 1, d, role="centre"), e.outline(0, 0, 1, d, role="result")),
            weights and legend(130, HEIGHT - 22, self.scale),
        )

    def lookup_panels(self, *, columns: bool) -> list[Panel]:
        n, d = self.E.shape
        E, W = Grid(90, TOP + 14, (n, d), 62, ROW, "E"), Grid(50, TOP + 36, (d, n), 62, ROW + 6, "W")
        row = Grid(310, E.corner(self.word, 0)[1], (1, d), 62, ROW)
        column = Grid(W.corner(0, self.word)[0], 222, (d, 1), 62, ROW + 6)
        hot, middle = np.arange(n) == self.word, row.y + ROW / 2
        by_rows = (
            rich(230, 16, say(r"The notes: $\centre{x}\T E$ picks a **row**")),
            E.row_labels(WORDS, roles={self.word: "centre"}),
            E.cells(self.E, scale=self.scale, active=hot[:, None]),
            E.outline(self.word, 0, 1, d, role="centre"),
            E.shape_label(),
            arrow((E.x + E.width + 12, middle), (row.x - 12, middle), role="centre", strong=True),
            text(E.x + E.width + 46, middle - 16, "copy", size=14, role="muted"),
            row.cells(self.result.e, scale=self.scale, sources=lambda _, j: [E.ref(self.word, j)]),
            row.outline(0, 0, 1, d, role="result"),
        )
        centre = column.x + column.width / 2
        by_columns = (
            rich(236, 16, say(r"The slides: $W \centre{x}$ picks a **column**")),
            W.column_labels(WORDS, roles={self.word: "centre"}),
            W.cells(self.E.T, scale=self.scale, active=hot),
            W.outline(0, self.word, d, 1, role="centre"),
            text(W.x + W.width + 6, W.y + W.height / 2, f"{d} × {n}", size=14, anchor="start", role="muted"),
            arrow((centre, W.y + W.height + 10), (centre, column.y - 10), role="centre", strong=True),
            column.cells(self.result.e, scale=self.scale, sources=lambda j, _: [W.ref(j, self.word)]),
            column.outline(0, 0, d, 1, role="result"),
        )
        return [Panel(460, HEIGHT, by_rows), Panel(480, HEIGHT, group(by_columns, faded=not columns))]


def _row_step(layer: Layer, k: int) -> Step:
    if k == layer.word:
        caption = "[centre:@word] is the hot word. Its row is multiplied by 1, and comes through unchanged."
    elif k == 0:
        caption = (
            "Each input multiplies its own row of weights. The input for @word is 0, which wipes "
            "that row out."
        )
    else:
        caption = (
            "The input for @word is 0, so its row gives only zeros. What its weights are makes no difference."
        )
    return Step(
        "Multiply",
        layer.panels(k + 1, at=k),
        say(caption, word=WORDS[k]),
        PRODUCT,
        tex(
            r"\centre{x_{@k}} E_{@k} = \centre{@x} \cdot @row = @term",
            k=k + 1,
            x=layer.result.x[k],
            row=layer.E[k],
            term=layer.result.terms[k],
        ),
    )


def product_steps(layer: Layer) -> list[Step]:
    (n, d), result = layer.E.shape, layer.result
    names = {"word": WORDS[layer.word], "i": layer.word + 1, "n": n, "d": d, "e": result.e}
    return [
        Step(
            "Layer",
            layer.panels(0, weights=False),
            say(
                "A neural network receives [centre:@word] as its one-hot vector $x$. The first layer, the "
                "**embedding layer**, must turn these $n = @n$ numbers into a dense vector $e$ of $d = @d$.",
                **names,
            ),
            r"\centre{x} \in \mathbb{R}^n \;\to\; \result{e} \in \mathbb{R}^d",
            tex(r"\centre{x} = @x", x=result.x),
        ),
        Step(
            "Layer",
            layer.panels(0),
            say(
                "Every input is wired to every output, and each wire has a **weight**, arbitrary at first. "
                "They make a matrix $E$, in which row $E_k$ holds the wires of word $k$. Point at a weight."
            ),
            r"E \in \mathbb{R}^{n \times d}",
            tex(r"n \times d = @n \times @d = @count \text{ weights}", count=layer.E.size, **names),
        ),
        *(_row_step(layer, k) for k in range(n)),
        Step(
            "Multiply",
            layer.panels(n, added=True),
            say(
                "Add the rows up, and you have the matrix product $x\\T E$. Compare the two framed rows: "
                "after all that work, the [result:output] is simply the row of [centre:@word].",
                **names,
            ),
            PRODUCT,
            tex(
                r"@terms \wrap @equals \result{@e}",
                terms=total(map(vector, result.terms)),
                equals=equals(result.e),
                **names,
            ),
        ),
        Step(
            "Look up",
            layer.lookup_panels(columns=False),
            say(
                "So the layer computes nothing: it is a table, and **row $i$ is the embedding of word $i$**. "
                "Programs skip the @count multiplications and copy the row.",
                count=layer.E.size,
            ),
            LOOKUP,
            tex(r"\result{e} = E_{\centre{@i}} = \result{@e}", **names),
        ),
        Step(
            "Look up",
            layer.lookup_panels(columns=True),
            say(
                "The slides write the same layer as $Wx$. Their $W$ is $E$ transposed, with rows turned into "
                "columns. So [centre:@word] picks a column, which holds the same numbers.",
                **names,
            ),
            COLUMNS,
            tex(r"W \centre{x} = \result{@column}", column=result.e[:, None]),
        ),
    ]
