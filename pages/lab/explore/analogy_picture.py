"""Three views of one analogy: the vectors as strips, the parallelogram, and the ranking of words."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.queries import WorkedAnalogy
from pages.lab.explore.strips import HEIGHT, Strips
from pages.ui.draw.bars import Bars
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, box, circle, group, line, rich, text
from pages.ui.markup import Role, say
from pages.ui.steps import Panel

QUESTION, NORMALISE, SUBTRACT, ADD, SEARCH, EXCLUDE, ANSWER, DOUBT = range(8)
ROLES: tuple[Role, Role, Role] = ("negative", "centre", "context")


def analogy_panels(worked: WorkedAnalogy, now: int) -> list[Panel]:
    return [_strips(worked, now), _parallelogram(worked, now), _ranking(worked, now)]


def _strips(worked: WorkedAnalogy, now: int) -> Panel:
    (a, b, c), (x_a, x_b, x_c) = worked.words, worked.raw if now == QUESTION else worked.x
    strips = Strips(118, 352, len(x_a))
    scale = strips.scale(worked.x, worked.offset, worked.target, worked.x_answer)
    if now == QUESTION and worked.normalised:
        scale = strips.scale(worked.raw)
    focus = {SUBTRACT: "abo", ADD: "ocy", SEARCH: "y", EXCLUDE: "y", ANSWER: "yd"}.get(now, "abcoyd")
    rows: tuple[tuple[str, int, Floats, str, str, Role | None, int, str], ...] = (
        ("b", 14, x_b, "x_b", b, ROLES[1], QUESTION, ""),
        ("a", 50, x_a, "x_a", a, ROLES[0], QUESTION, ""),
        ("o", 106, worked.offset, "x_b - x_a", "", None, SUBTRACT, "ab"),
        ("c", 142, x_c, "x_c", c, ROLES[2], QUESTION, ""),
        ("y", 198, worked.target, "y", "target", "gradient", ADD, "abc"),
        ("d", 256, worked.x_answer, "x_d", worked.answer if now >= ANSWER else "?", "result", ANSWER, "y"),
    )
    return Panel(
        500,
        HEIGHT,
        [
            (
                strips.label(y, symbol, word, role, faded=now < since or name not in focus),
                strips.strip(name, y, row, scale, shown=now >= since, active=name in focus, sources=sources),
            )
            for name, y, row, symbol, word, role, since, sources in rows
        ],
        [
            group(
                text(485, y - 28, sign, size=22),
                line((strips.x, y), (494, y), thickness=1.5),
                faded=now != stage,
            )
            for sign, y, stage in (("−", 92, SUBTRACT), ("+", 184, ADD))
        ],
        strips.footer(scale),
    )


def _parallelogram(worked: WorkedAnalogy, now: int) -> Panel:
    points = worked.raw_plane if now == QUESTION else worked.plane
    a, b, c, target, answer = points
    plot = Plot.around(4, 30, 282, 280, points)
    labelled: list[tuple[int, str, Role]] = [(n, worked.words[n], ROLES[n]) for n in range(3)]
    if now >= ADD:
        labelled.append((3, "target", "gradient"))
    if now >= ANSWER and worked.answer not in worked.words:
        labelled.append((4, worked.answer, "result"))
    sides: Drawing = [
        line(plot.at(p), plot.at(q), role="muted", dashed=True) for p, q in ((a, c), (b, target))
    ]
    return Panel(
        290,
        HEIGHT,
        rich(145, 14, say("The plane of $a$, $b$ and $c$"), size=15, role="muted"),
        box(plot.x, plot.y, plot.width, plot.height, filled=False, role="muted", faded=True),
        now >= SUBTRACT and plot.arrow(b, a, strong=True, sources=["o:0:"]),
        now >= ADD and sides,
        now >= SUBTRACT
        and plot.arrow(*((target, c) if now >= ADD else (b, a)), strong=True, key="offset", sources=["o:0:"]),
        now >= ANSWER and line(plot.at(target), plot.at(answer), role="result", dashed=True),
        [
            group(
                circle(0, 0, 9 if n == 3 else 6, filled=n != 3, strong=True),
                at=plot.at(points[n]),
                role=role,
                key=f"point {n}",
                sources=[f"{'abcyd'[n]}:0:"],
            )
            for n, _, role in labelled
        ],
        _names(plot, points, labelled),
    )


def _names(plot: Plot, points: np.ndarray, labelled: list[tuple[int, str, Role]]) -> Drawing:
    """Labels are placed outwards from the origin, so move the origin to the parallelogram's centre."""
    middle = points[:4].mean(axis=0)
    (left, right), (low, high) = plot.x_range - middle[0], plot.y_range - middle[1]
    centred = Plot(plot.x, plot.y, plot.width, plot.height, (left, right), (low, high))
    rows, words, roles = zip(*labelled, strict=True)
    marks = [Marks(role=role, strong=True) for role in roles]
    return centred.labels(points[list(rows)] - middle, [f" {word} " for word in words], marks)


def _ranking(worked: WorkedAnalogy, now: int) -> Panel:
    ranking = worked.shortcut_ranking if now == DOUBT else worked.ranking
    words, cosines = zip(*ranking, strict=True)
    bars = Bars(0, 40, 220, 1, min(0, *cosines), row_height=36, label_width=92, number_width=44)
    struck = [
        row for row, word in enumerate(words) if word in worked.words and worked.excluded and now >= EXCLUDE
    ]
    roles = dict(zip(worked.words, ROLES, strict=True))
    if now >= EXCLUDE:
        roles[worked.answer] = "result"

    def marks(row: int) -> Marks:
        if now < SEARCH:
            return Marks(faded=True)
        return Marks(role=roles.get(words[row], "muted"), faded=row in struck, strong=words[row] in roles)

    title = f"Cosine with ${('x_a', 'x_b', 'x_c')[worked.shortcut] if now == DOUBT else 'y'}$"
    return Panel(
        220,
        HEIGHT,
        rich(110, 14, say(title), size=15, role="muted", faded=now < SEARCH),
        bars.draw(words if now >= SEARCH else ["?"] * len(words), cosines, shown=now >= SEARCH, marks=marks),
        [line((6, bars.middle(row)), (216, bars.middle(row))) for row in struck],
    )
