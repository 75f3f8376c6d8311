"""What the weights are for: keywords, and comparing documents."""

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import cosine
from pages.counting.tf_idf.documents import Cards
from pages.counting.tf_idf.scene import HEIGHT, MIDDLE_WIDTH, RIGHT_WIDTH, Scene
from pages.ui.draw.bars import Bars
from pages.ui.draw.cosine import cosine_fraction
from pages.ui.draw.grid import peak
from pages.ui.draw.paired import Paired, angle_panel
from pages.ui.draw.svg import Marks, group, rich
from pages.ui.markup import Html, Role, equals, say, tex, tex_num
from pages.ui.steps import Panel, Step

COSINE = (
    r"\cos(\centre{a}, \context{b}) = \frac{\centre{a} \cdot \context{b}}{\|\centre{a}\| \, \|\context{b}\|}"
)


def ranking(
    scene: Scene, title: Html, values: Floats, role: Role, *, digits: int = 2, width: float = RIGHT_WIDTH
) -> Panel:
    """The chosen document's words from the largest value down. Its most frequent word stands out."""
    words = sorted(scene.own, key=lambda word: -values[word])
    bars = Bars(
        4, 40, 340, peak(values), row_height=min(50, 280 / len(words)), label_width=92, number_width=60
    )
    drawn = bars.draw(
        [scene.result.words[word] for word in words],
        values[words],
        digits=digits,
        marks=lambda row: Marks(
            role="negative" if words[row] == scene.own[0] else role,
            strong=words[row] == scene.own[0],
            name=f"rank:{words[row]}",
            sources=[f"rank:{words[row]}", f"token:{scene.chosen}:{words[row]}"],
        ),
    )
    return Panel(width, HEIGHT, rich(185, 14, title), drawn)


def rankings(scene: Scene) -> list[Panel]:
    return [
        ranking(
            scene,
            say("Ranked by [centre:count]"),
            scene.result.counts[scene.chosen],
            "centre",
            width=MIDDLE_WIDTH,
        ),
        ranking(scene, say("Ranked by [result:tf-idf]"), scene.result.weights[scene.chosen], "result"),
    ]


def keywords_step(scene: Scene, cards: Cards) -> Step:
    weights, frequent = scene.result.weights[scene.chosen], scene.own[0]
    keywords = scene.result.keywords(scene.chosen)
    if not keywords:
        caption = (
            "The heaviest words are the **keywords**. This document has none: every other one holds all "
            "its words too."
        )
    elif weights[frequent] < weights.max():
        caption = (
            "The heaviest words are the document's **keywords**. Frequent does not mean important: "
            "[negative:@frequent] leads the counts, but [result:@best] weighs more."
        )
    else:
        caption = (
            "The heaviest words are the document's **keywords**. Here [negative:@frequent] stays on top, "
            "because some other document lacks it. In all of them, it would weigh 0."
        )
    listed = [
        tex(r"@w\!: \result{@weight}", w=scene.names[word], weight=weights[word]) for word in keywords[:3]
    ]
    return Step(
        "Keywords",
        [cards.panel(keywords[:2], "result"), *rankings(scene)],
        say(caption, frequent=scene.names[frequent], best=scene.names[(keywords or scene.own)[0]]),
        r"\text{keyword of } d \wrap = \arg\max_w \, \result{\text{tf-idf}(w, d)}",
        r", \quad \wrap ".join(listed) or r"\text{every weight is } 0",
    )


def cosine_steps(scene: Scene, cards: Cards, other: int) -> list[Step]:
    """The same two documents compared by their counts, then by their weights."""
    result, chosen = scene.result, scene.chosen
    paired = Paired([word for word in scene.order if result.counts[[chosen, other], word].any()], x=150)
    others = [k for k in range(len(scene.documents)) if k != chosen]
    by_counts, by_weights = (cosine(rows[chosen], rows[other]) for rows in (result.counts, result.weights))
    if not by_weights.defined:
        verdict = (
            "With tf-idf, one of the two has no weight left, because all its words are in every document."
        )
    else:
        verdict = (
            "With tf-idf weights in place of counts, a word that every document holds adds nothing, and rare "
            "words decide. The cosine was @before, and is now [result:@after]."
        )
    first = (
        "A document is now a vector, so two can be compared. By raw counts, $\\centre{@a}$ and "
        "$\\context{@b}$ "
        "score [result:@before]. The products show which words are responsible."
    )
    values = {"a": tex("d_{@k}", k=chosen + 1), "b": tex("d_{@k}", k=other + 1)}
    steps = []
    for title, rows, pair, caption in (
        ("Vectors of counts", result.counts, by_counts, first),
        ("Vectors of tf-idf weights", result.weights, by_weights, verdict),
    ):
        columns = Panel(
            MIDDLE_WIDTH,
            HEIGHT,
            rich(220, 14, say(title)),
            paired.grid.row_labels([result.words[word] for word in paired.places], width=110),
            paired.columns(
                [scene.titles[chosen], scene.titles[other]],
                pair.a.tolist(),
                pair.b.tolist(),
                scale=1.5 * peak(pair.a, pair.b),
                sources=lambda row, side: [f"token:{(chosen, other)[side]}:{paired.places[row]}"],
            ),
            paired.multiplied(pair, digits=4),
        )
        angle = angle_panel(
            pair,
            f"Cosine of {scene.title} with",
            [scene.titles[k] for k in others],
            [cosine(rows[chosen], rows[k]).value for k in others],
            others.index(other),
        )
        fraction = cosine_fraction(pair)
        if rows is result.weights and pair.dot:  # Weights are small, and two decimals would lose them.
            fraction = tex(
                r"\approx \frac{@dot}{\centre{@a} \cdot \context{@b}} \wrap @sign \result{@value}",
                dot=tex_num(pair.dot, 4),
                a=tex_num(pair.norm_a, 3),
                b=tex_num(pair.norm_b, 3),
                sign=equals(pair.value, pair.dot),
                value=pair.value,
            )
        shared = [word for word in paired.places if pair.products[word]]
        steps.append(
            Step(
                "Compare",
                [
                    cards.panel(shared, "result", everywhere=True, other=other),
                    columns,
                    Panel(RIGHT_WIDTH, HEIGHT, group(angle.parts, at=(50, 0))),
                ],
                say(caption, before=by_counts.value, after=by_weights.value, **values),
                COSINE,
                tex(r"\cos(\centre{@a}, \context{@b}) @fraction", fraction=fraction, **values),
            )
        )
    return steps
