"""Two words as a graph: each is tied to its contexts, and the shared ones bridge the gap."""

from pages.counting.contexts.scene import ENGLISH, HEIGHT, ROLES, Scene
from pages.ui.draw.svg import Drawing, Point, box, group, line, text
from pages.ui.markup import Role
from pages.ui.steps import Panel

WIDTH, MIDDLE, NODE = 500, 180, 84
MOST_IN_A_COLUMN = 6


def _node(at: Point, word: str, role: Role, *, strong: bool = False, sources: tuple[str, ...] = ()) -> str:
    gloss = ENGLISH.get(word)
    return group(
        box(-NODE / 2, -19, NODE, 38, radius=12),
        strong and box(-NODE / 2, -19, NODE, 38, radius=12, filled=False, strong=True),
        text(0, -7 if gloss else 0, word, width=NODE - 6, strong=strong),
        gloss and text(0, 10, gloss, size=13, width=NODE - 4),
        at=at,
        role=role,
        sources=sources,
    )


def bridges(scene: Scene, *, hidden: bool = False) -> Panel:
    words_x = (146, 354)
    a, b = (each.counts for each in scene.found)
    columns: list[tuple[float, str, Role, list[int]]] = [
        (44, "Its own", ROLES[0], [k for k in scene.seen if not b[k]]),
        (250, "Shared contexts", "result", scene.shared),
        (456, "Its own", ROLES[1], [k for k in scene.seen if not a[k]]),
    ]
    parts: list[Drawing] = []
    for x, heading, role, members in columns:
        shown = members[:MOST_IN_A_COLUMN]
        parts.append(text(x, 16, heading, size=15, role=role, strong=True))
        if not members:
            parts.append(text(x, MIDDLE, "none", role="muted"))
        if len(members) > len(shown):
            parts.append(text(x, 34, f"{len(shown)} of {len(members)}", size=13, role="muted"))
        for row, k in enumerate(shown):
            y = MIDDLE + (row - (len(shown) - 1) / 2) * min(110, 280 / len(shown))
            for side, counts in enumerate((a, b)):
                towards = 1 if x > words_x[side] else -1
                start = words_x[side] + towards * NODE / 2, MIDDLE
                end = x - towards * NODE / 2, y
                if counts[k]:
                    parts.append(line(start, end, role=role, thickness=min(1 + counts[k], 6)))
            parts.append(_node((x, y), scene.labels[k], role, sources=(f"seen:0:{k}", f"seen:1:{k}")))
    parts += [
        _node((x, MIDDLE), "?" if hidden else word, role, strong=True)
        for x, word, role in zip(words_x, scene.pair, ROLES, strict=True)
    ]
    return Panel(WIDTH, HEIGHT, parts)
