"""One update moves every part of the word, and through them its relatives."""

from collections.abc import Iterator, Sequence

import numpy as np

from lectures_core.formulas.fasttext import FastText
from lectures_core.formulas.subword_model import SubwordModel
from pages.inside_words.fasttext.sum_picture import ROWS, Column, Label, Plane, table_panel
from pages.ui.markup import Tex, say, tex, vector
from pages.ui.steps import Panel, Step

GRADIENT = r"\gradient{\frac{\partial J}{\partial h}} = -\context{u_o} + \sum_i p(i \mid c)\, u_i"
UPDATE = r"\result{z_g} \leftarrow \result{z_g} - \eta\, \gradient{\frac{\partial J}{\partial h}}"


def _change_panels(
    before: SubwordModel, after: SubwordModel, word: str, plane: Plane, context: Label, own_symbol: str
) -> list[Panel]:
    grams, old, new = before.ngrams(word), before.vector(word), after.vector(word)
    change = new.parts - old.parts
    columns = [Column(say("vector"), old.parts, digits=1), Column(say("[gradient:change]"), change, digits=3)]
    changed = np.flatnonzero(change.any(axis=1)).clip(max=ROWS - 1).tolist()
    arrows = [
        plane.plot.arrow(context[1], role="context", strong=True),
        plane.chain(True, grams, old.running, faded=True),
        plane.chain(True, grams, new.running),
        plane.names(True, grams, new.running),
        bool(changed) and plane.plot.arrow(new.h, old.h, role="gradient", strong=True),
    ]
    ends: list[Label] = (
        [("h after", new.h, "gradient"), ("h before", old.h, "muted")] if changed else [("h", old.h, None)]
    )
    return [
        table_panel(word, grams, columns, active=changed, own_symbol=own_symbol),
        plane.panel(
            say("The parts of [centre:“@word”], before and after", word=word), arrows, [context, *ends]
        ),
    ]


def _gradient_panels(
    word: str, grams: Sequence[str], step: FastText, plane: Plane, context: Label
) -> list[Panel]:
    centre, gradient = step.centre, step.output.grad_v
    columns = [
        Column(say("vector"), centre.parts, digits=1),
        Column(say("[gradient:gradient]"), np.broadcast_to(gradient, centre.parts.shape), summed=False),
    ]
    arrows = [
        plane.plot.arrow(context[1], role="context", strong=True),
        plane.chain(True, grams, centre.running),
        plane.names(True, grams, centre.running),
        plane.plot.arrow(centre.h - gradient, centre.h, role="gradient", dashed=True),
    ]
    labels: list[Label] = [context, ("h", centre.h, None), ("downhill", centre.h - gradient, "gradient")]
    return [
        table_panel(word, grams, columns),
        plane.panel(say("The parts of [centre:“@word”]", word=word), arrows, labels),
    ]


def learning(before: SubwordModel, word: str, context: str, relative: str, rate: float) -> Iterator[Step]:
    step = before.predict(word, context)
    after = before.learn(step, rate)
    gradient, grams = step.output.grad_v, before.ngrams(word)
    u = before.U[before.words.index(context)]
    target: Label = (context, u, "context")
    plane = Plane(u, step.centre.running, step.centre.h - gradient, after.vector(word).running)
    yield Step(
        "Update",
        _gradient_panels(word, grams, step, plane, target),
        say(
            r"The loss is $J = -\log p(o \mid c)$, and its [gradient:gradient] for $h$ is skip-gram's. "
            r"Since $h$ is a plain sum, each of its parts has this same gradient."
        ),
        GRADIENT,
        tex(
            r"J \approx @loss, \quad \wrap \gradient{\frac{\partial J}{\partial h} \approx @gradient}",
            loss=step.loss,
            gradient=gradient,
        ),
    )
    yield Step(
        "Update",
        _change_panels(before, after, word, plane, target, "v_c"),
        say(
            r"With a learning rate $\eta$, $\centre{v_c}$ and every $\result{z_g}$ take the "
            r"[gradient:same small step], and the steps add up. The $u_i$ move too. "
            r"The loss goes from @old to @new."
            if len(set(grams)) == len(grams)
            else r"With a learning rate $\eta$, each part takes the [gradient:same small step], a "
            r"repeated n-gram once per repeat. The $u_i$ move too. The loss goes from @old to @new.",
            old=step.loss,
            new=after.predict(word, context).loss,
        ),
        UPDATE,
        tex(
            r"-@rate \cdot \gradient{@gradient} \wrap \approx \gradient{@change}",
            rate=Tex(f"{rate:g}"),
            gradient=gradient,
            change=vector(after.V[0] - before.V[0], 3),
        ),
    )
    old, new = before.vector(relative), after.vector(relative)
    shared = [gram for gram in before.ngrams(relative) if gram in grams]
    yield Step(
        "Relative",
        _change_panels(before, after, relative, Plane(u, old.running, new.running), target, "v_w"),
        say(
            r"[centre:“@relative”] was not the centre, and its own $v_w$ stood still. Yet its $h$ has "
            r"moved, through the [result:n-grams that it shares]. That is how rare forms learn."
            if shared
            else "[centre:“@relative”] shares no n-gram with “@word”, so its $h$ has not moved. "
            "fastText knows relatives only by their spelling.",
            relative=relative,
            word=word,
        ),
        r"h(w) = \centre{v_w} + \sum_{g \in \Gamma(w)} \result{z_g}",
        tex(
            r"h(@relative): @old \wrap \to \gradient{@new}",
            relative=relative,
            old=old.h,
            new=new.h,
        ),
    )
