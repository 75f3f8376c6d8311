"""Count, cut, train the OOV vector, look a new text up, and measure what is covered."""

from collections.abc import Iterator

from lectures_core.formulas import cosine as formula
from lectures_core.formulas.coverage import Coverage
from lectures_core.formulas.zipf import Zipf
from lectures_core.lessonkit import Case, Each, Equation, Message, Role, Step, Symbol, Tex, leaders, percent
from lectures_core.lessonkit.figures import Column, Marks, Row
from lectures_core.lessonkit.functions import cosine, total, word_for
from lectures_core.lessons.rare_words import figures
from lectures_core.lessons.rare_words.counts_figures import (
    OOV,
    ROLES,
    coverages,
    ranks,
    shares,
    sorted_words,
    trade,
)
from lectures_core.lessons.rare_words.scene import KINDS, Scene

ZIPF = Tex(
    r"@count \approx \gradient{\frac{C}{@rank^s}}", count=Message("count-of-w"), rank=Message("rank-of-w")
)
COVERAGE = Tex(
    r"@share = \frac{\context{@known}}{@all}",
    share=Message("coverage"),
    known=Message("known-new"),
    all=Message("all-new"),
)
VOCABULARY = Message("vocabulary-rule")


def zipf_fit(zipf: Zipf) -> list[Equation]:
    scale = Equation(Symbol("C", zipf.C, "gradient"), digits=2 if zipf.C < 100 else 0)
    return [scale, Equation(Symbol("s", zipf.s, "gradient"))]


def coverage_of(result: Coverage, digits: int = 2) -> Equation:
    tokens = Symbol(word_for("all-new"), result.tokens)
    rare = Symbol(word_for("too-rare"), result.too_rare, "result")
    unseen = Symbol(word_for("never-seen"), result.unseen, "negative")
    covered = Symbol(word_for("coverage"), result.share, "context")
    return Equation(covered, (tokens - rare - unseen) / tokens, digits=digits)


def _counts_view(scene: Scene, split: int, above: Role, below: Role, weighed: str, **look: bool) -> Row:
    """The text, the words by rank and their shares, coloured by whether a word's count reaches `split`."""

    def role(count: int) -> Role:
        return above if count >= split else below

    def marks(token: int) -> Marks:
        colour = role(scene.counts[scene.text.tokens[token]])
        return Marks(role=None if colour in ("muted", "context") else colour)

    passage = figures.text(scene, marks, replaced=look.get("replaced", False))
    groups = [(above, split, scene.zipf.counts[0]), (below, 1, split - 1)]
    return Row(
        Column(passage, shares(Message(weighed), scene.zipf, groups)),
        ranks(scene, role, **look),
        align="start",
        gap="wide",
    )


def counting(scene: Scene) -> Iterator[Step]:
    zipf, top = scene.zipf, next(iter(scene.counts))
    size, tied = len(zipf.ranks), len(leaders(zipf.counts))
    standing = Case("flat" if tied == size else "tied" if tied > 1 else "leads")
    yield Step(
        "ranks",
        "count",
        _counts_view(scene, zipf.counts[0], "centre", "muted", "share-of-top"),
        Message("ranked", standing=standing, word=top, count=zipf.counts[0]),
        Symbol(word_for("counts"), zipf.counts),
        symbols=Message("rank-rule"),
    )
    yield Step(
        "zipf",
        "count",
        _counts_view(scene, 2, "muted", "result", "share-of-once", law=True),
        Message("zipf", standing=standing, once=zipf.once, size=size),
        Message("best-fit"),
        *zipf_fit(zipf),
        symbols=ZIPF,
    )


def cutting(scene: Scene) -> Iterator[Step]:
    result, least, size = scene.coverage, scene.min_count, len(scene.counts)
    rare = [count for count in scene.counts.values() if count < least]
    left_out = Symbol(word_for("words"), size) - Symbol(word_for("too-rare"), len(rare), "result")
    yield Step(
        "cut",
        "cut",
        _counts_view(scene, least, "context", "result", "share-of-rare", cut=True),
        Message("cut", least=least, kept=result.size, rare=len(rare)),
        Equation(Symbol("n", result.size, "context"), left_out),
        symbols=VOCABULARY,
    )
    N, oov_count = len(scene.text.tokens), Symbol(word_for("count-of-oov"), result.oov_count, "result")
    yield Step(
        "replace",
        "cut",
        _counts_view(scene, least, "context", "result", "share-of-rare", cut=True, replaced=True),
        Message(
            "replaced-rare",
            count=result.oov_count,
            most=2 * result.oov_count > N,
            share=percent(result.oov_count / N),
        ),
        Equation(oov_count, total(Each(word_for("count-of-w"), rare), most=8)) if rare else oov_count,
        symbols=Message("oov-rule"),
    )


