"""The distribution that the negatives come from, and a tally of draws from it."""

from itertools import pairwise

import numpy as np

from lectures_core.formulas.negative_sampling import draw_cells, tally
from pages.predicting.negative_sampling.example import Example
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.predicting.word2vec.wording import Narrator
from pages.ui.draw.grid import peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, circle, group, rich, text
from pages.ui.markup import Tex, equals, factor, num, say, tex_num, total
from pages.ui.steps import Panel, Step

NOISE = r"\negative{P(w_i)} = \frac{f(w_i)^{3/4}}{\sum_{j=1}^{n} f(w_j)^{3/4}}"
DRAWS = (10, 100, 10_000)


def power(exponent: float) -> Tex:
    return Tex("{}/{}".format(*float(exponent).as_integer_ratio()).removesuffix("/1"))


class NoiseSteps(Narrator):
    def __init__(self, example: Example) -> None:
        self.example, self.noise, self.rows = example, example.noise, Rows(len(example.words), tallest=46)
        self.power = power(example.inputs.exponent)
        self.rare, self.common = int(self.noise.counts.argmin()), int(self.noise.counts.argmax())
        super().__init__(power=self.power, rare=example.words[self.rare], common=example.words[self.common])

    def _columns(self, filled: int) -> Panel:
        rows, noise, words = self.rows, self.noise, self.example.words
        top = noise.counts.max()
        shares = rows.bars(340, 156, peak(noise.probabilities, noise.frequencies))
        columns: list[Drawing] = [
            rows.words(66, words, {}),
            rows.heading(116, "count", say("$f(w)$")),
            rows.bars(74, 126, top).draw(
                words, noise.counts, marks=lambda i: Marks(role="muted", name=f"f:{i}")
            ),
            rows.heading(246, "damped", say("$f(w)^{@power}$", power=self.power), faded=filled < 2),
            rows.bars(204, 126, top).draw(
                words,
                noise.powers,
                shown=filled >= 2,
                marks=lambda i: Marks(role="result", name=f"power:{i} powers", sources=(f"f:{i}",)),
            ),
            rows.heading(400, "noise", say(r"$\negative{P(w)}$"), faded=filled < 3),
            shares.draw(
                words,
                noise.probabilities,
                digits=3,
                shown=filled >= 3,
                marks=lambda i: Marks(role="negative", sources=(f"power:{i}", "total")),
            ),
        ]
        if filled >= 3:
            sum_label = say(r"$\Sigma @equals @total$", equals=equals(noise.total), total=noise.total)
            columns += [
                rich(246, rows.bottom + 16, sum_label, size=14, name="total", sources=("powers",)),
                [rows.underline(shares, i, share, None) for i, share in enumerate(noise.frequencies)],
                text(410, rows.bottom + 16, "thin: share of the text", size=13),
            ]
        return Panel(500, HEIGHT, columns)

    def _curve(self, *, bent: bool) -> Panel:
        counts, exponent = self.noise.counts, self.example.inputs.exponent
        end = counts.max() + 1
        plot = Plot(56, 44, 330, 250, (0, end), (0, end))
        whole = {float(k): str(k) for k in range(0, end + 1, 1 + end // 7)}
        xs = np.linspace(0.01, np.sqrt(end), 30) ** 2
        heights, ys = (self.noise.powers, xs**exponent) if bent else (counts, xs)
        named = sorted({self.rare, self.common})
        return Panel(
            400,
            HEIGHT,
            plot.axes(say("count $f$"), say("weight in the draw"), x_ticks=whole, y_ticks=whole),
            plot.curve((0, end), (0, end), role="muted", dashed=True),
            plot.curve(
                xs,
                ys,
                role="result" if bent else "muted",
                thickness=2.2,
                key="curve",
            ),
            [
                group(
                    circle(0, 0, 6, strong=True),
                    at=plot.at(point),
                    role="result" if bent else "muted",
                    key=f"dot{i}",
                    name=f"f:{i} power:{i}",
                )
                for i, point in enumerate(zip(counts, heights, strict=True))
            ],
            plot.labels(
                [(counts[i], heights[i]) for i in named],
                [self.example.words[i] for i in named],
                avoid=[((0, 0), (end, end)), *pairwise(np.column_stack([xs, ys])[::4])],
            ),
        )

    def noise_steps(self) -> list[Step]:
        noise, exponent = self.noise, self.example.inputs.exponent
        damping = {
            1.0: "With an exponent of 1 nothing is damped: the weights are the counts.",
            0.0: "With an exponent of 0 every weight is 1, however frequent the word.",
        }.get(
            exponent,
            "Raise each count to the power $@power$. The curve bends below the diagonal: large counts lose "
            "much, and a count of 1 loses nothing.",
        )
        effect = "Divide by the sum to get the [negative:noise distribution]. " + (
            "Here it equals each word's share of the text."
            if np.allclose(noise.probabilities, noise.frequencies)
            else "The rare word **@rare** rises from @rare_before to @rare_after, and the frequent "
            "**@common** falls from @common_before to @common_after."
        )
        shares = {
            f"{kind}_{when}": num(values[word], 3)
            for kind, word in (("rare", self.rare), ("common", self.common))
            for when, values in (("before", noise.frequencies), ("after", noise.probabilities))
        }
        return [
            self.step(
                "Noise",
                [self._columns(1), self._curve(bent=False)],
                "Where do negatives come from? Start from how often each word occurs. If we drew by "
                "these counts alone, “the” and “of” would come up all the time in real text, and rare "
                "words hardly ever.",
                r"f(w) = \text{how often } w \text{ occurs}",
                "f = @counts",
                counts=noise.counts,
            ),
            self.step(
                "Noise",
                [self._columns(2), self._curve(bent=True)],
                damping,
                "f(w)^{@power}",
                r"f(@common)^{@power} = @count^{@power} @equals @weight",
                count=noise.counts[self.common],
                equals=equals(noise.powers[self.common]),
                weight=noise.powers[self.common],
            ),
            self.step(
                "Noise",
                [self._columns(3), self._curve(bent=True)],
                effect,
                NOISE.replace("3/4", self.power),
                r"\negative{P(@rare)} \approx \frac{@weight}{@terms} \wrap \approx \negative{@p}",
                weight=noise.powers[self.rare],
                terms=Tex(total(map(factor, noise.powers), most=5).replace(r"\wrap", "")),
                p=tex_num(noise.probabilities[self.rare], 4),
                **shares,
            ),
        ]

    def tally_steps(self) -> list[Step]:
        example, rows, expected = self.example, self.rows, self.noise.probabilities
        drawn = example.table[
            draw_cells(example.table, DRAWS[-1], np.random.default_rng(example.inputs.seed))
        ]
        shares = [tally(drawn[:draws], rows.count) for draws in DRAWS]
        bars = rows.bars(4, 310, peak(expected, *shares), label_width=70)

        def panel(k: int, shown: bool) -> Panel:
            return Panel(
                320,
                HEIGHT,
                rich(170, rows.top - 22, say("Shares of **@draws** draws", draws=DRAWS[k]), faded=not shown),
                bars.draw(
                    example.words,
                    shares[k],
                    shown=shown,
                    marks=lambda i: Marks(role="negative" if shown else "muted"),
                ),
                [rows.underline(bars, i, p, None) for i, p in enumerate(expected)],
                rich(170, rows.bottom + 18, say("thin: expected, $P(w)$"), size=14),
            )

        captions = (
            "Does a random cell really follow $P(w)$? Draw @draws cells and count the words. With so few "
            "draws, luck has a large say.",
            "Go on to @draws draws. The largest gap between a drawn and an expected share is now @gap.",
            "After @draws draws the largest gap is @gap. Part of it is luck, and part the rounding to 100 "
            "cells; word2vec's own table has a hundred million.",
        )
        empty, filled = ([panel(k, shown) for k in range(3)] for shown in (False, True))
        return [
            self.step(
                "Table",
                filled[: k + 1] + empty[k + 1 :],
                caption,
                r"\frac{\text{draws of } w}{\text{all draws}} \to \negative{P(w)}",
                r"@common\text{: } \frac{@times}{@draws} = \negative{@share}, \quad \wrap P \approx @p",
                draws=DRAWS[k],
                gap=num(np.abs(shares[k] - expected).max(), 3),
                times=np.count_nonzero(drawn[: DRAWS[k]] == self.common),
                share=tex_num(shares[k][self.common], 4 if k == 2 else 2),
                p=tex_num(expected[self.common], 4),
            )
            for k, caption in enumerate(captions)
        ]
