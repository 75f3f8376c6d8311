"""One word in both texts: the angle between its two vectors, and its neighbours in each."""

import html
import math
from collections.abc import Collection, Sequence

from lectures_core.lessonkit import Message
from lectures_core.lessonkit.numbers import Number
from lectures_core.lessonkit.writer import Html, Writer, as_text
from lectures_core.studies.findings import SIDES
from lectures_core.studies.texts.measures import angle
from lectures_core.studies.texts.moves import Move, Moves, Side

RADIUS = 56
SPELLINGS = 3


def one_word(writer: Writer, moves: Moves, at: int, names: Sequence[str]) -> Html:
    move, degrees = moves.move(at), Number(angle(moves.distance[at]), 0, "°")
    verdict = writer.prose(Message("word-verdict", move, word=moves.plan.words[at], angle=degrees))
    both = set.intersection(*(set(side.neighbours[at]) for side in moves.sides))
    lists = "".join(
        f"<section class='{which}'><h3><i aria-hidden='true'>{number}</i>{writer.html(as_text(name))}</h3>"
        f"<small>{writer.say('nearest', count=side.counts[at])}</small>"
        f"{_neighbours(writer, moves, side, at, both)}</section>"
        for number, which, name, side in zip((1, 2), SIDES, names, moves.sides, strict=True)
    )
    return Html(
        f"<div class='one-word'><div class='apart'>{_arrows(move)}<p>{verdict}</p></div>"
        f"<div class='sides'>{lists}</div>"
        f"<p class='legend'>{writer.say('on-both', count=len(both))}</p></div>"
    )


def missing_word(writer: Writer, moves: Moves, typed: str) -> Html:
    close = " ".join(
        f"<button data-choice='{html.escape(word)}'>{writer.prose(word)}</button>"
        for word in moves.spellings.close(typed, SPELLINGS)
    )
    offer = close and f"<p>{writer.say('did-you-mean')} {close}</p>"
    why = f"{writer.say('not-compared', word=typed)} {writer.prose(moves.small_print()[0])}"
    return Html(f"<div class='one-word'><p class='verdict' role='status'>{why}</p>{offer}</div>")


def _neighbours(writer: Writer, moves: Moves, side: Side, at: int, both: Collection[str]) -> str:
    """Those that were compared themselves can be clicked."""
    rows = []
    for word, cosine in zip(side.neighbours[at], side.cosines[at].tolist(), strict=True):
        text = f"<b>{writer.prose(word)}</b>" if word in both else writer.prose(word)
        if word in moves.index:
            text = f"<button data-choice='{html.escape(word)}'>{text}</button>"
        rows.append(
            f"<li style='--cosine:{max(cosine, 0):.0%}'><span>{text}</span>"
            f"<data>{writer.html(cosine)}</data></li>"
        )
    return f"<ol>{''.join(rows)}</ol>"


def _arrows(move: Move) -> str:
    """In the plane of the two vectors, so the angle is the true one. The wedge is within chance."""

    def tip(degrees: float, radius: float) -> str:
        return (
            f"{radius * math.cos(math.radians(degrees)):.1f},{-radius * math.sin(math.radians(degrees)):.1f}"
        )

    wedge = RADIUS - 10
    parts = [f"<path class='wedge' d='M0,0H{wedge}A{wedge},{wedge} 0 0 0 {tip(angle(move.limit), wedge)}z'/>"]
    for number, which, degrees in zip((1, 2), SIDES, (0, angle(move.distance)), strict=True):
        # At a small angle the second number would cover the first.
        place = tip(max(degrees, 14 * (number - 1)), RADIUS + 9)
        parts.append(
            f"<g class='{which}'><path d='M0,0H{RADIUS}m-7,-4l7,4l-7,4' transform='rotate({-degrees:.1f})'/>"
            f"<text transform='translate({place})'>{number}</text></g>"
        )
    return f"<svg viewBox='-72 -74 144 82' aria-hidden='true'>{''.join(parts)}</svg>"
