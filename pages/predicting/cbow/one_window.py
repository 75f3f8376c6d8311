"""What is CBOW's own: the mean on the way in, and the sharing of the gradient on the way back."""

from collections.abc import Sequence

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cbow import cbow
from lectures_core.formulas.descent import Weights, update
from lectures_core.formulas.skip_gram import training_pairs
from pages.predicting.cbow.example import Example
from pages.predicting.word2vec.layout import HEIGHT
from pages.predicting.word2vec.outputs import WIDTH
from pages.predicting.word2vec.plane import Arrow, Moves, moves
from pages.predicting.word2vec.scene import CBOW, Scene, State
from pages.predicting.word2vec.softmax_steps import SoftmaxSteps
from pages.predicting.word2vec.windows import WindowPicture
from pages.ui.draw.svg import Drawing, group, rich, text
from pages.ui.markup import Html, Tex, equals, say, tex, total, vector
from pages.ui.steps import Panel, Step

MEAN = r"\result{h} = \frac{1}{N} \sum_{\context{w} \in \context{C}} \context{v_w}"
SHARE = r"\gradient{\frac{\partial J}{\partial v_w}} = b_w\, \gradient{\frac{\partial J}{\partial h}}"
LINKS = {"hidden": 4, "scores": 6, "exp": 7, "softmax": 8}


def window_steps(example: Example) -> list[Step]:
    picture = WindowPicture(example.inputs.text, example.windows, example.window, to_centre=True)
    title = say("Examples: **all** the neighbours, then the centre")
    context = Tex(r",\ \wrap ".join(tex(r"\context{@word}", word=example.words[w]) for w in example.context))
    sizes = {"examples": len(example.windows), "pairs": len(training_pairs(example.windows))}
    return [
        Step(
            "Windows",
            picture.panels(title, alone=True),
            say(
                "The window is skip-gram's, but the question is turned round. Hide the [centre:centre] "
                "$c$, and let its whole [context:context] $C$ guess it together."
            ),
            r"p(\centre{c} \mid \context{C}), \quad \wrap N = \text{the number of words in } \context{C}",
            tex(
                r"\context{C} = (@context), \quad \wrap N = @N, \quad \wrap \centre{c = @c}",
                context=context,
                N=len(example.context),
                c=example.words[example.c],
            ),
        ),
        Step(
            "Windows",
            picture.panels(title, alone=False),
            say(
                "Each window is now **one** example, however many neighbours it has. This text gives CBOW "
                "$T = @examples$ examples, and skip-gram @pairs pairs.",
                **sizes,
            ),
            r"J(\theta) = -\sum_{t=1}^{T} \log p(\centre{w_t} \mid \context{C_t})",
            tex(r"@examples \text{ terms, where skip-gram has } @pairs", **sizes),
        ),
    ]


