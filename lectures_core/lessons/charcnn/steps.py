"""A word becomes a matrix. Each filter slides down it, and keeps its largest response."""

import operator
from collections.abc import Iterator
from functools import reduce

from lectures_core.lessonkit import Case, Equation, Message, Step, Symbol, Tex, leaders
from lectures_core.lessonkit.functions import Collapsed, Dot, maximum, word_for
from lectures_core.lessons.charcnn.figures import Sliding, positions_shown, spelling
from lectures_core.lessons.charcnn.scene import D, Reading, written

LETTERS = Tex(r"w = [c_1, \dots, c_n], \quad e_c \in \mathbb{R}^d")
STACK = Tex(r"X = \begin{bmatrix} e_{c_1} \\ \vdots \\ e_{c_n} \end{bmatrix} \in \mathbb{R}^{n \times d}")
RESPONSE = Tex(r"r_{i,t} = \sum_{q=1}^{k_i} X_{t+q-1} \cdot \centre{K_{i,q}}")
MAXIMUM = Tex(r"\result{y_i} = \max_t\, r_{i,t}")


def letters(reading: Reading) -> Iterator[Step]:
    word, n = reading.word, len(reading.word)
    repeated = max(word, key=word.count)
    again = [t for t in range(n) if word[t] == repeated and word.count(repeated) > 1]
    sizes = Symbol("n", n), Symbol("d", D)
    yield Step(
        "letters",
        "letters",
        spelling(reading, 0, [], again),
        Message("letters", d=D),
        *sizes,
        symbols=LETTERS,
    )
    first = written(word[0])
    yield Step(
        "first-row",
        "letters",
        spelling(reading, 1, [0], again),
        Message("first-row", letter=first),
        Symbol(Tex(r"e_{\centre{@letter}}", letter=first), reading.result.X[0]),
        symbols=Tex(r"X_1 = e_{\centre{c_1}}"),
    )
    yield Step(
        "stack",
        "letters",
        spelling(reading, n, again, again),
        Message("stack", letter=written(repeated), times=word.count(repeated)),
        Tex(r"X \in \mathbb{R}^{@n \times @d}", n=n, d=D),
        symbols=STACK,
    )


def responding(reading: Reading, i: int, t: int, *, slowly: bool = False) -> list[Equation]:
    """`slowly`, the first row's products are written out too."""
    pairs = zip(reading.result.padded[t:], reading.filters[i], strict=False)
    rows = [Dot(Symbol("X", x), Symbol("K", k, "centre")) for x, k in pairs]
    response = Symbol(Tex("r_{@i,@t}", i=i + 1, t=t + 1), reading.result.maps[i][t])
    first = Equation(Symbol(word_for("row-1"), reading.result.terms[i][t, 0]), rows[0])
    return [first] * slowly + [Equation(response, reduce(operator.add, map(Collapsed, rows)))]


def pooling(figure: Sliding, i: int) -> Step:
    reading, responses = figure.reading, figure.maps[i]
    y, m = reading.result.y, len(figure.maps)
    which = Case("first" if i == 0 else "last" if i == m - 1 else "again")
    caption = [Message("maximum", which=which, gram=reading.gram(i), best=y[i], y=y, m=m)]
    if (tied := len(leaders(responses))) > 1:
        caption.append(Message("tie", count=tied))
    return Step(
        f"max-{i + 1}",
        "more" if i else "pool",
        figure.at(i, reading.winners[i], known=len(responses), pooled=i + 1),
        caption,
        Equation(Symbol(Tex("y_{@i}", i=i + 1), y[i], "result"), maximum(Symbol("r", responses))),
        symbols=MAXIMUM,
    )


def sliding(reading: Reading, *, live: bool = True) -> Iterator[Step]:
    figure, n, k = Sliding(reading, live=live), len(reading.word), len(reading.filters[0])
    count = Symbol(word_for("positions"), len(figure.maps[0]), "result")
    fitting = Symbol("n", n) - Symbol("k_1", k, "centre") + 1
    yield Step(
        "filter-1",
        "slide",
        figure.at(0, 0, known=0, pooled=0),
        Message("detector", k=k, padded=n < k),
        Tex(r"\centre{K_1} \in \mathbb{R}^{@k \times @d}", k=k, d=D),
        Equation(count, maximum(1, fitting) if n < k else fitting),
    )
    shown = positions_shown(reading)
    for t in shown:
        move = Case("first" if t == 0 else "down" if t - 1 in shown else "jump")
        yield Step(
            f"position-{t + 1}",
            "slide",
            figure.at(0, t, known=t + 1, pooled=0),
            Message("position", move=move, t=t + 1, gram=reading.gram(0, t), r=figure.maps[0][t]),
            *responding(reading, 0, t, slowly=t == 0),
            symbols=RESPONSE,
        )
    yield pooling(figure, 0)
    for i, K in enumerate(reading.filters[1:], 1):
        last = len(figure.maps[i]) - 1
        yield Step(
            f"filter-{i + 1}",
            "more",
            figure.at(i, last, known=last + 1, pooled=i),
            Message(
                "another",
                i=i + 1,
                k=len(K),
                n=n,
                padded=n < len(K),
                count=last + 1,
                gram=reading.gram(i, last),
            ),
            *responding(reading, i, last),
            symbols=RESPONSE,
        )
        yield pooling(figure, i)
