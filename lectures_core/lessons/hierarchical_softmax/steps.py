"""Build the tree, walk one path, add up all the leaves, take one step downhill, and count the cost."""

from collections.abc import Iterator
from dataclasses import replace

from lectures_core.formulas.huffman import balanced
from lectures_core.formulas.output_cost import zipf_cost
from lectures_core.lessonkit import Case, Content, Each, Equation, Message, Number, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Column, Outline, Part, Row, peak
from lectures_core.lessonkit.functions import Written, dot, log, product, sigmoid, total, word_for
from lectures_core.lessons.hierarchical_softmax import figures, trees
from lectures_core.lessons.hierarchical_softmax.derivations import sum_of_leaves
from lectures_core.lessons.hierarchical_softmax.figures import Forks
from lectures_core.lessons.hierarchical_softmax.scene import FIRST_FEW, Scene
from lectures_core.lessons.hierarchical_softmax.trees import Flowing, Shares, fork_name
from lectures_core.lessons.shared.sigmoids import (
    State,
    centre_update,
    centre_vector,
    count_of,
    derivations,
    sigmoid_chart,
)

SLIDES = Tex(
    r"p(\context{o} \mid \centre{c}) = \prod_{j=1}^{L(o)-1} \wrap "
    r"\sigma\big(⟦ n(o, j{+}1) = ch(n(o, j)) ⟧\; u_{n(o,j)}\T \centre{v_c}\big)"
)
TURNS = Tex(
    r"@left\ \sigma(s) = 1 / (1 + \exp(-s)), \quad \wrap @right\ 1 - \sigma(s) = \sigma(-s)",
    left=Message("if-left"),
    right=Message("if-right"),
)
ERROR = Tex(
    r"\gradient{\delta_k} = \sigma(u_k\T \centre{v_c}) - \begin{cases} 1 & @left \\ 0 & @right \end{cases}",
    left=Message("left"),
    right=Message("right"),
)
MOST_TURNS = 6
# A smaller probability is shown as 0, and no reader could take its logarithm.
LEAST_SHOWN = 1e-9


def idea(scene: Scene) -> Iterator[Step]:
    caption = [Message("path", **scene.names), *[Message("folded")] * (not scene.is_whole)]
    scores = Message("scores-against", n=scene.tree.leaves, turns=len(scene.path.forks))
    yield Step("idea", "idea", trees.idea(scene), caption, scores, symbols=Message("n-against-log"))


def mean_turns(scene: Scene, name: str) -> Equation:
    tree, n = scene.tree, scene.tree.leaves
    terms = Each("f(w)", tree.weights[:n]) * Each(word_for("turns-of"), tree.depths[:n], "result")
    shown = scene.pieces if scene.is_whole else figures.by_count(scene).shown[:4]
    mean = total(terms, "w", shown=shown) / Symbol(r"\sum_w f(w)", tree.weights[tree.root])
    return Equation(Symbol(word_for(name), tree.mean_code_length, "result"), mean)


def build(scene: Scene) -> Iterator[Step]:
    tree, last, title = scene.tree, scene.tree.leaves - 1, Message("words-and-counts")

    def view(merges: int) -> Row:
        return Row(trees.counted(scene, title, merges), figures.queue(scene, merges), align="start")

    waiting = tree.waiting(0)
    counts = (count_of(scene.words[w], tree.weights[w]) for w in (waiting[0], waiting[-1]))
    yield Step(
        "counts", "build", view(0), Message("counts"), *counts, symbols=Message("sigmoids-count-means")
    )
    early = range(1, last if scene.is_whole else FIRST_FEW + 1)
    for merges in *early, last:
        fork = last + merges
        a, b = tree.weights[tree.below(fork)]
        kind = "first" if merges == 1 else "fork" if max(tree.below(fork)) > last else "words"
        caption = Message("merge", kind=Case(kind), a=a, b=b, sum=tree.weights[fork])
        if merges == last:
            caption = Message("root", skipped=last - 1 - len(early))
        weight = Symbol(word_for("f-fork"), tree.weights[fork], "result")
        equation = Equation(weight, Symbol(word_for("f-left"), a) + Symbol(word_for("f-right"), b))
        yield Step("root" if merges == last else f"merge-{merges}", "build", view(merges), caption, equation)
    picture = Row(trees.counted(scene, title), figures.code_lengths(scene), align="start")
    caption = Message("codes", mean=tree.mean_code_length)
    yield Step("codes", "build", picture, caption, mean_turns(scene, "mean-turns"))


