"""The lines in which two words occur, lined up on those words."""

from functools import lru_cache

from pages.counting.contexts.scene import ENGLISH, HEIGHT, ROLES, Scene
from pages.ui.draw.svg import Drawing, box, group, text
from pages.ui.markup import Role
from pages.ui.steps import Panel

WIDTH, LEFT, TOP = 470, 26, 30
LINES_PER_WORD = 3

Line = tuple[int, int]  # which of the two words, and which of its occurrences


def shown_lines(scene: Scene) -> list[Line]:
    return [(side, k) for side in (0, 1) for k in range(min(len(scene.found[side].found), LINES_PER_WORD))]


@lru_cache(maxsize=1024)
def _word(
    word: str, x: float, y: float, width: float, role: Role | None, solid: bool, faded: bool, name: str
) -> str:
    gloss = ENGLISH.get(word)
    return group(
        role and box(2, -19, width - 4, 38, filled=True),
        solid and box(2, -19, width - 4, 38, filled=False, strong=True),
        text(width / 2, -7 if gloss else 0, word, size=16, width=width - 6, strong=solid),
        gloss and text(width / 2, 10, gloss, size=13, width=width - 4, role=role or "muted"),
        at=(x, y),
        role=role,
        faded=faded,
        name=name,
    )


def concordance(
    scene: Scene, *, hidden: bool = False, current: Line | None = None, shared: bool = False
) -> Panel:
    """Contexts are tinted. Lines other than `current` fade, and `shared` picks out what both words have."""
    reach = 2 if scene.kind == "document" else max(scene.m, 2)
    slot = (WIDTH - LEFT - 4) / (2 * reach + 1)
    lines = shown_lines(scene)
    more = [len(each.found) - LINES_PER_WORD for each in scene.found]
    gap = 18 if max(more) > 0 else 10
    pitch = min(52, (HEIGHT - TOP - 2 * gap) / len(lines))
    top = TOP + (HEIGHT - TOP - 2 * gap - pitch * len(lines)) / 2
    parts: list[Drawing] = [
        text(LEFT + (reach + offset + 0.5) * slot, top - 14, heading, size=14, role="muted")
        for offset in range(-reach, reach + 1)
        for heading in [f"{offset:+}".replace("-", "−") if offset else "word"]
    ]
    parts.append(text(14, top - 14, "line", size=13, role="muted"))
    for row, (side, k) in enumerate(lines):
        window, y = scene.found[side].occurrences[k], top + (row + 0.5) * pitch + side * gap
        faded = current is not None and (side, k) != current
        sentence = scene.passage.ids[window.sentence]

        def tint(context: int, own: Role = ROLES[side]) -> Role:
            return "result" if shared and context in scene.shared else own

        if scene.kind == "document":
            name = f"seen:{side}:{window.sentence}"
            parts.append(box(2, y - 21, WIDTH - 4, 42, role=tint(window.sentence), faded=faded, name=name))
        parts.append(text(13, y, str(window.sentence + 1), size=14, role="muted", faded=faded))
        for position in range(
            max(0, window.position - reach), min(len(sentence), window.position + reach + 1)
        ):
            word = scene.passage.sentences[window.sentence][position]
            x = LEFT + (reach + position - window.position) * slot
            if position == window.position:
                parts.append(_word("?" if hidden else word, x, y, slot, ROLES[side], True, faded, ""))
            elif scene.kind != "document" and position in window.context_positions:
                name = f"seen:{side}:{sentence[position]}"
                parts.append(_word(word, x, y, slot, tint(sentence[position]), False, faded, name))
            else:
                parts.append(_word(word, x, y, slot, None, False, faded, ""))
        if k == LINES_PER_WORD - 1 and more[side] > 0:
            parts.append(
                text(LEFT + (reach + 0.5) * slot, y + 31, f"and {more[side]} more", size=13, role="muted")
            )
    return Panel(WIDTH, HEIGHT, parts)
