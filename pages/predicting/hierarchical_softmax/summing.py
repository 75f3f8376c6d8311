"""Every fork only splits what reaches it, so the words' probabilities add up to 1."""

from collections.abc import Collection
from functools import cache

from lectures_core.formulas.hierarchical_softmax import hierarchical_softmax
from pages.predicting.hierarchical_softmax.picture import FlowPicture, fork_symbol
from pages.predicting.hierarchical_softmax.walking import SHORT_PATH, product
from pages.predicting.word2vec.layout import HEIGHT
from pages.ui.draw.svg import Drawing, box, group, line, rich, text, text_width
from pages.ui.markup import Role, num, say, tex, tex_num, total
from pages.ui.steps import Panel, Step

LEFT, WIDTH, TOP, BOTTOM = 14, 460, 34, 286


class Shares:
    """A bar of width 1 that each fork cuts in two, level by level, until only words are left."""

    def __init__(self, picture: FlowPicture) -> None:
        self.picture, self.tree, self.reached = picture, picture.tree, picture.flow.reached
        self.level = (BOTTOM - TOP) / (self.tree.depths.max() + 1)
        self.starts = [0.0] * (self.tree.root + 1)
        for fork, (left, right) in reversed(list(enumerate(self.tree.children.tolist(), self.tree.leaves))):
            self.starts[left], self.starts[right] = self.starts[fork], self.starts[fork] + self.reached[left]
        self._blocks = cache(self._block)

    def _block(self, node: int, role: Role) -> str:
        is_word, width = node < self.tree.leaves, WIDTH * self.reached[node]
        x, y = LEFT + WIDTH * self.starts[node], TOP + self.level * self.tree.depths[node]
        height = (BOTTOM - y if is_word else self.level) - 3
        name = self.picture.example.words[node] if is_word else fork_symbol(node - self.tree.leaves)
        share, middle = num(self.reached[node], 3), (x + width / 2, y + height / 2)
        labels: Drawing = None
        if width >= max(text_width(name, 13), 38):
            labels = (
                text(middle[0], middle[1] - 9, name, size=15, width=width - 2),
                text(middle[0], middle[1] + 9, share, size=14, width=width - 2),
            )
        elif is_word and width >= 18 and height >= 40:
            labels = text(*middle, name, size=14, width=height - 6, turn=-90)
        sources = (f"leaf:{node}" if is_word else f"fork:{node - self.tree.leaves}", f"branch:{node}")
        return group(
            box(x, y, max(width - 2, 0.5), height, radius=3),
            labels,
            role=role,
            sources=sources,
            tip=f"{name}: {share}",
        )

    def panel(self, word: int | None, counted: Collection[int]) -> Panel:
        route = [] if word is None else self.picture.route(word)
        so_far = sum(self.reached[each] for each in counted)
        return Panel(
            WIDTH + 2 * LEFT,
            HEIGHT,
            rich(LEFT + WIDTH / 2, 13, say("The same tree, with widths for probabilities"), size=15),
            [
                self._blocks(node, "context" if node in route else "result" if node in counted else "muted")
                for node in range(self.tree.root + 1)
            ],
            box(LEFT, BOTTOM + 6, WIDTH, 12, filled=False, role="muted", radius=3),
            line(
                (LEFT + 5, BOTTOM + 12),
                (LEFT + max(5, WIDTH * so_far - 5), BOTTOM + 12),
                role="result",
                thickness=11,
                key="sum",
            )
            if counted
            else None,
            rich(
                LEFT + WIDTH / 2,
                BOTTOM + 36,
                say("sum of the words so far: [result:@sum]", sum=num(so_far, 3)),
                size=15,
            ),
        )


def sum_panels(picture: FlowPicture) -> list[Panel]:
    words = range(picture.tree.leaves)
    return [
        picture.panel(None, forks=range(len(words) - 1), leaves=words),
        Shares(picture).panel(None, words),
    ]


def sum_steps(picture: FlowPicture) -> list[Step]:
    example, tree, order = picture.example, picture.tree, picture.layout.order
    shares, forks = Shares(picture), range(len(example.U))
    left, right = picture.flow.turns[tree.children[-1]]
    steps = [
        Step(
            "Sum",
            [picture.panel(None, forks=forks), shares.panel(None, ())],
            say(
                "We never divided by a sum, so are these true probabilities? Work out every fork. Each one "
                "only **splits** what reaches it: nothing is made, and nothing is lost."
            ),
            r"\sigma(s) + \sigma(-s) = 1",
            tex(r"\text{at the root: } @left + @right \approx 1", left=left, right=right),
        )
    ]
    for count, word in enumerate(order, 1):
        path = hierarchical_softmax(example.v, example.U, tree, word)
        caption = say(
            "The path to [context:@word] multiplies to [result:@p], the width of its block. Click any leaf "
            "to see its path.",
            word=example.words[word],
            p=num(path.products[-1], 3),
        )
        numbers = tex(
            r"p(\context{@word} \mid \centre{@centre}) \approx @turns \wrap \approx \result{@p}",
            word=example.words[word],
            centre=example.centre,
            turns=product(path.turns),
            p=tex_num(path.products[-1], 3),
        )
        panels = [picture.panel(word, forks=forks, leaves=order[:count]), shares.panel(word, order[:count])]
        steps.append(Step("Sum", panels, caption, SHORT_PATH, numbers))
    reached = picture.flow.reached[order]
    ending = Step(
        "Sum",
        [picture.panel(None, forks=forks, leaves=order), shares.panel(None, order)],
        say(
            "The words fill the bar **exactly**, whatever the vectors are. This is not an approximation of "
            "the softmax, but another model, which needs no sum over the vocabulary."
        ),
        r"\sum_{w=1}^{n} p(w \mid \centre{c}) = 1",
        tex(
            r"@terms \wrap \approx \result{@sum}",
            terms=total(tex_num(p, 3) for p in reached),
            sum=reached.sum(),
        ),
    )
    return [*steps, ending]
