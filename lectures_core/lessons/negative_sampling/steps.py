"""An easier question, the draw of the negatives, their loss, pull and push, and the cost."""

from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.hierarchical_softmax import hierarchical_softmax
from lectures_core.formulas.huffman import huffman
from lectures_core.formulas.negative_sampling import draw_cells, tally, true_neighbour_cells
from lectures_core.formulas.output_cost import multiplications, zipf_cost
from lectures_core.formulas.softmax import full_softmax
from lectures_core.lessonkit import Case, Content, Each, Equation, Message, Number, Role, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Outline, Part, Row
from lectures_core.lessonkit.functions import Written, dot, exp, log, total, word_for
from lectures_core.lessons.negative_sampling import drawing, figures
from lectures_core.lessons.negative_sampling.derivations import push_gradient
from lectures_core.lessons.negative_sampling.drawing import DRAWS, UnigramTable
from lectures_core.lessons.negative_sampling.figures import Examples
from lectures_core.lessons.negative_sampling.scene import Pair, Scene
from lectures_core.lessons.shared.sigmoids import State, centre_update, count_of, derivations

SOFTMAX = Tex(
    r"p(\context{o} \mid \centre{c}) = \frac{\exp(u_o\T v_c)}{\result{\sum_{w=1}^{n} \exp(u_w\T v_c)}}"
)
LABEL = Tex(r"z = \begin{cases} \context{1}, & (c, o) \in D \\ \negative{0}, & (c, o) \notin D \end{cases}")
SIGMOID = Tex(r"p(z = 1 \mid o, c) = \sigma(s) \wrap = \frac{1}{1 + \exp(-s)}")
LOSS = Tex(
    r"\result{J} = -\log \sigma(\centre{v_c}\T \context{u_o}) \wrap - \sum_{\negative{j}\,∼\,P(w)} \log "
    r"\sigma(-\centre{v_c}\T \negative{u_j})"
)
ERROR = Tex(r"\gradient{\delta} = \frac{\partial J}{\partial s} = \sigma(s) - z")
OBJECTIVES = ("full-softmax", "hierarchical-softmax", "negative-sampling")
REAL_WORDS, REAL_D = figures.FIELD**2, 300


def of(
    latex: str, word: Content, value: float | np.ndarray, role: Role | None = None, index: str = "w"
) -> Symbol:
    """A quantity of one word. `@w` stands for `index` in symbols, and for the word among the numbers."""
    return Symbol(latex.replace("@w", index), value, role, here=Tex(latex, w=word))


def idea(scene: Scene) -> Iterator[Step]:
    text, n, K = drawing.text(scene, [scene.pair.o], 17), len(scene.words), len(scene.cells)

    def view(sampled: bool) -> Row:
        return Row(
            text,
            figures.vocabulary(scene, sampled=sampled),
            drawing.examples(scene, 1, faded=not sampled),
            gap="wide",
        )

    caption = Message("softmax", n=n, **scene.pair.names)
    yield Step("softmax", "idea", view(False), caption, Message("terms", n=n), symbols=SOFTMAX)
    yield Step(
        "question", "idea", view(True), Message("easier", K=K), Message("one-plus", K=K), symbols=LABEL
    )


def noise(scene: Scene) -> Iterator[Step]:
    record, words, rare, common = scene.noise, scene.words, scene.rare, scene.common
    ends, power = dict.fromkeys((rare, common)), drawing.power(scene)
    counts = [count_of(words[w], record.counts[w]) for w in ends]
    means = Message("sigmoids-count-means")
    yield Step("counts", "noise", drawing.noise(scene, 1), Message("counts"), *counts, symbols=means)
    damped = Tex("f(w)^{@power}", power=power)
    weight = Symbol(
        "", record.powers[common], "result", here=Tex("f(@w)^{@power}", w=words[common], power=power)
    )
    yield Step(
        "power",
        "noise",
        drawing.noise(scene, 2),
        Message("power", exponent=scene.inputs.exponent, power=power),
        Equation(weight, Written(damped, counts[-1] ** scene.inputs.exponent)),
    )
    shifts = [
        Message(
            "shift",
            word=words[w],
            count=record.counts[w],
            before=record.frequencies[w],
            after=record.probabilities[w],
        )
        for w in ends
    ]
    everything = total(
        Each(Tex("f(w_j)^{@power}", power=power), record.powers),
        "j",
        shown=scene.rows.shown[: 3 if scene.rows.folded else 5],
    )
    p = of("P(@w)", words[rare], record.probabilities[rare], "negative")
    share = Equation(p, Symbol(damped, record.powers[rare]) / everything, digits=3)
    caption = Message("normalised", exponent=scene.inputs.exponent, power=power)
    yield Step("noise", "noise", drawing.noise(scene, 3), [caption, *shifts], share)