def chance_of(scene: Scene, node: int, name: Content) -> Equation:
    """The product of the turns on the way to a leaf."""
    here = Tex(r"p(\context{@word} \mid \centre{@centre})", word=name, centre=scene.state.centre)
    below = scene.tree.route(node)[1:]
    turns = Each(r"\sigma(\pm s)", scene.flow.turns[below], None if below[1:] else "result")
    p = Symbol(r"p(\context{o} \mid \centre{c})", scene.flow.reached[node], "result", here=here)
    general = Tex(r"\prod_{@path} \sigma(\pm u_k\T\centre{v_c})", path=Message("on-the-path"))
    return Equation(p, Written(general, product(turns)), digits=3)


def _beside(scene: Scene, tree: Part, table: Part, state: State, scale: float, chart: Part) -> Row:
    return Row(
        tree,
        table,
        Column(centre_vector(state, scale), chart, gap="tight"),
        gap="normal" if scene.is_whole else "tight",
    )


def walk(scene: Scene) -> Iterator[Step]:
    path, state, scale = scene.path, scene.state, peak(scene.state.U, scene.state.v)
    flowing, forks, depth = Flowing(scene), Forks(scene, scale), len(scene.path.forks)

    def view(known: int, outline: Outline | None = None) -> Row:
        # A folded branch shows its share as soon as the path has passed it.
        passed = [node for node in scene.pieces if node != scene.o and scene.tree.depths[node] <= known]
        reached = passed * (not scene.is_whole) + [scene.o] * (known == depth and not outline)
        tree = flowing.picture(scene.o, scene.route[:known], reached)
        chart = (
            figures.split(scene, known - 1)
            if known
            else sigmoid_chart(path.scores, faded=True, size=figures.SPLIT_SIZE)
        )
        return _beside(scene, tree, forks.forward(known, outline), state, scale, chart)

    sizes = Message("sizes", n=scene.tree.leaves, forks=len(state.U), d=len(state.v))
    yield Step("forks", "walk", view(0), Message("forks", **scene.names), sizes)
    for j, k in enumerate(path.forks[:MOST_TURNS].tolist()):
        s, side = Symbol("s", path.scores[j]), "left" if path.signs[j] > 0 else "right"
        values = {
            "side": Case(side),
            "k": k + 1,
            "turn": j + 1,
            "p": path.turns[j],
            "product": Number(path.products[j], 3),
        }
        yield Step(
            f"turn-{j + 1}",
            "walk",
            view(j + 1, Outline(k, role="context", key="fork")),
            Message("later-turn" if j else "first-turn", **values),
            Equation(s, dot(Symbol(fork_name(k), state.U[k]), state.symbol)),
            Equation(Symbol("", path.turns[j], "context"), sigmoid(s if side == "left" else -s)),
            symbols=TURNS,
            why=(derivations.steepness if j else derivations.mirror)(path.scores[j]) if j < 2 else None,
        )
    arrived, caption = view(depth), Message("arrived", skipped=max(0, depth - MOST_TURNS), **scene.names)
    yield Step("product", "walk", arrived, caption, chance_of(scene, scene.o, scene.words[scene.o]))
    factors = {
        f"turn{j}": Tex(rf"\sigma({{{'+' if sign > 0 else '-'}}}u_{{@k}}\T\centre{{v_c}})", k=k + 1)
        for j, (k, sign) in enumerate(zip(path.forks[:4], path.signs, strict=False))
    }
    chain = r"\wrap\cdot ".join(f"@{name}" for name in factors) + r"\cdots" * (depth > len(factors))
    spelt = Symbol("L(o)", depth + 1), Tex(chain, **factors)
    yield Step("notation", "walk", arrived, Message("notation"), *spelt, symbols=SLIDES)


def summed(scene: Scene, flowing: Flowing, to: int | None, pieces: list[int]) -> Row:
    return Row(flowing.picture(to, scene.opened, pieces), Shares(scene, to, pieces).panel(), gap="wide")


