"""Each filter slides down the word, and keeps its largest response."""

import numpy as np

from pages.inside_words.charcnn.scene import HEIGHT, PADDING, Reading, letter_labels
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.svg import Drawing, arrow, rich, text
from pages.ui.markup import Tex, factor, say, tex, total, vector
from pages.ui.steps import Panel, Step

RESPONSE = r"r_{i,t} = \sum_{q=1}^{k_i} X_{t+q-1} \cdot \centre{K_{i,q}}"
MAXIMUM = r"\result{y_i} = \max_t\, r_{i,t}"
Y_TOP = 286


class Sliding:
    """Filter 1 takes a step for each position, and each other filter one for all of them."""

    def __init__(self, reading: Reading, first_step: int | None = None) -> None:
        self.reading, self.result, self.first_step = reading, reading.result, first_step
        self.X = reading.grid(32, cell=36)
        self.scale = peak(*self.result.maps)
        m = len(reading.filters)
        self.pitch = min(150, 460 / m)
        row = min(34, 208 / max(map(len, self.result.maps)))
        self.maps = [
            Grid((i + 1) * self.pitch - 48, 36, (len(responses), 1), 44, row, f"r{i}")
            for i, responses in enumerate(self.result.maps)
        ]

    def panels(self, i: int, t: int, *, responses: int, pooled: int) -> list[Panel]:
        """Filter i stands at position t and has given so many responses; `pooled` filters have their y."""
        return [self._word(i, t), self._filter(i, t, responses > 0), self._responses(i, t, responses, pooled)]

    def _word(self, i: int, t: int) -> Panel:
        X, K = self.X, self.reading.filters[i]
        return Panel(
            218,
            HEIGHT,
            rich(X.x + X.width / 2, 16, say("The word's matrix $X$")),
            self.reading.matrix(X, rows=self.reading.covered(i, t)),
            X.outline(t, 0, *K.shape, role="centre", key="filter"),
            X.shape_label(),
        )

    def _filter(self, i: int, t: int, working: bool) -> Panel:
        weights = self.reading.filters[i]
        K = Grid(44, 36, weights.shape, 34, 34, "K")
        terms = Grid(K.x + K.width + 26, K.y, (len(weights), 1), 44, 34, "terms")
        total_at = Grid(terms.x, K.y + K.height + 26, (1, 1), 44, 34)
        return Panel(
            290,
            HEIGHT,
            rich(K.x + K.width / 2, 16, say(r"[centre:Filter] $\centre{K_@i}$", i=i + 1)),
            letter_labels(K, self.reading.gram(i, t), np.ones(len(weights), bool)),
            K.cells(weights, scale=self.reading.scale),
            K.outline(0, 0, *K.shape, role="centre"),
            K.shape_label(),
            text(terms.x + 22, 16, "row · row", size=14, role="muted", faded=not working),
            [
                arrow((terms.x - 21, y), (terms.x - 4, y), role="muted", faded=not working)
                for q in range(len(weights))
                for y in [K.centre(q, 0)[1]]
            ],
            terms.cells(
                self.result.terms[i][t],
                scale=self.scale,
                shown=working,
                sources=lambda q, _: (K.ref(q), self.X.ref(t + q)),
            ),
            text(terms.x + 22, total_at.y - 12, "sum", size=14, role="muted", faded=not working),
            total_at.cells(
                self.result.maps[i][t],
                scale=self.scale,
                shown=working,
                sources=lambda *_: [terms.ref(column=0)],
            ),
        )

    def _responses(self, current: int, t: int, responses: int, pooled: int) -> Panel:
        width = self.pitch * len(self.maps)
        drawn = [
            self._column(
                i,
                len(self.result.maps[i]) if i < current else responses * (i == current),
                i < pooled,
                i > current,
            )
            for i in range(len(self.maps))
        ]
        marker = (
            responses > 0
            and current >= pooled
            and self.maps[current].outline(t, 0, role="centre", key="response")
        )
        return Panel(width + 4, HEIGHT, drawn, marker)

    def _column(self, i: int, shown: int, pooled: bool, waiting: bool) -> Drawing:
        grid, k, winner = self.maps[i], len(self.reading.filters[i]), int(self.result.winners[i])
        y = Grid(grid.x, Y_TOP, (1, 1), 44, 36)
        middle, size = grid.x + 22, min(17, grid.cell_height * 0.8)
        return [
            rich(grid.x + 44, 16, say("$K_@i$ responds", i=i + 1), anchor="end", faded=waiting),
            [
                text(
                    grid.x - 6,
                    grid.centre(t, 0)[1],
                    self.reading.gram(i, t),
                    size=size,
                    anchor="end",
                    width=self.pitch - 56,
                    faded=t >= shown,
                    strong=won,
                    role="result" if won else None,
                )
                for t in range(grid.shape[0])
                for won in [pooled and t == winner]
            ],
            grid.cells(
                self.result.maps[i],
                scale=self.scale,
                shown=np.arange(grid.shape[0])[:, None] < shown,
                sources=lambda t, _: [self.X.ref(t + q) for q in range(k)],
                step=lambda t, _: self._step(i, t),
            ),
            pooled and grid.outline(winner, 0, role="result"),
            arrow((middle, grid.y + grid.height + 5), (middle, Y_TOP - 5), role="result", faded=not pooled),
            text(middle - 10, Y_TOP - 20, "max", size=14, anchor="end", role="result", faded=not pooled),
            rich(
                grid.x - 8,
                Y_TOP + 18,
                say("$y_@i$", i=i + 1),
                size=18,
                anchor="end",
                role="result",
                faded=not pooled,
            ),
            y.cells(
                self.result.y[i],
                scale=self.scale,
                shown=pooled,
                sources=lambda *_: [grid.ref(winner, 0), *(self.X.ref(winner + q) for q in range(k))],
                step=lambda *_: self._step(i, None),
            ),
            pooled and y.outline(0, 0, role="result"),
        ]

    def _step(self, i: int, t: int | None) -> int | None:
        """The step that works out filter i at position t, or else its maximum."""
        if self.first_step is None:
            return None
        positions = len(self.result.maps[0])
        if i:
            return self.first_step + positions + 2 * i + (t is None)
        return self.first_step + 1 + (positions if t is None else t)

    def _values(self, i: int) -> dict[str, object]:
        k, n = len(self.reading.filters[i]), len(self.reading.word)
        return {
            "i": i + 1,
            "k": k,
            "n": n,
            "d": self.X.shape[1],
            "count": len(self.result.maps[i]),
            "pad": PADDING,
        }

    def _count(self, i: int) -> Tex:
        short = len(self.reading.word) < len(self.reading.filters[i])
        return tex(r"n = @n < k_@i = @k\colon\ 1" if short else "@n - @k + 1 = @count", **self._values(i))

    def introduction(self) -> Step:
        short = len(self.reading.word) < len(self.reading.filters[0])
        return Step(
            "Slide",
            self.panels(0, 0, responses=0, pooled=0),
            say(
                "A [centre:filter] is as wide as $X$, and covers $k_1 = @k$ characters. This word is "
                "shorter than that, so rows of zeros (@pad) fill the gap, and the filter has a single "
                "position."
                if short
                else "A [centre:filter] is as wide as $X$, so it can only move down. It covers $k_1 = @k$ "
                "characters at a time: it is a detector for one kind of @k-gram.",
                **self._values(0),
            ),
            r"\centre{K_i} \in \mathbb{R}^{k_i \times d}, \quad n - k_i + 1 \text{ positions}",
            tex(
                r"\centre{K_1} \in \mathbb{R}^{@k \times @d}, \quad @positions",
                positions=self._count(0),
                **self._values(0),
            ),
        )

    def _response(self, i: int, t: int) -> Tex:
        terms = total(map(factor, self.result.terms[i][t]))
        return tex(r"r_{@i,@t} = @terms = @r", i=i + 1, t=t + 1, terms=terms, r=self.result.maps[i][t])

    def position(self, t: int) -> Step:
        pairs = zip(self.result.padded[0], self.reading.filters[0][0], strict=True)
        first_row = total(tex(r"@x \cdot \centre{@k}", x=factor(x), k=factor(k)) for x, k in pairs)
        opening = tex(
            r"\text{row 1: } @row = @term; \quad \wrap", row=first_row, term=self.result.terms[0][0][0]
        )
        return Step(
            "Slide",
            self.panels(0, t, responses=t + 1, pooled=0),
            say(
                "One character down. The same weights meet [centre:“@gram”], and respond with **@r**."
                if t
                else "Each row $q$ of the filter is multiplied with the row of $X$ under it, number by "
                "number, and all is added up. At position $t = 1$ the response $r$ to [centre:“@gram”] is "
                "**@r**.",
                gram=self.reading.gram(0, t),
                r=self.result.maps[0][t],
            ),
            RESPONSE,
            self._response(0, t) if t else Tex(opening + self._response(0, t).replace(r"\wrap", "")),
        )

    def whole_filter(self, i: int) -> Step:
        last = len(self.result.maps[i]) - 1
        return Step(
            "More filters",
            self.panels(i, last, responses=last + 1, pooled=i),
            say(
                "[centre:Filter @i] covers @k characters, and the word has only @n. Rows of zeros (@pad) "
                "fill the gap and add nothing, so there is one response."
                if PADDING in self.reading.gram(i, last)
                else "[centre:Filter @i] has its own weights, and covers @k characters. It slides down in "
                "the same way, and stops at position @count, on [centre:“@gram”].",
                gram=self.reading.gram(i, last),
                **self._values(i),
            ),
            RESPONSE,
            self._response(i, last),
        )

    def maximum(self, i: int) -> Step:
        winner, responses = int(self.result.winners[i]), self.result.maps[i]
        if i == 0:
            caption = (
                "**Max pooling** keeps only the strongest response, [result:@y] for [result:“@gram”]. It "
                "says how well the pattern is matched somewhere, and forgets where."
            )
        elif i < len(self.maps) - 1:
            caption = "Again only the strongest response is kept: [result:“@gram”] wins, with [result:@y]."
        else:
            caption = (
                "[result:“@gram”] wins the last filter. The maxima together are **the word's vector**, "
                "$\\result{y = @vector}$: one number for each of the $m = @i$ filters."
            )
        return Step(
            "More filters" if i else "Pool",
            self.panels(i, winner, responses=len(responses), pooled=i + 1),
            say(caption, y=self.result.y[i], gram=self.reading.gram(i), vector=self.result.y, i=i + 1),
            MAXIMUM,
            tex(
                r"\result{y_@i} = \max @all = \result{@y}", i=i + 1, all=vector(responses), y=self.result.y[i]
            ),
        )

    def steps(self) -> list[Step]:
        steps = [self.introduction(), *map(self.position, range(len(self.result.maps[0]))), self.maximum(0)]
        for i in range(1, len(self.maps)):
            steps += [self.whole_filter(i), self.maximum(i)]
        return steps
