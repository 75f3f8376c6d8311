"""One step of training: the gradient comes back to a single row."""

from collections.abc import Sequence
from typing import Unpack

import numpy as np

from lectures_core.formulas.embedding_layer import Classifier, embedding_layer
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, Marks, arrow, box, group, rich, text
from pages.ui.markup import equals, factor, num, say, tex, total
from pages.ui.steps import Panel, Step
from pages.words.embedding_layer.example import CLASSES, HEIGHT

PREDICTION = r"p = \sigma(u \cdot \result{e}), \quad \sigma(s) = \frac{1}{1 + \exp(-s)}"
GRADIENT_E = r"\gradient{g} = \frac{\partial L}{\partial e} = (p - y)\, u"
GRADIENT = r"\frac{\partial L}{\partial E_k} = \centre{x_k} \, \gradient{g}"
UPDATE = r"E_k \leftarrow E_k - \eta \, \centre{x_k} \, \gradient{g}"
PREDICTED, BLAMED, SPREAD, UPDATED = range(4)
FORWARD, BACKWARD = 92, 232


class Training:
    """The way forward from the word's row to the answer, and the way back to the table."""

    def __init__(self, words: Sequence[str], model: Classifier, word: int, y: int, rate: float) -> None:
        self.words, self.model, self.word, self.y, self.rate = words, model, word, y, rate
        self.result = embedding_layer(model.E, model.u, word, y)
        self.after = model.step(word, y, rate)
        self.scale = peak(model.E, model.u, self.after.E, self.result.grad_E)

    def panels(self, phase: int) -> list[Panel]:
        return [self._classifier(phase), self._tables(phase)]

    def _classifier(self, phase: int) -> Panel:
        result = self.result
        e, u = Grid(10, FORWARD - 20, (1, 2), 58, 40, "e"), Grid(152, FORWARD - 20, (1, 2), 58, 40, "u")
        g = Grid(10, BACKWARD - 20, (1, 2), 58, 40, "g")

        def number(y: float, shown: str, **marks: Unpack[Marks]) -> str:
            return group(box(-38, -20, 76, 40), text(0, 0, shown, size=18), at=(380, y), **marks)

        forward = (
            e.title(say(r"$\result{e}$ of [centre:@word]", word=self.words[self.word])),
            e.cells(result.e, scale=self.scale, sources=lambda _, j: [f"E:{self.word}:{j}"]),
            text(139, FORWARD, "·", size=28),
            u.title(say("Classifier $u$")),
            u.cells(self.model.u, scale=self.scale),
            arrow((278, FORWARD), (334, FORWARD), role="muted"),
            rich(305, FORWARD - 16, say(r"$\sigma$")),
            rich(380, FORWARD - 38, say("Animal? $p$")),
            number(FORWARD, num(result.p), name="p", sources=["e:0:", "u:0:"]),
        )
        backward = (
            arrow((380, FORWARD + 28), (380, BACKWARD - 28), role="gradient"),
            rich(368, (FORWARD + BACKWARD) / 2, say("the label is $y = @y$", y=self.y), anchor="end"),
            number(BACKWARD, num(result.error), role="gradient", name="error", sources=["p"]),
            rich(380, BACKWARD + 38, say("Error $p - y$")),
            arrow((334, BACKWARD), (136, BACKWARD), role="gradient"),
            rich(235, BACKWARD - 16, say(r"times $u$")),
            g.cells(
                result.grad_e,
                scale=self.scale,
                shown=phase >= BLAMED,
                sources=lambda _, j: ["error", u.ref(0, j)],
            ),
            g.outline(0, 0, 1, 2, role="gradient"),
            rich(68, BACKWARD + 38, say(r"[gradient:Gradient] $\gradient{g}$")),
        )
        return Panel(440, HEIGHT, forward, group(backward, faded=phase < BLAMED))

    def _tables(self, phase: int) -> Panel:
        shape, word = self.model.E.shape, self.word
        E, gradient, after = (
            Grid(x, 48, shape, 55, 36, name) for x, name in ((62, "E"), (234, "dE"), (386, "new"))
        )
        middle = E.y + E.height / 2
        changed = (np.arange(shape[0]) == word)[:, None]
        spread: Drawing = (
            gradient.title(say(r"$\gradient{\partial L / \partial E}$")),
            gradient.cells(
                self.result.grad_E,
                scale=self.scale,
                shown=phase >= SPREAD,
                sources=lambda k, j: [f"g:0:{j}"] * (k == word),
            ),
            phase >= SPREAD and gradient.outline(word, 0, 1, 2, role="gradient"),
        )
        updated: Drawing = (
            text(203, middle, f"− {num(self.rate)} ×", size=15, width=60),
            text(365, middle, "=", size=20),
            after.title(say("New $E$")),
            after.cells(
                self.after.E,
                scale=self.scale,
                shown=phase >= UPDATED,
                active=changed | (phase < UPDATED),
                sources=lambda k, j: (E.ref(k, j), gradient.ref(k, j)),
            ),
            phase >= UPDATED and after.outline(word, 0, 1, 2, role="centre"),
        )
        return Panel(
            500,
            HEIGHT,
            E.title(say("$E$")),
            E.row_labels(self.words, width=55, roles={word: "centre"}),
            E.cells(self.model.E, scale=self.scale),
            E.outline(word, 0, 1, 2, role="centre"),
            E.shape_label(),
            group(spread, faded=phase < SPREAD),
            group(updated, faded=phase < UPDATED),
            legend(290, HEIGHT - 22, self.scale),
        )

    def steps(self) -> list[Step]:
        result, u, word = self.result, self.model.u, self.word
        names = {"word": self.words[word], "i": word + 1, "p": result.p, "y": self.y, "g": result.grad_e}
        terms = total(tex(r"@u \cdot @e", u=factor(a), e=factor(b)) for a, b in zip(u, result.e, strict=True))
        captions = (
            "The table is learnt from a task: is the word an animal? A classifier takes the dot product with "
            "its own weights $u$, and $\\sigma$ squeezes that into a probability, $p @about @p$.",
            "[centre:@word] is @kind, so its label is $y = @y$. The **loss** $L$ measures how wrong $p$ is. "
            "Its [gradient:gradient] $g$ says which way $e$ would have to move to make the loss grow.",
            "On the way back, $g$ meets the same one-hot $x$. Only the row of [centre:@word] shaped the "
            "answer, so only that row gets a gradient. All the others get zeros.",
            "Training takes a small step against the gradient, scaled by the **learning rate** $\\eta$. The "
            "row of [centre:@word] moves, and no other: a word learns only when it is seen.",
        )
        numbers = (
            tex(r"p = \sigma(@terms) \wrap @about @p", terms=terms, about=equals(result.p), **names),
            tex(
                r"(@p - @y) \cdot @u \wrap @about \gradient{@g}",
                u=u,
                about=equals(result.p, result.grad_e),
                **names,
            ),
            tex(
                r"\text{row } @i{:}\ \centre{1} \cdot \gradient{g} @about \gradient{@g}, \quad \wrap "
                r"\text{others: } \centre{0} \cdot \gradient{g} = (0, 0)",
                about=equals(result.grad_e),
                **names,
            ),
            tex(
                r"@old - @rate \cdot \gradient{@g} \wrap @about \centre{@new}",
                old=result.e,
                rate=self.rate,
                about=equals(result.grad_e, self.after.E[word]),
                new=self.after.E[word],
                **names,
            ),
        )
        return [
            Step(
                "Gradient",
                self.panels(phase),
                say(captions[phase], kind=CLASSES[self.y], about=equals(result.p), **names),
                symbols,
                numbers[phase],
            )
            for phase, symbols in enumerate((PREDICTION, GRADIENT_E, GRADIENT, UPDATE))
        ]