def table(scene: Scene) -> Iterator[Step]:
    w, cells, expected = scene.common, len(scene.table), scene.noise.probabilities
    word = scene.words[w]
    p = of("P(@w)", word, expected[w], "negative")
    yield Step(
        "table",
        "table",
        Row(drawing.cells_per_word(scene), UnigramTable(scene, 0).panel(), drawing.examples(scene, 1)),
        Message("table", cells=cells),
        Equation(Symbol("", cells * expected[w]), cells * p),
        Message("rounded-to", word=word, count=scene.cells_per_word[w]),
        symbols=Message("cells-of", cells=cells),
    )
    drawn = scene.table[draw_cells(scene.table, DRAWS[-1], np.random.default_rng(scene.inputs.seed))]
    shares = [tally(drawn[:draws], len(expected)) for draws in DRAWS]
    for k, draws in enumerate(DRAWS):
        gap, hits = Number(np.abs(shares[k] - expected).max(), 3), np.count_nonzero(drawn[:draws] == w)
        share = Symbol(word_for("share"), shares[k][w], "negative", here=word_for("share-of", word=word))
        yield Step(
            f"tally-{draws}",
            "table",
            drawing.tallies(scene, shares, k + 1),
            Message(f"tally-{draws}", draws=draws, gap=gap, cells=cells),
            Equation(
                share, Symbol(word_for("draws-of"), hits) / Symbol(word_for("all-draws"), draws), digits=4
            ),
            Equation(p, digits=4),
        )


def clashes(scene: Scene) -> Row:
    K = len(scene.cells)
    return Row(
        drawing.text(scene, scene.neighbours, 12 if scene.rows.folded else 16),
        UnigramTable(scene, K, clashes=True).panel(),
        drawing.examples(scene, K + 1, clashes=True),
    )


def draw(scene: Scene) -> Iterator[Step]:
    pair, shares = scene.pair, drawing.cells_per_word(scene)
    for k, (cell, w) in enumerate(zip(scene.cells, pair.negatives, strict=True), 1):
        kind = "first" if k == 1 else "again" if w in pair.negatives[: k - 1] else "new"
        found = {"cell": cell + 1, "word": scene.words[w]}
        yield Step(
            f"draw-{k}",
            "draw",
            Row(shares, UnigramTable(scene, k).panel(), drawing.examples(scene, k + 1)),
            Message("drawn", kind=Case(kind), k=k, K=len(scene.cells), **found, **pair.names),
            Message("looked-up", **found),
            symbols=Tex(r"\negative{j} ∼ P(w)"),
        )
    clashing, allowed = true_neighbour_cells(scene.table, scene.neighbours, pair.o)
    kind = "caught" if scene.caught else "lucky" if clashing else "alone"
    values = {"word": next(iter(scene.caught), ""), "clashing": clashing, "allowed": allowed}
    chance = Symbol(word_for("clash-chance"), clashing / allowed, "context")
    yield Step(
        "unchecked",
        "draw",
        clashes(scene),
        Message("unchecked", kind=Case(kind), **values, **pair.names),
        Equation(chance, Symbol("", clashing, "context") / allowed),
        symbols=Message("zero-means"),
    )


def score(pair: Pair, views: Examples) -> Iterator[Step]:
    record, state, word, count = pair.record, pair.state, pair.words[pair.o], len(pair.examples)
    plane = views.plane(state, state)

    def view(losses: int) -> Row:
        return Row(views.forward(pair, losses=losses), views.curve(pair, losses), plane)

    s, said = (
        of("s_{@w}", word, record.scores[0], index=""),
        Symbol(r"\sigma(s)", record.sigmoids[0], "context"),
    )
    picture = Row(views.forward(pair, sigmoids=False), views.curve(None), plane)
    scored = Equation(s, dot(state.symbol, Symbol("u_o", state.U[pair.o], "context")))
    yield Step("scores", "score", picture, Message("scores"), scored)
    squeezed = Equation(said, 1 / (1 + exp(-s)))
    yield Step(
        "sigmoid",
        "score",
        view(0),
        Message("sigmoid"),
        squeezed,
        symbols=SIGMOID,
        why=derivations.steepness(record.scores[0]),
    )
    real = Symbol(r"-\log p(z = 1 \mid o, c)", record.losses[0], "result", here=Tex("J_{@w}", w=word))
    surprise = -log(Symbol(r"\sigma(\centre{v_c}\T\context{u_o})", record.sigmoids[0]))
    yield Step("real-loss", "score", view(1), Message("real-loss", **pair.names), Equation(real, surprise))
    loss = Equation(Symbol("J", record.loss, "result"), -total(log(Each("p", record.agreements)), most=5))
    yield Step(
        "loss",
        "score",
        view(count),
        Message("loss"),
        loss,
        symbols=LOSS,
        why=derivations.mirror(record.scores[1]),
    )


