"""Where the work goes, and what word2vec takes away."""

from functools import cache

from lectures_core.formulas.nnlm import Operations, operations, operations_without_hidden
from pages.predicting.nnlm.scene import HEIGHT, D, H
from pages.ui.draw.svg import Drawing, arrow, box, group, line, rich, text
from pages.ui.markup import Html, Role, num, say, tex
from pages.ui.steps import Panel, Step

COST = r"\centre{(N-1)D} + \gradient{H \cdot (N-1)D} + \result{|V| \cdot H}"
ROLES: tuple[Role, ...] = ("centre", "gradient", "result")
REAL_D, REAL_H, REAL_WORDS = 100, 500, 100_000
# The notes' sentence for word2vec, around the word to be guessed.
PAST, TARGET, FUTURE = ("is", "an"), "apple", ("on", "the")


def _layers(n: int, D: int, N: int, H: int) -> Panel:
    work, inputs = operations(n, D, N, H), (N - 1) * D
    rows = (
        ("Look up in $C$", f"{N - 1} rows of {D}", "numbers copied"),
        ("Hidden layer $W$", f"{H} × {inputs}", "multiplications"),
        ("Output layer $U$", f"{n:,} × {H}", "multiplications"),
    )
    sizes = say(r"$|V| = @n, \quad N = @N, \quad D = @D, \quad H = @H$", n=n, N=N, D=D, H=H)
    drawn: list[Drawing] = [rich(240, 18, sizes, size=19)]
    for row, ((name, shape, unit), count, role) in enumerate(zip(rows, work, ROLES, strict=True)):
        y = 52 + row * 96
        drawn.append(
            group(
                box(4, y, 472, 80, radius=10),
                rich(20, y + 26, say(f"**{name}**"), size=19, anchor="start"),
                text(20, y + 56, shape, size=17, anchor="start"),
                text(460, y + 28, f"{count:,}", size=24, anchor="end", strong=True),
                text(460, y + 58, unit, size=14, anchor="end"),
                role=role,
            )
        )
    return Panel(480, HEIGHT, drawn)


def _shares(work: Operations) -> Panel:
    """One square of work, cut in the layers' proportions."""
    top, side = 52.0, 272
    drawn: list[Drawing] = [text(10 + side / 2, 18, "Share of one prediction's work", size=17)]
    for row, (share, role) in enumerate(zip(work.shares, ROLES, strict=True)):
        y = 92 + row * 96
        label = f"{share:.1%}" if share >= 0.001 else "< 0.1%"
        drawn += [
            box(10, top, side, max(share * side, 0.6), radius=0, strong=True, role=role),
            line((side + 12, top + share * side / 2), (side + 52, y), role=role, thickness=1),
            text(side + 58, y, label, size=22, anchor="start", strong=True, role=role),
        ]
        top += share * side
    return Panel(420, HEIGHT, drawn)


@cache
def cost_steps(n: int, N: int) -> list[Step]:
    toy = (
        "What did one prediction cost? Every wire is one multiplication, so a layer costs its matrix's size."
    )
    modest = (
        "Now give it a realistic $D$ and $H$, but only @n words. The [result:output layer] already does "
        "@share% of the work."
    )
    real = (
        "A real vocabulary has @n words, and softmax needs a score for each. The [result:output layer] takes "
        "@share% of the work, for every word of the corpus. That is why it is slow."
    )
    cases = {(n, D, H): toy, (1000, REAL_D, REAL_H): modest, (REAL_WORDS, REAL_D, REAL_H): real}
    numbers = r"\centre{@lookup} + \gradient{@hidden} + \result{@output} = @total"
    return [
        Step(
            "Cost",
            [_layers(words, dim, N, hidden), _shares(work)],
            say(caption, n=words, share=num(100 * work.shares[-1], 1)),
            COST,
            tex(numbers, total=sum(work), **work._asdict()),
        )
        for (words, dim, hidden), caption in cases.items()
        for work in [operations(words, dim, N, hidden)]
    ]


