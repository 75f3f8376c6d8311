"""From counts to chances, from chances to draws, and what the draws do to windows and counts."""

from collections.abc import Iterator, Sequence

import numpy as np

from lectures_core.formulas.subsampling import Subsampling, subsample
from pages.predicting.subsampling.scene import Scene, small, threshold
from pages.predicting.subsampling.text_picture import text_panel, windows_panel
from pages.predicting.subsampling.word_pictures import (
    curve_panel,
    frequency_panel,
    strips_panel,
    survivors_panel,
)
from pages.ui.draw.svg import Marks
from pages.ui.markup import Tex, equals, say, tex, tex_num
from pages.ui.steps import Panel, Step

FREQUENCY = r"f(w) = \frac{\text{count}(w)}{N}"
DROP = r"\negative{P(w)} = \max\left(0,\ 1 - \sqrt{\frac{\result{t}}{f(w)}}\right)"
DRAW = (
    r"\negative{\text{drop}} \text{ if } r < \negative{P(w)}, \quad \wrap \text{else } \context{\text{keep}}"
)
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
            "No word is more frequent than [centre:@word]: it is in @spent of the @pairs training pairs. "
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
            "[centre:@word] is rarer than $t$, and the lecture's formula gives a negative number. "
            "A chance cannot be negative, so it counts as 0: the word is always kept."
        )
    elif P < 1e-9:
        caption = "[centre:@word] is exactly as frequent as $t$, so its chance is 0: it is always kept."
    elif first:
        caption = (
            "$P(w)$ is the chance that one occurrence of $w$ is [negative:dropped], not kept. "
            "Each [centre:@word] is dropped with chance [negative:@P] and kept with chance [context:@keep]."
        )
    else:
        caption = (
            "[centre:@word] is less frequent, so it lies lower on the curve: "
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


def draws(scene: Scene) -> Iterator[Step]:
    drawn, top = scene.passes[0], scene.top
    occurrences = np.flatnonzero(drawn.words == top).tolist()
    # As far as the first occurrence whose fate differs from the first one's, within reason.
    differing = [token for token in occurrences[:4] if drawn.kept[token] != drawn.kept[occurrences[0]]]
    shown = occurrences[: occurrences.index(differing[0]) + 1] if differing else occurrences[:2]
    for number in range(1, len(shown) + 1):
        yield _one_draw(scene, shown[:number])
    everything = range(len(scene.tokens))
    yield Step(
        "Draw",
        [_thinned_text(scene, 0), strips_panel(scene, scene.rows, None, everything)],
        say(
            "Every token draws its own number. Of the @count occurrences of [centre:@word], this pass keeps "
            "[context:@left]. Point at a token to find its draw.",
            word=scene.words[top],
            count=len(occurrences),
            left=drawn.counts[top],
        ),
        DRAW,
        _balance(scene, 0),
    )


def _one_draw(scene: Scene, so_far: list[int]) -> Step:
    drawn, token = scene.passes[0], so_far[-1]
    kept, r, P = drawn.kept[token], drawn.r[token], scene.result.drop[scene.top]
    caption = {
        (True, False): "The first [centre:@word] draws a random number $r$ " "between 0 and 1."It falls " "below $P(w)$, so this occurrence is [negative:dropped]."].",
        (True, True): "The first [centre:@word] draws a random number $r$ " "between 0 and 1."It is not " "below $P(w)$, so this occurrence is [context:kept]."].",
        (False, False): "The next [centre:@word] draws a number of its own. " "It falls below $P(w)$, so this one is [negative:dropped].",
        (False, True): "The next [centre:@word] draws a number of its own, and is " "[context:kept]."The " "chance belongs to the word, the fate to one occurrence."e.",
    }[len(so_far) == 1, bool(kept)]  # fmt: skip

    def marks(other: int) -> Marks:
        return (
            Marks(role="context")
            if other in so_far and drawn.kept[other]
            else Marks(faded=other not in so_far)
        )

    digits = 2 if abs(r - P) > 0.01 else 4
    numbers = tex(
        r"r \approx @r \ge @P: \quad \context{\text{keep}}"
        if kept
        else r"r \approx @r < @P: \quad \negative{\text{drop}}",
        r=tex_num(r, digits),
        P=tex_num(P, digits),
    )
    panels = [
        text_panel(scene, say("Pass 1"), marks, lambda other: other in so_far and not drawn.kept[other]),
        strips_panel(scene, scene.rows, scene.top, so_far, token),
    ]
    return Step("Draw", panels, say(caption, word=scene.tokens[token]), DRAW, numbers)


def _thinned_text(scene: Scene, number: int) -> Panel:
    kept = scene.passes[number].kept
    return text_panel(scene, say("Pass @number", number=number + 1), dropped=lambda token: not kept[token])


def _balance(scene: Scene, number: int) -> Tex:
    kept = scene.passes[number].kept
    return tex(
        r"@N \text{ tokens} - \negative{@dropped \text{ dropped}} \wrap = \context{@kept \text{ kept}}",
        N=len(kept),
        dropped=(~kept).sum(),
        kept=kept.sum(),
    )


def windows(scene: Scene) -> Iterator[Step]:
    """The survivor that gains most: rare new neighbours count for more than frequent ones."""
    drawn, m = scene.passes[0], scene.m
    survivors = [
        token for token in np.flatnonzero(drawn.kept).tolist() if drawn.window(token, m, thinned=False)
    ]
    if not survivors:
        return
    keep = scene.result.keep[drawn.words]
    centre = max(survivors, key=lambda token: keep[token] * keep[drawn.newly_reached(token, m)].sum())
    new = drawn.newly_reached(centre, m)
    yield _window_step(
        scene,
        centre,
        "Without subsampling, the window of [centre:@word] holds the [context:tokens] that are at most "
        "$m = @m$ places away.",
        after=False,
    )
    yield _window_step(
        scene,
        centre,
        "Tokens are dropped **before** windows are formed, so the rest close up. [centre:@word] now meets "
        "[result:@new], which was out of its reach."
        if new
        else "Tokens are dropped **before** windows are formed, so the rest close up. "
        "In this pass no word gains a new neighbour: try another $t$ or seed.",
        after=True,
    )


def _window_step(scene: Scene, centre: int, caption: str, *, after: bool) -> Step:
    drawn, m = scene.passes[0], scene.m
    context, new = drawn.window(centre, m, after), drawn.newly_reached(centre, m)

    def marks(token: int) -> Marks:
        if token in context:
            return Marks(role="result" if token in new else "context")
        return Marks(role="centre") if token == centre else Marks(faded=True)

    title = say("Pass 1" if after else "The whole text")
    listed = [
        tex(r"\result{@w}" if token in new else r"\context{@w}", w=scene.tokens[token][:14])
        for token in context
    ]
    return Step(
        "Windows",
        [
            text_panel(scene, title, marks, lambda token: after and not drawn.kept[token]),
            windows_panel(scene, centre, after=after),
        ],
        say(caption, word=scene.tokens[centre], m=m, new=scene.tokens[new[-1]] if new else ""),
        rf"\text{{window}} = m \text{{ {'surviving tokens' if after else 'tokens'} each side}}",
        tex(r"\centre{@word}: \ ", word=scene.tokens[centre][:14])
        + (r",\ \wrap ".join(listed) or r"\text{nothing}"),
    )


def passes(scene: Scene) -> Iterator[Step]:
    result, top = scene.result, scene.top
    captions = (
        "Training reads the text many times. " "The first pass leaves [context:@left] of the @count " "occurrences of [centre:@word].",
        "The second pass starts from the **whole** text and " "draws afresh."What was dropped has a new " "chance: now [centre:@word] keeps [context:@left]."].",
        "In the third pass [centre:@word] keeps [context:@left]. " "However often it is dropped, it " "stays in the vocabulary and has a vector.",
    )  # fmt: skip
    for number, (drawn, caption) in enumerate(zip(scene.passes, captions, strict=True)):
        yield Step(
            "Passes",
            [
                _thinned_text(scene, number),
                survivors_panel(scene, say("Count before → [context:after this pass]"), drawn.counts),
            ],
            say(caption, word=scene.words[top], count=result.counts[top], left=drawn.counts[top]),
            DRAW,
            _balance(scene, number),
        )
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
