"""The real pair and its negatives: scores, sigmoids and the loss, then pull and push."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import descend
from lectures_core.formulas.negative_sampling import NegativeSampling, negative_sampling
from lectures_core.formulas.softmax import sigmoid
from pages.predicting.negative_sampling.drawing import example_rows
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.predicting.word2vec.plane import Arrow, Moves, Plane, moves, sigmoid_axes
from pages.predicting.word2vec.wording import Narrator, dot_product, loss_verdict, precise
from pages.ui.draw.grid import legend, peak
from pages.ui.draw.svg import Drawing, Marks, group, rich, text
from pages.ui.markup import Role, equals, factor, say, tex, total
from pages.ui.steps import Panel, Step

SIGMOID = r"p(z = 1 \mid o, c) = \sigma(\centre{v_c}\T u_o) = \frac{1}{1 + \exp(-\centre{v_c}\T u_o)}"
LOSS = (
    r"\result{J} = -\log \sigma(\centre{v_c}\T \context{u_o}) \wrap - \sum_{\negative{j} \sim P(w)} \log "
    r"\sigma(-\centre{v_c}\T \negative{u_j})"
)
CENTRE_GRADIENT = (
    r"\gradient{\frac{\partial J}{\partial v_c}} = \sum_{w} \big(\sigma(\centre{v_c}\T u_w) - z_w\big)\, u_w"
)


class PairSteps(Narrator):
    def __init__(
        self,
        words: Sequence[str],
        centre: str,
        v: Floats,
        U: Floats,
        o: int,
        negatives: Sequence[int],
        rate: float,
    ) -> None:
        self.words, self.centre, self.v, self.U, self.o = words, centre, v, U, o
        self.old = negative_sampling(v, U, o, negatives)
        self.new_v, self.new_U = descend(v, self.old.grad_v, rate), descend(U, self.old.grad_U, rate)
        self.new = negative_sampling(self.new_v, self.new_U, o, negatives)
        self.examples: list[int] = self.old.words.tolist()
        self.rows = Rows(len(self.examples), tallest=48)
        self.plane = Plane(v, U, self.new_v, self.new_U, width=280)
        self.scale = peak(U, self.new_U, self.old.scores, self.new.scores)
        self.curve = sigmoid_axes(262, np.append(self.old.scores, self.new.scores), say("score"))
        super().__init__(centre=centre, context=words[o], first=words[negatives[0]], rate=rate)

    def _role(self, word: int) -> Role | None:
        return "context" if word == self.o else "negative" if word in self.examples else None

    @cached_property
    def _pairs(self) -> list[Drawing]:
        shown = [self.words[word] for word in self.examples]
        return [
            example_rows(self.rows, shown, self.centre, known=len(shown)),
            legend(300, HEIGHT - 12, self.scale),
        ]

    def _table(self, U: Floats, *columns: Drawing) -> Panel:
        vectors = self.rows.grid("u", 186, 2, 46).cells(
            U[self.examples], scale=self.scale, sources=lambda k, _: (f"U:{self.examples[k]}:",)
        )
        return Panel(
            448, HEIGHT, self._pairs, self.rows.heading(232, "its row of U", say("$u_o$")), vectors, columns
        )

    def _column(
        self, place: int, name: str, symbol: str, values: Floats, source: str, shown: np.ndarray | bool = True
    ) -> Drawing:
        grid = self.rows.grid(name, 284 + 55 * place, width=51)
        return [
            self.rows.heading(grid.x + 25, name, say(symbol), faded=not np.any(shown)),
            grid.cells(
                values,
                scale=self.scale,
                shown=np.reshape(shown, (-1, 1)),
                sources=lambda k, _: (f"{source}:{k}:", f"dot:{k}"),
            ),
        ]

    def _forward(self, step: NegativeSampling, U: Floats, *, sigmoids: bool = True, losses: int = 0) -> Panel:
        summed = say(r"$\result{J \approx @loss}$", loss=step.loss)
        return self._table(
            U,
            self._column(0, "score", "$s$", step.scores, "u"),
            self._column(1, "said", r"$\sigma(s)$", step.sigmoids, "score", sigmoids),
            self._column(2, "loss", r"$\result{J}$", step.losses, "said", np.arange(len(step.z)) < losses),
            losses == len(step.z)
            and rich(446, self.rows.bottom + 16, summed, anchor="end", sources=("loss::0",)),
        )

    def _backward(self, U: Floats) -> Panel:
        verbs = [
            text(420, self.rows.y(k), "push" if k else "pull", role=self._role(word), strong=True)
            for k, word in enumerate(self.examples)
        ]
        return self._table(
            U,
            self._column(0, "said", r"$\sigma(s)$", self.old.sigmoids, "u"),
            self._column(1, "error", r"$\gradient{\delta}$", self.old.errors, "said"),
            verbs,
        )

    def _sigmoid(self, step: NegativeSampling | None, *, gaps: int = 0) -> Panel:
        """Each example as a dot on the curve; the first `gaps` show how far they are from their label."""
        plot, axes = self.curve
        if step is None:
            return Panel(262, HEIGHT, group(axes, faded=True))
        points = np.column_stack([step.scores, step.sigmoids])
        parts: list[Drawing] = [
            plot.arrow((points[k, 0], step.z[k]), points[k], role=self._role(word), dashed=True)
            for k, word in enumerate(self.examples[:gaps])
        ]
        parts += [
            plot.dot(points[k], 6, role=self._role(word), name=f"dot:{k}", sources=(f"example:{k}",))
            for k, word in enumerate(self.examples)
        ]
        distinct = {word: k for k, word in enumerate(self.examples)}
        marks = [Marks(role=self._role(word), strong=True) for word in distinct]
        xs = np.linspace(*plot.x_range, 9)
        lines = [
            *pairwise(np.column_stack([xs, sigmoid(xs)])),
            *zip(points, np.column_stack([step.scores, step.z]), strict=True),
        ]
        labels = plot.labels(
            points[list(distinct.values())], [self.words[word] for word in distinct], marks, 14, avoid=lines
        )
        return Panel(262, HEIGHT, axes, parts, labels)

    def _space(self, v: Floats, U: Floats, shifts: Moves = ()) -> Panel:
        arrows = [
            Arrow(v, f"v({self.centre})", "v", "centre"),
            *(
                Arrow(u, self.words[w], f"U:{w}:", self._role(w), w not in self.examples)
                for w, u in enumerate(U)
            ),
        ]
        key = say("[gradient:→ the step]") if shifts else None
        return self.plane.panel(
            say(r"$\centre{v_c}$ and the rows of $U$"), self.plane.arrows(arrows, shifts), key=key
        )

    def score_steps(self) -> list[Step]:
        old, v, U, count = self.old, self.v, self.U, len(self.examples)
        space = self._space(v, U)
        logs = [tex(r"\log @p", p=precise(p)) for p in old.agreements]
        return [
            self.step(
                "Score",
                [self._forward(old, U, sigmoids=False), self._sigmoid(None), space],
                "Score each example with a dot product, as skip-gram does. The centre has "
                r"$\centre{v_c} = @v$. No other row of $U$ is looked at.",
                r"s = \centre{v_c}\T u_o",
                r"s_{@context} = @terms \wrap @equals @score",
                v=v,
                terms=dot_product(v, U[self.o]),
                equals=equals(old.scores[0]),
                score=old.scores[0],
            ),
            self.step(
                "Score",
                [self._forward(old, U), self._sigmoid(old), space],
                r"The **sigmoid** $\sigma$ turns each score into the chance that its pair is real. Each is "
                "judged alone, so there is no sum over the vocabulary, and they need not add up to 1.",
                SIGMOID,
                r"\sigma(@score) = \frac{1}{1 + \exp(@minus)} \approx \context{@p}",
                score=old.scores[0],
                minus=-old.scores[0],
                p=precise(old.sigmoids[0]),
            ),
            self.step(
                "Score",
                [self._forward(old, U, losses=1), self._sigmoid(old, gaps=1), space],
                "The real pair should get 1. Its loss is the surprise at “yes”: the further "
                "[context:@context] is below the top of the curve, the larger.",
                r"-\log p(z = 1 \mid o, c) = -\log \sigma(\centre{v_c}\T \context{u_o})",
                r"-@log \approx \result{@loss}",
                log=logs[0],
                loss=old.losses[0],
            ),
            self.step(
                "Score",
                [self._forward(old, U, losses=count), self._sigmoid(old, gaps=count), space],
                r"A [negative:negative] should get 0, so its loss is the surprise at “no”, whose chance is "
                r"$1 - \sigma(s) = \sigma(-s)$. The [result:loss] $J$ is the sum over all the examples.",
                LOSS,
                r"-(@logs) \wrap \approx \result{@loss}",
                logs=total(logs, most=4),
                loss=old.loss,
            ),
        ]

    def update_steps(self) -> list[Step]:
        old, v, U, o, first = self.old, self.v, self.U, self.o, self.examples[1]
        pulled = np.where(np.arange(len(U))[:, None] == o, self.new_U, U)
        curve, table = self._sigmoid(old, gaps=len(self.examples)), self._backward(self.new_U)
        pushes = old.errors[old.words == first]
        resting = len(U) - len(set(self.examples))
        move = r"\leftarrow @before - @rate \cdot @error \cdot \centre{@v} \wrap \approx @after"
        return [
            self.step(
                "Update",
                [self._backward(U), curve, self._space(v, U)],
                "An example's [gradient:error] is what the model said minus its label: the length of its "
                "dashed arrow. The sign says which way to go: below zero [context:pulls], above zero "
                "[negative:pushes].",
                r"\gradient{\delta} = \frac{\partial J}{\partial s} = \sigma(s) - z",
                r"\context{\delta_{@context}} \approx @p - 1 \approx @error, \quad \wrap "
                r"\negative{\delta_{@first}} \approx @q - 0 = @q",
                p=old.sigmoids[0],
                error=old.errors[0],
                q=old.sigmoids[1],
            ),
            self.step(
                "Update",
                [self._backward(pulled), curve, self._space(v, pulled, moves(U, pulled))],
                r"[context:Pull:] the real word's vector moves along $\centre{v_c}$, which raises its "
                r"score. The step is its error times the learning rate $\eta = @rate$.",
                r"\context{u_o} \leftarrow \context{u_o} - \eta\, \gradient{\delta_o}\, \centre{v_c}",
                r"\context{u_{@context}}" + move,
                before=U[o],
                error=factor(old.errors[0]),
                v=v,
                after=self.new_U[o],
            ),
            self.step(
                "Update",
                [table, curve, self._space(v, self.new_U, moves(pulled, self.new_U))],
                "[negative:Push:] each negative moves the opposite way, once for every time it was drawn. "
                "Rows of $U$ that stay where they are: **@resting** of @n.",
                r"\negative{u_j} \leftarrow \negative{u_j} - \eta\, \gradient{\delta_j}\, \centre{v_c}",
                r"\negative{u_{@first}}" + move,
                resting=resting,
                n=len(U),
                before=U[first],
                error=pushes[0]
                if len(pushes) == 1
                else tex(r"(@times \cdot @one)", times=len(pushes), one=pushes[0]),
                v=v,
                after=self.new_U[first],
            ),
            self.step(
                "Update",
                [table, curve, self._space(self.new_v, self.new_U, moves(v, self.new_v))],
                "The centre feels all of them at once, from their old places: it is pulled along "
                "[context:@context] and pushed against the [negative:negatives], each in proportion to its "
                "error.",
                r"\centre{v_c} \leftarrow \centre{v_c} - \eta \gradient{\sum_{\text{examples}} \delta\, u}",
                r"\centre{v_c} \leftarrow @v - @rate \cdot \gradient{@slope} \wrap \approx \centre{@after}",
                v=v,
                slope=old.grad_v,
                after=self.new_v,
            ),
            self.step(
                "Update",
                [
                    self._forward(self.new, self.new_U, losses=len(self.examples)),
                    self._sigmoid(self.new, gaps=len(self.examples)),
                    self._space(self.new_v, self.new_U),
                ],
                "Score the same examples again. @verdict The next pair will get fresh negatives.",
                LOSS,
                r"\result{J} \approx @terms \wrap \approx \result{@loss}, \quad \wrap \text{before: } "
                "@before",
                verdict=loss_verdict(old.loss, self.new.loss),
                terms=total(map(factor, self.new.losses)),
                loss=self.new.loss,
                before=old.loss,
            ),
        ]