def _slab(y: float, width: float, label: Html, role: Role, *, gone: bool = False) -> Drawing:
    return [
        group(
            box(235 - width / 2, y, width, 36, radius=8, dashed=gone),
            rich(235, y + 18, label),
            role=role,
            faded=gone,
        ),
        gone and line((235 - width / 2 - 6, y + 36), (235 + width / 2 + 6, y), role="negative", strong=True),
    ]


def _design(title: str, changes: int, work: Operations) -> Panel:
    """The model after so many of word2vec's three changes, read from the bottom up."""
    drawn: list[Drawing] = [
        box(2, 2, 466, HEIGHT - 4, filled=False, role="muted", faded=True, radius=10),
        text(16, 22, title, size=18, anchor="start", strong=True),
        text(454, 22, f"{sum(work):,} operations", size=17, anchor="end", role="result", strong=True),
        _slab(46, 420, say("softmax over $|V|$ words: [context:“@word”]?", word=TARGET), "result"),
        _slab(114, 260, say("hidden layer, $\\tanh$: $H$ numbers"), "gradient", gone=changes >= 1),
        _slab(182, 170, say("mean: $D$ numbers"), "centre")
        if changes >= 2
        else _slab(182, 290, say("end to end: $(N-1)D$ numbers"), "centre"),
        arrow((235, 180), (235, 85), role="muted")
        if changes
        else [arrow((235, y), (235, y - 27), role="muted") for y in (180, 112)],
    ]
    for place, word in enumerate((*PAST, "?", *FUTURE)):
        x, used = 59 + place * 88, word in PAST or (word in FUTURE and changes >= 3)
        role: Role = "centre" if used else "context" if word == "?" else "muted"
        drawn.append(
            group(
                box(x - 38, 286, 76, 36),
                text(x, 304, word, size=18, strong=used),
                role=role,
                faded=role == "muted",
            )
        )
        drawn.append(used and arrow((x, 282), (235 + (place - 2) * 30, 222), role="centre"))
    return Panel(470, HEIGHT, drawn)


@cache
def word2vec_steps() -> list[Step]:
    n, dim, before = REAL_WORDS, REAL_D, len(PAST)
    original = _design("NNLM", 0, operations(n, dim, before + 1, REAL_H))
    changes = (
        (
            "No hidden layer",
            operations_without_hidden(n, dim, before, averaged=False),
            "If only the vectors are wanted, the prediction may be crude. word2vec makes three changes. "
            "First, the [gradient:hidden layer] goes.",
            r"s = U x",
            r"@lookup + @n \cdot @lookup = \result{@total}",
        ),
        (
            "No word order",
            operations_without_hidden(n, dim, before, averaged=True),
            "Second, the vectors are [centre:averaged], not laid end to end. Word order is lost, but the "
            "input has only $D$ numbers, however many words there are.",
            r"x = \operatorname{mean}_{w \in \text{context}} C(\centre{w})",
            r"@lookup + @n \cdot @D = \result{@total}",
        ),
        (
            "CBOW",
            operations_without_hidden(n, dim, before + len(FUTURE), averaged=True),
            "Third, the [centre:words after the gap] join in, almost for free. This is CBOW. The factor "
            "$|V|$ is still there: hierarchical softmax and negative sampling will remove it.",
            r"\text{context} = (w_{t-2}, w_{t-1}, \centre{w_{t+1}, w_{t+2}})",
            r"@lookup + @n \cdot @D = \result{@total}",
        ),
    )
    return [
        Step(
            "word2vec",
            [original, _design(title, number, work)],
            say(caption),
            symbols,
            tex(
                r"|V| = @n,\ D = @D\colon\quad \wrap " + numbers,
                lookup=work.lookup,
                n=n,
                D=dim,
                total=sum(work),
            ),
        )
        for number, (title, work, caption, symbols, numbers) in enumerate(changes, 1)
    ]
