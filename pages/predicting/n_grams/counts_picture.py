"""The two texts, the table of next words, and one of its rows as towers of counts."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from pages.predicting.language_models import START_MARK, small_text
from pages.predicting.n_grams.scene import DISCOUNT, METHODS, Scene
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.svg import Drawing, box, group, line, rich, text
from pages.ui.draw.tokens import Chip, flow_within
from pages.ui.markup import Role, num, say
from pages.ui.steps import Panel

HEIGHT = 340
FLOOR, TALLEST = 262, 190
Change = Literal["add", "take", "share"]
KEYS: dict[Change | None, str] = {
    None: "a block for each time in the text",
    "add": "$k$ made-up blocks on every tower",
    "take": "dashed: $D$ is cut off each tower",
    "share": "the cuttings go to the unseen words",
}


def _role(t: int, following: int, N: int) -> Role | None:
    """Of chip t, where chip 0 is the start mark and `following` is the position of the predicted word."""
    return "context" if t == following + 1 else "centre" if following + 1 - N < t <= following else None


def _chips(scene: Scene, sentence: Iterable[int]) -> list[str]:
    return [START_MARK, *(scene.words[w] for w in sentence)]


def _frame(chip: Chip) -> str:
    outline = box(-2, -2, chip.width + 4, chip.height + 4, filled=False, strong=True)
    return group(outline, at=(chip.x, chip.y), role="context", key="reader")


def _scoreboard(scene: Scene, scored: int) -> Drawing:
    """What the first few methods make of the whole sentence."""
    return [
        (
            text(x, 304, method, size=14, role="muted"),
            text(x, 326, f"P = {small_text(p)}", strong=True, role="result" if p else "negative", width=112),
        )
        for x, method in zip((56, 172, 288), METHODS[:scored], strict=False)
        for p in [scene.scores[method].product]
    ]


def texts(scene: Scene, lit: int | None = None, current: bool = False, scored: int = 0) -> Panel:
    """`lit` occurrences of the focus history are coloured; with `current`, the last of them is framed."""
    training = flow_within([_chips(scene, ids) for ids in scene.passage.ids], 4, 32, 340, 160)
    new = flow_within([_chips(scene, scene.sentence)], 4, 232, 340, 56)[0]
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
        350,
        HEIGHT,
        text(4, 14, "Training text", anchor="start", strong=True),
        text(120, 14, f"{START_MARK} starts a sentence", anchor="start", size=14, role="muted"),
        [
            chip.draw(role=roles.get((s, t)), name=names.get((s, t), "").strip())
            for s, chips in enumerate(training)
            for t, chip in enumerate(chips)
        ],
        current and _frame(training[found[-1][0]][found[-1][1] + 1]),
        text(4, 214, "New sentence", anchor="start", strong=True),
        [chip.draw(role=_role(t, scene.focus, scene.N)) for t, chip in enumerate(new)],
        _scoreboard(scene, scored),
    )


def table(
    scene: Scene, values: ArrayLike, *, shown: ArrayLike = True, shares: bool = False, path: bool = False
) -> Panel:
    """Of counts, or else of `shares`. With `path`, the new sentence's cells are framed."""
    rows, numbers, left = len(scene.sentence), np.asarray(values), 44 + 30 * scene.N
    grid = Grid(left, 82, (rows, scene.n), min(56, max(36, 250 / scene.n)), min(46, 250 / rows), "next")
    return Panel(
        left + max(grid.width, 200) + 16,
        HEIGHT,
        rich(left + 100, 14, say("After [centre:history $h$] comes [context:word $w$]")),
        grid.column_labels(scene.words, width=56, roles={scene.target: "context"}),
        grid.row_labels(
            [scene.name(h) for h in scene.histories], width=left - 8, roles={scene.focus: "centre"}
        ),
        grid.cells(
            numbers,
            digits=3 if 0 < numbers.min() < 0.005 else 2,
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
    )


def towers(scene: Scene, counts: ArrayLike, labels: ArrayLike, change: Change | None = None) -> Panel:
    """The focus row, a block for each occurrence, and what a smoothing method does to the blocks."""
    backed, pitch = scene.backed[scene.focus], min(58, max(42, 290 / scene.n))
    gifts = backed.shares * backed.reserve * max(scene.total, 1)
    unit = min(70, TALLEST / max(scene.counts[scene.focus].max() + scene.k, gifts.max()))
    whole, width = max(pitch * scene.n, 260), pitch * 0.66
    drawn: list[Drawing] = [
        text(
            whole / 2, 14, f"The row of {scene.name(scene.history)}", width=whole, role="centre", strong=True
        ),
        rich(whole / 2, 36, say(KEYS[change]), size=14, role="result" if change else "muted"),
        line((0, FLOOR), (whole, FLOOR), role="muted", thickness=1),
    ]
    for w, (count, label) in enumerate(zip(np.ravel(counts).tolist(), np.ravel(labels), strict=True)):
        middle = whole / 2 + (w + 0.5 - scene.n / 2) * pitch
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
        drawn.append(text(middle, top - 12, shown, size=18, role=role, strong=wanted, width=pitch - 2))
        drawn.append(text(middle, FLOOR + 15, scene.words[w], size=15, width=pitch - 2, strong=wanted))
        if change == "share":
            hint = num(backed.shorter[w], 3)
            drawn.append(text(middle, FLOOR + 64, hint, size=14, role="result", faded=not gifts[w]))
    if change == "share":
        drawn.append(
            rich(whole / 2, FLOOR + 42, say(r"in proportion to $P(w \mid h')$"), size=14, role="result")
        )
    return Panel(whole, HEIGHT, drawn)