def training(scene: Scene) -> Iterator[Step]:
    model, is_rare, beside = scene.model, [], []
    for sentence in scene.text.sentences:
        here = [scene.kind(word) == "rare" for word in sentence]
        is_rare += here
        beside += [any(here[max(at - 1, 0) : at + 2]) for at in range(len(here))]

    def marks(token: int) -> Marks:
        return Marks(role="result" if is_rare[token] else "context") if beside[token] else Marks(faded=True)

    passage, has_pairs = figures.text(scene, marks, replaced=True), bool(model.neighbours.any())

    def view(*, trained: bool) -> Row:
        company = has_pairs and figures.company(scene, faded=not trained)
        return Row(passage, company, figures.training(scene, trained=trained), align="start", gap="wide")

    v = Symbol(Tex("v_{@oov}", oov=OOV), model.start[-1], "result")
    yield Step(
        "start",
        "train",
        view(trained=False),
        Message("start"),
        Symbol("d", model.start.shape[1]),
        v,
        symbols=Tex(r"\result{v_{@oov}} \in \mathbb{R}^d", oov=OOV),
    )
    kept = scene.coverage.size
    outcome = "oov-alone" if not kept else "trained" if has_pairs else "untrained"
    yield Step(
        "trained",
        "train",
        view(trained=True),
        Message(outcome, rare=len(scene.counts) - kept),
        Tex(
            r"\result{v_{@oov}}\colon\ @before \wrap \to \result{@after}",
            oov=OOV,
            before=v.value,
            after=model.V[-1],
        ),
        symbols=Tex(
            r"\result{v_{@oov}} \leftarrow \result{v_{@oov}} - \eta\,"
            r"\gradient{\frac{\partial J}{\partial v_{@oov}}}",
            oov=OOV,
        ),
    )


def looking_up(scene: Scene) -> Iterator[Step]:
    def vector(word: str) -> Symbol:
        return Symbol(
            Tex("v_{@word}", word=word), scene.model.V[scene.model.row(word)], ROLES[scene.kind(word)]
        )

    for number, (kind, word) in enumerate(scene.first_of_kind.items()):
        arrives = [] if number else [Message("made-up" if scene.is_made_up else "arrives")]
        yield Step(
            kind,
            "look-up",
            figures.lookup(scene, KINDS[: KINDS.index(kind) + 1], [kind], [word]),
            [*arrives, Message(f"look-up-{kind}", word=word)],
            vector(word),
            symbols=Message("own-rule" if kind == "known" else "shared-rule"),
        )
    if len(pair := scene.last_strangers) == 2:
        a, b = map(vector, pair)
        name = Tex(r"\cos(@first, @second)", first=pair[0], second=pair[1])
        similarity = Symbol(name, formula.cosine(a.value, b.value).value, "result")
        yield Step(
            "one-point",
            "one-point",
            figures.lookup(scene, KINDS, KINDS[1:], pair),
            Message("one-point", first=pair[0], second=pair[1]),
            Equation(similarity, cosine(a, b)) if a.value.any() else a,
            symbols=Message("shared-rule"),
        )


def coverage_view(scene: Scene, least: int, *, pick: bool) -> Column:
    return Column(
        sorted_words(Message("sorted-words"), scene.new, scene.new_counts, least, room=56),
        Row(trade(scene.coverages, least), coverages(scene.coverages, [least], pick=pick)),
    )


def covering(scene: Scene) -> Iterator[Step]:
    for least in dict.fromkeys([scene.min_count, 1]):
        result, name = scene.coverages[least], "coverage" if least > 1 else "ceiling"
        values = {"covered": result.covered, "unknown": result.unknown, "tokens": result.tokens}
        picture = coverage_view(scene, least, pick=True)
        yield Step(
            name, "coverage", picture, Message(f"on-{name}", **values), coverage_of(result), symbols=COVERAGE
        )
