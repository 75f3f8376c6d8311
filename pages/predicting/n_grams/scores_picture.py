"""Surprise word by word under each model, and the few N-grams seen among the many possible."""

import math
from functools import partial

import numpy as np

from lectures_core.formulas.n_grams import START, n_grams, sparsity
from pages.predicting.language_models import small_text
from pages.predicting.n_grams.counts_picture import HEIGHT
from pages.predicting.n_grams.scene import Scene
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Drawing, arrow, box, group, line, path, rich, text
from pages.ui.markup import Role, Tex, equals, num, say
from pages.ui.steps import Panel

FLOOR, TALLEST = 186, 128
SIDE = 210


def _choices(x: float, width: float, p: float) -> Drawing:
    """A column cut into 1/p equal parts, one of them filled."""
    cuts = np.arange(1, 1 / p - 1e-9) * p * TALLEST if p > 0.02 else ()
    return [
        box(x, FLOOR - TALLEST, width, TALLEST, radius=0, filled=False),
        path("".join(f"M{x:.1f} {FLOOR - cut:.1f}h{width:.1f}" for cut in cuts), thickness=0.8),
        box(x, FLOOR - p * TALLEST, width, p * TALLEST, radius=0, strong=True),
    ]


def _bar(x: float, width: float, height: float) -> Drawing:
    """An endless one is an arrow."""
    top, endless = FLOOR - min(height, TALLEST), math.isinf(height)
    return [
        box(x, top, width, FLOOR - top, radius=2, strong=not endless),
        endless and arrow((x + width / 2, FLOOR - 8), (x + width / 2, top + 6)),
    ]


def surprise(scene: Scene, method: str, level: int) -> Panel:
    """Level 0 has 1/p, 1 the bars of −ln p, 2 their mean, 3 the perplexity."""
    score = scene.scores[method]
    unit = 0.9 * TALLEST / peak(*(each.surprise for each in scene.scores.values()))
    pitch = min(62, 276 / len(scene.sentence))
    middle = 48 + pitch * len(scene.sentence) / 2
    drawn: list[Drawing] = [
        text(middle, 12, method, strong=True, size=17),
        rich(
            middle, 40, say(r"surprise $= -\ln p$" if level else "one part in $1/p$"), size=14, role="muted"
        ),
        line((48, FLOOR), (2 * middle - 48, FLOOR), role="muted", thickness=1),
        rich(46, FLOOR + 38, say("$p$"), size=15, anchor="end"),
        rich(46, FLOOR + 60, say("$1/p$"), size=15, anchor="end", role="result"),
        rich(46, FLOOR + 82, say(r"$-\ln p$"), size=15, anchor="end", role="context", faded=not level),
    ]
    for t, word in enumerate(scene.sentence):
        x, p, name = 48 + (t + 0.5) * pitch, score.p[t], f"p:{method[:3]}:{t}"
        label = partial(text, x, size=15, width=pitch - 2)
        zero: Role | None = None if p else "negative"
        left, width = x - pitch * 0.3, pitch * 0.6
        drawn += [
            label(FLOOR + 15, scene.words[word]),
            label(FLOOR + 38, small_text(p), role=zero, name=name),
            label(FLOOR + 60, num(score.inverse[t], 1), role=zero or "result", sources=[name]),
            level > 0 and label(FLOOR + 82, num(score.surprise[t]), role=zero or "context", sources=[name]),
            group(
                _bar(left, width, score.surprise[t] * unit) if level else _choices(left, width, p),
                role=zero or ("context" if level else "result"),
                sources=[name],
            ),
        ]
    if level >= 2:
        H, y = score.cross_entropy, FLOOR - score.cross_entropy * unit
        drawn.append(math.isfinite(y) and line((48, y), (2 * middle - 48, y), dashed=True))
        drawn.append(rich(middle, 298, say("mean surprise $H @sign @H$", H=H, sign=_sign(H))))
    if level >= 3:
        value = score.perplexity
        words = say("**perplexity** $e^H @sign @value$", value=value, sign=_sign(value))
        drawn.append(rich(middle, 324, words, size=18, role="result" if score.p.all() else "negative"))
    return Panel(326, HEIGHT, drawn)


def _sign(value: float) -> Tex:
    return equals(value) if math.isfinite(value) else Tex("=")


def possibilities(scene: Scene, N: int, shown: bool) -> Panel:
    """A cell for every sequence of N words; those in the text are filled."""
    found = sparsity(scene.passage.ids, N, scene.n)
    columns = scene.n ** math.ceil(N / 2)
    rows = found.possible // columns
    width, height = SIDE / columns, SIDE / rows
    mesh = "".join(f"M{10 + i * width:.1f} 50v{SIDE}" for i in range(columns + 1))
    mesh += "".join(f"M10 {50 + i * height:.1f}h{SIDE}" for i in range(rows + 1))
    cells = []
    for gram in dict.fromkeys((*history, word) for history, word in n_grams(scene.passage.ids, N)):
        if START not in gram:
            row, column = divmod(int(np.ravel_multi_index(gram, (scene.n,) * N)), columns)
            corner = 10 + column * width + 0.5, 50 + row * height + 0.5
            size = max(width - 1, 3), max(height - 1, 3)
            cells.append(box(*corner, *size, radius=1, strong=True, role="context", tip=scene.name(gram)))
    return Panel(
        229,
        HEIGHT,
        rich(115, 26, say("$N = @N$", N=N), size=18, faded=not shown),
        path(mesh, thickness=0.7, role="muted", faded=True),
        shown and cells,
        shown and text(115, 284, f"{found.seen} of {found.possible:,} seen", strong=True, role="context"),
        shown and text(115, 308, f"{100 * found.seen / found.possible:.3g}%", role="muted"),
    )
