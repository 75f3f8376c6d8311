"""The question that replaces the softmax, and the drawing of negatives from the unigram table."""

from collections.abc import Collection
from functools import cached_property

import numpy as np

from lectures_core.formulas.negative_sampling import true_neighbour_cells
from pages.predicting.negative_sampling.example import CELLS, Example
from pages.predicting.negative_sampling.fan import fan
from pages.predicting.word2vec.controls import centre_windows
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.predicting.word2vec.wording import Narrator
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, Marks, box, group, line, rich, text
from pages.ui.draw.tokens import Chip, flow_within
from pages.ui.markup import Role, say, tex_num
from pages.ui.steps import Panel, Step

LABEL = r"z = \begin{cases} \context{1}, & (c, o) \in D \\ \negative{0}, & (c, o) \notin D \end{cases}"
TABLE = Grid(4, 36, (10, 10), 47, 29)


def example_rows(rows: Rows, words: list[str], centre: str, *, known: int) -> list[Drawing]:
    """The slides' table of (o, c, z), 180 wide. Row 0 is the true pair; `known` rows are filled in."""
    drawn: list[Drawing] = [
        rows.heading(37, "word", say("$o$")),
        rows.heading(111, "centre", say(r"$\centre{c}$")),
        rows.heading(165, "real?", say("$z$")),
    ]
    for k, word in enumerate(words):
        role: Role = "negative" if k else "context"
        y, height = rows.y(k), min(30, rows.height - 3)
        drawn += [
            Chip(word if k < known else "?", 2, y - height / 2, 70, height).draw(
                role=role, faded=k >= known, name=f"example:{k}", sources=(f"drawn:{k}",)
            ),
            text(111, y, centre, role="centre", width=72),
            text(165, y, "0" if k else "1", role=role, strong=True, size=18),
        ]
    return drawn


