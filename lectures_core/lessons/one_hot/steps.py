"""From a text to one-hot vectors, their cosine, the same with dense vectors, and what each kind costs."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lectures_core.formulas.one_hot import FLOAT32_BYTES, Memory, memory
from lectures_core.lessonkit import Each, Equation, Message, Step, Symbol, Tex, listed
from lectures_core.lessonkit.expressions import Printed
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import Written, cosine, dot, length, sqrt, times, total, word_for
from lectures_core.lessonkit.numbers import same
from lectures_core.lessonkit.writer import LONGEST_VECTOR, Writer
from lectures_core.lessons.one_hot import figures
from lectures_core.lessons.one_hot.arrows import distances, working
from lectures_core.lessons.one_hot.scene import ROLES, Comparison, Rivals, Scene

ONE_HOT = Tex(
    r"w_{ik} = 1 \;\; @hot \qquad \wrap w_{ik} = 0 \;\; @cold",
    hot=Message("if-own"),
    cold=Message("if-other"),
)
DOT = Tex(r"\centre{w_i}\T\context{w_j} = \sum_{k=1}^{d} \centre{w_{ik}}\,\context{w_{jk}}")
LENGTH = Tex(r"\lVert w_i \rVert = \sqrt{\sum_{k} w_{ik}^2}")
DIFFERENCE = r"\lVert \centre{w_i} - \context{w_j} \rVert"


class OneHot(Symbol):
    """In a long vector the zeros are counted, so that the 1 is never among what is left out."""

    def print(self, writer: Writer, digits: int | None) -> Printed:
        if digits is None or len(self.value) <= LONGEST_VECTOR:
            return super().print(writer, digits)
        before, after = int(self.value.argmax()), int(self.value[::-1].argmax())
        runs = [
            [rf"\underbrace{{0, \ldots, 0}}_{{@{name}}}"] if count > 2 else ["0"] * count
            for name, count in (("before", before), ("after", after))
        ]
        written = Tex(f"({', '.join([*runs[0], '1', *runs[1]])})", before=before, after=after)
        return Printed(self.coloured(writer.mathml(written)))


def _vector(scene: Scene, i: int) -> OneHot:
    return OneHot(Tex("w_{@i}", i=i + 1), scene.rows[i], scene.roles[i])


def encoding(scene: Scene) -> Iterator[Step]:
    n, (i, j, *_), (first, second, *_) = len(scene.words), scene.followed, scene.names
    whole = figures.text(scene)

    def beside_table(filled: range | list[int], chosen: int | None = None) -> Row:
        text = whole if chosen is None else figures.text(scene, chosen=chosen)
        return Row(text, figures.table(scene, filled, chosen), gap="wide")

    yield Step(
        "words",
        "words",
        Row(figures.text(scene, numbered=False), figures.goal(scene), gap="wide"),
        Message("opening", first=first, second=second, synonyms=scene.synonyms),
        Tex(r"\centre{@first} \to\ ? \qquad \wrap \context{@second} \to\ ?", first=first, second=second),
        symbols=Message("word-to-numbers"),
    )
    yield Step(
        "vocabulary",
        "one-hot",
        beside_table([]),
        Message("listed"),
        Message("the-list", words=listed(scene.words, 4)),
        Symbol("n", n),
        symbols=Message("n-means"),
    )
    caption = Message("first-hot", word=first, i=i + 1)
    yield Step(
        "first", "one-hot", beside_table([i], i), caption, _vector(scene, i), symbols=Message("w-means")
    )
    caption = Message("second-hot", word=second, j=j + 1)
    yield Step("second", "one-hot", beside_table([i, j], j), caption, _vector(scene, j), symbols=ONE_HOT)
    caption = Message("all-hot", n=n)
    yield Step(
        "table", "one-hot", beside_table(range(n)), caption, Symbol("d = n", n), symbols=Message("d-means")
    )


def cosine_steps(pair: Comparison, stage: str, captions: dict[str, Message]) -> Iterator[Step]:
    """The dot product, the two lengths and the cosine, under these three ids and captions."""
    result, d, shown = pair.result, pair.places.size, pair.places.shown
    a, b = Symbol("w_i", result.a, "centre"), Symbol("w_j", result.b, ROLES[pair.other])
    lengths = [
        Equation(
            Symbol(Tex(r"\lVert @w \rVert", w=w.name), norm, w.role),
            length(w, shown=sorted({0, *pair.axes}) if pair.places.folded else shown),
        )
        for w, norm in ((a, result.norm_a), (b, result.norm_b))
    ]
    named = Tex(rf"\cos(\centre{{@first}}, \{b.role}{{@second}})", **pair.names)
    value = Symbol(r"\cos(w_i, w_j)", result.value, "result", here=named)
    product = Equation(Symbol(r"w_i\T w_j", result.dot, "result"), dot(a, b, shown=shown))
    (dot_id, dotted), (lengths_id, measured), (cosine_id, divided) = captions.items()
    yield Step(dot_id, stage, working(pair, d), dotted, product, symbols=DOT)
    yield Step(lengths_id, stage, working(pair, d, lengths=True), measured, *lengths, symbols=LENGTH)
    yield Step(cosine_id, stage, working(pair, d, finished=True), divided, Equation(value, cosine(a, b)))


def one_hot_cosine(scene: Scene) -> Iterator[Step]:
    i, j, *_ = scene.followed
    pair = Comparison(scene.names[:2], scene.rows[[i, j]], scene.places, (i, j))
    result, similarity = (
        pair.result,
        Tex(r"\result{@name} = \cos(\centre{w_i}, \context{w_j})", name=Message("similarity")),
    )
    yield Step(
        "arrows",
        "cosine",
        working(pair, 0),
        Message("as-arrows"),
        _vector(scene, i),
        _vector(scene, j),
        symbols=similarity,
    )
    for k in scene.places.shown:
        a, b = Symbol("w_{ik}", result.a[k], "centre"), Symbol("w_{jk}", result.b[k], "context")
        product = Symbol(word_for("product"), result.products[k], "result")
        name = "first-place" if k == 0 else {i: "first-meets", j: "second-meets"}.get(k, "both-zero")
        yield Step(
            f"place-{k + 1}",
            "cosine",
            working(pair, k + 1, at=k),
            Message(name, k=k + 1, **pair.names),
            Symbol("k", k + 1),
            Equation(product, a * b),
        )
    captions = {
        "dot": Message("added", dot=result.dot, folded=scene.places.folded),
        "lengths": Message("unit-lengths"),
        "cosine": Message("unlike", value=result.value, synonyms=scene.synonyms),
    }
    yield from cosine_steps(pair, "cosine", captions)


def all_pairs(scene: Scene) -> Iterator[Step]:
    i, n = scene.followed[0], Symbol("n", len(scene.words))
    yield Step(
        "one-row",
        "all-pairs",
        figures.all_pairs(scene, everything=False),
        Message("bad-luck", word=scene.words[i]),
        OneHot(Tex(r"\cos(\centre{w_{@i}}, w_j)", i=i + 1), scene.cosines[i]),
        symbols=Message("for-every-j"),
    )
    zeros = Symbol(word_for("zero-cosines"), np.count_nonzero(scene.cosines == 0), "result")
    picture = figures.all_pairs(scene, everything=True)
    yield Step(
        "all-rows",
        "all-pairs",
        picture,
        Message("equally-unlike"),
        Equation(zeros, n * n - n),
        symbols=Message("zero-whenever"),
    )


def dense_cosine(pair: Comparison, last: str = "dense-cosine", **values: float) -> list[Step]:
    """`last` is the id and the caption of the last step."""
    result = pair.result
    angle = Message(last, degrees=round(result.degrees), value=result.value, **pair.names, **values)
    captions = {
        "dense-dot": Message("dense-dot", dot=result.dot),
        "dense-lengths": Message("dense-lengths", a=result.norm_a, b=result.norm_b),
        last: angle if result.defined else Message("no-direction"),
    }
    return [*cosine_steps(pair, "dense", captions)]


def dense(pair: Comparison) -> Iterator[Step]:
    given = Symbol("d", 2), Symbol("w_i", pair.result.a, "centre"), Symbol("w_j", pair.result.b, "context")
    yield Step("dense", "dense", working(pair, 0), Message("remedy"), *given, symbols=Message("d-chosen"))
    yield from dense_cosine(pair)
    if len(pair.words) > 2:
        yield dense_cosine(replace(pair, other=2), "contrast", rival=pair.result.value)[-1]


def not_a_distance(pair: Comparison) -> Iterator[Step]:
    rivals, ids = Rivals(pair), ("gap-itself", "gap-second", "gap-doubled", "gap-third")
    for at, (name, result) in enumerate(zip(ids, rivals.results, strict=False)):
        a, b = ("w_i", result.a, ROLES[0]), ("w_j", result.b, rivals.ROLES[at])
        gap = Written(DIFFERENCE, sqrt(total((Each(*a) - Each(*b)) ** 2)))
        values = {
            "before": pair.result.distance,
            "distance": result.distance,
            "dot": result.dot,
            "value": result.value,
        }
        caption = Message(name, no_dot=same(result.dot, 0), **pair.names, **values)
        yield Step(
            name,
            "distance",
            distances(rivals, at, at),
            Message("no-length", **pair.names) if at == rivals.DOUBLED and not result.norm_b else caption,
            Equation(Symbol(word_for("distance"), result.distance), gap),
            Equation(Symbol(r"w_i\T w_j", result.dot, "result"), dot(Symbol(*a), Symbol(*b))),
            symbols=Tex(f"@name = {DIFFERENCE}", name=Message("distance")),
        )


def _bytes(cost: Memory) -> tuple[Equation, Equation]:
    n, d, each = Symbol("n", cost.n), Symbol("d", cost.d), FLOAT32_BYTES
    return (
        Equation(Symbol(word_for("one-hot-bytes"), cost.one_hot_bytes, "negative"), times(times(n, n), each)),
        Equation(Symbol(word_for("dense-bytes"), cost.dense_bytes, "context"), times(times(n, d), each)),
    )


def storage(words: int, n: int, d: int) -> Iterator[Step]:
    toy, real = memory(words, 2), memory(n, d)
    caption = Message("own-size", n=words, each=FLOAT32_BYTES)
    yield Step("memory", "memory", figures.memory(toy), caption, *_bytes(toy))
    caption = Message("real-size", n=n, size=figures.size(real.one_hot_bytes))
    yield Step("memory-one-hot", "memory", figures.memory(real, dense=False), caption, _bytes(real)[0])
    rows, places = Symbol("n", n), Symbol("d", d, "context")
    yield Step(
        "memory-dense",
        "memory",
        figures.memory(real),
        Message("strip-size", d=d, size=figures.size(real.dense_bytes)),
        Equation(
            Symbol(word_for("times-smaller"), real.ratio, "result"),
            times(rows, rows) / times(rows, places),
            rows / places,
        ),
    )
