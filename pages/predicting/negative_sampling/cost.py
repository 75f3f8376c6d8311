"""The three objectives on one pair, and what they would cost with a real vocabulary."""

from collections.abc import Iterable, Sequence

from lectures_core.formulas.hierarchical_softmax import hierarchical_softmax
from lectures_core.formulas.huffman import huffman
from lectures_core.formulas.negative_sampling import negative_sampling
from lectures_core.formulas.output_cost import multiplications, zipf_cost
from lectures_core.formulas.softmax import full_softmax
from pages.predicting.negative_sampling.example import Example
from pages.predicting.negative_sampling.fan import fan
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.ui.draw.svg import Drawing, arrow, box, group, rich, text
from pages.ui.draw.tokens import Chip
from pages.ui.markup import Role, say, tex
from pages.ui.steps import Panel, Step

WIDTH = 324
NAMES = ("Full softmax", "Hierarchical softmax", "Negative sampling")
REAL_WORDS, REAL_DIM = 10_000, 300
COST = r"\text{multiplications} \approx 3 \cdot \result{\text{scores}} \cdot d"


def _card(name: str, picture: Drawing, scores: float, dim: int, remark: str, **values: float) -> Panel:
    work = say(
        "scores: [result:@scores], multiplications: **@work**",
        scores=scores,
        work=multiplications(scores, dim),
    )
    return Panel(
        WIDTH,
        HEIGHT,
        box(1, 1, WIDTH - 2, HEIGHT - 2, filled=False, role="muted", faded=True, radius=10),
        text(WIDTH / 2, 24, name, size=18, strong=True),
        picture,
        rich(WIDTH / 2, HEIGHT - 46, work, size=15),
        rich(WIDTH / 2, HEIGHT - 22, say(remark, **values), size=15, role="muted"),
    )


def _rows(labels: Sequence[str], used: dict[int, Role]) -> str:
    """The rows of U, with those that this objective scores and moves in colour."""
    rows = Rows(len(labels), tallest=min(38, 216 / len(labels)))
    chips = [
        Chip(label, 170, rows.y(k) - rows.height / 2, 124, rows.height - 2).draw(
            role=used.get(k), faded=k not in used
        )
        for k, label in enumerate(labels)
    ]
    return group(fan(30, 170, rows, used), chips, at=(0, -14))


def _field(scores: float) -> list[str]:
    """A square of 100 × 100 rows of U, with as much of it filled as is scored."""
    side, cell = 230, 2.3
    left, (lines, rest) = (WIDTH - side) / 2, divmod(scores, 100)
    return [
        box(left, 48, side, side, role="muted", radius=0, faded=True),
        box(left, 48, side, lines * cell, role="result", radius=0),
        box(left, 48 + lines * cell, rest * cell, cell, role="result", strong=True, radius=0),
        *(
            [text(WIDTH / 2, 48 + side / 2, "every one", role="result", strong=True)]
            if lines
            else [
                arrow((left + 60, 96), (left + 14, 56), role="result"),
                text(left + 66, 106, "only these", role="result", anchor="start"),
            ]
        ),
    ]


def cost_steps(example: Example) -> list[Step]:
    v, U, o, words = example.weights.V[example.c], example.weights.U, example.o, example.words
    full = full_softmax(v, U, o)
    walked = hierarchical_softmax(v, U[:-1], huffman(example.noise.counts), o)
    sampled = negative_sampling(v, U, o, example.negatives)

    def pushing(others: Iterable[int]) -> str:
        return _rows(words, {word: "context" if word == o else "negative" for word in (*others, o)})

    forks = _rows(
        [f"fork {k}" for k in range(1, len(words))], dict.fromkeys(walked.forks.tolist(), "context")
    )
    pictures = pushing(range(len(words))), forks, pushing(example.negatives)
    here = len(words), len(walked.forks), len(sampled.words)
    real = REAL_WORDS, round(zipf_cost(REAL_WORDS).huffman_tree), len(sampled.words)
    remarks = (
        r"$-\log p(o \mid c) \approx @loss$",
        r"$-\log p(o \mid c) \approx @loss$",
        r"its own loss: $J \approx @loss$",
    )
    growth = "grows like $n$", r"grows like $\log n$", "$K + 1$, whatever $n$ is"
    numbers = (
        r"3 \cdot \result{@a} \cdot @d, \quad \wrap 3 \cdot \result{@b} \cdot @d, \quad \wrap 3 \cdot "
        r"\result{@c} \cdot @d"
    )
    return [
        Step(
            "Cost",
            [
                _card(name, picture, scores, len(v), remark, loss=loss)
                for name, picture, scores, remark, loss in zip(
                    NAMES, pictures, here, remarks, (full.loss, walked.loss, sampled.loss), strict=True
                )
            ],
            say(
                "The same pair under all three objectives. With vectors of $d$ numbers, a score costs $d$ "
                "multiplications, and its gradients $2d$ more. With only @n words there is little to save.",
                n=len(words),
            ),
            COST,
            tex(numbers, **dict(zip("abc", here, strict=True)), d=len(v)),
        ),
        Step(
            "Cost",
            [
                _card(name, _field(scores), scores, REAL_DIM, remark)
                for name, scores, remark in zip(NAMES, real, growth, strict=True)
            ],
            say(
                "Now let each square be $U$ for @n words, with $d = @d$. Negative sampling does about "
                "1/@ratio of the softmax's work. The price: it learns good vectors, but gives no "
                r"$p(o \mid c)$.",
                n=REAL_WORDS,
                d=REAL_DIM,
                ratio=round(real[0] / real[2]),
            ),
            COST,
            tex(numbers, **dict(zip("abc", real, strict=True)), d=REAL_DIM),
        ),
    ]
