"""From a text to its vocabulary, and on to one row per word."""

from dataclasses import replace

import numpy as np

from lectures_core.formulas.one_hot import one_hot
from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import Drawing, arrow, box, rich, shorten, text
from pages.ui.draw.tokens import Chip, flow, flow_within
from pages.ui.markup import Tex, say, tex
from pages.ui.steps import Panel, Step
from pages.words.one_hot.words import EXAMPLE, GLOSSES, HEIGHT, ROLES, Words

ONE_HOT = r"w_{ik} = \begin{cases} 1, & k = i \\ 0, & k \neq i \end{cases}"


def _chips(words: Words) -> list[Chip]:
    """The text in the middle of its panel, in large type if it is short."""
    sentences, width, height = words.passage.sentences, 450, HEIGHT - 74
    lines = flow(sentences, 0, 0, width, size=24, leading=62)
    if lines[-1][-1].y + lines[-1][-1].height > height:
        lines = flow_within(sentences, 0, 0, width, height, leading=38)
    chips = [chip for line in lines for chip in line]
    left = 5 + (width - max(chip.x + chip.width for chip in chips)) / 2
    top = 54 + (height - chips[-1].y - chips[-1].height) / 2
    return [replace(chip, x=chip.x + left, y=chip.y + top) for chip in chips]


def _text(words: Words, *, numbered: bool, chosen: int | None = None) -> Panel:
    chips = _chips(words)
    drawn: list[Drawing] = [rich(230, chips[0].y - 42, say("Text"))]
    for chip in chips:
        i = words.passage.vocabulary.index[chip.word]
        faded, role = chosen not in (None, i), words.roles.get(i)
        drawn.append(chip.draw(role=role, faded=faded, name=f"word:{i}", sources=[f"rows:{i}:"]))
        if numbered:
            drawn.append(text(chip.top[0], chip.y - 10, str(i + 1), role=role, strong=True, faded=faded))
        if words.passage.text == EXAMPLE:
            drawn.append(
                text(chip.bottom[0], chip.bottom[1] + 13, GLOSSES[chip.word], role="muted", faded=faded)
            )
    return Panel(460, HEIGHT, drawn)


def _goal(words: Words) -> Panel:
    drawn: list[Drawing] = [rich(240, 68, say("What we want: a vector for every word"))]
    for word, role, y in zip((words.first, words.second), ROLES, (125, 195), strict=False):
        drawn += [
            text(125, y, word, size=20, anchor="end", width=120, role=role, strong=True),
            arrow((137, y), (177, y), role="muted"),
            [box(190 + 54 * k, y - 23, 48, 46, role=role, dashed=True) for k in range(4)],
            [text(214 + 54 * k, y, "?", size=22, role=role) for k in range(4)],
        ]
    drawn.append(rich(240, 255, say("Similar words should get similar numbers."), role="muted"))
    return Panel(480, HEIGHT, drawn)


def _table(words: Words, filled: list[int], chosen: int | None = None) -> Panel:
    n = len(words.vocabulary)
    side = min(48, 248 / n)
    grid = Grid(180, 56 + (248 - n * side) / 2, (n, n), min(52, 290 / n), side, "rows")
    shown = np.isin(np.arange(n), filled)[:, None]
    cells = grid.cells(
        one_hot(range(n), n), shown=shown, active=bool(filled), sources=lambda i, _: [f"word:{i}"]
    )
    roles = words.roles
    return Panel(
        480,
        HEIGHT,
        rich(92, grid.y - 42, say("Vocabulary $V$")),
        rich(grid.x + grid.width / 2, grid.y - 42, say("One-hot vectors"), faded=not filled),
        rich(30, grid.y - 12, say("$i$"), role="muted"),
        [
            text(30, grid.centre(i, 0)[1], str(i + 1), role=roles.get(i), strong=True, name=grid.ref(i))
            for i in range(n)
        ],
        grid.row_labels(words.vocabulary, width=122, roles=roles),
        rich(
            grid.x - 2, grid.y - 12, say("place $k$"), size=14, anchor="end", role="muted", faded=not filled
        ),
        [
            text(grid.centre(0, k)[0], grid.y - 12, str(k + 1), size=14, role="muted", faded=not filled)
            for k in range(n)
        ],
        cells,
        chosen is not None and grid.outline(chosen, 0, 1, n, role=roles[chosen], key="row"),
        bool(filled) and grid.shape_label(),
    )


def encoding_steps(words: Words) -> list[Step]:
    n, (i, j, *_) = len(words.vocabulary), words.numbers
    rows = one_hot([i, j], n)
    names = {"first": words.first, "second": words.second, "i": i + 1, "j": j + 1, "n": n}
    opening = (
        "[centre:@first] and [context:@second] mean almost the same. A computer cannot see that: it only "
        "calculates. So each word must become a **vector**, a list of numbers. Press → to go on."
        if words.are_synonyms
        else "Are [centre:@first] and [context:@second] alike? A computer cannot tell: it only calculates. "
        "So each word must become a **vector**, a list of numbers. Press → to go on."
    )
    listed = Tex(r",\ \wrap ".join(tex("@word", word=shorten(word, 130)) for word in words.vocabulary))
    return [
        Step(
            "Words",
            [_text(words, numbered=False), _goal(words)],
            say(opening, **names),
            r"\text{word} \;\to\; \text{a list of numbers}",
            tex(r"\centre{@first} \to\ ? \qquad \wrap \context{@second} \to\ ?", **names),
        ),
        Step(
            "One-hot",
            [_text(words, numbered=True), _table(words, [])],
            say(
                "First list each different word once, and number the list. That is the **vocabulary** $V$, "
                "and $n$ is its size. The numbers are only labels: word 2 is not twice word 1.",
            ),
            r"n = |V| = \text{the number of words in } V",
            tex(r"V = \{ @listed \}, \quad \wrap n = @n", listed=listed, n=n),
        ),
        Step(
            "One-hot",
            [_text(words, numbered=True, chosen=i), _table(words, [i], i)],
            say(
                "The simplest vector has one place for every word. [centre:@first] is word @i, so its vector "
                "$w_{@i}$ has a 1 in place @i and 0 elsewhere. Only one place is switched on, or **hot**.",
                **names,
            ),
            r"\centre{w_i} = \text{the vector of word } i",
            tex(r"\centre{w_{@i}} = @row", row=rows[0], **names),
        ),
        Step(
            "One-hot",
            [_text(words, numbered=True, chosen=j), _table(words, [i, j], j)],
            say(
                "[context:@second] is word @j, so its 1 stands in place @j. In symbols, $w_{ik}$ is the "
                "number in place $k$ of the vector of word $i$.",
                **names,
            ),
            ONE_HOT,
            tex(r"\context{w_{@j}} = @row", row=rows[1], **names),
        ),
        Step(
            "One-hot",
            [_text(words, numbered=True), _table(words, list(range(n)))],
            say(
                "Every word now has its own **one-hot vector** of $d = @n$ numbers: $d$ is called the "
                "dimension. Point at a row to find its word in the text. Do similar words get similar rows?",
                n=n,
            ),
            r"w_i \in \mathbb{R}^d \ \text{(a list of } d \text{ numbers)}",
            tex(r"d = n = @n", n=n),
        ),
    ]
