"""A word's letters with its n-grams under them, and n-grams as a bag of chips."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pages.ui.draw.svg import Drawing, Marks, box, group, line, rich, text
from pages.ui.draw.tokens import Chip, flow
from pages.ui.markup import Html
from pages.ui.steps import Panel

HEIGHT = 330
WIDTH = 490
STAIRS = 8


def gram_name(gram: str) -> str:
    """What `sources` calls an n-gram, whatever characters it has."""
    return f"gram:{gram.encode(errors='replace').hex()}"


def stairs_panel(
    title: Html,
    word: str,
    grams: Sequence[str],
    marks: Callable[[int], Marks] = lambda number: {"role": "result"},
    *,
    frame: int | None = None,
) -> Panel:
    """N-grams of one size, each under its letters. Those marked `dashed` are struck out."""
    wrapped = f"<{word}>"
    cell = min(46, (WIDTH - 12) / len(wrapped))
    left, size = (WIDTH - cell * len(wrapped)) / 2, min(22, cell * 0.8)
    parts: list[Drawing] = [
        group(
            box(left + cell * at + 1, 40, cell - 2, 38),
            text(left + cell * (at + 0.5), 59, letter, size=size + 2, strong=True),
            role="centre" if 0 < at <= len(word) else "muted",
            name=f"letter:{at}",
        )
        for at, letter in enumerate(wrapped)
    ]
    # Single letters skip the opening bracket.
    first = int(bool(grams) and len(grams[0]) == 1)
    for number, gram in enumerate(grams):
        at, y, style = first + number, 90 + 30 * (number % STAIRS), marks(number)
        x, width, struck = left + cell * at, cell * len(gram), style.pop("dashed", False)
        parts.append(
            group(
                box(x + 1, y, width - 2, 26),
                [
                    text(x + cell * (k + 0.5), y + 13, letter, size=min(size, 18), strong=not struck)
                    for k, letter in enumerate(gram)
                ],
                struck and line((x + 5, y + 13), (x + width - 5, y + 13), role="negative", thickness=1.2),
                **(
                    style
                    | Marks(
                        name=gram_name(gram),
                        sources=[gram_name(gram), *(f"letter:{at + k}" for k in range(len(gram)))],
                    )
                ),
            )
        )
    if frame is not None:
        outline = box(0, 37, cell * len(grams[frame]), 44, filled=False, strong=True)
        parts.append(group(outline, at=(left + cell * (first + frame), 0), role="result", key="frame"))
    return Panel(WIDTH, HEIGHT, rich(WIDTH / 2, 18, title), parts)


def chips(
    labels: Sequence[str], top: float, bottom: float, *, width: float = WIDTH - 24, largest: int = 30
) -> tuple[list[Chip], Drawing]:
    """As many as fit, in the largest type that holds them all, and a note on the rest."""
    for size in range(largest, 13, -2):
        (laid,) = flow([labels], 12, top, width, size=size, leading=size / 2.5)
        if not laid or laid[-1].bottom[1] <= bottom:
            return laid, None
    fitting = [chip for chip in laid if chip.bottom[1] <= bottom - 20]
    note = text(
        12, bottom - 8, f"… and {len(laid) - len(fitting)} more", size=14, anchor="start", role="muted"
    )
    return fitting, note


def bag_panel(title: Html, grams: Sequence[str], so_far: int, newest: int) -> Panel:
    """The first `so_far` n-grams, of which the last `newest` stand out. A repeat raises its chip's count."""

    def labels(counts: Mapping[str, int]) -> list[str]:
        return [gram if count == 1 else f"{gram} ×{count}" for gram, count in counts.items()]

    laid, note = chips(labels(Counter(grams)), 52, HEIGHT - 12)
    held, fresh = Counter(grams[:so_far]), grams[so_far - newest : so_far]
    waiting = [
        box(chip.x, chip.y, chip.width, chip.height, filled=False, dashed=True, role="muted", faded=True)
        for chip in laid[len(held) :]
    ]
    return Panel(
        WIDTH,
        HEIGHT,
        rich(WIDTH / 2, 18, title),
        box(2, 40, WIDTH - 4, HEIGHT - 44, filled=False, radius=12, role="muted", faded=True),
        [
            replace(chip, word=label).draw(
                role="result" if gram in fresh else None, name=gram_name(gram), sources=(gram_name(gram),)
            )
            for chip, gram, label in zip(laid, held, labels(held), strict=False)
        ],
        waiting,
        len(held) > len(laid) and note,
    )


def families_panel(
    title: Html, grams: Mapping[str, Sequence[str]], marks: Callable[[str], Marks], width: float = WIDTH
) -> Panel:
    """Each word above its n-grams. `marks` styles an n-gram, and strikes it out if it is `dashed`."""
    height = (HEIGHT - 34) / max(len(grams), 2)
    parts: list[Drawing] = []
    for number, (word, own) in enumerate(grams.items()):
        top = 36 + height * number
        laid, note = chips(own, top + 26, top + min(height - 4, 92), width=width - 24, largest=18)
        parts += [
            text(12, top + 11, word, size=18, anchor="start", strong=True, sources=map(gram_name, own)),
            [gram_chip(chip, marks(chip.word)) for chip in laid],
            note,
        ]
    return Panel(width, HEIGHT, rich(12, 18, title, anchor="start"), parts)


def gram_chip(chip: Chip, marks: Marks) -> str:
    name = gram_name(chip.word)
    return chip.draw(struck=marks.pop("dashed", False), **(marks | Marks(name=name, sources=(name,))))


def dictionary_panel(title: Html, grams: Sequence[str], marks: Callable[[str], Marks]) -> Panel:
    laid, note = chips(grams, 52, HEIGHT - 12)
    return Panel(
        WIDTH,
        HEIGHT,
        rich(12, 18, title, anchor="start"),
        box(2, 40, WIDTH - 4, HEIGHT - 44, filled=False, radius=12, role="muted", faded=True),
        [gram_chip(chip, marks(chip.word)) for chip in laid],
        note,
    )


def seen_marks(seen: bool) -> Marks:
    return Marks(role="result") if seen else Marks(dashed=True)
