"""An analogy, one operation per step: the vectors as strips, the parallelogram, and the ranking of words."""

from lectures_core.explore.strips import Strips
from lectures_core.lessonkit import Case, Content, Equation, Message, Role, Step, Symbol, Tex, leaders
from lectures_core.lessonkit.figures import (
    Arrow,
    Axis,
    Bars,
    Chip,
    Grid,
    Line,
    Marks,
    Plane,
    Point,
    Row,
    Table,
)
from lectures_core.lessonkit.functions import cosine
from lectures_core.queries import WorkedAnalogy

STAGES = ("question", "normalise", "subtract", "add", "search", "exclude", "answer", "doubt")
QUESTION, NORMALISE, SUBTRACT, ADD, SEARCH, EXCLUDE, ANSWER, DOUBT = range(len(STAGES))
ROLES: tuple[Role, Role, Role] = ("negative", "centre", "context")
NAMES = ("x_a", "x_b", "x_c")
# Longer vectors are worked out for their first coordinates.
WORKED = 3
IN_FOCUS = {SUBTRACT: "abo", ADD: "ocy", SEARCH: "y", EXCLUDE: "y", ANSWER: "yd"}


def _strips(worked: WorkedAnalogy, now: int) -> Grid:
    (a, b, c), (x_a, x_b, x_c) = worked.words, worked.raw if now == QUESTION else worked.x
    strips = Strips(
        x_a, x_b, x_c, *(() if now == QUESTION else (worked.offset, worked.target, worked.x_answer))
    )

    def row(name: str, since: int, *what: Content, sources: str = "") -> list[Content]:
        return strips.row(
            name, *what, shown=now >= since, active=name in IN_FOCUS.get(now, name), sources=sources
        )

    rows = [
        row("b", QUESTION, "x_b", x_b, b, "centre"),
        row("a", QUESTION, "x_a", x_a, a, "negative"),
        row("o", SUBTRACT, "x_b - x_a", worked.offset, sources="ab"),
        row("c", QUESTION, "x_c", x_c, c, "context"),
        row("y", ADD, "y", worked.target, Message("target"), "gradient", sources="abc"),
        row("d", ANSWER, "x_d", worked.x_answer, now >= ANSWER and worked.answer, "result", sources="y"),
    ]
    return Grid([*rows, strips.footer], across="end", gap="normal")


def _parallelogram(worked: WorkedAnalogy, now: int) -> Plane:
    points = worked.raw_plane if now == QUESTION else worked.plane
    a, b, c, target, answer = points = points - points[:4].mean(axis=0)
    labelled: list[tuple[Content, Role]] = [*zip(worked.words, ROLES, strict=True)]
    if now >= ADD:
        labelled.append((Message("target"), "gradient"))
    if now >= ANSWER and worked.answer not in worked.words:
        labelled.append((worked.answer, "result"))
    start, end = (c, target) if now >= ADD else (a, b)
    return Plane(
        Message("plane-of-three"),
        now >= ADD and [Line(side, role="muted", dashed=True) for side in ((a, c), (b, target))],
        now >= SUBTRACT
        and (
            Arrow(b, start=a, strong=True),
            Arrow(end, start=start, strong=True, key="offset", sources=["o:0:"]),
        ),
        now >= ANSWER and Line([target, answer], role="result", dashed=True),
        [
            Point(
                points[n],
                label,
                size=0.8,
                role=role,
                strong=True,
                key=f"point {n}",
                sources=[f"{'abcyd'[n]}:0:"],
            )
            for n, (label, role) in enumerate(labelled)
        ],
        size=(15, 17),
        holding=points,
        cross=False,
    )


def _ranking(worked: WorkedAnalogy, now: int) -> Table:
    words, cosines = zip(*(worked.shortcut_ranking if now == DOUBT else worked.ranking), strict=True)
    roles = dict(zip(worked.words, ROLES, strict=True))
    if now >= EXCLUDE:
        roles[worked.answer] = "result"
    struck = [word in worked.words and worked.excluded and now >= EXCLUDE for word in words]
    chips = [
        Chip(word, struck=out, role=roles.get(word), hidden=now < SEARCH)
        for word, out in zip(words, struck, strict=True)
    ]
    bars = Bars(
        cosines,
        shown=now >= SEARCH,
        scale=1,
        length="short",
        marks=lambda k: Marks(role=roles.get(words[k], "muted"), faded=struck[k]),
    )
    title = Message("cosine-with", x=Tex(NAMES[worked.shortcut] if now == DOUBT else "y"))
    return Table(Axis(chips), bars, title=title, faded=now < SEARCH)


