"""The softmax's one choice among all the words, beside a few choices between two."""

from pages.predicting.hierarchical_softmax.building import WIDTH
from pages.predicting.hierarchical_softmax.picture import FlowPicture
from pages.predicting.word2vec.layout import HEIGHT
from pages.ui.draw.network import unit
from pages.ui.draw.svg import Drawing, Marks, line, rich
from pages.ui.draw.tree import FORK_RADIUS, TreeLayout
from pages.ui.markup import say, tex
from pages.ui.steps import Panel, Step

TOP, BOTTOM = 56, 272


def idea_step(picture: FlowPicture) -> Step:
    example, tree = picture.example, picture.tree
    layout, route = TreeLayout(tree, WIDTH, TOP, BOTTOM), picture.route(example.o)
    sizes = {"n": tree.leaves, "turns": len(route) - 1}

    def panel(title: str, summary: str, *parts: Drawing) -> Panel:
        leaves = [
            layout.leaf(w, word, role="context" if w == example.o else None, strong=w == example.o)
            for w, word in enumerate(example.words)
        ]
        footer = rich(WIDTH / 2, HEIGHT - 20, say(summary, **sizes))
        return Panel(WIDTH, HEIGHT, rich(WIDTH / 2, 13, say(title)), parts, leaves, footer)

    def marks(node: int) -> Marks:
        return Marks(role="result", strong=True) if node in route else Marks(role="muted", faded=True)

    fan = [
        (
            line((WIDTH / 2, TOP), (x, y - 2 * FORK_RADIUS - 4), role="result", thickness=2),
            unit((x, y - FORK_RADIUS - 4), FORK_RADIUS, "u", role="result", strong=True),
        )
        for x, y in layout.places[: tree.leaves]
    ]
    branches = [layout.branch(node, **marks(node)) for node in range(tree.root)]
    forks = [
        unit(layout.places[node], FORK_RADIUS, "u", **marks(node))
        for node in range(tree.leaves, tree.root + 1)
    ]
    return Step(
        "Idea",
        [
            panel("**Softmax:** a vector for each word", "vectors scored: [result:@n]", fan),
            panel("**Tree:** a vector for each fork", "vectors scored: [result:@turns]", branches, forks),
        ],
        say(
            "To predict [context:@word], the softmax scores the vectors $u$ of all $n$ words. Hang the "
            "words on a binary tree instead, and score only the forks on the **path** to that word.",
            word=example.words[example.o],
        ),
        r"n \quad \text{against about} \quad \log_2 n",
        tex(r"\result{@n} \text{ scores against } \result{@turns}", **sizes),
    )
