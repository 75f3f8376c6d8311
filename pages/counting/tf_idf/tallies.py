"""Counting, drawn: the tokens of one document in stacks, and the documents that hold each word."""

from collections.abc import Collection

from pages.counting.tf_idf.scene import HEIGHT, RIGHT_WIDTH, Scene
from pages.counting.tf_idf.table import Table
from pages.ui.draw.svg import Drawing, box, group, rich, text
from pages.ui.markup import say
from pages.ui.steps import Panel


def bag_of_words(scene: Scene) -> Panel:
    counts = scene.result.counts[scene.chosen]
    row, pitch = min(46, 256 / len(scene.own)), min(76, 300 / counts.max())
    top = 184 - row * len(scene.own) / 2
    parts: list[Drawing] = [
        rich(RIGHT_WIDTH / 2, 14, say("The bag of words of $d_{@k}$", k=scene.chosen + 1)),
        box(14, 40, RIGHT_WIDTH - 28, 284, filled=False, dashed=True, radius=24, role="muted"),
    ]
    for place, word in enumerate(scene.own):
        y, name = top + (place + 0.5) * row, scene.result.words[word]
        tokens = [
            (
                box(x - pitch / 2 + 2, y - 0.4 * row, pitch - 4, 0.8 * row),
                pitch >= 36 and text(x, y, name, size=min(17, 0.65 * row), width=pitch - 8, strong=not place),
            )
            for k in range(int(counts[word]))
            for x in [RIGHT_WIDTH / 2 + (k + 0.5 - counts.max() / 2) * pitch]
        ]
        parts.append(
            group(
                tokens, role=None if place else "centre", sources=[f"token:{scene.chosen}:{word}"], tip=name
            )
        )
    return Panel(RIGHT_WIDTH, HEIGHT, parts)


def holders(table: Table, known: Collection[int], current: Collection[int]) -> Panel:
    """A slot per document, level with each word's row of the table, filled once the word is looked up."""
    scene = table.scene
    parts: list[Drawing] = [text(RIGHT_WIDTH / 2, 14, "Which documents hold the word?")]
    for row, word in enumerate(scene.order):
        y = table.counts.centre(row, 0)[1]
        slots = [
            (box(120 + 52 * k, y - 10, 46, 20), text(143 + 52 * k, y, title, size=15, strong=True))
            if word in known and scene.result.counts[k, word]
            else box(120 + 52 * k, y - 10, 46, 20, filled=False, faded=True)
            for k, title in enumerate(scene.titles)
        ]
        label = text(112, y, scene.result.words[word], size=15, anchor="end", width=100)
        parts.append(
            group(label, slots, role="context" if word in current else "muted", faded=word not in known)
        )
    return Panel(RIGHT_WIDTH, HEIGHT, parts)
