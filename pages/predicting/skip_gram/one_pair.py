"""From the text to one pair, and that pair through the network and back."""

import numpy as np

from lectures_core.exercises.skip_gram import Given
from lectures_core.formulas.descent import Weights
from lectures_core.formulas.skip_gram import text_loss
from pages.predicting.skip_gram.example import Example
from pages.predicting.word2vec.plane import moves
from pages.predicting.word2vec.scene import SKIP_GRAM, Scene, State
from pages.predicting.word2vec.softmax_steps import SoftmaxSteps
from pages.predicting.word2vec.windows import WindowPicture
from pages.ui.draw.svg import group
from pages.ui.markup import Tex, equals, say, tex
from pages.ui.steps import Step

_WINDOW = r"_{-m \le j \le m,\ j \ne 0}"
LIKELIHOOD = (
    rf"J\text{{′}}(\theta) = \prod_{{t=1}}^{{T}} \prod{_WINDOW} p(\context{{w_{{t+j}}}} \mid \centre{{w_t}})"
)
LOSS = rf"J(\theta) = -\sum_{{t=1}}^{{T}} \sum{_WINDOW} \log p(\context{{w_{{t+j}}}} \mid \centre{{w_t}})"
LINKS = {"hidden": 4, "scores": 6, "exp": 7, "softmax": 8}


class PairSteps(SoftmaxSteps):
    def __init__(self, example: Example) -> None:
        self.example = example
        old, new = example.predict(example.before), example.predict(example.after)
        states = State(example.before, old.v, old.output), State(example.after, new.v, new.output)
        rate = example.inputs.rate
        super().__init__(Scene(SKIP_GRAM, example.words, old.one_hot, example.o, *states, rate, LINKS))
        self.names["centre"] = example.words[example.c]

    def windows(self) -> list[Step]:
        example, words = self.example, self.example.words
        picture = WindowPicture(example.inputs.text, example.windows, example.window, to_centre=False)
        title = say("Pairs: the centre and **each** neighbour")
        factors = [
            tex(r"p(\context{@o} \mid \centre{@c})", o=words[o], c=words[c]) for c, o in example.pairs[:2]
        ]
        pairs = [
            tex(r"(\centre{@c}, \context{@o})", c=words[example.c], o=words[o])
            for o in example.window.context
        ]
        return [
            self.step(
                "Pairs",
                picture.panels(title, alone=True),
                "Take $w_t$, word number $t$ of the text, as the [centre:centre] $c$. Each word up to "
                "$m = @m$ places away is a [context:context] word $o$, and makes one training pair with "
                "it. Nobody has to label anything.",
                r"(\centre{c}, \context{o}) = (\centre{w_t}, \context{w_{t+j}}), \quad \wrap -m \le j \le "
                r"m,\ j \ne 0",
                "@pairs",
                m=example.inputs.window,
                pairs=Tex(r",\ \wrap ".join(pairs)),
            ),
            self.step(
                "Pairs",
                picture.panels(title, alone=False),
                "Slide the window over all $T = @tokens$ words, and there are @count pairs. We want "
                r"vectors $\theta$ that make all of them likely: the product $J\text{′}$ should be as large "
                "as possible.",
                LIKELIHOOD,
                r"J\text{′} = @first \cdot @second \cdots \quad \wrap (@count \text{ factors})",
                tokens=len(example.inputs.text.tokens),
                count=len(example.pairs),
                first=factors[0],
                second=factors[1],
            ),
            self.step(
                "Pairs",
                picture.panels(title, alone=True, target=example.o),
                r"Taking $-\log$ turns the product into a sum to **minimise**, with one term per pair. So "
                "we can learn from one pair at a time. We follow [centre:@centre] → @target.",
                LOSS,
                r"J(\theta) = \cdots \result{{} - \log p(@word \mid @centre)} - \cdots \wrap \approx @loss",
                loss=text_loss(example.before.V, example.before.U, example.counts),
            ),
        ]

    def forward(self) -> list[Step]:
        scene, empty = self.scene, self.outputs.forward(0)
        unpicked = scene.network(scene.first_layer(scene.old, picked=False), scene.idle_second)
        return [
            self.step(
                "Forward",
                [unpicked, empty, scene.space(group(scene.old_arrows, faded=True))],
                r"The input $\mathbf{1}_c$ is the one-hot vector of [centre:@centre]. Each line of the "
                "network is one number of $V$ or $U$: thick if it is large, dashed if it is negative. They "
                "start at random.",
                r"\mathbf{1}_c: \ 1 \text{ in place } \centre{c}, \text{ else } 0",
                r"\mathbf{1}_{@centre} = @x",
                x=scene.shares,
            ),
            self.step(
                "Forward",
                [scene.network(None, scene.idle_second), empty, scene.space()],
                "The hidden layer is linear, so the 1 just copies out its row of $V$. That row is "
                r"$\centre{v_c}$, the vector of [centre:@centre] as a centre. Its two numbers make an arrow.",
                r"\centre{v_c} = V\T \mathbf{1}_c",
                r"\centre{v_{@centre}} @equals \centre{@v}",
                equals=equals(scene.old.hidden),
                v=scene.old.hidden,
            ),
            *self.predict("Forward"),
        ]

    def gradient(self) -> list[Step]:
        return [*self.hidden_gradient("Gradient"), *self.output_gradient("Gradient")]

    def update(self) -> list[Step]:
        scene = self.scene
        old, new = scene.old, scene.new
        moved = scene.space(
            scene.arrows(new, old, moves(old.hidden, new.hidden)),
            key=say("[gradient:→ the step]"),
        )
        first = self.step(
            "Update",
            [scene.network(scene.first_layer(new)), self.outputs.backward(True), moved],
            r"Step **against** the gradient, scaled by the learning rate $\eta = @rate$. In $V$ only the "
            "row of [centre:@centre] moves: the other inputs were 0.",
            r"\centre{v_c} \leftarrow \centre{v_c} - \eta\, \gradient{\frac{\partial J}{\partial v_c}}",
            r"\centre{v_{@centre}} \leftarrow @before - @rate \cdot \gradient{@slope} \wrap \approx "
            r"\centre{@after}",
            before=old.hidden,
            slope=self.result.grad_v,
            after=new.hidden,
        )
        return [first, *self.output_update("Update")]


def practice_steps(given: Given) -> list[Step]:
    # The exercise gives only the centre's row of V; a word other than the observed one holds it.
    one_hot = np.roll(np.eye(3)[given.o], 1)
    state = State(Weights(np.outer(one_hot, given.v), given.U), given.v, given.step)
    steps = SoftmaxSteps(Scene(SKIP_GRAM, "ABC", one_hot, given.o, state, state, rate=0))
    return [*steps.predict("Forward")[:-1], *steps.hidden_gradient("Gradient")[1:]]
