"""One row per word: its frequency, its chance to be dropped, its draws, and what is left of it."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.formulas.subsampling import (
    Subsampling,
    drop_probability,
    printed_probability,
    word2vec_keep_probability,
)
from pages.predicting.subsampling.scene import HEIGHT, WIDTH, Scene
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, box, circle, group, line, rich, text
from pages.ui.markup import Html, num, say
from pages.ui.steps import Panel

TOP, ROW = 44, 34
LEFT, STRIP = 96, 320


def _rest(scene: Scene) -> Drawing:
    hidden = len(scene.words) - len(scene.rows)
    return hidden > 0 and text(
        LEFT, HEIGHT - 12, f"… and {hidden} more", size=14, anchor="start", role="muted"
    )


def frequency_panel(scene: Scene, *, with_threshold: bool) -> Panel:
    f, N = scene.result.f, len(scene.tokens)
    unit = 280 / max(f.max(), scene.t)
    rows = []
    for row, word in enumerate(scene.rows):
        y = TOP + ROW * (row + 0.5)
        singled_out = scene.result.drop[word] > 0 if with_threshold else row == 0
        rows.append(
            group(
                text(LEFT - 9, y, scene.words[word], anchor="end", width=LEFT - 10, strong=singled_out),
                box(LEFT, y - 11, unit * f[word], 22, radius=2, strong=True),
                text(
                    WIDTH - 4,
                    y,
                    f"{num(scene.result.counts[word])}/{N} ≈ {num(f[word])}",
                    size=15,
                    anchor="end",
                ),
                role="centre" if singled_out else "muted",
                sources=(f"word:{word}",),
            )
        )
    x, bottom = LEFT + unit * scene.t, TOP + ROW * len(rows)
    return Panel(
        WIDTH,
        HEIGHT,
        rich(LEFT, 18, say("Frequency $f(w)$: the word's share of the text"), anchor="start"),
        rows,
        with_threshold
        and (
            line((x, TOP - 4), (x, bottom + 2), role="result", strong=True),
            text(x, bottom + 14, f"t = {scene.t:g}", size=15, role="result", strong=True),
        ),
        _rest(scene),
    )


def curve_panel(
    result: Subsampling, word: int, label: str, *, word2vec: bool = False, highest: float = 0
) -> Panel:
    """P against f. The printed formula goes on below zero, where the clamped one stays flat."""
    t, f, P = result.t, result.f[word], result.drop[word]
    plot = Plot(52, 40, WIDTH - 72, 240, (0, 1.15 * max(highest or result.f.max(), t)), (-0.3, 1))
    fs = np.unique(np.append(plot.x_range[1] * np.linspace(0.001, 1, 70) ** 2, t or f))
    # From f = 0.6 t on, the printed formula is inside the plot.
    below = t * np.linspace(0.6, 1, 12)
    x, y = plot.at((f, P))
    return Panel(
        WIDTH,
        HEIGHT,
        plot.axes(
            say("frequency $f(w)$"),
            say("$P(w)$: the chance to be [negative:dropped]"),
            y_ticks={0: "0", 0.25: "0.25", 0.5: "0.5", 0.75: "0.75", 1: "1"},
        ),
        t > 0
        and (
            line(plot.at((t, -0.3)), plot.at((t, 1)), role="result", dashed=True, thickness=1),
            rich(plot.at((t, 0))[0] + 9, plot.at((t, -0.2))[1], say(r"$\result{t}$")),
            plot.curve(below, printed_probability(below, t), role="muted", dashed=True),
        ),
        plot.curve(fs, drop_probability(fs, t), role="negative", strong=True),
        word2vec
        and (
            plot.curve(fs, 1 - word2vec_keep_probability(fs, t), role="gradient", strong=True, dashed=True),
            text(
                WIDTH - 22,
                plot.at((0, -0.15))[1],
                "dashed: word2vec's code",
                size=14,
                anchor="end",
                role="gradient",
            ),
        ),
        [
            plot.dot(point, 3.5, role="muted")
            for point in np.unique(np.c_[result.f, result.drop], axis=0)
            if point[0] < plot.x_range[1]
        ],
        result.printed[word] < 0 and plot.dot((f, result.printed[word]), 5, role="muted", strong=False),
        group(
            circle(0, 0, 7, strong=True),
            text(
                4 if x < 90 else -2,
                -19,
                label,
                anchor="start" if x < 90 else "end",
                width=min(110, max(x - 60, 60)),
                strong=True,
            ),
            at=(x, y),
            role="centre",
            key="word",
        ),
    )


def strips_panel(
    scene: Scene,
    known: Collection[int],
    active: int | None,
    draws: Collection[int] = (),
    latest: int | None = None,
) -> Panel:
    """Each word's line from 0 to 1, split at P(w). The draws of the first pass land on it."""
    drawn, parts = scene.passes[0], []
    for row, word in enumerate(scene.rows):
        y, P = TOP + ROW * (row + 0.5), scene.result.drop[word]
        split = word in known
        parts.append(
            group(
                text(LEFT - 9, y, scene.words[word], anchor="end", width=LEFT - 10, strong=word == active),
                split and P > 0 and [box(LEFT, y - 12, STRIP * P, 24, radius=2, role="negative")] * 2,
                box(
                    LEFT + STRIP * P * split,
                    y - 12,
                    STRIP * (1 - P * split),
                    24,
                    radius=2,
                    role="context" if split else "muted",
                ),
                text(
                    LEFT + STRIP + 38,
                    y,
                    num(P) if split else "?",
                    role="negative" if split else "muted",
                    strong=split,
                ),
                faded=active not in (None, word),
                sources=(f"word:{word}",),
            )
        )
        parts += [
            _draw(token, LEFT + STRIP * drawn.r[token], y, drawn.kept[token], token == latest)
            for token in draws
            if drawn.words[token] == word
        ]
    bottom = TOP + ROW * len(scene.rows) + 8
    return Panel(
        WIDTH,
        HEIGHT,
        text(LEFT, 22, "✕ dropped", anchor="start", role="negative", strong=True),
        text(LEFT + STRIP, 22, "● kept", anchor="end", role="context", strong=True),
        rich(LEFT + STRIP + 38, 22, say(r"$\negative{P(w)}$")),
        parts,
        [text(LEFT + STRIP * at, bottom, f"{at:g}", size=13, role="muted") for at in (0, 0.5, 1)],
        _rest(scene),
    )


