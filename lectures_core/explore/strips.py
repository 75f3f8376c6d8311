"""Vectors as strips of coloured cells, one above another."""

from collections.abc import Sequence

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Axis, Label, Matrix, Row, Span, peak
from lectures_core.lessonkit.figures.matrix import Legend

WITH_DIGITS = 5
MOST_CELLS = 32


class Strips:
    """Rows for a grid of three columns. They share a colour scale; a long vector shows its first cells."""

    def __init__(self, *vectors: Floats) -> None:
        self.dim = vectors[0].shape[-1]
        self.columns = Axis(self.dim, room=MOST_CELLS)
        self.scale = peak(*(vector[..., self.columns.shown] for vector in vectors))

    def row(
        self,
        name: str,
        symbol: str,
        values: Floats,
        word: Content = None,
        role: Role | None = None,
        *,
        shown: bool = True,
        active: bool = True,
        sources: Sequence[str] = (),
    ) -> list[Content]:
        """Pointing at a cell lights the same coordinate of the strips named in `sources`."""
        cells = Matrix(
            values,
            name=name,
            columns=self.columns,
            size="strip" if self.dim > WITH_DIGITS else "small",
            letters=5,
            scale=self.scale,
            shown=shown,
            active=active and shown,
            sources=lambda _, j: [f"{source}:0:{j}" for source in sources],
        )
        faded = not (active and shown)
        return [
            Label(word, role=role, strong=True, faded=faded),
            Label(Tex(symbol), role=role, faded=faded),
            cells,
        ]

    @property
    def footer(self) -> list[Content]:
        count = Message(
            "coordinates", shown=len(self.columns.shown), folded=self.columns.folded, dim=self.dim
        )
        return [Span(Row(count, Legend(self.scale), role="muted", small=True), 3)]
