"""From a concordance to two count vectors and their cosine, for each kind of context."""

from dataclasses import replace

from lectures_core.formulas.contexts import Kind
from pages.counting.contexts.bridges import bridges
from pages.counting.contexts.concordance import LINES_PER_WORD, concordance, shown_lines
from pages.counting.contexts.scene import KINDS, ROLES, Scene
from pages.counting.contexts.vectors import Vectors
from pages.ui.draw.cosine import cosine_fraction
from pages.ui.draw.paired import angle_panel, dot_product
from pages.ui.draw.svg import shorten
from pages.ui.markup import Tex, say, tex
from pages.ui.steps import Step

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
    "both": "The contexts of a word $w_t$ reach $m = @m$ to each side of it.",
    "left": "The contexts of a word $w_t$ reach $m = @m$ to its **left** only.",
    "right": "The contexts of a word $w_t$ reach $m = @m$ to its **right** only.",
    "document": "The context of $w_t$ is its whole **document**, here one line.",
}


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
        "Two words are hidden, [centre:one] in the upper lines and [context:one] in the lower. From the "
        "words around them, their **contexts**, can you tell what they are, and whether they are alike?"
    )
    revealed = say(
        "They are [centre:@a] and [context:@b]. The **distributional hypothesis** says: similar "
        "contexts, similar meaning. @meaning",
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
    vectors = Vectors(scene, (side, last))
    panels = [concordance(scene, current=(side, k)), vectors.columns(adding), vectors.profiles()]
    return Step("Count", panels, say(caption, word=say(f"[{ROLES[side]}:@word]", word=word)), COUNT, numbers)


def dot_step(scene: Scene) -> Step:
    caption = say(
        "Multiply the two counts in each place, and add. Only a [result:context that both words have] gives "
        "more than 0. Point at a count to see the words that it came from."
    )
    numbers = tex(r"\centre{x_a} \cdot \context{x_b} @terms", terms=dot_product(scene.cosine))
    vectors = Vectors(scene)
    panels = [concordance(scene, shared=True), vectors.columns(), vectors.profiles()]
    return Step("Cosine", panels, caption, DOT, numbers)


def cosine_steps(scene: Scene) -> list[Step]:
    """The chosen kind of context first, then each of the others."""
    known: dict[Kind, float] = {}
    steps: list[Step] = []
    for kind in dict.fromkeys([scene.kind, *KINDS]):
        other = replace(scene, kind=kind)
        known[kind] = other.cosine.value
        if not other.cosine.defined:
            verdict = "One of the words has no such context, so its vector is all zeros."
        elif not other.shared:
            verdict = "The two words share none, so their vectors stand at right angles."
        else:
            verdict = "The two words share @shared of @seen contexts, and the cosine is [result:@value]."
        opening = (
            MEANING[kind]
            if steps
            else "Divide by both lengths, so that a word gains nothing by being frequent."
        )
        caption = say(
            "@opening @verdict",
            opening=say(opening, m=scene.m),
            verdict=say(verdict, shared=len(other.shared), seen=len(other.seen), value=other.cosine.value),
        )
        angle = angle_panel(
            other.cosine,
            "Cosine by kind of context",
            list(KINDS.values()),
            [known.get(each) for each in KINDS],
            list(KINDS).index(kind),
        )
        panels = [concordance(other, shared=True), Vectors(other).columns(), angle]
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
