"""Surprise word by word under each model, and the few N-grams seen among the many possible."""

import math

import numpy as np

from lectures_core.formulas.n_grams import START, n_grams, sparsity
from pages.predicting.n_grams.counts_picture import HEIGHT
from pages.predicting.n_grams.scene import Scene
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Drawing, arrow, box, group, line, path, rich, text
from pages.ui.markup import Role, num, say
from pages.ui.steps import Panel

FLOOR, TALLEST = 232, 150
SIDE = 210


def surprise(scene: Scene, method: str, level: int) -> Panel:
    """Level 0 has 1/p, 1 adds the bars of −ln p, 2 their mean, 3 the perplexity."""
    score = scene.scores[method]
    unit = TALLEST / peak(*(each.surprise for each in scene.scores.values()))
    pitch = min(62, 262 / len(scene.sentence))
    drawn: list[Drawing] = [
        text(172, 14, method, strong=True, size=17),
        line((42, FLOOR), (304, FLOOR), role="muted", thickness=1),
        rich(36, FLOOR + 42, say("$p$"), anchor="end"),
        rich(36, FLOOR + 68, say("$1/p$"), anchor="end", role="result"),
        rich(0, 44, say(r"surprise $-\ln p$"), anchor="start", size=14, role="muted", faded=level < 1),
    ]
    for t, word in enumerate(scene.sentence):
        x, value, name = 42 + (t + 0.5) * pitch, score.surprise[t], f"p:{method[:3]}:{t}"
        role: Role | None = None if score.p[t] else "negative"
        drawn += [
            text(x, FLOOR + 15, scene.words[word], size=15, width=pitch - 2),
            text(
                x,
                FLOOR + 42,
                num(score.p[t], 3 if score.p[t] < 0.1 else 2),
                size=15,
                width=pitch - 2,
                role=role,
                name=name,
            ),
            text(
                x,
                FLOOR + 68,
                num(score.inverse[t], 1),
                size=15,
                width=pitch - 2,
                role=role or "result",
                sources=[name],
            ),
        ]
        top = FLOOR - min(value * unit, TALLEST)
        bar = box(x - pitch * 0.3, top, pitch * 0.6, FLOOR - top, radius=2, strong=not role)
        label = text(x, top - 11, num(value), size=15)
        drawn.append(
            level >= 1
            and group(
                bar,
                label,
                role and arrow((x, FLOOR - 8), (x, top + 6)),
                role=role or "context",
                sources=[name],
            )
        )
    if level >= 2:
        y = FLOOR - score.cross_entropy * unit
        drawn.append(math.isfinite(y) and line((42, y), (304, y), dashed=True))
        drawn.append(rich(172, 332, say("mean surprise $H = @H$", H=score.cross_entropy)))
    if level >= 3:
        words = say("**perplexity** $e^H = @value$", value=score.perplexity)
        drawn.append(rich(172, 362, words, size=18, role="result" if score.p.all() else "negative"))
    return Panel(309, HEIGHT, drawn)


def possibilities(scene: Scene, N: int, shown: bool) -> Panel:
    """A cell for every sequence of N words; those in the text are filled."""
    found = sparsity(scene.passage.ids, N, scene.n)
    columns = scene.n ** math.ceil(N / 2)
    rows = found.possible // columns
    width, height = SIDE / columns, SIDE / rows
    mesh = "".join(f"M{10 + i * width:.1f} 70v{SIDE}" for i in range(columns + 1))
    mesh += "".join(f"M10 {70 + i * height:.1f}h{SIDE}" for i in range(rows + 1))
    cells = []
    for gram in dict.fromkeys((*history, word) for history, word in n_grams(scene.passage.ids, N)):
        if START not in gram:
            row, column = divmod(int(np.ravel_multi_index(gram, (scene.n,) * N)), columns)
            corner = 10 + column * width + 0.5, 70 + row * height + 0.5
            size = max(width - 1, 3), max(height - 1, 3)
            cells.append(box(*corner, *size, radius=1, strong=True, role="context", tip=scene.name(gram)))
    return Panel(
        229,
        HEIGHT,
        rich(115, 46, say("$N = @N$", N=N), size=18, faded=not shown),
        path(mesh, thickness=0.7, role="muted", faded=True),
        shown and cells,
        shown and text(115, 304, f"{found.seen} of {found.possible:,} seen", strong=True, role="context"),
        shown and text(115, 328, f"{found.seen / found.possible:.1%}", role="muted"),
    )
