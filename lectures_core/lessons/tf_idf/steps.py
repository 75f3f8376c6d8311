"""Counts, tf, df, idf and their product, cell by cell."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lectures_core.formulas.tf_idf import TfIdf
from lectures_core.lessonkit import Case, Each, Equation, Message, Step, Symbol, Tex, leaders
from lectures_core.lessonkit.figures import Column, Row
from lectures_core.lessonkit.functions import Written, log, total, word_for
from lectures_core.lessons.tf_idf import figures
from lectures_core.lessons.tf_idf.cards import Cards
from lectures_core.lessons.tf_idf.figures import NAMES, ROLES, Quantity, Working
from lectures_core.lessons.tf_idf.scene import Scene, title
from lectures_core.lessons.tf_idf.skyline import Skyline


class Symbols:
    """One word's quantities in the chosen document. `values` holds them for a caption."""

    def __init__(self, scene: Scene, word: int, result: TfIdf | None = None) -> None:
        result, k = result or scene.result, scene.chosen
        names = {"word": result.words[word], "document": title(k)}

        def symbol(name: Quantity, value: float) -> Symbol:
            general, here = ("w, D", "@word, @document") if name in ("tf", "weight") else ("w", "@word")
            role = None if name == "df" else ROLES[name]
            return Symbol(
                f"{NAMES[name]}({general})", value, role, here=Tex(f"{NAMES[name]}({here})", **names)
            )

        self.count = Symbol(
            word_for("count-of"), result.counts[k, word], "centre", here=word_for("count-here", **names)
        )
        self.length = Symbol(word_for("length-of"), result.lengths[k], "centre")
        self.N, self.df = Symbol("N", len(result.counts)), symbol("df", result.df[word])
        self.tf, self.idf = symbol("tf", result.tf[k, word]), symbol("idf", result.idf[word])
        self.weight = symbol("weight", result.weights[k, word])
        self.rarity = Written(rf"\context{{{NAMES['idf']}(w)}}", log(self.N / self.df))
        numbers = "count", "length", "N", "df", "idf", "weight"
        self.values: dict[str, Any] = names | {name: float(getattr(self, name).value) for name in numbers}


class Turn(NamedTuple):
    """A step works out one word, and fills in the cells of `words`."""

    id: str
    word: int
    words: list[int]


def _turns(name: Quantity, singly: list[int], rest: list[int], last: int | None = None) -> list[Turn]:
    turns = [Turn(f"{name}-{number}", word, [word]) for number, word in enumerate(singly, 1)]
    return [*turns, Turn(f"{name}-rest", rest[0] if last is None else last, rest)] if rest else turns


class Weighing:
    """Each stage gives its steps, and remembers the cells that they filled in."""

    def __init__(self, scene: Scene, cards: Cards) -> None:
        self.scene, self.cards, self.skyline = scene, cards, Skyline(scene, scene.result)
        order, examples, (*singly, last) = scene.order, scene.examples, scene.worked
        others = [word for word in order if word not in examples]
        self.turns: dict[Quantity, list[Turn]] = {
            "tf": _turns("tf", order[:1], order[1:]),
            "df": _turns("df", examples, others),
            "idf": _turns("idf", examples, others),
            "weight": _turns("weight", singly, [word for word in order if word not in singly], last),
        }
        steps = {
            name: {word: turn.id for turn in each for word in turn.words} for name, each in self.turns.items()
        }
        self.table = Working(scene, steps if scene.is_own else {})
        self.known: dict[Quantity, set[int]] = {name: set() for name in NAMES}

    def _filling(self, name: Quantity) -> Iterator[tuple[Turn, Symbols, Case]]:
        for turn in self.turns[name]:
            self.known[name] |= set(turn.words)
            moment = {"1": "first", "rest": "rest"}.get(turn.id.partition("-")[2], "next")
            yield turn, Symbols(self.scene, turn.word), Case(moment)

    def counting(self) -> Iterator[Step]:
        scene, s = self.scene, Symbols(self.scene, self.scene.own[0])
        tied = len(leaders(scene.result.counts[scene.chosen])) - 1
        picture = Row(self.cards.view(scene.own[:1]), self.table.view({}), figures.bag_of_words(scene))
        yield Step(
            "count",
            "count",
            picture,
            Message("count", tied=tied, **s.values),
            s.N,
            s.count,
            symbols=Message("cast"),
        )

    def term_frequency(self) -> Iterator[Step]:
        for turn, s, moment in self._filling("tf"):
            skyline = self.skyline.view(
                Message("width", **s.values), turn.word, wide=self.known["tf"], tall=()
            )
            picture = Row(
                self.cards.view(turn.words), self.table.view(self.known, ("tf", turn.word)), skyline
            )
            caption = Message("tf", moment=moment, **s.values)
            yield Step(turn.id, "tf", picture, caption, Equation(s.tf, s.count / s.length, digits=3))

    def _everywhere(self, turn: Turn) -> Column:
        return self.cards.view(turn.words, "context", within=self.scene.columns.shown)

    def document_frequency(self) -> Iterator[Step]:
        for turn, s, moment in self._filling("df"):
            holders = figures.holders(self.scene, self.known["df"], set(turn.words))
            holds = Each("", self.scene.result.counts[:, turn.word] > 0)
            yield Step(
                turn.id,
                "df",
                Row(self._everywhere(turn), self.table.view(self.known, ("df", turn.word)), holders),
                Message("df", moment=moment, **s.values),
                Equation(s.df, total(holds)),
                symbols=Message("df-means"),
            )

    def inverse_frequency(self) -> Iterator[Step]:
        for turn, s, moment in self._filling("idf"):
            skyline = self.skyline.view(Message("height"), turn.word, tall=self.known["idf"], filled=())
            picture = Row(self._everywhere(turn), self.table.view(self.known, ("idf", turn.word)), skyline)
            caption = Message("idf-rest" if moment == "rest" else "idf", **s.values)
            yield Step(turn.id, "idf", picture, caption, Equation(s.idf, log(s.N / s.df), digits=3))

    def product(self, id: str, word: int, *, is_last: bool = False) -> Step:
        s = Symbols(self.scene, word)
        skyline = self.skyline.view(Message("area", **s.values), word, filled=self.known["weight"])
        share = Written(rf"\centre{{{NAMES['tf']}(w, D)}}", s.count / s.length)
        return Step(
            id,
            "weight",
            Row(self.cards.view([word], "result"), self.table.view(self.known, ("weight", word)), skyline),
            Message("weight-rest" if is_last else "weight", **s.values),
            Equation(s.weight, share * s.rarity, digits=3),
        )

    def products(self) -> Iterator[Step]:
        for turn, _, moment in self._filling("weight"):
            yield self.product(turn.id, turn.word, is_last=moment == "rest")

    def steps(self) -> list[Step]:
        stages = (
            self.counting,
            self.term_frequency,
            self.document_frequency,
            self.inverse_frequency,
            self.products,
        )
        return [step for stage in stages for step in stage()]
