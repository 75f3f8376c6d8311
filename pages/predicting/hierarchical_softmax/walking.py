"""One path from the root to a word."""

from dataclasses import replace

from lectures_core.arrays import Floats
from pages.predicting.hierarchical_softmax.picture import FlowPicture, fork_symbol
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.predicting.word2vec.plane import sigmoid_axes
from pages.predicting.word2vec.wording import Narrator, dot_product, precise
from pages.ui.draw.grid import legend, peak
from pages.ui.draw.svg import Drawing, group, text
from pages.ui.markup import Role, Tex, equals, factor, num, say, tex
from pages.ui.steps import Panel, Step

PATH = (
    r"p(\context{o} \mid \centre{c}) = \prod_{j=1}^{L(o)-1} \wrap "
    r"\sigma\big(⟦ n(o, j{+}1) = ch(n(o, j)) ⟧\; u_{n(o,j)}\T \centre{v_c}\big)"
)
SHORT_PATH = r"p(\context{o} \mid \centre{c}) = \prod_{k \text{ on the path}} \sigma(\pm u_k\T \centre{v_c})"
TURNS = (
    r"\text{left: } \sigma(s) = \frac{1}{1 + e^{-s}}, \quad \wrap \text{right: } 1 - \sigma(s) = \sigma(-s)"
)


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

    def table(self, U: Floats, *columns: Drawing, fade: bool = True) -> Panel:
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

    def column(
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

    def forward(self, known: int, *, fade: bool = True) -> Panel:
        path = self.path
        return self.table(
            self.example.U,
            self.column(158, "score", "$s$", [num(s) for s in path.scores], known),
            self.column(208, "turn", r"$\pm$", self._sides(), known),
            self.column(258, "chance", r"$\sigma(\pm s)$", [num(p) for p in path.turns], known, "context"),
            self.column(316, "product", r"$\Pi$", [num(p, 3) for p in path.products], known, "result"),
            fade=fade,
        )

    def walk_steps(self) -> list[Step]:
        example, path, picture = self.example, self.path, self.picture
        plot, axes = sigmoid_axes(240, path.scores, say("score $s$"))
        last = len(self.forks)

        def curve(j: int) -> Panel:
            """The height of the curve is the chance of left; what remains above it is the chance of right."""
            score, left, goes_left = path.scores[j], path.lefts[j], path.signs[j] > 0
            x, top, bottom = plot.at((score, 0))[0], plot.y + 12, plot.y + plot.height - 12
            parts: list[Drawing] = []
            # A label stands in the corner that the curve leaves empty, unless the frame is in the way.
            for side, (low, high), taken, y, after in (
                ("left", (0, left), goes_left, bottom, x < plot.x + plot.width - 62),
                ("right", (left, 1), not goes_left, top, x < plot.x + 76),
            ):
                role: Role = "context" if taken else "muted"
                parts += [
                    plot.curve((score, score), (low, high), role=role, key=side, thickness=6),
                    text(
                        x + (8 if after else -8),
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
                self.forward(0, fade=False),
                Panel(240, HEIGHT, group(axes, faded=True)),
            ],
            "The rows of $U$ now belong to the **forks**; a leaf has no vector. To predict [context:@word] "
            "from [centre:@centre], the model must choose the correct turn at each fork of the dashed path.",
            r"U \in \mathbb{R}^{(n - 1) \times d}",
            r"n = @n \text{ words}, \quad \wrap @forks \text{ forks of } d = @d \text{ numbers}",
            n=example.tree.leaves,
            forks=len(example.U),
            d=len(example.v),
        )
        turns = [
            self.step(
                "Walk",
                [picture.panel(example.o, forks=self.forks[: j + 1]), self.forward(j + 1), curve(j)],
                r"At the root, score $\centre{v_c}$ against the fork's vector. The **sigmoid** $\sigma$ "
                "squeezes the score into the chance of going left, and the rest goes right. Our path goes "
                "[context:@side]."
                if j == 0
                else r"The same $\centre{v_c}$ meets the vector $u_@k$. Our path goes [context:@side], with "
                "a chance of @p. Multiplied by the turns before it, [result:@product] of the "
                "probability gets this far.",
                TURNS,
                r"s = u_@k\T \centre{v_c} = @terms \wrap @equals @score, \quad \wrap \sigma(@signed) "
                r"\approx \context{@p}",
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
        arrived = [
            picture.panel(example.o, forks=self.forks, leaves=[example.o]),
            self.forward(last),
            curve(last - 1),
        ]
        arrival = self.step(
            "Walk",
            arrived,
            "We have reached [context:@word]. Its probability is the product of the turns, with $+$ for "
            "left and $-$ for right. No other word was scored.",
            SHORT_PATH,
            r"p(\context{@word} \mid \centre{@centre}) \approx @turns \wrap \approx \result{@p}",
            turns=product(path.turns),
            p=precise(path.products[-1]),
        )
        signed = (
            tex(r"\sigma({@sign} u_@k\T \centre{v_c})", sign=Tex("+" if sign > 0 else "-"), k=fork + 1)
            for fork, sign in zip(self.forks, path.signs, strict=True)
        )
        notation = self.step(
            "Walk",
            arrived,
            "The slides write the same product like this. The path has $L(o)$ nodes, $n(o, j)$ is node "
            "$j$, and $ch$ is its left child. The bracket $⟦ x ⟧$ is $+1$ if $x$ is true, else $-1$.",
            PATH,
            r"L = @nodes: \quad @signed",
            nodes=last + 1,
            signed=Tex(r" \wrap \cdot ".join(signed)),
        )
        return [opening, *turns, arrival, notation]
