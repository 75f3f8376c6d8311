"""From a concordance to two count vectors and their cosine, for each kind of context."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from lectures_core.formulas.contexts import Kind
from pages.counting.contexts.bridges import bridges
from pages.counting.contexts.concordance import LINES_PER_WORD, Line, concordance, shown_lines
from pages.counting.contexts.scene import ENGLISH, HEIGHT, KINDS, ROLES, Scene
from pages.ui.draw.cosine import cosine_fraction
from pages.ui.draw.grid import peak
from pages.ui.draw.paired import MOST_ROWS, Paired, angle_panel, dot_product
from pages.ui.draw.svg import Drawing, rich, shorten, text
from pages.ui.markup import Tex, say, tex
from pages.ui.steps import Panel, Step

HYPOTHESIS = r"\text{similar contexts} \wrap \;\Rightarrow\; \text{similar meaning}"
COUNT = r"x_{w,k} = \text{how often } k \text{ is a context of } w"
DOT = r"\centre{x_a} \cdot \context{x_b} = \sum_k \centre{x_{a,k}} \, \context{x_{b,k}}"
COSINE = (
    r"\cos(\centre{x_a}, \context{x_b}) = "
    r"\frac{\centre{x_a} \cdot \context{x_b}}{\|\centre{x_a}\| \, \|\context{x_b}\|}"
)
CONTEXT: dict[Kind, str] = {
    "both": r"\text{contexts of } w_t\text{: } \wrap w_{t-m}, \ldots, w_{t-1}, \; w_{t+1}, \ldots, w_{t+m}",
    "left": r"\text{contexts of } w_t\text{: } \wrap w_{t-m}, \ldots, w_{t-1}",
    "right": r"\text{contexts of } w_t\text{: } \wrap w_{t+1}, \ldots, w_{t+m}",
    "document": r"\text{context of } w_t\text{: } \wrap \text{the document that holds it}",
}
MEANING: dict[Kind, str] = {
    "both": "A context is any word within $m = @m$ places, on either side.",
    "left": "A context is a word up to $m = @m$ places to the **left**.",
    "right": "A context is a word up to $m = @m$ places to the **right**.",
    "document": "A context is the whole **document**, here one line or sentence.",
}


def vectors(scene: Scene, upto: Line | None = None, *, adding: Collection[int] = ()) -> Panel:
    """The count vectors: complete and multiplied, or as they stand once the line `upto` is counted."""
    kept = [*scene.shared, *(k for k in scene.seen if k not in scene.shared)][:MOST_ROWS]
    paired = Paired([k for k in scene.seen if k in kept], x=126)
    a, b = (
        each.after(len(each.found) if upto is None or side < upto[0] else (upto[1] + 1) * (side == upto[0]))
        for side, each in enumerate(scene.found)
    )
    parts: list[Drawing] = []
    for row, k in enumerate(paired.places):
        word, y = scene.labels[k], paired.grid.centre(row, 0)[1]
        gloss, unmet = ENGLISH.get(word), not (a[k] or b[k])
        role = "result" if upto is None and k in scene.shared else None
        parts.append(
            text(120, y, word, size=15, anchor="end", width=66 if gloss else 116, role=role, faded=unmet)
        )
        parts.append(
            gloss and text(2, y, gloss, size=13, anchor="start", width=54, role="muted", faded=unmet)
        )
        if upto and k in adding:
            parts.append(paired.grid.outline(row, upto[0], role=ROLES[upto[0]]))
    unlisted, zeros = len(scene.seen) - len(kept), len(scene.labels) - len(scene.seen)
    foot = f"Rows not shown: {zeros} of zeros" + (f", {unlisted} with counts" if unlisted else "")
    return Panel(
        302,
        HEIGHT,
        rich(170, 14, say(r"Count vectors $\centre{x_a}$ and $\context{x_b}$")),
        text(120, 38, "context k", size=14, anchor="end", role="muted"),
        paired.columns(
            scene.pair,
            a.tolist(),
            b.tolist(),
            scale=1.5 * peak(scene.cosine.a, scene.cosine.b),
            sources=lambda row, side: [f"seen:{side}:{paired.places[row]}"],
        ),
        parts,
        upto is None and paired.multiplied(scene.cosine),
        bool(zeros or unlisted) and text(160, HEIGHT - 8, foot, size=13, role="muted"),
    )


def scoreboard(scene: Scene, known: Mapping[Kind, float]) -> Panel:
    return angle_panel(
        scene.cosine if scene.kind in known else None,
        "Cosine by kind of context",
        list(KINDS.values()),
        [known.get(kind) for kind in KINDS],
        list(KINDS).index(scene.kind),
    )


def worked_cosine(scene: Scene) -> Tex:
    return tex(
        r"\cos(\centre{@a}, \context{@b}) \wrap @fraction",
        fraction=cosine_fraction(scene.cosine),
        **scene.names,
    )


def hypothesis_steps(scene: Scene) -> list[Step]:
    numbers = tex(
        r"\text{different contexts: } @seen, \quad \wrap \text{shared: } \result{@shared}",
        seen=len(scene.seen),
        shared=len(scene.shared),
    )
    guess = say(
        "Two words are hidden, [centre:one] in the upper lines and [context:one] in the lower. From their "
        "company alone, can you tell what sort of words they are, and whether they are alike?"
    )
    revealed = say(
        "They are [centre:@a] and [context:@b]. The **distributional hypothesis** says that words with "
        "similar contexts have similar meanings. @meaning",
        meaning=say(MEANING[scene.kind], m=scene.m),
        **scene.names,
    )
    return [
        Step(
            "Guess",
            [concordance(scene, hidden=True), bridges(scene, hidden=True)],
            guess,
            HYPOTHESIS,
            numbers,
        ),
        Step(
            "Guess", [concordance(scene, shared=True), bridges(scene)], revealed, CONTEXT[scene.kind], numbers
        ),
    ]


def count_step(scene: Scene, side: int, k: int) -> Step:
    """One line of the concordance. The last line shown also takes in those that have no room."""
    found, word = scene.found[side], scene.names["ab"[side]]
    last = len(found.found) - 1 if k == LINES_PER_WORD - 1 else k
    before, after = found.after(k), found.after(last + 1)
    adding = list(dict.fromkeys(context for around in found.found[k : last + 1] for context in around))
    if not adding:
        caption = "Here @word has no context of this kind, so there is nothing to count."
    elif last > k:
        caption = "This line and the remaining ones with @word are counted in the same way."
    elif (side, k) == (0, 0):
        caption = (
            "To turn company into numbers, give each word $w$ a vector $x_w$ with one place per context $k$. "
            "In this line, each context of @word adds 1 to its place."
        )
    elif k == 0:
        caption = "Now the second word, @word. It uses the same places, so the two vectors can be compared."
    else:
        caption = "The next line with @word. Each context again adds 1 to its own place."
    sums = [
        tex(
            r"x_{@w,\,@k} = @old + @gain = @new",
            w=word,
            k=shorten(scene.labels[context], 90),
            old=before[context],
            gain=after[context] - before[context],
            new=after[context],
        )
        for context in adding[:4]
    ]
    numbers = r", \quad \wrap ".join(sums + [r"\ldots"] * (len(adding) > 4)) or r"\text{no place changes}"
    panels = [
        concordance(scene, current=[(side, k)]),
        vectors(scene, (side, last), adding=adding),
        scoreboard(scene, {}),
    ]
    return Step("Count", panels, say(caption, word=say(f"[{ROLES[side]}:@word]", word=word)), COUNT, numbers)


def dot_step(scene: Scene) -> Step:
    caption = say(
        "Multiply the two counts in each place, and add. Only a [result:context that both words have] gives "
        "more than 0. Point at a count to see the words that it came from."
    )
    numbers = tex(r"\centre{x_a} \cdot \context{x_b} @terms", terms=dot_product(scene.cosine))
    panels = [concordance(scene, shared=True), vectors(scene), scoreboard(scene, {})]
    return Step("Cosine", panels, caption, DOT, numbers)


def cosine_steps(scene: Scene) -> list[Step]:
    """The chosen kind of context first, then each of the others."""
    known: dict[Kind, float] = {}
    steps = []
    for kind in dict.fromkeys([scene.kind, *KINDS]):
        other = replace(scene, kind=kind)
        known[kind] = other.cosine.value
        if not other.cosine.defined:
            verdict = "One of the words has no such context, so its vector is all zeros."
        elif not other.shared:
            verdict = "The two words share none, so their vectors stand at right angles."
        else:
            verdict = "The two words share @shared of @seen, and the cosine is [result:@value]."
        opening = (
            MEANING[kind]
            if steps
            else "Divide by both lengths, so that a word gains nothing by being frequent. Only the mix of contexts counts."
        )
        caption = say(
            "@opening @verdict",
            opening=say(opening, m=scene.m),
            verdict=say(verdict, shared=len(other.shared), seen=len(other.seen), value=other.cosine.value),
        )
        panels = [concordance(other, shared=True), vectors(other), scoreboard(other, known)]
        stage, symbols = ("Other contexts", CONTEXT[kind]) if steps else ("Cosine", COSINE)
        steps.append(Step(stage, panels, caption, symbols, worked_cosine(other)))
    return steps


def counting_steps(scene: Scene) -> list[Step]:
    return [
        *hypothesis_steps(scene),
        *(count_step(scene, *line) for line in shown_lines(scene)),
        dot_step(scene),
        *cosine_steps(scene),
    ]
