"""After the convolution: the activation, then pooling window by window."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.convolution import Activation, Pooling, Summary, activate
from pages.inside_words.convolution.layout import HEIGHT, MIDDLE, centred_grid, joint, panel_width
from pages.ui.draw.grid import legend, peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import rich
from pages.ui.markup import Tex, equals, say, tex, vector
from pages.ui.steps import Panel, Step

POOLING = r"\result{p_{i,j}} = f\big(\text{window } (i, j) \text{ of } A\big)"
ACTIVATIONS: dict[Activation, tuple[str, str]] = {
    "none": (
        "y_{i,j}",
        "An activation passes every number of $Y$ through one function. The slides' example uses none, "
        "so $A$ is a "
        "copy of $Y$. Choose ReLU or tanh to bend the line.",
    ),
    "relu": (
        r"\max(0,\ y_{i,j})",
        "ReLU keeps positive numbers and turns negative ones into 0, "
        "so $A$ records only where the pattern is present.",
    ),
    "tanh": (
        r"\tanh y_{i,j}",
        "tanh squeezes every number of $Y$ into the range from −1 to 1, and keeps its sign.",
    ),
}


def panels(
    Y: Floats, activation: Activation, pooled: Pooling, at: tuple[int, int] | None, first_step: int | None
) -> list[Panel]:
    """Y, the activation's curve, A and the pooled P. `at` is the pooling window, if pooling has begun."""
    A, (h, w) = activate(Y, activation), pooled.blocks.shape[2:]
    scale = peak(Y, A)
    y_grid = centred_grid("Y", Y.shape, x=14, width=232)
    a_grid = centred_grid("A", A.shape, width=232)
    p_grid = centred_grid("P", pooled.P.shape, width=232, cell=a_grid.cell_width)
    order = np.arange(pooled.P.size).reshape(pooled.P.shape)
    inside = np.full(A.shape, at is None)
    if at:
        inside[at[0] * h : (at[0] + 1) * h, at[1] * w : (at[1] + 1) * w] = True
    first_width = max(panel_width(y_grid), 200)
    return [
        Panel(
            first_width,
            HEIGHT,
            y_grid.title(say("Output $Y$")),
            y_grid.cells(Y, scale=scale, active=at is None),
            y_grid.shape_label(),
            legend(first_width / 2, HEIGHT - 12, scale),
        ),
        _curve(Y, A, activation, faded=at is not None),
        Panel(
            panel_width(a_grid),
            HEIGHT,
            joint(""),
            a_grid.title(say("Activated $A$")),
            a_grid.cells(
                A, scale=scale, active=inside, sources=lambda i, j: (y_grid.ref(i, j), f"dot:{i}:{j}")
            ),
            at and a_grid.outline(at[0] * h, at[1] * w, h, w, role="centre", key="window"),
            a_grid.shape_label(),
        ),
        Panel(
            panel_width(p_grid),
            HEIGHT,
            joint("pool", faded=at is None),
            p_grid.title(say(r"[result:Pooled] $\result{P}$")),
            p_grid.cells(
                pooled.P,
                scale=scale,
                shown=order <= (order[at] if at else -1),
                sources=lambda i, j: [a_grid.ref(i * h + q, j * w + r) for q, r in np.ndindex(h, w)],
                step=lambda i, j: None if first_step is None else first_step + order[i, j],
            ),
            at and p_grid.outline(*at, role="result", key="pooled"),
            p_grid.shape_label(),
        ),
    ]


def _curve(Y: Floats, A: Floats, activation: Activation, *, faded: bool) -> Panel:
    across, up = 1.2 * peak(Y), 1.2 * peak(A)
    plot = Plot(40, MIDDLE - 75, 150, 150, (-across, across), (-up, up))
    ys = np.linspace(-across, across, 81)
    return Panel(
        205,
        HEIGHT,
        rich(115, plot.y - 18, say("Activation")),
        plot.cross(),
        rich(plot.x + plot.width - 9, MIDDLE + 11, say("$y$"), role="muted"),
        rich(105, plot.y + 11, say("$a$"), role="muted"),
        plot.curve(ys, activate(ys, activation), role="gradient", faded=faded),
        [
            plot.dot((y, A[i, j]), name=f"dot:{i}:{j}", sources=(f"Y:{i}:{j}",), faded=faded)
            for (i, j), y in np.ndenumerate(Y)
        ],
    )


def activation_step(Y: Floats, activation: Activation, pooled: Pooling) -> Step:
    formula, caption = ACTIVATIONS[activation]
    A = activate(Y, activation)
    numbers = tex(r"\text{row 1:}\quad @before \wrap \mapsto @after", before=Y[0], after=A[0])
    return Step(
        "Activate", panels(Y, activation, pooled, None, None), say(caption), f"a_{{i,j}} = {formula}", numbers
    )


def pooling_steps(
    Y: Floats, activation: Activation, pooled: Pooling, summary: Summary, first_step: int
) -> list[Step]:
    h, w = pooled.blocks.shape[2:]
    opening = {
        "max": "Pooling shrinks $A$: a [centre:@h × @w window] keeps only its largest number, [result:@p]. "
        "That says how well the pattern matched, and forgets exactly where.",
        "mean": "Pooling shrinks $A$: a [centre:@h × @w window] is replaced by its mean, [result:@p]. "
        "That says how well the pattern matched on average.",
    }[summary]
    later = "The window jumps to its next place, with no overlap, and gives [result:@p]."
    if Y.shape[0] % h or Y.shape[1] % w:
        later += " An edge of $A$ that is too small for a whole window is left out."
    function = Tex(r"\max" if summary == "max" else r"\operatorname{mean}")
    return [
        Step(
            "Pool",
            panels(Y, activation, pooled, (i, j), first_step),
            say(later if i or j else opening, h=h, w=w, p=p),
            POOLING.replace(r"f\big", rf"{function}\big"),
            tex(
                r"\result{p_{@i,@j}} = @function @window \wrap @equals \result{@p}",
                i=i + 1,
                j=j + 1,
                function=function,
                window=vector(pooled.blocks[i, j], most=8),
                equals=equals(pooled.blocks[i, j], p),
                p=p,
            ),
        )
        for (i, j), p in np.ndenumerate(pooled.P)
    ]
