"""From a word to the matrix X, a row for each letter."""

import numpy as np

from pages.inside_words.charcnn.scene import HEIGHT, SPACE, D, Reading, letter_labels
from pages.ui.draw.grid import Grid, legend
from pages.ui.draw.svg import arrow, box, group, rich, text
from pages.ui.markup import say, tex
from pages.ui.steps import Panel, Step

STACK = r"X = \begin{bmatrix} v_{c_1} \\ \vdots \\ v_{c_n} \end{bmatrix} \in \mathbb{R}^{n \times d}"


def _panels(reading: Reading, looked_up: int | None, lit: list[int]) -> list[Panel]:
    """The first `looked_up` letters have their rows, and arrows lead to the rows in `lit`."""
    n, alphabet = len(reading.word), [letter.replace(" ", SPACE) for letter in reading.alphabet]
    side = min(34, 270 / n)
    E, X = Grid(34, 36, reading.E.shape, 34, side, "E"), Grid(322, 36, (n, D), 34, side, "X")
    used, known = np.isin(np.arange(len(alphabet)), [reading.letters[t] for t in lit]), looked_up is not None
    pitch = min(50, 330 / n)
    left = 170 - pitch * n / 2
    word = Panel(
        340,
        HEIGHT - 130,
        rich(170, 50, say("The word $w$: $n = @n$ characters", n=n)),
        [
            (
                group(
                    box(0, 0, pitch - 3, 52),
                    text(pitch / 2 - 1.5, 26, reading.labels[t], size=min(28, pitch * 0.8), strong=t in lit),
                    at=(left + t * pitch, 76),
                    role="centre" if t in lit else None,
                    sources=[E.ref(reading.letters[t]), X.ref(t)],
                ),
                rich(left + (t + 0.5) * pitch, 146, say("$c_{@t}$", t=t + 1), size=15, role="muted"),
            )
            for t in range(n)
        ],
    )
    tables = Panel(
        496,
        HEIGHT,
        rich(110, 16, say("A vector $v_c$ for each character"), faded=not known),
        letter_labels(E, alphabet, used),
        E.cells(reading.E, scale=reading.scale, shown=known),
        [
            arrow(
                (E.x + E.width + 4, E.centre(reading.letters[t], 0)[1]),
                (X.x - 30, X.centre(t, 0)[1]),
                role="centre" if t in lit else "muted",
                faded=t not in lit,
            )
            for t in range(looked_up or 0)
        ],
        rich(X.x + X.width / 2, 16, say("The word's matrix $X$"), faded=not looked_up),
        letter_labels(X, reading.labels[:n], np.isin(np.arange(n), lit)),
        X.cells(
            reading.result.X,
            scale=reading.scale,
            shown=np.arange(n)[:, None] < (looked_up or 0),
            sources=lambda t, _: [E.ref(reading.letters[t])],
        ),
        X.shape_label(),
        legend(E.x + E.width / 2, HEIGHT - 12, reading.scale),
    )
    return [word, tables]


def spelling_steps(reading: Reading) -> list[Step]:
    word, n = reading.word, len(reading.word)
    repeated = max(word, key=word.count)
    again = [t for t in range(n) if word[t] == repeated and word.count(repeated) > 1]
    values = {
        "n": n,
        "d": D,
        "first": word[0],
        "row": reading.result.X[0],
        "letter": repeated,
        "times": len(again),
    }
    return [
        Step(
            "Letters",
            _panels(reading, 0, []),
            say(
                "CharCNN has no table of words. It keeps a vector of $d = @d$ numbers for each character "
                "of the alphabet; these are the ones that this word needs. Before training they are random.",
                **values,
            ),
            r"w = [c_1, \dots, c_n], \quad v_c \in \mathbb{R}^d",
            tex("n = @n, \\quad d = @d", **values),
        ),
        Step(
            "Letters",
            _panels(reading, 1, [0]),
            say(
                "Spell the word out. Its first character is [centre:“@first”], so that character's vector "
                "is the first row of $X$.",
                **values,
            ),
            r"X_{1} = v_{\centre{c_1}}",
            tex(r"v_{\centre{@first}} = @row", **values),
        ),
        Step(
            "Letters",
            _panels(reading, n, again),
            say(
                "Each character adds a row, in order. [centre:“@letter”] comes @times times, and so its "
                "vector does too. A longer word makes a taller $X$."
                if again
                else "Each character adds a row, in order. A longer word makes a taller $X$, and that is a "
                "problem: word vectors must all have one size.",
                **values,
            ),
            STACK,
            tex(r"X \in \mathbb{R}^{@n \times @d}", **values),
        ),
    ]
