"""An analogy, one operation per step: what is said at each step, and in which order."""

from streamlit.delta_generator import DeltaGenerator

from lectures_core.queries import WorkedAnalogy, work_out_analogy
from pages.lab.explore.analogy_picture import analogy_panels
from pages.lab.explore.examples import glosses
from pages.lab.explore.query import Query
from pages.ui.component import prose
from pages.ui.markup import Html, equals, factor, say, tex, vector
from pages.ui.player import show_steps
from pages.ui.steps import Step

A, B, C, Y = r"\negative{x_a}", r"\centre{x_b}", r"\context{x_c}", r"\gradient{y}"
Line = tuple[str, str, str, str]  # stage, caption, symbols, numbers


def show_analogy(query: Query, stage: DeltaGenerator) -> None:
    query.text("a", "a is to…")
    query.text("b", "…b, as…")
    query.text("c", "…c is to what?")
    query.switch("normalise", "Normalise", "Scale a, b and c to length 1 first, as gensim does.")
    query.switch("exclude", "Exclude a, b and c", "The slides' formula does not. The usual tools all do.")
    worked = query.answer(
        lambda typed: work_out_analogy(
            query.vectors,
            *(typed[name] for name in "abc"),
            normalise=typed["normalise"] == "1",
            exclude=typed["exclude"] == "1",
        )
    )
    if worked:
        a, b, c = worked.words
        result = say(
            "[centre:@b] − [negative:@a] + [context:@c] → [result:@d]", a=a, b=b, c=c, d=worked.answer
        )
        prose(Html(f"<p class='verdict'>{result}</p>"), key="analogy-result", announce=True)
        with stage:
            show_steps(
                analogy_steps(worked, len(query.vectors)), key="analogy", title="Analogy", glosses=glosses()
            )


def analogy_steps(worked: WorkedAnalogy, vocabulary: int) -> list[Step]:
    (a, b, c), (x_a, x_b, x_c) = worked.words, worked.x
    top, top_cosine = worked.ranking[0]
    values = {
        "a": a,
        "b": b,
        "c": c,
        "d": worked.answer,
        "dim": len(x_a),
        "n": vocabulary,
        "is": equals(worked.x.round(6)),
        **dict(zip(("la", "lb", "lc"), worked.lengths, strict=True)),
        **{
            name: vector(row, most=4)
            for name, row in zip(
                ("xa", "xb", "xc", "offset", "y"), (x_a, x_b, x_c, worked.offset, worked.target), strict=True
            )
        },
        "top": top,
        "top_cosine": top_cosine,
        "dot": factor(worked.match.dot, 3),
        "ny": factor(worked.match.norm_a, 3),
        "nd": factor(worked.match.norm_b, 3),
        "cos": worked.match.value,
        "miss": worked.match.distance,
        "off": worked.off_plane,
        "alone": worked.words[worked.shortcut],
        "guess": worked.shortcut_ranking[0][0] if worked.shortcut_ranking else "",
    }
    script = [
        (
            "Question",
            "[negative:@a] is to [centre:@b] as [context:@c] is to what? Each word is a row of @dim "
            "numbers, and a point. Three points always lie on one plane, drawn here undistorted.",
            rf"\result{{d}} = \arg\max_i \cos({B} - {A} + {C},\ x_i)",
            r"\negative{a} = \negative{@a}, \wrap \quad \centre{b} = \centre{@b}, \wrap \quad \context{c} = "
            r"\context{@c}",
        ),
        _normalising(worked),
        (
            "Subtract",
            "Subtract [negative:@a] from [centre:@b]. What the two share cancels, and what is left is the "
            "arrow from one to the other: their relation, we hope.",
            f"{B} - {A}",
            r"\centre{@xb} \wrap - \negative{@xa} \wrap @is @offset",
        ),
        (
            "Add",
            "Start the same arrow at [context:@c]. It ends at the fourth corner of a parallelogram, the "
            "[gradient:target] $y$. That is only a point: now we need the word nearest to it.",
            f"{Y} = {B} - {A} + {C}",
            r"@offset \wrap + \context{@xc} \wrap @is \gradient{@y}",
        ),
        (
            "Search",
            "Take the cosine of the [gradient:target] with all @n words. "
            + (
                "The highest is **@top**, one of our own inputs: the arrow did not carry us far enough from "
                "it."
                if top in worked.words
                else "The highest is **@top**."
            ),
            rf"\cos({Y}, x_i) = \frac{{{Y} \cdot x_i}}{{\|{Y}\| \, \|x_i\|}}",
            r"\cos(\gradient{y}, x_{@top}) \approx @top_cosine",
        ),
        _excluding(worked),
        (
            "Answer",
            "The answer is [result:@d], at a distance of @miss from the [gradient:target]. "
            + (
                "The picture shows only its shadow: the word itself lies @off above the plane."
                if round(worked.off_plane, 2)
                else "It lies in this plane, so the picture shows the whole gap."
            ),
            rf"\cos({Y}, \result{{x_d}}) = \frac{{{Y} \cdot \result{{x_d}}}}{{\|{Y}\| \, "
            rf"\|\result{{x_d}}\|}}",
            r"\frac{@dot}{\gradient{@ny} \cdot \result{@nd}} \approx \result{@cos}"
            if worked.match.defined
            else r"\text{A zero vector has cosine 0 with everything}",
        ),
        *_doubting(worked),
    ]
    return [
        Step(stage, analogy_panels(worked, now), say(caption, **values), symbols, tex(numbers, **values))
        for now, (stage, caption, symbols, numbers) in enumerate(script)
    ]


