"""The same step on every cell, epoch after epoch; and what the result does and does not predict."""

from collections.abc import Sequence

import numpy as np

from lectures_core.formulas.glove import Fit
from pages.predicting.glove.cell_pictures import WIDTH
from pages.predicting.glove.pictures import PLOT_HEIGHT, PLOT_TOP, scatter_panel, table_panel
from pages.predicting.glove.scene import Scene
from pages.predicting.glove.targets import counts_panel
from pages.ui.draw.grid import peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import rich
from pages.ui.draw.word_matrix import HEIGHT, TITLE, digits_for, word_grid, word_panel
from pages.ui.markup import equals, say, tex, tex_num, total
from pages.ui.steps import Panel, Step

LOSS = (
    r"\negative{J} = \sum_{X_{ij} > 0} f(X_{ij})\,\big(\centre{v_i}\T\context{u_j} + \centre{b_i} + "
    r"\context{\tilde{b}_j} - \log X_{ij}\big)^2"
)
EPOCHS = 16
SHOWN_EPOCHS = (0, 1, 2, 4, EPOCHS)


def _loss_panel(history: Sequence[Fit], epoch: int) -> Panel:
    losses = [fit.J for fit in history]
    plot = Plot(48, PLOT_TOP, WIDTH - 62, PLOT_HEIGHT, (0, EPOCHS), (0, 1.08 * peak(losses)))
    return Panel(
        WIDTH,
        HEIGHT,
        rich(165, TITLE, say("All cells: $\\negative{J \\approx @J}$", J=tex_num(losses[epoch], 3))),
        plot.axes(say("epoch"), say("loss $J$"), x_ticks={k: str(k) for k in range(0, EPOCHS + 1, 4)}),
        plot.curve(range(epoch + 1), losses[: epoch + 1], role="negative", strong=True),
        plot.dot((epoch, losses[epoch]), 5.5, role="negative"),
    )


def _caption(epoch: int, history: Sequence[Fit]) -> str:
    if epoch == len(history) - 1 < EPOCHS:
        return (
            "In epoch @next the steps overshoot by more and more, and the numbers run away. This is the "
            r"state before it. Lower the learning rate $\eta$."
        )
    if epoch == 0:
        return (
            "Back at the random start, each of the @terms cells is a dot, bigger if it weighs more. "
            "A perfect "
            "prediction lies on the diagonal. The whole loss $\\negative{J}$ adds up their losses."
        )
    if epoch == 1:
        return (
            "An **epoch** takes that same step once on each of the @terms cells. It costs the same however "
            "long the text was: a pair that met a million times is still one cell."
        )
    if epoch < EPOCHS:
        return (
            "After @epoch epochs. Each cell pulls its dot towards the diagonal, but it shares its parameters "
            "with its whole row and column, so the cells pull against one another."
            if epoch == 2
            else "After @epoch epochs. In that tug of war a heavy cell pulls harder than a light one "
            "with the same error. Point at a dot to find its cell."
        )
    return (
        r"After @epoch epochs $\negative{J}$ has gone from @first to [negative:@last]. "
        r"What the table knew is "
        r"now packed into the parameters, and $\centre{v} + \context{u}$ is taken as a word's vector."
    )


def training_steps(scene: Scene, history: Sequence[Fit]) -> list[Step]:
    steps = []
    for epoch in sorted({min(epoch, len(history) - 1) for epoch in SHOWN_EPOCHS}):
        fit = history[epoch]
        caption = say(
            _caption(epoch, history),
            epoch=epoch,
            next=epoch + 1,
            terms=len(scene.cells),
            first=history[0].J,
            last=fit.J,
        )
        numbers = tex(
            r"@losses \wrap \approx \negative{@J}",
            losses=total((tex_num(loss, 3) for loss in fit.losses[scene.met]), most=6),
            J=tex_num(fit.J, 3),
        )
        panels = [
            table_panel(scene, fit, predicted="all"),
            _loss_panel(history, epoch),
            scatter_panel(scene, fit),
        ]
        steps.append(Step("Train", panels, caption, LOSS, numbers))
    return steps


def upshot_panels(scene: Scene, fit: Fit, at: tuple[int, int], *, zeros: bool) -> list[Panel]:
    panels, scale = [counts_panel(scene, zeros=zeros)], peak(scene.X)
    for name, sign, title, values, source in (
        ("p", "≠", r"Trained predictions $\result{p}$", fit.predictions, "X"),
        ("back", "→", r"Back to counts: $\exp(p)$", fit.counts, "p"),
    ):
        grid = word_grid(name, len(scene.words))
        cells = grid.cells(
            values,
            digits=digits_for(grid),
            scale=scale,
            shown=scene.met | zeros,
            active=scene.met != zeros,
            sources=lambda i, j, source=source: [f"{source}:{i}:{j}"],  # type: ignore[misc]
        )
        outline = grid.outline(*at, role="negative" if zeros else "result")
        panels.append(
            word_panel(grid, scene.words, say(title), cells, outline, row=at[0], columns=at[1:], sign=sign)
        )
    return panels


def boldest_zero(scene: Scene, fit: Fit) -> tuple[int, int]:
    """Of the pairs that never met, the one with the highest prediction."""
    i, j = max(np.argwhere(~scene.met).tolist(), key=lambda at: fit.predictions[at[0], at[1]])
    return i, j


def upshot_steps(scene: Scene, fit: Fit) -> list[Step]:
    def step(at: tuple[int, int], caption: str, symbols: str) -> Step:
        values = {
            "centre": scene.words[at[0]],
            "context": scene.contexts[at[1]],
            "X": scene.X[at],
            "p": fit.predictions[at],
            "back": fit.counts[at],
        }
        numbers = tex(
            r"\exp(@p) \approx \result{@back}, "
            r"\quad \wrap X_{\centre{@centre},\,\context{@context}} @equals @X",
            equals=equals(scene.X[at]),
            **values,
        )
        panels = upshot_panels(scene, fit, at, zeros=not scene.met[at])
        return Step("What it fits", panels, say(caption, **values), symbols, numbers)

    steps = [
        step(
            (scene.i, scene.j),
            "GloVe does **not** fit the counts themselves. For a count of @X it predicts @p, a logarithm. "
            "Undo that with exp, and its estimate of the count is [result:@back].",
            r"\result{p_{ij}} \approx \log X_{ij}, \quad \wrap \exp(p_{ij}) \approx X_{ij}",
        )
    ]
    if not scene.met.all():
        steps.append(
            step(
                boldest_zero(scene, fit),
                "Nor does it fit the **zeros**: nothing ever pulled these cells down. [centre:@centre] never "
                "met [context:@context], yet the vectors suggest a count of [negative:@back], "
                "at no cost in $J$.",
                r"X_{ij} = 0: \quad \text{no term in } J",
            )
        )
    return steps
