"""The tree: as it is built, with probability flowing down it, and with widths for probabilities."""

from collections.abc import Callable, Collection, Container, Mapping, Sequence
from functools import cache, partial
from typing import Unpack

from lectures_core.lessonkit import Content, Message, Number, Role, Tex
from lectures_core.lessonkit.figures import Axis, Chip, Label, Marks, Panel, Part, Row, Unit
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.figures.tokens import LETTER
from lectures_core.lessonkit.figures.tree import Node, staircase, tree
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.hierarchical_softmax.scene import FIRST_FEW, Scene

# Makes the picture of a node, given those of its children.
Maker = Callable[[int, Sequence[Node]], Node]


def fork_name(fork: int) -> Tex:
    return Tex("u_{@k}", k=fork + 1)


def side(sign: float) -> Message:
    return Message("code-left" if sign > 0 else "code-right")


def piece_name(scene: Scene, node: int) -> Content:
    return scene.words[node] if node < scene.tree.leaves else Message("more-words", count=scene.sizes[node])


def leaf(scene: Scene, node: int, **marks: Unpack[Marks]) -> Chip:
    """A word, which a click makes the one to predict; or a subtree, folded."""
    is_word = node < scene.tree.leaves
    if is_word and scene.state.is_start and not marks.get("step"):
        marks["pick"] = "context", scene.words[node]
    own = Marks(name=f"node:{node}", dashed=not is_word, small=not scene.is_whole)
    return Chip(piece_name(scene, node), **(own | marks))


def fork(scene: Scene, label: Content, **marks: Unpack[Marks]) -> Part:
    return Unit(label, **marks) if scene.is_whole else Chip(label, **(marks | Marks(small=True)))


def _grown(scene: Scene, node: int, opened: Container[int], make: Maker) -> Node:
    below = scene.tree.below(node) if node in opened else ()
    return make(node, [_grown(scene, child, opened, make) for child in below])


def drawn(scene: Scene, make: Maker) -> Part:
    """A small tree whole; of a large one, the followed path."""
    made: dict[int, Node] = {}
    root = _grown(scene, scene.tree.root, scene.opened, lambda k, below: made.setdefault(k, make(k, below)))
    return tree(root) if scene.is_whole else staircase(root, made[scene.o])


def idea(scene: Scene) -> Row:
    """The softmax's one choice among all the words, beside a few choices between two."""
    u, scored = Tex("u"), Marks(role="result", strong=True)
    chips = {node: leaf(scene, node) for node in scene.pieces}
    chips[scene.o] = leaf(scene, scene.o, role="context", strong=True)

    def make(node: int, below: Sequence[Node]) -> Node:
        marks = scored if node in scene.route else Marks(role="muted", faded=True)
        return Node(fork(scene, u, **marks) if below else chips[node], below, marks=marks)

    row, names = [*chips.values()], [u] * len(chips)
    if not scene.is_whole:
        some = Axis(scene.words, room=4, keep=[scene.o])
        row = [
            *(chips.get(w) or leaf(scene, w) for w in some.shown),
            Chip(some.remainder, dashed=True, small=True),
        ]
        names = [*[u] * len(some.shown), Tex(r"u \cdots u")]
    stems = [
        Node(Unit(name, **scored), [Node(chip, marks=scored)], marks=scored)
        for name, chip in zip(names, row, strict=True)
    ]
    fan = tree(Node(Unit(Tex("v_c"), role="centre"), stems), route="down")
    return Row(
        Panel(Message("softmax"), fan, Message("scored", count=scene.tree.leaves)),
        Panel(Message("tree"), drawn(scene, make), Message("scored", count=len(scene.path.forks))),
        align="start",
    )


def counted(scene: Scene, title: Message, merges: int | None = None) -> Panel:
    """The tree after so many merges, or else the finished one with its codes."""
    shape, is_finished = scene.tree, merges is None
    newest = shape.root if merges is None else shape.leaves + merges - 1
    joined = shape.below(newest) if merges else []

    def make(node: int, below: Sequence[Node]) -> Node:
        is_new = node in joined or bool(merges and node == newest)
        marks = Marks(role="result" if is_new else None, strong=is_new, name=f"node:{node}")
        hangs = node == shape.root or shape.leaves + shape.forks_above[node] <= newest
        branch = (
            Marks(role="result", strong=True) if node in joined else Marks(faded=not hangs, dashed=not hangs)
        )
        label = is_finished and node != shape.root and side(shape.signs[node])
        if below:
            marks |= Marks(faded=node > newest, sources=[f"node:{child}" for child in shape.below(node)])
            weight = Label(shape.weights[node], hidden=node > newest)
            return Node(fork(scene, weight, **marks), below, label=label, marks=branch)
        notes = [Label(Message("times", count=shape.weights[node]), role="muted", small=True)]
        if scene.is_whole or (is_finished and node == scene.o):
            code = map(side, shape.path(node)[1])
            notes.append(Label(*code, role="result", strong=True, small=True, hidden=not is_finished))
        return Node(leaf(scene, node, **marks), notes=notes, label=label, marks=branch)

    if scene.is_whole or newest == shape.root:
        return Panel(title, drawn(scene, make))
    # The first merges of a large tree are far from the followed path, so they have a picture of their own.
    first = range(shape.leaves, shape.leaves + FIRST_FEW)
    tops = [node for node in first if shape.leaves + shape.forks_above[node] not in first]
    others = shape.leaves - sum(len(shape.fringe(top)) for top in tops)
    forest = tree(*(_grown(scene, top, first, make) for top in tops))
    return Panel(title, forest, Chip(Message("more-words", count=others), dashed=True, small=True))