def summing(scene: Scene) -> Iterator[Step]:
    flow, pieces = scene.flow, scene.pieces
    ids = {node: f"leaf-{k}" for k, node in enumerate(pieces if scene.is_whole else pieces[:FIRST_FEW], 1)}
    flowing, (left, right) = Flowing(scene, ids), flow.turns[scene.tree.below(scene.tree.root)]
    whole = Symbol("", flow.reached[scene.tree.root], "result")
    yield Step(
        "splits",
        "sum",
        summed(scene, flowing, None, []),
        Message("splits"),
        Message("at-the-root"),
        Equation(whole, Symbol(r"\sigma(s)", left) + Symbol(r"\sigma(-s)", right)),
        symbols=Tex(r"\sigma(s) + \sigma(-s) = 1"),
    )
    for count, (node, id) in enumerate(ids.items(), 1):
        name, size = trees.piece_name(scene, node), scene.sizes[node]
        caption = Message("leaf", word=name, words=size, p=Number(flow.reached[node], 3))
        picture = summed(scene, flowing, node, pieces[:count])
        yield Step(id, "sum", picture, caption, chance_of(scene, node, name))
    yield Step(
        "total",
        "sum",
        summed(scene, flowing, None, pieces),
        Message("total", skipped=len(pieces) - len(ids)),
        Equation(whole, total(Each("p", flow.reached[pieces]), most=9), digits=3),
        symbols=Tex(r"\sum_{w=1}^{n} p(w \mid \centre{c}) = 1"),
        why=sum_of_leaves(scene),
    )


def update(scene: Scene, eta: float) -> Iterator[Step]:
    after, path, k = scene.updated(eta), scene.path, int(scene.path.forks[0])
    old, new = scene.state, after.state
    halfway, scale = old.with_rows(new.U), peak(old.U, old.v)
    forks, tree = Forks(scene, scale), Flowing(scene).picture(scene.o, scene.opened, scene.pieces)

    def view(now: State, before: State, outline: Outline | None = None) -> Row:
        return _beside(
            scene, tree, forks.backward(now, outline), now, scale, forks.plane(now, before, (old, new))
        )

    error = Symbol(r"\delta_k", path.errors[0], "gradient", here=Tex(r"\delta_{@k}", k=k + 1))
    is_left = bool(path.signs[0] > 0)
    said = Equation(error, Symbol(r"\sigma(s)", path.lefts[0]) - int(is_left))
    why = derivations.error_of_first(path.errors, path.scores, path.losses, is_yes=is_left)
    yield Step("errors", "update", view(old, old), Message("errors"), said, symbols=ERROR, why=why)
    u = Symbol("u_k", old.U[k], here=fork_name(k))
    yield Step(
        "move-forks",
        "update",
        view(halfway, old, Outline(k, role="gradient")),
        Message("move-forks", eta=eta, moving=len(path.forks), forks=len(old.U), moves=old.v.any()),
        Equation(u.now(new.U[k]), u - Symbol(r"\eta", eta) * error * old.symbol, update=True),
        why=derivations.row_gradient(u, old.symbol, error, path.grad_U[k], is_yes=is_left),
    )
    rows = old.U[path.forks]
    moved = centre_update(old, new, eta, path.errors, rows, "k")
    why = derivations.centre_gradient(old.symbol, rows, path.signs, path.errors, path.grad_v, "k")
    yield Step("move-centre", "update", view(new, halfway), Message("move-centre"), moved, why=why)
    again = Flowing(after).picture(after.o, after.opened, after.pieces)
    table, p = Forks(after, scale).forward(len(path.forks)), after.path.products[-1]
    surprise = -log(Symbol(r"p(\context{o} \mid \centre{c})", p))
    yield Step(
        "stepped",
        "update",
        _beside(scene, again, table, new, scale, forks.plane(new, new, (old, new))),
        [
            Message("again"),
            Message("sigmoids-verdict", before=path.loss, after=after.path.loss),
            Message("still-one"),
        ],
        Equation(
            Symbol("J", after.path.loss, "result"),
            surprise if p > LEAST_SHOWN else total(Each("J_k", after.path.losses), "k"),
        ),
    )


def cost(scene: Scene) -> Iterator[Step]:
    even = replace(scene, tree=balanced(scene.tree.weights[: scene.tree.leaves]))
    means = {"huffman": scene.tree.mean_code_length, "even": even.tree.mean_code_length}
    both = Row(
        trees.counted(scene, Message("huffman-mean", **means)),
        trees.counted(even, Message("balanced-mean", **means)),
        align="start",
    )
    yield Step("balanced", "cost", both, Message("shapes", **means), mean_turns(even, "balanced-turns"))
    n = figures.SIZES[-1]
    scores = Message("scores-against", n=n, turns=Number(zipf_cost(n).huffman_tree, 1))
    yield Step(
        "growth", "cost", figures.growth(), Message("growth"), scores, symbols=Message("n-against-log")
    )
