"""A tree with its root on top and its leaves along the bottom."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import count

from lectures_core.lessonkit.figures.layout import Column, Row
from lectures_core.lessonkit.figures.part import Marks, Part
from lectures_core.lessonkit.figures.wires import Wire, Wired
from lectures_core.lessonkit.writer import Content


@dataclass
class Node:
    """`label`, `weight` and `marks` belong to the branch that leads into the node."""

    part: Content
    children: Sequence["Node"] = ()
    _: KW_ONLY
    label: Content = None
    weight: float | None = None
    marks: Marks = field(default_factory=Marks)


def tree(root: Node) -> Part:
    names: Iterator[str] = (f"tree:{number}" for number in count())
    wires: list[Wire] = []

    def subtree(node: Node, parent: str | None) -> Part:
        name = next(names)
        if parent:
            wires.append(Wire(parent, name, node.label, route="elbow", weight=node.weight, **node.marks))
        top = Column(node.part, name=name)
        if not node.children:
            return top
        return Column(top, Row(*(subtree(child, name) for child in node.children), align="end", gap="tight"))

    return Wired(subtree(root, None), wires)
