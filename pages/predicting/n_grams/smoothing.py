"""Two cures for a zero: add-k and back-off."""

from collections.abc import Iterator

import numpy as np

from pages.predicting.language_models import places, small
from pages.predicting.n_grams.counting import COUNT, GIVEN, SHARE, P
from pages.predicting.n_grams.counts_picture import table, texts, towers
from pages.predicting.n_grams.scene import ADD_K, BACK_OFF, DISCOUNT, Scene
from pages.ui.markup import equals, say, tex
from pages.ui.steps import Step

SMOOTHED = P + r" = \frac{" + COUNT + r" + \result{k}}{c(\centre{h}) + \result{k}\,|V|}"
BACKED_OFF = P + r" = \result{\beta} \cdot \frac{P(\context{w} \mid h')}{\sum_{x\text{ unseen}} P(x \mid h')}"


def adding(scene: Scene) -> Iterator[Step]:
    about, row, added = scene.about(), scene.counts[scene.focus], scene.added[scene.focus]
    yield Step(
        "Add-k",
        [
            texts(scene, scored=1),
            table(scene, scene.counts + scene.k),
            towers(scene, row, row + scene.k, "add"),
        ],
        say(
            "The first cure is **smoothing**: pretend that each of the $|V| = @n$ words was seen "
            "[result:$k = @k$] more times after every history.",
            **about,
        ),
        rf"{COUNT} + \result{{k}}",
        tex(r"@row + \result{@k} = @after", row=row, after=row + scene.k, **about),
    )
    p = added.p[scene.target]
    yield Step(
        "Add-k",
        [
            texts(scene, scored=2),
            table(scene, scene.tables[ADD_K], shares=True, path=True),
            towers(scene, row, added.p, "add"),
        ],
        say(
            "Divide by the new totals. No cell is 0, and the sentence gets $@product$. The cure is blind, "
            "though: every unseen word in a row gets the same, likely or absurd.",
            product=small(scene.scores[ADD_K].product),
        ),
        SMOOTHED,
        tex(
            GIVEN + r" = \frac{@c + \result{@k}}{@total + \result{@k} \cdot @n} @sign @p",
            p=small(p),
            sign=equals(p, digits=places(p)),
            **about,
        ),
    )


def backing_off(scene: Scene) -> Iterator[Step]:
    backed, row = scene.backed[scene.focus], scene.counts[scene.focus]
    about = scene.about() | {"D": DISCOUNT, "beta": backed.reserve, "kinds": np.count_nonzero(row)}
    if not scene.total:
        caption, numbers = (
            "The second cure is **back-off**. Nothing was seen after [centre:@h], "
            "so all of the probability goes "
            r"into a [result:reserve $\beta$].",
            r"\result{\beta} = 1",
        )
    elif not backed.reserve:
        caption, numbers = (
            r"The second cure is **back-off**, which keeps a [result:reserve $\beta$] for unseen words. "
            "After [centre:@h] there are none, so nothing is taken.",
            r"\result{\beta} = 0",
        )
    else:
        caption = (
            "The second cure is **back-off**. Go back to the counts, and cut [result:$D = @D$] off each "
            r"tower. The cuttings, as a share of the row's total, are a [result:reserve $\beta$] for the "
            "unseen words."
        )
        numbers = r"\result{\beta} = \frac{@D \cdot @kinds}{@total} @sign @beta"
    yield Step(
        "Back-off",
        [
            texts(scene, scored=2),
            table(scene, [each.trimmed for each in scene.backed]),
            towers(scene, row, backed.trimmed, "take"),
        ],
        say(caption, **about),
        r"\result{\beta} = \frac{D \cdot (\text{words seen after }\centre{h})}{c(\centre{h})}",
        tex(numbers, sign=equals(backed.reserve), **about),
    )
    p, shorter = backed.p[scene.target], scene.name(scene.history[1:])
    unseen = not row[scene.target]
    fraction = r" \approx \result{@beta} \cdot \frac{@own}{@all} \approx @p" if unseen else r" @sign @p"
    yield Step(
        "Back-off",
        [
            texts(scene, scored=3),
            table(scene, scene.tables[BACK_OFF], shares=True, path=True),
            towers(scene, row, backed.p, "share"),
        ],
        say(
            "The unseen words share the reserve as a **shorter history** $h'$ suggests: by how likely each "
            "is after [centre:@shorter] alone. The sentence gets $@product$."
            if shorter
            else "The unseen words share the reserve as a **shorter history** $h'$ suggests. Here that is "
            "no history at all, so commoner words get more. The sentence gets $@product$.",
            shorter=shorter,
            product=small(scene.scores[BACK_OFF].product),
        ),
        BACKED_OFF
        if unseen
        else rf"{P} = \frac{{{COUNT} - D}}{{c(\centre{{h}})}}"
        if backed.reserve
        else SHARE,
        tex(
            GIVEN + fraction,
            own=small(backed.shorter[scene.target]),
            all=small(backed.unseen_total),
            p=small(p),
            sign=equals(p, digits=places(p)),
            **about,
        ),
    )
