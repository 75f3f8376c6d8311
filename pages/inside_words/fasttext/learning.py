"""One update moves every part of the word, and through them its relatives."""

from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.subword_model import SubwordModel
from pages.inside_words.fasttext.scoring import SUM
from pages.inside_words.fasttext.sum_picture import ROWS, Column, Label, Plane, table_panel
from pages.ui.markup import Tex, say, tex
from pages.ui.steps import Panel, Step

GRADIENT = r"\gradient{\frac{\partial J}{\partial h}} = -\context{u_o} + \sum_i p(i \mid c)\, u_i"
UPDATE = r"\result{z_g} \leftarrow \result{z_g} - \eta\, \gradient{\frac{\partial J}{\partial h}}"


def _panels(
    before: SubwordModel, after: SubwordModel, word: str, context: str, *, moved: bool = True
) -> list[Panel]:
    grams, old, new = before.ngrams(word), before.vector(word), after.vector(word)
    u, change = before.U[before.words.index(context)], new.parts - old.parts
    plane = Plane(old.running, new.running, u)
    columns = [Column(say("vector"), old.parts, digits=1), Column(say("[gradient:change]"), change)]
    changed = np.flatnonzero(change.any(axis=1))
    arrows = [
        plane.plot.arrow(u, role="context", strong=True),
        plane.chain(word, grams, old.running, faded=moved),
        moved and plane.chain(word, grams, new.running),
        moved and len(changed) > 0 and plane.plot.arrow(new.h, old.h, role="gradient", strong=True),
    ]
    labels: list[Label] = [
        (context, u, "context"),
        ("h before" if moved else "h", old.h, "muted" if moved else None),
    ]
    if moved:
        labels.insert(1, ("h after", new.h, "gradient"))
    return [
        table_panel(
            word,
            grams,
            columns if moved else columns[:1],
            active=changed.clip(max=ROWS - 1).tolist() if moved else None,
        ),
        plane.panel(say("The parts of [centre:“@word”]", word=word), arrows, labels),
    ]


def learning(before: SubwordModel, word: str, context: str, relative: str, rate: float) -> Iterator[Step]:
    step = before.predict(word, context)
    after = before.learn(step, rate)
    gradient, grams = step.output.grad_v, before.ngrams(word)
    yield Step(
        "Update",
        _panels(before, after, word, context, moved=False),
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
        _panels(before, after, word, context),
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
            change=after.V[0] - before.V[0],
        ),
    )
    shared = [gram for gram in before.ngrams(relative) if gram in grams]
    yield Step(
        "Relative",
        _panels(before, after, relative, context),
        say(
            r"[centre:“@relative”] was not the centre, and its own $v_w$ stood still. Yet its $h$ has "
            r"moved, through the [result:@count n-grams] that it shares. That is how rare forms learn."
            if shared
            else "[centre:“@relative”] shares no n-gram with “@word”, so its $h$ has not moved. "
            "fastText knows relatives only by their spelling.",
            relative=relative,
            word=word,
            count=len(shared),
        ),
        SUM,
        tex(
            r"h(@relative): @old \wrap \to \gradient{@new}",
            relative=relative,
            old=before.vector(relative).h,
            new=after.vector(relative).h,
        ),
    )
