"""The words that moved most, each on a line with the distances that luck gives it."""

import html
import math

from lectures_core.lessonkit import Message
from lectures_core.lessonkit.writer import Html, Writer
from lectures_core.studies.texts.moves import Move, Moves

SHOWN = 10
MARKS = ("seeds", "shuffled", "distance")


def ranking(writer: Writer, moves: Moves, chosen: int | None) -> Html:
    """A chosen word from further down takes the last line."""
    shown = moves.order[:SHOWN]
    if chosen is not None and chosen not in shown:
        shown[-1] = chosen
    # One scale for all words, so that it holds still.
    end = math.ceil(4 * max(1, moves.furthest)) / 4
    rows = [
        f"<li><button data-choice='{html.escape(moves.plan.words[at])}' "
        f"aria-pressed='{str(at == chosen).lower()}'><small>{moves.order.index(at) + 1}</small>"
        f"<span>{writer.html(moves.plan.words[at], whole=True)}</span>"
        f"{_track(writer, moves.move(at), end)}</button></li>"
        for at in shown
    ]
    median = f"<span>{writer.say('median')}</span>{_track(writer, moves.typical, end)}"
    ticks = "".join(
        f"<span style='left:{half / 2 / end:.1%}'>{writer.html(half / 2)}</span>"
        for half in range(int(2 * end) + 1)
    )
    keys = "".join(
        f"<span><i class='{mark}'></i>{writer.say(f'key-{mark}')}</span>" for mark in (*MARKS[::-1], "limit")
    )
    return Html(
        f"<div class='moves'><h3>{writer.say('ranking-title', any=moves.changed.any())}</h3>"
        f"<div class='keys'>{keys}</div><ol>{''.join(rows)}</ol><div class='median'>{median}</div>"
        f"<div class='scale'><span>{writer.say('axis')}</span><div aria-hidden='true'>{ticks}</div></div>"
        "</div>"
    )


def _track(writer: Writer, move: Move, end: float) -> str:
    places = {mark: value for mark in MARKS if (value := getattr(move, mark)) is not None}
    marks = "".join(
        f"<i class='{mark}' style='left:{value / end:.1%}'></i>" for mark, value in places.items()
    )
    said = writer.attribute(Message("track", move, known="shuffled" in places))
    return (
        f"<span class='line' role='img' aria-label='{said}' title='{said}'>"
        f"<i class='limit' style='width:{min(move.limit / end, 1):.1%}'></i>{marks}</span>"
        f"<data class='{'changed' * move.changed}' aria-hidden='true'>{writer.html(move.distance)}</data>"
    )
