"""Words are cut into n-grams, which they share, and which make vectors for unseen words."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from lectures_core.formulas.subword_model import SubwordModel
from lectures_core.lessonkit import Each, Equation, Message, Step, Symbol, Tex, listed
from lectures_core.lessonkit.figures import Arrow, Point, Row
from lectures_core.lessonkit.functions import total, word_for
from lectures_core.lessons.fasttext import letters
from lectures_core.lessons.fasttext.figures import chain, plane

DICTIONARY = Tex(r"G = \bigcup_w \Gamma(w)")
UNSEEN = Tex(r"h = \sum_{g \in \Gamma(w) \cap G} \result{z_g}")


def cutting(model: SubwordModel, word: str) -> Iterator[Step]:
    grams = model.ngrams(word)
    rows = [list(row) for _, row in groupby(range(len(grams)), lambda number: len(grams[number]))]
    first, *longer = (range(row[0], row[-1] + 1) for row in rows)
    n, length = len(grams[0]), Symbol(r"\ell", len(word) + 2, "centre")

    def step(id: str, row: range, cut: range, caption: Message, *maths: Equation | Message) -> Step:
        figure = letters.cutting(word, grams, row, cut)
        return Step(id, "cut", figure, caption, *maths, symbols=Message("gamma-means"))

    def so_far(count: int) -> Message:
        return Message("grams", grams=listed(grams[:count], 8))

    yield step(
        "brackets", first, range(0), Message("brackets"), Message("wrapped", word=word, wrapped=f"<{word}>")
    )
    slow = min(2, len(first) - 1)
    for k in range(slow):
        caption = Message("next-gram" if k else "first-gram", n=n, gram=grams[k])
        yield step(f"gram-{k + 1}", first, range(k, k + 1), caption, so_far(k + 1))
    repeated, times = Counter(grams[: len(first)]).most_common(1)[0]
    caption = Message("all-grams", count=len(first), n=n, repeated=repeated, times=times)
    frames = length - Symbol("n", n) + 1 if n > 1 else length - 2
    counting = Equation(Symbol(word_for("count"), len(first), "result"), frames)
    yield step("grams", first, range(slow, len(first)), caption, so_far(len(first)), counting)
    for number, row in enumerate(longer, 2):
        n, counts = len(grams[row.start]), Each("", [len(each) for each in rows[:number]])
        caption = Message("longer", n=n, count=len(row), total=row.stop)
        size = Symbol(r"|\Gamma(w)|", row.stop, "result")
        yield step(f"size-{n}", row, row, caption, Equation(size, total(counts)))


def sharing(model: SubwordModel) -> Step:
    words = {word: model.ngrams(word) for word in model.words}
    owners = Counter(gram for grams in words.values() for gram in set(grams))
    shared = [gram for gram in model.dictionary if owners[gram] > 1]
    figure = Row(
        letters.families(Message("vocabulary"), words, shared, strike=False),
        letters.dictionary(Message("dictionary"), model.dictionary, shared),
        align="start",
        gap="wide",
    )
    size = Symbol("|G|", len(model.dictionary))
    listing = Message("shared-grams", count=len(shared), grams=listed(shared, 5))
    return Step(
        "share", "share", figure, Message("share", count=len(shared)), size, listing, symbols=DICTIONARY
    )


def looking_up(model: SubwordModel, word: str, id: str, stage: str) -> Step:
    grams, seen = model.ngrams(word), model.seen(word)
    known = letters.dictionary(Message("dictionary"), model.dictionary, seen, fade=True)
    return Step(
        id,
        stage,
        Row(letters.looked_up(word, grams, seen), known, align="start", gap="wide"),
        Message(f"look-up-{stage}", word=word, seen=len(seen), count=len(grams)),
        Message("found", count=len(seen), grams=listed(seen, 8)),
        symbols=UNSEEN,
    )


def adding_up(model: SubwordModel, word: str, centre: str, stage: str) -> Step:
    grams, seen, vector = model.ngrams(word), model.seen(word), model.vector(word)
    arrows = plane(
        Message("known-sum"),
        Arrow(model.vector(centre).h, centre, role="centre", dashed=True, strong=True),
        chain(vector.running, seen, own=False),
        Point(vector.h, word, strong=True),
    )
    h = Symbol("h", vector.h, here=Tex("h(@word)", word=word))
    return Step(
        stage,
        stage,
        Row(letters.looked_up(word, grams, seen), arrows, align="start"),
        Message(f"add-up-{stage}", word=word, centre=centre, seen=len(seen), count=len(grams)),
        Equation(h, total(Each("z_g", vector.parts, "result"), most=5)) if seen[1:] else h,
        symbols=UNSEEN,
    )


def strangers(model: SubwordModel, unseen: str, centre: str) -> Iterator[Step]:
    yield looking_up(model, unseen, "look-up", "unseen")
    if model.seen(unseen):
        yield adding_up(model, unseen, centre, "unseen")
    if (backwards := centre[::-1]) in model.words:
        return
    if model.seen(backwards):
        yield adding_up(model, backwards, centre, "nonsense")
    else:
        yield looking_up(model, backwards, "nonsense", "nonsense")