class WindowSteps(SoftmaxSteps):
    def __init__(
        self,
        words: Sequence[str],
        weights: Weights,
        context: Sequence[int],
        c: int,
        rate: float,
        *,
        linked: bool = False,
    ) -> None:
        self.context, self.old = context, cbow(weights.V, weights.U, context, c)
        moved = update(weights, self.old, rate)
        new = cbow(moved.V, moved.U, context, c)
        states = State(weights, self.old.h, self.old.output), State(moved, new.h, new.output)
        super().__init__(Scene(CBOW, words, self.old.shares, c, *states, rate, LINKS if linked else {}))
        # The steps work out the input with the largest share.
        self.w = max(context, key=context.count)
        share = tex(r"\frac{@times}{@N}", times=context.count(self.w), N=len(context))
        self.names |= {"N": len(context), "input": words[self.w], "share": share}

    def _inputs(
        self,
        state: State,
        *extra: Drawing,
        mean: bool,
        moved: Moves = (),
        key: Html | None = None,
        faded: bool = False,
    ) -> Panel:
        scene = self.scene
        arrows = [Arrow(state.weights.V[w], scene.words[w], f"V:{w}:", "context") for w in scene.inputs]
        if mean:
            arrows.insert(0, Arrow(state.hidden, "h", "hidden", "result"))
        return scene.plane.panel(
            say("The inputs' rows of $V$ as arrows"),
            group(scene.plane.arrows(arrows, moved), faded=True)
            if faded
            else scene.plane.arrows(arrows, moved),
            extra,
            key=key,
        )

    def _shared_out(
        self, heading: str, symbol: str, values: Floats, total: Html, sources: tuple[str, ...]
    ) -> Panel:
        """A matrix like V, filled only in the rows of the inputs."""
        scene, rows = self.scene, self.scene.rows
        grid = rows.grid("part", 110, 2, 60)
        return Panel(
            WIDTH,
            HEIGHT,
            rows.words(102, scene.words, dict.fromkeys(scene.inputs, "context")),
            rows.heading(170, heading, say(symbol)),
            grid.cells(
                values,
                scale=scene.scale,
                active=scene.shares[:, None] > 0,
                sources=lambda i, j: (f"x:{i}", *(name.format(i=i, j=j) for name in sources)),
            ),
            total and rich(170, rows.bottom + 20, total, sources=("part::0", "part::1")),
        )

    def _bag(self) -> Panel:
        """The context's one-hot vectors side by side, and their mean."""
        scene, rows, count = self.scene, self.scene.rows, len(self.context)
        hots = rows.grid("hot", 68, count, min(42, 156 / count))
        bag = rows.grid("bag", hots.x + hots.width + 26, width=50)
        return Panel(
            WIDTH,
            HEIGHT,
            rows.words(62, scene.words, dict.fromkeys(scene.inputs, "context")),
            rows.heading(hots.x + hots.width / 2, "one-hot vectors", say(r"$\mathbf{1}_{\context{w}}$")),
            hots.cells(np.eye(rows.count)[:, self.context], scale=1),
            text(hots.x + hots.width / 2, rows.bottom + 14, "one per place", size=14, role="muted"),
            text(bag.x - 13, rows.y((rows.count - 1) / 2), "→", role="muted"),
            rows.heading(bag.x + 25, "mean", say("$b$")),
            bag.cells(scene.shares, scale=1, sources=lambda i, _: (f"hot:{i}:", f"x:{i}")),
        )

    def mean(self) -> list[Step]:
        scene, V = self.scene, self.scene.old.weights.V
        unpicked = scene.network(scene.first_layer(scene.old, picked=False), scene.idle_second)
        selected = scene.network(scene.first_layer(scene.old, summed=False), scene.idle_second)
        plot = scene.plane.plot
        spokes = [
            plot.curve(*zip(self.old.h, V[w], strict=True), role="result", dashed=True) for w in scene.inputs
        ]

        def parts(total: Html) -> Panel:
            return self._shared_out(
                "share × row", r"$b_w \context{v_w}$", self.old.parts, total, ("V:{i}:{j}",)
            )

        return [
            self.step(
                "Mean",
                [unpicked, self._bag(), self._inputs(scene.old, mean=False, faded=True)],
                "The input is a **bag** $b$: the mean of the context's one-hot vectors. A word gets a "
                "share of $1/@N$ for every time it is in the window. Where it stood is already lost.",
                r"b = \frac{1}{N} \sum_{\context{w} \in \context{C}} \mathbf{1}_w",
                r"b_{@input} = @share, \quad \wrap b @equals @bag",
                equals=equals(scene.shares),
                bag=scene.shares,
            ),
            self.step(
                "Mean",
                [selected, parts(Html()), self._inputs(scene.old, mean=False)],
                "Each input picks its row of $V$, and scales it by its share. One matrix serves every "
                "position of the window.",
                r"b_w\, \context{v_w}",
                r"b_{@input}\, \context{v_{@input}} = @share \cdot @v \wrap @equals @part",
                v=V[self.w],
                equals=equals(self.old.parts[self.w]),
                part=self.old.parts[self.w],
            ),
            self.step(
                "Mean",
                [
                    scene.network(None, scene.idle_second),
                    parts(say(r"sum: $\result{h @equals @h}$", equals=equals(self.old.h), h=self.old.h)),
                    self._inputs(scene.old, spokes, mean=True),
                ],
                "The hidden layer adds the scaled rows. The result $@h$ is their **mean**: the balance "
                "point of the arrows' tips. From here on, it plays the part of skip-gram's $v_c$.",
                MEAN,
                r"\frac{1}{@N} \big( @terms \big) \wrap @equals \result{@mean}",
                terms=total((vector(V[w], digits=1) for w in self.context), most=4),
                equals=equals(self.old.h),
                mean=self.old.h,
            ),
        ]

    def _gradients(self) -> Panel:
        slope = say(r"sum: $\gradient{\partial J / \partial h \approx @slope}$", slope=self.result.grad_v)
        return self._shared_out(
            "gradient of V",
            r"$b_w \cdot \gradient{\partial J / \partial h}$",
            self.old.grad_V,
            slope,
            ("slope",),
        )

    def share(self) -> Step:
        scene = self.scene
        V = scene.old.weights.V
        uphill = moves(V, V + self.old.grad_V)
        return self.step(
            "Gradient",
            [
                scene.backward,
                self._gradients(),
                self._inputs(scene.old, mean=True, moved=uphill, key=say("[gradient:→ gradient]")),
            ],
            "The gradient is shared out just as the mean was gathered: $1/@N$ of it for each place in the "
            "window. CBOW cannot tell which neighbour was to blame.",
            SHARE,
            r"\gradient{\frac{\partial J}{\partial v_{@input}}} \approx @share \cdot @slope \wrap \approx "
            r"\gradient{@row}",
            slope=self.result.grad_v,
            row=self.old.grad_V[self.w],
        )

    def input_update(self) -> Step:
        scene = self.scene
        old, new = scene.old.weights.V, scene.new.weights.V
        space = self._inputs(scene.new, mean=True, moved=moves(old, new), key=say("[gradient:→ the step]"))
        return self.step(
            "Update",
            [scene.network(scene.first_layer(scene.new)), self._gradients(), space],
            r"Each input steps against its gradient, scaled by $\eta = @rate$. They all move the same way, "
            "and carry their mean with them.",
            r"\context{v_w} \leftarrow \context{v_w} - \eta\, \gradient{\frac{\partial J}{\partial v_w}}",
            r"\context{v_{@input}} \leftarrow @before - @rate \cdot \gradient{@row} \wrap \approx "
            r"\context{@after}",
            before=old[self.w],
            row=self.old.grad_V[self.w],
            after=new[self.w],
        )
