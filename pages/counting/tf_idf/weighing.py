"""Counts, tf, df, idf and their product, cell by cell."""

from collections.abc import Collection

from pages.counting.tf_idf.documents import Cards
from pages.counting.tf_idf.scene import DF, IDF, TF, WEIGHT, Scene
from pages.counting.tf_idf.skyline import skyline
from pages.counting.tf_idf.table import Column, Table
from pages.counting.tf_idf.tallies import bag_of_words, holders
from pages.ui.markup import Tex, equals, say, tex, tex_num
from pages.ui.steps import Panel, Step

MOST_PRODUCTS = 6


class Weighing:
    """Each call gives the next steps, and remembers the cells that they filled in."""

    def __init__(self, scene: Scene, cards: Cards, table: Table) -> None:
        self.scene, self.cards, self.table, self.result = scene, cards, table, scene.result
        self.known: dict[Column, Collection[int]] = {}
        # The most frequent word, and for contrast the rarest of the others.
        self.examples = [scene.own[0], *sorted(scene.own[1:], key=lambda word: scene.result.df[word])[:1]]

    def _fill(self, column: Column, words: list[int]) -> Panel:
        self.known[column] = [*self.known.get(column, ()), *words]
        return self.table.panel(self.known, (column, words[0]) if len(words) == 1 else None)

    def _turns(self) -> list[tuple[list[int], int]]:
        """The words that each step fills in, and the one that it works out: two examples, then the rest."""
        rest = [word for word in self.scene.order if word not in self.examples]
        return [([word], word) for word in self.examples] + ([(rest, rest[0])] if rest else [])

    def _values(self, word: int) -> dict[str, object]:
        result, chosen = self.result, self.scene.chosen
        return {
            "w": self.scene.names[word],
            "d": tex("d_{@k}", k=chosen + 1),
            "N": len(result.counts),
            "count": result.counts[chosen, word],
            "length": result.lengths[chosen],
            "tf": tex_num(result.tf[chosen, word], 3),
            "df": result.df[word],
            "idf": tex_num(result.idf[word], 3),
            "weight": tex_num(result.weights[chosen, word], 3),
        }

    def counting(self, kept: int, total: int) -> Step:
        scene, values = self.scene, self._values(self.scene.own[0])
        if kept < total:
            caption = (
                "Which words tell what $@d$ is about? Start by counting: no word in it is more frequent than "
                "[centre:@w]. The picture has room for the documents' openings, @kept of @total tokens."
            )
        else:
            caption = (
                "Which words tell what the document $@d$ is about? Start by counting. No word in it is more "
                "frequent than [centre:@w]. Does that make it the most important?"
            )
        return Step(
            "Count",
            [self.cards.panel(scene.own[:1]), self.table.panel({}), bag_of_words(scene)],
            say(caption, kept=kept, total=total, **values),
            r"N \text{ documents}, \quad \wrap \text{a word } w, \quad \wrap \text{a document } d",
            tex(r"N = @N, \quad \wrap \text{count of “} @w \text{” in } @d = \centre{@count}", **values),
        )

    def term_frequency(self) -> list[Step]:
        first, *rest = self.scene.order
        captions = (
            "A long document has larger counts, so divide by its length. The [centre:term frequency] of "
            "**@w** is the share of $@d$ that it takes up: @count of @length words.",
            "Every word gets its share in the same way. A word that $@d$ lacks gets 0.",
        )
        steps = []
        for words, caption in zip(([first], rest), captions, strict=True):
            if not words:
                continue
            values, table = self._values(words[0]), self._fill("tf", words)
            title = say("[centre:Width]: the share of $@d$", **values)
            picture = skyline(self.scene, title, wide=self.known["tf"], tall=(), current=words[0])
            numbers = tex(
                r"\centre{\mathrm{tf}(@w, @d)} = \frac{@count}{@length} @sign \centre{@tf}",
                sign=equals(self.result.tf[self.scene.chosen, words[0]], digits=3),
                **values,
            )
            steps.append(
                Step("tf", [self.cards.panel(words), table, picture], say(caption, **values), TF, numbers)
            )
        return steps

    def document_frequency(self) -> list[Step]:
        steps: list[Step] = []
        for words, word in self._turns():
            if not steps:
                caption = (
                    "Now look across all the documents. The **document frequency** of [context:@w] is how "
                    "many of them hold it: @df of @N. Repeats within a document do not count."
                )
            elif word in self.examples:
                caption = (
                    "[context:@w] is in @df of the @N documents. The fewer hold a word, the better it "
                    "tells them apart."
                )
            else:
                caption = (
                    "The other words are looked up in the same way. A word has one df for the "
                    "whole collection."
                )
            values, table = self._values(word), self._fill("df", words)

            panels = [
                self.cards.panel(words, "context", everywhere=True),
                table,
                holders(self.table, self.known["df"], words),
            ]
            holds = " + ".join("1" if count else "0" for count in self.result.counts[:, word])
            numbers = tex(r"\mathrm{df}(@w) = @holds = @df", holds=Tex(holds), **values)
            steps.append(Step("df", panels, say(caption, **values), DF, numbers))
        return steps

    def inverse_frequency(self) -> list[Step]:
        steps = []
        for words, word in self._turns():
            if word not in self.examples:
                caption = (
                    "The other words rise to their heights too. The logarithm keeps very rare words from "
                    "dwarfing the rest."
                )
            elif self.result.idf[word]:
                caption = (
                    "The [context:inverse document frequency] is high for a word that few documents hold. "
                    "**@w** is in @df of @N, and rises to about [context:@idf]."
                )
            else:
                caption = (
                    "The [context:inverse document frequency] measures how rare a word is. **@w** "
                    "is in every "
                    "document, so it cannot tell them apart: its height is [context:0]."
                )
            values, table = self._values(word), self._fill("idf", words)
            title = say("[context:Height]: how rare the word is")
            picture = skyline(self.scene, title, tall=self.known["idf"], filled=(), current=word)
            numbers = tex(
                r"\context{\mathrm{idf}(@w)} = \ln \frac{@N}{@df} @sign \context{@idf}",
                sign=equals(self.result.idf[word]),
                **values,
            )
            panels = [self.cards.panel(words, "context", everywhere=True), table, picture]
            steps.append(Step("idf", panels, say(caption, **values), IDF, numbers))
        return steps

    def product(self, word: int, words: list[int]) -> Step:
        """Works out `word`, and fills in `words`."""
        if not self.result.idf[word]:
            caption = (
                "The [result:weight] is width times height: an area. However wide **@w** is, it has no "
                "height, so its weight is [result:0]."
            )
        elif len(words) > 1:
            caption = (
                "**@w** weighs about [result:@weight], and the rest follow. The finished column is the "
                "vector of $@d$."
            )
        else:
            caption = (
                "**@w** is [centre:@count/@length] wide and about [context:@idf] high, so its "
                "[result:weight] is about "
                "[result:@weight]. A large area needs both: frequent here, and rare elsewhere."
            )
        values, table = self._values(word), self._fill("tf-idf", words)
        title = say("[result:Area]: the weight in $@d$", **values)
        picture = skyline(self.scene, title, filled=self.known["tf-idf"], current=word)
        numbers = tex(
            r"\result{\text{tf-idf}(@w, @d)} \wrap = \centre{\frac{@count}{@length}} \cdot "
            r"\context{\ln \frac{@N}{@df}} \wrap @sign \result{@weight}",
            sign=equals(self.result.weights[self.scene.chosen, word]),
            **values,
        )
        panels = [self.cards.panel([word], "result"), table, picture]
        return Step("tf × idf", panels, say(caption, **values), WEIGHT, numbers)

    def products(self) -> list[Step]:
        *singly, last = self.scene.own[:MOST_PRODUCTS]
        steps = [self.product(word, [word]) for word in singly]
        return [*steps, self.product(last, self.scene.order[len(singly) :])]
