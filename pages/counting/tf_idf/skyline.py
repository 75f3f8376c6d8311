"""A document as a row of blocks: tf is a block's width, idf its height, and so the weight is its area."""

from collections.abc import Collection

from lectures_core.formulas.tf_idf import TfIdf
from pages.counting.tf_idf.scene import HEIGHT, RIGHT_WIDTH, Scene
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Drawing, group, line, path, rich, text, text_width
from pages.ui.markup import Html, num
from pages.ui.steps import Panel

LEFT, GROUND, TALLEST = 44, 226, 176
SPAN = RIGHT_WIDTH - LEFT - 6


def _block(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.1f} {y:.1f}h{width:.1f}v{-height:.1f}h{-width:.1f}Z"


def skyline(
    scene: Scene,
    title: Html,
    *,
    result: TfIdf | None = None,
    wide: Collection[int] | None = None,
    tall: Collection[int] | None = None,
    filled: Collection[int] | None = None,
    current: int | None = None,
    panel_width: float = RIGHT_WIDTH,
) -> Panel:
    """The words that have their width, their height and their area so far: all, unless told otherwise."""
    result = result or scene.result
    top = peak(result.idf)
    parts: list[Drawing] = [
        rich(RIGHT_WIDTH / 2 + 8, 14, title),
        line((LEFT, GROUND - TALLEST - 6), (LEFT, GROUND), (LEFT + SPAN, GROUND), role="muted", thickness=1),
        path(_block(LEFT, GROUND + 26, SPAN, 22), role="muted", thickness=1),
        text(LEFT - 8, GROUND + 15, "tf", anchor="end", role="centre", strong=True),
        text(
            LEFT - 8,
            GROUND - TALLEST - 18,
            "idf",
            anchor="end",
            role="context",
            strong=True,
            faded=tall == (),
        ),
    ]
    raised = [word for word in scene.own if tall is None or word in tall]
    parts += [
        text(LEFT - 5, GROUND - TALLEST * idf / top, num(idf), size=14, anchor="end", role="context")
        for idf in sorted({result.idf[word] for word in raised} - {0})
    ]
    widths = {word: SPAN * result.tf[scene.chosen, word] for word in scene.own}
    level = all(text_width(result.words[word], 14) <= width + 2 for word, width in widths.items())
    x = float(LEFT)
    for word, width in widths.items():
        if wide is not None and word not in wide:
            continue
        middle, height, name = x + width / 2, TALLEST * result.idf[word] / top, result.words[word]
        strong, roomy = word == current, width >= 31
        share = f"{num(result.counts[scene.chosen, word])}/{num(result.lengths[scene.chosen])}"
        weighed = word in raised and (filled is None or word in filled)
        parts.append(path(_block(x, GROUND + 26, width, 22), filled=True, role="centre", key=f"share:{word}"))
        parts.append(roomy and text(middle, GROUND + 15, share, size=13, role="centre"))
        if level:
            parts.append(text(middle, GROUND + 42, name, size=15, width=width + 2, strong=strong))
        elif width >= 12:
            parts.append(
                text(middle + 3, GROUND + 35, name, size=14, anchor="end", width=78, turn=-55, strong=strong)
            )
        if word in raised:
            outline = _block(x, GROUND, width, height)
            weight = num(result.weights[scene.chosen, word])
            parts.append(
                group(
                    weighed and path(outline, filled=True, key=f"area:{word}"),
                    path(outline, strong=strong or not height, key=f"outline:{word}"),
                    weighed
                    and roomy
                    and text(
                        middle, GROUND - max(height / 2, 12), weight, size=15, width=width - 2, strong=True
                    ),
                    role="result" if weighed else "context",
                    name=f"block:{word}",
                    sources=[f"token:{scene.chosen}:{word}"],
                    tip=name,
                )
            )
        x += width
    if level:
        parts.append(
            text(
                LEFT + SPAN / 2,
                GROUND + 76,
                "The widths add up to 1: the whole document",
                size=13,
                role="muted",
            )
        )
    return Panel(panel_width, HEIGHT, parts)
