"""A figure is a tree of these parts. None has a place on the page: each takes the size of its content."""

from lectures_core.lessonkit.figures.axis import Axis, around, window
from lectures_core.lessonkit.figures.layout import (
    Box,
    Column,
    Grid,
    Label,
    Note,
    Panel,
    Row,
    Sign,
    Span,
    Unit,
)
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, cell_of, peak
from lectures_core.lessonkit.figures.part import Marks, Part
from lectures_core.lessonkit.figures.plane import NARROW, SQUARE, WIDE, Chart, Plane, Scale, Sketch
from lectures_core.lessonkit.figures.shapes import (
    Angle,
    Area,
    Arrow,
    Level,
    Line,
    Pin,
    Point,
    Tag,
    block,
    curve,
    row_of,
)
from lectures_core.lessonkit.figures.table import Bars, Entries, Table, ranking
from lectures_core.lessonkit.figures.tokens import Chip, Sentences
from lectures_core.lessonkit.figures.tree import Node, tree
from lectures_core.lessonkit.figures.wires import Wire, Wired
