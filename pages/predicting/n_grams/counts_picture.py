"""The two texts, the table of next words, and one of its rows as towers of counts."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.formulas.n_grams import DISCOUNT
from pages.predicting.language_models import START_MARK
from pages.predicting.n_grams.scene import Scene
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.svg import Drawing, box, group, line, rich, text
from pages.ui.draw.tokens import Chip, flow_within
from pages.ui.markup import Role, num, say
from pages.ui.steps import Panel

HEIGHT = 340
FLOOR = 296
Change = Literal["add", "take", "share"]


def _role(t: int, following: int, N: int) -> Role | None:
    """Of chip t, where chip 0 is the start mark and `following` is the position of the predicted word."""
    return "context" if t == following + 1 else "centre" if following + 1 - N < t <= following else None


def _frame(chip: Chip) -> str:
    outline = box(-2, -2, chip.width + 4, chip.height + 4, filled=False, strong=True)
    return group(outline, at=(chip.x, chip.y), role="context", key="reader")


def texts(scene: Scene, lit: int | None = None, current: bool = False) -> Panel:
    """`lit` occurrences of the focus history are coloured; with `current`, the last of them is framed."""
    training = flow_within([(START_MARK, *words) for words in scene.passage.sentences], 4, 32, 412, 196)
    new = flow_within([(START_MARK, *(scene.words[w] for w in scene.sentence))], 4, 266, 412, 72)[0]
    found = scene.occurrences(scene.history)[:lit]
    names: dict[tuple[int, int], str] = {}
    for row, history in enumerate(scene.histories):
        for s, t in scene.occurrences(history):
            for place in range(max(0, t + 2 - scene.N), t + 2):
                names[s, place] = f"{names.get((s, place), '')} gram:{row}:{scene.passage.ids[s][t]}"
    roles = {
        (s, place): role for s, t in found for place in range(t + 2) if (role := _role(place, t, scene.N))
    }
    return Panel(
        430,
        HEIGHT,
        text(4, 14, "Training text", anchor="start", strong=True),
        text(120, 14, f"{START_MARK} starts a sentence", anchor="start", size=14, role="muted"),
        [
            chip.draw(role=roles.get((s, t)), name=names.get((s, t), "").strip())
            for s, chips in enumerate(training)
            for t, chip in enumerate(chips)
        ],
        current and _frame(training[found[-1][0]][found[-1][1] + 1]),
        text(4, 248, "New sentence", anchor="start", strong=True),
        [chip.draw(role=_role(t, scene.focus, scene.N)) for t, chip in enumerate(new)],
    )


def _grid(scene: Scene) -> Grid:
    rows = len(scene.sentence)
    return Grid(108, 44, (rows, scene.n), min(78, 388 / scene.n), min(28, 138 / rows), "next")


def table(
    scene: Scene,
    values: ArrayLike,
    *parts: Drawing,
    shown: ArrayLike = True,
    shares: bool = False,
    path: bool = False,
) -> Panel:
    """Of counts, or else of `shares`. With `path`, the new sentence's cells are framed."""
    grid, numbers = _grid(scene), np.asarray(values)
    digits = 3 if 0 < numbers.min() < 0.005 else 2
    return Panel(
        500,
        HEIGHT,
        rich(grid.x - 7, 32, say("history $h$"), size=14, anchor="end", role="centre"),
        rich(grid.x + grid.width / 2, 11, say("next word $w$"), size=14, role="context"),
        [
            text(grid.centre(0, w)[0], 32, word, size=15, width=grid.cell_width - 3)
            for w, word in enumerate(scene.words)
        ],
        grid.row_labels([scene.name(h) for h in scene.histories], width=100, roles={scene.focus: "centre"}),
        grid.cells(
            numbers,
            digits=digits,
            scale=1 if shares else peak(scene.counts + scene.k),
            shown=shown,
            sources=lambda row, w: [f"gram:{row}:{w}"],
        ),
        [
            grid.outline(t, w, role="context" if numbers[t, w] else "negative")
            for t, w in enumerate(scene.sentence)
        ]
        if path
        else grid.outline(scene.focus, 0, columns=scene.n, role="centre"),
        parts,
    )


def towers(scene: Scene, counts: ArrayLike, labels: ArrayLike, change: Change | None = None) -> Drawing:
    """The focus row, a block for each occurrence, and what a smoothing method does to the blocks."""
    grid, backed = _grid(scene), scene.backed[scene.focus]
    gifts = backed.shares * backed.reserve * max(scene.total, 1)
    unit = min(44, 88 / max(scene.counts[scene.focus].max() + scene.k, gifts.max()))
    width = grid.cell_width * 0.62
    drawn: list[Drawing] = [
        line((grid.x, FLOOR), (grid.x + grid.width, FLOOR), role="muted", thickness=1),
        text(grid.x - 7, FLOOR - 32, "after", size=14, anchor="end", role="muted"),
        text(
            grid.x - 7,
            FLOOR - 13,
            scene.name(scene.history),
            anchor="end",
            width=100,
            role="centre",
            strong=True,
        ),
    ]
    for w, (count, label) in enumerate(zip(np.ravel(counts).tolist(), np.ravel(labels), strict=True)):
        middle = grid.centre(0, w)[0]
        taken = DISCOUNT if change in ("take", "share") and count and backed.reserve else 0
        given = scene.k if change == "add" else gifts[w] if change == "share" else 0
        left, top = middle - width / 2, FLOOR - (count + given) * unit
        for level in range(count):
            height = min(1, count - taken - level) * unit
            block = box(left, FLOOR - level * unit - height + 1, width, height - 1, radius=2, strong=True)
            drawn.append(group(block, role="context", sources=[f"gram:{scene.focus}:{w}"]))
        if taken:
            drawn.append(
                box(left, top, width, taken * unit, radius=2, filled=False, dashed=True, role="result")
            )
        if given:
            drawn.append(box(left, top, width, max(given * unit, 1), radius=2, strong=True, role="result"))
        wanted = w == scene.target
        role: Role | None = ("context" if label else "negative") if wanted and scene.total else None
        shown = num(label, 3 if 0 < label < 0.005 else 2)
        drawn.append(text(middle, top - 11, shown, role=role, strong=wanted, width=grid.cell_width - 2))
        drawn.append(
            text(middle, FLOOR + 14, scene.words[w], size=15, width=grid.cell_width - 3, strong=wanted)
        )
    if change == "share":
        drawn.append(
            rich(grid.x - 7, FLOOR + 33, say(r"$P(w \mid h')$"), size=15, anchor="end", role="result")
        )
        drawn += [
            text(grid.centre(0, w)[0], FLOOR + 34, num(p, 3), size=14, role="result", faded=not gifts[w])
            for w, p in enumerate(backed.shorter)
        ]
    if change:
        key = {"add": "+ $k$ each", "take": "− $D$ each", "share": r"$\beta$, shared"}[change]
        drawn.append(rich(grid.x - 7, FLOOR - 64, say(key), size=15, anchor="end", role="result"))
    return drawn
