"""From counts to chances, and what the chances leave on average."""

from collections.abc import Iterator, Sequence

from lectures_core.formulas.subsampling import Subsampling, subsample
from pages.predicting.subsampling.scene import Scene, small, threshold
from pages.predicting.subsampling.text_picture import text_panel
from pages.predicting.subsampling.word_pictures import (
    curve_panel,
    frequency_panel,
    strips_panel,
    survivors_panel,
)
from pages.ui.markup import Tex, equals, say, tex, tex_num
from pages.ui.steps import Panel, Step

FREQUENCY = r"f(w) = \frac{\text{count}(w)}{N}"
DROP = r"\negative{P(w)} = \max\left(0,\ 1 - \sqrt{\frac{\result{t}}{f(w)}}\right)"
EXPECTED = r"\context{\text{survivors}(w)} = \text{count}(w) \cdot \big(1 - \negative{P(w)}\big)"
WORD2VEC = r"\gradient{P'(w)} = \max\left(0,\ 1 - \sqrt{\frac{t}{f(w)}} - \frac{t}{f(w)}\right)"


def counting(scene: Scene) -> Iterator[Step]:
    result, drawn, top = scene.result, scene.passes[0], scene.top
    values = {"word": scene.words[top], "count": result.counts[top], "N": len(scene.tokens)}
    pairs, spent = len(drawn.pairs(scene.m, thinned=False)), drawn.pairs_with(top, scene.m, thinned=False)
    title = say("The text: $N = @N$ tokens", **values)
    yield Step(
        "Count",
        [
            text_panel(scene, title, lambda token: {"role": "centre"} if drawn.words[token] == top else {}),
            frequency_panel(scene, with_threshold=False),
        ],
        say(
            "No word is more frequent than [centre:“@word”]: it is in @spent of the @pairs training pairs. "
            "A word that stands beside everything says little about its neighbours.",
            spent=spent,
            pairs=pairs,
            **values,
        ),
        FREQUENCY,
        frequency_numbers(result, top, scene.words[top]),
    )
    thinned = result.drop > 0
    yield Step(
        "Count",
        [
            text_panel(scene, title, lambda token: {"role": "centre"} if thinned[drawn.words[token]] else {}),
            frequency_panel(scene, with_threshold=True),
        ],
        say(
            "Choose a [result:threshold] $t$. "
            "Only [centre:words more frequent than] $t$ will be thinned out: "
            "here @above of the @size. The others are left alone."
            if scene.t
            else "A [result:threshold] of $t = 0$ is taken to mean “off”: no word will be thinned out. "
            "Raise it to go on.",
            above=thinned.sum(),
            size=len(scene.words),
        ),
        r"\text{thin out } w \text{ if } f(w) > \result{t}",
        tex(
            r"\result{t = @t}, \quad \wrap f(@word) @sign @f",
            t=threshold(scene.t),
            f=small(result.f[top]),
            sign=equals(result.f[top], digits=4),
            **values,
        ),
    )


def frequency_numbers(result: Subsampling, word: int, label: str) -> Tex:
    return tex(
        r"f(@word) = \frac{@count}{@N} @sign @f",
        word=label,
        count=result.counts[word],
        N=result.counts.sum(),
        sign=equals(result.f[word], digits=4),
        f=small(result.f[word]),
    )


def chance_step(result: Subsampling, word: int, label: str, panels: Sequence[Panel], *, first: bool) -> Step:
    P, printed = result.drop[word], result.printed[word]
    if not result.t:
        return Step(
            "Chance",
            panels,
            say("Subsampling is off, so every word's chance to be dropped is 0."),
            DROP,
            "P(w) = 0",
        )
    if printed < -1e-9:
        caption = (
            "[centre:“@word”] is rarer than $t$, and the lecture's formula gives a negative number. "
            "A chance cannot be negative, so it counts as 0: the word is always kept."
        )
    elif P < 1e-9:
        caption = "[centre:“@word”] is exactly as frequent as $t$, so its chance is 0: it is always kept."
    elif first:
        caption = (
            "$P(w)$ is the chance that one occurrence of $w$ is [negative:dropped], not kept. "
            "Each [centre:“@word”] is dropped with chance [negative:@P] and kept with chance [context:@keep]."
        )
    else:
        caption = (
            "[centre:“@word”] is less frequent, so it lies lower on the curve: "
            "each occurrence is dropped with chance [negative:@P]."
        )
    numbers = tex(
        r"1 - \sqrt{\frac{\result{@t}}{@f}} @sign @printed, \quad \wrap \negative{P(@word) @other @P}",
        t=threshold(result.t),
        f=small(result.f[word]),
        sign=equals(printed),
        printed=printed,
        word=label,
        other=equals(P),
        P=P,
    )
    return Step("Chance", panels, say(caption, word=label, P=P, keep=result.keep[word]), DROP, numbers)


def chances(scene: Scene) -> Iterator[Step]:
    """One step for each different count: the two highest and the lowest."""
    result = scene.result
    first_with = {result.counts[word]: word for word in reversed(scene.rows)}
    falling = sorted(first_with, reverse=True)
    for count in dict.fromkeys([*falling[:2], falling[-1]]):
        word = first_with[count]
        known = [other for other in scene.rows if result.counts[other] >= count]
        panels = [curve_panel(result, word, scene.words[word]), strips_panel(scene, known, word)]
        yield chance_step(result, word, scene.words[word], panels, first=word == scene.top)


def on_average(scene: Scene) -> Iterator[Step]:
    result, top = scene.result, scene.top
    total = result.expected.sum()
    yield Step(
        "Average",
        [
            curve_panel(result, top, scene.words[top]),
            survivors_panel(scene, say("Count before → [context:after, on average]"), result.expected),
        ],
        say(
            "On average @total of the @N tokens survive. "
            "The gaps between words narrow, but no word overtakes a more frequent one."
            if total >= 1
            else "On average only @total of the @N tokens survive. This $t$ is meant for millions of "
            "words: in a tiny text every word is far above it.",
            total=total,
            N=len(scene.tokens),
        ),
        EXPECTED,
        tex(
            r"\context{\text{survivors}(@word)} = @count \cdot (1 - \negative{@P}) \wrap @sign "
            r"\context{@expected}",
            word=scene.words[top],
            count=result.counts[top],
            P=tex_num(result.drop[top], 4),
            sign=equals(result.drop[top], result.expected[top]),
            expected=result.expected[top],
        ),
    )


def in_word2vec(scene: Scene) -> Iterator[Step]:
    if not scene.t:
        return
    result, top = scene.result, scene.top
    gentler = subsample(result.counts, scene.t, "word2vec")
    yield Step(
        "In word2vec",
        [
            curve_panel(result, top, scene.words[top], word2vec=True),
            survivors_panel(
                scene, say("Count before → [context:after, by word2vec's rule]"), gentler.expected
            ),
        ],
        say(
            "The [gradient:code of word2vec and gensim] subtracts $t/f$ as well, so it never drops more. "
            "On average it keeps "
            "@theirs tokens, and the lecture's rule @ours.",
            theirs=gentler.expected.sum(),
            ours=result.expected.sum(),
        ),
        WORD2VEC,
        tex(
            r"\gradient{P'(@word) @sign @theirs}, \quad \wrap \negative{P(@word) @other @ours}",
            word=scene.words[top],
            sign=equals(gentler.drop[top]),
            theirs=gentler.drop[top],
            other=equals(result.drop[top]),
            ours=result.drop[top],
        ),
    )
