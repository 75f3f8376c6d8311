"""What a whole vocabulary costs: n × n numbers against n × d."""

from lectures_core.formulas.one_hot import FLOAT32_BYTES, Memory, memory
from pages.ui.draw.svg import Drawing, box, group, line, rich, text
from pages.ui.markup import Role, equals, num, say, tex
from pages.ui.steps import Panel, Step
from pages.words.one_hot.words import HEIGHT

MEMORY = r"\negative{n \times n} \ \text{ against } \ \context{n \times d}"
SIDE, LEFT, TOP = 240, 70, 58
UNITS = {"GB": 10**9, "MB": 10**6, "kB": 10**3, "bytes": 1}
MOST_RULED = 12


def _size(count: int) -> str:
    unit = next(unit for unit, size in UNITS.items() if count >= size)
    return f"{count / UNITS[unit]:,g} {unit}"


def _table(title: str, n: int, columns: int, size: int, role: Role, inside: Drawing, *, faded: bool) -> Panel:
    """Drawn to scale, but never thinner than a hair."""
    width = max(SIDE * columns / n, 1)
    rules = [
        *(
            line((LEFT, TOP + SIDE * k / n), (LEFT + width, TOP + SIDE * k / n), thickness=0.5)
            for k in range(n * (n <= MOST_RULED))
        ),
        *(
            line((LEFT + SIDE * k / n, TOP), (LEFT + SIDE * k / n, TOP + SIDE), thickness=0.5)
            for k in range(columns * (n <= MOST_RULED))
        ),
    ]
    return Panel(
        470,
        HEIGHT,
        group(
            rich(LEFT, 16, say(title), anchor="start"),
            text(LEFT, TOP - 13, f"{num(columns)} places", size=14, anchor="start", role="muted"),
            text(LEFT - 16, TOP + SIDE / 2, f"{num(n)} words", size=14, role="muted", turn=-90),
            group(box(LEFT, TOP, width, SIDE, radius=0, strong=width < 6), rules, inside, role=role),
            text(
                LEFT + width + 18,
                TOP + SIDE / 2 - 14,
                _size(size),
                size=28,
                anchor="start",
                role=role,
                strong=True,
            ),
            text(
                LEFT + width + 18,
                TOP + SIDE / 2 + 16,
                f"{num(n)} × {num(columns)}",
                size=15,
                anchor="start",
                role="muted",
            ),
            faded=faded,
        ),
    )


def _panels(cost: Memory, *, dense: bool) -> list[Panel]:
    n, cell = cost.n, SIDE / cost.n
    ones: Drawing = (
        [box(LEFT + k * cell, TOP + k * cell, cell, cell, radius=0, strong=True) for k in range(n)]
        if n <= MOST_RULED
        else [
            line((LEFT, TOP), (LEFT + SIDE, TOP + SIDE)),
            text(LEFT + SIDE / 2 + 10, TOP + SIDE / 2 - 10, "the 1s", size=15, turn=45),
            text(LEFT + SIDE * 0.76, TOP + SIDE * 0.2, "all 0", size=18),
            text(LEFT + SIDE * 0.24, TOP + SIDE * 0.8, "all 0", size=18),
        ]
    )
    return [
        _table("[negative:One-hot:] $n \\times n$", n, n, cost.one_hot_bytes, "negative", ones, faded=False),
        _table(
            "[context:Dense:] $n \\times d$", n, cost.d, cost.dense_bytes, "context", None, faded=not dense
        ),
    ]


def storage_steps(words: int, n: int, d: int) -> list[Step]:
    toy, real = memory(words, 2), memory(n, d)
    sizes = {"n": n, "d": d, "each": FLOAT32_BYTES}
    return [
        Step(
            "Memory",
            _panels(toy, dense=True),
            say(
                "One more difference is size. Write out the vectors of all @n words, at @each bytes a "
                "number. With so small a vocabulary, neither table is a burden.",
                n=words,
                each=FLOAT32_BYTES,
            ),
            MEMORY,
            tex(
                r"\negative{@n \cdot @n} \cdot @each = @large \text{ bytes}, \quad \wrap \context{@n \cdot "
                r"2} \cdot @each = @small \text{ bytes}",
                n=words,
                each=FLOAT32_BYTES,
                large=toy.one_hot_bytes,
                small=toy.dense_bytes,
            ),
        ),
        Step(
            "Memory",
            _panels(real, dense=False),
            say(
                "Now take a vocabulary of @n words. Each new word adds a row **and** a column, so the "
                "one-hot table grows to [negative:@size], nearly all of it zeros.",
                size=_size(real.one_hot_bytes),
                **sizes,
            ),
            r"\negative{n \times n} \text{ numbers}",
            tex(
                r"\negative{@n \cdot @n} \cdot @each \text{ bytes} = @size",
                size=_size(real.one_hot_bytes),
                **sizes,
            ),
        ),
        Step(
            "Memory",
            _panels(real, dense=True),
            say(
                "Dense vectors need only about $d = @d$ places, however many words there are: the thin "
                "strip, [context:@size]. The rest of the course is about finding good numbers to put in it.",
                size=_size(real.dense_bytes),
                **sizes,
            ),
            r"\frac{\negative{n \times n}}{\context{n \times d}} = \frac{n}{d}",
            tex(
                r"\frac{@n}{@d} @equals \result{@ratio} \text{ times smaller}",
                equals=equals(real.ratio),
                ratio=real.ratio,
                **sizes,
            ),
        ),
    ]