def update(pair: Pair, after: Pair, views: Examples, rate: float) -> Iterator[Step]:
    record, old, new, o, count = pair.record, pair.state, after.state, pair.o, len(pair.examples)
    pulled = old.with_rows(np.where(np.arange(len(old.U))[:, None] == o, new.U, old.U))
    pushed, curve, eta = old.with_rows(new.U), views.curve(pair, count), Symbol(r"\eta", rate)

    def view(now: State, before: State, outline: Outline | None = None) -> Row:
        return Row(views.backward(now, outline), curve, views.plane(now, before))

    def error(k: int, index: str = "w") -> Symbol:
        return of(r"\delta_{@w}", pair.words[pair.examples[k]], record.errors[k], "gradient", index)

    def move(w: int, index: str) -> Equation:
        u, times = of("u_{@w}", pair.words[w], old.U[w], pair.roles[w], index), pair.examples.count(w)
        step = eta * error(pair.examples.index(w), index) * old.symbol
        return Equation(u.now(new.U[w]), u - (times * step if times > 1 else step), update=True)

    errors = (Equation(error(k), Symbol("", record.sigmoids[k]) - record.z[k]) for k in (0, 1))
    why = derivations.error_of_first(record.errors, record.scores, record.losses, is_yes=True)
    yield Step("errors", "update", view(old, old), Message("errors"), *errors, symbols=ERROR, why=why)
    u_o = Symbol("u_o", old.U[o], "context")
    why = derivations.row_gradient(u_o, old.symbol, error(0, "o"), record.grad_U[o], is_yes=True)
    caption = Message("pull", eta=rate, moves=old.v.any())
    yield Step(
        "pull", "update", view(pulled, old, Outline(0, role="gradient")), caption, move(o, "o"), why=why
    )
    j = max(pair.negatives, key=pair.negatives.count)
    caption = Message("push", resting=len(old.U) - len(pair.roles), n=len(old.U), moves=old.v.any())
    picture = view(pushed, pulled, Outline(pair.examples.index(j), role="gradient"))
    yield Step("push", "update", picture, caption, move(j, "j"), why=push_gradient(pair, j))
    rows = old.U[pair.examples]
    moved = centre_update(old, new, rate, record.errors, rows, "w")
    why = derivations.centre_gradient(old.symbol, rows, 2 * record.z - 1, record.errors, record.grad_v, "w")
    yield Step(
        "move-centre", "update", view(new, pushed), Message("move-centre", **pair.names), moved, why=why
    )
    verdict = Message("sigmoids-verdict", before=record.loss, after=after.record.loss)
    yield Step(
        "stepped",
        "update",
        Row(views.forward(after, losses=count), views.curve(after, count), views.plane(new, new)),
        [Message("again"), verdict, Message("fresh")],
        Equation(Symbol("J", after.record.loss, "result"), total(Each("J_w", after.record.losses), most=8)),
        symbols=LOSS,
    )


def _compared(id: str, caption: Message, d: int, *cards: tuple[Part, int, Message]) -> Step:
    """Each objective's picture, number of scores and remark."""
    boxes = (figures.card(name, *card, d) for name, card in zip(OBJECTIVES, cards, strict=True))
    work = (
        Equation(Symbol("", multiplications(scores, d)), 3 * Symbol("", scores, "result") * Symbol("d", d))
        for _, scores, _ in cards
    )
    return Step(id, "cost", Row(*boxes, align="stretch"), caption, *work, symbols=Message("cost-rule"))


def cost(scene: Scene) -> Iterator[Step]:
    pair, n, sampled = scene.pair, len(scene.words), len(scene.pair.examples)
    v, U, o = pair.state.v, pair.state.U, pair.o
    walked = hierarchical_softmax(v, U[:-1], huffman(scene.noise.counts), o)
    everything: dict[int, Role] = {w: "context" if w == o else "negative" for w in (o, *range(n))}
    path: dict[int, Role] = dict.fromkeys(walked.forks.tolist(), "context")
    forks = figures.scored_rows([Message("fork", k=k) for k in range(1, n)], path, "more")
    yield _compared(
        "objectives",
        Message("objectives", sampled=sampled, n=n),
        len(v),
        (
            figures.scored_rows(scene.words, everything),
            n,
            Message("surprise", loss=full_softmax(v, U, o).loss),
        ),
        (forks, len(path), Message("surprise", loss=walked.loss)),
        (figures.scored_rows(scene.words, pair.roles), sampled, Message("own-loss", loss=pair.record.loss)),
    )
    scores = {"like-n": REAL_WORDS, "like-log": round(zipf_cost(REAL_WORDS).huffman_tree), "like-k": sampled}
    yield _compared(
        "real-size",
        Message("real-size", n=REAL_WORDS, d=REAL_D, ratio=round(REAL_WORDS / sampled)),
        REAL_D,
        *((figures.field(count), count, Message(growth)) for growth, count in scores.items()),
    )
