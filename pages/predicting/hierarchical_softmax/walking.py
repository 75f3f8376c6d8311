"""One path from the root to a word, and the update of the vectors on it."""

from dataclasses import replace

from lectures_core.arrays import Floats
from pages.predicting.hierarchical_softmax.picture import FlowPicture, fork_symbol
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.predicting.word2vec.plane import Arrow, Plane, sigmoid_axes
from pages.predicting.word2vec.wording import Narrator, dot_product, loss_verdict, precise
from pages.ui.draw.grid import legend, peak
from pages.ui.draw.svg import Drawing, group, text
from pages.ui.markup import Role, Tex, equals, factor, num, say
from pages.ui.steps import Panel, Step

PATH = (
    r"p(\context{o} \mid \centre{c}) = \prod_{j=1}^{L(o)-1} \wrap "
    r"\sigma\big(⟦ n(o, j{+}1) = ch(n(o, j)) ⟧\; u_{n(o,j)}\T \centre{v_c}\big)"
)
SHORT_PATH = r"p(\context{o} \mid \centre{c}) = \prod_{k \text{ on the path}} \sigma(\pm u_k\T \centre{v_c})"
ERROR = r"\gradient{\delta_k} = \sigma(u_k\T \centre{v_c}) - \begin{cases} 1 & \text{left} \\ 0 & \text{right} \end{cases}"


def product(turns: Floats) -> Tex:
    return Tex(r" \cdot ".join(map(factor, turns)))


