"""From counts to chances, the random draws, and what they do to windows and counts."""

from collections.abc import Iterator

from lectures_core.formulas.subsampling import Subsampling, subsample
from lectures_core.formulas.thinning import Thinning
from lectures_core.lessonkit import (
    Case,
    Content,
    Equation,
    Message,
    Number,
    Step,
    Symbol,
    Tex,
    leaders,
    listed,
)
from lectures_core.lessonkit.figures import Column, Marks, Row
from lectures_core.lessonkit.functions import maximum, sqrt, word_for
from lectures_core.lessonkit.numbers import digits_apart
from lectures_core.lessons.subsampling import figures
from lectures_core.lessons.subsampling.figures import chance
from lectures_core.lessons.subsampling.scene import Scene

DROP = Tex(r"\negative{P(w)} = \max\left(0,\ 1 - \sqrt{\frac{\result{t}}{f(w)}}\right)")
DRAW = Message("draw-rule")


class Symbols:
    """One word's quantities."""

    def __init__(self, result: Subsampling, word: int, label: str) -> None:
        def named(latex: str, **values: Content) -> Tex:
            return Tex(latex + "(@word)", word=label, **values)

        self.t = Symbol("t", result.t, "result")
        self.f = Symbol("f(w)", result.f[word], here=named("f"))
        self.P = Symbol("P(w)", result.drop[word], "negative", here=named("P"))
        self.count = Symbol(word_for("count-of-w"), result.counts[word])
        self.frequency = Equation(self.f, self.count / Symbol("N", result.counts.sum()), digits=3)
        here = named("@left", left=Message("survivors"))
        self.left = Symbol(word_for("survivors-of-w"), result.expected[word], "context", here=here)


def side_by_side(*parts: Content) -> Row:
    return Row(*parts, align="start", gap="wide")


def _standing(scene: Scene) -> Case:
    """How the top word's count stands among the others."""
    tied = len(leaders(scene.result.counts))
    return Case("flat" if tied == len(scene.words) else "tied" if tied > 1 else "leads")


def counting(scene: Scene) -> Iterator[Step]:
    s, drawn, title = (
        Symbols(scene.result, scene.top, scene.word),
        scene.first,
        Message("whole", N=len(scene.tokens)),
    )
    pairs, spent = (
        len(drawn.pairs(scene.m, thinned=False)),
        drawn.pairs_with(scene.top, scene.m, thinned=False),
    )
    yield Step(
        "frequency",
        "count",
        side_by_side(
            figures.text(
                scene, title, lambda k: Marks(role="centre" if drawn.words[k] == scene.top else None)
            ),
            figures.frequencies(scene, with_threshold=False),
        ),
        Message(
            "counted", standing=_standing(scene), word=scene.word, count=scene.count, spent=spent, pairs=pairs
        ),
        s.frequency,
    )
    above, size = scene.thinned.sum(), len(scene.words)
    reach = "off" if not scene.t else "none" if not above else "all" if above == size else "some"
    yield Step(
        "threshold",
        "count",
        side_by_side(
            figures.text(
                scene, title, lambda k: Marks(role="centre" if scene.thinned[drawn.words[k]] else None)
            ),
            figures.frequencies(scene, with_threshold=True),
        ),
        Message("threshold", reach=Case(reach), above=above, size=size),
        s.t,
        Equation(s.f, digits=3),
        symbols=Message("threshold-rule" if scene.t else "off-rule"),
    )


def chance_step(
    id: str, result: Subsampling, word: int, label: str, picture: Content, *, first: bool
) -> Step:
    s, P, printed = Symbols(result, word, label), result.drop[word], result.printed[word]
    if not result.t:
        return Step(
            id, "chance", picture, Message("chance-off", word=label), s.P, symbols=Message("off-rule")
        )
    f, unclamped = result.f[word], 1 - sqrt(s.t / s.f)
    maths = [Equation(s.P, maximum(0, unclamped), digits=chance(P).digits)]
    if printed < 0:
        negative = Symbol("", printed)
        maths = [Equation(negative, unclamped), Equation(s.P, maximum(0, negative))]
    shown_f = Number(f, max(3, digits_apart([f, result.t])))
    caption = Message(
        "chance", f=shown_f, t=result.t, first=first, word=label, P=chance(P), keep=result.keep[word]
    )
    return Step(id, "chance", picture, caption, *maths, symbols=DROP)


def _curve(scene: Scene, word: int, *, word2vec: bool = False) -> Column:
    result = scene.result
    chart = figures.chance_curve(result, word, scene.words[word], result.f.max(), word2vec=word2vec)
    return Column(chart, figures.threshold(scene.t), gap="tight")


def chances(scene: Scene) -> Iterator[Step]:
    for number, word in enumerate(scene.examples, 1):
        strips = figures.chances(scene, word, known_from=scene.result.counts[word])
        picture = side_by_side(_curve(scene, word), strips)
        yield chance_step(
            f"chance-{number}", scene.result, word, scene.words[word], picture, first=number == 1
        )


