"""The documents as cards, the working word by word, and words and documents ranked."""

from collections import Counter
from collections.abc import Collection, Mapping

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import cosine, unit_rows
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Box,
    Chip,
    Column,
    Entries,
    Label,
    Marks,
    Matrix,
    Outline,
    Panel,
    Row,
    Sentences,
    Table,
    peak,
)
from lectures_core.lessons.shared.counting import angle, chip_width, paired
from lectures_core.lessons.tf_idf.scene import MOST_DOCUMENTS, MOST_WORDS, Scene, title

ROLES: dict[str, Role] = {"tf": "centre", "df": "muted", "idf": "context", "weight": "result"}
# In em of small type, a card's text and a pile in the bag; and the lines that all the cards have together.
ROOM, LINES, BAG_WORDS = 16, 9, 7
# By the number of cards: the lines of the chosen document and of each other, if they do not all fit.
SHARES = {2: (4, 4), 3: (4, 1), 4: (3, 1)}


def cards(
    scene: Scene, lit: Collection[int] = (), role: Role = "centre", *, within: Collection[int] = ()
) -> Column:
    """Colours the words `lit` in the chosen document or those `within`; with "gradient", the openings."""
    shown, comparing = scene.columns.shown, within == (scene.chosen, scene.other)
    is_cut = sum(Sentences(scene.documents[k], room=ROOM).height for k in shown) > LINES

    def card(k: int) -> Box:
        document, met = scene.documents[k], Counter[str]()
        wanted = {scene.result.words[word] for word in lit if k in (within or [scene.chosen])}
        tokens = [((s, at), word) for s, sentence in enumerate(document) for at, word in enumerate(sentence)]
        places = [place for place, word in tokens if word in wanted or (role == "gradient" and not place[0])]

        def chip(sentence: int, position: int, word: str) -> Chip:
            """It keeps its key when the words are shuffled, so it glides to its new place."""
            met[word] += 1
            name, is_lit = f"token:{k}:{scene.result.words.index(word)}", (sentence, position) in places
            return Chip(word, role=role if is_lit else None, name=name, key=f"{name}:{met[word]}")

        lines = SHARES[len(shown)][k != scene.chosen] if is_cut else LINES
        text = Sentences(
            document, chip, focus=min(places, default=(0, 0)), room=ROOM, lines=lines, small=True
        )
        frame: Role = "centre" if k == scene.chosen else "context" if comparing and k in within else "muted"
        pick = ("other" if comparing else "document", k + 1) if scene.is_own and k != scene.chosen else None
        inside = Row(Label(title(k), role=frame, pick=pick), text, gap="tight")
        return Box(inside, role=frame, align="start", width=ROOM + 2 if is_cut else 0)

    rest = scene.columns.folded > 0 and Column(scene.columns.remainder, role="muted", small=True)
    return Column(*map(card, shown), rest, align="stretch", gap="tight")


def beside(documents: Column, middle: Content, right: Content) -> Row:
    """Each has the same room in every step, so that the cards keep still."""
    return Row(documents, Column(middle, width=22), Column(right, width=20), gap="tight")


def working(
    scene: Scene,
    known: Collection[tuple[str, int]],
    steps: Mapping[tuple[str, int], str],
    at: tuple[str, int] | None = None,
) -> Panel:
    """A cell is a quantity and a word. Those `known` are filled, `at` is framed, and each opens its step."""
    result, chosen, rows = scene.result, scene.chosen, scene.rows

    def sources(name: str, word: int) -> list[str]:
        if name in ("idf", "weight"):
            return [f"df:{word}:"] if name == "idf" else [f"tf:{word}:", f"idf:{word}:", f"block:{word}"]
        held = [chosen] if name == "tf" else [k for k in scene.columns.shown if result.counts[k, word]]
        return [source for k in held for source in (f"count:{word}:{k}", f"token:{k}:{word}")]

    def column(name: str, values: np.ndarray) -> Matrix:
        return Matrix(
            values[:, None],
            rows=rows.bare(),
            columns=Axis([Message(f"quantity.{name}")], roles={0: ROLES[name]}),
            name=name,
            shown=[[(name, word) in known] for word in range(len(values))],
            outlines=[Outline(at[1], 0, ROLES[name], key="cell")] if at and at[0] == name else [],
            sources=lambda word, _: sources(name, word),
            steps=lambda word, _: steps.get((name, word)) if scene.is_own else None,
            scale=1.5 * peak(values),
            digits=3,
        )

    counts = Matrix(
        result.counts.T,
        rows=rows,
        columns=scene.columns.marked({chosen: "centre"}),
        name="count",
        active=result.counts.T > 0,
        sources=lambda word, k: [f"token:{k}:{word}"],
        scale=1.5 * peak(result.counts),
    )
    columns = map(column, ROLES, (result.tf[chosen], result.df, result.idf, result.weights[chosen]))
    return Panel(Message("working", document=title(chosen)), Row(counts, *columns, align="end", gap="tight"))


