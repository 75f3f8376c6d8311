"""How good each model is, by perplexity; and how few of the possible N-grams a text can hold."""

import math
from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.n_grams import Sparsity, sparsity
from lectures_core.lessonkit import Content, Each, Equation, Message, Number, Role, Stage, Step, Symbol, Tex
from lectures_core.lessonkit.figures.layout import Grid, Label, Note, Panel, Row, Span
from lectures_core.lessonkit.figures.matrix import peak
from lectures_core.lessonkit.figures.plane import Sketch
from lectures_core.lessonkit.figures.shapes import Arrow, Level, Point
from lectures_core.lessonkit.functions import Written, exp, log, total, word_for
from lectures_core.lessonkit.numbers import percent
from lectures_core.lessonkit.writer import spaced
from lectures_core.lessons.n_grams import derivations
from lectures_core.lessons.n_grams.figures import FINEST, Blocks, strip
from lectures_core.lessons.n_grams.scene import ADD_K, Scene
from lectures_core.lessons.shared.language_models import spelt

FINEST_MESH = 64


def surprises(scene: Scene, method: str, level: int) -> Panel:
    """Level 0 has 1/p, 1 the bars of −log p, 2 their mean, 3 the perplexity."""
    score, longest = scene.scores[method], 1.1 * peak(*(each.surprise for each in scene.scores.values()))
    mean = level >= 2 and score.p.all() and Level(x=score.cross_entropy / longest, dashed=True)

    def line(t: int) -> list[Content]:
        p, name = score.p[t], f"{method}:{t}"
        zero: Role | None = None if p else "negative"
        if zero:
            shapes = [strip(0, 1, role=zero), level and Arrow((0.95, 0.5), start=(0.05, 0.5), role=zero)]
        elif level:
            shapes = [strip(0, score.surprise[t] / longest, role="context", strong=True, sources=[name])]
        else:
            edges = np.arange(0, 1, p if p * FINEST > 1 else 1)
            shapes = [strip(*edges, 1, role="result"), strip(0, p, role="result", strong=True)]
        return [
            Span(scene.sentence[t], align="end"),
            Row(Label(p, role=zero, name=name, small=True), width=2.6),
            Label(Number(score.inverse[t], 1), role=zero or "result", sources=[name], small=True),
            Sketch([(0, 0), (1, 1)], (6.5, 2.1), shapes, mean or None),
            Label(score.surprise[t], role=zero or "context", sources=[name], small=True, hidden=not level),
        ]

    verdict: Role = "result" if score.product else "negative"
    last = Label(Tex(r"\context{-\log p}"), faded=not level, small=True)
    return Panel(
        Label(Message(f"method.{method}"), strong=True),
        Grid([[None, Tex("p"), Tex(r"\result{1/p}"), None, last], *map(line, scene.rows.shown)]),
        Label(scene.rows.remainder, role="muted", small=True) if scene.rows.folded else None,
        Note(Message("mean-surprise", score), hidden=level < 2),
        Note(Message("perplexity-is", score), role=verdict, hidden=level < 3),
    )


def compared(scene: Scene, level: int) -> Row:
    return Row(*(surprises(scene, method, level) for method in scene.scores), align="start", gap="tight")


def measuring(scene: Scene) -> Iterator[Step]:
    step, score, t = Stage("perplexity", scene, scene.gram), scene.scores[ADD_K], scene.focus
    p, J = Symbol("p", score.p[t]), Symbol("J", score.cross_entropy)
    mean = total(Each("", score.surprise, "context"), shown=scene.rows.shown) / len(score.p)
    levels = {
        "choices": Equation(Symbol(word_for("word-perplexity"), score.inverse[t], "result"), 1 / p),
        "surprise": Equation(Symbol(word_for("surprise-name"), score.surprise[t], "context"), -log(p)),
        "cross-entropy": Equation(J, Written(r"-\frac{1}{T} \sum_{t=1}^{T} \log p_t", mean)),
        "perplexity": Equation(Symbol(word_for("perplexity-name"), score.perplexity, "result"), exp(J)),
    }
    for level, (name, equation) in enumerate(levels.items()):
        whose = Message("for-add-k" if level >= 2 else "for-add-k-word", scene.gram)
        why = derivations.mean_choices(scene, equation.result) if name == "perplexity" else None
        yield step(name, compared(scene, level), whose, equation, why=why)


def possibilities(scene: Scene, found: Sparsity, *, shown: bool) -> Panel:
    """A cell for every sequence of N words. Those in the text are filled, or dotted if too small to see."""
    across, down = scene.n ** math.ceil(found.N / 2), scene.n ** (found.N // 2)
    places = np.reshape(found.grams, (-1, found.N)) @ scene.n ** np.arange(found.N)[::-1]
    corners = np.column_stack([places % across, down - 1 - places // across])
    mesh, is_dotted = [(0, 0, across, down)], across > FINEST_MESH and down > 1
    cells: Content = Point(corners + 0.5, size=0.25, role="context")
    if across <= FINEST_MESH:
        mesh += [(x, 0, x, down) for x in range(across)] + [(0, y, across, y) for y in range(down)]
    if found.seen > FINEST and not is_dotted:
        cells = Blocks(np.hstack([corners, corners + 1]), role="context", strong=True)
    elif not is_dotted:
        tips = zip(corners, (spaced(spelt(scene.words, gram)) for gram in found.grams), strict=True)
        cells = [Blocks([at, at + 1], role="context", strong=True, tip=tip) for at, tip in tips]
    lines = Blocks(mesh, role="muted", faded=True)
    return Panel(
        Label(Tex("N = @N", N=found.N), faded=not shown),
        Sketch([(0, 0), (across, down)], (12.5, 12.5), lines, shown and cells),
        Note(Message("seen-of", found), role="context", strong=True, hidden=not shown),
        Label(percent(found.share, 1), role="muted", hidden=not shown),
        is_dotted and Note(Message("dots-key"), role="muted", small=True, hidden=not shown),
    )


def lengthening(scene: Scene) -> Iterator[Step]:
    orders = [sparsity(scene.text.ids, N, scene.n) for N in range(1, 5)]
    filled, empty = ([possibilities(scene, each, shown=shown) for each in orders] for shown in (True, False))
    for found in orders[1:]:
        step = Stage("sparsity", found, scene, unseen=found.possible - found.seen)
        share = Symbol(word_for("grams-seen"), found.seen) / Symbol("n", scene.n) ** Symbol("N", found.N)
        equation = Equation(Symbol(word_for("share-seen"), found.share, "context"), share, digits=3)
        yield step(f"sparsity-{found.N}", Row(*filled[: found.N], *empty[found.N :], align="start"), equation)
