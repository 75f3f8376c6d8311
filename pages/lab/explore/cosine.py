"""The cosine of two words, term by term, and how it ranks among the first word's other cosines."""

import math

import numpy as np
from streamlit.delta_generator import DeltaGenerator

from lectures_core.queries import WorkedCosine, work_out_cosine
from pages.lab.explore.examples import glosses
from pages.lab.explore.query import Query
from pages.lab.explore.strips import HEIGHT, Strips
from pages.ui.draw.cosine import angle_mark
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, arrow, box, circle, group, line, rich, text
from pages.ui.markup import Role, equals, factor, num, say, tex, total, vector
from pages.ui.player import show_steps
from pages.ui.steps import Panel, Step

VECTORS, MULTIPLY, ADD, LENGTHS, DIVIDE, RANK = range(6)
DIGITS = 3
ROLES: tuple[Role, Role] = ("centre", "context")


def show_cosine(query: Query, stage: DeltaGenerator) -> None:
    query.text("word", "Word a")
    query.text("other", "Word b")
    if worked := query.answer(lambda typed: work_out_cosine(query.vectors, typed["word"], typed["other"])):
        with stage:
            show_steps(cosine_steps(worked), key="cosine", title="Cosine", glosses=glosses())


def _terms(worked: WorkedCosine, now: int) -> Panel:
    result, (first, second) = worked.cosine, worked.words
    strips = Strips(130, 385, len(result.a))
    scale = strips.scale(result.a, result.b, result.products)
    sums = np.concatenate([[0], worked.running_sum])
    plot = Plot(strips.x, 176, strips.width, 96, (0, strips.dim), (sums.min(), sums.max()))
    zero, end = plot.at((0, 0))[1], plot.at((strips.dim, result.dot))
    counted = f"After 0 … {strips.dim} terms"
    return Panel(
        570,
        HEIGHT,
        strips.label(22, "x_a", first, "centre"),
        strips.strip("a", 22, result.a, scale),
        strips.label(60, "x_b", second, "context"),
        strips.strip("b", 60, result.b, scale),
        strips.label(116, r"x_{a,k} \cdot x_{b,k}", faded=now < MULTIPLY),
        strips.strip("products", 116, result.products, scale, shown=now >= MULTIPLY, sources="ab"),
        group(
            text(plot.x - 24, plot.y + 48, "Running sum", size=15, anchor="end"),
            line((plot.x, zero), (plot.x + plot.width, zero), role="muted", thickness=1),
            text(plot.x - 5, zero, "0", size=13, anchor="end", role="muted"),
            text(plot.x + plot.width / 2, plot.y + plot.height + 14, counted, size=13, role="muted"),
            faded=now < ADD,
        ),
        now >= ADD
        and group(
            plot.curve(np.arange(len(sums)), sums, thickness=2.5),
            circle(*end, 4, strong=True),
            text(end[0] + 7, end[1], num(result.dot, DIGITS), size=15, anchor="start", width=48, strong=True),
            role="result",
            sources=["products:0:"],
        ),
        strips.footer(scale),
    )


def _angle(worked: WorkedCosine, now: int) -> Drawing:
    """Two vectors always lie in one plane, so this picture distorts nothing."""
    result, radius, (x, y) = worked.cosine, 165, (215, 235)
    longest = max(result.norm_a, result.norm_b) or 1
    a, b = (
        radius * (float(norm > 0) if now >= DIVIDE else norm / longest)
        for norm in (result.norm_a, result.norm_b)
    )
    turn = math.radians(result.degrees)

    def at(length: float, angle: float) -> tuple[float, float]:
        return x + length * math.cos(angle), y - length * math.sin(angle)

    foot = x + radius * result.value
    lengths = [
        num(norm, DIGITS) if now == LENGTHS else "1" if norm else "0"
        for norm in (result.norm_a, result.norm_b)
    ]
    return (
        text(x, 14, "The two vectors in their own plane", size=15, role="muted"),
        line(
            *(at(radius, each) for each in np.linspace(0, math.pi, 40)), role="muted", faded=True, dashed=True
        ),
        arrow((x, y), at(a, 0), role="centre", strong=True, key="a"),
        arrow((x, y), at(b, turn), role="context", strong=True, key="b"),
        [
            text(
                x + side * 105,
                310,
                f"{word}: length {length}" if now >= LENGTHS else word,
                width=205,
                role=role,
            )
            for word, length, role, side in zip(worked.words, lengths, ROLES, (1, -1), strict=True)
        ],
        rich(x + a + 16, y, say("$x_a$"), role="centre"),
        result.degrees > 8 and result.norm_b > 0 and rich(*at(b + 18, turn), say("$x_b$"), role="context"),
        now >= DIVIDE
        and result.defined
        and group(
            line(at(radius, turn), (foot, y + 14), dashed=True),
            line((x, y + 14), (foot, y + 14), strong=True),
            angle_mark((x, y), at(1, 0), at(1, turn)),
            text((x + foot) / 2, y + 34, f"cos {result.degrees:.0f}° ≈ {num(result.value)}", strong=True),
            role="result",
        ),
    )


