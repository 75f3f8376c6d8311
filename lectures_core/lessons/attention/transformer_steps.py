"""What a Transformer adds, one thing at a time."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from lectures_core.arrays import steady
from lectures_core.formulas.attention import ask, attend, positions, random_scores, stack, typical_size
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.softmax import softmax
from lectures_core.lessonkit import Equation, Message, Stage, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Axis, Bars, Outline, Row, Table, peak
from lectures_core.lessonkit.functions import dot, sqrt
from lectures_core.lessons.attention import derivations
from lectures_core.lessons.attention import transformer_figures as figures
from lectures_core.lessons.attention.figures import heading, weight_bars
from lectures_core.lessons.attention.scene import AttentionInputs, Scene
from lectures_core.lessons.attention.starting import W_O
from lectures_core.lessons.attention.symbols import centre, of_clue, result, weighted_sum

KEYS_SHOWN = 6


def matrices(scene: Scene) -> Iterator[Step]:
    a, head = scene.a, scene.heads[0]
    step, asked = Stage("matrices", a), ask(a.X, a.c, head, scaled=False)
    q, v, record = result(asked.query, "q"), of_clue("v", a, a.X, "context"), asked.attention
    yield step("query", figures.query(scene, asked), Equation(q, dot(Symbol("W_Q", head.W_Q), centre(a))))
    k = of_clue("k", a, asked.keys, "context")
    yield step(
        "keys",
        figures.keys(scene, asked),
        Equation(k, dot(Symbol("W_K", head.W_K), v)),
        Equation(of_clue("s", a, record.scores), dot(q, k)),
        before=a.attention.weights[a.c],
        after=record.weights[a.c],
    )
    yield step(
        "values",
        figures.values(scene, asked),
        weighted_sum(a, record, values="y_j"),
        symbols=Tex(r"y_j = W_V\,v_j, \quad \wrap \result{h} = \sum_j a_j\,y_j"),
    )


@lru_cache(maxsize=8)
def _measured_sizes(seed: int) -> dict[int, float]:
    rng = np.random.default_rng(seed)
    return {
        d: typical_size(random_scores(figures.KEYS_MEASURED, d, rng))
        for d in AttentionInputs.d.options.values()
    }


def scaling(d: int, seed: int) -> Iterator[Step]:
    scores, sizes = random_scores(KEYS_SHOWN, d, np.random.default_rng(seed)), _measured_sizes(seed)
    divided, top = scores / np.sqrt(d), int(steady(scores).argmax())
    before, after = softmax(scores).probabilities, softmax(divided).probabilities
    step = Stage("scaling", d=d, before=before[top], after=after[top])
    rows = Axis([Tex("k_{@j}", j=j + 1) for j in range(KEYS_SHOWN)])

    def picture(*, scaled: bool) -> Row:
        title = heading("score", r"q\T k_j / \sqrt{d}" if scaled else r"q\T k_j")
        table = Table(
            rows,
            Bars(
                divided if scaled else scores, title, scale=peak(scores), signed=True, outlines=[Outline(top)]
            ),
            weight_bars(
                after if scaled else before,
                heading("weight", "a_j"),
                before=before if scaled else None,
                role="result",
                scale=1,
                length="normal",
            ),
            width=25,
        )
        return Row(table, figures.growth(sizes, d, scaled=scaled), gap="wide")

    raw = Symbol(r"q\T k_j", scores[top], here=Tex(r"q\T k_{@j}", j=top + 1))
    root = sqrt(Symbol("d", d))
    yield step(
        "long-vectors",
        picture(scaled=False),
        raw,
        Equation(Symbol(r"\sqrt{d}", np.sqrt(d)), root),
        Symbol(Tex("@size", size=Message("measured-size")), sizes[d]),
        why=derivations.one_more_place(raw),
    )
    score = Symbol("s_j", divided[top], here=Tex("s_{@j}", j=top + 1))
    yield step("scaling", picture(scaled=True), Equation(score, raw / root))


def order(scene: Scene) -> Iterator[Step]:
    a, back, r = scene.a, scene.a.backwards(), positions(scene.a.N)
    step = Stage("position", a)
    yield step("order", figures.orders(scene, placed=False), weighted_sum(back, back.attention, "h'"))
    places = [
        Equation(
            Symbol("x_j", scene.v + r[each.c], here=Tex("x_{@j}", j=each.c + 1)),
            Symbol("v_j", scene.v, "centre") + Symbol("r_j", r[each.c]),
        )
        for each in (a, back)
    ]
    yield step(
        "position",
        figures.orders(scene, placed=True),
        *places,
        differ=not np.allclose(attend(a.X + r, a.c).h, attend(back.X + r, back.c).h),
    )


def depth(scene: Scene, count: int) -> Iterator[Step]:
    step, a, b = Stage("layers", scene), scene.a, scene.b
    outputs = [
        result(ask(a.X, a.c, head).attention.h, f"h^{{({k})}}") for k, head in enumerate(scene.heads, 1)
    ]
    in_a, in_b = (stack(each.X, scene.heads, W_O, count) for each in scene.both)
    joined = result(in_a[0].joined[a.c], "g")
    yield step("heads", figures.heads(scene), *outputs, joined)
    pairs = [
        (scene.v, scene.v),
        *((x.rescaled[a.c], y.rescaled[b.c]) for x, y in zip(in_a, in_b, strict=True)),
    ]
    cosines = [cosine(*pair).value for pair in pairs]
    added = Symbol("v_c", in_a[0].added[a.c], "centre")
    yield step(
        "layers",
        figures.layers(scene, (in_a[0], in_b[0]), cosines),
        Equation(added, centre(a) + dot(Symbol("W_O", W_O), joined), update=True),
        count=count,
        before=cosines[0],
        after=cosines[-1],
    )
