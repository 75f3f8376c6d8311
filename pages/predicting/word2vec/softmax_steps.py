"""The steps that skip-gram and CBOW share: everything between the hidden layer and the loss."""

import numpy as np

from pages.predicting.word2vec.outputs import Outputs
from pages.predicting.word2vec.plane import moves
from pages.predicting.word2vec.scene import Scene
from pages.predicting.word2vec.wording import Narrator, dot_product, loss_verdict, precise
from pages.ui.markup import Tex, equals, factor, say, tex, total
from pages.ui.steps import Step

SOFTMAX = r"p(@t \mid @given) = \frac{\exp(u_{@t}\T @h)}{\sum_{w=1}^{n} \exp(u_w\T @h)}"
GRADIENT = r"\gradient{\frac{\partial J}{\partial @h}} = -u_{@t} + @ink{\sum_{x} p(x \mid @given)\, u_x}"
OUTPUT_GRADIENT = r"\gradient{\frac{\partial J}{\partial u_x}} = \big(p(x \mid @given) - y_x\big)\, @h"


class SoftmaxSteps(Narrator):
    def __init__(self, scene: Scene) -> None:
        self.scene, self.outputs = scene, Outputs(scene)
        self.result, self.o = scene.old.output, scene.target
        notation = scene.notation
        super().__init__(
            h=notation.hidden,
            t=notation.target,
            given=notation.given,
            ink=Tex(rf"\{notation.expected_role}"),
            word=scene.words[self.o],
            target=say(f"[{notation.target_role}:@word]", word=scene.words[self.o]),
            n=len(scene.words),
            rate=scene.rate,
        )
        p = self.result.softmax.probabilities
        self.rival = int(np.where(self.outputs.is_target, -1, p).argmax())

    def predict(self, stage: str) -> list[Step]:
        scene, outputs, softmax, o = self.scene, self.outputs, self.result.softmax, self.o
        u, hidden, space = scene.old.weights.U[o], scene.old.hidden, scene.space()
        only_target = scene.network(None, scene.second_layer(scene.old, only_target=True))
        exp_caption = (
            "These scores are too large for exp, so the top one is first taken off them all. That cancels "
            "when we divide."
            if softmax.shift
            else "Scores can be negative, and probabilities cannot. The exponential makes them all positive "
            "and keeps their order."
        )
        return [
            self.step(
                stage,
                [only_target, outputs.forward(0, target_score=True), space],
                "Each word also has a row in $U$, for when it is the one predicted. The score of @target "
                "is its dot product with $@h$: high when the two arrows point the same way.",
                r"s_{@t} = u_{@t}\T @h",
                r"s_{@word} @exact @terms \wrap @equals @score",
                exact=equals(u, hidden),
                terms=dot_product(u, hidden),
                equals=equals(u, hidden, softmax.scores[o]),
                score=softmax.scores[o],
            ),
            self.step(
                stage,
                [scene.forward, outputs.forward(1), space],
                "The network does not know the answer, so it scores all $n = @n$ words. Point at a score, "
                "a weight, a line or an arrow to find it in the other views.",
                r"s = U @h",
                r"s @equals @scores",
                equals=equals(softmax.scores),
                scores=softmax.scores,
            ),
            self.step(
                stage,
                [scene.forward, outputs.forward(2), space],
                exp_caption,
                r"\sum_{w=1}^{n} \exp(s_w - \max s)" if softmax.shift else r"\sum_{w=1}^{n} \exp(s_w)",
                r"@terms \wrap \approx @total",
                terms=total(map(factor, softmax.exps)),
                total=softmax.total,
            ),
            self.step(
                stage,
                [scene.forward, outputs.forward(3), space],
                "Dividing by the sum gives probabilities that add up to 1. This is the **softmax**: "
                "@target can gain only what the other words lose.",
                SOFTMAX,
                r"p(@word \mid @given) \approx \frac{@exp}{@total} \approx @p",
                exp=softmax.exps[o],
                total=softmax.total,
                p=precise(softmax.probabilities[o]),
            ),
            self.step(
                stage,
                [scene.forward, outputs.forward(3, loss=True), outputs.surprise()],
                "The word in the text was @target. The [result:loss] $J$, or cross-entropy, is the model's "
                "surprise at it: 0 for a probability of 1, and larger the less it was expected.",
                r"\result{J} = -\log p(@t \mid @given)",
                r"\result{J} \approx -\log @p \approx \result{@loss}",
                p=precise(softmax.probabilities[o]),
                loss=self.result.loss,
            ),
        ]

    def hidden_gradient(self, stage: str) -> list[Step]:
        scene, result, o = self.scene, self.result, self.o
        U, p, plot = scene.old.weights.U, result.softmax.probabilities, scene.plane.plot
        errors, role = self.outputs.backward(), scene.notation.expected_role
        expected = plot.dot(result.expected, 6, role=role, sources=("p::0", "U::0", "U::1"))
        springs = [
            plot.curve(*np.array([result.expected, u]).T, role=role, thickness=0.4 + 7 * share, faded=True)
            for u, share in zip(U, p, strict=True)
        ]
        key = say(f"[{role}:● expected]")
        return [
            self.step(
                stage,
                [scene.forward, errors, scene.space()],
                "Now backwards. The truth $y_x$ is 1 for @target and 0 for any other word $x$. The "
                r"[gradient:error] $\gradient{\delta_x}$ is what the model said minus the truth: the slope "
                "of $J$ along that score.",
                r"\gradient{\delta_x} = \frac{\partial J}{\partial s_x} = p(x \mid @given) - y_x",
                r"\gradient{\delta_{@word}} \approx @p - 1 \approx @error, \quad \wrap "
                r"\gradient{\delta_{@rival}} \approx @q - 0 = @q",
                p=p[o],
                error=result.errors[o],
                rival=scene.words[self.rival],
                q=p[self.rival],
            ),
            self.step(
                stage,
                [scene.forward, errors, scene.space(None, springs, expected, key=key)],
                "Average the rows of $U$, each weighted by its probability. That @dot is the vector that the "
                "model **expected** to see; likelier words pull it harder.",
                r"@ink{\sum_{x} p(x \mid @given)\, u_x}",
                r"@terms \wrap \approx @ink{@expected}",
                terms=total((tex(r"@p\, @u", p=share, u=u) for share, u in zip(p, U, strict=True)), most=4),
                expected=result.expected,
                dot=say(f"[{role}:dot]"),
            ),
            self.step(
                stage,
                [
                    scene.backward,
                    errors,
                    scene.space(
                        None,
                        expected,
                        plot.arrow(result.expected, U[o], role="gradient", strong=True, sources=("slope",)),
                        key=say(f"[{role}:● expected] [gradient:→ gradient]"),
                    ),
                ],
                "The [gradient:gradient] is **expected minus observed**: the arrow from @target to the dot. "
                "Moving $@h$ that way would raise the loss fastest.",
                GRADIENT,
                r"-@u + @ink{@expected} \wrap \approx \gradient{@gradient}",
                u=U[o],
                expected=result.expected,
                gradient=result.grad_v,
            ),
        ]

    def output_gradient(self, stage: str) -> list[Step]:
        scene, result = self.scene, self.result
        U, key = scene.old.weights.U, say("[gradient:→ gradient]")
        known = {self.o: self.outputs.is_target, self.rival: np.full(len(U), True)}
        captions = {
            self.o: "A row of $U$ has its own gradient: its error times $@h$. Only @target has a negative "
            "error, so only its gradient points against $@h$.",
            self.rival: "Every other word has a gradient too, along $@h$. It is largest for **@other**, "
            "the wrong answer that the model believed in most.",
        }
        return [
            self.step(
                stage,
                [
                    scene.backward,
                    self.outputs.backward(known[x]),
                    scene.space(
                        scene.arrows(scene.old, scene.old, moves(U[known[x]], (U + result.grad_U)[known[x]])),
                        key=key,
                    ),
                ],
                caption,
                OUTPUT_GRADIENT,
                r"\gradient{\frac{\partial J}{\partial u_{@other}}} \approx @error \cdot @vector \wrap "
                r"\approx \gradient{@row}",
                other=scene.words[x],
                error=result.errors[x],
                vector=scene.old.hidden,
                row=result.grad_U[x],
            )
            for x, caption in captions.items()
        ]

    def output_update(self, stage: str) -> list[Step]:
        scene, o = self.scene, self.o
        old, new = scene.old, scene.new
        network = scene.network(scene.first_layer(new), scene.second_layer(new))
        space = scene.space(
            scene.arrows(new, new, moves(old.weights.U, new.weights.U)),
            key=say("[gradient:→ the step]"),
        )
        return [
            self.step(
                stage,
                [network, self.outputs.backward(True), space],
                "**Every** row of $U$ moves, not only the target's: @target is pulled along the old $@h$, "
                "and all the others are pushed the opposite way.",
                r"u_x \leftarrow u_x - \eta\, \gradient{\frac{\partial J}{\partial u_x}} \quad \text{for "
                "every } x",
                r"u_{@word} \leftarrow @before - @rate \cdot \gradient{@row} \wrap \approx @after",
                before=old.weights.U[o],
                row=self.result.grad_U[o],
                after=new.weights.U[o],
            ),
            self.step(
                stage,
                [network, self.outputs.after(), space],
                "Ask the same question with the new weights. The probability of @target goes from @p to "
                "@q. @verdict",
                r"\result{J} = -\log p(@t \mid @given)",
                r"\result{J} \approx -\log @now \approx \result{@loss}, \quad \wrap \text{before: } @before",
                p=old.output.softmax.probabilities[o],
                q=new.output.softmax.probabilities[o],
                now=precise(new.output.softmax.probabilities[o]),
                loss=new.output.loss,
                before=old.output.loss,
                verdict=loss_verdict(old.output.loss, new.output.loss),
            ),
        ]