class PathSteps(Narrator):
    def __init__(self, picture: FlowPicture) -> None:
        self.picture, self.example = picture, picture.example
        self.path = self.example.step
        self.forks: list[int] = self.path.forks.tolist()
        self.rows = Rows(len(self.example.U), tallest=44)
        self.scale = peak(self.example.U, self.path.scores)
        super().__init__(word=self.example.words[self.example.o], centre=self.example.centre)

    def _row(self, fork: int) -> int:
        """Later forks stand higher in the tree, so the table lists them first and a path runs down it."""
        return self.rows.count - 1 - fork

    def _table(self, U: Floats, *columns: Drawing, fade: bool = True) -> Panel:
        rows, forks = self.rows, range(self.rows.count)
        grid = rows.grid("", 34, 2, 46)
        vectors = [
            group(
                text(
                    28,
                    rows.y(self._row(k)),
                    fork_symbol(k),
                    anchor="end",
                    role="context" if k in self.forks else None,
                ),
                replace(grid, y=grid.corner(self._row(k), 0)[1], shape=(1, 2)).cells(U[k], scale=self.scale),
                faded=fade and k not in self.forks,
                name=f"U:{k}:",
                sources=(f"fork:{k}", f"arrowU:{k}:"),
            )
            for k in forks
        ]
        return Panel(
            346,
            HEIGHT,
            rows.heading(80, "a row per fork", say("$U$")),
            vectors,
            grid.shape_label(),
            legend(110, HEIGHT - 12, self.scale),
            columns,
        )

    def _column(
        self, x: float, name: str, symbol: str, values: list[str], known: int, role: Role | None = None
    ) -> Drawing:
        return [
            self.rows.heading(x, name, say(symbol), faded=not known),
            [
                text(x, self.rows.y(self._row(k)), value, role=role, sources=(f"U:{k}:", f"fork:{k}"))
                for k, value in zip(self.forks[:known], values, strict=False)
            ],
        ]

    def _sides(self) -> list[str]:
        return ["left" if sign > 0 else "right" for sign in self.path.signs]

    def _forward(self, known: int, *, fade: bool = True) -> Panel:
        path = self.path
        return self._table(
            self.example.U,
            self._column(158, "score", "$s$", [num(s) for s in path.scores], known),
            self._column(208, "turn", r"$\pm$", self._sides(), known),
            self._column(258, "chance", r"$\sigma(\pm s)$", [num(p) for p in path.turns], known, "context"),
            self._column(316, "product", r"$\Pi$", [num(p, 3) for p in path.products], known, "result"),
            fade=fade,
        )

    def walk_steps(self) -> list[Step]:
        example, path, picture = self.example, self.path, self.picture
        plot, axes = sigmoid_axes(240, path.scores, say("score $s$"))
        last = len(self.forks)

        def curve(j: int) -> Panel:
            """The height of the curve is the chance of left; what remains above it is the chance of right."""
            score, goes_left = path.scores[j], path.signs[j] > 0
            left = path.lefts[j]
            parts: list[Drawing] = []
            for side, (low, high), taken in (
                ("left", (0, left), goes_left),
                ("right", (left, 1), not goes_left),
            ):
                role: Role = "context" if taken else "muted"
                x, y = plot.at((score, (low + high) / 2))
                # A label stands on the side where the curve is further away, if there is room.
                after = score < -0.4 * plot.x_range[1] or (side == "left" and score < 0.2 * plot.x_range[1])
                parts += [
                    plot.curve((score, score), (low, high), role=role, thickness=6, key=side),
                    text(
                        x + (9 if after else -9),
                        y,
                        f"{side} {num(high - low)}",
                        size=14,
                        anchor="start" if after else "end",
                        role=role,
                        strong=taken,
                    ),
                ]
            return Panel(240, HEIGHT, axes, parts, plot.dot((score, left), 5))

        opening = self.step(
            "Walk",
            [
                picture.panel(example.o, forks=()),
                self._forward(0, fade=False),
                Panel(240, HEIGHT, group(axes, faded=True)),
            ],
            "The rows of $U$ now belong to the **forks**; a leaf has no vector. To predict [context:@word] from "
            "[centre:@centre], the model must choose the correct turn at each fork of the dashed path.",
            r"U \in \mathbb{R}^{(n - 1) \times d}",
            r"\text{words: } @n, \quad \text{rows of } U \text{: } @forks",
            n=example.tree.leaves,
            forks=len(example.U),
        )
        turns = [
            self.step(
                "Walk",
                [picture.panel(example.o, forks=self.forks[: j + 1]), self._forward(j + 1), curve(j)],
                r"At the root, score $\centre{v_c}$ against the fork's vector. The **sigmoid** $\sigma$ squeezes the score into "
                "the chance of going left, and the rest goes right. Our path goes [context:@side]."
                if j == 0
                else r"The same $\centre{v_c}$ meets the vector $u_@k$. Our path goes [context:@side], with a chance of @p. Multiplied "
                "by the turns before it, [result:@product] of the probability gets this far.",
                r"p(\text{left}) = \sigma(s) = \frac{1}{1 + e^{-s}}"
                if path.signs[j] > 0
                else r"p(\text{right}) = 1 - \sigma(s) = \sigma(-s)",
                r"s = u_@k\T \centre{v_c} = @terms \wrap @equals @score, \quad \wrap \sigma(@signed) \approx \context{@p}",
                k=fork + 1,
                side=side,
                terms=dot_product(example.U[fork], example.v),
                equals=equals(path.scores[j]),
                score=path.scores[j],
                signed=path.signs[j] * path.scores[j],
                p=path.turns[j],
                product=num(path.products[j], 3),
            )
            for j, (fork, side) in enumerate(zip(self.forks, self._sides(), strict=True))
        ]
        arrival = self.step(
            "Walk",
            [
                picture.panel(example.o, forks=self.forks, leaves=[example.o]),
                self._forward(last),
                curve(last - 1),
            ],
            "The word's probability is the product of its turns. In the slides' formula, $n(o, j)$ is node $j$ of the $L(o)$ on the path, "
            "$ch$ is the left child, and ⟦…⟧ is $+1$ if true, else $-1$.",
            PATH,
            r"p(\context{@word} \mid \centre{@centre}) \approx @turns \wrap \approx \result{@p}",
            turns=product(path.turns),
            p=precise(path.products[-1]),
        )
        return [opening, *turns, arrival]

    def update_steps(self, rate: float) -> list[Step]:
        old, new, path, first = self.example, self.example.updated(rate), self.path, self.forks[0]
        plane, last = Plane(old.v, old.U, new.v, new.U, width=240), len(self.forks)
        tree = self.picture.panel(old.o, forks=range(len(old.U)), leaves=range(old.tree.leaves))
        after = FlowPicture(new).panel(old.o, forks=range(len(old.U)), leaves=range(old.tree.leaves))
        columns = [
            self._column(166, "said left", r"$\sigma(s)$", [num(p) for p in path.lefts], last),
            self._column(
                236, "was left", "1 or 0", ["1" if sign > 0 else "0" for sign in path.signs], last, "context"
            ),
            self._column(
                306, "error", r"$\gradient{\delta}$", [num(e) for e in path.errors], last, "gradient"
            ),
        ]

        def space(v: Floats, U: Floats, moves: Drawing = None) -> Panel:
            arrows = [
                Arrow(v, f"v({old.centre})", "v", "centre"),
                *(
                    Arrow(
                        u,
                        fork_symbol(k),
                        f"U:{k}:",
                        "context" if k in self.forks else None,
                        k not in self.forks,
                    )
                    for k, u in enumerate(U)
                ),
            ]
            key = say("[gradient:→ the step]") if moves else None
            return plane.panel(
                say(r"$\centre{v_c}$ and the forks' vectors"), plane.arrows(arrows), moves, key=key
            )

        moved = self._table(new.U, columns)
        return [
            self.step(
                "Update",
                [tree, self._table(old.U, columns), space(old.v, old.U)],
                r"The loss $-\log p$ is a sum with one term per fork of the path. So each of those forks has its own "
                "[gradient:error]: its chance of left, minus 1 if the path really went left.",
                ERROR,
                r"\gradient{\delta_@k} \approx @left - @truth \approx \gradient{@error}",
                k=first + 1,
                left=path.lefts[0],
                truth=int(path.signs[0] > 0),
                error=path.errors[0],
            ),
            self.step(
                "Update",
                [tree, moved, space(old.v, new.U, plane.moves(old.U, new.U))],
                r"Only the forks on the path move, **@moving** of @forks: along $\centre{v_c}$ where the path went left, and against "
                "it where it went right. The others had no part in the loss.",
                r"u_k \leftarrow u_k - \eta\, \gradient{\delta_k}\, \centre{v_c}",
                r"u_@k \leftarrow @before - @rate \cdot \gradient{@error} \cdot \centre{@v} \wrap \approx @after",
                moving=last,
                forks=len(old.U),
                k=first + 1,
                before=old.U[first],
                rate=rate,
                error=factor(path.errors[0]),
                v=old.v,
                after=new.U[first],
            ),
            self.step(
                "Update",
                [tree, moved, space(new.v, new.U, plane.moves(old.v, new.v))],
                "The centre's vector moves too. Its gradient gathers the old vectors of the same forks, each weighted by its error.",
                r"\centre{v_c} \leftarrow \centre{v_c} - \eta \gradient{\sum_{k \text{ on the path}} \delta_k\, u_k}",
                r"\centre{v_c} \leftarrow @v - @rate \cdot \gradient{@slope} \wrap \approx \centre{@after}",
                v=old.v,
                rate=rate,
                slope=path.grad_v,
                after=new.v,
            ),
            self.step(
                "Update",
                [after, self._table(new.U, group(columns, faded=True)), space(new.v, new.U)],
                "Pour the probability in again. @verdict The other words have changed as well, though we never scored "
                "them, and the sum is still 1.",
                r"\result{J} = -\log p(\context{o} \mid \centre{c})",
                r"-\log @p \approx @before \quad \wrap \to \quad -\log @q \approx \result{@loss}",
                verdict=loss_verdict(path.loss, new.step.loss),
                p=precise(path.products[-1]),
                before=path.loss,
                q=precise(new.step.products[-1]),
                loss=new.step.loss,
            ),
        ]