class Flowing:
    """The tree with its probabilities. `steps` names the step that a click on a leaf opens."""

    def __init__(self, scene: Scene, steps: Mapping[int, str] | None = None) -> None:
        self.scene, self.steps = scene, steps or {}
        self._parts = cache(self._node_parts)

    def _node_parts(self, node: int, is_chosen: bool, is_reached: bool) -> tuple[Part, list[Label]]:
        scene, k = self.scene, node - self.scene.tree.leaves
        marks = Marks(role="context" if is_chosen else None, strong=is_chosen)
        if node in scene.opened:
            marks |= Marks(name=f"node:{node} u:{k}:", sources=[f"u:{k}:"])
            return fork(scene, fork_name(k), **marks), []
        marks["sources"] = sources = [f"branch:{each}" for each in scene.tree.route(node)]
        p = Number(scene.flow.reached[node], 3)
        note = Label(p, role="result", small=True, hidden=not is_reached, sources=sources)
        marks["step"] = self.steps.get(node)
        return leaf(scene, node, **marks), [note]

    def picture(self, to: int | None, known: Container[int], reached: Container[int] = ()) -> Part:
        """The way `to` a leaf stands out. Turns at `known` forks and `reached` leaves have numbers."""
        shape, flow = self.scene.tree, self.scene.flow
        route = [] if to is None else shape.route(to)

        def make(node: int, below: Sequence[Node]) -> Node:
            part, notes = self._parts(node, node in route, node in reached)
            if node == shape.root:
                return Node(part, below)
            above = int(shape.forks_above[node])
            is_known = shape.leaves + above in known
            role: Role = "context" if node in route else "muted"
            marks = Marks(role=role, dashed=node in route and not is_known, name=f"branch:{node}")
            return Node(
                part,
                below,
                notes=notes,
                label=Label(flow.turns[node], hidden=not is_known)
                if is_known or not self.scene.is_whole
                else None,
                weight=flow.reached[node] if is_known else None,
                marks=marks | Marks(sources=[f"u:{above}:"]),
            )

        return drawn(self.scene, make)


class Shares(Part):
    """A bar of width 1 that each fork cuts in two, level by level, until only leaves are left."""

    WIDTH, HEIGHT = 27, 15.5

    def __init__(self, scene: Scene, to: int | None, summed: Collection[int]) -> None:
        self.scene, self.summed, self.route = scene, summed, [] if to is None else scene.tree.route(to)
        self.level = self.HEIGHT / (scene.tree.depths[scene.pieces].max() + 1)

    def _block(self, writer: Writer, node: int, start: float, role: Role) -> str:
        scene, is_fork = self.scene, node in self.scene.opened
        share, top = scene.flow.reached[node], self.level * scene.tree.depths[node]
        width, height = self.WIDTH * share, (self.level if is_fork else self.HEIGHT - top) - 0.15
        name = fork_name(node - scene.tree.leaves) if is_fork else piece_name(scene, node)
        p, needed = Number(share, 3), 0.9 * LETTER * writer.letters(name) + 0.3
        style = f"position:absolute;inset:{top:.2f}em auto auto {self.WIDTH * start:.2f}em;"
        style += f"width:{max(width - 0.1, 0.05):.2f}em;height:{height:.2f}em;"
        style += "padding:0;display:grid;place-content:center"
        # A block that is too small for its label keeps it as a tip.
        label = ""
        if width >= max(needed, 2.6) and height >= 2.4:
            label = f"<small>{writer.html(name)}</small><small>{writer.html(p)}</small>"
        elif width >= needed and height >= 1.1:
            label = f"<small>{writer.html(name)}</small>"
        elif width >= 1.2 and height >= needed:
            label = f"<small style='writing-mode:vertical-rl'>{writer.html(name)}</small>"
        tip = Message("share-of", name=name, p=p)
        marks = Marks(role=role, sources=[f"node:{node}", f"branch:{node}"], tip=tip)
        return element(writer, "chip", label, marks, style)

    def draw(self, writer: Writer) -> str:
        scene, reached, starts = self.scene, self.scene.flow.reached, {self.scene.tree.root: 0.0}
        for node in scene.opened:
            left, right = scene.tree.below(node)
            starts[left], starts[right] = starts[node], starts[node] + reached[left]
        blocks = ""
        for node, start in starts.items():
            role: Role = "context" if node in self.route else "result" if node in self.summed else "muted"
            blocks += writer.once((scene, node, role), partial(self._block, writer, node, start, role))
        filled = f"width:{100 * reached[list(self.summed)].sum():.1f}%;height:100%;background:currentcolor"
        gauge = "position:absolute;inset:auto 0 0;height:0.8em;padding:0"
        blocks += element(writer, "chip", f"<div style='{filled}'></div>", Marks(role="result"), gauge)
        return (
            f"<div style='position:relative;width:{self.WIDTH}em;height:{self.HEIGHT + 1.1}em'>{blocks}</div>"
        )

    def panel(self) -> Panel:
        so_far = Number(self.scene.flow.reached[list(self.summed)].sum(), 3)
        return Panel(Message("widths"), self, Message("so-far", sum=so_far))