def _balance(drawn: Thinning) -> Equation:
    dropped = Symbol(word_for("dropped"), (~drawn.kept).sum(), "negative")
    return Equation(
        Symbol(word_for("kept"), drawn.kept.sum(), "context"), Symbol("N", len(drawn.kept)) - dropped
    )


def _one_draw(scene: Scene, so_far: list[int]) -> Step:
    drawn, token, P = scene.first, so_far[-1], scene.result.drop[scene.top]
    dropped, values = [k for k in so_far if not drawn.kept[k]], {"r": drawn.r[token], "P": P}

    def marks(other: int) -> Marks:
        return (
            Marks(role="context")
            if other in so_far and other not in dropped
            else Marks(faded=other not in so_far)
        )

    passage = figures.text(scene, Message("pass", number=1), marks, struck=dropped, focus=token)
    return Step(
        f"draw-{len(so_far)}",
        "draw",
        side_by_side(passage, figures.chances(scene, scene.top, so_far)),
        Message("drawn", number=len(so_far), word=scene.word, **values),
        Message("draw-outcome", kept=drawn.kept[token], **values),
        symbols=DRAW,
    )


def draws(scene: Scene) -> Iterator[Step]:
    for number in range(len(scene.first_draws)):
        yield _one_draw(scene, scene.first_draws[: number + 1])
    drawn = scene.first
    yield Step(
        "draws",
        "draw",
        side_by_side(
            figures.text(scene, Message("pass", number=1), after=drawn),
            figures.chances(scene, None, range(len(scene.tokens))),
        ),
        Message("all-drawn", word=scene.word, count=scene.count, left=drawn.counts[scene.top]),
        _balance(drawn),
        symbols=DRAW,
    )


def _window_step(scene: Scene, centre: int, caption: Message, *, after: bool) -> Step:
    context = scene.first.window(centre, scene.m, after)
    roles = {token: figures.window_role(scene, centre, token) for token in (centre, *context)}
    passage = figures.text(
        scene,
        Message("pass", number=1) if after else Message("whole", N=len(scene.tokens)),
        lambda token: Marks(role=roles[token]) if token in roles else Marks(faded=True),
        after=scene.first if after else None,
        focus=centre,
    )
    words = [Message("neighbour", word=scene.tokens[k], new=roles[k] == "result") for k in context]
    return Step(
        "window-after" if after else "window-before",
        "windows",
        side_by_side(passage, figures.windows(scene, centre, after=after)),
        caption,
        Message("window-holds", word=scene.tokens[centre], count=len(words), words=listed(words, 6)),
        symbols=Message("window-rule", after=after),
    )


def windows(scene: Scene) -> Iterator[Step]:
    if (centre := scene.centre) is None:
        return
    word, new = scene.tokens[centre], scene.first.newly_reached(centre, scene.m)
    yield _window_step(scene, centre, Message("window-before", word=word, m=scene.m), after=False)
    if new:
        caption = Message("window-gains", word=word, new=scene.tokens[new[-1]], away=abs(new[-1] - centre))
    else:
        caption = Message("window-gains-nothing", dropped=(~scene.first.kept).sum())
    yield _window_step(scene, centre, caption, after=True)


def passes(scene: Scene) -> Iterator[Step]:
    for number, drawn in enumerate(scene.passes, 1):
        values = {"word": scene.word, "count": scene.count, "left": drawn.counts[scene.top], "number": number}
        yield Step(
            f"pass-{number}",
            "passes",
            side_by_side(
                figures.text(scene, Message("pass", number=number), after=drawn),
                figures.survivors(
                    Message("left-by-pass"), scene.rows, scene.result.counts, drawn.counts * 1.0
                ),
            ),
            Message("passed" if scene.thinned.any() else "passed-whole", **values),
            _balance(drawn),
            symbols=DRAW,
        )


def on_average(scene: Scene) -> Iterator[Step]:
    result, s = scene.result, Symbols(scene.result, scene.top, scene.word)
    total = result.expected.sum()
    effect = "none" if not scene.thinned.any() else "erased" if total < 1 else _standing(scene)
    yield Step(
        "average",
        "average",
        side_by_side(
            _curve(scene, scene.top),
            figures.survivors(Message("left-on-average"), scene.rows, result.counts, result.expected),
        ),
        Message("average", effect=Case(effect), total=total, N=len(scene.tokens)),
        Equation(s.left, s.count * (1 - s.P)),
    )
    if not scene.t:
        return
    gentler = subsample(result.counts, scene.t, "word2vec")
    P = Symbol("P'(w)", gentler.drop[scene.top], "gradient", here=Tex("P'(@word)", word=scene.word))
    yield Step(
        "word2vec",
        "word2vec",
        side_by_side(
            _curve(scene, scene.top, word2vec=True),
            figures.survivors(Message("left-by-code"), scene.rows, result.counts, gentler.expected),
        ),
        Message("in-code", theirs=gentler.expected.sum(), ours=total),
        Equation(P, maximum(0, 1 - sqrt(s.t / s.f) - s.t / s.f), digits=3),
        Equation(s.P, digits=3),
    )
