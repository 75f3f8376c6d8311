"""The centre's vector, with a line to each row of U that it is scored against."""

from collections.abc import Mapping

from pages.predicting.word2vec.layout import MIDDLE, Rows
from pages.ui.draw.svg import Drawing, circle, line, rich
from pages.ui.markup import Role, say

RADIUS = 21


def fan(left: float, right: float, rows: Rows, scored: Mapping[int, Role]) -> Drawing:
    hub = left + RADIUS
    return [
        [
            line((hub + RADIUS, MIDDLE), (right, rows.y(k)), role=role, thickness=2)
            for k, role in scored.items()
        ],
        circle(hub, MIDDLE, RADIUS, role="centre"),
        rich(hub, MIDDLE, say(r"$\centre{v_c}$"), size=18),
    ]