def _draw(token: int, x: float, y: float, kept: bool, large: bool) -> str:
    size = 8 if large else 5
    cross = [line((-size, side), (size, -side), strong=True) for side in (-size, size)]
    return group(
        circle(0, 0, size + 1, strong=True) if kept else cross,
        at=(x, y),
        role="context" if kept else "negative",
        name=f"draw:{token}",
        sources=(f"token:{token}",),
    )


def counts_panel(
    title: Html,
    words: Sequence[str],
    before: ArrayLike,
    after: ArrayLike,
    *,
    digits: int = 2,
    names: Sequence[str] = (),
    footer: Drawing = None,
) -> Panel:
    """Each word's count as an outline, filled as far as it survives."""
    numbers = [
        (num(old), num(new, digits)) for old, new in zip(np.ravel(before), np.ravel(after), strict=True)
    ]
    room = 44 + 9 * max(len(old + new) for old, new in numbers)
    unit = (WIDTH - LEFT - room) / np.max(before)
    rows = []
    for row, (word, old, new) in enumerate(zip(words, np.ravel(before), np.ravel(after), strict=True)):
        y = TOP + ROW * (row + 0.5)
        rows.append(
            group(
                text(LEFT - 9, y, word, anchor="end", width=LEFT - 10),
                box(LEFT, y - 11, unit * old, 22, radius=2, role="muted"),
                box(LEFT, y - 11, unit * new, 22, radius=2, strong=True, role="context"),
                text(LEFT + unit * old + 8, y, " → ".join(numbers[row]), size=15, anchor="start"),
                sources=names[row : row + 1],
            )
        )
    return Panel(WIDTH, HEIGHT, rich(LEFT, 18, title, anchor="start"), rows, footer)


def survivors_panel(scene: Scene, title: Html, after: ArrayLike) -> Panel:
    rows = scene.rows
    return counts_panel(
        title,
        [scene.words[word] for word in rows],
        scene.result.counts[rows],
        np.asarray(after)[rows],
        names=[f"word:{word}" for word in rows],
        footer=_rest(scene),
    )
