"""What sharing contexts does not mean: occurring together, or meaning the same."""

from dataclasses import replace

from lectures_core.formulas.contexts import count_table
from lectures_core.formulas.cosine import cosine_matrix
from lectures_core.text.passage import read_passage
from pages.counting.contexts.bridges import bridges
from pages.counting.contexts.concordance import concordance
from pages.counting.contexts.counting import COSINE, worked_cosine
from pages.counting.contexts.scene import ENGLISH, HEIGHT, Scene
from pages.ui.draw.bars import Bars
from pages.ui.draw.svg import Marks, rich, shorten
from pages.ui.markup import Html, say, tex
from pages.ui.steps import Panel, Step

OPPOSITES = """such a hot day again
in very hot water now
the soup is hot enough
on a cold day like
some very cold water please
the wind is cold outside"""
MOST_RANKED = 8


def opposites() -> Scene:
    return Scene(read_passage(OPPOSITES), ("hot", "cold"), "both", m=1)


def together_step(scene: Scene) -> Step:
    """The second word and the first's neighbours: how often they meet it, and how alike they are."""
    scene = replace(scene, kind="both")
    words, (a, b) = scene.labels, (scene.passage.vocabulary.index[word] for word in scene.pair)
    table = count_table(scene.passage.ids, scene.m)
    near, alike = table[a], cosine_matrix(table)[a]
    neighbours = sorted((k for k in range(len(words)) if near[k] and k not in (a, b)), key=lambda k: -near[k])
    rows = [b, *neighbours][:MOST_RANKED]
    labels = [f"{words[k]} ({ENGLISH[words[k]]})" if words[k] in ENGLISH else words[k] for k in rows]

    def panel(title: Html, values: list[float], high: float) -> Panel:
        bars = Bars(4, 44, 470, high, row_height=min(44, 280 / len(rows)), label_width=200)
        drawn = bars.draw(
            labels, values, marks=lambda row: Marks(role="muted" if row else "context", strong=not row)
        )
        return Panel(480, HEIGHT, rich(260, 18, title), drawn)

    if not near[b] and alike[b]:
        caption = (
            "Do similar words occur together? [context:@b] is never within reach of [centre:@a], yet their "
            "cosine is [result:@value]. Similar words **replace** one another. They need not meet."
        )
    else:
        caption = (
            "Do similar words occur together? The bars ask two different questions: does a word stand "
            "**beside** [centre:@a], and could it stand **in its place**? The cosine answers the second."
        )
    return Step(
        "Together?",
        [
            panel(
                say("Times seen **beside** [centre:@a]", **scene.names),
                near[rows].tolist(),
                max(near.max(), 2),
            ),
            panel(
                say("Cosine: contexts **like** those of [centre:@a]", **scene.names), alike[rows].tolist(), 1
            ),
        ],
        say(caption, value=alike[b], **scene.names),
        r"\text{together: } x_{\centre{a},\context{b}} \qquad \wrap \text{alike: } \cos(\centre{x_a}, "
        r"\context{x_b})",
        tex(
            r"x_{\centre{@a},\,\context{@b}} = @near, \qquad \wrap @cosine",
            near=near[b],
            cosine=worked_cosine(scene),
            **{name: shorten(word, 80) for name, word in scene.names.items()},
        ),
    )


def opposites_step() -> Step:
    scene = opposites()
    caption = say(
        "Will opposites be far apart? In these made-up lines, what can be [centre:@a] can be [context:@b] "
        "too, and they score [result:@value]. Contexts show a word's topic and role, not its side.",
        value=scene.cosine.value,
        **scene.names,
    )
    return Step(
        "Opposites", [concordance(scene, shared=True), bridges(scene)], caption, COSINE, worked_cosine(scene)
    )
