"""The training text, and its tokens stacked into one tower per word."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from pages.inside_words.rare_words.kinds import HEIGHT, WIDTH
from pages.inside_words.rare_words.scene import Scene
from pages.ui.draw.svg import Marks, box, group, line, rich, text
from pages.ui.draw.tokens import Chip, flow_within
from pages.ui.markup import say
from pages.ui.steps import Panel

FLOOR, TALLEST = 258, 200


def text_panel(scene: Scene, marks: Callable[[int], Marks], *, replaced: bool = False) -> Panel:
    """`marks` styles each token by its number. Chips are wide enough for OOV, so that none moves."""
    padded = [[word.ljust(4) for word in sentence] for sentence in scene.passage.sentences]
    chips = [
        chip
        for sentence in flow_within(padded, 6, 44, WIDTH - 52, HEIGHT - 50, leading=12)
        for chip in sentence
    ]
    return Panel(
        WIDTH - 40,
        HEIGHT,
        rich(6, 18, say("Training text: @N tokens", N=len(chips)), anchor="start"),
        [
            Chip(
                "OOV" if replaced and scene.is_rare(word) else word, chip.x, chip.y, chip.width, chip.height
            ).draw(**(marks(token) | Marks(name=f"token:{token}", sources=(f"block:{token}",))))
            for token, (word, chip) in enumerate(zip(scene.passage.tokens, chips, strict=True))
        ],
    )


def towers_panel(
    scene: Scene,
    marks: Callable[[str], Marks],
    *,
    law: bool = False,
    cut: bool = False,
    replaced: bool = False,
) -> Panel:
    """One block per token. When rare words are `replaced`, their blocks glide over to OOV's tower."""
    words, left, width = list(scene.counts), 46, WIDTH + 10
    gap = min(56, (width - left - 58) / len(words))
    unit = min(36, TALLEST / max(scene.zipf.counts[0], scene.coverage.oov_count, scene.min_count))
    columns = {word: left + gap * (rank + 0.5) for rank, word in enumerate(words)}
    oov_x = width - 26

    blocks, heights = [], Counter[float]()
    for token, word in enumerate(scene.passage.tokens):
        x = oov_x if replaced and scene.is_rare(word) else columns[word]
        heights[x] += 1
        blocks.append(
            group(
                box(-gap * 0.4, 1, gap * 0.8, unit - 2, radius=3, strong=True),
                at=(x, FLOOR - unit * heights[x]),
                **(
                    marks(word)
                    | Marks(key=f"block:{token}", name=f"block:{token}", sources=(f"token:{token}",))
                ),
            )
        )
    ranks = np.linspace(1, len(words), 60)
    level = FLOOR - unit * scene.min_count
    return Panel(
        width + 20,
        HEIGHT,
        rich(left, 18, say("Words by rank $r$: one block per token"), anchor="start"),
        line((left, FLOOR + 1), (width, FLOOR + 1), role="muted", thickness=1),
        blocks,
        [text(x, FLOOR - unit * count - 11, str(count), size=15) for x, count in heights.items() if not law],
        [
            text(x + 4, FLOOR + 12, word, size=15, anchor="end", width=76, turn=-45, faded=not heights[x])
            for word, x in columns.items()
        ],
        replaced and text(oov_x, FLOOR + 16, "OOV", role="result", strong=True),
        law
        and (
            line(
                *zip(
                    left + gap * (ranks - 0.5),
                    np.maximum(FLOOR - unit * scene.zipf.fitted(ranks), 36),
                    strict=True,
                ),
                role="gradient",
                strong=True,
            ),
            rich(width, 70, say(r"[gradient:Zipf's law:] $\gradient{C / r^s}$"), anchor="end"),
        ),
        cut
        and (
            line((left, level), (oov_x - 24, level), role="result", dashed=True),
            text(left - 6, level - 7, "min", size=13, anchor="end", role="result", strong=True),
            text(left - 6, level + 7, "count", size=13, anchor="end", role="result", strong=True),
        ),
    )