def bag_of_words(scene: Scene) -> Panel:
    piles = []
    for word in scene.own[:BAG_WORDS]:
        name, count = scene.result.words[word], int(scene.result.counts[scene.chosen, word])
        chip = Chip(name, role=None if word else "centre")
        pile = [chip] * count if count * chip_width(name) <= ROOM else [chip, Tex(r"\times @n", n=count)]
        piles.append(Row(*pile, gap="tight", sources=[f"token:{scene.chosen}:{word}"]))
    more = len(scene.own) - len(piles)
    rest = more > 0 and Label(Message("more-words", count=more), role="muted", small=True)
    bag = Box(*piles, rest, align="start", gap="tight", role="muted", dashed=True, width=ROOM)
    return Panel(Message("bag", document=title(scene.chosen)), bag)


def holders(scene: Scene, known: Collection[tuple[str, int]], current: Collection[int]) -> Table:
    """A slot per document, filled once the word is looked up. Of many documents, only the first holders."""
    N = len(scene.documents)

    def slots(word: int) -> Row:
        held = np.flatnonzero(scene.result.counts[:, word]).tolist() if ("df", word) in known else []
        role: Role = "context" if word in current else "muted"
        chips = [
            Chip(title(k), role=role, sources=[f"token:{k}:{word}"], width=2.7)
            if k in held
            else Chip(Label(title(0), hidden=True), dashed=True, faded=True, width=2.7)
            for k in (range(N) if N <= MOST_DOCUMENTS else [*held, -1, -1, -1][:3])
        ]
        more = len(held) - len(chips)
        rest = N > MOST_DOCUMENTS and Label(Tex("+@more", more=more), role=role, hidden=more <= 0, width=2)
        return Row(*chips, rest, gap="tight", small=True)

    rows = scene.rows.marked(dict.fromkeys(current, "context"))
    return Table(rows, Entries(slots), title=Message("holders"))


def ranking(scene: Scene, heading: str, table: Floats, role: Role, digits: int = 3) -> Table:
    """The chosen document's words from the largest value down. Its most frequent word stands out."""
    words, values = scene.result.words[: len(scene.own)], table[scene.chosen, scene.own]
    bars = Bars(
        values,
        role=role,
        name="rank",
        marks=lambda word: Marks(sources=[f"rank:{word}", f"token:{scene.chosen}:{word}"]),
        digits=digits,
        length="long",
    )
    rows = Axis(words, room=10, keep=[0], by=values, ranked=True, roles={0: "negative"})
    return Table(rows, bars, title=Message(heading))


def rankings(scene: Scene) -> list[Table]:
    counts, weights = scene.result.counts, scene.result.weights
    return [ranking(scene, "by-count", counts, "centre"), ranking(scene, "by-weight", weights, "result")]


def comparison(scene: Scene, heading: str, vectors: Floats) -> list[Content]:
    """The words of two documents with their products, and the first's cosine with every other."""
    both = scene.chosen, scene.other
    held, heavy = (scene.result.counts[both, :] > 0).sum(axis=0), scene.result.weights[both, :].sum(axis=0)
    room = min(int((held > 0).sum()) + 1, MOST_WORDS)
    rows = Axis(scene.result.words, room=room, by=held + heavy / (2 * peak(heavy)))
    pair = cosine(*vectors[both, :])
    columns = paired(pair, [title(k) for k in both], lambda side, word: f"token:{both[side]}:{word}")
    others = [k for k in range(len(vectors)) if k != scene.chosen]
    cosines, at = unit_rows(vectors[others]) @ unit_rows(pair.a), others.index(scene.other)
    labels = [Label(title(k), pick=("other", k + 1)) for k in others]
    nearest = Axis(labels, room=4, keep=[at], by=cosines, roles={at: "result"}, rest="more")
    ranked = Table(
        nearest, Bars(cosines, scale=1), title=Message("cosine-with", document=title(scene.chosen))
    )
    return [Table(rows, *columns, title=Message(heading)), angle(pair, ranked)]