def _normalising(worked: WorkedAnalogy) -> Line:
    lengths = rf"\|{A}\| \approx @la, \wrap \quad \|{B}\| \approx @lb, \wrap \quad \|{C}\| \approx @lc"
    if worked.normalised:
        caption = (
            "Divide each vector by its length, so that a long one cannot outweigh the others. The slides' "
            "formula skips this; gensim and the original tools do it."
        )
        return "Normalise", caption, r"x \leftarrow x / \|x\|", lengths
    caption = (
        "Normalising is off, as in the slides' formula. Each vector keeps its length, so a longer one "
        "counts for more."
    )
    return "Normalise", caption, r"\|x\| = \sqrt{x_1^2 + x_2^2 + \cdots}", lengths


def _excluding(worked: WorkedAnalogy) -> Line:
    matters = worked.ranking[0][0] in worked.words
    caption = {
        (True, True): "The usual tools strike out the three input words. Only that rule stops **@top** from "
        "winning, and lets [result:@d] through.",
        (True, False): "The usual tools strike out the three input words. This time it changes nothing: "
        "[result:@d] was ahead of them anyway.",
        (False, True): "Nothing is struck out, as in the slides' formula. So it answers [result:@d]: a word "
        "that we put in.",
        (False, False): "Nothing is struck out, as in the slides' formula. [result:@d] wins even so, which "
        "is rare with vectors from real text.",
    }[worked.excluded, matters]
    among = r"i \notin \{a, b, c\}" if worked.excluded else "i"
    return (
        "Exclude",
        caption,
        rf"\result{{d}} = \arg\max_{{{among}}} \cos({Y}, x_i)",
        r"\result{d} = \result{@d}",
    )


def _doubting(worked: WorkedAnalogy) -> list[Line]:
    if not worked.shortcut_ranking:
        return []
    if worked.answer in worked.words:
        outcome = (
            "It is **@guess**. When the arrow is short, excluding the inputs often just uncovers this word."
        )
    elif worked.shortcut_ranking[0][0] == worked.answer:
        outcome = "It is [result:@d] as well, so this question does not show that the arithmetic works."
    else:
        outcome = "It is **@guess**, not [result:@d]. So here the arrow did decide the answer."
    caption = (
        f"Was the arrow needed? Skip it, and take the nearest word to **@alone** alone, inputs aside. "
        f"{outcome}"
    )
    symbols = rf"\arg\max_{{i \notin \{{a, b, c\}}}} \cos({(A, B, C)[worked.shortcut]}, x_i)"
    return [("Doubt", caption, symbols, r"@alone \to @guess")]
