"""The wrong belief: that the biggest counts say the most."""

from collections.abc import Sequence

import numpy as np

from lectures_core.formulas.ppmi import Ppmi
from pages.counting.co_occurrence.chance import PPMI, Cell, contrast
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Marks, circle, line, rich, shorten, text
from pages.ui.draw.word_matrix import HEIGHT, TITLE
from pages.ui.markup import Role, say, tex
from pages.ui.steps import Panel, Step

ROWS = 8


def _pairs_to_show(result: Ppmi, wanted: Sequence[Cell]) -> list[Cell]:
    """The leaders of both rankings. A symmetric matrix holds each pair twice, and it is listed once."""
    symmetric = np.allclose(result.X, result.X.T)
    cells = [(i, j) for i, j in np.argwhere(result.X).tolist()]
    rankings = (sorted(cells, key=lambda at: -scores[at]) for scores in (result.X, result.ppmi))
    chosen: list[Cell] = []
    for i, j in (*wanted, *(at for place in zip(*rankings, strict=True) for at in place)):
        if (i, j) not in chosen and not (symmetric and (j, i) in chosen):
            chosen.append((i, j))
    return chosen[:ROWS]


def ranking_panels(words: Sequence[str], result: Ppmi) -> list[Panel]:
    big, small = contrast(result)
    roles: dict[Cell, Role] = {big: "negative", small: "context"} if small else {}
    pairs = _pairs_to_show(result, list(roles))
    by_count = sorted(pairs, key=lambda at: (-result.X[at].round(9), result.pmi[at]))
    by_ppmi = sorted(by_count, key=lambda at: -result.ppmi[at].round(9))
    pitch = min(44, 270 / len(pairs))
    counts = Bars(
        0, 42, 400, peak(result.X, [result.expected[at] for at in pairs]), row_height=pitch, label_width=160
    )
    scores = Bars(110, 42, 400, peak(result.ppmi), row_height=pitch, label_width=150)

    def bars(frame: Bars, order: list[Cell], values: list[float]) -> list[str]:
        labels = [" · ".join(shorten(words[word], 84) for word in at) for at in order]
        names = ["pair:{}:{}".format(*at) for at in order]
        return frame.draw(
            labels,
            values,
            marks=lambda row: Marks(
                role=roles.get(order[row], "muted"),
                strong=order[row] in roles,
                name=names[row],
                sources=[names[row]],
            ),
        )

    chance = [
        line((x, y - pitch * 0.42), (x, y + pitch * 0.42), strong=True)
        for row, at in enumerate(by_count)
        for x, y in [(counts.position(result.expected[at]), counts.middle(row))]
    ]
    moves = [
        (
            line(start, end, role=roles.get(at, "muted"), strong=at in roles, name="pair:{}:{}".format(*at)),
            [circle(*point, 4, role=roles.get(at, "muted"), strong=True) for point in (start, end)],
        )
        for row, at in enumerate(by_count)
        for start, end in [((10, counts.middle(row)), (104, scores.middle(by_ppmi.index(at))))]
    ]
    key = (
        line((166, HEIGHT - 22), (166, HEIGHT - 4), strong=True),
        text(176, HEIGHT - 13, "what chance would give", size=14, anchor="start", role="muted"),
    )
    return [
        Panel(
            400,
            HEIGHT,
            rich(240, TITLE, say("Ranked by **count**")),
            bars(counts, by_count, [result.X[at] for at in by_count]),
            chance,
            key,
        ),
        Panel(
            510,
            HEIGHT,
            text(57, TITLE, "change of place", size=14, role="muted"),
            moves,
            rich(340, TITLE, say("Ranked by **PPMI**")),
            bars(scores, by_ppmi, [result.ppmi[at] for at in by_ppmi]),
        ),
    ]


def ranking_step(words: Sequence[str], result: Ppmi) -> Step:
    big, small = contrast(result)
    caption = (
        "A big count is not an informative one. The [negative:pair with the top count] is overtaken by a "
        "[context:rarer pair], because more of that count is what chance would give anyway."
        if small
        else "Here no smaller count overtakes the biggest one. Add a very common word such as “the” to the "
        "text, "
        "and the two rankings part company."
    )
    scores = [
        tex(
            rf"\log \frac{{@X}}{{@E}} \approx \{role}{{@pmi}}",
            X=result.X[at],
            E=result.expected[at],
            pmi=result.pmi[at],
        )
        for at, role in ((big, "negative" if small else "result"), (small, "context"))
        if at
    ]
    return Step(
        "Ranking", ranking_panels(words, result), say(caption), PPMI, r" \quad \wrap < \quad ".join(scores)
    )