class DrawSteps(Narrator):
    def __init__(self, example: Example) -> None:
        self.example, self.words = example, example.words
        self.cells_per_word = np.bincount(example.table, minlength=len(self.words))
        super().__init__(
            centre=self.words[example.c],
            context=self.words[example.o],
            K=len(example.negatives),
            n=len(self.words),
        )

    def _examples(self, known: int, *, clashes: bool = False) -> Panel:
        example = self.example
        rows, words = Rows(len(example.negatives) + 1, tallest=44), [example.o, *example.negatives]
        remarks = [
            text(186, rows.y(k), "✓ in text", anchor="start", size=14, role="context", strong=True)
            for k, word in enumerate(words)
            if word in example.neighbours and (clashes or not k)
        ]
        shown = [self.words[word] for word in words]
        return Panel(256, HEIGHT, example_rows(rows, shown, self.words[example.c], known=known), remarks)

    def _text(self, width: float, neighbours: Collection[int]) -> Panel:
        """The text, with the centre word and these neighbours of it marked wherever they meet."""
        passage, roles = self.example.inputs.text, dict[tuple[int, int], Role]()
        for window in centre_windows(self.example.inputs):
            for position, word in zip(window.context_positions, window.context, strict=True):
                if word in neighbours:
                    roles.setdefault((window.sentence, position), "context")
                    roles[window.sentence, window.position] = "centre"
        laid = flow_within(passage.sentences, 2, 0, width - 4, 270, leading=14)
        chips = [
            chip.draw(role=roles.get((s, k)), faded=(s, k) not in roles)
            for s, sentence in enumerate(laid)
            for k, chip in enumerate(sentence)
        ]
        top = (HEIGHT + 20 - laid[-1][-1].bottom[1]) / 2
        return Panel(
            width,
            HEIGHT,
            rich(4, top - 22, say("The text: its pairs are $D$"), anchor="start", size=15),
            group(chips, at=(0, top)),
        )

    def _vocabulary(self, *, sampled: bool) -> Panel:
        """What each objective has to look at."""
        example, rows = self.example, Rows(len(self.words), tallest=46)
        grid = rows.grid("U", 140, 2, 52)
        scored: dict[int, Role] = {} if sampled else dict.fromkeys(range(rows.count), "result")
        scored[example.o] = "context"
        return Panel(
            350,
            HEIGHT,
            fan(2, grid.x, rows, scored),
            rows.heading(192, "context vectors", say("$U$")),
            grid.cells(example.weights.U, active=[[w in scored] for w in range(rows.count)]),
            grid.outline(example.o, 0, 1, 2, role="context"),
            [
                text(
                    252, rows.y(w), word, anchor="start", width=84, role="context" if w == example.o else None
                )
                for w, word in enumerate(self.words)
            ],
            grid.shape_label(),
            legend(192, HEIGHT - 12, peak(example.weights.U)),
        )

    def idea_steps(self) -> list[Step]:
        passage, examples = self._text(340, {self.example.o}), self._examples(1)
        return [
            self.step(
                "Idea",
                [
                    passage,
                    self._vocabulary(sampled=False),
                    Panel(examples.width, HEIGHT, group(examples.parts, faded=True)),
                ],
                "To learn from the one pair [centre:@centre] → [context:@context], the softmax scores and "
                "moves **every** row of $U$. Here that is @n rows; with a real vocabulary it can be "
                "100,000.",
                r"p(\context{o} \mid \centre{c}) = \frac{\exp(u_o\T v_c)}{\result{\sum_{w=1}^{n} \exp(u_w\T "
                "v_c)}}",
                r"n = \result{@n} \text{ terms for every pair}",
            ),
            self.step(
                "Idea",
                [passage, self._vocabulary(sampled=True), examples],
                "Ask an easier question: is this pair real? The text gives the answer [context:yes], "
                "$z = 1$. So that “always yes” cannot win, we add $K = @K$ random [negative:negatives], "
                "with $z = 0$.",
                LABEL,
                r"\context{1} \text{ real pair} + \negative{@K} \text{ drawn at random}",
            ),
        ]

    @cached_property
    def _shares(self) -> Panel:
        rows = Rows(len(self.words), tallest=46)
        return Panel(
            240,
            HEIGHT,
            rows.heading(150, "cells", say(r"$\approx 100 \cdot \negative{P(w)}$")),
            rows.bars(2, 236, self.cells_per_word.max(), label_width=72).draw(
                self.words,
                self.cells_per_word,
                marks=lambda i: Marks(role="muted", name=f"share:{i}", sources=(f"run:{i}",)),
            ),
        )

    @cached_property
    def _runs(self) -> list[str]:
        """Each word's cells; every second word is shaded, so that the runs stand apart."""
        width, height = TABLE.cell_width, TABLE.cell_height
        runs: list[list[str]] = [[] for _ in self.words]
        for cell, word in enumerate(self.example.table.tolist()):
            x, y = TABLE.corner(*divmod(cell, 10))
            if word % 2 == 0:
                runs[word].append(box(x, y, width, height, radius=0, role="muted"))
            runs[word].append(text(x + width / 2, y + height / 2, self.words[word], size=14, width=width - 1))
        return ["".join(run) for run in runs]

    @cached_property
    def _ruling(self) -> list[str]:
        across = [(TABLE.corner(k, 0), TABLE.corner(k, 10)) for k in range(11)]
        down = [(TABLE.corner(0, k), TABLE.corner(10, k)) for k in range(11)]
        return [line(*ends, role="muted", faded=True, thickness=0.7) for ends in across + down]

    def _table(self, draws: int, *, clashes: bool = False) -> Panel:
        example = self.example
        runs = [
            group(
                run,
                faded=draws > 0 and word == example.o,
                role="context" if clashes and word in example.neighbours else None,
                name=f"run:{word}",
                sources=(f"share:{word}",),
            )
            for word, run in enumerate(self._runs)
        ]
        hits = [
            TABLE.outline(
                *divmod(cell, 10), role="negative", name=f"drawn:{k}", key="hit" if k == draws else ""
            )
            for k, cell in enumerate(example.cells[:draws].tolist(), 1)
        ]
        return Panel(478, HEIGHT, TABLE.title(say("The unigram table")), self._ruling, runs, hits)

    def clash_panels(self) -> list[Panel]:
        draws = len(self.example.negatives)
        return [
            self._text(240, self.example.neighbours),
            self._table(draws, clashes=True),
            self._examples(draws + 1, clashes=True),
        ]

    def table_step(self) -> Step:
        return self.step(
            "Table",
            [self._shares, self._table(0), self._examples(1)],
            "To draw quickly, write the words into a table once, each filling a share $P(w)$ of the @cells "
            "cells. Now one random number picks a word.",
            r"\text{cells of } w \approx 100 \cdot \negative{P(w)}",
            r"@word\text{: } 100 \cdot @p \approx @count \text{ cells}",
            cells=CELLS,
            word=self.words[0],
            p=tex_num(self.example.noise.probabilities[0], 4),
            count=self.cells_per_word[0],
        )

    def draw_steps(self) -> list[Step]:
        example = self.example
        clashing, allowed = true_neighbour_cells(example.table, example.neighbours, example.o)
        caught = [self.words[word] for word in example.negatives if word in example.neighbours]
        draws = [
            self.step(
                "Draw",
                [self._shares, self._table(k), self._examples(k + 1)],
                "Back to our pair. Pick a random cell: number @cell holds [negative:@word], our first "
                "negative. Only the observed word [context:@context] is left out of the draw."
                if k == 1
                else "Cell @cell gives [negative:@word] again. Repeats are allowed, and each one counts."
                if word in example.negatives[: k - 1]
                else "Cell @cell gives [negative:@word], negative @k of @K. The centre word plays no part "
                "in the draw.",
                r"\negative{j} \sim P(w)",
                r"\text{table}[@cell] = \negative{@word}",
                cell=cell + 1,
                word=self.words[word],
                k=k,
            )
            for k, (cell, word) in enumerate(zip(example.cells, example.negatives, strict=True), 1)
        ]
        clash = self.step(
            "Draw",
            self.clash_panels(),
            "The negative [negative:@caught] really does stand near [centre:@centre]! Nobody checks a draw "
            "against the text. It does little harm, because a true neighbour also keeps turning up with "
            "$z = 1$."
            if caught
            else "Nobody checks a negative against the text. None of these is a true neighbour of "
            "[centre:@centre], but that was luck: [context:@clashing] of the @allowed cells that can "
            "be drawn hold one."
            if clashing
            else "Nobody checks a negative against the text. Here [centre:@centre] has no other neighbour, "
            "but if it had, that word could be drawn like any other.",
            r"z = 0 \text{ means “drawn at random”}",
            r"\text{chance of a true neighbour: } \frac{\context{@clashing}}{@allowed}",
            caught=next(iter(caught), ""),
            clashing=clashing,
            allowed=allowed,
        )
        return [*draws, clash]
