"""Words of different lengths, side by side: X grows, y does not."""

from collections.abc import Sequence

from pages.inside_words.charcnn.scene import HEIGHT, PADDING, Reading
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.svg import arrow, box, group, rich, text
from pages.ui.markup import say, tex
from pages.ui.steps import Panel, Step

SIZE = r"X \in \mathbb{R}^{n \times d} \;\mapsto\; \result{y \in \mathbb{R}^{m}}"
ROW = 17.5


def word_panel(reading: Reading, number: int, scale: float, *, shown: bool = True) -> Panel:
    """X in colour only, with each filter's winning n-gram beside it and an arrow down to its y."""
    result, m = reading.result, len(reading.filters)
    X = Grid(26, 36, result.padded.shape, 8, ROW, f"X{number}")
    y = Grid(84, 292, (1, m), min(48, 148 / m), 34)
    winners = [range(t, t + len(K)) for t, K in zip(result.winners, reading.filters, strict=True)]
    chips = [
        group(
            box(x - 14, top, 28, bottom - top),
            [text(x, X.centre(t, 0)[1], reading.labels[t], size=15, strong=True) for t in rows],
            arrow((x, bottom), (x, y.y - 4), thickness=1),
            role="result",
            sources=[X.ref(t) for t in rows],
        )
        for i, rows in enumerate(winners)
        for x, top, bottom in [(y.centre(0, i)[0], X.corner(rows.start, 0)[1], X.corner(rows.stop, 0)[1])]
    ]
    return Panel(
        236,
        HEIGHT,
        text(8, 14, reading.word, size=19, anchor="start", width=220, strong=True, faded=not shown),
        [
            text(13, X.centre(t, 0)[1], letter, size=15, faded=not shown)
            for t, letter in enumerate(reading.labels)
        ],
        X.cells(result.padded, scale=reading.scale, shown=shown),
        shown and chips,
        rich(y.x - 8, y.y + 17, say("$y =$"), size=18, anchor="end", role="result", faded=not shown),
        y.cells(result.y, scale=scale, shown=shown, sources=lambda _, i: [X.ref(t) for t in winners[i]]),
    )


def length_steps(readings: Sequence[Reading]) -> list[Step]:
    """For the reader's word, the one to compare it with, a short word and a long one."""
    own, other, short, _ = readings
    scale, m = peak(*(reading.result.y for reading in readings)), len(own.filters)
    shared = sum(own.gram(i) == other.gram(i) for i in range(m))
    captions = (
        "Any spelling gets a vector from the same weights. Beside $X$ stands each filter's [result:winner]. "
        "For @shared of the @m filters, “@word” has the same winner as “@own”, and so the same number."
        if shared
        else "Any spelling gets a vector from the same weights. Beside $X$ stands each filter's "
        "[result:winner]. “@word” shares no winner with “@own”: only shared $n$-grams tie two vectors "
        "together.",
        "“@word” is shorter than a filter, so rows of zeros (@pad) fill the gap. It still gets all @m "
        "numbers."
        if PADDING in short.labels
        else "“@word” has only @n characters, and few positions to choose from. It still gets all @m "
        "numbers.",
        "“@word” has @n characters, but each filter keeps just one maximum. **The size of $y$ is the "
        "number of filters**, however long the word is.",
    )
    return [
        Step(
            "Any word",
            [word_panel(each, place, scale, shown=place <= number) for place, each in enumerate(readings)],
            say(
                caption, word=reading.word, own=own.word, shared=shared, m=m, n=len(reading.word), pad=PADDING
            ),
            SIZE,
            tex(
                r"@n \times @d \;\mapsto\; \result{@y}",
                n=len(reading.word),
                d=reading.E.shape[1],
                y=reading.result.y,
            ),
        )
        for number, (reading, caption) in enumerate(zip(readings[1:], captions, strict=True), 1)
    ]
