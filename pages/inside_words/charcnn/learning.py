"""Back-propagation through the maximum: only the winning n-gram teaches a filter."""

import numpy as np

from lectures_core.formulas.charcnn import Attempt, practise, random_target
from pages.inside_words.charcnn.scene import HEIGHT, Reading, letter_labels
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, box, group, line, rich, text
from pages.ui.markup import Tex, equals, factor, num, say, tex, total
from pages.ui.steps import Panel, Step

LOSS = r"L = \tfrac{1}{2}\,\|\result{y} - \context{v}\|^2"
GRADIENT = (
    r"\gradient{\frac{\partial L}{\partial K_i}} = (\result{y_i} - \context{v_i}) \cdot X_{\text{winner}}"
)
ETA, STEPS = 0.005, 20


class Learning:
    def __init__(self, reading: Reading, seed: int) -> None:
        self.reading, self.v = reading, random_target(len(reading.filters), seed)
        self.attempts = practise(reading.E, reading.filters, reading.letters, self.v, ETA, STEPS)
        self.first = self.attempts[0].result
        self.i = int(np.abs(self.first.d_y).argmax())
        self.t = int(reading.result.winners[self.i])

    def _aim(self, attempt: Attempt) -> Panel:
        """A bar for each number of y, and a mark where it should end."""
        y, loss, m = attempt.result.word.y, attempt.result.loss, len(self.v)
        everything = [0, *self.v, *(value for each in self.attempts for value in each.result.word.y)]
        plot = Plot(4, 60, 300, 190, (0, m), (min(everything), max(everything)))
        zero, drawn = plot.at((0, 0))[1], list[Drawing]()
        for i in range(m):
            (x, top), goal = plot.at((i + 0.5, y[i])), plot.at((i + 0.5, self.v[i]))[1]
            drawn += [
                box(x - 20, min(top, zero), 40, abs(top - zero), radius=2, strong=True, role="result"),
                line((x - 30, goal), (x + 30, goal), role="context", strong=True),
                text(x, 276, num(y[i]), size=17, role="result", strong=True),
                text(x, 300, num(self.v[i]), size=17, role="context", strong=True),
            ]
        return Panel(
            336,
            HEIGHT,
            rich(168, 16, say("[result:Bars: $y$], from spelling. [context:Lines: target $v$]")),
            group(line((4, zero), (304, zero), role="muted", thickness=1), drawn, at=(26, 0)),
            rich(14, 276, say("$y$"), size=18, role="result"),
            rich(14, 300, say("$v$"), size=18, role="context"),
            rich(168, 326, say("loss $L @sign @L$", L=loss, sign=equals(loss)), size=17),
        )

    def _word(self, traced: bool) -> Panel:
        reading, X = self.reading, self.reading.grid(32, cell=34)
        return Panel(
            208,
            HEIGHT,
            rich(X.x + X.width / 2, 16, say("$X$ at the start")),
            reading.matrix(X, rows=reading.covered(self.i, self.t) if traced else None),
            traced and X.outline(self.t, 0, *reading.filters[self.i].shape, role="gradient"),
        )

    def _filter(self, attempt: Attempt, traced: bool) -> Panel:
        slope, weights = self.first.d_filters[self.i], attempt.filters[self.i]
        row = min(32, 130 / len(slope))
        G, K = Grid(40, 36, slope.shape, 56, row, "G"), Grid(40, 204, slope.shape, 56, row)
        return Panel(
            330,
            HEIGHT,
            rich(180, 16, say("[gradient:First gradient] of $K_@i$", i=self.i + 1), faded=not traced),
            traced and letter_labels(G, self.reading.gram(self.i)),
            G.cells(slope, scale=peak(slope), shown=traced, sources=lambda q, r: [f"X:{self.t + q}:{r}"]),
            traced and G.outline(0, 0, *G.shape, role="gradient"),
            rich(180, 186, say(r"[centre:Filter] $\centre{K_@i}$ now", i=self.i + 1)),
            K.cells(weights, scale=self.reading.scale, sources=lambda q, r: [G.ref(q, r)]),
            K.outline(0, 0, *K.shape, role="centre"),
        )

    def steps(self) -> list[Step]:
        first, i, (start, stepped, *_, last) = self.first, self.i, self.attempts
        squares = total(tex("@error^2", error=factor(error)) for error in first.d_y)
        slope = first.d_filters[i]
        largest = np.unravel_index(np.abs(slope).argmax(), slope.shape)
        old, new = start.filters[i][largest], stepped.filters[i][largest]
        values = {
            "i": i + 1, "gram": self.reading.gram(i), "y": first.word.y[i], "v": factor(self.v[i]),
            "error": first.d_y[i], "squares": squares, "L": first.loss, "next": stepped.result.loss,
            "old": old, "slope": factor(slope[largest]), "new": new, "sign": equals(new),
            "eta": Tex(f"{ETA:g}"), "steps": STEPS, "last": last.result.loss, "vector": last.result.word.y,
        }  # fmt: skip
        lines = (
            (
                start,
                "Random filters give a meaningless $y$, so they are trained. Suppose that word2vec gave "
                "this word the vector [context:$v$] (made up here). The loss measures how far the "
                "spelling's [result:$y$] is from it.",
                LOSS,
                r"L = \tfrac{1}{2}\big(@squares\big) = @L",
            ),
            (
                start,
                "Filter @i is furthest off. Its maximum came from [gradient:“@gram”] alone, so only those "
                "rows get any blame: the [gradient:gradient] is a copy of them, times the error.",
                GRADIENT,
                r"(\result{@y} - \context{@v}) \cdot X_{@gram} = \gradient{@error} \cdot X_{@gram}",
            ),
            (
                stepped,
                "Every filter steps against its gradient, by the learning rate $\\eta = @eta$, and so do the "
                "winners' characters. Read the word again: the loss goes from $@L$ to $@next$.",
                r"\centre{K_i} \leftarrow \centre{K_i} - \eta\,\gradient{\frac{\partial L}{\partial K_i}}",
                r"\text{one weight: } \centre{@old} - @eta \cdot \gradient{@slope} @sign \centre{@new}",
            ),
            (
                last,
                "After @steps steps. One word is easy to please. With thousands at once, a filter has to "
                "settle on $n$-grams that matter in many of them, such as stems and endings: try it below.",
                LOSS,
                r"\result{y \approx @vector}, \quad L \approx @last",
            ),
        )
        return [
            Step(
                "Learn",
                [self._aim(attempt), self._word(number > 0), self._filter(attempt, number > 0)],
                say(caption, **values),
                symbols,
                tex(numbers, **values),
            )
            for number, (attempt, caption, symbols, numbers) in enumerate(lines)
        ]
