"""What the trained model is: one distribution for all positions, and two vectors for each word."""

from lectures_core.formulas.skip_gram import skip_gram
from pages.predicting.skip_gram.example import Example
from pages.predicting.skip_gram.running import matrices
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.predicting.word2vec.plane import Arrow, Plane
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Marks, box, rich
from pages.ui.markup import Role, Tex, factor, say, tex, total
from pages.ui.steps import Panel, Step


def position_panels(example: Example) -> list[Panel]:
    """The trained model's prediction at each place of the window, with the word that really stands there."""
    window, rows = example.window, Rows(len(example.words))
    p = example.predict(example.history[-1]).output.softmax.probabilities
    width = min(240, 1000 / len(window.context) - 12)
    bars = rows.bars(6, width - 10, p.max(), label_width=62)

    def panel(position: int, o: int) -> Panel:
        title = say("position $j = @j$", j=Tex(f"{position - window.position:+}"))
        return Panel(
            width,
            HEIGHT,
            box(
                1,
                rows.top - 46,
                width - 2,
                rows.bottom - rows.top + 86,
                filled=False,
                role="muted",
                faded=True,
            ),
            rich(width / 2, rows.top - 24, title),
            bars.draw(
                example.words, p, marks=lambda i: Marks(role="context" if i == o else "muted", strong=i == o)
            ),
            rich(width / 2, rows.bottom + 20, say("seen: [context:@word]", word=example.words[o]), size=14),
        )

    return list(map(panel, window.context_positions, window.context))


def two_vector_panels(example: Example) -> list[Panel]:
    weights = example.history[-1]
    plane = Plane(weights.V, weights.U, width=350)

    def space(name: str, role: Role, title: str) -> Panel:
        arrows = [
            Arrow(row, word, f"{name}:{i}:", role if i == example.c else None)
            for i, (word, row) in enumerate(zip(example.words, getattr(weights, name), strict=True))
        ]
        return plane.panel(say(title), plane.arrows(arrows))

    return [
        Panel(262, HEIGHT, matrices(example, weights, peak(weights.V, weights.U), both=True)),
        space("V", "centre", r"$\centre{V}$: kept as the word vectors"),
        space("U", "context", r"$\context{U}$: usually thrown away"),
    ]


def upshot_steps(example: Example) -> list[Step]:
    weights, c, word = example.history[-1], example.c, example.words[example.c]
    losses = [skip_gram(weights.V, weights.U, c, o).loss for o in example.window.context]
    return [
        Step(
            "Upshot",
            position_panels(example),
            say(
                "Ask the trained model about any position around [centre:@word], and it gives **the same** "
                "distribution. The network is never told the position $j$, which only decides which bar is "
                "scored.",
                word=word,
            ),
            r"-\sum_{j} \log p(\context{w_{t+j}} \mid \centre{w_t})",
            tex(
                r"\text{this window: } @terms \wrap \approx \result{@sum}",
                terms=total(map(factor, losses)),
                sum=sum(losses),
            ),
        ),
        Step(
            "Upshot",
            two_vector_panels(example),
            say(
                "Every word has learnt **two** vectors: one for [centre:predicting] and one for "
                "[context:being predicted]. Words with the same neighbours are driven to the same row of "
                "$V$, and that is what we keep."
            ),
            r"\theta = \{\centre{V}, \context{U}\}",
            tex(
                r"\centre{v_{@word} \approx @v}, \quad \wrap \context{u_{@word} \approx @u}",
                word=word,
                v=weights.V[c],
                u=weights.U[c],
            ),
        ),
    ]
