"""One N-gram goes forwards through the network, and its gradient comes back."""

from collections.abc import Iterable

from lectures_core.arrays import Floats
from pages.predicting.language_models import small
from pages.predicting.nnlm.network import Network, Phase
from pages.predicting.nnlm.scene import D, Example, H
from pages.ui.markup import Tex, factor, matrix, say, tex, total
from pages.ui.steps import Step

CONCATENATION = r"x = \big(C(\centre{w_{t-N+1}}), \dots, C(\centre{w_{t-1}})\big)"
NETWORK = r"p = \softmax\big(U \tanh(W x + b_W) + b_U\big)"
LOSS = r"L(\theta) = -\frac{1}{T} \sum_t \ln f(w_t, \dots, w_{t-N+1}) + R(\theta)"
PENALTY = r"R(\theta) = \frac{\lambda}{2}\big(\|W\|^2 + \|U\|^2\big)"
UPDATE = r"C(\centre{w}) \leftarrow C(\centre{w}) - \eta\,\gradient{\frac{\partial L}{\partial C(w)}}"


def _slope(of: str) -> str:
    return rf"\gradient{{\frac{{\partial L}}{{\partial {of}}}}}"


def _dot(weights: Floats, values: Floats) -> Tex:
    return total(tex(r"@w \cdot @v", w=factor(w), v=factor(v)) for w, v in zip(weights, values, strict=True))


def _lines(example: Example) -> dict[Phase, tuple[str, str, str]]:
    """Each phase's caption, formula, and formula with numbers."""
    first = (
        "Put a question to the network: what follows [centre:“@said”]? It starts by looking these words up "
        "in $C$. That is a one-hot vector times $C$, and the same table serves every position."
    )
    return {
        Phase.TABLE: (
            "The network keeps a table $C$ with $D = @D$ numbers for every word, and for the start mark. "
            r"For now they are random, like all its other weights. Together the weights are called $\theta$.",
            r"C(w) \in \mathbb{R}^{D}",
            r"C(@first) = @row",
        ),
        Phase.LOOKUP: (first, r"C(\centre{w}) = \text{onehot}(\centre{w})\T C", "@lookups"),
        Phase.CONCATENATE: (
            r"The rows are laid end to end, in order. So $x$ has $(N-1) \cdot D = @inputs$ numbers, and "
            "each word has its own places in it.",
            CONCATENATION,
            r"x = @x",
        ),
        Phase.ONE_UNIT: (
            "A hidden unit multiplies each number of $x$ by the weight on its wire, and adds up. It also "
            "adds a bias $b_W$, which starts at 0.",
            r"a_1 = \sum_j W_{1,j}\,x_j + b_{W,1}",
            r"a_1 = @a_terms \wrap + 0 = \result{@a1}",
        ),
        Phase.HIDDEN: (
            "There are $H = @H$ hidden units, each with its own wires: a row of the matrix $W$. Point at "
            "any number to see where it came from.",
            r"a = W x + b_W",
            r"@W \, x = @a_column",
        ),
        Phase.TANH: (
            "tanh bends each sum into the range from −1 to 1. Without this bend, the two layers of weights "
            "would amount to a single matrix.",
            r"z = \tanh a",
            r"\tanh @a \wrap \approx \result{@z}",
        ),
        Phase.SCORES: (
            "Every word of the vocabulary gets a score, from its own row of $U$ and its bias. The dark "
            "wires lead to [context:“@wanted”], the word that really came next.",
            r"s = U z + b_U",
            r"s_{\context{@wanted}} \approx @s_terms \wrap + 0 \approx \result{@s}",
        ),
        Phase.SOFTMAX: (
            "Softmax makes the scores positive and divides by their total. So no word ever gets 0, and the "
            "probabilities add up to 1: both rules hold, whatever the weights.",
            r"f(\context{w_t}, \centre{\dots}) = p_{\context{w_t}} = "
            r"\frac{e^{s_{\context{w_t}}}}{\sum_{i=1}^{|V|} e^{s_i}}",
            r"p_{\context{@wanted}} \approx \frac{e^{@s}}{@exps} \approx \result{@p}",
        ),
        Phase.LOSS: (
            "The loss is the surprise at [context:“@wanted”]: the cross-entropy of the last lesson. The more "
            "probability the right word gets, the smaller it is.",
            r"-\ln p_{\context{w_t}}",
            r"-\ln @p \approx \result{@plain}",
        ),
        Phase.PENALTY: (
            "A penalty $R$ on thick wires is added, so that the network prefers small weights to learning "
            r"the text by heart. $\lambda = @lam$ sets its strength."
            if example.lam
            else "A penalty $R$ on thick wires can keep the network from learning the text by heart. "
            "With $\\lambda = 0$ it is switched off.",
            r"L = -\ln p_{\context{w_t}} + \underbrace{\tfrac{\lambda}{2}\big(\|W\|^2 + "
            r"\|U\|^2\big)}_{R(\theta)}",
            r"L \approx @plain + \tfrac{@lam}{2} \cdot @squares \approx \result{@loss}",
        ),
        Phase.BACK_TO_S: (
            "Now backwards. The [gradient:gradient] says how fast $L$ grows with each number. For a score "
            "it is that word's probability, less 1 for [context:“@wanted”]: only this score should rise.",
            _slope("s") + r" = p - \text{onehot}(\context{w_t})",
            _slope(r"s_{@wanted}") + r" \approx @p - 1 \approx \gradient{@d_s}",
        ),
        Phase.BACK_TO_Z: (
            "The [gradient:gradient] runs back along the same wires. Each hidden unit collects it from "
            "every score, times the weight on the wire.",
            _slope("z") + r" = U\T " + _slope("s"),
            _slope("z_1") + r" \approx @z_terms \wrap \approx \gradient{@d_z1}",
        ),
        Phase.BACK_TO_A: (
            "It passes back through tanh, whose slope is $1 - z^2$. A unit that is pressed against −1 or 1 "
            "lets almost nothing through.",
            _slope("a_i") + r" = (1 - z_i^2)\," + _slope("z_i"),
            _slope("a_1") + r" \approx \big(1 - @z1^2\big) \cdot @d_z1_factor \approx \gradient{@d_a1}",
        ),
        Phase.BACK_TO_X: (
            "One more layer of wires, and the [gradient:gradient] has reached $x$. But $x$ is only a copy "
            "of rows of $C$, so this is the gradient of those word vectors.",
            _slope("x") + r" = W\T " + _slope("a"),
            _slope("x") + r" \approx \gradient{@d_x}",
        ),
        Phase.UPDATE_C: (
            r"The rows of [centre:“@said”] step against their gradient, by the learning rate $\eta = @eta$. "
            "No other row moves. **This is how word vectors are learnt**: as weights, on the way to a "
            "prediction.",
            UPDATE,
            r"C(\centre{@last}) \approx @old - @eta \cdot \gradient{@d_row} \wrap \approx \result{@new}",
        ),
        Phase.AGAIN: (
            "$W$, $U$ and the biases take their steps too. Ask again: [context:“@wanted”] now gets "
            "[result:$@p_after$], where it had $@p$.",
            r"\theta \leftarrow \theta - \eta\," + _slope(r"\theta"),
            r"L\colon\ @loss \to \result{@loss_after}",
        ),
    }