def analogy_result(worked: WorkedAnalogy) -> Message:
    return Message("analogy-result", **dict(zip("abc", worked.words, strict=True)), d=worked.answer)


def analogy_steps(worked: WorkedAnalogy, vocabulary: int) -> list[Step]:
    words = dict(zip("abc", worked.words, strict=True), d=worked.answer)
    (top, top_cosine), part = worked.ranking[0], slice(WORKED)
    a, b, c = (Symbol(name, x[part], role) for name, x, role in zip(NAMES, worked.x, ROLES, strict=True))
    offset, y = Symbol("x_b - x_a", worked.offset[part]), Symbol("y", worked.target[part], "gradient")
    match = cosine(y.now(worked.target), Symbol("x_d", worked.x_answer, "result"))
    among = r"i \notin \{a, b, c\}" if worked.excluded else "i"
    guess = worked.shortcut_ranking[0][0] if worked.shortcut_ranking else ""
    script: list[tuple[Tex | None, list[Content]]] = [
        (
            Tex(
                r"\result{d} = \mathrm{argmax}_i \, \cos(\centre{x_b} - \negative{x_a} + \context{x_c},\ x_i)"
            ),
            [Tex(r"\negative{a = @a}, \wrap \quad \centre{b = @b}, \wrap \quad \context{c = @c}", **words)],
        ),
        (
            Tex(
                r"x \leftarrow x / \lVert x \rVert"
                if worked.normalised
                else r"\lVert x \rVert = \sqrt{x_1^2 + x_2^2 + \cdots}"
            ),
            [
                Symbol(rf"\lVert {name} \rVert", norm, role)
                for name, norm, role in zip(NAMES, worked.lengths, ROLES, strict=True)
            ],
        ),
        (None, [Equation(Symbol("", offset.value), b - a)]),
        (None, [Equation(y, offset + c)]),
        (
            Tex(
                r"\cos(\gradient{y}, x_i) = \frac{\gradient{y}\T x_i}"
                r"{\lVert \gradient{y} \rVert \, \lVert x_i \rVert}"
            ),
            [Symbol(Tex(r"\cos(\gradient{y}, x_{@top})", top=top), top_cosine)],
        ),
        (
            Tex(rf"\result{{d}} = \mathrm{{argmax}}_{{{among}}} \, \cos(\gradient{{y}}, x_i)"),
            [Tex(r"\result{d = @d}", **words)],
        ),
        (None, [Equation(Symbol(r"\cos(y, x_d)", worked.match.value, "result"), match)]),
        (
            Tex(r"\mathrm{argmax}_{i \notin \{a, b, c\}} \, \cos(@x, x_i)", x=Tex(NAMES[worked.shortcut])),
            [Tex(r"@alone \to @guess", alone=worked.words[worked.shortcut], guess=guess)],
        ),
    ]
    values = words | {
        "dim": len(worked.target),
        "worked": min(WORKED, len(worked.target)),
        "partly": len(worked.target) > WORKED,
        "n": vocabulary,
        "top": top,
        "tied": len(leaders([value for _, value in worked.ranking])) - 1,
        "top_is_input": top in worked.words,
        "normalised": worked.normalised,
        "excluded": worked.excluded,
        "miss": worked.match.distance,
        "off": worked.off_plane if worked.off_plane > 1e-6 else 0,
        "alone": worked.words[worked.shortcut],
        "guess": guess,
        "doubt": Case(
            "input" if worked.answer in worked.words else "same" if guess == worked.answer else "other"
        ),
    }
    return [
        Step(
            STAGES[now],
            STAGES[now],
            Row(_strips(worked, now), _parallelogram(worked, now), _ranking(worked, now)),
            Message(f"analogy.{STAGES[now]}", **values),
            *maths,
            symbols=symbols,
        )
        for now, (symbols, maths) in enumerate(script if guess else script[:DOUBT])
    ]
