"""The idea before the algebra: every row is nearly a mix of the same two patterns."""

from lectures_core.arrays import Floats
from lectures_core.formulas.svd import truncate
from pages.counting.svd.scene import Scene
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Drawing, Marks, line, rich, text
from pages.ui.draw.word_matrix import HEIGHT
from pages.ui.markup import Html, Role, Tex, equals, factor, num, say, tex, vector
from pages.ui.steps import Panel, Step

MIX = (
    r"\text{row of } A \wrap \approx \result{a_1} \cdot \context{\text{pattern 1}} "
    r"+ \result{a_2} \cdot \context{\text{pattern 2}}"
)
WIDTH, TOP = 250, 62


class Profiles:
    """Rows of A, patterns and their sums as bars, all on one scale, with a bar for each context."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.two = scene, truncate(scene.factors, 2)
        self.patterns = scene.factors.V.T[:2]
        pair = [scene.first, scene.second]
        parts = self.two.layers[:, pair]
        self.high = peak(scene.factors.A[pair], self.two.A_hat[pair], parts, self.patterns)
        self.low = min(0, parts.min(), self.patterns.min(), self.two.A_hat[pair].min())

    def bars(self, labelled: bool) -> Bars:
        height = min(46, 250 / len(self.scene.words))
        return Bars(24, TOP, WIDTH - 24 + 60 * labelled, self.high, self.low, height, 70 * labelled, 46)

    def panel(
        self, title: Html, note: str, values: Floats, role: Role, *parts: Drawing, sign: str = ""
    ) -> Panel:
        """The first of a line has no sign before it, and names the contexts."""
        bars, words = self.bars(not sign), self.scene.words
        middle = bars.x + (bars.label_width + bars.width) / 2 - 20
        return Panel(
            bars.x + bars.width,
            HEIGHT,
            rich(middle, 16, title, size=18),
            text(middle, 42, note, size=14, role="muted"),
            text(10, bars.middle(0) + bars.row_height * (len(words) - 1) / 2, sign, size=28, role="muted"),
            bars.draw(words, values, marks=lambda j: Marks(role=role, name=f"bar:{j}", sources=[f"bar:{j}"])),
            parts,
        )

    def row(self, i: int, role: Role = "centre") -> Panel:
        title = say(f"Row of [{role}:@word]", word=self.scene.words[i])
        return self.panel(title, "a bar for each context", self.scene.factors.A[i], role)

    def unscaled(self) -> list[Panel]:
        return [
            self.panel(
                say("[result:?] × [context:pattern @r]", r=r + 1),
                "shared by all words",
                v,
                "context",
                sign=sign,
            )
            for r, (v, sign) in enumerate(zip(self.patterns, "≈+", strict=True))
        ]

    def mix(self, i: int) -> list[Panel]:
        scaled = [
            self.panel(
                say("[result:@a] × [context:pattern @r]", a=self.two.vectors[i, r], r=r + 1),
                f"every bar times {num(self.two.vectors[i, r])}",
                self.two.layers[r, i],
                "context",
                sign=sign,
            )
            for r, sign in enumerate("≈+")
        ]
        bars = self.bars(False)
        targets = [
            line((bars.position(0), y), (bars.position(count), y), role="centre", thickness=3)
            for j, count in enumerate(self.scene.factors.A[i])
            if count
            for y in [bars.middle(j) + 0.42 * bars.row_height]
        ]
        total = self.panel(
            say("Their sum"), "thin lines: the true row", self.two.A_hat[i], "muted", targets, sign="="
        )
        return [self.row(i), *scaled, total]


def _worked(profiles: Profiles, i: int) -> Tex:
    """The sum for the row's longest bar."""
    scene, amounts = profiles.scene, profiles.two.vectors[i]
    j = int(scene.factors.A[i].argmax())
    return tex(
        r"@context\colon\; \result{@a} \cdot \context{@v} + \result{@b} \cdot \context{@w} \wrap "
        r"\approx @total, \quad \wrap \text{true: } \centre{@true}",
        context=scene.words[j],
        a=factor(amounts[0]),
        v=factor(profiles.patterns[0, j]),
        b=factor(amounts[1]),
        w=factor(profiles.patterns[1, j]),
        total=profiles.two.A_hat[i, j],
        true=scene.factors.A[i, j],
    )


def recipe_steps(scene: Scene) -> list[Step]:
    profiles, i, j = Profiles(scene), scene.first, scene.second
    row, named = (
        scene.factors.A[i],
        {"first": scene.words[i], "second": scene.words[j], "n": len(scene.words)},
    )
    return [
        Step(
            "Idea",
            [profiles.row(i), profiles.row(j, "context")],
            say(
                "A word's row of the co-occurrence matrix $A$ is its vector: @n numbers here, tens of "
                "thousands in real text. But many rows have similar shapes. "
                "Could fewer numbers describe them?",
                **named,
            ),
            r"\text{vector of word } i = \text{row } i \text{ of } A",
            tex(r"\text{row of } \centre{@first} @sign @row", sign=equals(row), row=row, **named),
        ),
        Step(
            "Idea",
            [profiles.row(i), *profiles.unscaled(), Panel(WIDTH, HEIGHT)],
            say(
                "Treat the rows like colours mixed from a few paints. The SVD finds the [context:patterns] "
                "that mix best for the whole matrix. How much of each does [centre:@first] need?",
                **named,
            ),
            MIX,
            tex(r"\context{\text{pattern 1}} \approx @v", v=vector(profiles.patterns[0], most=7)),
        ),
        Step(
            "Idea",
            profiles.mix(i),
            say(
                "Multiply each pattern by an [result:amount], and add them bar by bar. A negative amount "
                "turns the bars round. No other two amounts come closer to the true row."
            ),
            MIX,
            _worked(profiles, i),
        ),
        Step(
            "Idea",
            profiles.mix(j),
            say(
                "[centre:@second] mixes **the same patterns** in its own amounts. So the amounts are all "
                "that a word needs to keep: they are its **short vector**. Next, the same in matrices.",
                **named,
            ),
            r"\text{short vector} = (\result{a_1}, \result{a_2})",
            tex(
                r"@first \approx \result{@a}, \quad \wrap @second \approx \result{@b}",
                a=profiles.two.vectors[i],
                b=profiles.two.vectors[j],
                **named,
            ),
        ),
    ]
