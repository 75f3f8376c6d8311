"""The text with its dropped tokens struck out, and one window before and after."""

from collections.abc import Callable, Sequence

from lectures_core.formulas.thinning import Thinning
from pages.predicting.subsampling.scene import HEIGHT, WIDTH, Scene
from pages.ui.draw.svg import Drawing, Marks, arc, path, rich, shorten, text
from pages.ui.draw.tokens import Chip
from pages.ui.markup import Html, say
from pages.ui.steps import Panel


def text_panel(
    scene: Scene,
    title: Html,
    marks: Callable[[int], Marks] = lambda token: {},
    dropped: Callable[[int], bool] = lambda token: False,
    after: Thinning | None = None,
) -> Panel:
    words = scene.passes[0].words
    chips = []
    for token, chip in enumerate(scene.chips):
        style = Marks(name=f"token:{token} word:{words[token]}", sources=(f"draw:{token}",))
        if dropped(token):
            style["role"] = "negative"
        chips.append(chip.draw(struck=dropped(token), **(style | marks(token))))
    return Panel(
        WIDTH,
        HEIGHT,
        rich(6, 18, title, anchor="start"),
        chips,
        _pairs(scene, after),
    )


def _pairs(scene: Scene, after: Thinning | None) -> Drawing:
    """One square per training pair, in the whole text or `after` a pass."""
    drawn, thinned = after or scene.passes[0], after is not None
    count, spent = len(drawn.pairs(scene.m, thinned)), drawn.pairs_with(scene.top, scene.m, thinned)
    rows = 4
    squares = [
        f"M{6 + 11.5 * (number // rows)} {274 + 11.5 * (number % rows)}h9v9h-9z" for number in range(count)
    ]
    label = say(
        "Training pairs: @count, of which [centre:@spent with “@word”]",
        count=count,
        spent=spent,
        word=shorten(scene.words[scene.top], 150),
    )
    return (
        rich(6, 254, label, anchor="start"),
        path("".join(squares[:spent]), filled=True, role="centre", strong=True),
        path("".join(squares[spent:]), filled=True, role="muted"),
    )


def windows_panel(scene: Scene, centre: int, *, after: bool) -> Panel:
    drawn = scene.passes[0]
    return Panel(
        WIDTH,
        HEIGHT,
        rich(WIDTH / 2, 18, say("Window in the whole text")),
        _window(scene, centre, drawn.window(centre, scene.m, thinned=False), 82),
        rich(WIDTH / 2, 182, say("Window after dropping"), faded=not after),
        after and _window(scene, centre, drawn.window(centre, scene.m), 246),
    )


def _window(scene: Scene, centre: int, context: Sequence[int], y: float) -> Drawing:
    """The centre in the middle, its context to the sides, and under each word its distance in the text."""
    slot = min(104, (WIDTH - 4) / (2 * scene.m + 1))
    order = sorted([centre, *context])

    def chip(token: int) -> Chip:
        middle = WIDTH / 2 + slot * (order.index(token) - order.index(centre))
        return Chip(scene.tokens[token], middle - slot / 2 + 3, y, slot - 6, 32)

    parts = [chip(centre).draw(role="centre", sources=(f"token:{centre}",))]
    for token in context:
        distance, (x, bottom) = abs(token - centre), chip(token).bottom
        new = distance > scene.m
        marks = Marks(role="result" if new else "context")
        parts += [
            arc(chip(centre).top, chip(token).top, 8 + 10 * abs(x - WIDTH / 2) / slot, **marks),
            chip(token).draw(**(marks | Marks(sources=(f"token:{token}",)))),
            text(x, bottom + 14, f"{distance} away", size=14, role="result" if new else "muted", strong=new),
        ]
    return parts
