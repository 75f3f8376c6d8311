"""The random draws, and what they do to windows and counts, pass by pass."""

from collections.abc import Iterator

import numpy as np

from pages.predicting.subsampling.scene import Scene
from pages.predicting.subsampling.text_picture import text_panel, windows_panel
from pages.predicting.subsampling.word_pictures import (
    strips_panel,
    survivors_panel,
)
from pages.ui.draw.svg import Marks
from pages.ui.markup import Tex, say, tex, tex_num
from pages.ui.steps import Panel, Step

DRAW = (
    r"\negative{\text{drop}} \text{ if } r < \negative{P(w)}, \quad \wrap \text{else } \context{\text{keep}}"
)


# By whether the occurrence is kept.
FIRST_DRAW = {
    False: "The first [centre:“@word”] draws a random number $r$ between 0 and 1. "
    "It falls below $P(w)$, so this occurrence is [negative:dropped].",
    True: "The first [centre:“@word”] draws a random number $r$ between 0 and 1. "
    "It is not below $P(w)$, so this occurrence is [context:kept].",
}
NEXT_DRAW = {
    False: "The next [centre:“@word”] draws a number of its own. "
    "It falls below $P(w)$, so this one is [negative:dropped].",
    True: "The next [centre:“@word”] draws a number of its own, and is [context:kept]. "
    "The chance belongs to the word, but each occurrence takes it alone.",
}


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
            "Every token draws its own number. "
            "Of the @count occurrences of [centre:“@word”], this pass keeps "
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
    caption = (FIRST_DRAW if len(so_far) == 1 else NEXT_DRAW)[bool(kept)]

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
    return text_panel(
        scene,
        say("Pass @number", number=number + 1),
        dropped=lambda token: not kept[token],
        after=scene.passes[number],
    )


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
        "Without subsampling, the window of [centre:“@word”] holds the [context:tokens] that are at most "
        "$m = @m$ places away.",
        after=False,
    )
    yield _window_step(
        scene,
        centre,
        "Tokens are dropped **before** windows are formed, so the rest close up. [centre:“@word”] now meets "
        "[result:“@new”], which was out of its reach."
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
            text_panel(
                scene, title, marks, lambda token: after and not drawn.kept[token], drawn if after else None
            ),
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
        "Training reads the text many times. "
        "The first pass leaves [context:@left] of the @count occurrences of [centre:“@word”].",
        "The second pass starts from the **whole** text and draws afresh. "
        "What was dropped has a new chance: now [centre:“@word”] keeps [context:@left].",
        "In the third pass [centre:“@word”] keeps [context:@left]. "
        "However often it is dropped, it stays in the vocabulary and has a vector.",
    )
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