def pass_steps(example: Example, phases: Iterable[Phase], first_step: int | None = None) -> list[Step]:
    network, lines = Network(example, first_step), _lines(example)
    theta, record, w, last = example.theta, example.before, example.target, example.history[-1]
    lookups = (tex(r"C(\centre{@w}) = @row", w=example.rows[i], row=theta.C[i]) for i in example.history)
    values = {
        "said": example.said, "wanted": example.wanted, "first": example.rows[0], "last": example.rows[last],
        "D": D, "H": H, "inputs": len(record.x),
        "lam": Tex(f"{example.lam:g}"), "eta": Tex(f"{example.eta:g}"),
        "row": theta.C[0], "lookups": Tex(r",\quad \wrap ".join(lookups)), "x": record.x, "W": theta.W,
        "a_terms": _dot(theta.W[0], record.x), "a1": record.a[0], "a": record.a,
        "a_column": matrix(record.a[:, None]), "z": record.z, "z1": factor(record.z[0]),
        "s_terms": _dot(theta.U[w], record.z), "s": record.s[w],
        "exps": Tex(total((tex("e^{@s}", s=s) for s in record.s), most=4).replace(r"\wrap", "")),
        "p": small(record.p[w]), "plain": record.cross_entropy,
        "squares": record.squares, "loss": record.loss,
        "d_s": record.d_s[w], "z_terms": _dot(theta.U[:, 0], record.d_s), "d_z1": record.d_z[0],
        "d_z1_factor": factor(record.d_z[0]), "d_a1": record.d_a[0], "d_x": record.d_x,
        "old": theta.C[last], "d_row": record.gradient.C[last], "new": example.stepped.C[last],
        "p_after": small(example.after.p[w]), "loss_after": example.after.loss,
    }  # fmt: skip

    def named_in(template: str) -> dict[str, object]:
        """Typesetting all of them for every step would take longer than drawing it."""
        return {name: value for name, value in values.items() if f"@{name}" in template}

    return [
        Step(
            "Forward" if phase < Phase.BACK_TO_S else "Backward",
            network.panels(phase),
            say(caption, **named_in(caption)),
            symbols,
            tex(numbers, **named_in(numbers)),
        )
        for phase in phases
        for caption, symbols, numbers in [lines[phase]]
    ]