def _histogram(worked: WorkedCosine) -> Drawing:
    counts = worked.histogram
    plot = Plot(58, 50, 350, 230, (-1, 1), (0, max(4, counts.max()) * 1.15))
    width, x = plot.width / len(counts), plot.at((worked.cosine.value, 0))[0]
    heights = [max(plot.y + plot.height - plot.at((0, count))[1], 2) if count else 0 for count in counts]
    return (
        plot.axes(say("Cosine with $x_a$"), say("Words")),
        [
            box(
                plot.x + k * width,
                plot.y + plot.height - height,
                width - 1,
                height,
                radius=1,
                strong=True,
                role="muted",
            )
            for k, height in enumerate(heights)
            if height
        ],
        line((x, plot.y + 10), (x, plot.y + plot.height), role="context", strong=True),
        text(min(max(x, 150), 370), plot.y - 2, worked.words[1], width=110, role="context", strong=True),
    )


def cosine_steps(worked: WorkedCosine) -> list[Step]:
    result, dim = worked.cosine, len(worked.cosine.a)
    values = {
        "a": worked.words[0],
        "b": worked.words[1],
        "d": dim,
        "xa": vector(result.a, most=5),
        "xb": vector(result.b, most=5),
        "first": tex(r"\centre{@a} \cdot \context{@b}", a=factor(result.a[0]), b=factor(result.b[0])),
        "product": factor(result.products[0], DIGITS),
        "terms": total([factor(product, DIGITS) for product in result.products], most=6),
        "dot": factor(result.dot, DIGITS),
        "na": factor(result.norm_a, DIGITS),
        "nb": factor(result.norm_b, DIGITS),
        "cos": result.value,
        "degrees": round(result.degrees),
        "is": equals(result.a.round(6), result.b.round(6), digits=1),
        "others": worked.histogram.sum(),
        "closer": worked.closer or "none",
        "median": worked.median,
    }
    division = (
        "Dividing by both lengths shrinks the arrows to length 1. What is left is the [result:cosine] of "
        "their angle: 1 for the same direction, 0 at a right angle, −1 for opposites.",
        r"\frac{@dot}{\centre{@na} \cdot \context{@nb}} \approx \result{@cos}",
    )
    no_division = (
        "A zero vector has no direction, and we cannot divide by its length. By convention the cosine is 0.",
        r"\result{\cos} = 0",
    )
    divide_caption, divide_numbers = division if result.defined else no_division
    script = [
        (
            "Vectors",
            "[centre:@a] and [context:@b] are each a list of @d numbers, and so an arrow. Words count as "
            "similar when their arrows point the same way.",
            r"\centre{x_a}, \context{x_b} \in \mathbb{R}^d",
            r"\centre{x_a} @is @xa, \wrap \quad \context{x_b} @is @xb",
        ),
        (
            "Multiply",
            "Multiply the two vectors coordinate by coordinate. Where their signs agree the product is "
            "positive: a vote for “similar”. Where they differ it is a vote against.",
            r"\centre{x_{a,k}} \cdot \context{x_{b,k}}, \quad k = 1, \ldots, d",
            r"k = 1: \quad @first @is @product",
        ),
        (
            "Add",
            "Add all @d products. The sum is the [result:dot product]. It also grows with the vectors' "
            "lengths, so it does not yet measure direction alone.",
            r"\centre{x_a} \cdot \context{x_b} = \sum_{k=1}^{d} \centre{x_{a,k}} \, \context{x_{b,k}}",
            r"@terms \wrap @is \result{@dot}",
        ),
        (
            "Lengths",
            "Measure each arrow by Pythagoras: square its coordinates, add them, and take the root.",
            r"\|x\| = \sqrt{x_1^2 + \cdots + x_d^2}",
            r"\|\centre{x_a}\| \approx \centre{@na}, \quad \|\context{x_b}\| \approx \context{@nb}",
        ),
        (
            "Divide",
            divide_caption,
            r"\result{\cos} = \frac{\centre{x_a} \cdot \context{x_b}}{\|\centre{x_a}\| \, \|\context{x_b}\|}",
            divide_numbers,
        ),
        (
            "Is that high?",
            "That depends on the model. Here a typical word has cosine @median with [centre:@a], and @closer "
            "of the other @others words score higher than [context:@b]. Compare ranks, not raw cosines.",
            r"\operatorname{median}_i \, \cos(\centre{x_a}, x_i)",
            r"\text{median} \approx @median, \quad \cos(\centre{x_a}, \context{x_b}) \approx \result{@cos}",
        ),
    ]
    return [
        Step(
            stage,
            [
                _terms(worked, now),
                Panel(430, HEIGHT, _histogram(worked) if now == RANK else _angle(worked, now)),
            ],
            say(caption, **values),
            symbols,
            tex(numbers, **values),
        )
        for now, (stage, caption, symbols, numbers) in enumerate(script)
    ]
